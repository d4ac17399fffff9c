//! An exercise: its functions, its rules and the ways to judge it.

use super::{Case, Engine, Hints, Input, Name, ProgramStyle, Text, Type, WorkingFile};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

/// An exercise with its cases.
#[derive(Clone, Default)]
pub struct Task {
    pub name: Name,
    pub title: Text,
    pub description: Text,
    pub functions: Vec<Function>,
    pub rules: Vec<Rule>,
    /// Set where the solution is a whole program.
    pub program: Option<ProgramStyle>,
    pub compare: Comparison,
    pub loading: LoadOptions,
    /// Where `task.yaml` lies; nothing for the copy in the binary.
    pub folder: Option<PathBuf>,
    /// The `reference:` line: a right solution.
    pub reference: Option<String>,
    /// The `checker:` line: a program that judges answers.
    pub checker: Option<String>,
    /// The `validator:` line: a program that judges whole outputs, as in a Kattis package.
    pub validator: Option<Setting>,
    /// The `interactor:` line: a program that talks to the solution and judges it.
    pub interactor: Option<Setting>,
    /// The `inputs:` line: a program that makes up valid inputs.
    pub input_maker: Option<Setting>,
    /// The `prelude:` line: a file in `folder` that is loaded before the solution.
    pub prelude: Option<Setting>,
    /// The command of `--against`, which takes the place of the reference.
    pub against: Option<String>,
    /// Laid in the working folder of every case.
    pub files: Vec<WorkingFile>,
    /// For a case that gives no limit of its own.
    pub timeout: Option<Duration>,
    pub source_rules: Vec<SourceRule>,
    /// Tests of another framework, which stand in for cases.
    pub tests: Option<ExistingTests>,
    /// The ids of the languages in which it may be solved. With none, any will do.
    pub languages: Vec<Setting>,
    /// The most that a student's report may tell about the faulty line.
    pub most_hints: Option<Hints>,
    /// The code of a built-in task.
    pub engine: Option<&'static Engine>,
    pub cases: Vec<Case>,
}

/// A text of `task.yaml` that can be checked only later, with the place at which to blame it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setting {
    pub text: String,
    pub file: Name,
    pub line: usize,
}

/// A name or a construct that a solution's source must use, or must not.
#[derive(Clone, Debug)]
pub struct SourceRule {
    pub name: Setting,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usage {
    Forbidden,
    Required,
}

/// The `tests:` of a task. Its files are relative to the task's folder.
#[derive(Clone, Debug, Default)]
pub struct ExistingTests {
    /// A command line in which `{junit}` stands for the report that it must write.
    pub command: Setting,
    pub files: Vec<String>,
    /// The files whose tests are hidden.
    pub hidden: Vec<String>,
    /// The name under which the solution is laid beside them.
    pub solution: String,
}

/// A function that the task asks for. A whole program counts as one, named `main`.
#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: Name,
    pub description: Text,
    /// In calling order. Where the task declares none, they come from its cases and take any value.
    pub params: Vec<(Name, Type)>,
    pub has_signature: bool,
    pub returns: Type,
    /// An expression over the arguments that holds for every valid input.
    pub assume: Option<Setting>,
    pub reads_stdin: bool,
    pub optional: bool,
    pub compare: Comparison,
    pub calling: CallOptions,
}

/// One sentence of the specification, which a failure can name.
#[derive(Clone, Debug)]
pub struct Rule {
    pub id: Name,
    pub text: Text,
    pub points: Option<f64>,
    /// Shown with every finding about this rule.
    pub hint: Text,
}

/// How far an answer may be from the expected one. A case overrides its function, and that its task.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Comparison {
    /// Numbers may differ by this much.
    pub tolerance: Option<f64>,
    /// Numbers may differ by this part of the expected one.
    pub relative_tolerance: Option<f64>,
    /// The items of the outermost list, or the lines of a text, may come in any order.
    pub any_order: Option<bool>,
    /// Spaces at the end of a line, and blank lines at the end, do not count.
    pub ignore_trailing_space: Option<bool>,
    pub ignore_case: Option<bool>,
    /// Only the last line of a text counts.
    pub last_line: Option<bool>,
    /// The expected text must stand somewhere in the answer.
    pub contains: Option<bool>,
    /// A program's prompts count as part of what it prints.
    pub prompts: Option<bool>,
    /// Both texts are read as JSON.
    pub json: Option<bool>,
    /// White space only separates words. The tolerances apply to words that are numbers.
    pub tokens: Option<bool>,
    /// The expected text is a pattern that must match somewhere.
    pub regex: Option<bool>,
    /// Lines that hold only white space do not count.
    pub ignore_blank_lines: Option<bool>,
}

