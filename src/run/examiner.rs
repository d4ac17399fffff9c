//! One task, one solution and one judge: where calls are put and trials come back.

use super::reference::Reference;
use super::{checker_probe, inputs};
use crate::diagnose::{HiddenInputs, exception_of};
use crate::judge::{Judge, checker_task};
use crate::model::{
    Case, Examiner, Expectation, Input, Patience, Picture, Solution, Task, TaskFault, Trial, Value,
    Verdict,
};
use crate::solution::{Candidate, Setup, task_program};
use anyhow::Context;
use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

pub struct TaskExaminer<'a> {
    pub task: &'a Task,
    pub solution: Arc<dyn Solution + Send>,
    judge: Judge<'a>,
    setup: &'a Setup,
    /// Opened on first use: students usually get a task without its reference.
    reference: OnceCell<Option<Reference<'a>>>,
    /// By function, once the checker has been tried.
    checker_needs_expected: RefCell<HashMap<String, bool>>,
    withheld: OnceCell<HiddenInputs>,
    /// The first error met while explaining failures. It costs the findings some detail, and never a verdict.
    setback: OnceCell<String>,
}

/// How a solution does on a few cases. Less is better.
#[derive(PartialEq, PartialOrd)]
struct Sample {
    failures: usize,
    /// Decides where a slip fails the same cases in both forms: only the wrong form also trips over its arguments.
    type_errors: usize,
}

impl<'a> TaskExaminer<'a> {
    pub fn new(
        task: &'a Task,
        solution: Arc<dyn Solution + Send>,
        setup: &'a Setup,
    ) -> anyhow::Result<Self> {
        let open = |line: &String| {
            task_program(line, &checker_task(task), setup).with_context(|| {
                TaskFault(format!(
                    "cannot run the checker of the task `{}`",
                    task.name
                ))
            })
        };
        let judge = Judge {
            task,
            strict: setup.strict,
            checker: task.checker.as_ref().map(open).transpose()?,
        };
        Ok(Self {
            task,
            solution,
            judge,
            setup,
            reference: OnceCell::new(),
            checker_needs_expected: RefCell::default(),
            withheld: OnceCell::new(),
            setback: OnceCell::new(),
        })
    }

    /// Lets made-up inputs be shown even if a hidden case has the same.
    pub fn reveal_hidden(&mut self) {
        self.withheld = HiddenInputs::default().into();
    }

    /// Remembers the error of a step that only serves to explain failures.
    pub fn noting_setback<T>(&self, result: anyhow::Result<T>) -> anyhow::Result<T> {
        result.inspect_err(|error| {
            self.setback.get_or_init(|| error.to_string());
        })
    }

    pub fn setback(&self) -> Option<&str> {
        self.setback.get().map(String::as_str)
    }

    /// A Python file gets numbers or digit strings, whichever it does better with.
    pub fn for_candidate(
        task: &'a Task,
        candidate: &Candidate,
        is_python: bool,
        setup: &'a Setup,
    ) -> anyhow::Result<Self> {
        let with_numbers = Self::new(task, candidate.solution(task, false), setup)?;
        if !is_python || !task.loading.digit_strings || setup.strict {
            return Ok(with_numbers);
        }
        let sample = with_numbers.sample()?;
        if sample.failures == 0 {
            return Ok(with_numbers);
        }
        let with_strings = Self::new(task, candidate.solution(task, true), setup)?;
        Ok(if with_strings.sample()? < sample {
            with_strings
        } else {
            with_numbers
        })
    }

    /// The sample does not depend on the selection, so a case run alone gets the same form.
    fn sample(&self) -> anyhow::Result<Sample> {
        let mut cases = Vec::new();
        let made = self.task.engine.map(|engine| {
            engine
                .inputs
                .generated()
                .into_iter()
                .filter_map(|(_, call)| {
                    Some(Case::unstored(
                        call.clone(),
                        engine.solver.expectation(&call).ok()?,
                    ))
                })
        });
        let pool: Vec<_> = made.map_or_else(
            || self.task.visible_cases().cloned().collect(),
            Iterator::collect,
        );
        for function in self
            .task
            .functions
            .iter()
            .filter(super::plan::is_asked_of_python)
        {
            cases.extend(
                pool.iter()
                    .filter(|case| *case.input.function() == function.name)
                    .take(6)
                    .map(Cow::Borrowed),
            );
        }
        let mut failures = self.try_cases(cases, Patience::Brief)?;
        failures.retain(|trial| trial.verdict != Verdict::Pass);
        let is_type_error = |trial: &&Trial| {
            matches!(
                exception_of(trial).as_deref(),
                Some("TypeError" | "AttributeError")
            )
        };
        Ok(Sample {
            failures: failures.len(),
            type_errors: failures.iter().filter(is_type_error).count(),
        })
    }

