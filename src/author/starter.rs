//! A solution that runs, and says "not written yet" until its functions are filled in.

use super::Files;
use crate::model::{Function, Task, Value};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Template {
    Python,
    Rust,
    Javascript,
}

pub struct Starter {
    pub files: Files,
    /// The flag and its value that grade it; `{}` stands for its folder.
    pub graded_by: (&'static str, &'static str),
}

const PYTHON_WORDS: &str = "and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";
const RUST_WORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen if impl in let loop macro main match mod move mut override priv pub ref request return self static stdin struct super trait true try type typeof unsafe unsized use virtual where while yield";
const JAVASCRIPT_WORDS: &str = "arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally for function handlers if implements import in instanceof interface let new null package private protected public request require return static stdin super switch this throw true try typeof var void while with yield";
const CARGO_TOML: &str = "[package]\nname = \"solution\"\nversion = \"0.1.0\"\nedition = \"2021\"\n\n[dependencies]\nserde_json = \"1\"\n\n[workspace]\n";

fn identifier(name: &str, reserved: &str) -> String {
    let name = name.replace(|c: char| !c.is_alphanumeric(), "_");
    let prefix = if name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
        ""
    } else {
        "_"
    };
    format!(
        "{prefix}{name}{}",
        if reserved.split(' ').any(|word| word == name) {
            "_"
        } else {
            ""
        }
    )
}

fn params(function: &Function, reserved: &str) -> Vec<String> {
    function
        .params
        .iter()
        .map(|(name, _)| identifier(name, reserved))
        .collect()
}

/// The description and the types, each line behind `marker`.
fn comment(function: &Function, marker: &str) -> String {
    let types = function
        .params
        .iter()
        .map(|(name, kind)| format!("{name}: {kind}"))
        .chain([format!("result: {}", function.returns)]);
    let lines = function
        .description
        .get()
        .lines()
        .map(String::from)
        .chain(types.filter(|_| function.has_signature));
    lines
        .map(|line| format!("{marker} {}\n", line.replace('\n', " ")))
        .collect()
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

pub fn starter(task: &Task, template: Template) -> Starter {
    let note = format!(
        "A solution of the task {}. `grader show {}` has the rules.\n\n",
        task.name, task.name
    );
    let (file, text, graded_by) = match (template, task.whole_program) {
        (Template::Python, true) => (
            "solution.py",
            format!("# {note}raise NotImplementedError(\"not written yet\")\n"),
            ("--file", "{}solution.py"),
        ),
        (Template::Python, false) => (
            "solution.py",
            format!("# {note}\n{}", python(task)),
            ("--file", "{}solution.py"),
        ),
        (Template::Rust, true) => (
            "src/main.rs",
            format!("// {note}fn main() {{\n    panic!(\"not written yet\");\n}}\n"),
            ("--console", "{}target/release/solution"),
        ),
        (Template::Rust, false) => (
            "src/main.rs",
            format!("// {note}{}", rust(task)),
            ("--bin", "{}target/release/solution"),
        ),
        (Template::Javascript, true) => (
            "solution.js",
            format!("// {note}throw new Error(\"not written yet\");\n"),
            ("--console", "node {}solution.js"),
        ),
        (Template::Javascript, false) => (
            "solution.js",
            format!("// {note}{}", javascript(task)),
            ("--cmd", "node {}solution.js"),
        ),
    };
    let manifest = (template == Template::Rust).then(|| ("Cargo.toml".into(), CARGO_TOML.into()));
    Starter {
        files: [(file.into(), text)].into_iter().chain(manifest).collect(),
        graded_by,
    }
}

fn python(task: &Task) -> String {
    let define = |function: &Function| {
        let (name, params) = (
            identifier(&function.name, PYTHON_WORDS),
            params(function, PYTHON_WORDS).join(", "),
        );
        format!(
            "def {name}({params}):\n{}    raise NotImplementedError(\"not written yet\")\n",
            comment(function, "    #")
        )
    };
    let mut parts: Vec<_> = task
        .functions
        .iter()
        .filter(|function| !function.calling.skip)
        .map(define)
        .collect();
    parts.extend(task.engine.and_then(|engine| engine.referee).map(|_| {
        "# The game itself goes here. It is checked too, by playing against it.\n".into()
    }));
    parts.join("\n\n")
}

/// An optional function is left out of the dispatch by a comment, so that the rest can pass without it.
fn dispatch(task: &Task, indent: &str, line: impl Fn(&Function) -> String) -> String {
    let entry = |function: &Function| {
        format!(
            "{indent}{}{}\n",
            if function.optional {
                "// Optional: "
            } else {
                ""
            },
            line(function)
        )
    };
    task.functions.iter().map(entry).collect()
}

fn rust(task: &Task) -> String {
    let define = |function: &Function| {
        let params = params(function, RUST_WORDS)
            .into_iter()
            .chain(function.reads_stdin.then(|| "stdin".into()))
            .map(|name| format!("{name}: &Value"));
        let (name, params) = (
            identifier(&function.name, RUST_WORDS),
            params.collect::<Vec<_>>().join(", "),
        );
        format!(
            "{}#[allow(unused, non_snake_case)]\nfn {name}({params}) -> Result<Value, String> {{\n    Err(\"not written yet\".into())\n}}\n",
            comment(function, "//")
        )
    };
    let arm = |function: &Function| {
        let args = function
            .params
            .iter()
            .map(|(name, _)| format!("&request[\"args\"][{name:?}]"))
            .chain(function.reads_stdin.then(|| "&request[\"stdin\"]".into()));
        format!(
            "(Some({:?}), Some({:?})) => Some({}({})),",
            task.name,
            function.name,
            identifier(&function.name, RUST_WORDS),
            args.collect::<Vec<_>>().join(", ")
        )
    };
    let functions = task
        .functions
        .iter()
        .map(define)
        .collect::<Vec<_>>()
        .join("\n");
    include_str!("templates/main.rs.in")
        .replace("%FUNCTIONS%", &functions)
        .replace("%DISPATCH%", &dispatch(task, "            ", arm))
}

fn javascript(task: &Task) -> String {
    let define = |function: &Function| {
        let params: Vec<_> = params(function, JAVASCRIPT_WORDS)
            .into_iter()
            .chain(function.reads_stdin.then(|| "stdin".into()))
            .collect();
        let name = identifier(&function.name, JAVASCRIPT_WORDS);
        format!(
            "{}function {name}({}) {{\n  throw new Error(\"not written yet\");\n}}\n",
            comment(function, "//"),
            params.join(", ")
        )
    };
    let handler = |function: &Function| {
        let args = function
            .params
            .iter()
            .map(|(name, _)| format!("request.args[{}]", quoted(name)))
            .chain(function.reads_stdin.then(|| "request.stdin".into()));
        format!(
            "{}: (request) => {}({}),",
            quoted(&function.name),
            identifier(&function.name, JAVASCRIPT_WORDS),
            args.collect::<Vec<_>>().join(", ")
        )
    };
    let functions = task
        .functions
        .iter()
        .map(define)
        .collect::<Vec<_>>()
        .join("\n");
    include_str!("templates/solution.js.in")
        .replace("%FUNCTIONS%", &functions)
        .replace("%DISPATCH%", &dispatch(task, "  ", handler))
        .replace("%TASK%", &quoted(&task.name))
}
