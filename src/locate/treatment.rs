//! Mends a solution one edit after another, and verifies the result on every input.

use super::lab::{CaseId, Lab};
use super::sample::{Sample, can_be_searched, sort_by_weight};
use super::search::{Found, MOST_WORK, Mend, Search};
use super::workbench::{Edit, Line, Variant};
use crate::model::Name;
use indexmap::IndexSet;
use std::collections::HashSet;

/// More edits than this would rewrite a function and not repair it.
const MOST_EDITS_FOR_A_FUNCTION: usize = 3;
/// How many failures of a function are tried as the target before it is given up.
const MOST_TARGETS: usize = 2;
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

/// One edit of a treatment.
pub struct Step {
    pub edit: Edit,
    /// The lines of the edits that did nearly as well, the best first.
    pub rivals: Vec<Line>,
    /// Whether it did so much that it can hardly have fitted the cases by chance.
    pub is_convincing: bool,
    /// The function of the failure that it was found for.
    function: Name,
}

impl Treatment {
    pub fn find(lab: &mut Lab, sample: &mut Sample) -> anyhow::Result<Self> {
        let mut treatment = Self::default();
        for _ in 0..MOST_ATTEMPTS {
            treatment = Self::mend_the_sample(lab, sample)?;
            if !treatment.is_complete || treatment.steps.is_empty() {
                break;
            }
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
        last.map_or(Variant::ORIGINAL, |step| step.edit.variant)
    }

    fn mend_the_sample(lab: &mut Lab, sample: &Sample) -> anyhow::Result<Self> {
        let mut treatment = Self::default();
        let cases = sample.cases();
        let functions: IndexSet<_> = cases
            .iter()
            .map(|&case| lab.case(case).input.function().clone())
            .collect();
        for function in &functions {
            while treatment.edits_for(function) < MOST_EDITS_FOR_A_FUNCTION {
                let Some(step) = treatment.next_step(lab, sample, function)? else {
                    break;
                };
                treatment.steps.push(step);
            }
        }
        treatment.is_complete = failing(lab, treatment.result(), &cases)?.is_empty();
        Ok(treatment)
    }

    fn edits_for(&self, function: &Name) -> usize {
        let steps = self.steps.iter();
        steps.filter(|step| step.function == *function).count()
    }

    /// The best edit for what the function still fails, if there is any.
    fn next_step(
        &mut self,
        lab: &mut Lab,
        sample: &Sample,
        function: &Name,
    ) -> anyhow::Result<Option<Step>> {
        let base = self.result();
        let failing = failing(lab, base, &sample.cases())?;
        for target in targets(lab, sample, &failing, function) {
            let search = Search {
                lab,
                sample,
                base,
                failing: &failing,
                target,
            };
            let Found {
                mends,
                sensitive_lines,
            } = search.run()?;
            self.sensitive_lines.extend(sensitive_lines);
            if let Some((best, others)) = mends.split_first() {
                return Ok(Some(Step {
                    edit: best.edit.clone(),
                    rivals: others.iter().map(|mend| mend.edit.line).collect(),
                    is_convincing: is_convincing(lab, sample, best, function)?,
                    function: function.clone(),
                }));
            }
        }
        Ok(None)
    }
}

fn failing(lab: &mut Lab, variant: Variant, cases: &[CaseId]) -> anyhow::Result<HashSet<CaseId>> {
    let verdicts = lab.passes(&[variant], cases)?.remove(0);
    let failed = cases.iter().zip(verdicts).filter(|(_, passes)| !passes);
    Ok(failed.map(|(&case, _)| case).collect())
}

/// The function's lightest failures, no two of which ran the same lines in the original.
fn targets(lab: &Lab, sample: &Sample, failing: &HashSet<CaseId>, function: &Name) -> Vec<CaseId> {
    let mut cases = sample.cases();
    cases.retain(|case| failing.contains(case) && lab.case(*case).input.function() == function);
    sort_by_weight(lab, &mut cases);
    let mut paths = HashSet::new();
    cases.retain(|case| paths.insert(&sample.runs[case].lines));
    cases.truncate(MOST_TARGETS);
    cases
}

/// A constant answer passes many cases too. So most of the function's must pass, with different answers.
fn is_convincing(
    lab: &mut Lab,
    sample: &Sample,
    mend: &Mend,
    function: &Name,
) -> anyhow::Result<bool> {
    let mut cases = sample.cases();
    cases.retain(|&case| lab.case(case).input.function() == function);
    let failures = failing(lab, mend.edit.variant, &cases)?;
    let passed = cases.iter().filter(|case| !failures.contains(case));
    let mut expectations = passed.map(|&case| &lab.case(case).expect);
    let first = expectations.next();
    let has_several_answers = expectations.any(|other| Some(other) != first);
    Ok(mend.is_complete || has_several_answers && failures.len() * 2 <= cases.len())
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
