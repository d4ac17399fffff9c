//! Checks that a function answers by chance: it is asked the same thing until every right answer has come up.

use super::{Check, CheckResult, Context};
use crate::diagnose::{Cause, mistake_behind_choices};
use crate::examine::{TaskExaminer, Unanswered};
use crate::locale::tr;
use crate::model::{
    Case, Chance, Engine, Examiner, Finding, Notation, Observation, Patience, Rulebook, Trial,
    Value, Verdict,
};
use std::borrow::Cow;
use std::time::{Duration, Instant};

const FIRST_REPEATS: u32 = 40;
const REPEATS_AT_A_PROCESS_EACH: u32 = 20;
/// Within one process, an answer that changes more often than this does not follow the clock.
const MOST_CHANGES_BY_THE_CLOCK: u64 = FIRST_REPEATS as u64 / 4;
/// In how many later seconds new starts of a solution must give the same answers before it is blamed.
const SECONDS_OF_PROOF: u32 = 8;
/// Long enough for a seed from the clock to change.
const CLOCK_TICK: Duration = Duration::from_millis(1050);

/// Fails if a right answer never comes up, or if every start of the solution gives the same answers.
pub struct Repeats {
    pub engine: &'static Engine,
    pub chance: Chance,
}

/// The answers to one input.
struct Tally {
    case: Case,
    /// Each distinct answer.
    seen: Vec<Value>,
    last: Option<Value>,
    /// How often an answer differed from the one before it.
    changes: u64,
    notation: Notation,
}

impl Check for Repeats {
    fn run(&self, context: &Context) -> anyhow::Result<CheckResult> {
        let examiner = context.examiner;
        let cases = examiner.make_cases(self.chance.calls.clone(), Unanswered::IsAFault)?;
        let mut tallies: Vec<_> = cases.into_iter().map(Tally::new).collect();

        let started = Instant::now();
        let mut asked = 0;
        let mut may_follow_the_clock = false;
        while asked < self.chance.most_repeats
            && !may_follow_the_clock
            && !tallies.iter().all(Tally::is_complete)
        {
            let count = self.size_of_round(examiner, asked);
            let trials = self.ask_round(examiner, &mut tallies, asked, count)?;
            if let Some(failure) = CheckResult::unless_all_pass(&trials) {
                return Ok(failure);
            }
            asked += count;
            may_follow_the_clock = changes_like_the_clock(context, &tallies, started.elapsed());
        }

        let incomplete = tallies.iter().find(|tally| !tally.is_complete());
        let message = match incomplete {
            Some(tally) if !may_follow_the_clock => tally.too_few_answers(asked),
            _ if self.is_the_same_at_every_start(context, &tallies)? => {
                self.chance.same_at_every_start.clone()
            }
            Some(_) => return Ok(self.not_established()),
            None => return Ok(CheckResult::pass()),
        };
        let finding = self.finding(examiner, &tallies, asked, message);
        Ok(CheckResult::found(finding))
    }
}

impl Repeats {
    /// After the first round comes one long one, since processes that start within a second may all draw the same
    /// numbers.
    fn size_of_round(&self, examiner: &TaskExaminer, asked: u32) -> u32 {
        if examiner.starts_per_call() {
            REPEATS_AT_A_PROCESS_EACH
        } else if asked == 0 {
            FIRST_REPEATS
        } else {
            self.chance.most_repeats - asked
        }
    }

    /// Asks each input that still lacks an answer `count` more times.
    fn ask_round(
        &self,
        examiner: &TaskExaminer,
        tallies: &mut [Tally],
        asked: u32,
        count: u32,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        let open: Vec<_> = tallies
            .iter_mut()
            .filter(|tally| !tally.is_complete())
            .collect();
        let mut cases = Vec::new();
        for tally in &open {
            cases.extend((1..=count).map(|number| tally.repeat(asked + number)));
        }
        let trials = examiner.try_cases(cases, Patience::UntilFirstTimeout)?;
        for (tally, own_trials) in open.into_iter().zip(trials.chunks(count as usize)) {
            for trial in own_trials {
                tally.count(&trial.observation, self.engine.rules);
            }
        }
        Ok(trials)
    }

