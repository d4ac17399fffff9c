//! A case, what the solution did with it, and the verdict.

use super::{Case, Input, Observation, Patience, Verdict};
use std::borrow::Cow;

#[derive(Clone, Debug)]
pub struct Trial<'a> {
    pub case: Cow<'a, Case>,
    pub observation: Observation,
    pub verdict: Verdict,
    /// Why it failed.
    pub message: String,
}

impl Trial<'_> {
    /// It ran, and fell short.
    pub fn went_wrong(&self) -> bool {
        self.verdict.is_failure() && self.verdict != Verdict::NotRun
    }
}

/// Puts new inputs to a solution and judges them by the reference.
pub trait Examiner {
    /// Whether anything can tell a right answer from a wrong one on a made-up input.
    fn can_judge_new_inputs(&self, function: &str) -> anyhow::Result<bool>;

    /// False for the input of a hidden case, unless those are revealed.
    fn may_show(&self, call: &Input) -> bool;

    /// Inputs that may not be shown, or for which the reference has no answer, are left out.
    /// Answers are compared as those of `like` are.
    fn examine(
        &self,
        calls: Vec<Input>,
        like: &Case,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>>;

    /// Asks this very case again, `times` times in one round.
    fn repeat(&self, case: &Case, times: usize) -> anyhow::Result<Vec<Trial<'static>>>;

    /// Whether `actual` would pass if `expected` were the right answer.
    fn accepts(&self, case: &Case, expected: &super::Value, actual: &super::Value) -> bool;

    fn pictures(&self, trial: &Trial) -> Vec<super::Picture>;

    fn starts_per_call(&self) -> bool;
}
