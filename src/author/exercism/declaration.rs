//! A function's entry in `task.yaml`, worked out from its cases.

use super::scalars;
use crate::model::{Case, Name, Value};
use heck::ToSnakeCase;

/// Answers with so many decimals or more are taken for rounded ones.
const FEWEST_ROUNDED_DECIMALS: usize = 2;
/// To how many decimals a float is compared at most.
const MOST_DECIMALS: usize = 9;

/// `property` is the function's name as the data spells it.
pub fn of(property: &str, cases: &[&Case]) -> Value {
    let mut entry = Vec::new();
    if let Some(params) = signature(cases) {
        entry.push(("args", params));
    }
    if let Some(tolerance) = tolerance(cases) {
        entry.push((
            "compare",
            Value::map([("tolerance", Value::Float(tolerance))]),
        ));
    }

    let mut calling = Vec::new();
    if property != property.to_snake_case() {
        calling.push(("aliases", Value::list([property])));
    }
    if cases
        .iter()
        .any(|case| matches!(case.input.args().entries(), [.., (_, Value::Null)]))
    {
        calling.push(("null_is_default", true.into()));
    }
    if !calling.is_empty() {
        entry.push(("python", Value::map(calling)));
    }
    Value::map(entry)
}

/// The types of the arguments, if one of them is always a map whose keys are all digits.
/// JSON has no integer keys, so only a signature can give a solution the integers.
fn signature(cases: &[&Case]) -> Option<Value> {
    let params = argument_names(cases.first()?);
    if cases.iter().any(|case| argument_names(case) != params) {
        return None;
    }
    let mut types = Vec::new();
    let mut is_needed = false;
    for param in params {
        if cases
            .iter()
            .all(|case| case.input.args().get(param).is_some_and(has_integer_keys))
        {
            is_needed = true;
            types.push((param.clone(), Value::from("dict[int, any]")));
        } else {
            types.push((param.clone(), Value::from("any")));
        }
    }
    is_needed.then(|| Value::map(types))
}

fn argument_names(case: &Case) -> Vec<&Name> {
    case.input
        .args()
        .entries()
        .iter()
        .map(|(name, _)| name)
        .collect()
}

fn has_integer_keys(value: &Value) -> bool {
    let entries = value.entries();
    !entries.is_empty() && entries.iter().all(|(key, _)| key.parse::<i64>().is_ok())
}

/// Half a unit of the last decimal, so that a solution may give the unrounded number.
/// Nothing if no answer holds a float.
fn tolerance(cases: &[&Case]) -> Option<f64> {
    let answers = cases.iter().flat_map(|case| case.expect.answers());
    let written = answers.flat_map(scalars).filter_map(decimals).max()?;
    let compared = if written < FEWEST_ROUNDED_DECIMALS {
        MOST_DECIMALS
    } else {
        written.min(MOST_DECIMALS)
    };
    // Parsed and not computed, so that it is written back just as short.
    format!("5e-{}", compared + 1).parse().ok()
}

/// How many decimals a float has. Nothing for any other value.
fn decimals(value: &Value) -> Option<usize> {
    let Value::Float(number) = value else {
        return None;
    };
    Some(
        number
            .to_string()
            .split_once('.')
            .map_or(0, |(_, digits)| digits.len()),
    )
}
