//! A Python file that is ready to start, and what the adapter is told about it.

use super::prelude::with_prelude;
use super::{DIGIT_STRINGS, Python, ending};
use crate::language::{Adapter, CallSettings, Language, ProgramSettings, Runnable, reply};
use crate::model::{Expectation, Input, Observation, ProgramStyle, Task, Value};
use crate::process::{Exit, Launch, WarmStart};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const LEAST_TIME_TO_LOAD: Duration = Duration::from_secs(3);
/// How many bytes of a call's stdout are kept exactly, beyond what any case expects, where some case asks for it.
const SPARE_PRINTED: usize = 64 << 10;

/// The outermost package that holds a file, or else the file's own folder.
pub struct Package<'a> {
    pub root: &'a Path,
    /// How many folders above the file's own the root is.
    pub depth: usize,
}

impl<'a> Package<'a> {
    pub fn around(file: &'a Path) -> Self {
        let own_folder = crate::files::folder_of(file);
        let is_package =
            |folder: &&Path| folder.file_name().is_some() && folder.join("__init__.py").is_file();
        let packages = own_folder.ancestors().take_while(is_package);
        let (depth, root) = packages.enumerate().last().unwrap_or((0, own_folder));
        Self { root, depth }
    }
}

pub struct Script {
    /// The adapter for this file, lacking only its mode.
    pub launch: Launch,
    /// The warm parent for the cases of a whole program.
    pub lean_parent: Option<Arc<WarmStart>>,
    /// The folder of the adapter's modules.
    pub package: PathBuf,
}

impl Script {
    fn calling(&self, mode: &str, task: &Task, settings: &CallSettings) -> Launch {
        let mut launch = with_prelude(self.launch.clone(), task, &self.package);
        launch.args.push(mode.into());
        launch.args.push(describe(task, settings).to_string());
        launch.with_env("GRADER_MOST_OUTPUT", settings.most_output)
    }

    fn running(&self, mode: &str, settings: &ProgramSettings) -> Launch {
        let mut launch = self.launch.clone();
        launch.args.push(mode.into());
        // A game, which gets a new seed at each start, keeps the parent that has `random` imported.
        let Some(seed) = settings.seed else {
            return launch;
        };
        launch.warm = self.lean_parent.clone();
        launch.with_env("GRADER_SEED", seed)
    }
}

impl Runnable for Script {
    fn for_calls(&self, task: &Task, settings: &CallSettings) -> Launch {
        self.calling("serve", task, settings)
    }

    fn workbench(&self, task: &Task, settings: &CallSettings) -> Option<Launch> {
        Some(self.calling("locate", task, settings))
    }

    fn as_program(&self, settings: &ProgramSettings) -> Launch {
        if settings.shows_prompts {
            self.running("run", settings)
        } else {
            self.running("run-without-prompts", settings)
        }
    }

    fn for_program_cases(&self, task: &Task, settings: &ProgramSettings) -> Launch {
        let launch = match task.program {
            Some(ProgramStyle::Piped) => self.running("run-piped", settings),
            _ => self.as_program(settings),
        };
        with_prelude(launch, task, &self.package)
    }

    fn adapter(&self) -> &'static dyn Adapter {
        &Python
    }
}

/// The task and the settings as `adapter/settings.py` reads them.
fn describe(task: &Task, settings: &CallSettings) -> serde_json::Value {
    let mut functions = serde_json::Map::new();
    for function in &task.functions {
        let description = json!({
            "params": function.params,
            "returns": function.returns,
            "python": function.calling,
        });
        functions.insert(function.name.to_string(), description);
    }
    let mut inputs = task.cases.iter().map(|case| &case.input);
    let has_steps = inputs.any(|input| matches!(input, Input::Steps(_)));
    let load_limit = (settings.case_limit * 2).max(LEAST_TIME_TO_LOAD);
    json!({
        "functions": functions,
        "fresh": task.loading.fresh,
        "checks_containers": task.engine.is_none(),
        "digit_strings": settings.form == DIGIT_STRINGS,
        "strict": settings.strict,
        "seed": settings.seed.to_string(),
        "load_limit": load_limit.as_secs_f64(),
        "has_steps": has_steps,
        "longest_printed": longest_printed(task, has_steps),
    })
}

/// How much of what a call prints may come to be compared. It is rounded, so that it tells nothing of an answer.
fn longest_printed(task: &Task, has_steps: bool) -> usize {
    let expectations = task.cases.iter().flat_map(|case| match &case.expect {
        Expectation::Steps(steps) => &steps[..],
        other => std::slice::from_ref(other),
    });
    let outputs = expectations.filter_map(|expected| expected.demands()?.output.as_ref());
    let is_to_be_filled_in = task.checker.is_none()
        && task
            .cases
            .iter()
            .any(|case| case.expect == Expectation::Open);
    match outputs.map(String::len).max() {
        None if !has_steps && !is_to_be_filled_in => 0,
        longest => (longest.unwrap_or(0) + SPARE_PRINTED + 1).next_power_of_two(),
    }
}

impl Adapter for Python {
    fn language(&self) -> &'static dyn Language {
        &Python
    }

    fn interpret(&self, observation: Observation, report: &Value) -> Observation {
        reply::interpret(observation, report)
    }

    fn check_ending(&self, exit: Exit, stderr: &str) -> anyhow::Result<()> {
        ending::check_adapter(exit, stderr)
    }

    fn failure(&self, exit: Exit, stderr: &str) -> Option<Observation> {
        ending::failure(exit, stderr)
    }

    fn own_exit(&self, exit: Exit, stderr: &str) -> Exit {
        ending::own_exit(exit, stderr)
    }

    fn program_ending(&self, exit: Exit, failure: Observation, answer: Observation) -> Observation {
        ending::program_ending(exit, failure, answer)
    }
}
