//! The search for a known mistake that is at work beside an unknown one.
//!
//! The bar is high, because a confident wrong diagnosis is worse than none.

use super::{Hypothesis, Matcher, set_of};
use crate::model::{Blame, Trial};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A mistake must predict at least so many wrong answers exactly.
const LEAST_PREDICTED: usize = 5;

/// How the failures of a solution bear on one mistake.
#[derive(Default)]
struct Support {
    /// Failures whose answer it predicts.
    predicted: usize,
    /// Failures on inputs that it would fail too, but with another answer.
    mispredicted: usize,
    /// Failures on inputs that it would pass, which must have another cause.
    unrelated: usize,
    /// Those of the unrelated failures that are blamed on its rule all the same.
    unrelated_under_its_rule: usize,
    /// Whether some predicted failure surely breaks its rule. Another fault can echo a mistake
    /// exactly, by bringing about a state in which the mistake's answer is the right one.
    surely_breaks_its_rule: bool,
}

impl Support {
    fn is_convincing(&self) -> bool {
        let is_mostly_right = self.predicted >= 2 * self.mispredicted;
        // If a tenth of the other failures break the same rule, this is more likely a part of one
        // wider mistake. So it is if there are no others.
        let is_distinct = self.unrelated_under_its_rule * 10 < self.unrelated;
        self.predicted >= LEAST_PREDICTED
            && is_mostly_right
            && is_distinct
            && self.surely_breaks_its_rule
    }
}

impl Matcher<'_> {
    /// The mistake that predicts the most failures, of those that the evidence bears out.
    pub fn partial_hypothesis(&self, evidence: &[&Trial]) -> Option<Hypothesis> {
        let (failures, passes): (Vec<&Trial>, Vec<&Trial>) =
            evidence.iter().partition(|trial| trial.went_wrong());
        if passes.is_empty() {
            return None;
        }
        let (mistake, _) = (0..self.catalogue().len())
            // One pass that a mistake would have failed refutes it.
            .filter(|&mistake| passes.iter().all(|pass| self.predicts(&[mistake], pass)))
            .map(|mistake| (mistake, self.support_for(mistake, &failures)))
            .filter(|(_, support)| support.is_convincing())
            .min_by_key(|(_, support)| Reverse(support.predicted))?;
        Some(Hypothesis {
            mistakes: vec![mistake],
            by_facet: BTreeMap::new(),
        })
    }

    fn support_for(&self, mistake: usize, failures: &[&Trial]) -> Support {
        let rule = self.catalogue()[mistake].rule;
        let mut support = Support::default();
        for failure in failures {
            if self.predicts(&[mistake], failure) {
                support.predicted += 1;
                if self.blame(failure) == Some(Blame::certain(rule)) {
                    support.surely_breaks_its_rule = true;
                }
            } else if self.would_fail(set_of(&[mistake]), &failure.case.input) {
                support.mispredicted += 1;
            } else {
                support.unrelated += 1;
                if self.blame(failure).is_some_and(|blame| blame.rule == rule) {
                    support.unrelated_under_its_rule += 1;
                }
            }
        }
        support
    }

    fn blame(&self, failure: &Trial) -> Option<Blame> {
        let actual = failure.observation.value()?;
        Some(self.engine.rules.blame(&failure.case.input, actual))
    }
}
