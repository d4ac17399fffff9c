//! Simpler inputs in which several arguments change at once, so that a condition between them still holds.

use super::simpler::cuts;
use crate::model::Value;
use std::collections::BTreeSet;
use std::ops::Range;

/// The arguments with the same part cut from all the longest lists, and the numbers that give that length lowered.
///
/// Where arguments must match, such as two lists of one length, none of them can be made simpler alone.
pub fn shorter_together(args: &Value) -> impl Iterator<Item = Value> {
    let lists = args
        .entries()
        .iter()
        .filter_map(|(_, value)| value.as_list());
    let length = lists.map(<[_]>::len).max().unwrap_or(0);
    cuts(length).into_iter().map(move |cut| {
        let entries = args.entries().iter();
        Value::map(entries.map(|(name, value)| (name.clone(), without(value, length, &cut))))
    })
}

/// The rows of a square lose the same part as the square does.
fn without(value: &Value, length: usize, cut: &Range<usize>) -> Value {
    match value {
        Value::List(items) if items.len() == length => {
            let kept = items[..cut.start].iter().chain(&items[cut.end..]);
            Value::list(kept.map(|item| match item {
                Value::List(_) => without(item, length, cut),
                _ => item.clone(),
            }))
        }
        Value::Int(number) if *number == length as i64 => Value::Int(number - cut.len() as i64),
        _ => value.clone(),
    }
}

/// The arguments with all their integers replaced by their ranks, from 0 and from 1. Equal ones stay equal, and
/// sorted ones sorted.
pub fn renumbered(args: &Value) -> impl Iterator<Item = Value> {
    let mut numbers = BTreeSet::new();
    with_integers(args, &mut |number| {
        numbers.insert(number);
        number
    });
    let numbers = Vec::from_iter(numbers);
    [0, 1].into_iter().map(move |first| {
        with_integers(args, &mut |number| {
            first + numbers.partition_point(|&other| other < number) as i64
        })
    })
}

fn with_integers(value: &Value, change: &mut dyn FnMut(i64) -> i64) -> Value {
    match value {
        Value::Int(number) => Value::Int(change(*number)),
        Value::List(items) => Value::list(items.iter().map(|item| with_integers(item, change))),
        Value::Map(entries) => Value::map(
            entries
                .iter()
                .map(|(key, item)| (key.clone(), with_integers(item, change))),
        ),
        _ => value.clone(),
    }
}
