//! The step at which a script failed.

use crate::model::{Expectation, Input, Step, Trial};

/// A step that went wrong, with what it had to do.
pub struct FailingStep<'t> {
    pub step: &'t Step,
    pub expect: &'t Expectation,
}

impl<'t> FailingStep<'t> {
    /// Nothing unless the trial is that of a script which got as far as a step.
    pub fn of(trial: &'t Trial) -> Option<Self> {
        let (Input::Steps(script), Expectation::Steps(expectations)) =
            (&trial.case.input, &trial.case.expect)
        else {
            return None;
        };
        let index = trial.failing_step()?;
        Some(Self {
            step: script.steps.get(index)?,
            expect: expectations.get(index)?,
        })
    }

    /// The step's code without its numbers, texts and spaces, so that `jar.put(2)` is like `jar.put(-7)`.
    pub fn outline(&self) -> String {
        let mut outline = String::new();
        let mut open_quote = None;
        for character in self.step.code.chars() {
            match (open_quote, character) {
                (Some(quote), _) if quote == character => open_quote = None,
                (Some(_), _) | (None, '0'..='9' | '-' | '.' | ',' | ' ') => {}
                (None, '"' | '\'') => open_quote = Some(character),
                (None, _) => outline.push(character),
            }
        }
        outline
    }
}
