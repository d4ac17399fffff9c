//! Simpler inputs, suggested by the signature and by the task's engine.
//!
//! Each is a copy of nearly the whole input, so they are made one at a time, as they are needed.

use crate::model::{Bounds, Input, Task, Type, Value};
use std::collections::VecDeque;
use std::iter::{empty, successors};
use std::sync::Arc;

type Lazy<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// How many ways to cut a sequence are tried, and how many of its items are simplified.
const MOST_CUTS: usize = 64;
const MOST_ITEMS: usize = 32;

/// Whether it holds more than some 200 numbers or 4,000 characters.
pub fn is_large(call: &Input) -> bool {
    call.weight() > 4000.0
}

/// The steps down from this call that the exercise admits, the simplest first. Those of a large call are too many to
/// sort, and come in about that order.
pub fn steps<'a>(task: &'a Task, call: &'a Input) -> Lazy<'a, Input> {
    let Some(function) = task
        .function(call.function())
        .filter(|function| function.has_signature && !task.whole_program)
    else {
        return Box::new(empty());
    };
    let mut sources: VecDeque<Lazy<Input>> = VecDeque::new();
    if let Some(engine) = task.engine {
        sources.push_back(Box::new(engine.inputs.simpler(call).into_iter()));
    }
    let args = call.args().entries();
    for (index, ((name, value), (_, kind))) in args.iter().zip(&function.params).enumerate() {
        let with =
            move |value| call.with_args(Value::Map(replaced(args, index, (name.clone(), value))));
        sources.push_back(Box::new(values(kind, value).map(with)));
    }
    // Only an engine can tell whether input with a line missing is still valid.
    if task.engine.is_some() {
        sources.push_back(Box::new(
            shorter(call.lines().into()).map(|lines| call.clone().reading(lines)),
        ));
    }

    let weight = call.weight();
    let is_a_step = move |step: &Input| step.weight() < weight && task.admits(step);
    if is_large(call) {
        return Box::new(in_turn(sources).filter(is_a_step));
    }
    let mut weighed: Vec<_> = sources
        .into_iter()
        .flatten()
        .filter(is_a_step)
        .map(|step| (step.weight(), step))
        .collect();
    weighed.sort_by(|a, b| a.0.total_cmp(&b.0));
    Box::new(weighed.into_iter().map(|(_, step)| step))
}

/// One item from each source, round and round.
fn in_turn<T>(mut sources: VecDeque<Lazy<T>>) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || {
        loop {
            let mut source = sources.pop_front()?;
            if let Some(item) = source.next() {
                sources.push_back(source);
                return Some(item);
            }
        }
    })
}

fn replaced<T: Clone>(items: &[T], index: usize, item: T) -> Arc<[T]> {
    [&items[..index], &[item], &items[index + 1..]]
        .concat()
        .into()
}

/// Without a half, a quarter, and so on down to a single item.
///
/// Most faults show in a few items, so of a long sequence only the start, the end or both are kept first.
fn shorter<'a, T: Clone + 'a>(items: Arc<[T]>) -> Lazy<'a, Vec<T>> {
    let length = items.len();
    let short_ends = successors(Some(1), |kept| Some(kept * 4))
        .take_while(move |kept| length > MOST_CUTS && kept * 8 < length)
        .flat_map(move |kept| [kept..length, 0..length - kept, kept..length - kept]);
    let parts = successors(Some(length), |size| Some(size / 2))
        .take_while(|&size| size > 0)
        .flat_map(move |size| {
            (0..length)
                .step_by(size)
                .map(move |start| start..length.min(start + size))
        });
    let cuts = short_ends.chain(parts.take(MOST_CUTS));
    Box::new(cuts.map(move |cut| [&items[..cut.start], &items[cut.end..]].concat()))
}

fn values<'a>(kind: &Type, value: &'a Value) -> Lazy<'a, Value> {
    match (kind.narrow(value), value) {
        (Type::Any, _) => Box::new(empty()),
        (Type::OneOf { values }, _) => {
            let earlier: Vec<_> = values
                .iter()
                .take_while(|option| *option != value)
                .collect();
            let chosen: Vec<_> = earlier
                .iter()
                .take(2)
                .chain(earlier.last())
                .map(|&option| option.clone())
                .collect();
            Box::new(chosen.into_iter())
        }
        (Type::Int { range }, Value::Int(number)) => {
            Box::new(smaller_integers(range, *number).map(Value::Int))
        }
        (Type::Int { .. }, Value::Big(digits)) => {
            let lengths = [1, digits.len() / 2, digits.len() - 1];
            Box::new(
                lengths
                    .into_iter()
                    .filter_map(|kept| Value::integer(&digits[..kept])),
            )
        }
        (Type::Float { range }, Value::Float(number)) => {
            let rounder = [
                0.0,
                range.min.unwrap_or(1.0),
                number.trunc(),
                (number / 2.0).trunc(),
                (number * 10.0).round() / 10.0,
            ];
            Box::new(rounder.into_iter().map(Value::Float))
        }
        (Type::Bool, _) => Box::new([false.into()].into_iter()),
        (Type::Str { .. }, Value::Text(text)) => {
            Box::new(shorter(text.chars().collect()).map(|kept| String::from_iter(kept).into()))
        }
        (kind, Value::List(items)) => {
            let kind = kind.clone();
            let with_a_simpler_item =
                items
                    .iter()
                    .enumerate()
                    .take(MOST_ITEMS)
                    .flat_map(move |(index, old)| {
                        values(&kind.item(index), old)
                            .map(move |new| Value::List(replaced(items, index, new)))
                    });
            Box::new(
                shorter(items.clone())
                    .map(Value::list)
                    .chain(with_a_simpler_item),
            )
        }
        (kind, Value::Map(entries)) => {
            let kind = kind.item(0).into_owned();
            let with_a_simpler_value =
                entries
                    .iter()
                    .enumerate()
                    .take(MOST_ITEMS)
                    .flat_map(move |(index, (key, old))| {
                        values(&kind, old).map(move |new| {
                            Value::Map(replaced(entries, index, (key.clone(), new)))
                        })
                    });
            Box::new(
                shorter(entries.clone())
                    .map(Value::map)
                    .chain(with_a_simpler_value),
            )
        }
        _ => Box::new(empty()),
    }
}

/// Numbers between this one and the one in `range` that is nearest to zero.
fn smaller_integers(range: &Bounds<i64>, number: i64) -> impl Iterator<Item = i64> + use<> {
    let goal = i128::from(0.clamp(range.min.unwrap_or(i64::MIN), range.max.unwrap_or(i64::MAX)));
    let number = i128::from(number);
    let gaps = successors(Some(number - goal), |gap| Some(gap / 2)).take_while(|&gap| gap != 0);
    let near_goal = (1..4).map(move |step| goal + step * (number - goal).signum());
    let candidates = gaps
        .map(move |gap| number - gap)
        .chain(near_goal)
        .chain([number / 10, -number]);
    candidates.filter_map(|number| i64::try_from(number).ok())
}
