//! Values of a declared type: all of them, those at its edges, or one at random.
//!
//! Generated case files hold these values, so the order of the random draws must not change.

use crate::model::random::{self, Rng};
use crate::model::{Bounds, Type, Value};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// A type with more values than this is sampled, not listed.
const MOST_LISTED: usize = 50_000;
/// Of a type with no more values than this, each is an edge.
const MOST_EDGES: usize = 16;
/// How far an open end of a range of numbers is followed.
const OPEN_RANGE: i64 = 100;
/// How far an open end of a range of lengths is followed.
const OPEN_LENGTH: i64 = 8;
/// The greatest length that is drawn, unless the type allows no shorter one.
const LONGEST: i64 = 200;
/// The greatest length that is drawn in any case.
const LONGEST_REQUIRED: i64 = 10 * LONGEST;
/// How far from zero an integer may be drawn. Small numbers come up often, so that equal ones meet.
const REACHES: [i64; 4] = [3, 20, i64::MAX, i64::MAX];
/// One collection in so many may have any length. The others are short.
const ONE_LONG_IN: u32 = 4;
/// The alphabet of a text that declares none.
const LETTERS: &str = "abcxyzABC 019";

/// Whether the type says enough for values to be made up.
pub fn is_drawable(kind: &Type) -> bool {
    match kind {
        Type::Any => false,
        Type::List { item, .. } | Type::Set { item, .. } => is_drawable(item),
        Type::Tuple { items } | Type::Union { options: items } => items.iter().all(is_drawable),
        Type::Dict { key, value, .. } => is_drawable(key) && is_drawable(value),
        _ => true,
    }
}

/// Every way to take one value from each column. Nothing if there are too many to list.
pub fn combinations(columns: &[Vec<Value>]) -> Option<Vec<Vec<Value>>> {
    let mut rows = vec![Vec::new()];
    for column in columns {
        if rows.len() * column.len() > MOST_LISTED {
            return None;
        }
        let mut longer_rows = Vec::new();
        for row in &rows {
            for value in column {
                let mut longer = row.clone();
                longer.push(value.clone());
                longer_rows.push(longer);
            }
        }
        rows = longer_rows;
    }
    Some(rows)
}

/// Every value of each of the types. Nothing if one has too many to list.
pub fn every_value_of_each<'t>(
    kinds: impl IntoIterator<Item = &'t Type>,
) -> Option<Vec<Vec<Value>>> {
    kinds.into_iter().map(every_value).collect()
}

fn every_value(kind: &Type) -> Option<Vec<Value>> {
    match kind {
        Type::None => Some(vec![Value::Null]),
        Type::Bool => Some(vec![false.into(), true.into()]),
        Type::OneOf { values } => Some(values.clone()),
        Type::Int { range } => {
            let min = range.min?;
            let max = range.max?;
            let is_short = max.abs_diff(min) < MOST_LISTED as u64;
            is_short.then(|| (min..=max).map(Value::Int).collect())
        }
        Type::Union { options } => Some(every_value_of_each(options)?.concat()),
        Type::Tuple { items } => {
            let rows = combinations(&every_value_of_each(items)?)?;
            Some(rows.into_iter().map(Value::list).collect())
        }
        _ => None,
    }
}

/// The values at which solutions most often slip: at least one.
pub fn edges(kind: &Type, rng: &mut Rng) -> Vec<Value> {
    let mut values = edge_candidates(kind, rng);
    values.retain(|value| kind.check(value).is_ok());
    values.dedup();
    if values.is_empty() {
        values.push(draw(kind, rng));
    }
    values
}

/// Some of these may lie outside the type.
fn edge_candidates(kind: &Type, rng: &mut Rng) -> Vec<Value> {
    match kind {
        Type::Int { range } => {
            let (min, max) = closed(range, OPEN_RANGE).into_inner();
            let above_min = min.saturating_add(1);
            let below_max = max.saturating_sub(1);
            let numbers = [min, above_min, -1, 0, 1, 2, below_max, max];
            numbers.map(Value::Int).to_vec()
        }
        Type::Float { range } => {
            let (min, max) = closed_floats(range).into_inner();
            [min, -1.0, 0.0, 0.5, 1.0, max].map(Value::Float).to_vec()
        }
        Type::Str { length, .. }
        | Type::List { length, .. }
        | Type::Set { length, .. }
        | Type::Dict { length, .. } => {
            let (min, max) = lengths(length).into_inner();
            let sizes = [min, min + 1, min + 2, max];
            sizes.map(|size| draw_of_size(kind, size, rng)).to_vec()
        }
        Type::Union { options } => options
            .iter()
            .flat_map(|option| edges(option, rng))
            .collect(),
        _ => every_value(kind)
            .filter(|all| all.len() <= MOST_EDGES)
            .unwrap_or_default(),
    }
}

/// One value at random.
pub fn draw(kind: &Type, rng: &mut Rng) -> Value {
    match kind {
        Type::Any | Type::None => Value::Null,
        Type::Bool => rng.bool().into(),
        Type::Int { range } => Value::Int(draw_integer(range, rng)),
        Type::Float { range } => Value::Float(draw_float(range, rng)),
        Type::OneOf { values } => random::pick(rng, values),
        Type::Union { options } => draw(&random::pick(rng, options), rng),
        Type::Tuple { items } => Value::list(items.iter().map(|item| draw(item, rng))),
        Type::Str { length, .. }
        | Type::List { length, .. }
        | Type::Set { length, .. }
        | Type::Dict { length, .. } => {
            let size = draw_length(length, rng);
            draw_of_size(kind, size, rng)
        }
    }
}

