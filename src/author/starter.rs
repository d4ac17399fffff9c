//! A solution that runs, and says "not written yet" until its functions are filled in.
//!
//! Each language writes its own plain starter. The two here speak the protocol.

use super::Files;
use crate::language::source::{comment, heading, identifier, parameters};
use crate::language::{self, Language};
use crate::model::{Function, Task, Value};
use clap::builder::PossibleValue;
use std::sync::LazyLock;

const RUST_WORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro main match mod move mut \
    override priv pub ref request return self static stdin struct super trait true try type \
    typeof unsafe unsized use virtual where while yield";
const JAVASCRIPT_WORDS: &str = "arguments await break case catch class const continue debugger \
    default delete do else enum eval export extends false finally for function handlers if \
    implements import in instanceof interface let new null package private protected public \
    request require return static stdin super switch this throw true try typeof var void while \
    with yield";
const CARGO_TOML: &str = r#"[package]
name = "solution"
version = "0.1.0"
edition = "2021"

[dependencies]
serde_json = "1"

[workspace]
"#;

/// A kind of starter, as `--template` names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Template {
    Plain(&'static dyn Language),
    Rust,
    Javascript,
}

impl Default for Template {
    fn default() -> Self {
        Self::Plain(language::default_language())
    }
}

impl Template {
    /// The plain starter in the language of the task's tests, or else in the first that it accepts.
    pub fn usual_for(task: &Task) -> Self {
        let tests = task.tests.as_ref();
        let of_tests = tests.and_then(|tests| language::of_file(tests.solution.as_ref()));
        let accepted = || language::by_id(&task.languages.first()?.text);
        of_tests
            .or_else(accepted)
            .map_or_else(Self::default, Self::Plain)
    }
}

impl clap::ValueEnum for Template {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Template>> = LazyLock::new(|| {
            let plain = language::all().iter().copied().map(Template::Plain);
            plain
                .chain([Template::Rust, Template::Javascript])
                .collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            // Their own names mean the starters that speak the protocol.
            Self::Plain(language) if language.id() == "rust" => "rust-plain",
            Self::Plain(language) if language.id() == "javascript" => "javascript-plain",
            Self::Plain(language) => language.id(),
            Self::Rust => "rust",
            Self::Javascript => "javascript",
        }))
    }
}

pub struct Starter {
    /// The first is the one to fill in.
    pub files: Files,
    /// The flag and its value that grade it; `{}` stands for its folder.
    pub graded_by: (&'static str, String),
}

pub fn starter(task: &Task, template: Template) -> Starter {
    match template {
        Template::Plain(language) => plain_starter(task, language),
        Template::Rust => rust_starter(task),
        Template::Javascript => javascript_starter(task),
    }
}

fn plain_starter(task: &Task, language: &dyn Language) -> Starter {
    let file = match &task.tests {
        Some(tests) => tests.solution.clone(),
        None => language.starter_file_name(),
    };
    Starter {
        graded_by: ("--file", format!("{{}}{file}")),
        files: vec![(file, language.starter(task))],
    }
}

fn rust_starter(task: &Task) -> Starter {
    let mut text = heading(task, "//");
    let flag = if task.is_whole_program() {
        text += "fn main() {\n    panic!(\"not written yet\");\n}\n";
        "--console"
    } else {
        text += &include_str!("templates/main.rs.in")
            .replace("%FUNCTIONS%", &definitions(task, rust_definition))
            .replace(
                "%DISPATCH%",
                &dispatch(task, "            ", |function| rust_arm(task, function)),
            );
        "--bin"
    };
    Starter {
        files: vec![
            ("src/main.rs".into(), text),
            ("Cargo.toml".into(), CARGO_TOML.into()),
        ],
        graded_by: (flag, "{}target/release/solution".into()),
    }
}

fn rust_definition(function: &Function) -> String {
    let comment = comment(function, "//");
    let name = identifier(&function.name, RUST_WORDS);
    let names = parameters_and_stdin(function, RUST_WORDS);
    let typed: Vec<_> = names.iter().map(|name| format!("{name}: &Value")).collect();
    let parameters = typed.join(", ");
    format!(
        "{comment}#[allow(unused, non_snake_case)]\n\
         fn {name}({parameters}) -> Result<Value, String> {{\n    \
         Err(\"not written yet\".into())\n\
         }}\n"
    )
}

/// The arm of the `match` that calls the function.
fn rust_arm(task: &Task, function: &Function) -> String {
    let mut arguments = Vec::new();
    for (name, _) in function.params.iter() {
        arguments.push(format!("&request[\"args\"][{name:?}]"));
    }
    if function.reads_stdin {
        arguments.push("&request[\"stdin\"]".into());
    }
    let pattern = format!("(Some({:?}), Some({:?}))", task.name, function.name);
    let name = identifier(&function.name, RUST_WORDS);
    format!("{pattern} => Some({name}({})),", arguments.join(", "))
}

fn javascript_starter(task: &Task) -> Starter {
    let mut text = heading(task, "//");
    let flag = if task.is_whole_program() {
        text += "throw new Error(\"not written yet\");\n";
        "--console"
    } else {
        text += &include_str!("templates/solution.js.in")
            .replace("%FUNCTIONS%", &definitions(task, javascript_definition))
            .replace("%DISPATCH%", &dispatch(task, "  ", javascript_handler))
            .replace("%TASK%", &quoted(&task.name));
        "--cmd"
    };
    Starter {
        files: vec![("solution.js".into(), text)],
        graded_by: (flag, "node {}solution.js".into()),
    }
}

fn javascript_definition(function: &Function) -> String {
    let comment = comment(function, "//");
    let name = identifier(&function.name, JAVASCRIPT_WORDS);
    let parameters = parameters_and_stdin(function, JAVASCRIPT_WORDS).join(", ");
    format!(
        "{comment}function {name}({parameters}) {{\n  throw new Error(\"not written yet\");\n}}\n"
    )
}

/// The entry of the table of handlers that calls the function.
fn javascript_handler(function: &Function) -> String {
    let mut arguments = Vec::new();
    for (name, _) in function.params.iter() {
        arguments.push(format!("request.args[{}]", quoted(name)));
    }
    if function.reads_stdin {
        arguments.push("request.stdin".into());
    }
    let key = quoted(&function.name);
    let name = identifier(&function.name, JAVASCRIPT_WORDS);
    format!("{key}: (request) => {name}({}),", arguments.join(", "))
}

/// Over the protocol, a function that reads input gets its lines as one more argument.
fn parameters_and_stdin(function: &Function, reserved_words: &str) -> Vec<String> {
    let mut names = parameters(function, reserved_words);
    if function.reads_stdin {
        names.push("stdin".into());
    }
    names
}

fn definitions(task: &Task, define: fn(&Function) -> String) -> String {
    let definitions: Vec<_> = task.functions.iter().map(define).collect();
    definitions.join("\n")
}

/// A line for each function. That of an optional one is a comment, so that the rest can pass without it.
fn dispatch(task: &Task, indent: &str, line_for: impl Fn(&Function) -> String) -> String {
    let mut text = String::new();
    for function in &task.functions {
        let marker = if function.optional {
            "// Optional: "
        } else {
            ""
        };
        text += &format!("{indent}{marker}{}\n", line_for(function));
    }
    text
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}
