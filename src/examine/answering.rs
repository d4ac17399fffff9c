//! Gives made-up inputs the reference's answers, and so makes cases of them.

use super::reference::{Crash, Reference};
use crate::model::{Case, Expectation, Input, ProgramRun, TaskFault};
use std::sync::Arc;

/// Made-up cases, and the inputs that got no answer.
#[derive(Default)]
pub struct Answered {
    pub cases: Vec<Case>,
    /// The inputs on which the reference crashes, which are left out.
    pub dropped: Vec<(Input, Crash)>,
    /// The first breakdown that is worse than a crash, such as a file that does not load.
    fault: Option<anyhow::Error>,
}

impl Answered {
    /// Asks the reference about the inputs of `drafts`. With no reference, they stay open for a checker.
    pub fn by(reference: Option<&Reference>, drafts: Vec<Case>) -> anyhow::Result<Self> {
        let mut answered = Self::default();
        let Some(reference) = reference else {
            answered.cases = drafts;
            return Ok(answered);
        };
        let expectations = reference.expectations(drafts.iter().map(|draft| &draft.input))?;
        answered.cases.reserve(drafts.len());
        for (draft, expectation) in drafts.into_iter().zip(expectations) {
            match expectation.map_err(anyhow::Error::downcast) {
                Ok(expect) => answered.cases.push(expecting(draft, expect)),
                Err(Ok(crash)) => answered.dropped.push((draft.input, crash)),
                Err(Err(fault)) => answered.fault = answered.fault.or(Some(fault)),
            }
        }
        Ok(answered)
    }

    /// For cases on which a verdict rests: it fails if the reference does more than crash, or answers nothing at all.
    pub fn unless_broken(mut self) -> anyhow::Result<Self> {
        if self.fault.is_none() && self.cases.is_empty() && !self.dropped.is_empty() {
            self.fault = Some(self.dropped.swap_remove(0).1.into());
        }
        self.unless_worse_than_crashes()
    }

    /// The same, where other inputs have shown that the reference works.
    pub fn unless_worse_than_crashes(mut self) -> anyhow::Result<Self> {
        match self.fault.take() {
            Some(fault) => Err(fault.context(TaskFault("cannot go on".into()))),
            None => Ok(self),
        }
    }
}

/// A program is given room to print what is expected of it.
fn expecting(mut case: Case, expect: Expectation) -> Case {
    if let Input::Program(run) = &mut case.input {
        let text = expect.answers().iter().find_map(|answer| answer.as_text());
        let as_bytes = expect.demands().map(|demands| demands.longest_text());
        let ProgramRun { expected_size, .. } = Arc::make_mut(run);
        *expected_size = as_bytes.or(text.map(|text| text.len() as u64)).unwrap_or(0);
    }
    Case { expect, ..case }
}