    /// Chance makes the second start differ from the first, and a seed from the clock the third.
    fn is_the_same_at_every_start(
        &self,
        context: &Context,
        tallies: &[Tally],
    ) -> anyhow::Result<bool> {
        let Some(first) = self.answers_of_start(context.examiner, tallies, 1)? else {
            return Ok(false);
        };
        for second in 0..=SECONDS_OF_PROOF {
            if second > 0 && context.may_read_the_clock {
                std::thread::sleep(CLOCK_TICK);
            }
            let later = self.answers_of_start(context.examiner, tallies, 2 + second)?;
            if later.as_ref() != Some(&first) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// One answer to each input, from a new start of the solution. Nothing if any is missing.
    fn answers_of_start(
        &self,
        examiner: &TaskExaminer,
        tallies: &[Tally],
        start: u32,
    ) -> anyhow::Result<Option<Vec<Value>>> {
        let number = self.chance.most_repeats + start;
        let cases = tallies.iter().map(|tally| tally.repeat(number)).collect();
        let trials = examiner.try_cases(cases, Patience::UntilFirstTimeout)?;
        let answers = trials
            .iter()
            .map(|trial| trial.observation.value().cloned());
        Ok(answers.collect())
    }

    fn not_established(&self) -> CheckResult {
        let rule = self.chance.rule;
        let message = tr!(
            "{rule} is not established: there were too few distinct runs, as with a program seeded from the clock. That is no failure.",
            "Правило {rule} не установлено: различных запусков слишком мало, как бывает при seed от часов. Это не ошибка."
        );
        CheckResult::plain(Verdict::Pass, message)
    }

    /// Shows the first input that lacks an answer, if one does, and names the mistake that would leave those out.
    fn finding(
        &self,
        examiner: &TaskExaminer,
        tallies: &[Tally],
        asked: u32,
        message: String,
    ) -> Finding {
        let Some(tally) = tallies.iter().find(|tally| !tally.is_complete()) else {
            return Finding {
                verdict: Verdict::Wrong,
                message,
                ..Finding::default()
            };
        };
        let mut finding = tally.finding(examiner, message);
        let choices: Vec<_> = tallies
            .iter()
            .map(|tally| (&tally.case.input, tally.seen.clone()))
            .collect();
        if let Some(mistake) = mistake_behind_choices(self.engine, &choices) {
            finding.established = true;
            finding.mistake = Some(mistake.id.into());
            finding.message = format!("{} {}", mistake.text(), tally.too_few_answers(asked));
        }
        finding
    }
}

/// A solution that takes its seed from the clock for each call repeats its answer until the next second.
fn changes_like_the_clock(context: &Context, tallies: &[Tally], elapsed: Duration) -> bool {
    let seconds = (elapsed + CLOCK_TICK).as_secs() + 1;
    // Around a tick, processes that run side by side answer from both seconds in turn.
    let mut most_changes = seconds * context.setup.jobs as u64;
    if !context.examiner.starts_per_call() {
        most_changes = most_changes.min(MOST_CHANGES_BY_THE_CLOCK);
    }
    tallies
        .iter()
        .all(|tally| tally.changes <= most_changes && tally.seen.len() as u64 <= seconds)
}

impl Tally {
    fn new(case: Case) -> Self {
        Self {
            case,
            seen: Vec::new(),
            last: None,
            changes: 0,
            notation: Notation::default(),
        }
    }

    /// Whether every right answer has come up.
    fn is_complete(&self) -> bool {
        self.seen.len() >= self.case.expect.answers().len()
    }

    /// The case as its repeat `number`, which has a random seed of its own.
    fn repeat(&self, number: u32) -> Case {
        Case {
            input: self.case.input.repeated(number),
            ..self.case.clone()
        }
    }

    fn count(&mut self, observation: &Observation, rules: &dyn Rulebook) {
        let Some(answer) = observation.value() else {
            return;
        };
        self.notation = observation.notation;
        if self.last.as_ref().is_some_and(|last| last != answer) {
            self.changes += 1;
        }
        self.last = Some(answer.clone());
        if !self.seen.iter().any(|seen| rules.same_answer(seen, answer)) {
            self.seen.push(answer.clone());
        }
    }

    fn too_few_answers(&self, asked: u32) -> String {
        let seen = self.seen.len();
        let possible = self.case.expect.answers().len();
        tr!(
            "In {asked} calls on this input, only {seen} of the {possible} right answers came up.",
            "Вызовов на этом вводе: {asked}; из верных ответов ({possible}) встретилось лишь {seen}."
        )
    }

    /// A finding that shows the input, and the answers that came up for it.
    fn finding(&self, examiner: &TaskExaminer, message: String) -> Finding {
        let observation = Observation {
            notation: self.notation,
            ..Observation::default()
        };
        let shown = Trial {
            case: Cow::Borrowed(&self.case).into(),
            observation,
            verdict: Verdict::Wrong,
            message,
            shortfall: None,
        };
        Finding {
            actual: Value::list(self.seen.clone()),
            ..Cause::new(examiner.task, examiner, &shown, &[], None).finding
        }
    }
}
