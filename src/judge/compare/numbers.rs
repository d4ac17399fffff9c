//! Compares numbers by value, exactly or within a tolerance.

use crate::model::{Comparison, Value};

/// Widens a tolerance a little, because decimals are rounded in binary: 1.1 - 1.0 is above 0.1.
const ROOM_FOR_ROUNDING: f64 = 1.0 + 1e-9;

pub fn has_tolerance(options: &Comparison) -> bool {
    options.tolerance.is_some() || options.relative_tolerance.is_some()
}

/// How far a number may be from this expected one.
pub fn allowance(expected: f64, options: &Comparison) -> f64 {
    let absolute = options.tolerance.unwrap_or(0.0);
    let relative = options.relative_tolerance.unwrap_or(0.0) * expected.abs();
    absolute.max(relative) * ROOM_FOR_ROUNDING
}

/// A spelling that equal values share, such as 4 and 4.0. It keeps every digit of an integer.
pub fn exact_spelling(value: &Value) -> String {
    match value {
        // Adding zero turns -0.0 into 0.0.
        Value::Float(number) if number.fract() == 0.0 => format!("{:.0}", number + 0.0),
        other => other.to_string(),
    }
}

/// Whether both are numbers, and equal or within the tolerance.
pub fn same_number(expected: &Value, actual: &Value, options: &Comparison) -> bool {
    let (Some(wanted), Some(got)) = (expected.as_float(), actual.as_float()) else {
        return false;
    };
    let mut gap = (wanted - got).abs();
    let is_measurable = gap.is_finite();
    if is_integer(expected) && is_integer(actual) {
        // Two integers that round to one float still differ by 1 or more.
        gap = gap.max(1.0);
    }
    let allowed = allowance(wanted, options);
    let is_near = is_measurable && allowed > 0.0 && gap <= allowed;
    is_near || exact_spelling(expected) == exact_spelling(actual)
}

fn is_integer(number: &Value) -> bool {
    matches!(number, Value::Int(_) | Value::Big(_))
}
