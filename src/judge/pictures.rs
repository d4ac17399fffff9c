//! What to show of a failure: the task's own picture, else grids as grids and text as a diff.

use super::Judge;
use crate::locale::tr;
use crate::model::{Expectation, Panel, Picture, Trial, Value};
use crate::text::{around, common_start, trim_line_ends};
use crate::wording::{actual_title, answer_lines, expected_title, labelled};

/// Of a long text, this much around the first difference is kept.
const KEPT_TEXT: usize = 6000;
const MOST_INPUT_GRIDS: usize = 2;

impl Judge<'_> {
    pub fn pictures(&self, trial: &Trial) -> Vec<Picture> {
        let (case, observation) = (&*trial.case, &trial.observation);
        let (kind, how) = self.comparison(case);
        let actual = observation
            .with_prompts
            .as_ref()
            .filter(|_| how.prompts == Some(true))
            .or(observation.value());
        let write = |value: &Value| observation.notation.write(kind, value);
        let actual_text = actual.map(|actual| {
            observation
                .written
                .as_deref()
                .map_or_else(|| write(actual), String::from)
        });
        let actual_line = actual_text
            .as_ref()
            .map(|text| labelled(&actual_title(), text));

        let answers = case.expect.answers();
        let Some(expected) = answers.first() else {
            let must_refuse = case.expect == Expectation::Error;
            let expected_line =
                must_refuse.then(|| labelled(&expected_title(), &tr!("an error", "ошибка")));
            return vec![Picture::Lines(
                expected_line.into_iter().chain(actual_line).collect(),
            )];
        };
        let choices: Vec<_> = answers.iter().map(write).collect();
        let both_lines = answer_lines(&choices.join(&tr!(" or ", " или ")), actual_text);

        let own = self
            .task
            .engine
            .and_then(|engine| engine.rules.picture(&case.input, expected, actual));
        let is_long = |text: &str| self.task.whole_program || text.contains('\n');
        let picture = match (own, expected, actual) {
            (Some(own), ..) => own,
            _ if answers.len() > 1 => return vec![Picture::Lines(both_lines)],
            (_, Value::Text(wanted), Some(Value::Text(got))) if is_long(wanted) || is_long(got) => {
                let counted = |text: &str| match how.ignore_trailing_space {
                    Some(true) => trim_line_ends(text) + "\n",
                    _ => text.into(),
                };
                Picture::Diff {
                    expected: counted(wanted),
                    actual: counted(got),
                }
            }
            _ => grids(trial, expected, actual),
        };
        vec![match picture {
            Picture::Diff { expected, actual } => bounded_diff(&expected, &actual),
            Picture::Grids { panels, caption } => Picture::Grids {
                panels,
                caption: respelt(caption, &both_lines, trial),
            },
            lines => lines,
        }]
    }
}

/// The arguments and answers that are grids, side by side.
fn grids(trial: &Trial, expected: &Value, actual: Option<&Value>) -> Picture {
    let cell = |value: &Value| match value.as_text() {
        Some(text) if !text.trim().is_empty() => text.into(),
        _ => trial.observation.notation.write(&Default::default(), value),
    };
    let args = trial.case.input.args().entries().iter();
    let inputs = args.filter_map(|(name, value)| Panel::of_grid(&**name, value, cell));
    Picture::of_grids(
        inputs.take(MOST_INPUT_GRIDS).collect(),
        expected,
        actual,
        cell,
    )
}

/// The caption with its answers as the solution's language writes them. `both_lines` is the expected and the actual one.
fn respelt(caption: Vec<String>, both_lines: &[String], trial: &Trial) -> Vec<String> {
    // A grid hides whether its rows are lists or tuples, so an answer of other types is also written out.
    if trial.observation.written.is_some() && trial.case.expect.answers().len() == 1 {
        return both_lines.to_vec();
    }
    match caption.len() {
        0 => caption,
        // A lone line tells of the answer, if there is one, when it could not be drawn.
        1 => both_lines.last().cloned().into_iter().collect(),
        _ => both_lines.to_vec(),
    }
}

fn bounded_diff(expected: &str, actual: &str) -> Picture {
    let difference = common_start(expected, actual);
    // Both are cut at the same place, or the cut itself would show as a difference.
    let skipped = if difference > KEPT_TEXT / 2 {
        difference - KEPT_TEXT / 4
    } else {
        0
    };
    let cut = |text: &str| {
        let rest: String = text.chars().skip(skipped).collect();
        format!(
            "{}{}",
            if skipped > 0 { "… " } else { "" },
            around(&rest, 0, KEPT_TEXT)
        )
    };
    Picture::Diff {
        expected: cut(expected),
        actual: cut(actual),
    }
}
