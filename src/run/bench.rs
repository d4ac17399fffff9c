//! One task, one solution and one judge: where calls are put and trials come back.

use super::reference::Reference;
use crate::judge::{Judge, checker_task};
use crate::model::{
    Call, Case, Examiner, Expectation, Patience, Picture, Solution, Task, TaskFault, Trial, Value, Verdict,
};
use crate::solution::{Candidate, Setup, task_program};
use anyhow::Context;
use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::Arc;

pub struct Bench<'a> {
    pub task: &'a Task,
    pub solution: Arc<dyn Solution + Send>,
    judge: Judge<'a>,
    setup: &'a Setup,
    /// Opened on first use: students usually get a task without its reference.
    reference: OnceCell<Option<Reference<'a>>>,
}

impl<'a> Bench<'a> {
    pub fn new(task: &'a Task, solution: Arc<dyn Solution + Send>, setup: &'a Setup) -> anyhow::Result<Self> {
        let open = |line: &String| {
            task_program(line, &checker_task(task), setup)
                .with_context(|| TaskFault(format!("cannot run the checker of the task `{}`", task.name)))
        };
        let judge = Judge { task, strict: setup.strict, checker: task.checker.as_ref().map(open).transpose()? };
        Ok(Self { task, solution, judge, setup, reference: OnceCell::new() })
    }

    /// A Python file gets numbers or digit strings, whichever it does better with.
    pub fn for_candidate(
        task: &'a Task,
        candidate: &Candidate,
        is_python: bool,
        setup: &'a Setup,
    ) -> anyhow::Result<Self> {
        let with_numbers = Self::new(task, candidate.solution(task, false), setup)?;
        if !is_python || !task.python.digit_strings || setup.strict {
            return Ok(with_numbers);
        }
        let failures = with_numbers.failures_in_a_sample()?;
        if failures == 0 {
            return Ok(with_numbers);
        }
        let with_strings = Self::new(task, candidate.solution(task, true), setup)?;
        Ok(if with_strings.failures_in_a_sample()? < failures { with_strings } else { with_numbers })
    }

    /// The sample does not depend on the selection, so a case run alone gets the same form.
    fn failures_in_a_sample(&self) -> anyhow::Result<usize> {
        let mut cases = Vec::new();
        let made = self.task.engine.map(|engine| {
            engine
                .generated()
                .into_iter()
                .filter_map(|(_, call)| Some(Case::unstored(call.clone(), engine.expectation(&call).ok()?)))
        });
        let pool: Vec<_> = made.map_or_else(|| self.task.visible_cases().cloned().collect(), Iterator::collect);
        for function in self.task.functions.iter().filter(super::plan::is_asked_of_python) {
            cases.extend(pool.iter().filter(|case| case.call.function == function.name).take(6).map(Cow::Borrowed));
        }
        Ok(self.try_cases(cases, Patience::Brief)?.iter().filter(|trial| trial.verdict != Verdict::Pass).count())
    }

    pub fn try_cases<'c>(&self, cases: Vec<Cow<'c, Case>>, patience: Patience) -> anyhow::Result<Vec<Trial<'c>>> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let observations =
            self.solution.ask(self.task, &cases.iter().map(|case| &case.call).collect::<Vec<_>>(), patience)?;
        self.judge.try_all(cases, observations)
    }

    /// Cases for made-up calls. With `every`, a reference that cannot answer one is an error; else that call is left out.
    pub fn make_cases(&self, calls: Vec<Call>, every: bool) -> anyhow::Result<Vec<Case>> {
        if self.reference.get().is_none() {
            let opened =
                Reference::open(self.task, self.setup).or_else(|error| if every { Err(error) } else { Ok(None) })?;
            self.reference.get_or_init(|| opened);
        }
        let expectations = match self.reference.get().and_then(Option::as_ref) {
            Some(reference) => reference.expectations(&calls)?,
            None if self.task.checker.is_some() => calls.iter().map(|_| Ok(Expectation::Open)).collect(),
            None => Vec::new(),
        };
        let answered = calls.into_iter().zip(expectations).filter(|(_, expect)| every || expect.is_ok());
        answered
            .map(|(call, expect)| Ok(Case::unstored(call, expect.context(TaskFault("cannot go on".into()))?)))
            .collect()
    }
}

impl Examiner for Bench<'_> {
    fn examine(&self, calls: Vec<Call>, like: &Case, patience: Patience) -> anyhow::Result<Vec<Trial<'static>>> {
        if !self
            .task
            .function(&like.call.function)
            .is_some_and(|function| super::inputs::can_explore(self.task, function))
        {
            return Ok(Vec::new());
        }
        let cases = self
            .make_cases(calls, false)?
            .into_iter()
            .map(|case| Cow::Owned(Case { compare: like.compare.clone(), ..case }));
        self.try_cases(cases.collect(), patience)
    }

    fn repeat(&self, case: &Case, times: usize) -> anyhow::Result<Vec<Trial<'static>>> {
        let again = |number| {
            Cow::Owned(Case {
                call: Call { repeat: case.call.repeat + number as u32, ..case.call.clone() },
                ..case.clone()
            })
        };
        self.try_cases((0..times).map(again).collect(), Patience::UntilFirstTimeout)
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
