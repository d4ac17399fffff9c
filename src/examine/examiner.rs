//! One task, one solution and one judge: where cases go in and trials come back.

use super::checker_probe;
use super::inputs::can_explore;
use super::reference::Reference;
use crate::diagnose::HiddenInputs;
use crate::judge::{Judge, checker_task};
use crate::model::{
    Case, Examiner, Expectation, Input, Observation, Patience, Picture, Solution, Task, TaskFault,
    Trial, Value,
};
use crate::solution::{Setup, task_program};
use anyhow::Context;
use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

/// How many stored cases are judged at a time, so that the trials of a large suite are never held twice.
const JUDGED_AT_ONCE: usize = 4096;

/// Asks a solution the cases of one task, stored or made up, and judges its answers.
pub struct TaskExaminer<'a> {
    pub task: &'a Task,
    pub solution: Arc<dyn Solution + Send>,
    judge: Judge<'a>,
    setup: &'a Setup,
    /// Opened on first use: students usually get a task without its reference.
    reference: OnceCell<Option<Reference<'a>>>,
    /// By function, once the checker has been tried.
    checker_suffices: RefCell<HashMap<String, bool>>,
    /// The inputs that may not be shown.
    withheld: OnceCell<HiddenInputs>,
    /// The first error met while explaining failures. It costs the findings some detail, and never a verdict.
    setback: OnceCell<String>,
}

/// What to do about a made-up input for which the reference gives no answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Unanswered {
    /// Stop with a fault of the task, since a verdict depends on the input.
    IsAFault,
    /// Go on without the input, which only serves to explain.
    IsLeftOut,
}

impl<'a> TaskExaminer<'a> {
    pub fn new(
        task: &'a Task,
        solution: Arc<dyn Solution + Send>,
        setup: &'a Setup,
    ) -> anyhow::Result<Self> {
        let judge = Judge {
            task,
            strict: setup.strict,
            checker: open_checker(task, setup)?,
            validator: None,
        };
        Ok(Self {
            task,
            solution,
            judge,
            setup,
            reference: OnceCell::new(),
            checker_suffices: RefCell::default(),
            withheld: OnceCell::new(),
            setback: OnceCell::new(),
        })
    }

    /// Lets made-up inputs be shown even if a hidden case has the same.
    pub fn reveal_hidden(&mut self) {
        self.withheld = HiddenInputs::default().into();
    }

    /// Remembers the error of a step that only serves to explain failures.
    pub fn note_setback(&self, error: &anyhow::Error) {
        self.setback.get_or_init(|| error.to_string());
    }

    /// The first error that was noted.
    pub fn setback(&self) -> Option<&str> {
        self.setback.get().map(String::as_str)
    }

    /// Asks the cases in one round.
    pub fn try_cases(
        &self,
        cases: Vec<Case>,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let observations = self.ask(cases.iter(), patience)?;
        let cases = cases.into_iter().map(Cow::Owned).collect();
        self.judge.try_all(cases, observations)
    }

    /// Asks the cases at these places of the task in one round, and hands each trial to `keep` with its place.
    pub fn try_stored(
        &self,
        places: &[usize],
        patience: Patience,
        mut keep: impl FnMut(usize, Trial<'a>),
    ) -> anyhow::Result<()> {
        if places.is_empty() {
            return Ok(());
        }
        let case_at = |place: &usize| &self.task.cases[*place];
        let mut observations = self.ask(places.iter().map(case_at), patience)?.into_iter();
        // A checker would have to start anew for each part.
        let part_size = match self.judge.checker {
            Some(_) => places.len(),
            None => JUDGED_AT_ONCE,
        };
        for part in places.chunks(part_size) {
            let cases = part.iter().map(case_at).map(Cow::Borrowed).collect();
            let seen = observations.by_ref().take(part.len()).collect();
            for (place, trial) in part.iter().zip(self.judge.try_all(cases, seen)?) {
                keep(*place, trial);
            }
        }
        Ok(())
    }

    fn ask<'c>(
        &self,
        cases: impl Iterator<Item = &'c Case>,
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        let inputs: Vec<_> = cases.map(|case| &case.input).collect();
        self.solution.ask(self.task, &inputs, patience)
    }

