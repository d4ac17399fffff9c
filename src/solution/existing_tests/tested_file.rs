//! A solution's file, judged by the tests of its task.

use super::attempt::{Attempt, Sitting};
use super::discovery::reference_file;
use super::journal::TimeLimits;
use super::observations::Observer;
use super::results::TestEnd;
use super::{Group, fault, time_limit};
use crate::locale::{phrase, tr};
use crate::model::{Input, Interrupted, Name, Observation, Outcome, Patience, Solution, Task};
use crate::process::Exit;
use crate::solution::Setup;
use crate::work_queue::lock;
use anyhow::Context;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

/// After each test that hangs, the later ones get this many times less time, down to the shortest.
const SHRINKING_OF_THE_LIMIT: u32 = 4;
const SHORTEST_LIMIT: Duration = Duration::from_secs(1);
/// Further tests may hang for as long in all as the first did, or for this long if that is more.
const LEAST_TIME_FOR_FURTHER_HANGS: Duration = Duration::from_secs(30);
/// A shell's exit code for a program that is not there.
const NOT_FOUND: Exit = Exit::Code(127);

/// A solution for a task with `tests`.
///
/// A whole group of tests is run when the first of them is asked for, since a test may rely on those before it.
pub struct TestedFile {
    path: PathBuf,
    /// How reports name the file.
    label: String,
    setup: Setup,
    /// By the name of the test.
    observed: Mutex<HashMap<Name, Observation>>,
}

impl TestedFile {
    pub fn new(path: &Path, label: &str, setup: &Setup) -> Self {
        Self {
            path: path.into(),
            label: label.into(),
            setup: setup.clone(),
            observed: Mutex::default(),
        }
    }

    /// An observation for each test of the group.
    fn run_group(&self, task: &Task, group: Group) -> anyhow::Result<HashMap<Name, Observation>> {
        let sitting = Sitting {
            task,
            tests: task.tests.as_ref().context("the task has no `tests`")?,
            group,
            solution: &self.path,
            setup: &self.setup,
        };
        let observer = Observer::new(&self.path, &self.label);
        let mut clock = Clock::new(time_limit(task, &self.setup));
        let mut waiting = names_in(task, group);
        let mut left_out: Vec<String> = match group {
            Group::Visible => Vec::new(),
            Group::Hidden => names_in(task, Group::Visible)
                .iter()
                .map(Name::to_string)
                .collect(),
        };
        let mut observed = HashMap::new();
        loop {
            let attempt = sitting.attempt(&left_out, clock.limits)?;
            ensure_framework_works(&sitting, &attempt, clock.limits)?;
            let left_out_before = left_out.len();
            for result in attempt.results.iter().filter(|_| is_believable(&attempt)) {
                if left_out[..left_out_before].contains(&result.name) {
                    continue;
                }
                left_out.push(result.name.clone());
                let observation = observer.of_test(result);
                if observation.outcome == Outcome::Timeout {
                    clock.note_a_hang();
                }
                observed.insert(Name::from(result.name.as_str()), observation);
            }
            waiting.retain(|name| !observed.contains_key(name));

            let may_go_on = attempt.has_journal && left_out.len() > left_out_before;
            if waiting.is_empty() || !may_go_on || clock.has_run_out() {
                let rest = match may_go_on {
                    true => Observer::of_tests_not_reached(),
                    false => observer.of_unreported_tests(&attempt),
                };
                observed.extend(waiting.into_iter().map(|name| (name, rest.clone())));
                return Ok(observed);
            }
        }
    }
}

impl Solution for TestedFile {
    fn ask(&self, task: &Task, inputs: &[&Input], _: Patience) -> anyhow::Result<Vec<Observation>> {
        let mut observed = lock(&self.observed);
        let mut observations = Vec::new();
        for input in inputs {
            let Input::Test(name) = input else {
                anyhow::bail!(tr!(
                    "the task `{}` has `tests`, so it can have no other cases",
                    "в задаче `{}` есть `tests`, поэтому других тестов в ней быть не может",
                    task.name
                ));
            };
            if !observed.contains_key(name) {
                let is_hidden = names_in(task, Group::Hidden).contains(name);
                let group = if is_hidden {
                    Group::Hidden
                } else {
                    Group::Visible
                };
                match self.run_group(task, group) {
                    Ok(mut of_group) => {
                        let names = names_in(task, group);
                        observed
                            .extend(names.iter().filter_map(|name| of_group.remove_entry(name)));
                    }
                    Err(error) if error.is::<Interrupted>() => break,
                    Err(error) => return Err(error),
                }
            }
            observations.push(observed.get(name).cloned().unwrap_or_default());
        }
        observations.resize_with(inputs.len(), Observation::default);
        Ok(observations)
    }
}

fn names_in(task: &Task, group: Group) -> Vec<Name> {
    let cases = task.cases.iter();
    cases
        .filter(|case| case.is_hidden() == (group == Group::Hidden))
        .filter_map(|case| match &case.input {
            Input::Test(name) => Some(name.clone()),
            _ => None,
        })
        .collect()
}

/// The limits on time, which tighten as tests hang. The first start has the whole time for any one test.
struct Clock {
    limits: TimeLimits,
    time_left_for_hangs: Duration,
}

impl Clock {
    fn new(whole: Duration) -> Self {
        Self {
            limits: TimeLimits {
                whole,
                one_test: whole,
            },
            time_left_for_hangs: whole + whole.max(LEAST_TIME_FOR_FURTHER_HANGS),
        }
    }

    fn note_a_hang(&mut self) {
        let limit = self.limits.one_test;
        self.time_left_for_hangs = self.time_left_for_hangs.saturating_sub(limit);
        self.limits.one_test = (limit / SHRINKING_OF_THE_LIMIT).max(SHORTEST_LIMIT.min(limit));
    }

    fn has_run_out(&self) -> bool {
        self.time_left_for_hangs.is_zero()
    }
}

/// A report in which all is well does not count if its command says otherwise: the solution may have written it.
fn is_believable(attempt: &Attempt) -> bool {
    let mut ends = attempt.results.iter().map(|result| &result.end);
    attempt.has_journal
        || attempt.exit.is_some_and(Exit::is_success)
        || ends.any(|end| matches!(end, TestEnd::Failed(_)))
}

/// Fails if the command told of no tests, and would not have for a right solution either.
fn ensure_framework_works(
    sitting: &Sitting,
    attempt: &Attempt,
    limits: TimeLimits,
) -> anyhow::Result<()> {
    if attempt.has_begun {
        return Ok(());
    }
    let works = match reference_file(sitting.task) {
        Some(reference) => {
            let control = Sitting {
                solution: &reference,
                ..*sitting
            };
            control.attempt(&[], limits)?.has_begun
        }
        None => !attempt.is_harnessed && attempt.exit != Some(NOT_FOUND),
    };
    if works {
        return Ok(());
    }
    let place = match sitting.setup.sandbox {
        Some(_) => phrase(
            " in the sandbox (--allow-read opens a folder to it)",
            " в песочнице (открыть ей папку можно через --allow-read)",
        ),
        None => "",
    };
    let why = match &attempt.cut {
        Some(cut) if cut.is_by_a_limit() => &cut.observation.message,
        _ => attempt.printed.trim(),
    };
    let cause = tr!(
        "the test command does not work{place}, whatever the solution\n{why}",
        "команда запуска тестов не работает{place} ни с каким решением\n{why}"
    );
    Err(fault(sitting.tests, cause))
}
