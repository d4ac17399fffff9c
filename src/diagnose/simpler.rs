//! Simpler inputs, as the signature and a built-in task suggest them.
//!
//! Each is a copy of nearly the whole input, so they are made one at a time, as they are needed.

use super::Scope;
use super::together::{renumbered, shorter_together};
use crate::model::{Bounds, Call, Function, Input, Name, Task, Type, Value};
use std::collections::VecDeque;
use std::iter::{empty, successors};
use std::ops::Range;
use std::sync::Arc;

type Lazy<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// How many ways to cut a sequence are tried, and how many of its items are simplified.
const MOST_CUTS: usize = 64;
const MOST_ITEMS: usize = 32;
/// The weight of some 200 numbers or 4,000 characters.
const LARGE: f64 = 4000.0;

pub fn is_large(input: &Input) -> bool {
    input.weight() > LARGE
}

/// The inputs one step simpler than this one that the task admits, the simplest first.
///
/// Those of a large input are too many to sort, and come in about that order.
pub fn simpler_inputs<'a>(task: &'a Task, input: &'a Input) -> Lazy<'a, Input> {
    // Nothing says which other lines a program must be able to read, or which other steps make sense.
    let (Input::Call(call), Some(function)) = (input, task.function(input.function())) else {
        return Box::new(empty());
    };
    let scope = Scope::including(task, function, Some(input));
    let sources = sources_for_call(task, &scope.function, input, call);
    let weight = input.weight();
    let is_simpler = move |other: &Input| other.weight() < weight && scope.admits(other);
    if is_large(input) {
        return Box::new(in_turn(sources.into()).filter(is_simpler));
    }
    let simpler = sources.into_iter().flatten().filter(is_simpler);
    let mut weighed: Vec<_> = simpler.map(|other| (other.weight(), other)).collect();
    weighed.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    Box::new(weighed.into_iter().map(|(_, other)| other))
}

/// Candidates from each way to simplify `input`, which is this call.
fn sources_for_call<'a>(
    task: &'a Task,
    function: &Function,
    input: &'a Input,
    call: &'a Call,
) -> Vec<Lazy<'a, Input>> {
    let mut sources: Vec<Lazy<Input>> = Vec::new();
    let args = call.args.entries();
    for (index, (name, value)) in args.iter().enumerate() {
        let Some((_, kind)) = function.params.iter().find(|(param, _)| param == name) else {
            continue;
        };
        let with_argument = move |simpler| {
            input.with_args(Value::Map(replaced(args, index, (name.clone(), simpler))))
        };
        sources.push(Box::new(simpler_values(kind, value).map(with_argument)));
    }
    if function.assume.is_some() || !function.has_signature {
        let together = shorter_together(&call.args).chain(renumbered(&call.args));
        sources.push(Box::new(together.map(|args| input.with_args(args))));
    }
    if let Some(engine) = task.engine {
        sources.insert(0, Box::new(engine.inputs.simpler(input).into_iter()));
        // Only a built-in task can tell whether input with a line missing is still valid.
        let fewer_lines = shorter(input.lines().into());
        sources.push(Box::new(
            fewer_lines.map(|lines| input.clone().reading(lines)),
        ));
    }
    sources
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

/// Candidates to replace a value of this type. Some may be no simpler, or not of the type.
fn simpler_values<'a>(kind: &Type, value: &'a Value) -> Lazy<'a, Value> {
    let few = match (kind.narrow(value), value) {
        (Type::Any, _) => return Box::new(empty()),
        (Type::OneOf { values }, _) => earlier_options(values, value),
        (Type::Int { range }, Value::Int(number)) => smaller_integers(range, *number),
        (Type::Int { .. }, Value::Big(digits)) => fewer_digits(digits),
        (Type::Float { range }, Value::Float(number)) => rounder_numbers(range, *number),
        (Type::Bool, _) => vec![false.into()],
        (Type::Str { .. }, Value::Text(text)) => return shorter_texts(text),
        (kind, Value::List(items)) => return simpler_lists(kind.clone(), items),
        (kind, Value::Map(entries)) => return simpler_maps(kind.item(0).into_owned(), entries),
        _ => Vec::new(),
    };
    Box::new(few.into_iter())
}

/// Of the options that are declared before `value`, the first two and the last.
fn earlier_options(options: &[Value], value: &Value) -> Vec<Value> {
    let position = options.iter().position(|option| option == value);
    let earlier = &options[..position.unwrap_or(options.len())];
    earlier
        .iter()
        .take(2)
        .chain(earlier.last())
        .cloned()
        .collect()
}

