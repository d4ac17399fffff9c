//! What to show of a failure: the task's own picture, else text as a diff and grids as grids.

use super::Judge;
use super::compare::is_on;
use crate::locale::tr;
use crate::model::{Case, Input, Panel, Picture, Trial, Type, Value};
use crate::text::{around, common_start, trim_line_ends};
use crate::wording::{actual_title, answer_lines, expected_title, labelled};

/// How many characters of a long text are kept, around the first difference.
const KEPT_TEXT: usize = 6000;
const MOST_INPUT_GRIDS: usize = 2;

impl Judge<'_> {
    /// The expected answer of a trial beside the actual one.
    pub fn pictures(&self, trial: &Trial) -> Vec<Picture> {
        vec![self.picture(trial)]
    }

    fn picture(&self, trial: &Trial) -> Picture {
        let case = &*trial.case;
        let answers = case.expect.answers();
        let Some(expected) = answers.first() else {
            return Picture::Lines(self.lines_without_expected_answer(trial));
        };
        let actual = self.shown_answer(trial);

        let own_picture = self
            .rulebook()
            .and_then(|rulebook| rulebook.picture(&case.input, expected, actual));
        let picture = match own_picture {
            Some(picture) => picture,
            None if answers.len() > 1 => Picture::Lines(self.answers_as_lines(trial)),
            None => self
                .text_diff(case, expected, actual)
                .unwrap_or_else(|| grids(trial, expected, actual)),
        };
        match picture {
            Picture::Diff { expected, actual } => bounded_diff(&expected, &actual),
            Picture::Grids { panels, caption } => Picture::Grids {
                panels,
                caption: self.respelt_caption(trial, &caption),
            },
            Picture::Lines(_) => picture,
        }
    }

    /// The solution's answer, with a program's prompts left in where they count.
    fn shown_answer<'t>(&self, trial: &'t Trial) -> Option<&'t Value> {
        let prompts_count = is_on(self.comparison_for(&trial.case).prompts);
        match trial.observation.with_prompts() {
            Some(with_prompts) if prompts_count => Some(with_prompts),
            _ => trial.observation.value(),
        }
    }

    /// An answer as the solution's language writes it.
    fn spell(&self, trial: &Trial, answer: &Value) -> String {
        let kind = self.answer_type(&trial.case);
        trial.observation.notation.write(kind, answer)
    }

    fn spell_actual(&self, trial: &Trial) -> Option<String> {
        let actual = self.shown_answer(trial)?;
        Some(match trial.observation.written() {
            Some(written) => written.to_string(),
            None => self.spell(trial, actual),
        })
    }

    /// A line with the right answers, and one with the solution's if it gave one.
    fn answers_as_lines(&self, trial: &Trial) -> Vec<String> {
        let answers = trial.case.expect.answers().iter();
        let choices: Vec<_> = answers.map(|answer| self.spell(trial, answer)).collect();
        let expected = choices.join(&tr!(" or ", " или "));
        answer_lines(&expected, self.spell_actual(trial))
    }

    /// For a case that expects an error, or leaves its answer to a checker.
    fn lines_without_expected_answer(&self, trial: &Trial) -> Vec<String> {
        let mut lines = Vec::new();
        if trial.case.expect.is_a_refusal() {
            lines.push(labelled(&expected_title(), &tr!("an error", "ошибка")));
        }
        if let Some(actual) = self.spell_actual(trial) {
            lines.push(labelled(&actual_title(), &actual));
        }
        lines
    }

    /// A diff of a program's output, or of texts of several lines. It leaves out spaces that do
    /// not count.
    fn text_diff(&self, case: &Case, expected: &Value, actual: Option<&Value>) -> Option<Picture> {
        let expected = expected.as_text()?;
        let actual = actual?.as_text()?;
        let suits_a_diff = match case.input {
            Input::Call(_) => expected.contains('\n') || actual.contains('\n'),
            Input::Program(_) | Input::Steps(_) | Input::Test(_) => true,
        };
        if !suits_a_diff {
            return None;
        }
        let ignores_trailing_space = is_on(self.comparison_for(case).ignore_trailing_space);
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
    fn respelt_caption(&self, trial: &Trial, caption: &[String]) -> Vec<String> {
        let mut lines = self.answers_as_lines(trial);
        // A grid hides whether its rows are lists or tuples, so an answer of other types than the
        // declared ones is written out as well.
        let has_other_types = trial.observation.written().is_some();
        if has_other_types && trial.case.expect.answers().len() == 1 {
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

/// The arguments and answers that are grids, side by side.
fn grids(trial: &Trial, expected: &Value, actual: Option<&Value>) -> Picture {
    let cell = |value: &Value| match value.as_text() {
        Some(text) if !text.trim().is_empty() => text.into(),
        _ => trial.observation.notation.write(&Type::Any, value),
    };
    let args = trial.case.input.args().entries().iter();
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
