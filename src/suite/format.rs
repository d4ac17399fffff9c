//! Task files and case files as their authors write them. The JSON Schemas come from these types.
//!
//! The doc comments below are the descriptions in those schemas, so editors show them to users.

use crate::model::{CallOptions, Comparison, LoadOptions, Text, Value};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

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
    /// A whole-program exercise: cases give `stdin` and expect the printed text.
    pub program: bool,
    pub functions: IndexMap<String, FunctionEntry>,
    pub rules: IndexMap<String, RuleEntry>,
    pub compare: Comparison,
    /// A right solution: a file beside this one, or a command line.
    pub reference: Option<String>,
    /// A program that judges answers: a file beside this one, or a command line.
    pub checker: Option<String>,
    pub python: LoadOptions,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("type" = ["object", "null"]))]
pub struct FunctionEntry {
    pub description: Words,
    /// Each argument's type, in calling order.
    pub args: Option<IndexMap<String, String>>,
    pub returns: Option<String>,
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
    pub cases: Option<Cases>,
}

/// One call, with exactly one of `expect`, `expect_any` and `expect_error`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["name"]))]
pub struct CaseEntry {
    #[schemars(extend("type" = ["string", "number"]))]
    pub name: Option<String>,
    pub function: Option<String>,
    /// The first is the one that the case is there to test.
    pub rules: Vec<String>,
    /// The arguments by name.
    #[schemars(with = "Option<IndexMap<String, Value>>")]
    pub args: Option<Value>,
    /// Lines of input, sent as they are typed.
    #[schemars(extend("type" = ["array", "string", "number"]))]
    pub stdin: Option<Value>,
    #[serde(deserialize_with = "Value::present")]
    #[schemars(with = "Value")]
    pub expect: Option<Value>,
    /// A list of right answers.
    pub expect_any: Option<Vec<Value>>,
    /// The solution must refuse the input.
    pub expect_error: bool,
    /// 1 unless given.
    pub points: Option<f64>,
    pub hint: Option<Words>,
    /// Reports give only the verdict and the hint.
    pub hidden: Option<bool>,
    pub compare: Option<Comparison>,
}
