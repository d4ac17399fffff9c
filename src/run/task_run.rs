//! The work on one task: running its cases and its checks, and keeping what they gave.

use super::Progress;
use super::plan::TaskPlan;
use crate::checks::{CheckResult, Context, PlannedCheck};
use crate::examine::TaskExaminer;
use crate::language::SourceFile;
use crate::memory;
use crate::model::{
    Console, Examiner, Interrupted, Obstacle, Outcome, Patience, Ruling, Trial, Verdict,
};
use crate::process::is_interrupted;
use crate::solution::{Setup, WorkbenchLaunch};
use std::cell::OnceCell;
use std::time::{Duration, Instant};

/// How many cases are asked at first when one failure ends the run.
const FIRST_ROUND: usize = 16;
/// How many times larger each later round is.
const GROWTH_OF_ROUNDS: usize = 4;
/// How many failing cases are run again alone, to see what they print, and for how long at most.
const MOST_RUN_ALONE: usize = 12;
const TIME_TO_RUN_ALONE: Duration = Duration::from_secs(2);

/// What is the same for the checks of every task.
pub struct Surroundings<'a> {
    pub setup: &'a Setup,
    /// The solution as a program at a terminal, if it can be run as one.
    pub console: Option<&'a dyn Console>,
    /// False for a built-in solution.
    pub may_read_the_clock: bool,
    pub progress: Progress,
}

/// A task's plan, and what has come of it so far.
pub struct TaskRun<'a> {
    pub plan: TaskPlan<'a>,
    /// Nothing when there is no one to ask: cases are checked against a reference, and the task has none.
    pub examiner: Option<TaskExaminer<'a>>,
    /// The file of whoever is asked, if that is a source file.
    pub source: Option<SourceFile>,
    /// Set where the faulty line is to be searched for.
    pub workbench: Option<WorkbenchLaunch>,
    /// By place in `task.cases`. Each is boxed, so that it can be freed once it is reported.
    trials: Vec<Option<Box<Trial<'a>>>>,
    /// By place in `plan.checks`.
    results: Vec<Option<CheckResult>>,
    /// How long each of those took.
    check_times: Vec<Duration>,
    rulings: OnceCell<Vec<Ruling>>,
}

impl<'a> TaskRun<'a> {
    pub fn new(plan: TaskPlan<'a>, examiner: Option<TaskExaminer<'a>>) -> Self {
        Self {
            trials: vec![None; plan.task.cases.len()],
            results: plan.checks.iter().map(|_| None).collect(),
            check_times: vec![Duration::ZERO; plan.checks.len()],
            plan,
            examiner,
            source: None,
            workbench: None,
            rulings: OnceCell::new(),
        }
    }

