//! Java that the grader writes: values in reports, and the starter.

use crate::language::source::{
    comment, common_type, heading, identifier, is_a_dict, joined, pairs_of, parameters,
};
use crate::model::{Bounds, Function, Notation, Task, Type, Value};
use heck::ToLowerCamelCase;

pub const NOTATION: Notation = Notation(literal);

const RESERVED_WORDS: &str = "abstract assert boolean break byte case catch char class const \
    continue default do double else enum extends false final finally float for goto if implements \
    import instanceof int interface long native new null package private protected public return \
    short static strictfp super switch synchronized this throw throws transient true try void \
    volatile while";
const NOT_WRITTEN: &str =
    "        throw new UnsupportedOperationException(\"not written yet\");\n    }\n";
const KEYBOARD: &str = "    static final Scanner KEYBOARD = new Scanner(System.in);\n";

/// A list is written as the initialiser of an array, which it may or may not be in the solution.
fn literal(declared: &Type, value: &Value) -> String {
    let kind = declared.narrow(value);
    match (kind, value) {
        _ if is_a_dict(kind, value) => {
            let pairs = pairs_of(kind, value, literal).into_iter();
            let entries: Vec<_> = pairs.map(|(key, item)| format!("{key}, {item}")).collect();
            format!("Map.of({})", entries.join(", "))
        }
        (Type::Set { .. }, Value::List(_)) => format!("Set.of({})", joined(kind, value, literal)),
        (_, Value::List(_)) => format!("{{{}}}", joined(kind, value, literal)),
        (_, Value::Int(number)) if i32::try_from(*number).is_err() => format!("{number}L"),
        (_, Value::Big(digits)) => format!("new BigInteger(\"{digits}\")"),
        _ => value.to_string(),
    }
}

pub fn method_name(name: &str) -> String {
    identifier(&name.to_lower_camel_case(), RESERVED_WORDS)
}

pub fn starter(task: &Task) -> String {
    let asked = task
        .functions
        .iter()
        .filter(|one| !one.calling.skip && !task.is_whole_program());
    let mut members: Vec<_> = asked.map(definition).collect();
    if task.is_a_program() || task.functions.iter().any(|function| function.reads_stdin) {
        members.insert(0, KEYBOARD.into());
    }
    if task.is_a_program() {
        members.push(format!(
            "    public static void main(String[] args) {{\n{NOT_WRITTEN}"
        ));
    }
    let (heading, members) = (heading(task, "//"), members.join("\n"));
    format!("{heading}import java.util.*;\n\npublic class Solution {{\n{members}}}\n")
}

fn definition(function: &Function) -> String {
    let names = parameters(function, RESERVED_WORDS).into_iter();
    let typed = names
        .zip(&function.params)
        .map(|(name, (_, kind))| format!("{} {name}", type_name(kind)));
    let parameters = Vec::from_iter(typed).join(", ");
    let result = if function.calling.prints || function.calling.updates.is_some() {
        "void".into()
    } else {
        type_name(&function.returns)
    };
    let (comment, name) = (comment(function, "    //"), method_name(&function.name));
    format!("{comment}    static {result} {name}({parameters}) {{\n{NOT_WRITTEN}")
}

fn type_name(kind: &Type) -> String {
    match common_type(kind) {
        _ if kind.check(&Value::Null).is_ok() => class_name(kind),
        Type::Bool => "boolean".into(),
        Type::Int { range } if fits_an_int(range) => "int".into(),
        Type::Int { .. } => "long".into(),
        Type::Float { .. } => "double".into(),
        Type::List { item, .. } if !type_name(&item).contains('<') => {
            format!("{}[]", type_name(&item))
        }
        _ => class_name(kind),
    }
}

/// The type as a collection holds it.
fn class_name(kind: &Type) -> String {
    match common_type(kind) {
        Type::Bool => "Boolean".into(),
        Type::Int { range } if fits_an_int(range) => "Integer".into(),
        Type::Int { .. } => "Long".into(),
        Type::Float { .. } => "Double".into(),
        Type::Str { .. } => "String".into(),
        Type::List { item, .. } => format!("List<{}>", class_name(&item)),
        Type::Set { item, .. } => format!("Set<{}>", class_name(&item)),
        Type::Tuple { items } => format!("List<{}>", class_name(&Type::Union { options: items })),
        Type::Dict { key, value, .. } => {
            format!("Map<{}, {}>", class_name(&key), class_name(&value))
        }
        Type::Any | Type::None | Type::OneOf { .. } | Type::Union { .. } => "Object".into(),
    }
}

fn fits_an_int(range: Bounds<i64>) -> bool {
    let fits = |end: Option<i64>| end.is_some_and(|end| i32::try_from(end).is_ok());
    fits(range.min) && fits(range.max)
}
