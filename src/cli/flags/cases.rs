//! The flags that say where the cases are, and the loading of them.

use crate::cli::invocation::Invocation;
use crate::cli::messages::print_warning;
use crate::locale::tr;
use crate::model::Task;
use crate::solution::{Setup, existing_tests};
use crate::suite::{Reading, Request, Suite};
use clap::Args;
use std::path::PathBuf;

const MOST_WARNINGS_SHOWN: usize = 10;

/// Where the cases are. Some commands take more paths without a flag, which are called `positional`.
#[derive(Args, Default)]
pub struct CaseFlags {
    /// A case file or a folder of them [default: the built-in cases]
    #[arg(long = "cases", value_name = "PATH")]
    named: Vec<PathBuf>,
    /// Use the built-in cases as well as those given
    #[arg(long)]
    builtin: bool,
}

impl CaseFlags {
    pub fn load(&self, positional: &[PathBuf], reading: Reading) -> anyhow::Result<Suite> {
        let paths = [positional, &self.named].concat();
        load_and_warn(&paths, self.builtin, reading)
    }

    /// The paths that `--cases` gives.
    pub fn paths(&self) -> &[PathBuf] {
        &self.named
    }

    /// Whether the user said which cases to use.
    pub fn names_any(&self) -> bool {
        self.builtin || !self.named.is_empty()
    }

    /// Adds these flags to a command that repeats the run.
    pub fn repeat_in(&self, command: &mut Invocation, positional: &[PathBuf]) {
        for path in positional.iter().chain(&self.named) {
            command.path(path);
        }
        command.switch("--builtin", self.builtin);
    }
}

/// The suite at these paths, or the built-in one if there are none.
pub fn load_suite(paths: &[PathBuf], reading: Reading) -> anyhow::Result<Suite> {
    CaseFlags::default().load(paths, reading)
}

fn load_and_warn(paths: &[PathBuf], built_in: bool, reading: Reading) -> anyhow::Result<Suite> {
    let suite = Suite::load(&Request {
        paths,
        built_in,
        reading,
        engine_of: crate::tasks::engine,
    })?;
    tracing::debug!(
        tasks = suite.tasks.len(),
        files = suite.files.len(),
        "loaded the cases"
    );
    for warning in suite.warnings.iter().take(MOST_WARNINGS_SHOWN) {
        print_warning(warning);
    }
    let unshown = suite.warnings.len().saturating_sub(MOST_WARNINGS_SHOWN);
    if unshown > 0 {
        print_warning(&tr!("… and {unshown} more", "… и ещё {unshown}"));
    }
    Ok(suite)
}

/// Gives the tasks of existing tests their cases, which takes a run of the reference. `names` is `--task`.
pub fn discover_tests(suite: &mut Suite, names: &[String], setup: &Setup) -> anyhow::Result<()> {
    for task in suite.tasks.iter_mut().filter(|task| is_chosen(task, names)) {
        existing_tests::discover(task, setup)?;
    }
    Ok(())
}

fn is_chosen(task: &Task, names: &[String]) -> bool {
    names.is_empty() || names.iter().any(|name| **name == *task.name)
}

/// The tasks that `--task` names, in the suite's order, or all if it names none.
pub fn chosen_tasks<'a>(suite: &'a Suite, names: &[String]) -> anyhow::Result<Vec<&'a Task>> {
    for name in names {
        suite.task(name)?;
    }
    Ok(suite
        .tasks
        .iter()
        .filter(|task| is_chosen(task, names))
        .collect())
}
