//! What the arguments of all cases have in common besides their types, such as a sorted list.

use crate::model::{Function, Name, Value};
use std::cmp::Ordering;
use std::collections::HashSet;

/// A statement about two arguments, which may be the same one. It is false where it makes no sense.
type Statement = fn(&Value, &Value) -> bool;

const ABOUT_ONE: [Statement; 6] = [
    |list, _| {
        items_are(list, |items| {
            items.is_sorted_by(|one, next| order(one, next).is_le())
        })
    },
    |list, _| {
        items_are(list, |items| {
            items.is_sorted_by(|one, next| order(one, next).is_ge())
        })
    },
    |list, _| items_are(list, |items| are_distinct(items.iter())),
    |list, _| {
        items_are(list, |rows| {
            are_distinct(rows.iter().filter_map(|row| row.as_list()?.first()))
        })
    },
    |list, _| {
        items_are(list, |rows| {
            rows.iter().all(|row| width(row) == width(&rows[0]))
        })
    },
    |list, _| {
        items_are(list, |rows| {
            rows.iter().all(|row| width(row) == Some(rows.len()))
        })
    },
];

const ABOUT_TWO: [Statement; 7] = [
    |number, other| compared(number.as_float(), length(other), Ordering::is_lt),
    |number, other| compared(number.as_float(), length(other), Ordering::is_le),
    |number, other| compared(number.as_float(), length(other), Ordering::is_eq),
    |one, other| compared(one.as_float(), other.as_float(), Ordering::is_lt),
    |one, other| compared(one.as_float(), other.as_float(), Ordering::is_le),
    |one, other| compared(length(one), length(other), Ordering::is_eq),
    |item, other| {
        let is_a_key = item.as_text().is_some_and(|key| other.get(key).is_some());
        is_a_key || items_are(other, |items| items.contains(item))
    },
];

/// A statement about the arguments of these names.
pub struct Habit {
    statement: Statement,
    names: [Name; 2],
}

impl Habit {
    pub fn holds_for(&self, args: &Value) -> bool {
        match self.names.each_ref().map(|name| args.get(name)) {
            [Some(one), Some(other)] => (self.statement)(one, other),
            _ => true,
        }
    }
}

/// The habits that hold for each of the `samples`, which are maps of arguments.
pub fn shared_by(function: &Function, samples: &[&Value]) -> Vec<Habit> {
    let mut habits = Vec::new();
    for (one, _) in &function.params {
        for (other, _) in &function.params {
            let statements = if one == other {
                &ABOUT_ONE[..]
            } else {
                &ABOUT_TWO
            };
            habits.extend(statements.iter().map(|&statement| Habit {
                statement,
                names: [one.clone(), other.clone()],
            }));
        }
    }
    habits.retain(|habit| samples.iter().all(|args| habit.holds_for(args)));
    habits
}

/// The order in which most languages sort values of one type. It is total, whatever the types.
pub fn order(one: &Value, other: &Value) -> Ordering {
    match (one, other) {
        (Value::Int(one), Value::Int(other)) => one.cmp(other),
        (Value::Text(one), Value::Text(other)) => one.cmp(other),
        (Value::List(items), Value::List(others)) => {
            let mut orders = items
                .iter()
                .zip(others.iter())
                .map(|(one, other)| order(one, other));
            orders
                .find(|order| order.is_ne())
                .unwrap_or(items.len().cmp(&others.len()))
        }
        _ => match (one.as_float(), other.as_float()) {
            (Some(one), Some(other)) => one.total_cmp(&other),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => one.to_string().cmp(&other.to_string()),
        },
    }
}

fn items_are(list: &Value, are_so: impl Fn(&[Value]) -> bool) -> bool {
    list.as_list().is_some_and(are_so)
}

fn are_distinct<'v>(mut values: impl Iterator<Item = &'v Value>) -> bool {
    let mut seen = HashSet::new();
    values.all(|value| seen.insert(value.to_string()))
}

fn width(row: &Value) -> Option<usize> {
    let letters = row.as_text().map(|text| text.chars().count());
    letters.or(row.as_list().map(<[_]>::len))
}

fn length(value: &Value) -> Option<f64> {
    width(value).map(|width| width as f64)
}

fn compared(one: Option<f64>, other: Option<f64>, is_so: fn(Ordering) -> bool) -> bool {
    one.zip(other)
        .is_some_and(|(one, other)| is_so(one.total_cmp(&other)))
}
