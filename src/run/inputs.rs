//! Inputs drawn from a signature: its edges, everything if that is little, and seeded values.

use crate::model::random::{self, Rng};
use crate::model::{Bounds, Expectation, Function, Input, InputStream, Task, Type, Value};
use std::collections::HashSet;

const MOST_LISTED: usize = 50_000;
const DEEP_DRAWS: usize = 5000;
/// How far an open end of a range is followed.
const OPEN_RANGE: i64 = 100;
const OPEN_LENGTH: i64 = 8;
const LONGEST: i64 = 200;
const LETTERS: &str = "abcxyzABC 019";

fn is_drawable(kind: &Type) -> bool {
    match kind {
        Type::Any => false,
        Type::List { item, .. } | Type::Set { item, .. } => is_drawable(item),
        Type::Tuple { items } | Type::Union { options: items } => items.iter().all(is_drawable),
        Type::Dict { key, value, .. } => is_drawable(key) && is_drawable(value),
        _ => true,
    }
}

/// Whether inputs can be made up for the function and judged. One reference answer cannot stand for several right ones.
pub fn can_explore(task: &Task, function: &Function) -> bool {
    let has_choices = task.cases.iter().any(|case| {
        *case.input.function() == function.name && matches!(case.expect, Expectation::Any(_))
    });
    let is_typed = function.has_signature
        && !function.reads_stdin
        && function.params.iter().all(|(_, kind)| is_drawable(kind));
    task.engine.is_some()
        || is_typed && (task.checker.is_some() || task.reference.is_some() && !has_choices)
}

pub fn explore(task: &Task, function: &Function, seed: u64) -> InputStream {
    if let Some(engine) = task.engine {
        return engine.inputs.explore(&function.name, seed);
    }
    let kinds: Vec<_> = function
        .params
        .iter()
        .map(|(_, kind)| kind.clone())
        .collect();
    let listed = everything(&Type::Tuple { items: kinds }).map(|all| {
        all.iter()
            .map(|args| call(function, args.as_list().unwrap_or_default().to_vec()))
            .collect()
    });
    Box::new(
        listed
            .unwrap_or_else(|| drawn(function, seed, DEEP_DRAWS))
            .into_iter(),
    )
}

/// Each argument at each of its edges, then `count` seeded calls, with no call twice.
pub fn drawn(function: &Function, seed: u64, count: usize) -> Vec<Input> {
    let mut rng = random::stream(seed, 0);
    let edges: Vec<_> = function
        .params
        .iter()
        .map(|(_, kind)| edges(kind, &mut rng))
        .collect();
    let mut rows = product(&edges)
        .filter(|rows| rows.len() <= 64)
        .unwrap_or_else(|| {
            let widest = edges.iter().map(Vec::len).max().unwrap_or(0);
            let shifted = |(row, shift): (usize, usize)| {
                edges
                    .iter()
                    .enumerate()
                    .map(|(column, values)| values[(row + shift * column) % values.len()].clone())
                    .collect()
            };
            (0..widest)
                .flat_map(|row| (0..3).map(move |shift| (row, shift)))
                .map(shifted)
                .collect()
        });
    rows.extend((0..count).map(|_| {
        function
            .params
            .iter()
            .map(|(_, kind)| draw(kind, &mut rng))
            .collect()
    }));
    let mut seen = HashSet::new();
    rows.into_iter()
        .map(|args| call(function, args))
        .filter(|call| function.check(call.args()).is_ok() && seen.insert(call.key()))
        .collect()
}

fn call(function: &Function, args: Vec<Value>) -> Input {
    let args = Value::map(
        function
            .params
            .iter()
            .map(|(name, _)| name.clone())
            .zip(args),
    );
    Input::call_with(function.name.clone(), args)
}

fn product(columns: &[Vec<Value>]) -> Option<Vec<Vec<Value>>> {
    columns.iter().try_fold(vec![Vec::new()], |rows, values| {
        let longer = rows.iter().flat_map(|row| {
            values
                .iter()
                .map(move |value| [&row[..], std::slice::from_ref(value)].concat())
        });
        (rows.len() * values.len() <= MOST_LISTED).then(|| longer.collect())
    })
}

fn everything(kind: &Type) -> Option<Vec<Value>> {
    match kind {
        Type::None => Some(vec![Value::Null]),
        Type::Bool => Some(vec![false.into(), true.into()]),
        Type::OneOf { values } => Some(values.clone()),
        Type::Int {
            range:
                Bounds {
                    min: Some(min),
                    max: Some(max),
                },
        } if max.abs_diff(*min) < MOST_LISTED as u64 => {
            Some((*min..=*max).map(Value::Int).collect())
        }
        Type::Union { options } => Some(
            options
                .iter()
                .map(everything)
                .collect::<Option<Vec<_>>>()?
                .concat(),
        ),
        Type::Tuple { items } => Some(
            product(&items.iter().map(everything).collect::<Option<Vec<_>>>()?)?
                .into_iter()
                .map(Value::list)
                .collect(),
        ),
        _ => None,
    }
}

