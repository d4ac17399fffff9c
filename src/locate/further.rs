//! Valid inputs beyond the stored cases, to catch an edit that only fits those.
//!
//! Some exercises take exponential time, in the reference too. So the reference is asked only about inputs on
//! which the student's code ends soon. That is counted in lines, and so is the same on every machine.

use super::crowding::crowded_twins;
use super::lab::{CaseId, Lab};
use super::workbench::Variant;
use crate::examine::{TaskExaminer, can_explore};
use crate::model::Name;

/// How many are made up for a function, besides their crowded twins.
const FOR_A_FUNCTION: usize = 400;
/// The functions of a task share so many, but none gets fewer than half of its own.
const FOR_A_TASK: usize = 600;
/// How many for a whole program, whose reference starts anew for each.
const FOR_A_PROGRAM: usize = 100;
/// It is not the seed of the run, so that `--deep` tries other inputs.
const SEED: u64 = 0x10CA7E;
/// One input in so many is tried first. If none of those is slow, no other is taken to be.
const ONE_PROBE_IN: usize = 10;
const TRIED_AT_ONCE: usize = 12;
/// After so many slow inputs, the heavier ones are not tried.
const MOST_SLOW: usize = 18;
/// The lightest slow inputs are taken all the same, since the code may hang on them.
const SLOW_ONES_TAKEN: usize = 1;

/// The made-up inputs of one function that the reference has not been asked about, the lightest first.
pub struct Further {
    drafts: Vec<CaseId>,
    /// Whether their types are only guessed. Some may then be invalid, and the reference may hang on those.
    are_guessed: bool,
}

impl Further {
    pub fn of(lab: &mut Lab, examiner: &TaskExaminer, function: &Name) -> anyhow::Result<Self> {
        let count = if examiner.task.is_whole_program() {
            FOR_A_PROGRAM
        } else {
            let share = FOR_A_TASK / examiner.task.function_names().count().max(1);
            share.clamp(FOR_A_FUNCTION / 2, FOR_A_FUNCTION)
        };
        let mut drafts = examiner.further_drafts(function, count, SEED)?;
        drafts.extend(crowded_twins(examiner, function, &drafts)?);
        drafts.sort_by_cached_key(|draft| draft.input.weight().to_bits());
        let drafts = drafts.into_iter().map(|draft| lab.add(draft)).collect();
        let declared = examiner.task.function(function);
        let are_guessed = declared.is_some_and(|one| !can_explore(examiner.task, one));
        Ok(Self {
            drafts,
            are_guessed,
        })
    }

    /// Takes out those on which the variant ends soon, and gives them the reference's answers.
    pub fn take(&mut self, lab: &mut Lab, variant: Variant) -> anyhow::Result<Vec<CaseId>> {
        let taken = self.quick_ones(lab, variant)?;
        self.drafts.retain(|draft| !taken.contains(draft));
        lab.add_with_answers(&taken)
    }

    fn has_slow_ones(&self, lab: &mut Lab, variant: Variant) -> anyhow::Result<bool> {
        let heaviest_first = self.drafts.iter().rev().copied();
        let probes: Vec<_> = heaviest_first.step_by(ONE_PROBE_IN).collect();
        for probes in probes.chunks(TRIED_AT_ONCE) {
            if !lab.slow_among(variant, probes)?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn quick_ones(&self, lab: &mut Lab, variant: Variant) -> anyhow::Result<Vec<CaseId>> {
        if !self.are_guessed && !self.has_slow_ones(lab, variant)? {
            return Ok(self.drafts.clone());
        }
        let mut taken = Vec::new();
        let mut slow = Vec::new();
        for drafts in self.drafts.chunks(TRIED_AT_ONCE) {
            slow.extend(lab.slow_among(variant, drafts)?);
            taken.extend(drafts.iter().filter(|draft| !slow.contains(draft)));
            if slow.len() >= MOST_SLOW {
                break;
            }
        }
        if !self.are_guessed {
            taken.extend(slow.iter().take(SLOW_ONES_TAKEN));
        }
        Ok(taken)
    }
}
