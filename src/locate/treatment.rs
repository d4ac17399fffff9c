//! Mends a solution function by function, and verifies the result on every input.

use super::chain::{Chain, Step};
use super::lab::{CaseId, Lab};
use super::sample::{Sample, can_be_searched};
use super::search::Approach;
use super::workbench::{Line, Variant};
use crate::model::Name;
use indexmap::IndexSet;
use std::collections::HashSet;

/// How much may be run and compiled for one task, in lines of code. It takes about a second.
const MOST_WORK: u64 = 2_600_000;
/// They are tried in this order, until one leaves the function with no failure.
const APPROACHES: [Approach; 4] = [
    Approach::Usual,
    Approach::Exhaustive,
    Approach::Likeliest,
    Approach::Bold,
];
/// How often the search starts over with the inputs on which its repair failed.
const MOST_ATTEMPTS: usize = 3;
const COUNTEREXAMPLES_KEPT: usize = 4;
/// Verification stops at the first failure, so it asks in rounds that grow from this size.
const FIRST_ROUND: usize = 128;

/// The edits that were found, in the order in which they were made.
#[derive(Default)]
pub struct Treatment {
    pub steps: Vec<Step>,
    /// Whether the sample has no failure left after the last step.
    pub is_complete: bool,
    /// Whether no input at all fails then.
    pub is_verified: bool,
    /// The lines at which some edit mended some failure.
    pub sensitive_lines: HashSet<Line>,
}

impl Treatment {
    pub fn find(lab: &mut Lab, sample: &mut Sample) -> anyhow::Result<Self> {
        let mut treatment = Self::default();
        for _ in 0..MOST_ATTEMPTS {
            treatment = Self::mend_the_sample(lab, sample)?;
            if !treatment.is_complete || treatment.steps.is_empty() {
                break;
            }
            sample.widen_for(lab, treatment.result())?;
            let mut counterexamples = first_failures(lab, treatment.result(), &sample.all)?;
            treatment.is_verified = counterexamples.is_empty();
            // One that the sample has already is no news: the quick runs cannot tell what is wrong.
            counterexamples.retain(|case| {
                !sample.runs.contains_key(case) && can_be_searched(&lab.case(*case).input)
            });
            if counterexamples.is_empty() || lab.work() > MOST_WORK {
                break;
            }
            counterexamples.truncate(COUNTEREXAMPLES_KEPT);
            sample.add(lab, &counterexamples)?;
        }
        Ok(treatment)
    }

    /// The solution with every edit made.
    pub fn result(&self) -> Variant {
        let last = self.steps.last();
        last.map_or(Variant::ORIGINAL, |step| step.result)
    }

    fn mend_the_sample(lab: &mut Lab, sample: &Sample) -> anyhow::Result<Self> {
        let mut treatment = Self::default();
        let cases = sample.cases();
        let functions: IndexSet<_> = cases
            .iter()
            .map(|&case| lab.case(case).input.function().clone())
            .collect();
        for (place, function) in functions.iter().enumerate() {
            // A function that cannot be mended must leave some work for the others.
            let later = functions.iter().skip(place + 1);
            let later: Vec<_> = later.flat_map(|name| sample.cases_of(lab, name)).collect();
            let is_the_last = lab.failing(treatment.result(), &later)?.is_empty();
            let left = MOST_WORK.saturating_sub(lab.work());
            let most_work = lab.work() + if is_the_last { left } else { left / 2 };
            treatment.mend(lab, sample, function, most_work)?;
        }
        treatment.is_complete = lab.failing(treatment.result(), &cases)?.is_empty();
        Ok(treatment)
    }

    /// Adds the steps that leave the function with the fewest failures.
    fn mend(
        &mut self,
        lab: &mut Lab,
        sample: &Sample,
        function: &Name,
        most_work: u64,
    ) -> anyhow::Result<()> {
        let base = self.result();
        let cases = sample.cases_of(lab, function);
        let mut fewest_failures = lab.failing(base, &cases)?.len();
        let mut best = Vec::new();
        for approach in APPROACHES {
            let chain = Chain {
                lab,
                sample,
                function,
                approach,
                most_work,
                sensitive_lines: &mut self.sensitive_lines,
            };
            let steps = chain.starting_at(base)?;
            let result = steps.last().map_or(base, |step| step.result);
            let failures = lab.failing(result, &cases)?.len();
            if failures < fewest_failures {
                (fewest_failures, best) = (failures, steps);
            }
            if fewest_failures == 0 {
                break;
            }
        }
        self.steps.extend(best);
        Ok(())
    }
}

/// The failures of the first round that has any.
fn first_failures(
    lab: &mut Lab,
    variant: Variant,
    mut cases: &[CaseId],
) -> anyhow::Result<Vec<CaseId>> {
    let mut size = FIRST_ROUND;
    while !cases.is_empty() {
        let (round, rest) = cases.split_at(size.min(cases.len()));
        let failures = lab.failures(variant, round)?;
        if !failures.is_empty() {
            return Ok(failures);
        }
        cases = rest;
        size *= 4;
    }
    Ok(Vec::new())
}