/// Numbers between this one and the goal, which is the one in `range` that is nearest to zero.
fn smaller_integers(range: &Bounds<i64>, number: i64) -> Vec<Value> {
    let goal = 0.clamp(range.min.unwrap_or(i64::MIN), range.max.unwrap_or(i64::MAX));
    // Differences of these may not fit 64 bits.
    let goal = i128::from(goal);
    let number = i128::from(number);

    // The goal itself, then half of the way to it, a quarter, and so on.
    let mut candidates = Vec::new();
    let mut leap = number - goal;
    while leap != 0 {
        candidates.push(number - leap);
        leap /= 2;
    }
    let away_from_goal = (number - goal).signum();
    candidates.extend([1, 2, 3].map(|steps| goal + steps * away_from_goal));
    candidates.extend([number / 10, -number]);

    let fitting = candidates
        .into_iter()
        .filter_map(|one| i64::try_from(one).ok());
    fitting.map(Value::Int).collect()
}

fn fewer_digits(digits: &str) -> Vec<Value> {
    let lengths = [1, digits.len() / 2, digits.len() - 1];
    let starts = lengths.into_iter().map(|kept| &digits[..kept]);
    starts.filter_map(Value::integer).collect()
}

fn rounder_numbers(range: &Bounds<f64>, number: f64) -> Vec<Value> {
    let candidates = [
        0.0,
        range.min.unwrap_or(1.0),
        number.trunc(),
        (number / 2.0).trunc(),
        (number * 10.0).round() / 10.0,
    ];
    candidates.map(Value::Float).into()
}

fn shorter_texts<'a>(text: &str) -> Lazy<'a, Value> {
    let shorter = shorter(text.chars().collect());
    Box::new(shorter.map(|kept| String::from_iter(kept).into()))
}

/// Shorter lists, then lists with one simpler item. `kind` is the type of the list.
fn simpler_lists(kind: Type, items: &Arc<[Value]>) -> Lazy<'_, Value> {
    let first_items = items.iter().enumerate().take(MOST_ITEMS);
    let with_a_simpler_item = first_items.flat_map(move |(index, item)| {
        simpler_values(&kind.item(index), item)
            .map(move |simpler| Value::List(replaced(items, index, simpler)))
    });
    let shorter = shorter(items.clone()).map(Value::list);
    Box::new(shorter.chain(with_a_simpler_item))
}

/// Smaller maps, then maps with one simpler value.
fn simpler_maps(value_type: Type, entries: &Arc<[(Name, Value)]>) -> Lazy<'_, Value> {
    let first_entries = entries.iter().enumerate().take(MOST_ITEMS);
    let with_a_simpler_value = first_entries.flat_map(move |(index, (key, value))| {
        simpler_values(&value_type, value)
            .map(move |simpler| Value::Map(replaced(entries, index, (key.clone(), simpler))))
    });
    let smaller = shorter(entries.clone()).map(Value::map);
    Box::new(smaller.chain(with_a_simpler_value))
}

fn replaced<T: Clone>(items: &[T], index: usize, item: T) -> Arc<[T]> {
    let mut items = items.to_vec();
    items[index] = item;
    items.into()
}

/// The sequence without each of its [`cuts`].
fn shorter<'a, T: Clone + 'a>(items: Arc<[T]>) -> Lazy<'a, Vec<T>> {
    let cuts = cuts(items.len()).into_iter();
    Box::new(cuts.map(move |cut| [&items[..cut.start], &items[cut.end..]].concat()))
}

/// The parts to leave out of a sequence: all of it, each half, each quarter, and so on.
///
/// Most faults show in a few items, so of a long sequence first all is left out but its start, its
/// end or both.
pub fn cuts(length: usize) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    let mut kept = 1;
    while length > MOST_CUTS && kept * 8 < length {
        cuts.extend([kept..length, 0..length - kept, kept..length - kept]);
        kept *= 4;
    }
    // Pairs are never skipped, since a fault may need an even length.
    let half = |&size: &usize| Some(if size == 3 && length > 3 { 2 } else { size / 2 });
    let sizes = successors(Some(length), half).take_while(|&size| size > 0);
    let parts = sizes.flat_map(|size| {
        let starts = (0..length).step_by(size);
        starts.map(move |start| start..length.min(start + size))
    });
    cuts.extend(parts.take(MOST_CUTS));
    cuts
}
