//! The cases on which edits are tried: a few for the search, and all for a repair's last test.

use super::further::Further;
use super::lab::{CaseId, Coverage, Lab, is_faultless};
use super::suspicion::Suspicion;
use super::workbench::Variant;
use crate::examine::TaskExaminer;
use crate::model::{Case, Input, Name, Trial, Verdict};
use indexmap::IndexMap;
use std::collections::{HashMap, HashSet};

/// With nothing to make up inputs, this many cases must be stored for a repair to count as verified.
const ENOUGH_STORED_CASES: usize = 200;
/// Of each function the search gets so many known failures, and so many other cases.
const FAILURES_IN_THE_SAMPLE: usize = 18;
const OTHERS_IN_THE_SAMPLE: usize = 54;
const CASES_OF_OTHER_FUNCTIONS: usize = 12;
/// Heavier inputs only take part in the last test. See [`Input::weight`].
const HEAVIEST_IN_THE_SAMPLE: f64 = 20_000.0;

pub struct Sample {
    /// What the original does on the cases of the search.
    pub runs: IndexMap<CaseId, Coverage>,
    /// Every visible case and every further input, the lightest first.
    pub all: Vec<CaseId>,
    /// Whether `all` is enough to verify a repair.
    pub is_ample: bool,
    /// For each function, the further inputs that are not in `all`.
    held_back: Vec<Further>,
}

impl Sample {
    /// `trials` are those of the run that a finding may show. No other hidden case is read.
    pub fn draw<'a>(
        lab: &mut Lab<'a>,
        examiner: &'a TaskExaminer,
        trials: &[&Trial],
        is_asked: impl Fn(&Name) -> bool,
    ) -> anyhow::Result<Self> {
        let known: HashMap<_, _> = trials
            .iter()
            .map(|&trial| (trial.case.input.key(), trial))
            .collect();
        let trial_of = |lab: &Lab, case| known.get(&lab.case(case).input.key()).copied();
        if let Some(first) = trials
            .iter()
            .find(|trial| can_be_searched(&trial.case.input))
        {
            // The first run loads the solution, which may take long.
            let first = lab.add(Case::clone(&first.case));
            lab.cover(&[first])?;
        }
        let mut by_function: IndexMap<Name, Vec<CaseId>> = IndexMap::new();
        let mut is_ample = true;
        let mut held_back = Vec::new();
        let hidden = trials.iter().filter(|trial| trial.case.is_hidden());
        let revealed: HashSet<_> = hidden.map(|trial| &trial.case.id).collect();
        let stored = examiner.task.cases.iter();
        for case in stored.filter(|case| !case.is_hidden() || revealed.contains(&case.id)) {
            if is_asked(case.input.function()) {
                let cases = by_function.entry(case.input.function().clone());
                cases.or_default().push(lab.add(case));
            }
        }
        for (function, cases) in &mut by_function {
            let mut further = Further::of(lab, examiner, function)?;
            let made_up = further.take(lab, Variant::ORIGINAL)?;
            held_back.push(further);
            is_ample &= !made_up.is_empty() || cases.len() >= ENOUGH_STORED_CASES;
            let met_by_checks = trials.iter().filter(|trial| !trial.is_stored());
            let own = met_by_checks.filter(|trial| trial.case.input.function() == function);
            cases.extend(own.map(|trial| lab.add(Case::clone(&trial.case))));
            cases.extend(made_up);
        }

        let mut chosen = Vec::new();
        for cases in by_function.values_mut() {
            sort_by_weight(lab, cases);
            let light = cases
                .iter()
                .filter(|&&case| can_be_searched(&lab.case(case).input));
            let (failing, others): (Vec<CaseId>, Vec<CaseId>) = light
                .partition(|&&case| trial_of(lab, case).is_some_and(|trial| !is_faultless(trial)));
            chosen.extend(mostly_light(&failing, FAILURES_IN_THE_SAMPLE));
            chosen.extend(mostly_light(&others, OTHERS_IN_THE_SAMPLE));
        }
        let mut all: Vec<_> = by_function.into_values().flatten().collect();
        sort_by_weight(lab, &mut all);
        let mut sample = Self {
            runs: IndexMap::new(),
            all,
            is_ample,
            held_back,
        };
        sample.add(lab, &chosen)?;
        sample
            .runs
            .retain(|&case, run| is_faithful(run, trial_of(lab, case)));
        Ok(sample)
    }

    /// Lets the search have these cases too.
    pub fn add(&mut self, lab: &mut Lab, cases: &[CaseId]) -> anyhow::Result<()> {
        let runs = lab.cover(cases)?;
        self.runs.extend(cases.iter().copied().zip(runs));
        Ok(())
    }

    /// Adds to `all` the further inputs that were too slow for the original, and are not for this variant.
    pub fn widen_for(&mut self, lab: &mut Lab, variant: Variant) -> anyhow::Result<()> {
        for further in &mut self.held_back {
            self.all.extend(further.take(lab, variant)?);
        }
        sort_by_weight(lab, &mut self.all);
        Ok(())
    }

    pub fn cases(&self) -> Vec<CaseId> {
        self.runs.keys().copied().collect()
    }

    pub fn cases_of(&self, lab: &Lab, function: &Name) -> Vec<CaseId> {
        let mut cases = self.cases();
        cases.retain(|&case| lab.case(case).input.function() == function);
        cases
    }

    /// The cases on which an edit for this function is tried: its own, and a few of the others, which it may break.
    pub fn cases_for(&self, lab: &Lab, function: &Name) -> Vec<CaseId> {
        let cases = self.cases().into_iter();
        let (own, others): (Vec<_>, Vec<_>) =
            cases.partition(|&case| lab.case(case).input.function() == function);
        [own, mostly_light(&others, CASES_OF_OTHER_FUNCTIONS)].concat()
    }

    /// What the coverage of this function's cases suggests.
    pub fn suspicion(&self, lab: &Lab, function: &Name) -> Suspicion {
        let cases = self.cases_of(lab, function);
        Suspicion::of(cases.iter().map(|case| &self.runs[case]))
    }
}

/// Whether the workbench shows what the solution really does. `real` is the run's own trial of that input.
fn is_faithful(run: &Coverage, real: Option<&Trial>) -> bool {
    match real {
        Some(real) if run.was_stopped => real.went_wrong() && real.verdict != Verdict::Wrong,
        Some(real) => real.verdict == Verdict::NotRun || run.passes == is_faultless(real),
        None => !run.was_stopped,
    }
}

pub fn sort_by_weight(lab: &Lab, cases: &mut [CaseId]) {
    cases.sort_by_cached_key(|&case| lab.case(case).input.weight().to_bits());
}

/// Whether the workbench can run this input, and cheaply.
pub fn can_be_searched(input: &Input) -> bool {
    let fits = match input {
        Input::Call(_) | Input::Steps(_) => true,
        Input::Program(run) => run.files.is_empty() && run.files_to_collect.is_empty(),
        Input::Test(_) => false,
    };
    fits && input.weight() <= HEAVIEST_IN_THE_SAMPLE
}

/// Up to `count` of the sorted cases: the lightest, where edge cases are, and some from all over.
fn mostly_light(sorted: &[CaseId], count: usize) -> Vec<CaseId> {
    let (lightest, rest) = sorted.split_at(sorted.len().min(count / 3));
    let stride = rest.len().div_ceil(count - lightest.len()).max(1);
    let spread = rest.iter().step_by(stride);
    lightest.iter().chain(spread).copied().collect()
}
