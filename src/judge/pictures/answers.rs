//! A call's answer beside the right one: the task's own picture, else text as a diff and grids as grids.

use super::texts::of_texts;
use crate::judge::Judge;
use crate::judge::answer::Attempt;
use crate::judge::compare::is_on;
use crate::judge::errors::{text_of, type_of};
use crate::locale::tr;
use crate::model::{Case, Input, Panel, Picture, Type, Value};
use crate::text::{around, common_start, trim_line_ends};
use crate::wording::{actual_title, answer_lines, expected_title, labelled};

/// How many characters of a long text are kept, around the first difference.
const KEPT_TEXT: usize = 6000;
const MOST_INPUT_GRIDS: usize = 2;

impl Judge<'_> {
    /// The expected answer beside the actual one.
    pub(in crate::judge) fn answer_picture(&self, attempt: Attempt) -> Picture {
        let case = attempt.case;
        let answers = attempt.expect.answers();
        let Some(expected) = answers.first() else {
            return Picture::Lines(self.lines_without_expected_answer(attempt));
        };
        let actual = self.shown_answer(attempt);

        let own_picture = self
            .rulebook()
            .and_then(|rulebook| rulebook.picture(&case.input, expected, actual));
        let picture = match own_picture {
            Some(picture) => picture,
            None if answers.len() > 1 => Picture::Lines(self.answers_as_lines(attempt)),
            None => self
                .text_diff(case, expected, actual)
                .unwrap_or_else(|| grids(attempt, expected, actual)),
        };
        match picture {
            Picture::Diff { expected, actual } => bounded_diff(&expected, &actual),
            Picture::Grids { panels, caption } => Picture::Grids {
                panels,
                caption: self.respelt_caption(attempt, &caption),
            },
            Picture::Lines(_) | Picture::Text { .. } => picture,
        }
    }

    /// The solution's answer, with a program's prompts left in where they count.
    fn shown_answer<'t>(&self, attempt: Attempt<'t>) -> Option<&'t Value> {
        let prompts_count = is_on(self.comparison_for(attempt.case).prompts);
        match attempt.seen.with_prompts() {
            Some(with_prompts) if prompts_count => Some(with_prompts),
            _ => attempt.seen.value(),
        }
    }

    /// An answer as the solution's language writes it.
    fn spell(&self, attempt: Attempt, answer: &Value) -> String {
        let kind = self.answer_type(attempt.case);
        attempt.seen.notation.write(kind, answer)
    }

    fn spell_actual(&self, attempt: Attempt) -> Option<String> {
        let actual = self.shown_answer(attempt)?;
        Some(match attempt.seen.written() {
            Some(written) => written.to_string(),
            None => self.spell(attempt, actual),
        })
    }

    /// A line with the right answers, and one with the solution's if it gave one.
    fn answers_as_lines(&self, attempt: Attempt) -> Vec<String> {
        let answers = attempt.expect.answers().iter();
        let choices: Vec<_> = answers.map(|answer| self.spell(attempt, answer)).collect();
        let expected = choices.join(&tr!(" or ", " или "));
        answer_lines(&expected, self.spell_actual(attempt))
    }

    /// For a case that expects an error, or leaves its answer to a checker.
    fn lines_without_expected_answer(&self, attempt: Attempt) -> Vec<String> {
        let mut lines = Vec::new();
        if attempt.expect.is_a_refusal() {
            lines.push(labelled(&expected_title(), &expected_error(attempt)));
        }
        // A program's output is no answer to a case that asks only for more than that.
        let is_a_run =
            matches!(attempt.case.input, Input::Program(_)) && attempt.expect.demands().is_some();
        if let Some(actual) = self.spell_actual(attempt).filter(|_| !is_a_run) {
            lines.push(labelled(&actual_title(), &actual));
        }
        lines
    }

    /// A diff of a program's output, or of texts of several lines. It leaves out spaces that do
    /// not count.
    fn text_diff(&self, case: &Case, expected: &Value, actual: Option<&Value>) -> Option<Picture> {
        let expected = expected.as_text()?;
        let actual = actual?.as_text()?;
        let options = self.comparison_for(case);
        if [
            options.json,
            options.regex,
            options.tokens,
            options.ignore_blank_lines,
        ]
        .into_iter()
        .any(is_on)
        {
            return of_texts(expected, actual, &options).into_iter().next();
        }
        let suits_a_diff = match case.input {
            Input::Call(_) | Input::Steps(_) => expected.contains('\n') || actual.contains('\n'),
            Input::Program(_) | Input::Test(_) => true,
        };
        if !suits_a_diff {
            return None;
        }
        let ignores_trailing_space = is_on(options.ignore_trailing_space);
        let what_counts = |text: &str| {
            if ignores_trailing_space {
                trim_line_ends(text) + "\n"
            } else {
                text.into()
            }
        };
        Some(Picture::Diff {
            expected: what_counts(expected),
            actual: what_counts(actual),
        })
    }

    /// A caption holds, in JSON, the answers that could not be drawn as grids. This gives the same
    /// answers as the solution's language writes them.
    fn respelt_caption(&self, attempt: Attempt, caption: &[String]) -> Vec<String> {
        let mut lines = self.answers_as_lines(attempt);
        // A grid hides whether its rows are lists or tuples, so an answer of other types than the
        // declared ones is written out as well.
        let has_other_types = attempt.seen.written().is_some();
        if has_other_types && attempt.expect.answers().len() == 1 {
            return lines;
        }
        match caption {
            [] => Vec::new(),
            // A lone line is about the solution's answer, if there is one.
            [_] => lines.pop().into_iter().collect(),
            _ => lines,
        }
    }
}

