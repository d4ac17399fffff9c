//! Looks for the one small edit that mends the most failures and breaks nothing.

use super::lab::{CaseId, Lab};
use super::sample::Sample;
use super::workbench::{Edit, Line, Variant};
use crate::model::random;
use std::cmp::Reverse;
use std::collections::HashSet;

/// How much may be run and compiled for one task, in lines of code. It takes about a second.
pub const MOST_WORK: u64 = 5_000_000;
/// How many edits are tried before the search looks whether it may stop.
const EDITS_AT_ONCE: usize = 96;
/// The edits that mend the target go through these rounds: on so many more cases, and so many may go on.
const ROUNDS: [(usize, usize); 3] = [(4, 24), (16, 6), (usize::MAX, 6)];
/// How many cases besides the target show which types the variables hold.
const CASES_FOR_TYPES: usize = 3;
/// An edit on a line that coverage does not suspect at all still has this part of its weight.
const LEAST_SUSPICION: f64 = 0.6;

/// An edit that has mended some failures of the sample and broken no pass.
#[derive(Clone)]
pub struct Mend {
    pub edit: Edit,
    pub mended: usize,
    /// Whether the target's function is left with no failure.
    pub is_complete: bool,
}

/// What one search has found.
#[derive(Default)]
pub struct Found {
    /// The best first.
    pub mends: Vec<Mend>,
    /// The lines at which some edit mended the target, whatever else it broke.
    pub sensitive_lines: HashSet<Line>,
}

/// The search for an edit of `base` that mends the case `target`.
pub struct Search<'s, 'a> {
    pub lab: &'s mut Lab<'a>,
    pub sample: &'s Sample,
    pub base: Variant,
    /// The cases of the sample that `base` fails.
    pub failing: &'s HashSet<CaseId>,
    pub target: CaseId,
}

impl Search<'_, '_> {
    pub fn run(mut self) -> anyhow::Result<Found> {
        let panel = self.panel();
        let own_failures = panel
            .iter()
            .filter(|&&case| self.is_own_failure(case))
            .count();
        let mut found = Found::default();
        for edits in self.likeliest_edits_first(&panel)?.chunks(EDITS_AT_ONCE) {
            if self.lab.work() > MOST_WORK || found.mends.iter().any(|mend| mend.is_complete) {
                break;
            }
            let mends = self.those_that_mend_the_target(edits)?;
            found
                .sensitive_lines
                .extend(mends.iter().map(|mend| mend.edit.line));
            for mut mend in self.survivors(mends, &panel)? {
                mend.is_complete = mend.mended > own_failures;
                found.mends.push(mend);
            }
        }
        found.mends.sort_by_key(|mend| Reverse(mend.mended));
        Ok(found)
    }

    fn is_own(&self, case: CaseId) -> bool {
        self.lab.case(case).input.function() == self.lab.case(self.target).input.function()
    }

    fn is_own_failure(&self, case: CaseId) -> bool {
        self.is_own(case) && self.failing.contains(&case)
    }

    /// The other cases in the order that weeds out edits soonest: the target's function first, with
    /// passes and failures, light and heavy ones all mixed.
    fn panel(&self) -> Vec<CaseId> {
        let mut cases = self.sample.cases();
        cases.retain(|&case| {
            case != self.target && (self.is_own(case) || !self.failing.contains(&case))
        });
        random::shuffle(&mut random::stream(0, 0), &mut cases);
        let (own, others): (Vec<_>, Vec<_>) =
            cases.into_iter().partition(|&case| self.is_own(case));
        let (failures, passes): (Vec<_>, Vec<_>) = own
            .into_iter()
            .partition(|case| self.failing.contains(case));
        let mut panel = Vec::new();
        for place in 0..failures.len().max(passes.len()) {
            panel.extend(passes.get(place));
            panel.extend(failures.get(place));
        }
        panel.extend(others);
        panel
    }

    fn likeliest_edits_first(&mut self, panel: &[CaseId]) -> anyhow::Result<Vec<Edit>> {
        let mut cases = vec![self.target];
        cases.extend(panel.iter().take(CASES_FOR_TYPES));
        let mut edits = self.lab.edits(self.base, &cases)?;
        let function = self.lab.case(self.target).input.function();
        let suspicion = self.sample.suspicion(self.lab, function);
        let promise = |edit: &Edit| {
            edit.weight * (LEAST_SUSPICION + (1.0 - LEAST_SUSPICION) * suspicion.of_line(edit.line))
        };
        edits.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        Ok(edits)
    }

    fn those_that_mend_the_target(&mut self, edits: &[Edit]) -> anyhow::Result<Vec<Mend>> {
        let variants: Vec<_> = edits.iter().map(|edit| edit.variant).collect();
        let verdicts = self.lab.passes(&variants, &[self.target])?;
        let mending = edits.iter().zip(verdicts).filter(|(_, passes)| passes[0]);
        let mend = |(edit, _): (&Edit, _)| Mend {
            edit: edit.clone(),
            mended: 1,
            is_complete: false,
        };
        Ok(mending.map(mend).collect())
    }

    /// Tries the mends on ever more of the panel, and drops those that break a pass or lag behind.
    fn survivors(
        &mut self,
        mut mends: Vec<Mend>,
        mut panel: &[CaseId],
    ) -> anyhow::Result<Vec<Mend>> {
        for (size, most_going_on) in ROUNDS {
            let (cases, rest) = panel.split_at(size.min(panel.len()));
            panel = rest;
            let variants: Vec<_> = mends.iter().map(|mend| mend.edit.variant).collect();
            let mut verdicts = self.lab.passes(&variants, cases)?.into_iter();
            mends.retain_mut(|mend| {
                let mut has_broken_a_pass = false;
                for (case, passes) in cases.iter().zip(verdicts.next().unwrap_or_default()) {
                    let failed_before = self.failing.contains(case);
                    mend.mended += usize::from(passes && failed_before);
                    has_broken_a_pass |= !passes && !failed_before;
                }
                !has_broken_a_pass
            });
            mends.sort_by_key(|mend| Reverse(mend.mended));
            mends.truncate(most_going_on);
        }
        Ok(mends)
    }
}
