//! Task files and case files as their authors write them. The JSON Schemas come from these types.
//!
//! The doc comments below are the descriptions in those schemas, so editors show them to users.
//! A field of the type `IgnoredAny` has several forms, and is read from the tree itself.

use super::forms::{ExitForm, FilesForm, PiecesForm, ProgramKey, RefusalForm, StepForm, TextForm};
use crate::model::{CallOptions, Comparison, Hints, LoadOptions, Text, Value};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// An exercise: its functions, its rules and how answers are compared.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["task"]))]
pub struct TaskFile {
    /// The name that case files and `--task` use.
    #[schemars(extend("type" = ["string", "integer"]))]
    pub task: Option<String>,
    pub title: Words,
    pub description: Words,
    /// The solution is a whole program. `true`: it is typed to, and its prompts do not count.
    /// `piped`: it gets exact bytes, and its output is compared byte for byte.
    pub program: ProgramKey,
    pub functions: IndexMap<String, FunctionEntry>,
    pub rules: IndexMap<String, RuleEntry>,
    pub compare: Comparison,
    /// A right solution: a file beside this one, or a command line.
    pub reference: Option<String>,
    /// A program that judges answers: a file beside this one, or a command line.
    pub checker: Option<String>,
    /// A program that judges a whole program's output, and is run as a Kattis output validator is.
    pub validator: Option<String>,
    /// A program that talks to the solution and judges it: exit code 42 is right, and 43 wrong.
    pub interactor: Option<String>,
    /// For a whole program, a Python expression over `stdin` that every made-up input satisfies.
    pub assume: Option<String>,
    /// A program that makes up valid inputs.
    pub inputs: Option<String>,
    /// A file of code that the course supplies, loaded before the solution.
    pub prelude: Option<String>,
    /// Files that are laid in the working folder of every case.
    #[serde(rename = "files")]
    #[schemars(with = "FilesForm")]
    _files: IgnoredAny,
    /// Seconds for a case that gives none, or for the whole command of `tests`.
    pub timeout: Option<f64>,
    pub source: SourceEntry,
    pub tests: Option<TestsEntry>,
    /// The languages in which the task may be solved. Any, unless given.
    pub languages: Vec<String>,
    /// The most that a student's report may tell about the faulty line, whatever `--hints` says.
    pub hints: Option<Hints>,
    pub python: LoadOptions,
}

/// Rules on the solution's source. Each name is a case.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SourceEntry {
    /// Names and constructs, such as `sorted` or `recursion`, that must not be used.
    pub forbid: Vec<String>,
    /// Names and constructs that must be used.
    pub require: Vec<String>,
}

/// Tests of another framework, which stand in for case files.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["command", "solution"]))]
pub struct TestsEntry {
    /// Runs the tests, and writes JUnit XML to `{junit}`.
    pub command: String,
    /// The files that the command needs.
    pub files: Vec<String>,
    /// The files whose tests are hidden.
    pub hidden: Vec<String>,
    /// The name under which the solution is laid beside them.
    pub solution: String,
    /// Seconds for the whole command. 60 unless given.
    pub timeout: Option<f64>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("type" = ["object", "null"]))]
pub struct FunctionEntry {
    pub description: Words,
    /// Each argument's type, in calling order.
    pub args: Option<IndexMap<String, String>>,
    pub returns: Option<String>,
    /// A Python expression over the arguments, which every made-up input satisfies.
    pub assume: Option<String>,
    /// The function reads lines of input.
    pub stdin: bool,
    /// A solution may answer `unsupported`.
    pub optional: bool,
    pub compare: Comparison,
    pub python: CallOptions,
}

/// The rule in words, or a map with its words and points.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("type" = ["object", "string"]))]
pub struct RuleEntry {
    pub text: Option<String>,
    pub en: Option<String>,
    pub ru: Option<String>,
    /// Earned when all cases that test this rule pass.
    pub points: Option<f64>,
    pub hint: Words,
}

/// A text, or `{en: …, ru: …}`.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("type" = ["object", "string"]))]
pub struct Words {
    pub text: Option<String>,
    pub en: Option<String>,
    pub ru: Option<String>,
}

impl From<Words> for Text {
    fn from(words: Words) -> Self {
        Self {
            en: words.en.or(words.text),
            ru: words.ru,
        }
    }
}

/// Cases of one task.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "CaseFile", extend("required" = ["task", "cases"]))]
pub struct CaseFile<Cases> {
    #[schemars(extend("type" = ["string", "integer"]))]
    pub task: Option<String>,
    /// May be left out when the task has one function.
    pub function: Option<String>,
    /// Hides every case of the file.
    pub hidden: Option<bool>,
    /// Given to every case of the file.
    pub tags: Option<Vec<String>>,
    /// Seconds for each case that gives none.
    pub timeout: Option<f64>,
    /// Changes the task's comparison for the cases of this file.
    pub compare: Option<Comparison>,
    pub cases: Option<Cases>,
}

