//! One item of `cases` to a checked [`Case`].
//!
//! This file reads the keys that every case has. Each shape of case has a file of its own, which
//! reads the input and what is expected of it. A new shape adds a file and an arm in [`Shape`].

mod as_written;
mod call;
mod expectation;
mod program;

use super::format::CaseEntry;
use super::problem::{Complaint, Fault};
use super::source::Source;
use super::task_file::ALLOWED_POINTS;
use super::yaml::{self, Node};
use super::{Reading, comparison};
use crate::model::{Case, Expectation, Function, Input, Name, Task};
use crate::text::{nearest, suggestion};
use std::sync::Arc;

const DEFAULT_POINTS: f64 = 1.0;

/// What the cases of one file share.
pub struct FileContext<'a> {
    pub task: &'a Task,
    pub source: &'a Source,
    /// The file's name without its ending.
    pub stem: &'a str,
    /// The function of the cases that name none.
    pub function: Option<String>,
    /// Whether cases are hidden unless they say otherwise.
    pub hidden: bool,
    pub reading: Reading,
    /// Where to point at an item that has no key to point at.
    pub list_offset: usize,
}

/// The kinds of case, as [`Input`] has them.
enum Shape {
    Call,
    Program,
}

/// The part of a case that depends on its shape.
struct Question {
    input: Input,
    expect: Expectation,
}

/// The function that a case is about.
#[derive(Clone, Copy)]
enum Callee<'a> {
    Declared(&'a Function),
    /// The task declares no functions, so they are inferred once all its cases are read.
    Undeclared,
}

/// Reads one case, and points each fault at its key.
struct CaseReader<'a> {
    file: &'a FileContext<'a>,
    /// The case as it stands in the file, with positions and spellings.
    node: &'a Node,
    /// The case's keys, less those whose values have the wrong type.
    entry: &'a CaseEntry,
    /// The offset of the case's first key.
    start: usize,
    faults: &'a mut Vec<Fault>,
}

/// The case, if enough of it could be read. A hidden case has an empty `hidden_id` as yet.
pub fn read(node: &Node, file: &FileContext, faults: &mut Vec<Fault>) -> Option<Case> {
    let Some(first_key) = node.entries().first() else {
        let advice = "write `- name: …` with `args` and `expect` below it";
        faults.push(Fault::at(
            file.list_offset,
            "an item of `cases` is not a case",
            advice,
        ));
        return None;
    };
    let start = first_key.offset;
    let entry: CaseEntry = yaml::deserialize(node, start, faults)?;
    let mut reader = CaseReader {
        file,
        node,
        entry: &entry,
        start,
        faults,
    };
    reader.case()
}

/// The task's rules that an input exercises, where the task has an engine that can tell.
pub fn exercised_rules(task: &Task, input: &Input) -> Vec<Name> {
    let Some(engine) = task.engine else {
        return Vec::new();
    };
    let ids = engine.rules.exercised_by(input);
    let mut rules = Vec::with_capacity(ids.len());
    rules.extend(
        ids.iter()
            .filter_map(|id| task.rule(id))
            .map(|rule| rule.id.clone()),
    );
    rules
}

impl<'a> CaseReader<'a> {
    fn case(&mut self) -> Option<Case> {
        let FileContext {
            task, source, stem, ..
        } = *self.file;

        // Every part is read before any is given up on, so that all faults are told.
        let name = self.name();
        let expect = expectation::read(self);
        let mut rules = self.rules();
        let points = self.points();
        self.check_comparison();
        let question = match self.shape() {
            Shape::Call => call::read(self, expect),
            Shape::Program => program::read(self, expect),
        };

        let Question { input, expect } = question?;
        if rules.is_empty() {
            rules = exercised_rules(task, &input);
        }
        let is_hidden = self.entry.hidden.unwrap_or(self.file.hidden);
        Some(Case {
            tags: Arc::default(),
            id: [&task.name, stem, name?].join("/"),
            hidden_id: is_hidden.then(String::new),
            input,
            expect,
            rules,
            points,
            hint: self.entry.hint.clone().map(|words| Arc::new(words.into())),
            compare: self.entry.compare.clone().map(Arc::new),
            file: source.name.clone(),
            line: source.line_at(self.start),
        })
    }

