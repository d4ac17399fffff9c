//! Checks what the calls of a source file show beside their answers, such as a changed argument.

use super::{Check, CheckResult, Context};
use crate::diagnose::{Cause, shrink};
use crate::examine::TaskExaminer;
use crate::model::{Case, Finding, Flaw, FlawKind, Name, Task, Trial, Verdict};
use std::cmp::Ordering;

/// Fails if a function that the rule is about shows this kind of flaw.
pub struct NoFlaw {
    kind: FlawKind,
    rule: Name,
}

impl Check for NoFlaw {
    fn needs_visible_cases(&self) -> bool {
        true
    }

    fn run(&self, context: &Context) -> anyhow::Result<CheckResult> {
        let mut trials = context.trials.to_vec();
        trials.retain(|trial| self.covers(context.examiner.task, trial));

        let flawed = trials.iter().filter(|trial| self.flaw_in(trial).is_some());
        let Some(&simplest) = flawed.min_by(|a, b| plainer_first(a, b)) else {
            return Ok(without_flaws(&trials));
        };
        if self.kind == FlawKind::Shape && simplest.went_wrong() {
            // The answer is wrong in JSON too, and is explained as such.
            return Ok(result_of(simplest));
        }
        let examiner = context.examiner;
        let is_flawed = |trial: &Trial| self.flaw_in(trial).is_some();
        // The examiner remembers an error while shrinking, and the report gets a note of it.
        let shown = shrink(examiner.task, examiner, simplest.clone(), &is_flawed)
            .unwrap_or_else(|_| simplest.clone());
        Ok(CheckResult {
            flawed_case: Some(Case::clone(&shown.case)),
            ..CheckResult::found(self.finding(examiner, &shown))
        })
    }
}

impl NoFlaw {
    pub fn new(kind: FlawKind, rule: &Name) -> Self {
        Self {
            kind,
            rule: rule.clone(),
        }
    }

    /// Whether the rule is about the function of this trial.
    fn covers(&self, task: &Task, trial: &Trial) -> bool {
        let Some(function) = task.function(trial.case.input.function()) else {
            return false;
        };
        let rule = Some(&self.rule);
        function.calling.shape_rule.as_ref() == rule || function.calling.copy_rule.as_ref() == rule
    }

    fn flaw_in<'t>(&self, trial: &'t Trial) -> Option<&'t Flaw> {
        let flaws = &trial.observation.flaws;
        flaws.iter().find(|flaw| flaw.kind == self.kind)
    }

    fn finding(&self, examiner: &TaskExaminer, shown: &Trial) -> Finding {
        let message = self.flaw_in(shown).map(|flaw| flaw.message.clone());
        let of_input = Cause::new(examiner.task, examiner, shown, &[], None).finding;
        Finding {
            verdict: Verdict::Wrong,
            message: message.unwrap_or_default(),
            function: of_input.function,
            args: of_input.args,
            expected: of_input.expected,
            actual: of_input.actual,
            call: of_input.call,
            ..Finding::default()
        }
    }
}

/// A flaw is easiest to see beside a right answer to a small input.
fn plainer_first(a: &Trial, b: &Trial) -> Ordering {
    let by_verdict = a.went_wrong().cmp(&b.went_wrong());
    by_verdict.then(a.case.input.weight().total_cmp(&b.case.input.weight()))
}

/// A function that never answers shows no flaw, but does not earn the rule by that.
fn without_flaws(trials: &[&Trial]) -> CheckResult {
    let has_answer = |trial: &&Trial| trial.observation.value().is_some();
    match trials.first() {
        Some(first) if !trials.iter().any(has_answer) => result_of(first),
        _ => CheckResult::pass(),
    }
}

fn result_of(trial: &Trial) -> CheckResult {
    CheckResult::unless_all_pass(std::slice::from_ref(trial)).unwrap_or_else(CheckResult::pass)
}
