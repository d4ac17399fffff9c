//! A whole program whose cases go to a command over the protocol, which carries lines in and a text out.

use crate::locale::tr;
use crate::model::{Case, Input, Observation, Patience, Solution, Task};
use anyhow::bail;
use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

/// Refuses the cases that the protocol cannot carry, and asks the others of the command.
pub struct SpokenProgram(pub Arc<dyn Solution + Send>);

impl Solution for SpokenProgram {
    fn ask(
        &self,
        task: &Task,
        inputs: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        let asked: HashSet<*const Input> = inputs
            .iter()
            .map(|input| std::ptr::from_ref(*input))
            .collect();
        for case in &task.cases {
            if let Some(key) = key_beyond_the_protocol(case)
                && asked.contains(&std::ptr::from_ref(&case.input))
            {
                bail!(tr!(
                    "{}:{}: the protocol cannot carry `{key}`; give the program with --console or --file, \
                     or make the task `program: piped`",
                    "{}:{}: по протоколу нельзя передать `{key}`; укажите программу через --console или --file либо напишите в задаче `program: piped`",
                    case.file,
                    case.line
                ));
            }
        }
        let inputs: Vec<_> = inputs
            .iter()
            .map(|input| with_lines(input))
            .collect::<Result<_, _>>()?;
        let inputs: Vec<&Input> = inputs.iter().map(Cow::as_ref).collect();
        self.0.ask(task, &inputs, patience)
    }

    fn starts_per_call(&self, task: &Task) -> bool {
        self.0.starts_per_call(task)
    }

    fn has_loose_output(&self) -> bool {
        self.0.has_loose_output()
    }
}

fn key_beyond_the_protocol(case: &Case) -> Option<&'static str> {
    let Input::Program(run) = &case.input else {
        return None;
    };
    let demands = case.expect.demands();
    let keys = [
        ("argv", !run.argv.is_empty()),
        ("files", !run.files.is_empty()),
        ("expect_files", !run.files_to_collect.is_empty()),
        (
            "expect_exit",
            demands.is_some_and(|demands| demands.exit.is_some()),
        ),
        (
            "expect_stderr",
            demands.is_some_and(|demands| demands.stderr.is_some()),
        ),
    ];
    keys.into_iter()
        .find_map(|(key, is_used)| is_used.then_some(key))
}

/// The input, with the lines of its file if it names one.
fn with_lines(input: &Input) -> anyhow::Result<Cow<'_, Input>> {
    match input {
        Input::Program(run) if run.exact_stdin.is_some() => {
            let bytes = run.stdin_bytes()?;
            let lines = run
                .lines_in(&bytes)
                .into_iter()
                .map(String::from_utf8_lossy);
            Ok(Cow::Owned(input.clone().reading(lines)))
        }
        _ => Ok(Cow::Borrowed(input)),
    }
}
