//! One start of a task's test command, and all that it told.

use super::journal::{Journal, Orders, Stop, TimeLimits};
use super::results::{Cut, Failure, TestEnd, TestResult};
use super::stage::{self, Stage};
use super::{Group, junit};
use crate::files;
use crate::locale::tr;
use crate::model::{ExistingTests, Interrupted, Observation, Outcome, Task};
use crate::process::{Ending, Exit, Process, Wiring, printed_too_much, timed_out};
use crate::solution::Setup;
use std::path::Path;

const LARGEST_REPORT: u64 = 32 << 20;

/// A task's tests, and the solution to run them on.
#[derive(Clone, Copy)]
pub struct Sitting<'a> {
    pub task: &'a Task,
    pub tests: &'a ExistingTests,
    pub group: Group,
    pub solution: &'a Path,
    pub setup: &'a Setup,
}

/// What one start of the command gave.
pub struct Attempt {
    pub results: Vec<TestResult>,
    /// Whether a harness told of the tests. Only then can the command be started again for the rest.
    pub has_journal: bool,
    /// Whether the framework got as far as loading tests.
    pub has_begun: bool,
    /// Whether the command names a framework in which a harness is sure to run.
    pub is_harnessed: bool,
    /// Why there is no JUnit report to read, although the command should write one.
    pub lack_of_report: Option<String>,
    pub load_failure: Option<Failure>,
    /// How the process ended, unless a test is to blame for that.
    pub cut: Option<Cut>,
    /// Nothing unless it ended by itself.
    pub exit: Option<Exit>,
    /// The last of what it printed.
    pub printed: String,
}

impl Attempt {
    fn forget_the_path_of(&mut self, stage: &Stage) {
        let mut texts = vec![&mut self.printed];
        texts.extend(self.load_failure.as_mut().map(|failure| &mut failure.text));
        for result in &mut self.results {
            texts.extend([&mut result.name, &mut result.output]);
            texts.extend(result.source.as_mut().map(|(file, _)| file));
            if let TestEnd::Failed(failure) = &mut result.end {
                texts.push(&mut failure.text);
            }
        }
        for text in texts {
            *text = stage.without_its_path(text);
        }
    }
}

impl Sitting<'_> {
    /// Runs the command in a fresh folder. A harness leaves out the tests that are named.
    pub fn attempt(&self, left_out: &[String], limits: TimeLimits) -> anyhow::Result<Attempt> {
        let command = stage::command(self.tests, self.group, self.setup)?;
        let stage = Stage::new(self.task, self.tests, self.group, self.solution)?;
        let mark = format!("@{:032x}", fastrand::u128(..));
        let orders = Orders {
            mark: &mark,
            solution: &self.tests.solution,
            left_out,
        };
        std::fs::write(stage.orders(), serde_json::to_vec(&orders)?)?;
        let launch = stage
            .launch(self.tests, &command, self.setup)?
            .with_env("GRADER_TEST_ORDERS", stage.orders().display());

        let mut journal = Journal::new(mark, limits);
        let mut process = Process::start(&launch, Wiring::Pipes)?;
        process.send(&[], true);
        let ending = process.read(&mut journal)?;
        drop(process);

        let exit = match ending {
            Ending::Exited(exit) => Some(exit),
            _ => None,
        };
        let cut = journal.close(observation_of(ending, limits)?);
        let report = read_report(&stage.report());
        let lack_of_report = report.as_ref().err().filter(|_| command.writes_junit);
        let lack_of_report = lack_of_report.map(|error| format!("{error:#}"));
        // The solution could have written the report, so it counts only where there is no journal.
        let results = match journal.is_kept {
            true => journal.results,
            false => report.unwrap_or_default(),
        };
        let mut attempt = Attempt {
            has_journal: journal.is_kept,
            has_begun: journal.is_ready || journal.load_failure.is_some() || !results.is_empty(),
            is_harnessed: command.is_harnessed,
            lack_of_report,
            results,
            load_failure: journal.load_failure,
            cut,
            exit,
            printed: journal.printed.text(),
        };
        attempt.forget_the_path_of(&stage);
        Ok(attempt)
    }
}

/// What to say of a test that this ending cut short.
fn observation_of(ending: Ending<Stop>, limits: TimeLimits) -> anyhow::Result<Observation> {
    Ok(match ending {
        Ending::Interrupted => return Err(Interrupted.into()),
        Ending::Late => timed_out(limits.one_test),
        Ending::PassedALimit(excess) => *excess,
        Ending::Stopped(Stop::PrintedTooMuch) => printed_too_much(),
        Ending::Stopped(Stop::Finished) => ended_early(None),
        Ending::Exited(exit) => ended_early(exit.complaint()),
    })
}

fn ended_early(complaint: Option<String>) -> Observation {
    let how = complaint.unwrap_or_default();
    let message = tr!(
        "The run of the tests ended before this one had a result. {how}",
        "Запуск тестов закончился раньше, чем этот тест дал результат. {how}"
    );
    Observation::of(Outcome::Crash, message.trim_end())
}

fn read_report(path: &Path) -> anyhow::Result<Vec<TestResult>> {
    // A link could lead to a file that the sandbox keeps from the solution.
    let is_a_file = path.symlink_metadata().is_ok_and(|file| file.is_file());
    anyhow::ensure!(is_a_file, tr!("there is no such file", "такого файла нет"));
    junit::read(&String::from_utf8_lossy(&files::read_limited(
        path,
        LARGEST_REPORT,
    )?))
}
