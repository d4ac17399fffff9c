//! Whether a program printed the expected text.

use super::{Run, rejection};
use crate::judge::answer::{none_of_the_right_ones, why_spoilt};
use crate::judge::compare::{is_on, looks_for_a_part};
use crate::judge::judgement::{Checked, Judgement, Stop};
use crate::judge::pictures;
use crate::judge::texts::check_usable;
use crate::locale::{phrase, tr};
use crate::model::{Content, ExpectedExit, OutputValidator, ProgramEnd, Unmet, Value};
use crate::text::decoded;
use std::borrow::Cow;

/// The text that a value stands for as a program's output.
pub fn text_of(answer: &Value) -> String {
    answer
        .as_text()
        .map_or_else(|| answer.to_string(), Into::into)
}

impl Run<'_> {
    pub(super) fn check_stdout(&self) -> Checked {
        if let Some(why) = why_spoilt(self.seen) {
            return Err(Judgement::wrong(why).into());
        }
        let answers = self.stored_answers();
        let must_succeed = matches!(self.demands.exit, None | Some(ExpectedExit::Code(0)))
            && !self.case.expect.is_a_refusal();
        if self.trace.ruling.is_some() {
            return Ok(());
        }
        if let Some(validator) = &self.judge.validator
            && must_succeed
        {
            return self.ask_validator(&**validator, answers.first());
        }
        if self.judge.checker.is_some() && must_succeed {
            return Ok(());
        }

        let mut first_failure = None;
        for answer in &answers {
            match self.compare_stdout(&self.read(answer)?) {
                Err(Stop::Judged(judgement)) => first_failure.get_or_insert(judgement),
                other => return other,
            };
        }
        match first_failure {
            None => Ok(()),
            // How it differs from the first of several right answers would mislead.
            Some(_) if answers.len() > 1 => Err(none_of_the_right_ones().into()),
            Some(judgement) => Err(judgement.into()),
        }
    }

    /// Blames the task for a file that cannot be read, or that holds no JSON or no pattern where it must.
    pub(super) fn check_stored_stdout(&self) -> Checked {
        let is_compared = self.judge.checker.is_none() && self.judge.validator.is_none();
        let Some(stored) = self.demands.stdout.as_ref().filter(|_| is_compared) else {
            return Ok(());
        };
        let expected = self.expected_text(&self.read(stored)?);
        check_usable(self.case, &self.options, &expected)
    }

    fn stored_answers(&self) -> Vec<Content> {
        let inline = self.case.expect.answers().iter();
        let inline = inline.map(|answer| text_of(answer).as_str().into());
        inline.chain(self.demands.stdout.clone()).collect()
    }

    fn ask_validator(&self, validator: &dyn OutputValidator, answer: Option<&Content>) -> Checked {
        let output = match self.readings("").first() {
            Some(typed) if !self.is_piped() => typed.as_bytes().to_vec(),
            _ => self.trace.stdout.clone(),
        };
        match validator.rule_on(self.given, answer, &output) {
            Ok(Ok(())) => Ok(()),
            Ok(Err(why)) => Err(rejection(&why)
                .showing(Unmet::Ruling, self.printed())
                .into()),
            // Whatever the validator said could quote the case.
            Err(_) if self.case.is_hidden() => Err(Stop::fault_of(
                self.case,
                phrase(
                    "the task's validator gave no ruling on this hidden case",
                    "валидатор задачи не вынес решения на этом скрытом тесте",
                ),
            )),
            Err(error) => Err(Stop::fault_of(self.case, error)),
        }
    }

    fn compare_stdout(&self, expected: &[u8]) -> Checked {
        let sentence = |what| tr!("The output is wrong: {what}.", "Вывод неверен: {what}.");
        if self.is_piped() {
            let actual = &self.trace.stdout;
            return self.check_bytes(expected, actual, &self.options, Unmet::Stdout, sentence);
        }
        let expected = self.expected_text(expected);
        let readings = self.readings(&expected);
        let mut first_difference = None;
        for reading in &readings {
            match (self.judge).text_difference(self.case, &self.options, &expected, reading)? {
                Some(what) => first_difference.get_or_insert(what),
                None => return Ok(()),
            };
        }
        let shown = if looks_for_a_part(&self.options) {
            let mut shown = self.printed();
            shown.extend(pictures::sought(&expected, &self.options));
            shown
        } else {
            pictures::of_texts(&expected, &readings[0], &self.options)
        };
        let judgement = Judgement::wrong(sentence(first_difference.unwrap_or_default()));
        Err(judgement.showing(Unmet::Stdout, shown).into())
    }

    /// Expected bytes as text. For a program that is typed to, it does not matter how they were saved.
    pub(super) fn expected_text(&self, bytes: &[u8]) -> String {
        let text = decoded(bytes);
        if self.is_piped() {
            return text.into();
        }
        text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
    }

    /// The ways to read stdout in which `sought` may be found. There are several for a program that is
    /// typed to, since its prompts can only be guessed. A message speaks of the first.
    pub(super) fn readings(&self, sought: &str) -> Vec<Cow<'_, str>> {
        let all = self.seen.with_prompts().and_then(Value::as_text);
        let Some(all) = all.filter(|_| !self.is_piped()) else {
            return vec![self.without_prompts()];
        };
        if is_on(self.options.prompts) {
            return vec![all.into()];
        }
        let mut readings = vec![self.without_prompts()];
        readings.extend(self.without_last_prompt().map(Cow::from));
        let is_loose = is_on(self.options.regex) || !self.demands.contains.is_empty();
        let is_about_asking = self.trace.end == ProgramEnd::Waiting;
        if !is_loose || is_about_asking || may_stand_in_a_prompt(sought) {
            readings.push(all.into());
        }
        readings
    }

    pub(super) fn without_prompts(&self) -> Cow<'_, str> {
        let answer = self.seen.value().or(self.trace.without_prompts.as_ref());
        match answer.filter(|_| !self.is_piped()).and_then(Value::as_text) {
            Some(text) => text.into(),
            None => decoded(&self.trace.stdout),
        }
    }

    pub(super) fn without_last_prompt(&self) -> Option<&str> {
        self.seen.without_last_prompt()?.as_text()
    }
}

/// Whether finding this in a prompt means anything. A lone word does not: `odd` stands in the prompt
/// "odd or even?" whatever the program answers. A phrase, or a word with a prompt's mark, is there
/// because the task asks for it.
fn may_stand_in_a_prompt(sought: &str) -> bool {
    sought.lines().any(|piece| {
        let piece = piece.trim().replace("(?:", "(");
        let piece = piece.trim_start_matches("^\\s*").trim_end_matches("\\s*$");
        piece.contains([' ', ':', '>']) || piece.contains("\\s") || piece.ends_with('?')
    })
}
