//! A random function is asked the same thing until every right answer has come up.

use super::bench::Bench;
use super::checks::CheckResult;
use super::plan::PlannedCheck;
use crate::diagnose::{Cause, mistake_behind_choices};
use crate::model::{Call, Case, Examiner, Finding, Patience, Trial, Value, Verdict, tr};
use std::borrow::Cow;
use std::time::{Duration, Instant};

/// If each of 25 answers has a chance of 1/9 or more, one stays away this long with a chance below 25 × (8/9)^240 = 1.3e-11.
const MOST_REPEATS: u32 = 240;
const REPEATS_A_ROUND: u32 = 40;
/// Seconds over which a solution that starts for each call must keep to the same plain habit before it is blamed.
const SECONDS_OF_PROOF: u32 = 8;

struct Tally {
    case: Case,
    seen: Vec<Value>,
    last: Option<Value>,
    /// How often an answer differed from the one before it.
    changes: u64,
}

impl Tally {
    fn is_complete(&self) -> bool {
        self.seen.len() >= self.case.expect.answers().len()
    }
}

pub fn check(bench: &Bench, planned: &PlannedCheck, jobs: usize) -> anyhow::Result<CheckResult<'static>> {
    let Some((engine, (_, calls))) = bench.task.engine.and_then(|engine| Some((engine, engine.repeats()?))) else {
        return Ok(CheckResult::plain(Verdict::Skipped, ""));
    };
    let mut tallies: Vec<_> = bench
        .make_cases(calls, true)?
        .into_iter()
        .map(|case| Tally { case, seen: Vec::new(), last: None, changes: 0 })
        .collect();
    let mistake = |tallies: &[Tally]| {
        mistake_behind_choices(
            engine,
            &tallies.iter().map(|tally| (&tally.case.call, tally.seen.clone())).collect::<Vec<_>>(),
        )
    };
    let (started, mut asked, mut example) = (Instant::now(), 0, None);
    let mut seconds_left = None;
    while asked < MOST_REPEATS && !tallies.iter().all(Tally::is_complete) && seconds_left != Some(0) {
        let count = if seconds_left.is_some() {
            1
        } else if bench.starts_per_call() {
            REPEATS_A_ROUND / 2
        } else {
            REPEATS_A_ROUND
        };
        let trials = ask(bench, &mut tallies, asked, count)?;
        if let Some(result) = CheckResult::unless_all_pass(planned, &trials) {
            return Ok(result);
        }
        (asked, example) = (asked + count, trials.into_iter().next());
        // Separate processes that are seeded from the clock agree within a second, and then count once.
        let ticks = (started.elapsed().as_secs() + 1) * jobs as u64;
        if bench.starts_per_call() && (seconds_left.is_some() || tallies.iter().all(|tally| tally.changes <= ticks)) {
            if mistake(&tallies).is_none() || tallies.iter().any(|tally| tally.seen.len() > 1) {
                let message = tr!(
                    "random-move is not established: there were too few distinct runs, as with a program seeded from the clock. That is no failure.",
                    "Правило random-move не установлено: различных запусков слишком мало, как бывает при seed от часов. Это не ошибка."
                );
                return Ok(CheckResult::plain(
                    Verdict::Pass,
                    message.replace("random-move", planned.rule.as_deref().unwrap_or_default()),
                ));
            }
            seconds_left = Some(seconds_left.map_or(SECONDS_OF_PROOF, |left| left - 1));
            std::thread::sleep(Duration::from_millis(1050));
        }
    }
    let (Some(tally), Some(example)) = (tallies.iter().find(|tally| !tally.is_complete()), example) else {
        return Ok(CheckResult::plain(Verdict::Pass, ""));
    };
    let (seen, possible) = (tally.seen.len(), tally.case.expect.answers().len());
    let count = tr!(
        "In {asked} calls on this input, only {seen} of the {possible} right answers came up.",
        "Вызовов на этом вводе: {asked}; из верных ответов ({possible}) встретилось лишь {seen}."
    );
    let known = mistake(&tallies);
    let shown = Trial { case: Cow::Borrowed(&tally.case), observation: Default::default(), ..example };
    let finding = Finding {
        verdict: Verdict::Wrong,
        mistake: known.map(|known| known.id.into()),
        message: known.map_or(count.clone(), |known| format!("{} {count}", known.text())),
        actual: Value::list(tally.seen.clone()),
        ..Cause::new(bench.task, bench, &shown, &[], None).finding
    };
    Ok(CheckResult::found(planned, finding))
}

fn ask(bench: &Bench, tallies: &mut [Tally], asked: u32, count: u32) -> anyhow::Result<Vec<Trial<'static>>> {
    let mut open: Vec<_> = tallies.iter_mut().filter(|tally| !tally.is_complete()).collect();
    let again = |case: &Case, number| {
        Cow::Owned(Case { call: Call { repeat: asked + number, ..case.call.clone() }, ..case.clone() })
    };
    let cases = open.iter().flat_map(|tally| (1..=count).map(|number| again(&tally.case, number))).collect();
    let trials = bench.try_cases(cases, Patience::UntilFirstTimeout)?;
    for (tally, trials) in open.iter_mut().zip(trials.chunks(count as usize)) {
        for answer in trials.iter().filter_map(|trial| trial.observation.value()) {
            tally.changes += u64::from(tally.last.replace(answer.clone()).is_some_and(|last| last != *answer));
            if !tally.seen.iter().any(|seen| crate::diagnose::looks_the_same(seen, answer)) {
                tally.seen.push(answer.clone());
            }
        }
    }
    Ok(trials)
}
