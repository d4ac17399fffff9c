//! What a failure looks like, in a form that every report can draw.

use super::text::{around, common_start, shorten};
use super::{Value, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const LONGEST_ANSWER: usize = 300;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    /// Grids side by side, with lines of text below them.
    Grids {
        panels: Vec<Panel>,
        caption: Vec<String>,
    },
    /// Two texts, to be shown as a diff.
    Diff {
        expected: String,
        actual: String,
    },
    Lines(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Vec<String>>,
    /// Row and column of each cell to stress.
    pub marks: Vec<[usize; 2]>,
}

impl Panel {
    const LARGEST: usize = 24;

    pub fn new(title: impl Into<String>, rows: Vec<Vec<String>>) -> Self {
        Self { title: title.into(), rows, marks: Vec::new() }
    }

    /// A list of equally long lists of short scalars, if the value is one and fits a screen.
    pub fn of_grid(title: impl Into<String>, value: &Value, cell: impl Fn(&Value) -> String) -> Option<Self> {
        let rows = value.as_list()?.iter().map(Value::as_list).collect::<Option<Vec<_>>>()?;
        let width = rows.first()?.len();
        let is_row = |row: &&[Value]| row.len() == width && row.iter().all(|c| c.is_scalar() && cell(c).len() <= 12);
        let fits = (2..=Self::LARGEST).contains(&width) && rows.len() <= Self::LARGEST && rows.iter().all(is_row);
        fits.then(|| Self::new(title, rows.iter().map(|row| row.iter().map(&cell).collect()).collect()))
    }

    /// Marks the cells that `other` has otherwise.
    pub fn against(mut self, other: &Panel) -> Self {
        for (r, row) in self.rows.iter().enumerate() {
            let differs = |c: &usize| other.rows.get(r).and_then(|row| row.get(*c)) != Some(&row[*c]);
            self.marks.extend((0..row.len()).filter(differs).map(|c| [r, c]));
        }
        self
    }
}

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
            (Some(wanted), Some(got)) => panels.extend([wanted.clone().against(&got), got.against(&wanted)]),
            (Some(wanted), None) => {
                panels.push(wanted);
                caption.extend(actual.map(|actual| labelled(&actual_title(), &actual.to_string())));
            }
            (None, _) => caption = answer_lines(&expected.to_string(), actual.map(Value::to_string)),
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
    let difference = actual.as_ref().map_or(0, |actual| common_start(expected, actual));
    let line = |title: String, text: &str| labelled(&title, &around(text, difference, LONGEST_ANSWER - 4));
    let actual = actual.map(|actual| line(actual_title(), &actual));
    [line(expected_title(), expected)].into_iter().chain(actual).collect()
}
