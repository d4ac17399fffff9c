//! Simpler inputs, suggested by the signature and by the task's engine.

use crate::model::{Call, Task, Type, Value};
use std::collections::HashSet;

/// Every step down from this call that the exercise admits, the simplest first.
pub fn steps(task: &Task, call: &Call) -> Vec<Call> {
    let Some(function) = task.function(&call.function).filter(|function| function.has_signature && !task.whole_program)
    else {
        return Vec::new();
    };
    let mut calls = task.engine.map(|engine| engine.simpler(call)).unwrap_or_default();
    let args = call.args.entries();
    for (index, ((_, value), (_, kind))) in args.iter().zip(&function.params).enumerate() {
        calls.extend(values(kind, value).into_iter().map(|value| {
            let mut args = args.to_vec();
            args[index].1 = value;
            Call { args: Value::Map(args.into()), ..call.clone() }
        }));
    }
    // Only an engine can tell whether input with a line missing is still valid.
    if task.engine.is_some() {
        calls.extend(shorter(call.lines()).into_iter().map(|lines| call.clone().reading(lines)));
    }
    let mut weighed: Vec<_> = calls.into_iter().map(|step| (step.weight(), step)).collect();
    let (weight, mut seen) = (call.weight(), HashSet::new());
    weighed.retain(|(lighter, step)| *lighter < weight && task.admits(step) && seen.insert(step.key()));
    weighed.sort_by(|a, b| a.0.total_cmp(&b.0));
    weighed.into_iter().map(|(_, step)| step).collect()
}

/// Without a half, a quarter, and so on down to a single item.
fn shorter<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let sizes = std::iter::successors(Some(items.len()), |size| Some(size / 2)).take_while(|&size| size > 0);
    let cuts = sizes
        .flat_map(|size| (0..items.len()).step_by(size).map(move |start| (start, (start + size).min(items.len()))));
    cuts.take(64).map(|(start, end)| [&items[..start], &items[end..]].concat()).collect()
}

fn values(kind: &Type, value: &Value) -> Vec<Value> {
    match (kind.narrow(value), value) {
        (Type::OneOf { values }, _) => {
            let earlier: Vec<_> = values.iter().take_while(|option| *option != value).collect();
            earlier.iter().take(2).chain(earlier.last()).map(|&option| option.clone()).collect()
        }
        (Type::Int { range }, Value::Int(number)) => {
            let goal = i128::from(0.clamp(range.min.unwrap_or(i64::MIN), range.max.unwrap_or(i64::MAX)));
            let number = i128::from(*number);
            let halves = std::iter::successors(Some(number - goal), |gap| Some(gap / 2))
                .take_while(|&gap| gap != 0)
                .map(|gap| number - gap);
            let near_goal = (1..4).map(|step| goal + step * (number - goal).signum());
            halves
                .chain(near_goal)
                .chain([number / 10, -number])
                .filter_map(|number| i64::try_from(number).ok())
                .map(Value::Int)
                .collect()
        }
        (Type::Int { .. }, Value::Big(digits)) => [1, digits.len() / 2, digits.len() - 1]
            .into_iter()
            .filter_map(|kept| Value::integer(&digits[..kept]))
            .collect(),
        (Type::Float { range }, Value::Float(number)) => {
            let rounder =
                [0.0, range.min.unwrap_or(1.0), number.trunc(), (number / 2.0).trunc(), (number * 10.0).round() / 10.0];
            rounder.map(Value::Float).to_vec()
        }
        (Type::Bool, _) => vec![false.into()],
        (Type::Str { .. }, Value::Text(text)) => {
            shorter(&text.chars().collect::<Vec<_>>()).into_iter().map(|kept| String::from_iter(kept).into()).collect()
        }
        (Type::Any, _) => Vec::new(),
        (kind, Value::List(items)) => {
            let simpler_item = |index: usize| {
                values(&kind.item(index), &items[index])
                    .into_iter()
                    .map(move |item| Value::list([&items[..index], &[item], &items[index + 1..]].concat()))
            };
            shorter(items).into_iter().map(Value::list).chain((0..items.len().min(32)).flat_map(simpler_item)).collect()
        }
        (kind, Value::Map(entries)) => {
            let simpler_entry = |index: usize| {
                let (key, old) = &entries[index];
                values(&kind.item(0), old).into_iter().map(move |new| {
                    Value::map([&entries[..index], &[(key.clone(), new)], &entries[index + 1..]].concat())
                })
            };
            shorter(entries)
                .into_iter()
                .map(Value::map)
                .chain((0..entries.len().min(32)).flat_map(simpler_entry))
                .collect()
        }
        _ => Vec::new(),
    }
}