/// A call of a function, a run of a program, or steps. All its `expect…` keys must hold.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("anyOf" = [{"required": ["name"]}, {"required": ["each"]}]))]
pub struct CaseEntry {
    #[schemars(extend("type" = ["string", "number"]))]
    pub name: Option<String>,
    /// A glob: one case for every file that matches. `{path}` is that file, and `{stem}` is its
    /// path without the extension.
    #[serde(rename = "each")]
    #[schemars(with = "String")]
    _each: IgnoredAny,
    pub function: Option<String>,
    /// The first is the one that the case is there to test.
    pub rules: Vec<String>,
    /// The arguments by name.
    #[schemars(with = "Option<IndexMap<String, Value>>")]
    pub args: Option<Value>,
    /// Code that runs in order, in a fresh copy of the solution.
    #[serde(rename = "steps")]
    #[schemars(with = "Vec<StepForm>")]
    _steps: IgnoredAny,
    /// What the solution reads.
    #[serde(rename = "stdin")]
    #[schemars(with = "TextForm")]
    _stdin: IgnoredAny,
    /// Words added to a program's command.
    #[serde(rename = "argv")]
    #[schemars(with = "Vec<TextForm>")]
    _argv: IgnoredAny,
    /// Files that are laid in a program's working folder.
    #[serde(rename = "files")]
    #[schemars(with = "FilesForm")]
    _files: IgnoredAny,
    /// The right answer, or a program's stdout.
    #[serde(deserialize_with = "Value::present")]
    #[schemars(with = "Value")]
    pub expect: Option<Value>,
    /// A list of right answers.
    pub expect_any: Option<Vec<Value>>,
    /// The solution must refuse: `true`, the type of the error, or `{type, message}`.
    #[serde(rename = "expect_error")]
    #[schemars(with = "RefusalForm")]
    _expect_error: IgnoredAny,
    /// What is printed, trailing space aside.
    #[serde(rename = "expect_output")]
    #[schemars(with = "Value", extend("type" = ["string", "number", "boolean", "array"]))]
    _expect_output: IgnoredAny,
    /// Pieces that stand in a program's stdout in this order.
    #[serde(rename = "expect_contains")]
    #[schemars(with = "PiecesForm")]
    _expect_contains: IgnoredAny,
    /// Pieces that do not stand in a program's stdout.
    #[serde(rename = "expect_absent")]
    #[schemars(with = "PiecesForm")]
    _expect_absent: IgnoredAny,
    /// A program's stderr.
    #[serde(rename = "expect_stderr")]
    #[schemars(with = "TextForm")]
    _expect_stderr: IgnoredAny,
    /// Files that a program leaves in its working folder.
    #[serde(rename = "expect_files")]
    #[schemars(with = "FilesForm")]
    _expect_files: IgnoredAny,
    /// How a program ends: a code, `nonzero`, or `waiting` for more input. 0 unless given.
    #[serde(rename = "expect_exit")]
    #[schemars(with = "ExitForm")]
    _expect_exit: IgnoredAny,
    /// In seconds. `--timeout` overrides it.
    pub timeout: Option<f64>,
    /// Words for `--tag` and `--exclude`.
    pub tags: Vec<String>,
    /// `FILE:LINE` of the document that the case was taken from. Reports point there.
    pub at: Option<String>,
    /// 1 unless given.
    pub points: Option<f64>,
    pub hint: Option<Words>,
    /// Reports give only the verdict and the hint.
    pub hidden: Option<bool>,
    pub compare: Option<Comparison>,
}

/// A step with what it must give.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["run"]))]
pub struct StepEntry {
    /// Code in the solution's language.
    #[serde(rename = "run")]
    #[schemars(with = "String")]
    _run: IgnoredAny,
    /// The value of the code.
    #[serde(deserialize_with = "Value::present")]
    #[schemars(with = "Value")]
    pub expect: Option<Value>,
    /// A list of right values.
    pub expect_any: Option<Vec<Value>>,
    /// The solution must refuse: `true`, the type of the error, or `{type, message}`.
    #[serde(rename = "expect_error")]
    #[schemars(with = "RefusalForm")]
    _expect_error: IgnoredAny,
    /// What is printed, trailing space aside.
    #[serde(rename = "expect_output")]
    #[schemars(with = "Value", extend("type" = ["string", "number", "boolean", "array"]))]
    _expect_output: IgnoredAny,
}
