//! One copy of each short list of integers, such as a row of a board.
//!
//! Such lists repeat all over a suite and its answers, and would otherwise be most of its memory.

use crate::model::Value;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, RwLock};

const LONGEST_ROW: usize = 4;
/// A table of so many rows starts anew, so that it stays within a few MiB.
const MOST_ROWS: usize = 28_000;

/// The integers of a list, as a key that needs no allocation.
#[derive(PartialEq, Eq, Hash)]
struct Row {
    numbers: [i64; LONGEST_ROW],
    length: usize,
}

static ROWS: LazyLock<RwLock<HashMap<Row, Arc<[Value]>>>> = LazyLock::new(RwLock::default);

impl Row {
    /// Nothing for a list that is long, or that holds anything but integers.
    fn of(items: &[Value]) -> Option<Self> {
        let mut numbers = [0; LONGEST_ROW];
        for (index, item) in items.iter().enumerate() {
            let Value::Int(number) = item else {
                return None;
            };
            *numbers.get_mut(index)? = *number;
        }
        Some(Self {
            numbers,
            length: items.len(),
        })
    }
}

/// The items as a list, which is shared with an equal one where that is possible.
///
/// No thread waits for the table: if it is busy, the list simply is not shared.
pub fn list_of(items: Vec<Value>) -> Arc<[Value]> {
    let Some(row) = Row::of(&items) else {
        return items.into();
    };
    if let Ok(rows) = ROWS.try_read()
        && let Some(shared) = rows.get(&row)
    {
        return shared.clone();
    }
    let list: Arc<[Value]> = items.into();
    if let Ok(mut rows) = ROWS.try_write() {
        if rows.len() == MOST_ROWS {
            rows.clear();
        }
        rows.insert(row, list.clone());
    }
    list
}
