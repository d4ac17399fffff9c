//! Finds the faulty line of a source file, by searching for small edits that make its failures pass.
//!
//! The file's language makes the edits and runs them on a [`workbench`]. The [`lab`] judges those runs.
//! A [`treatment`] has, for each function, a [`chain`] of edits that the [`search`] found on a [`sample`] of inputs.
//! Where no edit helps, [`suspicion`] guesses from coverage. Nothing here changes a verdict.

mod chain;
mod channel;
mod confined;
mod crowding;
mod further;
mod lab;
mod pointing;
mod quoting;
mod replies;
mod sample;
mod search;
mod suspicion;
mod treatment;
mod workbench;

pub use confined::Confined;

use crate::examine::TaskExaminer;
use crate::model::{Case, Finding, Name, Outcome, Repair, Trial, Verdict};
use crate::solution::WorkbenchLaunch;
use lab::{CaseId, Lab};
use sample::{Sample, can_be_searched};
use std::cell::RefCell;
use std::collections::HashSet;
use treatment::Treatment;
use workbench::{SourceText, Variant, Workbench};

/// A cause that is proven: one edit, after which some failures pass and nothing new fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProvenCause(usize);

/// All that the search has learned of one solution on one task.
pub struct Investigation<'a> {
    lab: RefCell<Lab<'a>>,
    sample: Sample,
    treatment: Treatment,
    /// The solution's files as the student wrote them.
    files: Vec<SourceText>,
    repair: Option<Repair>,
}

impl<'a> Investigation<'a> {
    /// Nothing for a solution that cannot be searched. `trials` are those of the run that a finding may show.
    ///
    /// Edited code may do anything, so a search that breaks down is no error: it only tells nothing.
    pub fn of(
        start: &WorkbenchLaunch,
        examiner: &'a TaskExaminer,
        trials: &[&Trial],
    ) -> Option<Self> {
        Self::carry_out(start, examiner, trials)
            .inspect_err(|error| {
                tracing::debug!("the search for the faulty line broke down: {error:#}")
            })
            .ok()?
    }

    fn carry_out(
        start: &WorkbenchLaunch,
        examiner: &'a TaskExaminer,
        trials: &[&Trial],
    ) -> anyhow::Result<Option<Self>> {
        let task = examiner.task;
        // Each of these would be a process for every run of every edit.
        let has_a_costly_judge = task.interactor.is_some() || task.validator.is_some();
        if has_a_costly_judge || !trials.iter().any(|trial| is_worth_a_search(trial)) {
            return Ok(None);
        }
        let mut lab = Lab::new(Workbench::start(start, task)?, examiner);
        let skipped = trials
            .iter()
            .filter(|trial| trial.verdict == Verdict::Skipped);
        let skipped: HashSet<_> = skipped.map(|trial| trial.case.input.function()).collect();
        let is_asked = |name: &Name| {
            let function = task.function(name);
            !skipped.contains(name)
                && function.is_none_or(|one| start.adapter.language().is_asked(one))
        };
        let mut sample = Sample::draw(&mut lab, examiner, trials, is_asked)?;
        let files = lab.files(Variant::ORIGINAL)?;
        let treatment = Treatment::find(&mut lab, &mut sample)?;
        let mut repair = None;
        if treatment.is_verified && sample.is_ample {
            repair = quoting::repair(&files, &lab.files(treatment.result())?, sample.all.len());
        }
        tracing::debug!(
            task = %task.name,
            work = lab.work(),
            edits = treatment.steps.len(),
            complete = treatment.is_complete,
            verified = treatment.is_verified,
            "searched for a repair"
        );
        Ok(Some(Self {
            lab: RefCell::new(lab),
            sample,
            treatment,
            files,
            repair,
        }))
    }

    /// The edit that makes every visible case and every further input pass, if one was found.
    pub fn repair(&self) -> Option<&Repair> {
        self.repair.as_ref()
    }

    /// For each failure, its proven cause if it has one.
    pub fn causes_of(&self, failures: &[&Case]) -> Vec<Option<ProvenCause>> {
        let is_proven = |&step: &usize| {
            let is_sound = self.treatment.is_verified || self.treatment.steps[step].is_convincing;
            is_sound && self.sample.is_ample
        };
        let lab = &mut self.lab.borrow_mut();
        let cases: Vec<_> = failures.iter().map(|&case| lab.add(case.clone())).collect();
        let steps = self.steps_that_mend(lab, &cases);
        let steps = steps.unwrap_or_else(|_| vec![None; failures.len()]);
        steps
            .into_iter()
            .map(|step| step.filter(is_proven).map(ProvenCause))
            .collect()
    }

    /// For each failing case, the first step of the treatment after which it passes.
    fn steps_that_mend(
        &self,
        lab: &mut Lab,
        cases: &[CaseId],
    ) -> anyhow::Result<Vec<Option<usize>>> {
        if self.treatment.is_verified && self.treatment.steps.len() == 1 {
            return Ok(vec![Some(0); cases.len()]);
        }
        let mut steps = vec![None; cases.len()];
        let mut open: Vec<_> = (0..cases.len()).collect();
        open.retain(|&place| can_be_searched(&lab.case(cases[place]).input));
        for (number, step) in self.treatment.steps.iter().enumerate() {
            let asked: Vec<_> = open.iter().map(|&place| cases[place]).collect();
            let verdicts = lab.passes(&[step.result], &asked)?.remove(0);
            for (&place, passes) in open.iter().zip(verdicts) {
                steps[place] = passes.then_some(number);
            }
            open.retain(|&place| steps[place].is_none());
        }
        Ok(steps)
    }

    /// Adds to a finding its suspect lines and the values on the way. `case` is the one that it shows.
    pub fn point_at_the_fault(&self, finding: &mut Finding, case: &Case) {
        if !can_be_searched(&case.input) {
            return;
        }
        if let Err(error) = self.try_to_point(finding, case) {
            tracing::debug!("cannot point at a line: {error:#}");
        }
    }
}

/// Whether the student's code ran on this trial and went wrong.
fn is_worth_a_search(trial: &Trial) -> bool {
    let has_run = !matches!(
        trial.observation.outcome,
        Outcome::Unusable(_) | Outcome::Unsupported | Outcome::NotRun
    );
    has_run && !lab::is_faultless(trial) && can_be_searched(&trial.case.input)
}
