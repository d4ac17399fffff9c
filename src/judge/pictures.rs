//! What to show of a failure: the task's own picture, else grids as grids and text as a diff.

use super::Judge;
use crate::model::text::{shorten, trim_line_ends};
use crate::model::{Expectation, Panel, Picture, Trial, Value, actual_title, answer_lines, labelled, tr};

/// Of a long text, this much around the first difference is kept.
const KEPT_TEXT: usize = 6000;

impl Judge<'_> {
    pub fn pictures(&self, trial: &Trial) -> Vec<Picture> {
        let (case, observation) = (&*trial.case, &trial.observation);
        let (kind, how) = self.comparison(case);
        let actual = observation.with_prompts.as_ref().filter(|_| how.prompts == Some(true)).or(observation.value());
        let Some(expected) = case.expect.answers().first() else {
            let wanted = (case.expect == Expectation::Error).then(|| answer_lines(&tr!("an error", "ошибка"), None));
            return vec![Picture::Lines(
                wanted
                    .into_iter()
                    .flatten()
                    .chain(actual.map(|actual| labelled(&actual_title(), &kind.python(actual))))
                    .collect(),
            )];
        };
        let own = self.task.engine.and_then(|engine| engine.picture(&case.call, expected, actual));
        let cell = |value: &Value| {
            value.as_text().filter(|text| !text.trim().is_empty()).map_or_else(|| value.to_string(), String::from)
        };
        let is_long = |text: &str| self.task.whole_program || text.contains('\n');
        let picture = own.unwrap_or_else(|| match (expected, actual) {
            _ if case.expect.answers().len() > 1 => {
                let choices: Vec<_> = case.expect.answers().iter().map(|answer| kind.python(answer)).collect();
                Picture::Lines(answer_lines(
                    &choices.join(&tr!(" or ", " или ")),
                    actual.map(|actual| kind.python(actual)),
                ))
            }
            (Value::Text(wanted), Some(Value::Text(got))) if is_long(wanted) || is_long(got) => {
                let shown = |text: &str| {
                    if how.ignore_trailing_space == Some(true) { trim_line_ends(text) + "\n" } else { text.into() }
                };
                Picture::Diff { expected: shown(wanted), actual: shown(got) }
            }
            _ => {
                let inputs = case
                    .call
                    .args
                    .entries()
                    .iter()
                    .filter_map(|(name, value)| Panel::of_grid(&**name, value, cell))
                    .take(2);
                let mut picture = Picture::of_grids(inputs.collect(), expected, actual, cell);
                if let (Picture::Grids { caption, .. }, None) = (&mut picture, Panel::of_grid("", expected, cell)) {
                    *caption = answer_lines(&kind.python(expected), actual.map(|actual| kind.python(actual)));
                }
                picture
            }
        });
        vec![bounded(picture)]
    }
}

fn bounded(picture: Picture) -> Picture {
    let Picture::Diff { expected, actual } = picture else { return picture };
    let same: usize = expected
        .split_inclusive('\n')
        .zip(actual.split_inclusive('\n'))
        .take_while(|(a, b)| a == b)
        .map(|(line, _)| line.len())
        .sum();
    let skipped = if same > KEPT_TEXT / 2 { same } else { 0 };
    let cut = |text: &str| shorten(&text[skipped..], KEPT_TEXT);
    Picture::Diff { expected: cut(&expected), actual: cut(&actual) }
}
