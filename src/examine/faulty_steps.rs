//! Tells a slip in a step from a fault of the solution.
//!
//! A misspelt name in a step looks just like a class that the student has left out. Only the reference can tell.

use super::examiner::{TaskExaminer, Unanswered};
use crate::locale::tr;
use crate::model::{Case, Expectation, Input, Obstacle, Outcome, Patience, TaskFault, Trial};
use anyhow::bail;

/// Whether a script failed in a way that the step itself may be to blame for: with an error at no line of the
/// solution, or with another error than the step names.
pub fn may_be_the_steps_fault(trial: &Trial) -> bool {
    let (Some(index), Expectation::Steps(expected)) = (trial.failing_step(), &trial.case.expect)
    else {
        return false;
    };
    let seen = &trial.observation;
    let is_an_error = matches!(
        seen.outcome,
        Outcome::Error | Outcome::Unusable(Obstacle::FunctionMissing)
    );
    let wants_an_error = expected.get(index).is_some_and(Expectation::is_a_refusal);
    is_an_error && (seen.place.is_none() || wants_an_error)
}

impl TaskExaminer<'_> {
    /// Fails with a `TaskFault` if the reference fails one of these scripts in such a way too.
    pub(super) fn ensure_steps_are_sound(&self, suspects: Vec<&Case>) -> anyhow::Result<()> {
        if suspects.is_empty() {
            return Ok(());
        }
        let Some(reference) = self.reference(Unanswered::IsLeftOut)? else {
            return Ok(());
        };
        let inputs: Vec<_> = suspects.iter().map(|case| &case.input).collect();
        let asked = reference
            .solution
            .ask(self.task, &inputs, Patience::UntilFirstTimeout);
        // A reference that speaks the protocol runs no steps, and so tells nothing of them.
        let Ok(observations) = asked else {
            return Ok(());
        };
        let trials = self.judge_elsewhere(suspects, observations)?;
        let mut faulty = trials.iter().filter(|trial| may_be_the_steps_fault(trial));
        match faulty.find_map(fault_of) {
            Some(fault) => bail!(fault),
            None => Ok(()),
        }
    }
}

/// It quotes nothing of a hidden case.
fn fault_of(trial: &Trial) -> Option<TaskFault> {
    let Input::Steps(script) = &trial.case.input else {
        return None;
    };
    let (file, line) = (&script.file, script.steps.get(trial.failing_step()?)?.line);
    let why = match trial.case.is_hidden() {
        true => "",
        false => &trial.message,
    };
    let message = tr!(
        "{file}:{line}: the reference fails this step too; correct one of the two\n{why}",
        "{file}:{line}: этот шаг не проходит и эталон; исправьте шаг или эталон\n{why}"
    );
    Some(TaskFault(message.trim_end().into()))
}