    /// The task tells the shape. Where it declares nothing, the keys of the case do.
    fn shape(&self) -> Shape {
        let task = self.file.task;
        let looks_like_a_call = self.function_name().is_some() || self.entry.args.is_some();
        if task.is_whole_program() || (task.functions.is_empty() && !looks_like_a_call) {
            Shape::Program
        } else {
            Shape::Call
        }
    }

    /// Notes a fault at this key, or at the start of a case that lacks the key.
    fn complain(&mut self, key: &str, complaint: Complaint) {
        let offset = self
            .node
            .entry(key)
            .map_or(self.start, |entry| entry.offset);
        self.faults.push(complaint.at(offset));
    }

    fn has(&self, key: &str) -> bool {
        self.node.entry(key).is_some()
    }

    /// Whether the case has this key, or one that is most likely a slip for it.
    fn mentions(&self, key: &str) -> bool {
        let mut entries = self.node.entries().iter();
        entries.any(|entry| nearest(&entry.key, [key]).is_some())
    }

    /// Whether the key is there only as a slip. That is told already, so its absence need not be.
    fn misspells(&self, key: &str) -> bool {
        !self.has(key) && self.mentions(key)
    }

    fn name(&mut self) -> Option<&'a str> {
        let name = self.entry.name.as_deref().unwrap_or_default().trim();
        if !name.is_empty() && !name.contains(breaks_a_line) {
            return Some(name);
        }
        if !self.misspells("name") {
            let cause = "the case needs a name on one line";
            self.complain("name", Complaint::new(cause, "write `name: what it shows`"));
        }
        None
    }

    fn rules(&mut self) -> Vec<Name> {
        let task = self.file.task;
        let mut rules = Vec::with_capacity(self.entry.rules.len());
        for id in &self.entry.rules {
            if let Some(rule) = task.rule(id) {
                rules.push(rule.id.clone());
                continue;
            }
            let mut complaint =
                Complaint::unknown("rule", id, task.rules.iter().map(|rule| &*rule.id));
            if task.rules.is_empty() {
                complaint.advice = Some("declare it under `rules` in task.yaml".into());
            }
            self.complain("rules", complaint);
        }
        rules
    }

    fn points(&mut self) -> f64 {
        let points = self.entry.points.unwrap_or(DEFAULT_POINTS);
        if !ALLOWED_POINTS.contains(&points) {
            self.complain(
                "points",
                Complaint::new("these points are out of range", "write 0 or more"),
            );
        }
        points
    }

    fn check_comparison(&mut self) {
        if let Some(compare) = &self.entry.compare {
            if let Some(complaint) = comparison::complaint(compare) {
                self.complain("compare", complaint);
            } else if compare.prompts.is_some() {
                let cause = "`prompts` holds for a whole task";
                self.complain("compare", Complaint::new(cause, "move it to task.yaml"));
            }
        }
        self.faults.extend(comparison::tolerance_warning(self.node));
    }

    /// The function that the case names, or else its file.
    fn function_name(&self) -> Option<&'a str> {
        self.entry
            .function
            .as_deref()
            .or(self.file.function.as_deref())
    }

    /// Nothing if the case does not tell which of the task's functions it means.
    fn callee(&mut self) -> Option<Callee<'a>> {
        let task = self.file.task;
        if task.functions.is_empty() {
            return Some(Callee::Undeclared);
        }
        let Some(name) = self.function_name() else {
            if let [only] = &task.functions[..] {
                return Some(Callee::Declared(only));
            }
            let advice = suggestion("", task.function_names());
            self.complain(
                "function",
                Complaint::new("the case names no `function`", advice),
            );
            return None;
        };
        let function = task.function(name);
        // A slip in the file's own `function` is told once, at the top.
        if function.is_none() && self.has("function") {
            self.complain(
                "function",
                Complaint::unknown("function", name, task.function_names()),
            );
        }
        function.map(Callee::Declared)
    }

    /// The lines of `stdin`, as they were typed.
    fn stdin(&mut self) -> Option<Arc<[String]>> {
        let Some(text) = self.node.get("stdin")?.typed_text() else {
            let advice = "quote a line that holds brackets or `: `";
            self.complain(
                "stdin",
                Complaint::new("`stdin` is a list of lines", advice),
            );
            return None;
        };
        Some(text.lines().map(String::from).collect())
    }
}

fn breaks_a_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}