fn draw_integer(range: &Bounds<i64>, rng: &mut Rng) -> i64 {
    let (min, max) = closed(range, OPEN_RANGE).into_inner();
    let reach = random::pick(rng, &REACHES);
    let centre = 0.clamp(min, max);
    let lowest = centre.saturating_sub(reach).max(min);
    let highest = centre.saturating_add(reach).min(max);
    rng.i64(lowest..=highest)
}

/// It has three decimals, so that a case is easy to read.
fn draw_float(range: &Bounds<f64>, rng: &mut Rng) -> f64 {
    let (min, max) = closed_floats(range).into_inner();
    let part = rng.f64();
    let exact = min * (1.0 - part) + max * part;
    let rounded = (exact * 1000.0).round() / 1000.0;
    rounded.clamp(min, max)
}

fn draw_length(length: &Bounds<i64>, rng: &mut Rng) -> i64 {
    let (min, max) = lengths(length).into_inner();
    let longest = if rng.u32(..ONE_LONG_IN) == 0 {
        max
    } else {
        max.min(min + OPEN_LENGTH)
    };
    rng.i64(min..=longest)
}

/// A text or collection of `size` items. A set or dict comes out smaller when a key repeats.
pub fn draw_of_size(kind: &Type, size: i64, rng: &mut Rng) -> Value {
    match kind {
        Type::Str { alphabet, .. } => {
            let letters: Vec<_> = alphabet.as_deref().unwrap_or(LETTERS).chars().collect();
            let text: String = (0..size).map(|_| random::pick(rng, &letters)).collect();
            text.into()
        }
        Type::Dict {
            key, value, pairs, ..
        } => {
            let entries = draw_entries(key, value, size, rng).into_iter();
            if *pairs {
                Value::list(entries.map(Value::list))
            } else {
                let name = |key: Value| key.as_text().unwrap_or_default().to_string();
                Value::map(entries.map(|[key, value]| (name(key), value)))
            }
        }
        _ => {
            let mut items: Vec<_> = (0..size).map(|_| draw(&kind.item(0), rng)).collect();
            if matches!(kind, Type::Set { .. }) {
                let mut seen = HashSet::new();
                items.retain(|item| seen.insert(item.to_string()));
            }
            Value::list(items)
        }
    }
}

/// Keys with their values, and no key twice.
fn draw_entries(key_type: &Type, value_type: &Type, size: i64, rng: &mut Rng) -> Vec<[Value; 2]> {
    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    for _ in 0..size {
        let key = draw(key_type, rng);
        let value = draw(value_type, rng);
        if seen.insert(key.to_string()) {
            entries.push([key, value]);
        }
    }
    entries
}

/// The range, with each open end put `reach` beyond zero or beyond the other end.
fn closed(range: &Bounds<i64>, reach: i64) -> RangeInclusive<i64> {
    let open_min = range.max.unwrap_or(0).min(0).saturating_sub(reach);
    let min = range.min.unwrap_or(open_min);
    let open_max = min.max(0).saturating_add(reach);
    min..=range.max.unwrap_or(open_max)
}

fn closed_floats(range: &Bounds<f64>) -> RangeInclusive<f64> {
    let reach = OPEN_RANGE as f64;
    let open_min = range.max.unwrap_or(0.0).min(0.0) - reach;
    let min = range.min.unwrap_or(open_min);
    let open_max = min.max(0.0) + reach;
    min..=range.max.unwrap_or(open_max)
}

/// The lengths that are drawn for a value of this type. Nothing for a type whose length does not vary.
pub fn lengths_of(kind: &Type) -> Option<RangeInclusive<i64>> {
    match kind {
        Type::Str { length, .. }
        | Type::List { length, .. }
        | Type::Set { length, .. }
        | Type::Dict { length, .. } => Some(lengths(length)),
        Type::Union { options } => options.iter().find_map(lengths_of),
        _ => None,
    }
}

/// The type, with an open end of its own range of lengths put `reach` beyond the other end.
pub fn with_open_length(kind: &Type, reach: i64) -> Type {
    let mut kind = kind.clone();
    match &mut kind {
        Type::Str { length, .. }
        | Type::List { length, .. }
        | Type::Set { length, .. }
        | Type::Dict { length, .. } => {
            length.max = length
                .max
                .or(Some(length.min.unwrap_or(0).saturating_add(reach)));
        }
        Type::Union { options } => {
            for option in options {
                *option = with_open_length(option, reach);
            }
        }
        _ => {}
    }
    kind
}

/// The lengths that are drawn for a text or collection.
fn lengths(declared: &Bounds<i64>) -> RangeInclusive<i64> {
    let min = declared.min.unwrap_or(0);
    let open_max = min.max(0).saturating_add(OPEN_LENGTH);
    let max = declared.max.unwrap_or(open_max).min(min.max(LONGEST));
    min.min(LONGEST_REQUIRED)..=max.min(LONGEST_REQUIRED)
}
