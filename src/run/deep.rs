//! Compares a solution with the reference on inputs that no file holds.

use super::bench::Bench;
use super::checks::CheckResult;
use super::inputs;
use super::plan::PlannedCheck;
use crate::model::language::count;
use crate::model::{Call, Examiner, Function, Patience, Verdict, tr};
use std::borrow::Cow;

/// A small first round ends the check early for a solution that is plainly wrong.
const FIRST_ROUND: usize = 1000;
const ROUND: usize = 20_000;
const AT_A_PROCESS_EACH: usize = 500;

pub fn check(
    bench: &Bench,
    planned: &PlannedCheck,
    function: &Function,
    seed: u64,
    shows_progress: bool,
) -> anyhow::Result<CheckResult<'static>> {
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
    let progress =
        if shows_progress { indicatif::ProgressBar::new_spinner() } else { indicatif::ProgressBar::hidden() };
    let mut next_round = |size: usize| calls.by_ref().take(size).collect::<Vec<Call>>();
    let (mut round, mut trials, mut done) = (next_round(FIRST_ROUND), Vec::new(), 0);
    while !round.is_empty() {
        done += round.len();
        progress.set_message(format!("{}: {done}", planned.id));
        let cases = bench.make_cases(round, true)?.into_iter().map(Cow::Owned).collect();
        // The last inputs are freed, and the next ones made, while the solution works on these.
        (round, trials) = std::thread::scope(|scope| {
            let making = scope.spawn(|| {
                drop(trials);
                next_round(ROUND)
            });
            let trials = bench.try_cases(cases, Patience::UntilFirstTimeout)?;
            anyhow::Ok((making.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), trials))
        })?;
        if let Some(result) = CheckResult::unless_all_pass(planned, &trials) {
            progress.finish_and_clear();
            return Ok(result);
        }
    }
    progress.finish_and_clear();
    let (id, inputs) = (&planned.id, count(done, ["input", "inputs"], ["ввод", "ввода", "вводов"]));
    Ok(CheckResult::plain(
        Verdict::Pass,
        tr!("{id}: {inputs} agree with the reference.{remark}", "{id}: {inputs}, расхождений с эталоном нет.{remark}"),
    ))
}