    /// Whether there is a checker that can judge this function's answers with no expected one.
    pub fn checker_suffices(&self, function: &str) -> anyhow::Result<bool> {
        if self.task.checker.is_none() {
            return Ok(false);
        }
        if let Some(&suffices) = self.checker_suffices.borrow().get(function) {
            return Ok(suffices);
        }
        let suffices = !checker_probe::needs_expected(&self.judge, function)?;
        tracing::debug!(function, suffices, "tried the checker without `expected`");
        self.checker_suffices
            .borrow_mut()
            .insert(function.into(), suffices);
        Ok(suffices)
    }

    /// Cases for made-up inputs, with the reference's answers. There are none if nothing could judge them.
    pub fn make_cases(
        &self,
        inputs: Vec<Input>,
        unanswered: Unanswered,
    ) -> anyhow::Result<Vec<Case>> {
        let expectations = match self.reference(unanswered)? {
            Some(reference) => reference.expectations(&inputs)?,
            None if self.task.checker.is_some() => {
                inputs.iter().map(|_| Ok(Expectation::Open)).collect()
            }
            None => return Ok(Vec::new()),
        };
        let mut cases = Vec::with_capacity(inputs.len());
        for (input, expectation) in inputs.into_iter().zip(expectations) {
            match expectation {
                Ok(expectation) => cases.push(Case::unstored(input, expectation)),
                Err(_) if unanswered == Unanswered::IsLeftOut => {}
                Err(error) => return Err(error.context(TaskFault("cannot go on".into()))),
            }
        }
        Ok(cases)
    }

    /// Where inputs may be left out, a reference that cannot be run counts as none.
    fn reference(&self, unanswered: Unanswered) -> anyhow::Result<Option<&Reference<'a>>> {
        if let Some(reference) = self.reference.get() {
            return Ok(reference.as_ref());
        }
        let opened = match Reference::open(self.task, self.setup) {
            Ok(opened) => opened,
            Err(error) if unanswered == Unanswered::IsLeftOut => {
                tracing::debug!("going on without a reference: {error:#}");
                None
            }
            Err(error) => return Err(error),
        };
        Ok(self.reference.get_or_init(|| opened).as_ref())
    }
}

fn open_checker(task: &Task, setup: &Setup) -> anyhow::Result<Option<Arc<dyn Solution + Send>>> {
    let Some(line) = &task.checker else {
        return Ok(None);
    };
    let checker = task_program(line, &checker_task(task), setup).with_context(|| {
        let name = &task.name;
        TaskFault(format!("cannot run the checker of the task `{name}`"))
    })?;
    Ok(Some(checker))
}

impl Examiner for TaskExaminer<'_> {
    fn can_judge_new_inputs(&self, function: &str) -> anyhow::Result<bool> {
        let declared = self.task.function(function);
        if !declared.is_some_and(|declared| can_explore(self.task, declared)) {
            return Ok(false);
        }
        if self.reference(Unanswered::IsLeftOut)?.is_some() {
            return Ok(true);
        }
        self.checker_suffices(function)
            .inspect_err(|error| self.note_setback(error))
    }

    fn may_show(&self, input: &Input) -> bool {
        let withheld = self.withheld.get_or_init(|| HiddenInputs::of(self.task));
        !withheld.contains(self.task, input)
    }

    fn examine(
        &self,
        mut inputs: Vec<Input>,
        like: &Case,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        if !self.can_judge_new_inputs(like.input.function())? {
            return Ok(Vec::new());
        }
        inputs.retain(|input| self.may_show(input));
        let mut cases = self
            .make_cases(inputs, Unanswered::IsLeftOut)
            .inspect_err(|error| self.note_setback(error))?;
        for case in &mut cases {
            case.compare = like.compare.clone();
        }
        self.try_cases(cases, patience)
            .inspect_err(|error| self.note_setback(error))
    }

    fn repeat(&self, case: &Case, times: usize) -> anyhow::Result<Vec<Trial<'static>>> {
        let first = case.input.repeat();
        let repeats = (0..times as u32).map(|number| Case {
            input: case.input.repeated(first + number),
            ..case.clone()
        });
        self.try_cases(repeats.collect(), Patience::UntilFirstTimeout)
            .inspect_err(|error| self.note_setback(error))
    }

    fn accepts(&self, case: &Case, expected: &Value, actual: &Value) -> bool {
        self.judge.compare(case, expected, actual).is_ok()
    }

    fn pictures(&self, trial: &Trial) -> Vec<Picture> {
        self.judge.pictures(trial)
    }

    fn starts_per_call(&self) -> bool {
        self.solution.starts_per_call(self.task)
    }
}
