//! Judges a script, which fails at the first step that does.

use super::answer::Attempt;
use super::judgement::{Checked, Judgement, Stop};
use super::{Judge, pictures};
use crate::locale::tr;
use crate::model::{Case, Expectation, Observation, Outcome, Script, Trial, Unmet, Verdict};
use crate::text::shorten;

/// How many characters of a step's code a message quotes.
const LONGEST_CODE: usize = 80;

impl Judge<'_> {
    pub(super) fn check_script(&self, case: &Case, script: &Script, seen: &Observation) -> Checked {
        for (index, step) in seen.steps.iter().take(script.steps.len()).enumerate() {
            let attempt = Attempt {
                case,
                expect: expectation_of(case, index),
                seen: step,
            };
            match self.check_call(attempt) {
                Err(Stop::Judged(judgement)) if judgement.verdict != Verdict::NotRun => {
                    let so_far = &seen.steps[..=index];
                    return Err(self.at_step(judgement, script, so_far, attempt).into());
                }
                other => other?,
            }
        }
        if seen.value().is_none() {
            return Err(self.without_answer(case, seen).into());
        }
        if seen.steps.len() != script.steps.len() {
            let message = tr!(
                "The reply does not tell what each step did.",
                "В ответе сказано не о каждом шаге."
            );
            return Err(Judgement::new(Verdict::Protocol, message).into());
        }
        Ok(())
    }

    /// The judgement on the last of the steps `so_far`, as one on the whole script.
    fn at_step(
        &self,
        judgement: Judgement,
        script: &Script,
        so_far: &[Observation],
        attempt: Attempt,
    ) -> Judgement {
        let index = so_far.len() - 1;
        let mut shown = vec![pictures::transcript(script, so_far)];
        match judgement.shortfall {
            Some(shortfall) => shown.extend(shortfall.pictures),
            None => shown.push(self.answer_picture(attempt)),
        }
        let number = index + 1;
        let code = script.steps[index].code.trim().replace('\n', " ");
        let code = shorten(&code, LONGEST_CODE);
        let why = judgement.message;
        let message = tr!(
            "Step {number}, `{code}`: {why}",
            "Шаг {number}, `{code}`: {why}"
        );
        Judgement::new(judgement.verdict, message).showing(Unmet::Step(index), shown)
    }
}

/// Nothing is expected of a bare step, so it only must not fail.
fn expectation_of(case: &Case, index: usize) -> &Expectation {
    match &case.expect {
        Expectation::Steps(each) => each.get(index).unwrap_or(&Expectation::Open),
        _ => &Expectation::Open,
    }
}

/// Makes the failing step stand for the script, so that its error and its line are the trial's.
pub fn adopt_failing_step(trial: &mut Trial) {
    let Some(index) = trial.failing_step() else {
        return;
    };
    let script = &mut trial.observation;
    let mut steps = std::mem::take(&mut script.steps).into_vec();
    steps.truncate(index + 1);
    let mut step = steps[index].clone();
    if let Outcome::Result(_) = step.outcome {
        // The transcript shows what it printed.
        step.output.clear();
    }
    *script = Observation {
        steps: steps.into(),
        duration: script.duration,
        ..step
    };
}
