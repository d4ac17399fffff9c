//! Tells whether a variant passes a case. The workbench runs it, and the task's own judge decides.

use super::workbench::{Edit, Line, Manner, SourceText, Variant, Watched, Workbench};
use crate::examine::{TaskExaminer, Unanswered};
use crate::model::{Case, CaseRef, FlawKind, Input, Observation, Outcome, Trial, Value, Verdict};
use std::collections::{HashMap, HashSet};

/// Starting the task's checker costs as much as so many lines of code.
const WORK_OF_A_CHECKER: u64 = 20_000;

/// A case that the lab knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CaseId(usize);

/// What the original does on one case.
pub struct Coverage {
    pub passes: bool,
    /// Whether it ran for too many lines. It may hang, or the input may only be heavy.
    pub was_stopped: bool,
    pub lines: Vec<Line>,
}

/// How a variant does on one case.
#[derive(Clone, PartialEq)]
pub enum Showing {
    Passes,
    IsWrong,
    /// It gives no answer, for the reason in these words.
    BreaksDown(String),
}

impl Showing {
    fn of(trial: &Trial) -> Self {
        match trial.observation.value() {
            _ if is_faultless(trial) => Self::Passes,
            None | Some(Value::Null) => Self::BreaksDown(trial.observation.message.clone()),
            Some(_) => Self::IsWrong,
        }
    }
}

/// Judges each case by the observation in the same place.
type Judging<'a> =
    dyn for<'c> Fn(Vec<&'c Case>, Vec<Observation>) -> anyhow::Result<Vec<Trial<'c>>> + 'a;

/// Gives drafts of cases the reference's answers, and leaves out those for which it has none.
type Answering<'a> = dyn Fn(Vec<Case>) -> anyhow::Result<Vec<Case>> + 'a;

pub struct Lab<'a> {
    workbench: Workbench,
    judge: Box<Judging<'a>>,
    answer: Box<Answering<'a>>,
    /// How many times the judge has been asked, and what that costs each time.
    rounds: u64,
    work_of_a_round: u64,
    cases: Vec<CaseRef<'a>>,
    /// How the brief runs went.
    known: HashMap<(Variant, CaseId), Showing>,
    /// The edits of a variant that could mend a case.
    proposed: HashMap<(Variant, CaseId), Vec<Edit>>,
}

impl<'a> Lab<'a> {
    pub fn new(workbench: Workbench, examiner: &'a TaskExaminer) -> Self {
        Self {
            workbench,
            judge: Box::new(|cases, observations| examiner.judge_elsewhere(cases, observations)),
            answer: Box::new(|drafts| Ok(examiner.answer(drafts, Unanswered::IsLeftOut)?.cases)),
            rounds: 0,
            work_of_a_round: examiner
                .task
                .checker
                .as_ref()
                .map_or(0, |_| WORK_OF_A_CHECKER),
            cases: Vec::new(),
            known: HashMap::new(),
            proposed: HashMap::new(),
        }
    }

    pub fn add(&mut self, case: impl Into<CaseRef<'a>>) -> CaseId {
        self.cases.push(case.into());
        CaseId(self.cases.len() - 1)
    }

    /// Adds these drafts anew, with the reference's answers.
    pub fn add_with_answers(&mut self, drafts: &[CaseId]) -> anyhow::Result<Vec<CaseId>> {
        if drafts.is_empty() {
            return Ok(Vec::new());
        }
        let cases = (self.answer)(drafts.iter().map(|&id| self.case(id).clone()).collect())?;
        Ok(cases.into_iter().map(|case| self.add(case)).collect())
    }

    /// Those of the cases on which the variant has to be stopped. They need no answers.
    pub fn slow_among(
        &mut self,
        variant: Variant,
        cases: &[CaseId],
    ) -> anyhow::Result<Vec<CaseId>> {
        let inputs = numbered(&self.cases, cases);
        let runs = self.workbench.run(&[variant], &inputs, Manner::Brief)?;
        let slow = cases
            .iter()
            .zip(runs)
            .filter(|(_, run)| run.observation.outcome == Outcome::Timeout);
        Ok(slow.map(|(&case, _)| case).collect())
    }

    pub fn case(&self, id: CaseId) -> &Case {
        &self.cases[id.0]
    }

    pub fn work(&self) -> u64 {
        self.workbench.work() + self.rounds * self.work_of_a_round
    }

    /// Runs the original. It must come first for a case, since it sets how long a variant may run on it.
    pub fn cover(&mut self, cases: &[CaseId]) -> anyhow::Result<Vec<Coverage>> {
        self.run(&[Variant::ORIGINAL], cases, Manner::Covering)
    }

