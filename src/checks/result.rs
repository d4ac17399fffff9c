//! What a check finds out.

use crate::model::{Case, Example, Finding, Name, Task, Trial, Verdict};
use std::borrow::Cow;

/// So many wrong answers are enough to explain a check's failure.
const MOST_FAILURES: usize = 300;

/// The verdict of a check, and the evidence for it.
pub struct CheckResult {
    pub verdict: Verdict,
    pub message: String,
    /// Its own finding, for a fault that no single answer shows.
    pub finding: Option<Finding>,
    /// The case that the finding shows, if its answer was right but in the wrong shape, or no copy.
    pub flawed_case: Option<Case>,
    /// Wrong answers that it met, to be explained along with those of the stored cases.
    pub failures: Vec<Trial<'static>>,
}

impl CheckResult {
    pub fn pass() -> Self {
        Self::plain(Verdict::Pass, "")
    }

    /// A result with no evidence.
    pub fn plain(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
            finding: None,
            flawed_case: None,
            failures: Vec::new(),
        }
    }

    /// The result of a check that words its own finding.
    pub fn found(finding: Finding) -> Self {
        let plain = Self::plain(finding.verdict, finding.message.clone());
        Self {
            finding: Some(finding),
            ..plain
        }
    }

    /// The result of a check that needs every one of these answers to be right. Nothing if they are.
    pub fn unless_all_pass(trials: &[Trial]) -> Option<Self> {
        let failures: Vec<_> = trials.iter().filter(|trial| trial.went_wrong()).collect();
        let worst = match failures.first() {
            Some(first) => first,
            None => trials.iter().find(|trial| trial.verdict != Verdict::Pass)?,
        };
        let stride = failures.len().div_ceil(MOST_FAILURES).max(1);
        Some(Self {
            failures: failures.into_iter().step_by(stride).map(owned).collect(),
            ..Self::plain(worst.verdict, &worst.message)
        })
    }

    /// Marks the evidence as that of the check `id`, so that findings name the check and no stored case.
    pub(super) fn attribute_to(&mut self, id: &str, rule: Option<&Name>) {
        if let Some(finding) = &mut self.finding {
            finding.cases = vec![id.into()];
            finding.example = Example {
                id: id.into(),
                rules: rule.into_iter().cloned().collect(),
                ..Example::default()
            };
        }
        for failure in &mut self.failures {
            failure.case = Cow::<Case>::Owned(Case {
                id: id.into(),
                line: 0,
                ..Case::clone(&failure.case)
            })
            .into();
        }
    }

    /// The rule that loses its points for the wrong answers, where the check has no rule of its own.
    pub fn blamed_rule(&self, task: &Task) -> Option<Name> {
        let failure = self.failures.first()?;
        let first_scored = task.rules.iter().find(|rule| rule.points.is_some());
        blamed_by_engine(task, failure).or(first_scored.map(|rule| rule.id.clone()))
    }
}

fn blamed_by_engine(task: &Task, failure: &Trial) -> Option<Name> {
    let rules = task.engine?.rules;
    let input = &failure.case.input;
    let rule = match failure.observation.value() {
        Some(answer) => rules.blame(input, answer).rule,
        None => *rules.exercised_by(input).first()?,
    };
    Some(rule.into())
}

fn owned(trial: &Trial) -> Trial<'static> {
    Trial {
        case: Cow::<Case>::Owned(Case::clone(&trial.case)).into(),
        observation: trial.observation.clone(),
        verdict: trial.verdict,
        message: trial.message.clone(),
        shortfall: trial.shortfall.clone(),
    }
}
