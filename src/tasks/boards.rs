//! Pictures of an answer that should be a board.

use crate::model::{Panel, Picture, Value};
use crate::wording::{actual_title, expected_title, labelled};

/// Whether a cell is spelt differently from one language to another, as JSON's `null` and `true` are.
/// Such a board goes into the caption, which is later written in the solution's own notation.
pub fn needs_a_notation(board: &Value) -> bool {
    let rows = board.as_list().unwrap_or_default();
    rows.iter()
        .filter_map(Value::as_list)
        .flatten()
        .any(|cell| matches!(cell, Value::Null | Value::Bool(_)))
}

/// The board before a move, the expected one and the solution's.
pub fn before_and_after(
    before: Panel,
    expected: &Value,
    actual: Option<&Value>,
    cell: fn(&Value) -> String,
) -> Picture {
    let mut panels = vec![before];
    if let Some(actual) = actual
        && needs_a_notation(actual)
    {
        panels.extend(Panel::of_grid(expected_title(), expected, cell));
        let caption = vec![labelled(&actual_title(), &actual.to_string())];
        return Picture::Grids { panels, caption };
    }
    Picture::of_grids(panels, expected, actual, cell)
}
