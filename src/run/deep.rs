//! Compares a solution with the reference on inputs that no file holds.

use super::checks::CheckResult;
use super::examiner::TaskExaminer;
use super::inputs;
use super::plan::PlannedCheck;
use crate::locale::count;
use crate::locale::tr;
use crate::model::{Examiner, Function, Input, Patience, Trial, Verdict};
use std::borrow::Cow;

/// A small first round ends the check early for a solution that is plainly wrong.
const FIRST_ROUND: usize = 1000;
const ROUND: usize = 20_000;
const AT_A_PROCESS_EACH: usize = 500;

pub fn check(
    bench: &TaskExaminer,
    planned: &PlannedCheck,
    function: &Function,
    seed: u64,
    shows_progress: bool,
) -> anyhow::Result<CheckResult<'static>> {
    let has_reference = bench.task.engine.is_some() || bench.task.reference.is_some();
    if !has_reference && !bench.checker_suffices(&function.name)? {
        return on_stored_inputs(bench, planned, function);
    }
    let mut calls = inputs::explore(bench.task, function, seed);
    let mut remark = String::new();
    if bench.starts_per_call() {
        let all: Vec<_> = calls.collect();
        let stride = all.len().div_ceil(AT_A_PROCESS_EACH) | 1;
        calls = Box::new(all.into_iter().step_by(stride));
        remark = tr!(
            " It is a sample, since the solution starts anew for each.",
            " Это выборка, потому что решение запускается заново на каждый."
        );
    }
    let progress = if shows_progress {
        indicatif::ProgressBar::new_spinner()
    } else {
        indicatif::ProgressBar::hidden()
    };
    let mut next_round = |size: usize| calls.by_ref().take(size).collect::<Vec<Input>>();
    let (mut round, mut trials, mut done) = (next_round(FIRST_ROUND), Vec::new(), 0);
    while !round.is_empty() {
        done += round.len();
        progress.set_message(format!("{}: {done}", planned.id));
        let cases = bench
            .make_cases(round, true)?
            .into_iter()
            .map(Cow::Owned)
            .collect();
        // The last inputs are freed, and the next ones made, while the solution works on these.
        (round, trials) = std::thread::scope(|scope| {
            let making = scope.spawn(|| {
                drop(trials);
                next_round(ROUND)
            });
            let trials = bench.try_cases(cases, Patience::UntilFirstTimeout)?;
            anyhow::Ok((
                making
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                trials,
            ))
        })?;
        if let Some(result) = unless_all_pass(bench, planned, &mut trials) {
            progress.finish_and_clear();
            return Ok(result);
        }
    }
    progress.finish_and_clear();
    let (id, inputs) = (
        &planned.id,
        count(done, ["input", "inputs"], ["ввод", "ввода", "вводов"]),
    );
    let message = if has_reference {
        tr!(
            "{id}: {inputs} agree with the reference.{remark}",
            "{id}: {inputs}, расхождений с эталоном нет.{remark}"
        )
    } else {
        tr!(
            "{id}: {inputs} satisfy the checker.{remark}",
            "{id}: {inputs}, все ответы приняты.{remark}"
        )
    };
    Ok(CheckResult::plain(Verdict::Pass, message))
}

/// For a checker that needs the expected answer, which only stored cases have.
fn on_stored_inputs(
    bench: &TaskExaminer,
    planned: &PlannedCheck,
    function: &Function,
) -> anyhow::Result<CheckResult<'static>> {
    let stored = bench
        .task
        .cases
        .iter()
        .filter(|case| *case.input.function() == function.name);
    let (hidden, visible): (Vec<_>, Vec<_>) = stored.partition(|case| case.is_hidden());
    // The two kinds never share a process.
    let cases = if visible.is_empty() { hidden } else { visible };
    let cases = cases
        .into_iter()
        .map(|case| Cow::Owned(case.clone()))
        .collect();
    let mut trials = bench.try_cases(cases, Patience::UntilFirstTimeout)?;
    let id = &planned.id;
    let message = tr!(
        "{id}: only stored inputs were tried. The checker uses `expected`, so new ones need a `reference:`.",
        "{id}: проверены только готовые вводы. Проверяющей программе нужен `expected`, поэтому для новых нужен `reference:`."
    );
    Ok(unless_all_pass(bench, planned, &mut trials)
        .unwrap_or(CheckResult::plain(Verdict::Pass, message)))
}

/// A failure on a hidden case's input fails the check like any other, but none of its details are kept.
fn unless_all_pass(
    bench: &TaskExaminer,
    planned: &PlannedCheck,
    trials: &mut Vec<Trial<'static>>,
) -> Option<CheckResult<'static>> {
    let first_failure = trials
        .iter()
        .find(|trial| trial.went_wrong())
        .map(|trial| trial.verdict);
    trials.retain(|trial| !trial.went_wrong() || bench.may_show(&trial.case.input));
    match first_failure {
        Some(verdict) if !trials.iter().any(Trial::went_wrong) => Some(CheckResult::plain(
            verdict,
            tr!(
                "It fails on the input of a hidden case.",
                "Ошибка на вводе одного из скрытых тестов."
            ),
        )),
        _ => CheckResult::unless_all_pass(planned, trials),
    }
}
