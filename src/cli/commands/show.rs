//! `grader show`: a task's rules and functions, and a sample of the protocol.

use crate::cli::flags::{CaseFlags, GlobalFlags};
use crate::cli::output::print;
use crate::cli::{Exit, nearby_task};
use crate::model::{Case, Observation, Task, Value};
use crate::report;
use crate::solution::protocol::wire::{Reply, Request};
use crate::suite::Reading;

/// How many cases are looked at in search of a short sample.
const MOST_CASES_TRIED: usize = 50;
const SHORT_ANSWER_BYTES: usize = 200;

#[derive(clap::Args)]
pub struct Show {
    /// A name from `grader list`
    task: String,
    #[command(flatten)]
    cases: CaseFlags,
}

impl Show {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        let suite = self.cases.load(&[], Reading::Everything)?;
        let advise = |error| nearby_task::explain(error, nearby_task::advice(&self.cases, &[]));
        let task = suite.task(&self.task).map_err(advise)?;
        let text = report::tasks::show(&suite.description, task, sample_exchange(task)?);
        print(&global.stdout_style().apply(text))?;
        Ok(Exit::Passed)
    }
}

/// A request and its right reply, as lines of the protocol.
fn sample_exchange(task: &Task) -> anyhow::Result<Option<[String; 2]>> {
    let Some((case, answer)) = sample_case(task) else {
        return Ok(None);
    };
    let request = Request::new(1, &task.name, &case.input);
    let request_line = serde_json::to_string(&request)?;
    let reply = Reply::new(request.id, Observation::answer(Ok(answer.clone())));
    Ok(Some([request_line, serde_json::to_string(&reply)?]))
}

/// A visible case with its answer: a short one if there is one near the start.
fn sample_case(task: &Task) -> Option<(&Case, &Value)> {
    let answered: Vec<(&Case, &Value)> = task
        .visible_cases()
        .filter_map(|case| Some((case, case.expect.answers().first()?)))
        .take(MOST_CASES_TRIED)
        .collect();
    let short = answered
        .iter()
        .find(|(_, answer)| answer.to_string().len() < SHORT_ANSWER_BYTES);
    short.or(answered.first()).copied()
}
