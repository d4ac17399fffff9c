//! Failures that speak for themselves, so that no smaller input would make them clearer.

use super::{Cause, Diagnosis, Explained};
use crate::locale::tr;
use crate::model::{FlawKind, Obstacle, Outcome, Trial};

/// The evident cause of a failure. Failures with one cause share a finding.
#[derive(Clone, Copy, PartialEq)]
enum Evident {
    /// The function does no work, and passes no case.
    Stub,
    /// The function cannot be called.
    Unusable(Obstacle),
    /// The solution says that it lacks the function.
    Unsupported,
    /// The answer is right, and the stored case is not.
    WrongCase,
}

impl Diagnosis<'_> {
    /// Explains those of the failures among `trials` whose cause is evident.
    pub(super) fn explain_evident<'t>(&self, trials: &[&'t Trial<'t>]) -> Explained<'t> {
        let none_pass = !trials.iter().any(|trial| trial.passed());
        let mut groups: Vec<(Evident, Vec<&Trial>)> = Vec::new();
        let mut rest = Vec::new();
        for &trial in trials.iter().filter(|trial| trial.went_wrong()) {
            let evident = if none_pass && trial.flaw(FlawKind::Stub).is_some() {
                Some(Evident::Stub)
            } else {
                self.evident_in(trial)
            };
            let Some(evident) = evident else {
                rest.push(trial);
                continue;
            };
            match groups.iter_mut().find(|(other, _)| *other == evident) {
                Some((_, members)) => members.push(trial),
                None => groups.push((evident, vec![trial])),
            }
        }
        let causes = groups
            .iter()
            .map(|(evident, members)| self.evident_cause(*evident, members))
            .collect();
        Explained { causes, rest }
    }

    /// Whether the trial tells something about how the function's code works.
    pub(super) fn is_evidence(&self, trial: &Trial) -> bool {
        trial.passed() || (trial.went_wrong() && self.evident_in(trial).is_none())
    }

    /// The cause that this failure shows by itself.
    fn evident_in(&self, trial: &Trial) -> Option<Evident> {
        match trial.observation.outcome {
            Outcome::Unusable(obstacle) => Some(Evident::Unusable(obstacle)),
            Outcome::Unsupported => Some(Evident::Unsupported),
            _ if self.solver_sides_with_solution(trial) => Some(Evident::WrongCase),
            _ => None,
        }
    }

    /// Whether a built-in task's own solver gives the answer that a stored case calls wrong.
    fn solver_sides_with_solution(&self, trial: &Trial) -> bool {
        let (Some(engine), Some(actual)) = (self.task.engine, trial.observation.value()) else {
            return false;
        };
        if !trial.is_stored() || trial.flaw(FlawKind::Conduct).is_some() {
            return false;
        }
        let Ok(right) = engine.solver.expectation(&trial.case.input) else {
            return false;
        };
        let mut answers = right.answers().iter();
        answers.any(|expected| self.examiner.accepts(&trial.case, expected, actual))
    }

    fn evident_cause(&self, evident: Evident, members: &[&Trial]) -> Cause {
        let shown = members[0];
        let rule = match evident {
            Evident::Unusable(Obstacle::FunctionMissing) => {
                self.task.loading.functions_rule.clone()
            }
            _ => None,
        };
        let mut cause = Cause::new(self.task, self.examiner, shown, members, rule);
        match evident {
            Evident::Stub => {
                cause.finding.message = shown.flaw(FlawKind::Stub).unwrap_or_default().into();
                cause.finding.established = true;
            }
            Evident::WrongCase => {
                cause.finding.message = tr!(
                    "The reference agrees with this answer, so the case itself is probably wrong.",
                    "Эталон согласен с этим ответом, так что ошибка, вероятно, в самом тесте."
                );
            }
            Evident::Unusable(_) | Evident::Unsupported => {}
        }
        cause
    }
}
