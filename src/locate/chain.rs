//! Mends one function, one edit after another.

use super::lab::{CaseId, Lab, Showing};
use super::sample::{Sample, sort_by_weight};
use super::search::{Approach, Mend, Search};
use super::workbench::{Edit, Line, Variant};
use crate::model::Name;
use std::collections::HashSet;

/// More edits than this would rewrite a function and not repair it.
const MOST_EDITS: usize = 4;
/// How many failures are tried as the target before the function is given up.
const MOST_TARGETS: usize = 2;

/// An edit that mends some failures, together with any that cleared the way for it.
pub struct Step {
    /// The first of those edits, which is where the student is sent.
    pub edit: Edit,
    /// The solution after them all.
    pub result: Variant,
    /// The lines of the other edits, and of those that did nearly as well, the best first.
    pub other_lines: Vec<Line>,
    /// Whether it did so much that it can hardly have fitted the cases by chance.
    pub is_convincing: bool,
}

/// The steps that one approach finds for one function.
pub struct Chain<'s, 'a> {
    pub lab: &'s mut Lab<'a>,
    pub sample: &'s Sample,
    pub function: &'s Name,
    pub approach: Approach,
    pub most_work: u64,
    /// Gains the lines at which some edit mends some failure.
    pub sensitive_lines: &'s mut HashSet<Line>,
}

impl<'a> Chain<'_, 'a> {
    pub fn starting_at(mut self, mut base: Variant) -> anyhow::Result<Vec<Step>> {
        let mut steps = Vec::new();
        let mut clearing: Vec<Edit> = Vec::new();
        let cases = self.sample.cases_for(self.lab, self.function);
        for _ in 0..MOST_EDITS {
            let failing = self.lab.failing(base, &cases)?;
            let targets = self.targets(&failing);
            let Some(&lightest) = targets.first() else {
                break;
            };
            if self.lab.work() > self.most_work {
                break;
            }
            let mends = self.mends(base, &failing, &targets)?;
            if let Some(best) = mends.first() {
                steps.push(self.step(base, std::mem::take(&mut clearing), &mends)?);
                base = best.edit.variant;
            } else if let Some(edit) = self.search(base, &failing, lightest).evident_edit()? {
                base = edit.variant;
                clearing.push(edit);
            } else {
                break;
            }
        }
        self.without_needless(steps, &cases)
    }

    /// Takes back each step that later ones have made needless, such as a guard for a case that they mend too.
    fn without_needless(
        &mut self,
        mut steps: Vec<Step>,
        cases: &[CaseId],
    ) -> anyhow::Result<Vec<Step>> {
        let edits: Vec<_> = steps.iter().map(|step| step.result).collect();
        for (place, &edit) in edits.iter().enumerate().rev().skip(1) {
            let mut results = Vec::new();
            for step in &steps[place + 1..] {
                results.extend(self.lab.without(step.result, edit)?);
            }
            // Where a later edit overlaps this one, there is no result without it.
            if place + 1 + results.len() < steps.len() {
                continue;
            }
            let with = self.lab.failing(steps[steps.len() - 1].result, cases)?;
            let without = self.lab.failing(results[results.len() - 1], cases)?;
            if without.is_subset(&with) {
                steps.remove(place);
                for (step, result) in steps[place..].iter_mut().zip(results) {
                    step.result = result;
                }
            }
        }
        Ok(steps)
    }

    fn search<'s>(
        &'s mut self,
        base: Variant,
        failing: &'s HashSet<CaseId>,
        target: CaseId,
    ) -> Search<'s, 'a> {
        Search {
            lab: self.lab,
            sample: self.sample,
            approach: self.approach,
            base,
            failing,
            target,
            most_work: self.most_work,
        }
    }

    /// The mends of the first target that has any, the best first.
    fn mends(
        &mut self,
        base: Variant,
        failing: &HashSet<CaseId>,
        targets: &[CaseId],
    ) -> anyhow::Result<Vec<Mend>> {
        for &target in targets {
            let found = self.search(base, failing, target).run()?;
            self.sensitive_lines.extend(found.sensitive_lines);
            if !found.mends.is_empty() {
                return Ok(found.mends);
            }
        }
        Ok(Vec::new())
    }

    /// The step for the first of the mends.
    fn step(
        &mut self,
        base: Variant,
        mut edits: Vec<Edit>,
        mends: &[Mend],
    ) -> anyhow::Result<Step> {
        edits.extend(mends.iter().map(|mend| mend.edit.clone()));
        Ok(Step {
            edit: edits.remove(0),
            result: mends[0].edit.variant,
            other_lines: edits.iter().map(|edit| edit.line).collect(),
            is_convincing: self.is_convincing(base, &mends[0])?,
        })
    }

    /// The function's lightest failures, no two of which ran the same lines in the original.
    fn targets(&self, failing: &HashSet<CaseId>) -> Vec<CaseId> {
        let mut cases = self.sample.cases_of(self.lab, self.function);
        cases.retain(|case| failing.contains(case));
        sort_by_weight(self.lab, &mut cases);
        let mut paths = HashSet::new();
        cases.retain(|case| paths.insert(&self.sample.runs[case].lines));
        cases.truncate(MOST_TARGETS);
        cases
    }

    /// A constant answer passes many cases too. So most of the function's must pass, with different answers.
    /// And many edits mend a few wrong answers by chance, so it must mend most failures, or only breakdowns.
    fn is_convincing(&mut self, base: Variant, mend: &Mend) -> anyhow::Result<bool> {
        let cases = self.sample.cases_of(self.lab, self.function);
        let before = self.lab.failing(base, &cases)?;
        let after = self.lab.failing(mend.edit.variant, &cases)?;
        let mut mends_wrong_answers = false;
        for &case in before.difference(&after) {
            mends_wrong_answers |= self.lab.showing(base, case)? == Showing::IsWrong;
        }
        let passed = cases.iter().filter(|case| !after.contains(case));
        let mut expectations = passed.map(|&case| &self.lab.case(case).expect);
        let first = expectations.next();
        let has_several_answers = expectations.any(|other| Some(other) != first);
        let passes_most = has_several_answers && after.len() * 2 <= cases.len();
        let is_no_chance = !mends_wrong_answers || after.len() * 2 <= before.len();
        Ok(mend.is_complete || passes_most && is_no_chance && mend.broken == 0)
    }
}
