//! The digest by which the shards of one run know each other.

use super::whole_run::Run;
use crate::files::fingerprint;
use crate::model::{Case, Content, Demands, Expectation, Input, ProgramRun, WorkingFile};
use std::sync::Arc;

impl Run<'_> {
    /// A digest that is equal for the shards of one run, wherever each has its files.
    pub fn fingerprint(&self) -> String {
        let plans = || self.tasks.iter().map(|task| &task.plan);
        let cases = plans()
            .flat_map(|plan| plan.cases.iter().map(|case| &plan.task.cases[case.item]))
            .map(case_essence);
        let checks = plans()
            .flat_map(|plan| &plan.checks)
            .map(|check| check.item.id.clone());
        let setup = self.surroundings.setup;
        let settings = format!(
            "{} {:?} {} {} {} {:?} {:?}",
            self.options.identity,
            setup.limits,
            setup.seed,
            setup.strict,
            self.options.reveals_hidden(),
            self.options.tags,
            self.options.excluded,
        );
        let version = env!("CARGO_PKG_VERSION").to_string();
        fingerprint(cases.chain(checks).chain([settings, version]))
    }
}

/// What decides the verdict and the points of a case.
pub fn case_essence(case: &Case) -> String {
    let input = match &case.input {
        Input::Program(run) => format!("{:?}", portable_run(run)),
        Input::Call(_) | Input::Steps(_) | Input::Test(_) => case.input.key(),
    };
    let expect = match &case.expect {
        Expectation::Detailed(demands) => {
            Expectation::Detailed(Arc::new(portable_demands(demands)))
        }
        other => other.clone(),
    };
    format!(
        "{} {input} {expect:?} {:?} {}",
        case.id, case.rules, case.points
    )
}

fn portable_run(run: &ProgramRun) -> ProgramRun {
    ProgramRun {
        exact_stdin: run.exact_stdin.as_ref().map(digest),
        files: run.files.iter().map(portable_file).collect(),
        interactors_answer: run.interactors_answer.as_ref().map(digest),
        ..run.clone()
    }
}

fn portable_demands(demands: &Demands) -> Demands {
    Demands {
        stdout: demands.stdout.as_ref().map(digest),
        contains: demands.contains.iter().map(digest).collect(),
        absent: demands.absent.iter().map(digest).collect(),
        stderr: demands.stderr.as_ref().map(digest),
        files: demands.files.iter().map(portable_file).collect(),
        ..demands.clone()
    }
}

fn portable_file(file: &WorkingFile) -> WorkingFile {
    WorkingFile {
        name: file.name.clone(),
        content: digest(&file.content),
    }
}

/// Stands in for the content, without its path. A file that cannot be read fails the shard that runs its case.
fn digest(content: &Content) -> Content {
    fingerprint(content.read().ok()).as_str().into()
}
