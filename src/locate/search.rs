//! Looks for the one small edit that does the most for a function's failures.

use super::lab::{CaseId, Lab, Showing};
use super::sample::Sample;
use super::workbench::{Edit, Line, Variant};
use crate::model::random;
use std::cmp::Reverse;
use std::collections::HashSet;

/// How many edits are tried before the search looks whether it may stop.
const EDITS_AT_ONCE: usize = 48;
/// The edits that mend the target go through these rounds: on so many more cases, and so many may go on.
const ROUNDS: [(usize, usize); 3] = [(4, 12), (12, 4), (usize::MAX, 4)];
/// How many cases besides the target show which types the variables hold.
const CASES_FOR_TYPES: usize = 3;
/// An edit on a line that coverage does not suspect at all still has this part of its weight.
const LEAST_SUSPICION: f64 = 0.6;
/// From this weight on, an edit undoes a usual slip.
const WEIGHT_OF_THE_USUAL: f64 = 0.5;
/// With this weight, it undoes one that is wrong in any program, such as an undefined name.
const WEIGHT_OF_THE_EVIDENT: f64 = 1.0;
/// Of a long run, only so many lines are edited: those that coverage suspects the most.
const MOST_LINES_EDITED: usize = 60;

/// Which edits a search tries, and which of them it prefers.
#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
    /// Of the usual edits, the one that mends the most.
    Usual,
    /// Of all edits, the one that mends the most.
    Exhaustive,
    /// The likeliest edit that mends anything. The one that mends the most may only skip the faulty code.
    Likeliest,
    /// Of the usual edits, the one that gains the most, even if it breaks passes. Two faults can hide each other.
    Bold,
}

/// An edit that has mended some failures of the sample.
#[derive(Clone)]
pub struct Mend {
    pub edit: Edit,
    mended: usize,
    /// How many passes it has broken. Only [`Approach::Bold`] allows any.
    pub broken: usize,
    /// Whether the target's function is left with no failure.
    pub is_complete: bool,
}