impl Comparison {
    /// These settings, with those of `fallback` where they say nothing.
    /// `json`, `tokens` and `regex` exclude each other, so one of them here replaces one there.
    pub fn or(&self, fallback: &Self) -> Self {
        let has_its_own_way = [self.json, self.tokens, self.regex].contains(&Some(true));
        let way = if has_its_own_way { self } else { fallback };
        Self {
            tolerance: self.tolerance.or(fallback.tolerance),
            relative_tolerance: self.relative_tolerance.or(fallback.relative_tolerance),
            any_order: self.any_order.or(fallback.any_order),
            ignore_trailing_space: self
                .ignore_trailing_space
                .or(fallback.ignore_trailing_space),
            ignore_case: self.ignore_case.or(fallback.ignore_case),
            last_line: self.last_line.or(fallback.last_line),
            contains: self.contains.or(fallback.contains),
            prompts: self.prompts.or(fallback.prompts),
            json: self.json.or(way.json),
            tokens: self.tokens.or(way.tokens),
            regex: self.regex.or(way.regex),
            ignore_blank_lines: self.ignore_blank_lines.or(fallback.ignore_blank_lines),
        }
    }
}

/// How a source file is loaded for this task.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LoadOptions {
    /// Start the file anew before each call, so that its globals are those of a new game.
    pub fresh: bool,
    /// The file may work with "7" where the cases have 7; it gets the form that suits it.
    pub digit_strings: bool,
    /// The rule that a missing function, or one with other parameters, breaks.
    pub functions_rule: Option<Name>,
}

/// How one function of a source file is called.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CallOptions {
    /// Source files are not asked for this function.
    pub skip: bool,
    /// Other names that it may have.
    pub aliases: Vec<String>,
    /// Its answer is what it prints.
    pub prints: bool,
    /// Its answer is this argument, changed in place.
    pub updates: Option<String>,
    /// Any true or false value may stand for `True` or `False`.
    pub truthy: bool,
    /// Last arguments that are null are left out where the function has defaults for them.
    pub null_is_default: bool,
    /// A function that is called first, with the same arguments, for the globals that it fills.
    pub after: Option<String>,
    /// The rule broken by a result whose types are not those of `returns`.
    pub shape_rule: Option<Name>,
    /// The rule broken by changing an argument, or by returning it.
    pub copy_rule: Option<Name>,
}

impl Task {
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions
            .iter()
            .find(|function| &*function.name == name)
    }

    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        self.functions.iter().map(|function| &*function.name)
    }

    pub fn rule(&self, id: &str) -> Option<&Rule> {
        self.rules.iter().find(|rule| &*rule.id == id)
    }

    pub fn is_whole_program(&self) -> bool {
        self.program.is_some()
    }

    /// Whether a console program can solve it.
    pub fn is_a_program(&self) -> bool {
        self.is_whole_program() || self.engine.is_some_and(|engine| engine.referee.is_some())
    }

    /// The command lines of the programs that know or judge answers, which a solution must not see.
    pub fn secret_programs(&self) -> impl Iterator<Item = &String> {
        let settings = [&self.validator, &self.interactor, &self.input_maker];
        let lines = settings.into_iter().flatten().map(|setting| &setting.text);
        self.reference.iter().chain(&self.checker).chain(lines)
    }

    pub fn scores_by_rule(&self) -> bool {
        self.rules.iter().any(|rule| rule.points.is_some())
    }

    pub fn visible_cases(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| !case.is_hidden())
    }

    /// Whether a solution must handle this input, so that it may be made up and sent.
    pub fn admits(&self, input: &Input) -> bool {
        match self.engine {
            Some(engine) => engine.inputs.in_scope(input),
            None => self
                .function(input.function())
                .is_some_and(|function| function.check(input.args()).is_ok()),
        }
    }
}
