//! A random function is asked the same thing until every right answer has come up.

use super::checks::CheckResult;
use super::examiner::TaskExaminer;
use super::plan::PlannedCheck;
use crate::diagnose::{Cause, looks_the_same, mistake_behind_choices};
use crate::locale::tr;
use crate::model::{
    Case, Examiner, Finding, Notation, Observation, Patience, Trial, Value, Verdict,
};
use std::borrow::Cow;
use std::time::{Duration, Instant};

/// If each of 25 answers has a chance of 1/9 or more, one stays away this long with a chance below 25 × (8/9)^240 = 1.3e-11.
const MOST_REPEATS: u32 = 240;
const FIRST_REPEATS: u32 = 40;
const REPEATS_AT_A_PROCESS_EACH: u32 = 20;
/// In how many later seconds new starts of a solution must give the same answers before it is blamed.
const SECONDS_OF_PROOF: u32 = 8;
/// Long enough for a seed from the clock to change.
const CLOCK_TICK: Duration = Duration::from_millis(1050);

/// The answers to one input.
struct Tally {
    case: Case,
    seen: Vec<Value>,
    last: Option<Value>,
    /// How often an answer differed from the one before it.
    changes: u64,
    notation: Notation,
}

impl Tally {
    fn is_complete(&self) -> bool {
        self.seen.len() >= self.case.expect.answers().len()
    }

    fn count(&mut self, observation: &Observation) {
        let Some(answer) = observation.value() else {
            return;
        };
        self.notation = observation.notation;
        self.changes += u64::from(
            self.last
                .replace(answer.clone())
                .is_some_and(|last| last != *answer),
        );
        if !self.seen.iter().any(|seen| looks_the_same(seen, answer)) {
            self.seen.push(answer.clone());
        }
    }
}

pub fn check(
    bench: &TaskExaminer,
    planned: &PlannedCheck,
    jobs: usize,
    ignores_the_clock: bool,
) -> anyhow::Result<CheckResult<'static>> {
    let Some((engine, (rule, calls))) = bench
        .task
        .engine
        .and_then(|engine| Some((engine, engine.repeats.map(|make| make())?)))
    else {
        return Ok(CheckResult::plain(Verdict::Skipped, ""));
    };
    let mut tallies: Vec<_> = bench
        .make_cases(calls, true)?
        .into_iter()
        .map(|case| Tally {
            case,
            seen: Vec::new(),
            last: None,
            changes: 0,
            notation: Notation::default(),
        })
        .collect();
    let started = Instant::now();
    let mut asked = 0;
    let mut may_follow_the_clock = false;
    while asked < MOST_REPEATS && !tallies.iter().all(Tally::is_complete) && !may_follow_the_clock {
        // One long round, since processes that start within a second may all draw the same numbers.
        let count = match asked {
            _ if bench.starts_per_call() => REPEATS_AT_A_PROCESS_EACH,
            0 => FIRST_REPEATS,
            _ => MOST_REPEATS - asked,
        };
        let trials = ask(bench, &mut tallies, asked, count)?;
        if let Some(result) = CheckResult::unless_all_pass(planned, &trials) {
            return Ok(result);
        }
        asked += count;
        may_follow_the_clock =
            change_no_faster_than_the_clock(bench, &tallies, started.elapsed(), jobs);
    }

    let incomplete = tallies.iter().find(|tally| !tally.is_complete());
    let message = match incomplete {
        Some(tally) if !may_follow_the_clock => too_few_answers(tally, asked),
        _ if is_the_same_at_every_start(bench, &tallies, ignores_the_clock)? => tr!(
            "Every start of your solution gives the same answers, so it plays the same game every time. It follows a plan, or its random numbers have a fixed seed.",
            "При каждом запуске ваше решение даёт те же ответы, то есть играет одну и ту же партию. Оно следует плану, или у случайных чисел постоянный seed."
        ),
        Some(_) => {
            let note = tr!(
                "{rule} is not established: there were too few distinct runs, as with a program seeded from the clock. That is no failure.",
                "Правило {rule} не установлено: различных запусков слишком мало, как бывает при seed от часов. Это не ошибка."
            );
            return Ok(CheckResult::plain(Verdict::Pass, note));
        }
        None => return Ok(CheckResult::plain(Verdict::Pass, "")),
    };
    let mut finding = Finding {
        verdict: Verdict::Wrong,
        message,
        ..Finding::default()
    };
    if let Some(tally) = incomplete {
        let choices: Vec<_> = tallies
            .iter()
            .map(|tally| (&tally.case.input, tally.seen.clone()))
            .collect();
        if let Some(known) = mistake_behind_choices(engine, &choices) {
            finding.mistake = Some(known.id.into());
            finding.message = format!("{} {}", known.text(), too_few_answers(tally, asked));
        }
        finding = with_input(bench, tally, finding);
    }
    Ok(CheckResult::found(planned, finding))
}

