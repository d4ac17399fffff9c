//! The expected answer beside the actual one, as lines or as grids.

use crate::locale::tr;
use crate::model::{Panel, Picture, Value};
use crate::text::{around, common_start, shorten};

const LONGEST_ANSWER: usize = 300;

impl Picture {
    /// The input grids, then the expected and the actual one with their differences marked.
    /// An answer that is no grid goes into the caption.
    pub fn of_grids(
        mut panels: Vec<Panel>,
        expected: &Value,
        actual: Option<&Value>,
        cell: impl Fn(&Value) -> String,
    ) -> Self {
        let wanted = Panel::of_grid(expected_title(), expected, &cell);
        let got = actual.and_then(|actual| Panel::of_grid(actual_title(), actual, &cell));
        let mut caption = Vec::new();
        match (wanted, got) {
            (Some(wanted), Some(got)) => {
                panels.extend([wanted.clone().against(&got), got.against(&wanted)])
            }
            (Some(wanted), None) => {
                panels.push(wanted);
                caption.extend(actual.map(|actual| labelled(&actual_title(), &actual.to_string())));
            }
            (None, _) => {
                caption = answer_lines(&expected.to_string(), actual.map(Value::to_string))
            }
        }
        Self::Grids { panels, caption }
    }
}

pub fn expected_title() -> String {
    tr!("expected", "ожидалось")
}

pub fn actual_title() -> String {
    tr!("yours", "у вас")
}

pub fn labelled(label: &str, text: &str) -> String {
    format!("{label:<10} {}", shorten(text, LONGEST_ANSWER))
}

/// The expected answer above the actual one. Long ones are cut around their first difference.
pub fn answer_lines(expected: &str, actual: Option<String>) -> Vec<String> {
    let difference = actual
        .as_ref()
        .map_or(0, |actual| common_start(expected, actual));
    let line =
        |title: String, text: &str| labelled(&title, &around(text, difference, LONGEST_ANSWER - 4));
    let actual = actual.map(|actual| line(actual_title(), &actual));
    [line(expected_title(), expected)]
        .into_iter()
        .chain(actual)
        .collect()
}