    /// For each variant, whether it passes each of the cases.
    pub fn passes(
        &mut self,
        variants: &[Variant],
        cases: &[CaseId],
    ) -> anyhow::Result<Vec<Vec<bool>>> {
        let is_known = |variant, case| self.known.contains_key(&(variant, case));
        let mut new_variants = variants.to_vec();
        new_variants.retain(|&variant| !cases.iter().all(|&case| is_known(variant, case)));
        let mut new_cases = cases.to_vec();
        new_cases.retain(|&case| !new_variants.iter().all(|&variant| is_known(variant, case)));
        self.run(&new_variants, &new_cases, Manner::Brief)?;
        let verdicts = |&variant: &Variant| {
            let verdict = |&case: &CaseId| self.known[&(variant, case)] == Showing::Passes;
            cases.iter().map(verdict).collect()
        };
        Ok(variants.iter().map(verdicts).collect())
    }

    /// Those of the cases that the variant fails in a brief run.
    pub fn failing(
        &mut self,
        variant: Variant,
        cases: &[CaseId],
    ) -> anyhow::Result<HashSet<CaseId>> {
        let verdicts = self.passes(&[variant], cases)?.remove(0);
        let failed = cases.iter().zip(verdicts).filter(|(_, passes)| !passes);
        Ok(failed.map(|(&case, _)| case).collect())
    }

    pub fn showing(&mut self, variant: Variant, case: CaseId) -> anyhow::Result<Showing> {
        self.passes(&[variant], &[case])?;
        Ok(self.known[&(variant, case)].clone())
    }

    /// Whether the variant keeps each rule on the source that the original keeps.
    pub fn keeps_the_source_rules(&mut self, variant: Variant) -> anyhow::Result<bool> {
        self.workbench.keeps_the_source_rules(variant)
    }

    /// Those of the cases that the variant fails when it is run as a check would run it.
    pub fn failures(&mut self, variant: Variant, cases: &[CaseId]) -> anyhow::Result<Vec<CaseId>> {
        let runs = self.run(&[variant], cases, Manner::Thorough)?;
        let failed = cases.iter().zip(runs).filter(|(_, run)| !run.passes);
        Ok(failed.map(|(&case, _)| case).collect())
    }

    fn run(
        &mut self,
        variants: &[Variant],
        cases: &[CaseId],
        manner: Manner,
    ) -> anyhow::Result<Vec<Coverage>> {
        if variants.is_empty() || cases.is_empty() {
            return Ok(Vec::new());
        }
        let inputs = numbered(&self.cases, cases);
        let runs = self.workbench.run(variants, &inputs, manner)?;
        let pairs: Vec<_> = variants
            .iter()
            .flat_map(|&variant| cases.iter().map(move |&case| (variant, case)))
            .collect();
        let (observations, lines): (Vec<_>, Vec<_>) = runs
            .into_iter()
            .map(|run| (run.observation, run.lines))
            .unzip();
        let asked = pairs.iter().map(|(_, case)| &*self.cases[case.0]).collect();
        self.rounds += 1;
        let trials = (self.judge)(asked, observations)?;
        if manner != Manner::Thorough {
            self.known
                .extend(pairs.into_iter().zip(trials.iter().map(Showing::of)));
        }
        let coverage = |(trial, lines): (&Trial, _)| Coverage {
            passes: is_faultless(trial),
            was_stopped: trial.verdict == Verdict::Timeout,
            lines,
        };
        Ok(trials.iter().zip(lines).map(coverage).collect())
    }

    /// The edits of `base` that could mend the first of the cases. None is at a `spared` line.
    pub fn edits(
        &mut self,
        base: Variant,
        cases: &[CaseId],
        spared: &[Line],
    ) -> anyhow::Result<Vec<Edit>> {
        let key = (base, cases[0]);
        if !self.proposed.contains_key(&key) {
            let edits = self
                .workbench
                .edits(base, &numbered(&self.cases, cases), spared)?;
            self.proposed.insert(key, edits);
        }
        Ok(self.proposed[&key].clone())
    }

    /// The variant less the edit that gave `earlier`. Nothing if a later edit has changed the same text.
    pub fn without(
        &mut self,
        variant: Variant,
        earlier: Variant,
    ) -> anyhow::Result<Option<Variant>> {
        self.workbench.without(variant, earlier)
    }

    pub fn files(&mut self, variant: Variant) -> anyhow::Result<Vec<SourceText>> {
        self.workbench.files(variant)
    }

    pub fn watch(&mut self, case: CaseId, line: Line) -> anyhow::Result<Watched> {
        let input = (case.0, &self.cases[case.0].input);
        self.workbench.watch(input, line)
    }
}

fn numbered<'c>(all: &'c [CaseRef], cases: &[CaseId]) -> Vec<(usize, &'c Input)> {
    cases.iter().map(|id| (id.0, &all[id.0].input)).collect()
}

/// Whether the trial would cost no points: neither those of its case, nor those of a rule on shapes or copies.
pub fn is_faultless(trial: &Trial) -> bool {
    let flaws = [FlawKind::Shape, FlawKind::Copy];
    !trial.verdict.is_failure() && flaws.iter().all(|&kind| trial.flaw(kind).is_none())
}
