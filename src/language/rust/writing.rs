//! Rust that the grader writes: values in reports, and the starter.

use crate::language::source::{
    comment, common_type, heading, identifier, is_a_dict, joined, pairs_of, parameters,
};
use crate::model::{Function, Notation, Task, Type, Value};
use heck::ToSnakeCase;

pub const NOTATION: Notation = Notation(literal);

const RESERVED_WORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro main match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";
const NOT_WRITTEN: &str = "{\n    todo!(\"not written yet\")\n}\n";
/// Stands where the task does not tell one type.
const ANY_VALUE: &str = "Value";
const DEFINITION_OF_ANY_VALUE: &str = "\
// Where the task allows several types. A plainer type will do wherever it holds all the values.
#[derive(Clone, Debug, PartialEq)]
enum Value {
    Null(()),
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Value>),
}
";

fn literal(declared: &Type, value: &Value) -> String {
    let kind = declared.narrow(value);
    let items = || joined(kind, value, literal);
    let written = match (kind, value) {
        (_, Value::Null) => return "None".into(),
        _ if is_a_dict(kind, value) => {
            let pairs = pairs_of(kind, value, literal).into_iter();
            let entries: Vec<_> = pairs
                .map(|(key, item)| format!("({key}, {item})"))
                .collect();
            format!("[{}].into()", entries.join(", "))
        }
        (Type::Set { .. }, Value::List(_)) => format!("[{}].into()", items()),
        (Type::Tuple { .. }, Value::List(all)) if all.len() == 1 => format!("({},)", items()),
        (Type::Tuple { .. }, Value::List(_)) => format!("({})", items()),
        (_, Value::List(_)) => format!("vec![{}]", items()),
        (_, Value::Text(text)) => format!("{text:?}"),
        _ => value.to_string(),
    };
    if is_optional(declared) {
        format!("Some({written})")
    } else {
        written
    }
}

fn is_optional(kind: &Type) -> bool {
    matches!(kind, Type::Union { options } if options.contains(&Type::None))
}

pub fn function_name(name: &str) -> String {
    identifier(&name.to_snake_case(), RESERVED_WORDS)
}

pub fn starter(task: &Task) -> String {
    let asked = task
        .functions
        .iter()
        .filter(|one| !one.calling.skip && !task.is_whole_program());
    let mut parts: Vec<_> = asked.map(definition).collect();
    if parts.iter().any(|part| part.contains(ANY_VALUE)) {
        parts.insert(0, DEFINITION_OF_ANY_VALUE.into());
    }
    if parts.iter().any(|part| part.contains("Hash")) {
        parts.insert(0, "use std::collections::*;\n".into());
    }
    if task.is_a_program() {
        parts.push(format!("fn main() {NOT_WRITTEN}"));
    }
    heading(task, "//") + &parts.join("\n")
}

fn definition(function: &Function) -> String {
    let updated = function.calling.updates.as_deref();
    let mut typed = Vec::new();
    for (spelt, (name, kind)) in parameters(function, RESERVED_WORDS)
        .iter()
        .zip(&function.params)
    {
        let borrow = if updated == Some(name) { "&mut " } else { "" };
        typed.push(format!("{spelt}: {borrow}{}", type_name(kind)));
    }
    let result = if function.calling.prints || updated.is_some() {
        String::new()
    } else {
        format!(" -> {}", type_name(&function.returns))
    };
    let (comment, name) = (comment(function, "//"), function_name(&function.name));
    format!(
        "{comment}fn {name}({}){result} {NOT_WRITTEN}",
        typed.join(", ")
    )
}

fn type_name(kind: &Type) -> String {
    let name = match common_type(kind) {
        Type::None => "()".into(),
        Type::Bool => "bool".into(),
        Type::Int { .. } => "i64".into(),
        Type::Float { .. } => "f64".into(),
        Type::Str { .. } => "String".into(),
        Type::List { item, .. } => format!("Vec<{}>", type_name(&item)),
        Type::Set { item, .. } => format!("HashSet<{}>", type_name(&item)),
        Type::Tuple { items } if items.len() == 1 => format!("({},)", type_name(&items[0])),
        Type::Tuple { items } => format!(
            "({})",
            Vec::from_iter(items.iter().map(type_name)).join(", ")
        ),
        Type::Dict {
            key,
            value,
            ordered: true,
            ..
        } => format!("Vec<({}, {})>", type_name(&key), type_name(&value)),
        Type::Dict { key, value, .. } => {
            format!("HashMap<{}, {}>", type_name(&key), type_name(&value))
        }
        Type::Any | Type::OneOf { .. } | Type::Union { .. } => return ANY_VALUE.into(),
    };
    if is_optional(kind) {
        format!("Option<{name}>")
    } else {
        name
    }
}
