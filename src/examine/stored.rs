//! Asks and judges the stored cases, without ever holding all that a large suite gives.

use super::examiner::TaskExaminer;
use super::faulty_steps::may_be_the_steps_fault;
use crate::model::{Case, Observation, Outcome, Patience, Trial};
use crate::work_queue::lock;
use std::collections::HashMap;
use std::sync::Mutex;

/// How many cases are judged at a time, so that the trials of a large suite are never held twice.
const JUDGED_AT_ONCE: usize = 4096;
/// A checker needs whole outputs, and starts anew for each part. It gets those of so many runs of a program at a time.
const RUNS_FOR_A_CHECKER: usize = 512;

impl<'a> TaskExaminer<'a> {
    /// Asks the cases at these places of the task, and hands each trial to `keep` with its place.
    pub fn try_stored(
        &self,
        places: &[usize],
        patience: Patience,
        mut keep: impl FnMut(usize, Trial<'a>),
    ) -> anyhow::Result<()> {
        if places.is_empty() {
            return Ok(());
        }
        let cases: Vec<_> = places
            .iter()
            .map(|&place| &self.task.cases[place])
            .collect();
        let mut suspects = Vec::new();
        let mut keep = |index: usize, trial: Trial<'a>| {
            if may_be_the_steps_fault(&trial) {
                suspects.push(cases[index]);
            }
            keep(places[index], trial)
        };
        match (self.task.is_whole_program(), &self.judge.checker) {
            (true, None) => self.judge_each_at_once(&cases, patience, &mut keep),
            (true, Some(_)) => self.ask_in_parts(&cases, patience, &mut keep),
            (false, _) => self.judge_in_parts(&cases, self.ask(&cases, patience)?, &mut keep),
        }?;
        self.ensure_steps_are_sound(suspects)
    }

    fn ask(&self, cases: &[&Case], patience: Patience) -> anyhow::Result<Vec<Observation>> {
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        self.solution.ask(self.task, &inputs, patience)
    }

    fn judge_in_parts(
        &self,
        cases: &[&'a Case],
        observations: Vec<Observation>,
        keep: &mut dyn FnMut(usize, Trial<'a>),
    ) -> anyhow::Result<()> {
        // A checker would have to start anew for each part.
        let part_size = match self.judge.checker {
            Some(_) => cases.len(),
            None => JUDGED_AT_ONCE,
        };
        let mut observations = observations.into_iter();
        for (number, part) in cases.chunks(part_size).enumerate() {
            let seen = observations.by_ref().take(part.len()).collect();
            for (index, trial) in
                (number * part_size..).zip(self.judge.try_all(part.to_vec(), seen)?)
            {
                keep(index, trial);
            }
        }
        Ok(())
    }

    /// Judges each run of a program as soon as it ends, which frees its output. All are still one round, so a program
    /// that hangs is given up on only once.
    fn judge_each_at_once(
        &self,
        cases: &[&'a Case],
        patience: Patience,
        keep: &mut dyn FnMut(usize, Trial<'a>),
    ) -> anyhow::Result<()> {
        let judge = &self.judge;
        let judged = Mutex::new(HashMap::new());
        let digest = |index: usize, seen: &mut Observation| {
            // These two outcomes decide when to give up, and have no output to free.
            if !matches!(seen.outcome, Outcome::Timeout | Outcome::NotRun) {
                let whole = std::mem::replace(seen, Observation::of(Outcome::Error, ""));
                let trials = judge.try_all(vec![cases[index]], vec![whole])?;
                lock(&judged).extend(trials.into_iter().map(|trial| (index, Box::new(trial))));
            }
            Ok(())
        };
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        let observations = self
            .solution
            .ask_and_digest(self.task, &inputs, patience, &digest)?;

        for (index, seen) in observations.into_iter().enumerate() {
            let early = lock(&judged).remove(&index);
            // A run that came after giving up is undone, and may have been asked again.
            match early.filter(|_| seen.outcome == Outcome::Error) {
                Some(trial) => keep(index, *trial),
                None => {
                    self.judge_in_parts(&cases[index..=index], vec![seen], &mut |_, trial| {
                        keep(index, trial)
                    })?
                }
            }
        }
        Ok(())
    }

    /// After a part with a timeout all the rest is one round, so that a hang is not waited out in every part.
    fn ask_in_parts(
        &self,
        cases: &[&'a Case],
        patience: Patience,
        keep: &mut dyn FnMut(usize, Trial<'a>),
    ) -> anyhow::Result<()> {
        let mut start = 0;
        let mut part_size = RUNS_FOR_A_CHECKER;
        let mut given_up: Option<Observation> = None;
        while start < cases.len() {
            let part = &cases[start..cases.len().min(start + part_size)];
            let observations = match &given_up {
                Some(not_run) => vec![not_run.clone(); part.len()],
                None => self.ask(part, patience)?,
            };
            let first_with = |outcome| observations.iter().find(|seen| seen.outcome == outcome);
            given_up = first_with(Outcome::NotRun).cloned();
            if first_with(Outcome::Timeout).is_some() {
                part_size = cases.len();
            }
            self.judge_in_parts(part, observations, &mut |index, trial| {
                keep(start + index, trial)
            })?;
            start += part.len();
        }
        Ok(())
    }
}