impl Mend {
    fn gain(&self) -> isize {
        self.mended as isize - self.broken as isize
    }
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
    pub approach: Approach,
    pub base: Variant,
    /// The cases of the sample that `base` fails.
    pub failing: &'s HashSet<CaseId>,
    pub target: CaseId,
    /// The search stops when the lab has done so much work.
    pub most_work: u64,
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
            if self.lab.work() > self.most_work || self.is_enough(&found.mends) {
                break;
            }
            let mends = self.those_that_mend_the_target(edits)?;
            found
                .sensitive_lines
                .extend(mends.iter().map(|mend| mend.edit.line));
            for mut mend in self.survivors(mends, &panel, &found.mends)? {
                mend.is_complete = mend.mended > own_failures && mend.broken == 0;
                if mend.gain() > 0 && self.lab.keeps_the_source_rules(mend.edit.variant)? {
                    found.mends.push(mend);
                }
            }
        }
        self.rank(&mut found.mends);
        Ok(found)
    }

    /// An edit that undoes an evident slip. It mends nothing by itself, but clears the way for another.
    ///
    /// Where the target breaks down, it must get further, and best as far as an answer.
    pub fn evident_edit(mut self) -> anyhow::Result<Option<Edit>> {
        let before = self.lab.showing(self.base, self.target)?;
        let mut edits = self.likeliest_edits_first(&self.panel())?;
        edits.retain(|edit| edit.weight >= WEIGHT_OF_THE_EVIDENT);
        edits.truncate(EDITS_AT_ONCE);
        let mut to_another_error = None;
        for edit in edits {
            let after = self.lab.showing(edit.variant, self.target)?;
            if !self.lab.keeps_the_source_rules(edit.variant)? {
                continue;
            }
            if !matches!(after, Showing::BreaksDown(_)) {
                return Ok(Some(edit));
            }
            if after != before && before != Showing::IsWrong {
                to_another_error = to_another_error.or(Some(edit));
            }
        }
        Ok(to_another_error)
    }

    fn is_enough(&self, mends: &[Mend]) -> bool {
        let takes_any = self.approach == Approach::Likeliest;
        mends.iter().any(|mend| mend.is_complete || takes_any)
    }

    /// Puts the best first. Equals keep their order, which is that of likelihood.
    fn rank(&self, mends: &mut [Mend]) {
        match self.approach {
            Approach::Likeliest => mends.sort_by_key(|mend| !mend.is_complete),
            _ => mends.sort_by_key(|mend| Reverse(mend.gain())),
        }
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
        let function = self.lab.case(self.target).input.function();
        let mut cases = self.sample.cases_for(self.lab, function);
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
        let function = self.lab.case(self.target).input.function();
        let suspicion = self.sample.suspicion(self.lab, function);
        let mut lines = self.sample.runs[&self.target].lines.clone();
        lines.sort_by(|one, other| {
            suspicion
                .of_line(*one)
                .total_cmp(&suspicion.of_line(*other))
        });
        lines.truncate(lines.len().saturating_sub(MOST_LINES_EDITED));
        let mut edits = self.lab.edits(self.base, &cases, &lines)?;
        if self.approach != Approach::Exhaustive {
            edits.retain(|edit| edit.weight >= WEIGHT_OF_THE_USUAL);
        }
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
            broken: 0,
            is_complete: false,
        };
        Ok(mending.map(mend).collect())
    }

    /// Tries the mends on ever more of the panel, and drops those that break a pass or lag behind.
    /// `earlier` are those that have been through it already.
    fn survivors(
        &mut self,
        mut mends: Vec<Mend>,
        panel: &[CaseId],
        earlier: &[Mend],
    ) -> anyhow::Result<Vec<Mend>> {
        let leader = earlier.iter().max_by_key(|mend| mend.gain());
        let mut rest = panel;
        for (size, most_going_on) in ROUNDS {
            let (cases, later) = rest.split_at(size.min(rest.len()));
            // The last round is the longest. It is only for those that have done better than the leader so far.
            if let (Some(leader), usize::MAX) = (leader, size) {
                let to_beat = self.gain_on(leader, &panel[..panel.len() - rest.len()])?;
                let is_flawless = |mend: &Mend| self.is_flawless(mend, panel, rest);
                mends.retain(|mend| mend.gain() > to_beat || is_flawless(mend));
            }
            rest = later;
            self.try_on(&mut mends, cases)?;
            mends.retain(|mend| mend.broken == 0 || self.approach == Approach::Bold);
            self.rank(&mut mends);
            mends.truncate(most_going_on);
        }
        Ok(mends)
    }

    /// Whether the mend has passed all of the panel but `rest`, which it has yet to meet.
    fn is_flawless(&self, mend: &Mend, panel: &[CaseId], rest: &[CaseId]) -> bool {
        let met = &panel[..panel.len() - rest.len()];
        let failures = met.iter().filter(|case| self.failing.contains(case));
        mend.gain() > failures.count() as isize
    }

    /// What the mend gains on the target and these cases.
    fn gain_on(&mut self, mend: &Mend, cases: &[CaseId]) -> anyhow::Result<isize> {
        let mut anew = [Mend {
            mended: 1,
            broken: 0,
            ..mend.clone()
        }];
        self.try_on(&mut anew, cases)?;
        Ok(anew[0].gain())
    }

    /// Adds to each mend's counts what it does to these cases.
    fn try_on(&mut self, mends: &mut [Mend], cases: &[CaseId]) -> anyhow::Result<()> {
        let variants: Vec<_> = mends.iter().map(|mend| mend.edit.variant).collect();
        for (mend, verdicts) in mends.iter_mut().zip(self.lab.passes(&variants, cases)?) {
            for (case, passes) in cases.iter().zip(verdicts) {
                let failed_before = self.failing.contains(case);
                mend.mended += usize::from(passes && failed_before);
                mend.broken += usize::from(!passes && !failed_before);
            }
        }
        Ok(())
    }
}