fn closed(range: &Bounds<i64>, open: i64) -> (i64, i64) {
    let min = range
        .min
        .unwrap_or_else(|| range.max.unwrap_or(0).min(0).saturating_sub(open));
    (min, range.max.unwrap_or(min.max(0).saturating_add(open)))
}

fn lengths(length: &Bounds<i64>) -> (i64, i64) {
    let (min, max) = closed(
        &Bounds {
            min: length.min.or(Some(0)),
            ..*length
        },
        OPEN_LENGTH,
    );
    (
        min.min(10 * LONGEST),
        max.min(min.max(LONGEST)).min(10 * LONGEST),
    )
}

fn closed_float(range: &Bounds<f64>) -> (f64, f64) {
    let min = range
        .min
        .unwrap_or(range.max.unwrap_or(0.0).min(0.0) - OPEN_RANGE as f64);
    (min, range.max.unwrap_or(min.max(0.0) + OPEN_RANGE as f64))
}

fn edges(kind: &Type, rng: &mut Rng) -> Vec<Value> {
    let mut values: Vec<Value> = match kind {
        Type::Int { range } => {
            let (min, max) = closed(range, OPEN_RANGE);
            [
                min,
                min.saturating_add(1),
                -1,
                0,
                1,
                2,
                max.saturating_sub(1),
                max,
            ]
            .map(Value::Int)
            .to_vec()
        }
        Type::Float { range } => {
            let (min, max) = closed_float(range);
            [min, -1.0, 0.0, 0.5, 1.0, max].map(Value::Float).to_vec()
        }
        Type::Str { length, .. }
        | Type::List { length, .. }
        | Type::Set { length, .. }
        | Type::Dict { length, .. } => {
            let (min, max) = lengths(length);
            [min, min + 1, min + 2, max]
                .into_iter()
                .map(|size| of_size(kind, size, rng))
                .collect()
        }
        Type::Union { options } => options
            .iter()
            .flat_map(|option| edges(option, rng))
            .collect(),
        _ => everything(kind)
            .filter(|all| all.len() <= 16)
            .unwrap_or_default(),
    };
    values.retain(|value| kind.check(value).is_ok());
    values.dedup();
    if values.is_empty() {
        vec![draw(kind, rng)]
    } else {
        values
    }
}

fn draw(kind: &Type, rng: &mut Rng) -> Value {
    match kind {
        Type::Any | Type::None => Value::Null,
        Type::Bool => rng.bool().into(),
        Type::Int { range } => {
            let (min, max) = closed(range, OPEN_RANGE);
            // Small numbers come up often, so that equal ones meet.
            let reach = random::pick(rng, &[3, 20, i64::MAX, i64::MAX]);
            let centre = 0.clamp(min, max);
            rng.i64(centre.saturating_sub(reach).max(min)..=centre.saturating_add(reach).min(max))
                .into()
        }
        Type::Float { range } => {
            let ((min, max), part) = (closed_float(range), rng.f64());
            Value::Float(
                (((min * (1.0 - part) + max * part) * 1000.0).round() / 1000.0).clamp(min, max),
            )
        }
        Type::OneOf { values } => random::pick(rng, values),
        Type::Union { options } => draw(&random::pick(rng, options), rng),
        Type::Tuple { items } => {
            Value::list(items.iter().map(|item| draw(item, rng)).collect::<Vec<_>>())
        }
        Type::Str { length, .. }
        | Type::List { length, .. }
        | Type::Set { length, .. }
        | Type::Dict { length, .. } => {
            let (min, max) = lengths(length);
            let longest = if rng.u32(..4) == 0 {
                max
            } else {
                max.min(min + OPEN_LENGTH)
            };
            of_size(kind, rng.i64(min..=longest), rng)
        }
    }
}

/// A set or dict comes out smaller when a key repeats.
fn of_size(kind: &Type, size: i64, rng: &mut Rng) -> Value {
    if let Type::Str { alphabet, .. } = kind {
        let letters: Vec<_> = alphabet.as_deref().unwrap_or(LETTERS).chars().collect();
        return (0..size)
            .map(|_| random::pick(rng, &letters))
            .collect::<String>()
            .into();
    }
    let mut keys = HashSet::new();
    let entry = |rng: &mut Rng| match kind {
        Type::Dict { key, value, .. } => (draw(key, rng), draw(value, rng)),
        _ => (draw(&kind.item(0), rng), Value::Null),
    };
    let entries: Vec<_> = (0..size)
        .map(|_| entry(rng))
        .filter(|(key, _)| matches!(kind, Type::List { .. }) || keys.insert(key.to_string()))
        .collect();
    match kind {
        Type::Dict { pairs: true, .. } => Value::list(
            entries
                .into_iter()
                .map(|(key, value)| Value::list([key, value])),
        ),
        Type::Dict { .. } => Value::map(
            entries
                .into_iter()
                .map(|(key, value)| (key.as_text().unwrap_or_default().to_string(), value)),
        ),
        _ => Value::list(entries.into_iter().map(|(item, _)| item)),
    }
}
