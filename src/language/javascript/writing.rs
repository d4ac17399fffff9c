//! JavaScript that the grader writes: values in reports, and the starter.

use crate::language::source::{comment, heading, identifier, joined, pairs_of, parameters};
use crate::model::{Function, Notation, Task, Type, Value};
use heck::ToLowerCamelCase;

pub const NOTATION: Notation = Notation(literal);

const RESERVED_WORDS: &str = "arguments await break case catch class const continue debugger \
    default delete do else enum eval export extends false finally for function if implements \
    import in instanceof interface let new null package private protected public require return \
    static super switch this throw true try typeof var void while with yield";
const LARGEST_EXACT_NUMBER: u64 = (1 << 53) - 1;
const NOT_WRITTEN: &str = "throw new Error(\"not written yet\");\n";
const READ_LINE: &str = r#"// The next line of input, or null at its end.
function readLine() {
  const bytes = [];
  const byte = Buffer.alloc(1);
  while (require("fs").readSync(0, byte) === 1) {
    if (byte[0] === 10) return Buffer.from(bytes).toString();
    bytes.push(byte[0]);
  }
  return bytes.length > 0 ? Buffer.from(bytes).toString() : null;
}
"#;

/// The value as `adapter/values.cjs` hands it to a function.
fn literal(declared: &Type, value: &Value) -> String {
    let kind = declared.narrow(value);
    let items = || joined(kind, value, literal);
    match (kind, value) {
        (_, Value::Big(digits)) => format!("{digits}n"),
        (_, Value::Int(number)) if number.unsigned_abs() > LARGEST_EXACT_NUMBER => {
            format!("{number}n")
        }
        (_, Value::Map(_)) => {
            let pairs = pairs_of(kind, value, literal).into_iter();
            let entries: Vec<_> = pairs.map(|(key, item)| format!("{key}: {item}")).collect();
            format!("{{{}}}", entries.join(", "))
        }
        (Type::Set { .. }, Value::List(_)) => format!("new Set([{}])", items()),
        (Type::Dict { key, .. }, Value::List(_)) if is_a_key_of_maps(key) => {
            format!("new Map([{}])", items())
        }
        (_, Value::List(_)) => format!("[{}]", items()),
        _ => value.to_string(),
    }
}

/// A `Map` tells arrays apart by identity, so a dict with such keys is an array of pairs.
fn is_a_key_of_maps(key: &Type) -> bool {
    !matches!(
        key,
        Type::Tuple { .. } | Type::List { .. } | Type::Set { .. }
    )
}

pub fn function_name(name: &str) -> String {
    identifier(&name.to_lower_camel_case(), RESERVED_WORDS)
}

pub fn starter(task: &Task) -> String {
    let heading = heading(task, "//");
    if task.is_whole_program() {
        return format!("{heading}{READ_LINE}\n{NOT_WRITTEN}");
    }
    let asked = task.functions.iter().filter(|one| !one.calling.skip);
    let mut parts: Vec<_> = asked.clone().map(definition).collect();
    if asked.clone().any(|function| function.reads_stdin) {
        parts.push(READ_LINE.into());
    }
    if task.is_a_program() {
        parts.push(
            "// The game itself goes here. It is checked too, by playing against it.\n".into(),
        );
    }
    heading + &parts.join("\n")
}

fn definition(function: &Function) -> String {
    let name = function_name(&function.name);
    let parameters = parameters(function, RESERVED_WORDS).join(", ");
    let mut comment = comment(function, "//");
    for (name, kind) in &function.params {
        let form = match kind {
            Type::Set { .. } => "a Set",
            Type::Dict { pairs: false, .. } => "an object",
            Type::Dict { key, .. } if is_a_key_of_maps(key) => "a Map",
            Type::Dict { .. } => "an array of [key, value] pairs",
            _ => continue,
        };
        comment += &format!("// {name} comes as {form}.\n");
    }
    format!("{comment}function {name}({parameters}) {{\n  {NOT_WRITTEN}}}\n")
}
