//! Chooses the form in which a source file is given its values, where its language and task allow several.

use super::examiner::TaskExaminer;
use super::inputs::standard_cases;
use crate::diagnose::exception_of;
use crate::language::{self, Form, Language};
use crate::model::{Case, Patience, Task, Verdict};
use crate::solution::{Candidate, Setup};

const CASES_OF_A_FUNCTION: usize = 6;

/// How a solution does on a few cases. Less is better.
#[derive(Default, PartialEq, PartialOrd)]
struct Shortfall {
    failures: usize,
    /// Decides where a slip fails the same cases in both forms: only the wrong form also trips over its arguments.
    type_errors: usize,
}

/// An examiner that asks the candidate in the form that it does best with.
pub fn examiner_for<'a>(
    task: &'a Task,
    candidate: &Candidate,
    setup: &'a Setup,
) -> anyhow::Result<TaskExaminer<'a>> {
    let examiner_in = |form| {
        let mut examiner = TaskExaminer::new(task, candidate.solution(task, form), setup)?;
        examiner.form = form;
        anyhow::Ok(examiner)
    };
    let mut best = examiner_in(Form::USUAL)?;
    let Some(language) = candidate.language() else {
        return Ok(best);
    };
    let mut other_forms = language.forms(task, setup.strict);
    other_forms.retain(|form| *form != Form::USUAL);
    if other_forms.is_empty() {
        return Ok(best);
    }

    let sample = sample(task, language);
    let mut least_shortfall = shortfall(&best, &sample)?;
    for form in other_forms {
        if least_shortfall.failures == 0 {
            break;
        }
        let other = examiner_in(form)?;
        let other_shortfall = shortfall(&other, &sample)?;
        if other_shortfall < least_shortfall {
            tracing::debug!(task = %task.name, "the solution does better with another form of values");
            best = other;
            least_shortfall = other_shortfall;
        }
    }
    Ok(best)
}

/// A few cases of each function. They do not depend on the selection, so a case that is run alone gets the same form.
fn sample(task: &Task, language: &dyn Language) -> Vec<Case> {
    let pool = standard_cases(task);
    let mut sample = Vec::new();
    for function in &task.functions {
        if language.is_asked(function) {
            let own = pool
                .iter()
                .filter(|case| *case.input.function() == function.name);
            sample.extend(own.take(CASES_OF_A_FUNCTION).cloned());
        }
    }
    sample
}

fn shortfall(examiner: &TaskExaminer, sample: &[Case]) -> anyhow::Result<Shortfall> {
    let mut shortfall = Shortfall::default();
    for trial in examiner.try_cases(sample.to_vec(), Patience::Brief)? {
        if trial.verdict == Verdict::Pass {
            continue;
        }
        shortfall.failures += 1;
        if exception_of(&trial).is_some_and(|name| language::is_type_error(&name)) {
            shortfall.type_errors += 1;
        }
    }
    Ok(shortfall)
}
