//! Compares a solution with the reference on inputs that no file holds.

use super::{Check, CheckResult, Context};
use crate::examine::{TaskExaminer, Unanswered, explore, has_reference};
use crate::locale::{count, tr};
use crate::model::{Case, Examiner, Function, Input, InputStream, Patience, Trial, Verdict};
use indicatif::{ProgressBar, ProgressFinish};

/// A small first round ends the check early for a solution that is plainly wrong.
const FIRST_ROUND: usize = 1000;
const LATER_ROUND: usize = 20_000;
/// About how many inputs are asked of a solution that starts anew for each.
const INPUTS_AT_A_PROCESS_EACH: usize = 500;

/// Asks the function made-up inputs until one fails or none is left.
pub struct Deep(pub Function);

impl Check for Deep {
    fn run(&self, context: &Context) -> anyhow::Result<CheckResult> {
        let examiner = context.examiner;
        if !has_reference(examiner.task) && !examiner.checker_suffices(&self.0.name)? {
            return self.on_stored_inputs(context);
        }
        let mut inputs = explore(examiner.task, &self.0, context.setup.seed);
        if examiner.starts_per_call() {
            inputs = thinned(inputs);
        }
        on_new_inputs(context, inputs)
    }
}

impl Deep {
    /// For a checker that needs the expected answer, which only stored cases have.
    fn on_stored_inputs(&self, context: &Context) -> anyhow::Result<CheckResult> {
        let examiner = context.examiner;
        let stored = examiner.task.cases.iter();
        let (hidden, visible): (Vec<_>, Vec<_>) = stored
            .filter(|case| *case.input.function() == self.0.name)
            .cloned()
            .partition(Case::is_hidden);
        // The two kinds never share a process.
        let cases = if visible.is_empty() { hidden } else { visible };
        let mut trials = examiner.try_cases(cases, Patience::UntilFirstTimeout)?;
        if let Some(failure) = unless_all_pass(examiner, &mut trials) {
            return Ok(failure);
        }
        let id = context.id;
        let message = tr!(
            "{id}: only stored inputs were tried. The checker uses `expected`, so new ones need a `reference:`.",
            "{id}: проверены только готовые вводы. Проверяющей программе нужен `expected`, поэтому для новых нужен `reference:`."
        );
        Ok(CheckResult::plain(Verdict::Pass, message))
    }
}

/// An even spread of the inputs. The stride is odd, so that it does not fall in step with inputs that alternate.
fn thinned(inputs: InputStream) -> InputStream {
    let all: Vec<_> = inputs.collect();
    let stride = all.len().div_ceil(INPUTS_AT_A_PROCESS_EACH) | 1;
    Box::new(all.into_iter().step_by(stride))
}

fn on_new_inputs(context: &Context, mut inputs: InputStream) -> anyhow::Result<CheckResult> {
    let examiner = context.examiner;
    let progress = if context.shows_progress {
        ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
    } else {
        ProgressBar::hidden()
    };
    let mut round: Vec<Input> = inputs.by_ref().take(FIRST_ROUND).collect();
    let mut last_trials = Vec::new();
    let mut asked = 0;
    while !round.is_empty() {
        asked += round.len();
        progress.set_message(format!("{}: {asked}", context.id));
        let cases = examiner.make_cases(round, Unanswered::IsAFault)?;

        // The last inputs are freed, and the next ones made, while the solution works on these.
        round = Vec::new();
        last_trials = std::thread::scope(|scope| {
            scope.spawn(|| {
                drop(last_trials);
                round.extend(inputs.by_ref().take(LATER_ROUND));
            });
            examiner.try_cases(cases, Patience::UntilFirstTimeout)
        })?;
        if let Some(failure) = unless_all_pass(examiner, &mut last_trials) {
            return Ok(failure);
        }
    }
    Ok(CheckResult::plain(Verdict::Pass, all_right(context, asked)))
}

/// The message of a check that passed on `asked` inputs.
fn all_right(context: &Context, asked: usize) -> String {
    let id = context.id;
    let inputs = count(asked, ["input", "inputs"], ["ввод", "ввода", "вводов"]);
    let mut message = if has_reference(context.examiner.task) {
        tr!(
            "{id}: {inputs} agree with the reference.",
            "{id}: {inputs}, расхождений с эталоном нет."
        )
    } else {
        tr!(
            "{id}: {inputs} satisfy the checker.",
            "{id}: {inputs}, все ответы приняты."
        )
    };
    if context.examiner.starts_per_call() {
        message += &tr!(
            " It is a sample, since the solution starts anew for each.",
            " Это выборка, потому что решение запускается заново на каждый."
        );
    }
    message
}

/// A failure on a hidden case's input fails the check like any other, but none of its details are kept.
fn unless_all_pass(examiner: &TaskExaminer, trials: &mut Vec<Trial>) -> Option<CheckResult> {
    let first_failure = trials.iter().find(|trial| trial.went_wrong());
    let first_verdict = first_failure.map(|trial| trial.verdict);
    trials.retain(|trial| !trial.went_wrong() || examiner.may_show(&trial.case.input));
    match first_verdict {
        Some(verdict) if !trials.iter().any(Trial::went_wrong) => {
            let message = tr!(
                "It fails on the input of a hidden case.",
                "Ошибка на вводе одного из скрытых тестов."
            );
            Some(CheckResult::plain(verdict, message))
        }
        _ => CheckResult::unless_all_pass(trials),
    }
}