fn too_few_answers(tally: &Tally, asked: u32) -> String {
    let seen = tally.seen.len();
    let possible = tally.case.expect.answers().len();
    tr!(
        "In {asked} calls on this input, only {seen} of the {possible} right answers came up.",
        "Вызовов на этом вводе: {asked}; из верных ответов ({possible}) встретилось лишь {seen}."
    )
}

/// Adds the tally's input, and the answers that came up for it.
fn with_input(bench: &TaskExaminer, tally: &Tally, finding: Finding) -> Finding {
    let shown = Trial {
        case: Cow::Borrowed(&tally.case),
        observation: Observation {
            notation: tally.notation,
            ..Observation::default()
        },
        verdict: finding.verdict,
        message: finding.message,
    };
    Finding {
        established: finding.mistake.is_some(),
        mistake: finding.mistake,
        actual: Value::list(tally.seen.clone()),
        ..Cause::new(bench.task, bench, &shown, &[], None).finding
    }
}

/// A solution that takes its seed from the clock for each call repeats its answer until the next second.
fn change_no_faster_than_the_clock(
    bench: &TaskExaminer,
    tallies: &[Tally],
    elapsed: Duration,
    jobs: usize,
) -> bool {
    let seconds = (elapsed + CLOCK_TICK).as_secs() + 1;
    // Around a tick, processes that run side by side answer from both seconds in turn.
    let mut most_changes = seconds * jobs as u64;
    if !bench.starts_per_call() {
        most_changes = most_changes.min(u64::from(FIRST_REPEATS / 4));
    }
    tallies
        .iter()
        .all(|tally| tally.changes <= most_changes && tally.seen.len() as u64 <= seconds)
}

/// Each round is a new start. Chance makes the second one differ, and a seed from the clock the third.
fn is_the_same_at_every_start(
    bench: &TaskExaminer,
    tallies: &[Tally],
    ignores_the_clock: bool,
) -> anyhow::Result<bool> {
    let answers_of_start = |start: u32| -> anyhow::Result<Option<Vec<Value>>> {
        let cases = tallies
            .iter()
            .map(|tally| again(&tally.case, MOST_REPEATS + start))
            .collect();
        let trials = bench.try_cases(cases, Patience::UntilFirstTimeout)?;
        Ok(trials
            .iter()
            .map(|trial| trial.observation.value().cloned())
            .collect())
    };
    let Some(first) = answers_of_start(1)? else {
        return Ok(false);
    };
    for second in 0..=SECONDS_OF_PROOF {
        if second > 0 && !ignores_the_clock {
            std::thread::sleep(CLOCK_TICK);
        }
        if answers_of_start(2 + second)?.as_ref() != Some(&first) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn again(case: &Case, repeat: u32) -> Cow<'static, Case> {
    Cow::Owned(Case {
        input: case.input.repeated(repeat),
        ..case.clone()
    })
}

/// Asks each input that still lacks an answer `count` more times, in one round.
fn ask(
    bench: &TaskExaminer,
    tallies: &mut [Tally],
    asked: u32,
    count: u32,
) -> anyhow::Result<Vec<Trial<'static>>> {
    let mut open: Vec<_> = tallies
        .iter_mut()
        .filter(|tally| !tally.is_complete())
        .collect();
    let cases = open
        .iter()
        .flat_map(|tally| (1..=count).map(|number| again(&tally.case, asked + number)))
        .collect();
    let trials = bench.try_cases(cases, Patience::UntilFirstTimeout)?;
    for (tally, trials) in open.iter_mut().zip(trials.chunks(count as usize)) {
        trials
            .iter()
            .for_each(|trial| tally.count(&trial.observation));
    }
    Ok(trials)
}
