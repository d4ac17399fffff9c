//! `task.yaml` to a checked [`Task`].

use super::comparison;
use super::format::{FunctionEntry, RuleEntry, TaskFile, Words};
use super::named_files::FileFinder;
use super::problem::{Complaint, Fault, quoted};
use super::source::Source;
use super::yaml::{self, Node};
use crate::locale::{phrase, tr};
use crate::model::{Comparison, Function, Name, PROGRAM, ProgramStyle, Rule, Task, Type};
use crate::text::suggestion;
use std::ops::RangeInclusive;

/// The points that a case or a rule may be worth.
pub const ALLOWED_POINTS: RangeInclusive<f64> = 0.0..=1e9;
const LONGEST_NAME: usize = 100;

/// Whether the name can stand in an id, a path and a command line.
pub fn is_plain_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME
        && name.starts_with(|first: char| first.is_alphanumeric() || first == '_')
        && name
            .chars()
            .all(|character| character.is_alphanumeric() || "-_. ".contains(character))
}

/// Gives the task the one function under which the protocol and reports list a whole program.
pub fn make_whole_program(task: &mut Task, style: ProgramStyle) {
    let usual = Comparison {
        ignore_trailing_space: (style == ProgramStyle::Typed).then_some(true),
        ..Comparison::default()
    };
    task.functions = vec![Function {
        name: PROGRAM.into(),
        has_signature: true,
        reads_stdin: true,
        compare: task.compare.or(&usual),
        ..Function::default()
    }];
    task.program = Some(style);
}

/// Gives a copy of a built-in task its engine, and the functions and rules that it leaves out.
/// A task with a reference or a function of its own only shares the name, and gets nothing.
fn inherit(task: &mut Task, original: &Task) {
    let adds_a_function = task
        .function_names()
        .any(|name| original.function(name).is_none());
    if task.reference.is_some() || task.tests.is_some() || adds_a_function {
        tracing::debug!(task = %task.name, "the task only shares its name with a built-in one");
        return;
    }
    task.engine = original.engine;
    if task.functions.is_empty() {
        task.functions = original.functions.clone();
        task.loading = original.loading.clone();
    }
    if task.rules.is_empty() {
        task.rules = original.rules.clone();
    }
}

fn rule(id: String, entry: RuleEntry) -> Rule {
    let words = Words {
        text: entry.text,
        en: entry.en,
        ru: entry.ru,
    };
    Rule {
        id: id.into(),
        text: words.into(),
        points: entry.points,
        hint: entry.hint.into(),
    }
}

/// Builds and checks a task, and points each fault at its key.
pub struct TaskFileReader<'a> {
    pub root: &'a Node,
    pub source: &'a Source,
    pub finder: &'a FileFinder,
    pub faults: &'a mut Vec<Fault>,
}

