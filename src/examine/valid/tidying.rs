//! Makes of random arguments what exercises often ask for: sorted, distinct, equally long, an index.

use super::length;
use crate::diagnose::order;
use crate::model::random::{self, Rng};
use crate::model::{Type, Value};
use std::collections::HashSet;

/// The arguments, tidied in some of the ways. They need not be of their types any more.
pub fn tidied(kinds: &[Type], mut values: Vec<Value>, rng: &mut Rng) -> Vec<Value> {
    // The same choices for every argument, since two lists to merge must both be sorted.
    let choices = rng.u64(..);
    for (kind, value) in kinds.iter().zip(&mut values) {
        if !matches!(kind, Type::Tuple { .. } | Type::OneOf { .. }) {
            *value = with_items(value, |items| tidy(items, &mut Rng::with_seed(choices)));
        }
    }
    if rng.u32(..3) == 0 {
        cut_to_one_length(&mut values);
    }
    for index in 0..values.len() {
        if rng.bool()
            && let Some(related) = related_to_others(&kinds[index], &values, rng)
        {
            values[index] = related;
        }
    }
    values
}

/// A list or a text with its items changed. The items of a text are its characters.
pub fn with_items(value: &Value, change: impl FnOnce(&mut Vec<Value>)) -> Value {
    match value {
        Value::List(items) => {
            let mut items = items.to_vec();
            change(&mut items);
            Value::list(items)
        }
        Value::Text(text) => {
            let mut letters = text
                .chars()
                .map(|letter| letter.to_string().into())
                .collect();
            change(&mut letters);
            String::from_iter(letters.iter().filter_map(Value::as_text)).into()
        }
        _ => value.clone(),
    }
}

fn tidy(items: &mut Vec<Value>, rng: &mut Rng) {
    let mut seen = HashSet::new();
    match rng.u32(..10) {
        0..=2 => items.retain(|item| seen.insert(item.to_string())),
        3 => items.retain(|item| seen.insert(key_of(item).to_string())),
        4 => replace_by_ranks(items, rng.i64(0..=1)),
        5 => make_rectangular(items, rng.bool()),
        6 => {
            let sign = random::pick(rng, &[1, 1, -1]);
            items.iter_mut().for_each(|item| give_sign(item, sign));
        }
        7 | 8 => make_ties(items, rng),
        _ => {}
    }
    match rng.u32(..8) {
        0..=3 => items.sort_by(order),
        4 => items.sort_by(|one, other| order(other, one)),
        5 => mirror(items),
        _ => {}
    }
}

/// The first part of a pair or a record, and else the item itself.
fn key_of(item: &Value) -> &Value {
    let first_field = item.entries().first().map(|(_, value)| value);
    item.as_list()
        .and_then(<[_]>::first)
        .or(first_field)
        .unwrap_or(item)
}

/// Leaves only the first two items, many times over. Random items are seldom equal, and solutions slip on ties.
fn make_ties(items: &mut [Value], rng: &mut Rng) {
    for index in 2..items.len() {
        items[index] = items[rng.usize(..2)].clone();
    }
}

/// Makes a permutation of the numbers from `first` on.
fn replace_by_ranks(items: &mut [Value], first: i64) {
    let mut places = Vec::from_iter(0..items.len());
    places.sort_by(|&one, &other| order(&items[one], &items[other]));
    for (rank, place) in (first..).zip(places) {
        items[place] = rank.into();
    }
}

/// Gives every row the length of the first, or as many items as there are rows, by repeating its own.
fn make_rectangular(rows: &mut Vec<Value>, is_square: bool) {
    rows.retain(|row| length(row) != Some(0));
    let first_width = rows.first().and_then(length).unwrap_or(0);
    let width = if is_square { rows.len() } else { first_width };
    for row in rows {
        *row = with_items(row, |cells| {
            *cells = cells.iter().cycle().take(width).cloned().collect();
        });
    }
}

fn give_sign(item: &mut Value, sign: i64) {
    match item {
        Value::Int(number) => *number = number.saturating_abs() * sign,
        Value::Float(number) => *number = number.abs() * sign as f64,
        _ => {}
    }
}

/// Makes a palindrome.
fn mirror(items: &mut [Value]) {
    for index in 0..items.len() / 2 {
        items[items.len() - 1 - index] = items[index].clone();
    }
}

fn cut_to_one_length(values: &mut [Value]) {
    let shortest = values.iter().filter_map(length).min().unwrap_or(0);
    for value in values {
        *value = with_items(value, |items| items.truncate(shortest));
    }
}

/// A value of this type that one of the arguments suggests: its length, an index into it, or one of its items.
pub fn related_to_others(kind: &Type, values: &[Value], rng: &mut Rng) -> Option<Value> {
    let has_items = |value: &&Value| length(value).is_some();
    let collections: Vec<_> = values.iter().filter(has_items).cloned().collect();
    let other = match collections.is_empty() || rng.u32(..4) == 0 {
        true => random::pick(rng, values),
        false => random::pick(rng, &collections),
    };
    let size = length(&other).unwrap_or(0);
    let related = match (rng.u32(..4), &other) {
        (0, _) => Value::Int(size as i64),
        (1, _) => Value::Int(random::below(rng, size + 1) as i64),
        (_, Value::List(items)) if size > 0 => {
            let item = random::pick(rng, items);
            let parts = item.as_list().unwrap_or_default().iter();
            let fitting = parts.chain([&item]).find(|part| kind.check(part).is_ok());
            fitting?.clone()
        }
        (_, Value::Map(entries)) if size > 0 => Value::Text(random::pick(rng, entries).0),
        _ => other.clone(),
    };
    kind.check(&related).is_ok().then_some(related)
}
