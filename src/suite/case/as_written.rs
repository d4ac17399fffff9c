//! Finds values that would reach a solution, or be compared, as something other than what was written.
//!
//! JSON has only floats for fractions and only texts for keys, so `1e400` or `{1: a}` would change.

use super::expectation::written_answers;
use crate::locale::{phrase, tr};
use crate::model::{Comparison, Type, Value};
use crate::suite::problem::{Complaint, Fault, quoted};
use crate::suite::yaml::{Entry, Loss, Node};
use crate::text::shorten;

const LONGEST_SHOWN_KEY: usize = 60;

/// What a value is for. The keys of an answer are compared as text, so only an argument's matter.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Argument,
    ExactAnswer,
    /// An answer with a tolerance, which hides the rounding of its numbers.
    ApproximateAnswer,
}

/// Checks the answers of a case or a step.
pub fn check_answers(owner: &Node, returns: &Type, compare: &Comparison, faults: &mut Vec<Fault>) {
    let role = if compare.tolerance.is_some() || compare.relative_tolerance.is_some() {
        Role::ApproximateAnswer
    } else {
        Role::ExactAnswer
    };
    for entry in owner.entries() {
        for answer in written_answers(entry) {
            check(answer, returns, role, entry.offset, faults);
        }
    }
}

/// Checks a value and all that it holds. `offset` is that of the nearest key.
/// `kind` is the declared type, which says what was meant and so settles most doubts.
pub fn check(node: &Node, kind: &Type, role: Role, offset: usize, faults: &mut Vec<Fault>) {
    let kind = narrow_union(kind, node);
    match node {
        Node::Scalar(_, None) => {}
        Node::Binary(_) => faults.push(Fault::at(
            offset,
            phrase(
                "the tag `!!binary` has no meaning here",
                "тег `!!binary` здесь не имеет смысла",
            ),
            phrase(
                "only a whole program's case holds bytes",
                "байты бывают только в тестах целой программы",
            ),
        )),
        Node::Scalar(value, Some(spelling)) => {
            if let Some(complaint) = changed_number(value, spelling, kind, role) {
                faults.push(complaint.at(offset));
            }
        }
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
            if role == Role::Argument
                && let Some(entry) = entries.iter().find(|entry| !keeps_its_key(entry, key_kind))
            {
                faults.push(changed_key(entry));
            }
            for entry in entries {
                check(&entry.node, value_kind, role, entry.offset, faults);
            }
        }
    }
}

/// The option of a union that has the node's shape. Any other type stays as it is.
fn narrow_union<'t>(kind: &'t Type, node: &Node) -> &'t Type {
    let Type::Union { options } = kind else {
        return kind;
    };
    let fits = |option: &&Type| match node {
        Node::Scalar(value, _) => option.check(value).is_ok(),
        Node::List(_) => matches!(
            option,
            Type::List { .. } | Type::Set { .. } | Type::Tuple { .. }
        ),
        Node::Binary(_) => false,
        Node::Map(_) => matches!(option, Type::Dict { .. }),
    };
    options.iter().find(fits).unwrap_or(&Type::Any)
}

fn changed_number(value: &Value, spelling: &str, kind: &Type, role: Role) -> Option<Complaint> {
    let is_meant_as_text =
        matches!(value, Value::Text(_)) && matches!(kind, Type::Str { .. } | Type::OneOf { .. });
    let may_be_rounded = matches!(kind, Type::Float { .. }) || role == Role::ApproximateAnswer;
    match Loss::of(spelling)? {
        Loss::OutOfRange if !is_meant_as_text => Some(Complaint::new(
            tr!(
                "{} is beyond the range of a float",
                "{} не помещается в число с плавающей точкой",
                quoted(spelling)
            ),
            phrase(
                "use a number within it, or quote it as text",
                "возьмите число поменьше или запишите его в кавычках как текст",
            ),
        )),
        Loss::Digits if !may_be_rounded => Some(Complaint::new(
            tr!(
                "{} has more digits than a float holds",
                "в {} больше цифр, чем хранит число с плавающей точкой",
                quoted(spelling)
            ),
            tr!(
                "write {value}, or quote it as text",
                "напишите {value} или запишите число в кавычках как текст"
            ),
        )),
        _ => None,
    }
}

/// Whether the solution gets the key as it was meant. `declared` is the type of the keys, if any.
fn keeps_its_key(entry: &Entry, declared: Option<&Type>) -> bool {
    if entry.key_is_text {
        return true;
    }
    match declared {
        Some(Type::Any) => Value::integer(&entry.key).is_some(),
        Some(_) => true,
        None => false,
    }
}

fn changed_key(entry: &Entry) -> Fault {
    let key = shorten(&entry.key, LONGEST_SHOWN_KEY);
    Fault::at(
        entry.offset,
        tr!(
            "the key `{key}` would be sent as the text \"{key}\"",
            "ключ `{key}` был бы передан как текст \"{key}\""
        ),
        phrase(
            "quote it if that is meant, or declare the argument's type in task.yaml, such as `dict[int, str]`",
            "если так и задумано, возьмите его в кавычки; иначе объявите тип аргумента в task.yaml, например `dict[int, str]`",
        ),
    )
}
