//! What a failure looks like, in a form that every report can draw.

use super::Value;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    /// A text under its title, such as a program's input, its screen, or the steps of a script.
    Text {
        title: String,
        text: String,
        /// Whether it is the input, which a report then need not list again.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_stdin: bool,
    },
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
        Self {
            title: title.into(),
            rows,
            marks: Vec::new(),
        }
    }

    /// A list of equally long lists of short scalars, if the value is one and fits a screen.
    pub fn of_grid(
        title: impl Into<String>,
        value: &Value,
        cell: impl Fn(&Value) -> String,
    ) -> Option<Self> {
        let rows = value
            .as_list()?
            .iter()
            .map(Value::as_list)
            .collect::<Option<Vec<_>>>()?;
        let width = rows.first()?.len();
        let is_row = |row: &&[Value]| {
            row.len() == width && row.iter().all(|c| c.is_scalar() && cell(c).len() <= 12)
        };
        let fits = (2..=Self::LARGEST).contains(&width)
            && rows.len() <= Self::LARGEST
            && rows.iter().all(is_row);
        fits.then(|| {
            Self::new(
                title,
                rows.iter()
                    .map(|row| row.iter().map(&cell).collect())
                    .collect(),
            )
        })
    }

    /// Marks the cells that `other` has otherwise.
    pub fn against(mut self, other: &Panel) -> Self {
        for (r, row) in self.rows.iter().enumerate() {
            let differs =
                |c: &usize| other.rows.get(r).and_then(|row| row.get(*c)) != Some(&row[*c]);
            self.marks
                .extend((0..row.len()).filter(differs).map(|c| [r, c]));
        }
        self
    }
}