    /// The trial of the case at this place in the task, if it has run.
    pub fn trial(&self, place: usize) -> Option<&Trial<'a>> {
        self.trials[place].as_deref()
    }

    /// The trials of all cases that have run, selected or not.
    pub fn trials(&self) -> impl Iterator<Item = &Trial<'a>> {
        self.trials.iter().filter_map(Option::as_deref)
    }

    pub fn drop_trial(&mut self, place: usize) {
        self.trials[place] = None;
    }

    /// The result of the check at this place in the plan, if it has run.
    pub fn result(&self, place: usize) -> Option<&CheckResult> {
        self.results[place].as_ref()
    }

    pub fn time_of_check(&self, place: usize) -> Duration {
        self.check_times[place]
    }

    /// The checks that have run, each with its result.
    pub fn results(&self) -> impl Iterator<Item = (&PlannedCheck, &CheckResult)> {
        let checks = self.plan.checks.iter().zip(&self.results);
        checks.filter_map(|(check, result)| Some((&check.item, result.as_ref()?)))
    }

    /// What the referee found, if it played.
    pub fn rulings(&self) -> &[Ruling] {
        self.rulings.get().map_or(&[], Vec::as_slice)
    }

    pub fn has_failures(&self) -> bool {
        self.trials().any(|trial| trial.verdict.is_failure())
            || self
                .results()
                .any(|(_, result)| result.verdict.is_failure())
    }

    /// Whether the solution declines every case that it was asked.
    pub fn is_declined(&self) -> bool {
        self.all_outcomes_are(&[Outcome::Unsupported])
    }

    /// Whether the solution declines, or lacks the function of, every case that it was asked.
    pub fn is_absent(&self) -> bool {
        let missing = Outcome::Unusable(Obstacle::FunctionMissing);
        self.all_outcomes_are(&[Outcome::Unsupported, missing])
    }

    fn all_outcomes_are(&self, outcomes: &[Outcome]) -> bool {
        let is_one_of_them = |trial: &Trial| outcomes.contains(&trial.observation.outcome);
        self.trials().next().is_some() && self.trials().all(is_one_of_them)
    }

    /// Runs those of the cases that have not run yet. Hidden ones get a round, and so processes, of their own.
    pub fn run_cases(&mut self, places: &[usize], patience: Patience) -> anyhow::Result<()> {
        let Some(examiner) = &self.examiner else {
            return Ok(());
        };
        let (hidden, visible): (Vec<usize>, Vec<usize>) = places
            .iter()
            .filter(|&&place| self.trials[place].is_none())
            .partition(|&&place| self.plan.task.cases[place].is_hidden());
        memory::give_back_after(places.len());
        for round in [visible, hidden] {
            examiner.try_stored(&round, patience, |place, trial| {
                self.trials[place] = Some(Box::new(trial));
            })?;
        }
        memory::give_back_after(places.len());
        Ok(())
    }

    /// Runs the cases in growing rounds, and forgets whatever came after the first failure. Tells whether there was
    /// one.
    pub fn run_until_failure(&mut self) -> anyhow::Result<bool> {
        let places = self.plan.own_cases();
        let mut done = 0;
        let mut size = FIRST_ROUND;
        while done < places.len() {
            let end = places.len().min(done + size);
            self.run_cases(&places[done..end], Patience::UntilFirstTimeout)?;
            done = end;
            size *= GROWTH_OF_ROUNDS;

            let first_failure = places[..done]
                .iter()
                .position(|&place| self.trial(place).is_some_and(Trial::went_wrong));
            if let Some(failure) = first_failure
                && !self.is_declined()
            {
                for &place in &places[failure + 1..] {
                    self.drop_trial(place);
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Runs the check at this place in the plan, unless it has run. One that is interrupted gets no result.
    pub fn run_check(&mut self, place: usize, surroundings: &Surroundings) -> anyhow::Result<()> {
        if self.results[place].is_some() || is_interrupted() {
            return Ok(());
        }
        let started = Instant::now();
        let result = self.try_check(place, surroundings);
        self.check_times[place] = started.elapsed();
        match result {
            Ok(result) => self.results[place] = result,
            Err(error) if error.is::<Interrupted>() => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn try_check(
        &mut self,
        place: usize,
        surroundings: &Surroundings,
    ) -> anyhow::Result<Option<CheckResult>> {
        let mut visible = self.plan.applicable.clone();
        visible.retain(|&case| !self.plan.task.cases[case].is_hidden());
        if self.plan.checks[place].item.needs_visible_cases() {
            self.run_cases(&visible, Patience::Full)?;
        }
        let Some(examiner) = &self.examiner else {
            return Ok(None);
        };
        let check = &self.plan.checks[place].item;
        let trials: Vec<_> = visible
            .iter()
            .filter_map(|&case| self.trial(case))
            .collect();
        let context = Context {
            id: &check.id,
            examiner,
            setup: surroundings.setup,
            source: self.source.as_ref(),
            trials: &trials,
            console: surroundings.console,
            rulings: &self.rulings,
            may_read_the_clock: surroundings.may_read_the_clock,
            shows_progress: surroundings.progress == Progress::Shown,
        };
        check.run(&context).map(Some)
    }

    /// Runs the cases and checks that fall to other shards.
    pub fn run_other_shards(&mut self, surroundings: &Surroundings) -> anyhow::Result<()> {
        self.run_cases(&self.plan.cases_of_all_shards(), Patience::Full)?;
        for place in 0..self.plan.checks.len() {
            self.run_check(place, surroundings)?;
        }
        Ok(())
    }

    /// Buffering mixes up whose output is whose, so the first failing cases are asked again alone.
    pub fn attribute_output(&mut self) -> anyhow::Result<()> {
        let Some(examiner) = &self.examiner else {
            return Ok(());
        };
        if !examiner.solution.has_loose_output() || examiner.starts_per_call() {
            return Ok(());
        }
        let started = Instant::now();
        let trials = self.trials.iter_mut().flatten();
        for trial in trials
            .filter(|trial| lacks_output(trial))
            .take(MOST_RUN_ALONE)
        {
            if started.elapsed() >= TIME_TO_RUN_ALONE {
                break;
            }
            if let Some(alone) = examiner.repeat(&trial.case, 1)?.pop() {
                trial.observation.output = alone.observation.output;
            }
        }
        Ok(())
    }

    /// The verdicts are known before failures are explained, so an error in that is only noted.
    pub fn note_setback(&self, error: &anyhow::Error) {
        if let Some(examiner) = &self.examiner {
            examiner.note_setback(error);
        }
    }
}

/// Whether a report would show what the solution printed for this trial, if that were known.
fn lacks_output(trial: &Trial) -> bool {
    matches!(trial.verdict, Verdict::Wrong | Verdict::Error)
        && trial.observation.output.is_empty()
        && !trial.case.is_hidden()
}
