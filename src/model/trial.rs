//! A case, what the solution did with it, and the verdict.

use super::{Case, FlawKind, Input, Observation, Patience, Picture, Value, Verdict};
use std::borrow::Cow;
use std::ops::Deref;

/// The case of a trial. Unlike a `Cow` it is two words long, which tells in a run of many cases.
#[derive(Clone, Debug)]
pub enum CaseRef<'a> {
    Stored(&'a Case),
    MadeUp(Box<Case>),
}

impl CaseRef<'_> {
    pub fn into_owned(self) -> Case {
        match self {
            Self::Stored(case) => case.clone(),
            Self::MadeUp(case) => *case,
        }
    }
}

impl Deref for CaseRef<'_> {
    type Target = Case;

    fn deref(&self) -> &Case {
        match self {
            Self::Stored(case) => case,
            Self::MadeUp(case) => case,
        }
    }
}

impl<'a> From<&'a Case> for CaseRef<'a> {
    fn from(case: &'a Case) -> Self {
        Self::Stored(case)
    }
}

impl From<Case> for CaseRef<'_> {
    fn from(case: Case) -> Self {
        Self::MadeUp(Box::new(case))
    }
}

impl<'a> From<Cow<'a, Case>> for CaseRef<'a> {
    fn from(case: Cow<'a, Case>) -> Self {
        match case {
            Cow::Borrowed(case) => case.into(),
            Cow::Owned(case) => case.into(),
        }
    }
}

/// One case that was put to a solution and judged.
#[derive(Clone, Debug)]
pub struct Trial<'a> {
    pub case: CaseRef<'a>,
    pub observation: Observation,
    pub verdict: Verdict,
    /// Why it failed.
    pub message: String,
    /// For a failure that is more than a call's wrong answer.
    pub shortfall: Option<Box<Shortfall>>,
}

/// Which demand of a case was not met, and what shows it.
#[derive(Clone, Debug)]
pub struct Shortfall {
    pub unmet: Unmet,
    /// They are drawn when the case is judged, since the output that they show is then let go.
    pub pictures: Vec<Picture>,
}

/// One of the things that a case may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unmet {
    Exit,
    Stdout,
    MissingPiece,
    ForbiddenPiece,
    Stderr,
    File,
    /// The consent of the task's interactor, validator or checker.
    Ruling,
    ErrorType,
    ErrorMessage,
    /// What a call prints.
    Output,
    /// The step of a script with this index.
    Step(usize),
}

impl Trial<'_> {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    /// Whether it ran and fell short.
    pub fn went_wrong(&self) -> bool {
        self.verdict.is_failure() && self.verdict != Verdict::NotRun
    }

    /// The first demand that it did not meet, unless that is a call's answer.
    pub fn unmet(&self) -> Option<Unmet> {
        Some(self.shortfall.as_ref()?.unmet)
    }

    /// The index of the step at which a script failed. Nothing if it could not begin.
    pub fn failing_step(&self) -> Option<usize> {
        match self.unmet()? {
            Unmet::Step(index) => Some(index),
            _ => None,
        }
    }

    /// Whether its case comes from a file, and was not made up during the run.
    pub fn is_stored(&self) -> bool {
        self.case.line > 0
    }

    /// The message of the observation's first flaw of this kind.
    pub fn flaw(&self, kind: FlawKind) -> Option<&str> {
        let flaws = &self.observation.flaws;
        let flaw = flaws.iter().find(|flaw| flaw.kind == kind)?;
        Some(&flaw.message)
    }
}

/// Puts further inputs to a solution and judges its answers, so that a failure can be explained.
pub trait Examiner {
    /// Whether anything can tell a right answer from a wrong one on a made-up input.
    fn can_judge_new_inputs(&self, function: &str) -> anyhow::Result<bool>;

    /// Whether a report may show this input: not that of a hidden case, unless those are revealed.
    fn may_show(&self, input: &Input) -> bool;

    /// Those of the made-up inputs that meet their function's `assume`.
    fn valid_among(&self, inputs: Vec<Input>) -> anyhow::Result<Vec<Input>> {
        Ok(inputs)
    }

    /// Small inputs for the function from the task's own maker, if it has one.
    fn small_inputs(&self, _function: &str) -> anyhow::Result<Vec<Input>> {
        Ok(Vec::new())
    }

    /// Tries made-up inputs, and compares the answers as those of the case `like` are compared.
    ///
    /// Inputs that may not be shown, or for which the reference has no answer, are left out.
    fn examine(
        &self,
        inputs: Vec<Input>,
        like: &Case,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>>;

    /// Asks this very case again, `times` times in one round.
    fn repeat(&self, case: &Case, times: usize) -> anyhow::Result<Vec<Trial<'static>>>;

    /// Whether `actual` would pass if `expected` were the right answer.
    fn accepts(&self, case: &Case, expected: &Value, actual: &Value) -> bool;

    /// What a report draws of this failure.
    fn pictures(&self, trial: &Trial) -> Vec<Picture>;

    /// Whether every input costs a process, so that questions should be few.
    fn starts_per_call(&self) -> bool;
}
