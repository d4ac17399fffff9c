//! The work on one task: its cases, its checks, and the causes of what failed.

mod one_cause;

use super::checks::{self, CheckResult};
use super::examiner::TaskExaminer;
use super::plan::{Check, TaskPlan};
use super::{Options, deep, repeats};
use crate::diagnose::{self, Cause, Diagnosis};
use crate::locale::tr;
use crate::model::{
    Console, Examiner, MatchSettings, Obstacle, Outcome, Patience, Ruling, Trial, Verdict,
};
use crate::solution::{Interrupted, Setup, is_interrupted};
use one_cause::Failures;
use std::borrow::Cow;

/// How many failing cases are run again alone, to see what they print.
const SHOWN_ALONE: usize = 12;

pub struct TaskRun<'a> {
    pub plan: TaskPlan<'a>,
    /// Nothing when there is no one to ask: a task without a reference, under `run`.
    pub bench: Option<TaskExaminer<'a>>,
    /// By place in `task.cases`.
    pub trials: Vec<Option<Trial<'a>>>,
    /// By place in `plan.checks`.
    pub results: Vec<Option<CheckResult<'a>>>,
    rulings: Option<Vec<Ruling>>,
}

impl<'a> TaskRun<'a> {
    pub fn new(plan: TaskPlan<'a>, bench: Option<TaskExaminer<'a>>) -> Self {
        Self {
            trials: vec![None; plan.task.cases.len()],
            results: plan.checks.iter().map(|_| None).collect(),
            plan,
            bench,
            rulings: None,
        }
    }

    pub fn selected(&self, only_mine: bool) -> Vec<usize> {
        self.plan
            .cases
            .iter()
            .filter(|(_, mine)| *mine || !only_mine)
            .map(|(index, _)| *index)
            .collect()
    }

    /// Runs those of the cases that have not run yet. Hidden ones get a round, and so processes, of their own.
    pub fn run_cases(&mut self, indices: &[usize], patience: Patience) -> anyhow::Result<()> {
        let (Some(bench), cases) = (&self.bench, &self.plan.task.cases) else {
            return Ok(());
        };
        for hidden in [false, true] {
            let due: Vec<_> = indices
                .iter()
                .copied()
                .filter(|&index| self.trials[index].is_none() && cases[index].is_hidden() == hidden)
                .collect();
            let trials = bench.try_cases(
                due.iter()
                    .map(|&index| Cow::Borrowed(&cases[index]))
                    .collect(),
                patience,
            )?;
            due.into_iter()
                .zip(trials)
                .for_each(|(index, trial)| self.trials[index] = Some(trial));
        }
        Ok(())
    }