    pub fn try_cases<'c>(
        &self,
        cases: Vec<Cow<'c, Case>>,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'c>>> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let observations = self.solution.ask(
            self.task,
            &cases.iter().map(|case| &case.input).collect::<Vec<_>>(),
            patience,
        )?;
        self.judge.try_all(cases, observations)
    }

    /// With `must_open`, a reference that cannot be run is an error; else it counts as none.
    fn reference(&self, must_open: bool) -> anyhow::Result<Option<&Reference<'a>>> {
        if self.reference.get().is_none() {
            let opened = match Reference::open(self.task, self.setup) {
                Err(_) if !must_open => None,
                opened => opened?,
            };
            self.reference.get_or_init(|| opened);
        }
        Ok(self.reference.get().and_then(Option::as_ref))
    }

    /// Whether there is a checker that can judge this function's answers with no expected one.
    pub fn checker_suffices(&self, function: &str) -> anyhow::Result<bool> {
        if self.task.checker.is_none() {
            return Ok(false);
        }
        let mut needs_expected = self.checker_needs_expected.borrow_mut();
        if !needs_expected.contains_key(function) {
            needs_expected.insert(
                function.into(),
                checker_probe::needs_expected(&self.judge, function)?,
            );
        }
        Ok(!needs_expected[function])
    }

    /// Cases for made-up calls. With `every`, a reference that cannot answer one is an error; else that call is left out.
    pub fn make_cases(&self, calls: Vec<Input>, every: bool) -> anyhow::Result<Vec<Case>> {
        let expectations = match self.reference(every)? {
            Some(reference) => reference.expectations(&calls)?,
            None if self.task.checker.is_some() => {
                calls.iter().map(|_| Ok(Expectation::Open)).collect()
            }
            None => Vec::new(),
        };
        let answered = calls
            .into_iter()
            .zip(expectations)
            .filter(|(_, expect)| every || expect.is_ok());
        answered
            .map(|(call, expect)| {
                Ok(Case::unstored(
                    call,
                    expect.context(TaskFault("cannot go on".into()))?,
                ))
            })
            .collect()
    }
}

impl Examiner for TaskExaminer<'_> {
    fn can_judge_new_inputs(&self, function: &str) -> anyhow::Result<bool> {
        if !self
            .task
            .function(function)
            .is_some_and(|function| inputs::can_explore(self.task, function))
        {
            return Ok(false);
        }
        Ok(self.reference(false)?.is_some()
            || self.noting_setback(self.checker_suffices(function))?)
    }

    fn may_show(&self, call: &Input) -> bool {
        !self
            .withheld
            .get_or_init(|| HiddenInputs::of(self.task))
            .contains(self.task, call)
    }

    fn examine(
        &self,
        mut calls: Vec<Input>,
        like: &Case,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        if !self.can_judge_new_inputs(like.input.function())? {
            return Ok(Vec::new());
        }
        calls.retain(|call| self.may_show(call));
        let cases = self.noting_setback(self.make_cases(calls, false))?;
        let cases = cases.into_iter().map(|case| {
            Cow::Owned(Case {
                compare: like.compare.clone(),
                ..case
            })
        });
        self.noting_setback(self.try_cases(cases.collect(), patience))
    }

    fn repeat(&self, case: &Case, times: usize) -> anyhow::Result<Vec<Trial<'static>>> {
        let again = |number| {
            Cow::Owned(Case {
                input: case.input.repeated(case.input.repeat() + number as u32),
                ..case.clone()
            })
        };
        self.noting_setback(
            self.try_cases((0..times).map(again).collect(), Patience::UntilFirstTimeout),
        )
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
