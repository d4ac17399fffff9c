//! Writes a finding from the trial that shows it.

use super::stdin::{stdin_base64, stdin_lines};
use super::{exception_of, lightest};
use crate::judge::recorded;
use crate::model::{
    Case, Examiner, Example, Finding, Input, Name, Obstacle, Outcome, Task, Text, Trial, Value,
    Verdict,
};
use crate::text::shorten;
use indexmap::IndexSet;

/// How many characters a report keeps of a failing call, and of an answer that is too heavy.
const LONGEST_CALL: usize = 2000;
const LONGEST_ANSWER: usize = 8 << 10;
/// An answer up to this [`Value::weight`] is kept whole.
const HEAVIEST_ANSWER: f64 = 4.0 * LONGEST_ANSWER as f64;

/// A finding, with what is known about it but not reported.
pub struct Cause {
    pub finding: Finding,
    /// The smallest failing input, for `--save-failures`.
    pub smallest: Option<Case>,
    pub(super) reach: Reach,
}

/// The rules whose checks a fault is likely to fail as well.
pub(super) enum Reach {
    Rules(IndexSet<Name>),
    /// The solution cannot even be run.
    Everything,
}

impl Cause {
    /// `shown` is the failure to show, and `members` are those that it stands for.
    pub fn new(
        task: &Task,
        examiner: &dyn Examiner,
        shown: &Trial,
        members: &[&Trial],
        rule: Option<Name>,
    ) -> Self {
        let input = &shown.case.input;
        let observation = &shown.observation;
        let rerun = trial_to_rerun(shown, members);
        let mut finding = Finding {
            function: match input {
                Input::Call(call) => Some(call.function.clone()),
                Input::Program(_) | Input::Steps(_) | Input::Test(_) => None,
            },
            verdict: shown.verdict,
            message: shown.message.clone(),
            args: input.args().clone(),
            stdin: stdin_lines(input),
            stdin_base64: stdin_base64(input),
            argv: match input {
                Input::Program(run) => run.argv.clone(),
                Input::Call(_) | Input::Steps(_) | Input::Test(_) => Vec::new(),
            },
            expected: recorded::expected(shown),
            actual: recorded::actual(shown)
                .as_ref()
                .map(bounded)
                .unwrap_or_default(),
            output: observation.output.clone(),
            place: observation.place.as_deref().cloned(),
            cases: distinct(members.iter().map(|trial| trial.case.id.clone())),
            example: example(rerun, input),
            hint: rerun.case.hint.as_ref().map(|hint| hint.get().into()),
            ..Finding::default()
        };
        if shown.verdict == Verdict::Error {
            finding.exception = exception_of(shown).map(Name::from);
        }

        let mut smallest = None;
        if matches!(
            observation.outcome,
            Outcome::Unusable(_) | Outcome::Unsupported
        ) {
            // The function was never called, so the cause is certain and the input beside the point.
            finding.established = true;
        } else {
            finding.call = written_call(task, shown);
            finding.pictures = examiner.pictures(shown);
            smallest = Some(shown.case.clone().into_owned());
        }
        Self {
            smallest,
            reach: Reach::of(shown, members, rule.clone()),
            ..Self::of_check(task, rule, finding)
        }
    }

    /// For a check that spans many runs and words its own finding. This adds what the task says
    /// about the rule.
    pub fn of_check(task: &Task, rule: Option<Name>, mut finding: Finding) -> Self {
        let declared = rule.as_ref().and_then(|rule| task.rule(rule));
        let hint_of_rule = declared.and_then(|rule| words_of(&rule.hint));
        finding.task = task.name.clone();
        finding.rule = rule.clone();
        finding.rule_text = declared.and_then(|rule| words_of(&rule.text));
        finding.hint = match (finding.hint, hint_of_rule) {
            (Some(own), Some(general)) => Some(format!("{own} {general}")),
            (own, general) => own.or(general),
        };
        finding.established |= finding.mistake.is_some();
        Self {
            finding,
            smallest: None,
            reach: Reach::Rules(rule.into_iter().collect()),
        }
    }

    /// Counts the cases with these ids as failing for this cause too.
    pub fn absorb(&mut self, ids: impl IntoIterator<Item = String>) {
        let own = std::mem::take(&mut self.finding.cases);
        self.finding.cases = distinct(own.into_iter().chain(ids));
    }
}

impl Reach {
    fn of(shown: &Trial, members: &[&Trial], rule: Option<Name>) -> Self {
        match shown.observation.outcome {
            Outcome::Unusable(
                Obstacle::FileDoesNotLoad
                | Obstacle::FileHangs
                | Obstacle::OldDialect
                | Obstacle::NotWritten,
            ) => Self::Everything,
            _ => {
                let tested = members.iter().filter_map(|trial| trial.case.rules.first());
                Self::Rules(tested.cloned().chain(rule).collect())
            }
        }
    }
}

/// An answer as reports keep it: one past a few KiB is cut, and becomes text.
pub fn bounded(answer: &Value) -> Value {
    match answer {
        Value::Big(_) => answer.clone(),
        _ if answer.weight() <= HEAVIEST_ANSWER => answer.clone(),
        Value::Text(text) => shorten(text, LONGEST_ANSWER).into(),
        _ => shorten(&answer.to_string(), LONGEST_ANSWER).into(),
    }
}

/// The trial whose case a student can run to see the failure: a stored one with the input that is
/// shown, else the simplest that is stored.
fn trial_to_rerun<'t>(shown: &'t Trial<'t>, members: &[&'t Trial<'t>]) -> &'t Trial<'t> {
    let stored = || members.iter().copied().filter(|trial| trial.is_stored());
    stored()
        .find(|trial| trial.case.input == shown.case.input)
        .or_else(|| lightest(stored()))
        .or(members.first().copied())
        .unwrap_or(shown)
}

fn example(rerun: &Trial, shown: &Input) -> Example {
    let case = &rerun.case;
    let (file, line) = case.shown_place();
    Example {
        id: case.id.clone(),
        file: rerun.is_stored().then(|| file.clone()),
        line: rerun.is_stored().then_some(line),
        rules: case.rules.clone(),
        simplified: case.input != *shown,
        command: String::new(),
    }
}

/// The failing call as the solution's language writes it, or the name of the failing test.
fn written_call(task: &Task, shown: &Trial) -> Option<String> {
    match &shown.case.input {
        Input::Call(call) => {
            let function = task.function(&call.function)?;
            let text = shown.observation.notation.write_call(function, &call.args);
            Some(shorten(&text, LONGEST_CALL))
        }
        Input::Test(name) => Some(shorten(name, LONGEST_CALL)),
        Input::Program(_) | Input::Steps(_) => None,
    }
}

fn words_of(text: &Text) -> Option<String> {
    let words = text.get();
    (!words.is_empty()).then(|| words.into())
}

/// Each id once, in the order of first mention.
fn distinct(ids: impl Iterator<Item = String>) -> Vec<String> {
    let distinct: IndexSet<_> = ids.collect();
    distinct.into_iter().collect()
}
