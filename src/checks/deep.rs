//! Compares a solution with the reference on inputs that no file holds.

use super::{Check, CheckResult, Context};
use crate::diagnose::must_refuse;
use crate::examine::{Answered, Drafts, TaskExaminer, Unanswered, has_reference};
use crate::locale::{count, tr};
use crate::model::{Case, Examiner, Function, Patience, TaskFault, Trial, Verdict};
use anyhow::bail;
use indicatif::{ProgressBar, ProgressFinish};

/// A small first round ends the check early for a solution that is plainly wrong.
const FIRST_ROUND: usize = 1000;
const LATER_ROUND: usize = 20_000;
/// The size of every round of a whole program, whose outputs are held until they are judged.
const ROUND_OF_A_PROGRAM: usize = 300;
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
        let supplied = examiner.explore(&self.0)?;
        let mut drafts = supplied.drafts;
        if is_thinned(examiner) {
            drafts = thinned(drafts);
        }
        let mut result = on_new_inputs(context, drafts)?;
        if let Some(advice) = supplied.advice.filter(|_| result.verdict == Verdict::Pass) {
            result.message += &format!(" {advice}");
        }
        Ok(result)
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

/// The inputs of a whole program are few enough as they are.
fn is_thinned(examiner: &TaskExaminer) -> bool {
    examiner.starts_per_call() && !examiner.task.is_whole_program()
}

/// An even spread of the inputs. The stride is odd, so that it does not fall in step with inputs that alternate.
fn thinned(inputs: Drafts) -> Drafts {
    let all: Vec<_> = inputs.collect();
    let stride = all.len().div_ceil(INPUTS_AT_A_PROCESS_EACH) | 1;
    Box::new(all.into_iter().step_by(stride))
}

fn on_new_inputs(context: &Context, mut inputs: Drafts) -> anyhow::Result<CheckResult> {
    let examiner = context.examiner;
    let progress = if context.shows_progress {
        ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
    } else {
        ProgressBar::hidden()
    };
    let [first_round, later_round] = if examiner.task.is_whole_program() {
        [ROUND_OF_A_PROGRAM; 2]
    } else {
        [FIRST_ROUND, LATER_ROUND]
    };
    let mut round: Vec<Case> = inputs.by_ref().take(first_round).collect();
    let mut last_trials = Vec::new();
    let mut tally = Tally::default();
    while !round.is_empty() {
        let mut answered = examiner.answer(round, Unanswered::IsLeftOut)?;
        if tally.asked == 0 {
            answered = answered.unless_broken()?;
            ensure_some_answer(examiner, &answered)?;
        }
        tally.add(examiner, &answered);
        progress.set_message(format!("{}: {}", context.id, tally.asked));
        let cases = answered.unless_worse_than_crashes()?.cases;

        // The last inputs are freed, and the next ones made, while the solution works on these.
        round = Vec::new();
        last_trials = std::thread::scope(|scope| {
            scope.spawn(|| {
                drop(last_trials);
                round.extend(inputs.by_ref().take(later_round));
            });
            examiner.try_cases(cases, Patience::UntilFirstTimeout)
        })?;
        if let Some(failure) = unless_all_pass(examiner, &mut last_trials) {
            return Ok(failure);
        }
    }
    Ok(CheckResult::plain(
        Verdict::Pass,
        all_right(context, &tally),
    ))
}

/// What became of the inputs so far.
#[derive(Default)]
struct Tally {
    asked: usize,
    /// Those on which the reference crashes.
    dropped: usize,
    /// One of those that may be shown.
    example: Option<String>,
}

impl Tally {
    fn add(&mut self, examiner: &TaskExaminer, answered: &Answered) {
        self.asked += answered.cases.len();
        self.dropped += answered.dropped.len();
        if self.example.is_none() {
            let shown = answered
                .dropped
                .iter()
                .find(|(input, _)| examiner.may_show(input));
            self.example = shown.map(|(_, crash)| crash.input.clone());
        }
    }
}

/// A command that cannot even start its work refuses everything, and is no judge of anything.
fn ensure_some_answer(examiner: &TaskExaminer, answered: &Answered) -> anyhow::Result<()> {
    let task = examiner.task;
    let (Some(line), true) = (&task.against, answered.cases.iter().all(must_refuse)) else {
        return Ok(());
    };
    // A strict format may leave no changed input valid, so the stored ones have the last word.
    let valid = task.visible_cases().filter(|case| !must_refuse(case));
    let valid: Vec<_> = valid.take(ROUND_OF_A_PROGRAM).cloned().collect();
    if !valid.is_empty()
        && examiner
            .answer(valid, Unanswered::IsLeftOut)?
            .cases
            .iter()
            .all(must_refuse)
    {
        bail!(TaskFault(tr!(
            "`--against {line}` refuses every input, those of the cases too; try it on one by hand",
            "`--against {line}` отвергает любые входные данные, даже из тестов; запустите эту команду вручную на одном из них"
        )));
    }
    Ok(())
}

/// The message of a check that passed.
fn all_right(context: &Context, tally: &Tally) -> String {
    let id = context.id;
    let inputs = count(
        tally.asked,
        ["input", "inputs"],
        ["ввод", "ввода", "вводов"],
    );
    let mut message = if let Some(other) = &context.examiner.task.against {
        tr!(
            "{id}: {inputs} agree with `{other}`.",
            "{id}: {inputs}, расхождений с `{other}` нет."
        )
    } else if has_reference(context.examiner.task) {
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
    if is_thinned(context.examiner) {
        message += &tr!(
            " It is a sample, since the solution starts anew for each.",
            " Это выборка, потому что решение запускается заново на каждый."
        );
    }
    if tally.dropped > 0 {
        let dropped = tally.dropped;
        let example = tally.example.as_ref().map_or(String::new(), |input| {
            tr!(", such as {input}", ", например {input}")
        });
        message += &tr!(
            " Another {dropped} were dropped, because the reference crashes or hangs on them{example}.",
            " Ещё {dropped} отброшено, так как эталон на них падает или зависает{example}."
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