/// The error that is expected above the one that came.
pub fn errors(attempt: Attempt) -> Picture {
    let actual = written_error(type_of(attempt.seen), Some(text_of(attempt.seen)));
    Picture::Lines(answer_lines(&expected_error(attempt), Some(actual)))
}

fn expected_error(attempt: Attempt) -> String {
    let demands = attempt.expect.demands();
    written_error(
        demands.and_then(|demands| demands.error_type.as_deref()),
        demands.and_then(|demands| demands.error_message.as_deref()),
    )
}

/// Such as `ValueError: too many`.
fn written_error(kind: Option<&str>, text: Option<&str>) -> String {
    let kind = kind.map_or_else(|| tr!("an error", "ошибка"), String::from);
    match text.filter(|text| !text.is_empty()) {
        Some(text) => format!("{kind}: {text}"),
        None => kind,
    }
}

/// The arguments and answers that are grids, side by side.
fn grids(attempt: Attempt, expected: &Value, actual: Option<&Value>) -> Picture {
    let cell = |value: &Value| match value.as_text() {
        Some(text) if !text.trim().is_empty() => text.into(),
        _ => attempt.seen.notation.write(&Type::Any, value),
    };
    let args = attempt.case.input.args().entries().iter();
    let input_grids = args
        .filter_map(|(name, value)| Panel::of_grid(&**name, value, cell))
        .take(MOST_INPUT_GRIDS)
        .collect();
    Picture::of_grids(input_grids, expected, actual, cell)
}

/// A diff of texts that are cut down to the part around their first difference.
fn bounded_diff(expected: &str, actual: &str) -> Picture {
    let first_difference = common_start(expected, actual);
    // Both are cut at the same place, or the cut itself would show as a difference.
    let cut = |text: &str| {
        if first_difference <= KEPT_TEXT / 2 {
            return around(text, 0, KEPT_TEXT);
        }
        let skipped = first_difference - KEPT_TEXT / 4;
        let rest: String = text.chars().skip(skipped).collect();
        format!("… {}", around(&rest, 0, KEPT_TEXT))
    };
    Picture::Diff {
        expected: cut(expected),
        actual: cut(actual),
    }
}