impl TaskFileReader<'_> {
    /// The task that the file declares. If it is one of `built_in`, it takes from that what it leaves out.
    pub fn read(mut self, built_in: &[Task]) -> Option<Task> {
        let file: TaskFile = yaml::deserialize(self.root, 0, self.faults)?;
        self.warn_of_tolerances();
        let mut task = self.task(file)?;
        if let Some(original) = built_in.iter().find(|original| original.name == task.name) {
            inherit(&mut task, original);
        }
        self.check(&task);
        Some(task)
    }

    /// `path` is the keys that lead to the faulty one.
    pub(super) fn complain(&mut self, path: &[&str], complaint: Complaint) {
        self.faults.push(complaint.at(self.root.offset_of(path)));
    }

    fn task(&mut self, file: TaskFile) -> Option<Task> {
        let extras = self.extras(&file);
        let Some(name) = file.task.filter(|name| is_plain_name(name)) else {
            let cause = phrase(
                "the task needs a name of letters, digits, `-` and `_`",
                "задаче нужно имя из букв, цифр, `-` и `_`",
            );
            self.complain(
                &["task"],
                Complaint::new(cause, phrase("write `task: NAME`", "напишите `task: ИМЯ`")),
            );
            return None;
        };
        if file.program.0.is_some() && !file.functions.is_empty() {
            let cause = phrase(
                "a whole program has no `functions`",
                "у целой программы не бывает `functions`",
            );
            self.complain(
                &["program"],
                Complaint::new(
                    cause,
                    phrase("remove one of the two", "уберите одно из двух"),
                ),
            );
        }
        let mut functions = Vec::new();
        for (name, entry) in file.functions {
            functions.push(self.function(&name, entry, &file.compare));
        }
        let mut task = Task {
            name: name.into(),
            title: file.title.into(),
            description: file.description.into(),
            functions,
            rules: file
                .rules
                .into_iter()
                .map(|(id, entry)| rule(id, entry))
                .collect(),
            compare: file.compare,
            loading: file.python,
            reference: file.reference,
            checker: file.checker,
            ..extras
        };
        if let Some(style) = file.program.0 {
            make_whole_program(&mut task, style);
            task.functions[0].assume = self.optional_setting(&["assume"], &file.assume);
        }
        Some(task)
    }

    fn function(&mut self, name: &str, entry: FunctionEntry, usual: &Comparison) -> Function {
        if let Some(complaint) = comparison::complaint(&entry.compare) {
            self.complain(&["functions", name], complaint);
        }
        let has_signature = entry.args.is_some();
        let mut params = Vec::new();
        for (param, text) in entry.args.unwrap_or_default() {
            if let Some(kind) = self.parse_type(&["functions", name, "args", &param], &text) {
                params.push((Name::from(param), kind));
            }
        }
        let returns = entry
            .returns
            .and_then(|text| self.parse_type(&["functions", name, "returns"], &text));
        Function {
            name: name.into(),
            description: entry.description.into(),
            has_signature,
            params,
            returns: returns.unwrap_or(Type::Any),
            assume: self.optional_setting(&["functions", name, "assume"], &entry.assume),
            reads_stdin: entry.stdin,
            optional: entry.optional,
            compare: entry.compare.or(usual),
            calling: entry.python,
        }
    }

    fn parse_type(&mut self, path: &[&str], text: &str) -> Option<Type> {
        match text.parse::<Type>() {
            Ok(kind) => Some(kind),
            Err(fault) => {
                let complaint = Complaint {
                    cause: fault.cause,
                    advice: fault.advice,
                };
                self.complain(path, complaint.about_key(path.last()?));
                None
            }
        }
    }

    fn warn_of_tolerances(&mut self) {
        self.faults.extend(comparison::tolerance_warning(self.root));
        let functions = self.root.get("functions").map(Node::entries);
        for function in functions.unwrap_or_default() {
            self.faults
                .extend(comparison::tolerance_warning(&function.node));
        }
    }

    fn check(&mut self, task: &Task) {
        if let Some(complaint) = comparison::complaint(&task.compare) {
            self.complain(&["compare"], complaint);
        }
        for rule in &task.rules {
            self.check_rule(rule);
        }
        self.check_rule_exists(task, &["python"], task.loading.functions_rule.as_deref());
        for function in &task.functions {
            self.check_function(task, function);
        }
    }

    fn check_rule(&mut self, rule: &Rule) {
        let has_usable_points = rule
            .points
            .is_none_or(|points| ALLOWED_POINTS.contains(&points));
        if !is_plain_name(&rule.id) || !has_usable_points {
            let advice = phrase(
                "give it an id of letters, digits and `-`, and 0 or more points",
                "нужны идентификатор из букв, цифр и `-` и неотрицательное число баллов",
            );
            self.complain(
                &["rules", &rule.id],
                Complaint::new(
                    phrase("this rule is not usable", "это правило записано неверно"),
                    advice,
                ),
            );
        }
    }

    fn check_function(&mut self, task: &Task, function: &Function) {
        let path = ["functions", &function.name];
        if !is_plain_name(&function.name) {
            let cause = tr!(
                "{} is no function name",
                "{} не годится как имя функции",
                quoted(&function.name)
            );
            self.complain(
                &path,
                Complaint::new(
                    cause,
                    phrase(
                        "use letters, digits and `_`",
                        "используйте буквы, цифры и `_`",
                    ),
                ),
            );
        }
        let params: Vec<&str> = function.params.iter().map(|(name, _)| &**name).collect();
        if let Some(updated) = function.calling.updates.as_deref()
            && !params.contains(&updated)
        {
            let advice = suggestion(updated, params);
            self.complain(
                &path,
                Complaint::new(
                    phrase(
                        "`updates` names no argument",
                        "в `updates` указан не аргумент функции",
                    ),
                    advice,
                ),
            );
        }
        self.check_rule_exists(task, &path, function.calling.shape_rule.as_deref());
        self.check_rule_exists(task, &path, function.calling.copy_rule.as_deref());
    }

    fn check_rule_exists(&mut self, task: &Task, path: &[&str], id: Option<&str>) {
        if let Some(id) = id
            && task.rule(id).is_none()
        {
            let known = task.rules.iter().map(|rule| &*rule.id);
            self.complain(
                path,
                Complaint::unknown(phrase("rule", "правила"), id, known),
            );
        }
    }
}
