//! Puts together what an adapter tells of a script, one step at a time.

use crate::locale::tr;
use crate::model::{Observation, Outcome, Value};

/// The observation of a script of `count` steps, of which `steps` were told before its `end`.
///
/// The end is the reply that closes it, or else what became of its process.
pub fn concluded(mut steps: Vec<Observation>, count: usize, end: Observation) -> Observation {
    let has_begun = !steps.is_empty() || !matches!(end.outcome, Outcome::Unusable(_));
    if !has_begun || end.outcome == Outcome::NotRun {
        return end;
    }
    let duration = end.duration;
    let mut whole = match steps.last() {
        Some(last) if is_fatal(last) => last.clone(),
        // What happens after the last step, such as a crash on the way out, changes no answer.
        _ if steps.len() == count => Observation::answer(Ok(Value::Null)),
        _ => {
            let failure = match end.outcome {
                Outcome::Result(_) => exits_instead_of_returning(),
                _ => end,
            };
            steps.push(failure.clone());
            failure
        }
    };
    whole.steps = steps.into();
    whole.duration = duration;
    whole
}

fn is_fatal(step: &Observation) -> bool {
    // A step that only asks to exit has an exception, and the script goes on after it.
    match step.outcome {
        Outcome::Timeout | Outcome::Limit => true,
        Outcome::Crash => step.exception().is_none(),
        _ => false,
    }
}

pub fn exits_instead_of_returning() -> Observation {
    let message = tr!(
        "It exits instead of returning.",
        "Функция завершает программу, а не возвращает результат."
    );
    Observation::of(Outcome::Crash, message)
}
