//! The narrowest type that fits some values and still leaves room for simpler ones.

use crate::model::{Bounds, Type, Value};
use indexmap::{IndexMap, IndexSet};
use std::mem::discriminant;

/// Lists inside a list that all have the same length, up to this one, are taken for tuples.
const LONGEST_TUPLE: usize = 4;
/// Texts are taken for a fixed choice, such as that of a month, if they occur so many times each on average.
const USES_OF_A_CHOICE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Argument,
    Item,
}

/// The type of an argument that has had these values.
pub fn of_argument(values: &[&Value]) -> Type {
    of_values(values, Depth::Argument)
}

fn of_values(values: &[&Value], depth: Depth) -> Type {
    let mut by_form: IndexMap<_, Vec<&Value>> = IndexMap::new();
    for &value in values {
        by_form.entry(discriminant(value)).or_default().push(value);
    }
    let mut options: Vec<_> = by_form
        .values()
        .map(|alike| of_one_form(alike, depth))
        .collect();
    match options.len() {
        0 => Type::None,
        1 => options.remove(0),
        _ => Type::Union { options },
    }
}

/// There is at least one value, and all are of one variant.
fn of_one_form(values: &[&Value], depth: Depth) -> Type {
    match values[0] {
        Value::Null => Type::None,
        Value::Bool(_) => Type::Bool,
        Value::Int(_) => Type::Int {
            range: toward_zero(values.iter().filter_map(|value| value.as_int()), 1),
        },
        Value::Float(_) => Type::Float {
            range: toward_zero(values.iter().filter_map(|value| value.as_float()), 1.0),
        },
        Value::Big(_) => choice_of(values),
        Value::Text(_) => of_texts(values),
        Value::List(_) => of_lists(values, depth),
        Value::Map(_) => of_maps(values),
    }
}

/// The range of the numbers, stretched down to `one` if all are above it: zero and signs may be invalid.
fn toward_zero<N: PartialOrd + Copy>(
    numbers: impl Iterator<Item = N> + Clone,
    one: N,
) -> Bounds<N> {
    let least = |least: N, next: N| if next < least { next } else { least };
    let most = |most: N, next: N| if next > most { next } else { most };
    Bounds {
        min: Some(numbers.clone().fold(one, least)),
        max: numbers.reduce(most),
    }
}

fn lengths(lengths: impl Iterator<Item = usize> + Clone) -> Bounds<i64> {
    toward_zero(lengths.map(|length| length as i64), 1)
}

fn exactly(length: usize) -> Bounds<i64> {
    Bounds {
        min: Some(length as i64),
        max: Some(length as i64),
    }
}

fn choice_of(values: &[&Value]) -> Type {
    let distinct: IndexMap<_, _> = values
        .iter()
        .map(|&value| (value.to_string(), value.clone()))
        .collect();
    Type::OneOf {
        values: distinct.into_values().collect(),
    }
}

fn of_texts(values: &[&Value]) -> Type {
    let texts: IndexSet<_> = values.iter().filter_map(|value| value.as_text()).collect();
    if values.len() >= USES_OF_A_CHOICE * texts.len() {
        return choice_of(values);
    }
    let sizes: IndexSet<_> = texts.iter().map(|text| text.chars().count()).collect();
    let letters: IndexSet<_> = texts.iter().flat_map(|text| text.chars()).collect();
    let has_a_format = texts.len() > 2 && sizes.len() == 1;
    Type::Str {
        length: if has_a_format {
            exactly(sizes[0])
        } else {
            lengths(sizes.iter().copied())
        },
        alphabet: (!letters.is_empty()).then(|| letters.into_iter().collect()),
    }
}

fn of_lists(values: &[&Value], depth: Depth) -> Type {
    let lists: Vec<_> = values.iter().filter_map(|value| value.as_list()).collect();
    let width = lists[0].len();
    let is_short_row = depth == Depth::Item && lists.len() > 1 && width <= LONGEST_TUPLE;
    let is_mixed = lists[0]
        .windows(2)
        .any(|pair| pair[0].as_float().is_some() != pair[1].as_float().is_some());
    if lists.iter().all(|list| list.len() == width)
        && (is_short_row || (is_mixed && width <= LONGEST_TUPLE))
    {
        let of_column = |index| {
            of_values(
                &Vec::from_iter(lists.iter().map(|list| &list[index])),
                Depth::Item,
            )
        };
        return Type::Tuple {
            items: (0..width).map(of_column).collect(),
        };
    }
    let items: Vec<_> = lists.iter().copied().flatten().collect();
    Type::List {
        item: of_values(&items, Depth::Item).into(),
        length: lengths(lists.iter().map(|list| list.len())),
        tuple: false,
    }
}

/// Maps that all have the same keys are taken for records, which lose none.
fn of_maps(values: &[&Value]) -> Type {
    let entries = || values.iter().flat_map(|value| value.entries());
    let keys: IndexSet<_> = entries().map(|(key, _)| key.clone()).collect();
    let sizes = values.iter().map(|value| value.entries().len());
    let is_a_record = values.len() > 1 && sizes.clone().all(|size| size == keys.len());
    Type::Dict {
        length: if is_a_record {
            exactly(keys.len())
        } else {
            lengths(sizes)
        },
        key: Box::new(Type::OneOf {
            values: keys.into_iter().map(Value::Text).collect(),
        }),
        value: of_values(
            &Vec::from_iter(entries().map(|(_, value)| value)),
            Depth::Item,
        )
        .into(),
        ordered: false,
        pairs: false,
    }
}
