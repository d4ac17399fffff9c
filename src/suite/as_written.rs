//! Finds the values of a case that would reach a solution, or be compared, as something other than what was written.

use super::node::{Entry, Node};
use super::problem::Fault;
use crate::model::{Type, Value};
use crate::text::shorten;

/// So many digits tell any float from its neighbours, and programs print floats with them.
const FLOAT_DIGITS: usize = 17;

/// How a number as typed differs from the nearest float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    OutOfRange,
    Digits,
}

pub fn loss(spelling: &str) -> Option<Loss> {
    let mantissa = spelling.split(['e', 'E']).next()?;
    let is_integer = !spelling.contains(['.', 'e', 'E']);
    if is_integer || !mantissa.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let number: f64 = spelling.parse().ok()?;
    let significant = |text: &str| {
        text.replace(['-', '+', '.'], "")
            .trim_matches('0')
            .to_string()
    };
    let digits = significant(mantissa);
    if number.is_infinite() || number == 0.0 && !digits.is_empty() {
        return Some(Loss::OutOfRange);
    }
    if digits.len() <= FLOAT_DIGITS {
        return None;
    }
    // A float that was printed with many digits, as by `%.20f`, is still that float. None has more than 767.
    let printed = format!("{number:.*e}", digits.len().min(800) - 1);
    (significant(printed.split('e').next()?) != digits).then_some(Loss::Digits)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Argument,
    /// The keys of an answer are compared as text, and a tolerance hides the rounding of its numbers.
    Answer {
        has_tolerance: bool,
    },
}

/// `offset` is that of the nearest key. A declared type says what was meant, and so settles most doubts.
pub fn check(node: &Node, kind: &Type, role: Role, offset: usize, faults: &mut Vec<Fault>) {
    let kind = option_for(node, kind);
    match node {
        Node::Scalar(value, Some(spelling)) => {
            faults.extend(
                number_problem(value, spelling, kind, role)
                    .map(|message| Fault::at(offset, message)),
            );
        }
        Node::Scalar(_, None) => {}
        Node::List(items) => {
            for (index, item) in items.iter().enumerate() {
                check(item, &kind.item(index), role, offset, faults);
            }
        }
        Node::Map(entries) => {
            let (key_kind, value_kind) = match kind {
                Type::Dict { key, value, .. } => (Some(&**key), &**value),
                _ => (None, &Type::Any),
            };
            if role == Role::Argument {
                faults.extend(entries.iter().find_map(|entry| key_fault(entry, key_kind)));
            }
            for entry in entries {
                check(&entry.node, value_kind, role, entry.offset, faults);
            }
        }
    }
}

/// The option of a union that has the node's shape.
fn option_for<'t>(node: &Node, kind: &'t Type) -> &'t Type {
    let Type::Union { options } = kind else {
        return kind;
    };
    let fits = |option: &&Type| match node {
        Node::Scalar(value, _) => option.check(value).is_ok(),
        Node::List(_) => matches!(
            option,
            Type::List { .. } | Type::Set { .. } | Type::Tuple { .. }
        ),
        Node::Map(_) => matches!(option, Type::Dict { .. }),
    };
    options.iter().find(fits).unwrap_or(&Type::Any)
}

fn number_problem(value: &Value, spelling: &str, kind: &Type, role: Role) -> Option<String> {
    let typed = shorten(spelling, 60);
    let is_meant_as_text = matches!(
        (value, kind),
        (Value::Text(_), Type::Str { .. } | Type::OneOf { .. })
    );
    let may_be_rounded = matches!(kind, Type::Float { .. })
        || role
            == Role::Answer {
                has_tolerance: true,
            };
    match loss(spelling)? {
        Loss::OutOfRange if !is_meant_as_text => Some(format!(
            "`{typed}` is beyond the range of a float; use a number within it, or quote it as text"
        )),
        Loss::Digits if !may_be_rounded => Some(format!(
            "`{typed}` has more digits than a float holds; write {value}, or quote it as text"
        )),
        _ => None,
    }
}

/// `declared` is the type of the keys, if the signature gives one.
fn key_fault(entry: &Entry, declared: Option<&Type>) -> Option<Fault> {
    let is_kept = match declared {
        _ if entry.key_is_text => true,
        Some(Type::Any) => Value::integer(&entry.key).is_some(),
        Some(_) => true,
        None => false,
    };
    let key = shorten(&entry.key, 60);
    (!is_kept).then(|| {
        let advice = "quote it if that is meant, or declare the argument's type in task.yaml, such as `dict[int, str]`";
        Fault::at(entry.offset, format!("the key `{key}` would be sent as the text \"{key}\"; {advice}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_that_no_float_stands_for_is_lost() {
        for kept in [
            "0.1",
            "0.30000000000000004",
            "0.10000000000000000555",
            "2.50000000000000000000",
            "0e999",
            "inf",
        ] {
            assert_eq!(loss(kept), None, "{kept}");
        }
        for beyond in ["1e400", "-1.5E+400", "1e-400"] {
            assert_eq!(loss(beyond), Some(Loss::OutOfRange), "{beyond}");
        }
        for long in [
            "0.123456789012345678901234567890",
            "1.00000000000000000001",
            "123456789012345678901234567890.5",
        ] {
            assert_eq!(loss(long), Some(Loss::Digits), "{long}");
        }
    }
}
