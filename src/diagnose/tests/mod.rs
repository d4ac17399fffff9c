//! Diagnosis from end to end, with solutions that are closures.

mod grouping;
mod joining;
mod naming;
mod shrinking;

use super::{Diagnosis, HiddenInputs};
use crate::judge::testing::{call, json, judge_of, task_taking, trial};
use crate::model::{
    Case, Examiner, Expectation, Finding, Input, Observation, Patience, Picture, Task, Trial, Value,
};
use std::cell::RefCell;

/// Examines a solution in this process, and remembers what it asked.
struct FakeExaminer<'a> {
    task: &'a Task,
    reference: &'a dyn Fn(&Input) -> Value,
    solution: &'a dyn Fn(&Input) -> Observation,
    /// False for a task that is handed out without its reference.
    can_judge: bool,
    asked: RefCell<Vec<Input>>,
}

impl<'a> FakeExaminer<'a> {
    fn new(
        task: &'a Task,
        reference: &'a dyn Fn(&Input) -> Value,
        solution: &'a dyn Fn(&Input) -> Observation,
    ) -> Self {
        Self {
            task,
            reference,
            solution,
            can_judge: true,
            asked: RefCell::default(),
        }
    }

    fn case_for(&self, input: Input) -> Case {
        let expect = Expectation::One((self.reference)(&input));
        Case::unstored(input, expect)
    }

    /// A case as a file would hold it. Its id is its input.
    fn stored(&self, input: Input) -> Case {
        Case {
            id: input.args().entries()[0].1.to_string(),
            line: 1,
            ..self.case_for(input)
        }
    }

    /// The stored cases `f(x)`, for each `x` of this JSON list.
    fn cases(&self, arguments: &str) -> Vec<Case> {
        let arguments = json(arguments);
        let arguments = arguments.as_list().unwrap().iter();
        arguments.map(|x| self.stored(call(x.clone()))).collect()
    }

    fn run(&self, case: Case) -> Trial<'static> {
        self.asked.borrow_mut().push(case.input.clone());
        let observation = (self.solution)(&case.input);
        trial(self.task, case, observation)
    }

    fn findings(&self, cases: Vec<Case>) -> Vec<Finding> {
        let trials: Vec<_> = cases.into_iter().map(|case| self.run(case)).collect();
        let diagnosis = Diagnosis {
            task: self.task,
            examiner: self,
        };
        let causes = diagnosis
            .explain(&trials.iter().collect::<Vec<_>>())
            .unwrap();
        causes.into_iter().map(|cause| cause.finding).collect()
    }

    #[track_caller]
    fn only_finding(&self, cases: Vec<Case>) -> Finding {
        let mut findings = self.findings(cases);
        assert_eq!(findings.len(), 1, "{findings:#?}");
        findings.remove(0)
    }
}

impl Examiner for FakeExaminer<'_> {
    fn can_judge_new_inputs(&self, _: &str) -> anyhow::Result<bool> {
        Ok(self.can_judge)
    }

    fn may_show(&self, input: &Input) -> bool {
        !HiddenInputs::of(self.task).contains(self.task, input)
    }

    fn examine(
        &self,
        mut inputs: Vec<Input>,
        _: &Case,
        _: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        inputs.retain(|input| self.can_judge && self.may_show(input));
        let cases = inputs.into_iter().map(|input| self.case_for(input));
        Ok(cases.map(|case| self.run(case)).collect())
    }

    fn repeat(&self, case: &Case, times: usize) -> anyhow::Result<Vec<Trial<'static>>> {
        Ok((0..times).map(|_| self.run(case.clone())).collect())
    }

    fn accepts(&self, case: &Case, expected: &Value, actual: &Value) -> bool {
        judge_of(self.task).compare(case, expected, actual).is_ok()
    }

    fn pictures(&self, _: &Trial) -> Vec<Picture> {
        Vec::new()
    }

    fn starts_per_call(&self) -> bool {
        false
    }
}

/// The reference of the toy task: `f(x)` is `x`.
fn identity(input: &Input) -> Value {
    input.arg("x").unwrap().clone()
}

fn number(input: &Input) -> i64 {
    identity(input).as_int().unwrap()
}

fn answer(value: impl Into<Value>) -> Observation {
    Observation::answer(Ok(value.into()))
}

/// A solution of the toy task that is right below 10.
fn one_too_many_from_ten(input: &Input) -> Observation {
    let x = number(input);
    answer(if x < 10 { x } else { x + 1 })
}
