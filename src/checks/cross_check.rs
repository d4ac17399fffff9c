//! Checks a rule that only several answers together can break.

use super::{Check, CheckResult, Context};
use crate::examine::Unanswered;
use crate::model::{CrossCheck, Finding, Patience, Verdict};

/// Fails if an answer is wrong, or if answers that are right alone do not fit together.
pub struct AnswersAgree(pub CrossCheck);

impl Check for AnswersAgree {
    fn run(&self, context: &Context) -> anyhow::Result<CheckResult> {
        let examiner = context.examiner;
        let cases = examiner.make_cases(self.0.calls.clone(), Unanswered::IsAFault)?;
        let trials = examiner.try_cases(cases, Patience::UntilFirstTimeout)?;
        if let Some(failure) = CheckResult::unless_all_pass(&trials) {
            return Ok(failure);
        }
        let answers: Vec<_> = trials
            .iter()
            .filter_map(|trial| trial.observation.value())
            .collect();
        let Some(message) = (self.0.fault)(&answers) else {
            return Ok(CheckResult::pass());
        };
        Ok(CheckResult::found(Finding {
            verdict: Verdict::Wrong,
            message,
            ..Finding::default()
        }))
    }
}