    /// Runs the cases in growing rounds, and forgets whatever came after the first failure. Tells whether there was one.
    pub fn run_until_failure(&mut self) -> anyhow::Result<bool> {
        let (selected, mut size) = (self.selected(true), 16);
        let mut done = 0;
        while done < selected.len() {
            let round = &selected[done..selected.len().min(done + size)];
            self.run_cases(round, Patience::UntilFirstTimeout)?;
            (done, size) = (done + round.len(), size * 4);
            let failed = selected[..done]
                .iter()
                .position(|&index| self.trials[index].as_ref().is_some_and(Trial::went_wrong));
            if let Some(failed) = failed.filter(|_| !self.is_not_attempted(false)) {
                selected[failed + 1..]
                    .iter()
                    .for_each(|&index| self.trials[index] = None);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `undetected` is for a Python file that has none of any task's functions.
    pub fn is_not_attempted(&self, undetected: bool) -> bool {
        let mut outcomes = self
            .trials
            .iter()
            .flatten()
            .map(|trial| &trial.observation.outcome)
            .peekable();
        outcomes.peek().is_some()
            && outcomes.all(|outcome| {
                *outcome == Outcome::Unsupported
                    || undetected && *outcome == Outcome::Unusable(Obstacle::FunctionMissing)
            })
    }

    pub fn run_check(
        &mut self,
        index: usize,
        console: Option<&dyn Console>,
        setup: &Setup,
        options: &Options,
    ) -> anyhow::Result<()> {
        if self.results[index].is_some() || is_interrupted() {
            return Ok(());
        }
        match self.result_of(index, console, setup, options) {
            Err(error) if error.is::<Interrupted>() => {}
            result => self.results[index] = result?,
        }
        Ok(())
    }

    fn result_of(
        &mut self,
        index: usize,
        console: Option<&dyn Console>,
        setup: &Setup,
        options: &Options,
    ) -> anyhow::Result<Option<CheckResult<'a>>> {
        let (planned, task) = (self.plan.checks[index].0.clone(), self.plan.task);
        let visible: Vec<_> = self
            .plan
            .applicable
            .iter()
            .copied()
            .filter(|&index| !task.cases[index].is_hidden())
            .collect();
        if matches!(planned.check, Check::Functions | Check::Flaw(_)) {
            self.run_cases(&visible, Patience::Full)?;
        }
        let Some(bench) = &self.bench else {
            return Ok(None);
        };
        let trials = || {
            visible
                .iter()
                .filter_map(|&index| self.trials[index].as_ref())
        };
        Ok(Some(match &planned.check {
            Check::Functions => checks::functions(&planned, &trials().collect::<Vec<_>>()),
            Check::Flaw(kind) => {
                let is_checked = |trial: &&Trial| {
                    task.function(trial.case.input.function())
                        .is_some_and(|function| {
                            [&function.calling.shape_rule, &function.calling.copy_rule]
                                .contains(&&planned.rule)
                        })
                };
                checks::flaw(
                    bench,
                    &planned,
                    *kind,
                    &trials().filter(is_checked).collect::<Vec<_>>(),
                )?
            }
            Check::Repeats => {
                repeats::check(bench, &planned, setup.jobs, options.ignores_the_clock)?
            }
            Check::Across => checks::across(bench, &planned)?,
            Check::Deep(name) => {
                let Some(function) = task.function(name) else {
                    return Ok(None);
                };
                deep::check(
                    bench,
                    &planned,
                    function,
                    setup.seed,
                    options.shows_progress,
                )?
            }
            Check::Referee => {
                let Some((referee, console)) =
                    task.engine.and_then(|engine| engine.referee).zip(console)
                else {
                    return Ok(None);
                };
                let never_loads = trials().find(|trial| {
                    trial.observation.outcome == Outcome::Unusable(Obstacle::FileHangs)
                });
                if let Some(trial) = never_loads {
                    return Ok(Some(CheckResult::plain(Verdict::NotRun, &trial.message)));
                }
                if self.rulings.is_none() {
                    self.rulings = Some(referee.judge(
                        console,
                        &MatchSettings {
                            seed: setup.seed,
                            strict: setup.strict,
                            jobs: setup.jobs,
                        },
                    )?);
                }
                checks::refereed(&planned, self.rulings.as_deref().unwrap_or_default())
            }
        }))
    }

    /// Buffering mixes up whose output is whose, so the first failing cases are asked again alone.
    pub fn attribute_output(&mut self) -> anyhow::Result<()> {
        let Some(bench) = self
            .bench
            .as_ref()
            .filter(|bench| bench.solution.has_loose_output() && !bench.starts_per_call())
        else {
            return Ok(());
        };
        let lacks_output = |trial: &&mut Trial| {
            matches!(trial.verdict, Verdict::Wrong | Verdict::Error)
                && trial.observation.output.is_empty()
                && !trial.case.is_hidden()
        };
        let started = std::time::Instant::now();
        for trial in self
            .trials
            .iter_mut()
            .flatten()
            .filter(lacks_output)
            .take(SHOWN_ALONE)
            .take_while(|_| started.elapsed().as_secs() < 2)
        {
            trial.observation.output = bench
                .repeat(&trial.case, 1)?
                .pop()
                .map(|alone| alone.observation.output)
                .unwrap_or_default();
        }
        Ok(())
    }

    /// Hidden cases are left out unless they are revealed.
    pub fn causes(&self, reveal_hidden: bool) -> anyhow::Result<Vec<Cause>> {
        let (Some(bench), task) = (&self.bench, self.plan.task) else {
            return Ok(Vec::new());
        };
        let found =
            self.plan
                .checks
                .iter()
                .zip(&self.results)
                .filter_map(|((planned, _), result)| {
                    Some((planned, result.as_ref()?.finding.clone()?))
                });
        let own =
            found.map(|(planned, finding)| Cause::of_check(task, planned.rule.clone(), finding));
        let stored = self
            .plan
            .cases
            .iter()
            .filter_map(|(index, _)| self.trials[*index].as_ref())
            .filter(|trial| reveal_hidden || !trial.case.is_hidden());
        let all: Vec<_> = stored
            .chain(
                self.results
                    .iter()
                    .flatten()
                    .flat_map(|result| &result.failures),
            )
            .collect();
        let mut causes = Vec::new();
        for function in &task.functions {
            let trials: Vec<_> = all
                .iter()
                .copied()
                .filter(|trial| *trial.case.input.function() == function.name)
                .collect();
            causes.extend(
                Diagnosis {
                    task,
                    examiner: bench,
                }
                .explain(&trials)?,
            );
        }
        causes.extend(own);
        let mut causes = diagnose::join(task, causes);
        if task.engine.is_some_and(|engine| engine.referee.is_some()) {
            let failures = Failures {
                bench,
                trials: &all,
                run: self,
            };
            causes = failures.join_unusable_functions(causes);
            causes = failures.join_echoes(causes)?;
            failures.tell_lost_points(&mut causes);
        }
        Ok(causes)
    }

    /// Under `run` each failure is a case to correct, so each is a cause of its own.
    pub fn disagreements(&self, reveal_hidden: bool) -> Vec<Cause> {
        let Some(bench) = &self.bench else {
            return Vec::new();
        };
        let failures = self
            .trials
            .iter()
            .flatten()
            .filter(|trial| trial.went_wrong() && (reveal_hidden || !trial.case.is_hidden()));
        let cause = |trial: &Trial| {
            let mut cause = Cause::new(
                self.plan.task,
                bench,
                trial,
                &[trial],
                trial.case.rules.first().cloned(),
            );
            cause.finding.message = tr!(
                "The case and the reference disagree. {}",
                "Тест и эталон расходятся. {}",
                trial.message
            );
            cause
        };
        let mut causes: Vec<Cause> = Vec::new();
        for trial in failures.take(100) {
            let is_same_breakdown = |earlier: &&mut Cause| {
                trial.verdict != Verdict::Wrong && earlier.finding.message.ends_with(&trial.message)
            };
            match causes.iter_mut().find(is_same_breakdown) {
                Some(earlier) => earlier.absorb([trial.case.id.clone()]),
                None => causes.push(cause(trial)),
            }
        }
        causes
    }
}
