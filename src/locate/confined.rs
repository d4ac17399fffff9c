//! Keeps the search for a smaller input among the failures of one proven cause.

use super::{Investigation, ProvenCause};
use crate::model::{Case, Examiner, Input, Patience, Picture, Trial, Value};

/// An examiner that leaves out the failures of every other cause.
pub struct Confined<'c, 'a> {
    pub examiner: &'c dyn Examiner,
    pub investigation: &'c Investigation<'a>,
    /// Nothing for the failures that have no proven cause.
    pub cause: Option<ProvenCause>,
}

impl Examiner for Confined<'_, '_> {
    fn examine(
        &self,
        inputs: Vec<Input>,
        like: &Case,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        let mut trials = self.examiner.examine(inputs, like, patience)?;
        let failures = trials.iter().filter(|trial| trial.went_wrong());
        let failures: Vec<&Case> = failures.map(|trial| &*trial.case).collect();
        let mut causes = self.investigation.causes_of(&failures).into_iter();
        trials.retain(|trial| !trial.went_wrong() || causes.next() == Some(self.cause));
        Ok(trials)
    }

    fn can_judge_new_inputs(&self, function: &str) -> anyhow::Result<bool> {
        self.examiner.can_judge_new_inputs(function)
    }

    fn may_show(&self, input: &Input) -> bool {
        self.examiner.may_show(input)
    }

    fn valid_among(&self, inputs: Vec<Input>) -> anyhow::Result<Vec<Input>> {
        self.examiner.valid_among(inputs)
    }

    fn small_inputs(&self, function: &str) -> anyhow::Result<Vec<Input>> {
        self.examiner.small_inputs(function)
    }

    fn repeat(&self, case: &Case, times: usize) -> anyhow::Result<Vec<Trial<'static>>> {
        self.examiner.repeat(case, times)
    }

    fn accepts(&self, case: &Case, expected: &Value, actual: &Value) -> bool {
        self.examiner.accepts(case, expected, actual)
    }

    fn pictures(&self, trial: &Trial) -> Vec<Picture> {
        self.examiner.pictures(trial)
    }

    fn starts_per_call(&self) -> bool {
        self.examiner.starts_per_call()
    }
}
