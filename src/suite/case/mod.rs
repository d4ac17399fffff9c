//! One item of `cases` to a checked [`Case`].
//!
//! `common_keys` reads the keys that every case has. Each shape of case has a file of its own, which
//! reads the input and what is expected of it. A new shape adds a file and an arm in [`Shape`].

mod as_written;
mod call;
mod common_keys;
mod each;
mod expectation;
mod glob;
mod program;
mod readable;
mod shape;
mod steps;

use super::format::CaseEntry;
use super::named_files::FileFinder;
use super::problem::{Complaint, Fault};
use super::settings;
use super::source::Source;
use super::yaml::{self, Node};
use super::{Reading, comparison, content};
use crate::locale::phrase;
use crate::model::{Case, Comparison, Expectation, Function, Input, Name, Task};
use crate::text::{nearest, suggestion};
use shape::Shape;
use std::sync::Arc;
use std::time::Duration;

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
    pub tags: Arc<[Name]>,
    pub timeout: Option<Duration>,
    pub compare: Option<Arc<Comparison>>,
    pub finder: FileFinder,
    pub reading: Reading,
    /// Where to point at an item that has no key to point at.
    pub list_offset: usize,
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
    /// How many of `faults` are those of earlier cases.
    first_fault: usize,
}

/// Adds the cases that an item stands for: one, or with `each` many.
pub fn read(item: &Node, file: &FileContext, cases: &mut Vec<Case>, faults: &mut Vec<Fault>) {
    match item.entry("each") {
        Some(each) => cases.extend(each::read(item, each, file, faults)),
        None => cases.extend(read_one(item, file, faults)),
    }
}

/// The case, if enough of it could be read. A hidden case has an empty `hidden_id` as yet.
fn read_one(node: &Node, file: &FileContext, faults: &mut Vec<Fault>) -> Option<Case> {
    let Some(first_key) = node.entries().first() else {
        let advice = phrase(
            "write `- name: …` with `args` and `expect` below it",
            "напишите `- name: …`, а ниже — `args` и `expect`",
        );
        faults.push(Fault::at(
            file.list_offset,
            phrase(
                "an item of `cases` is not a case",
                "этот элемент `cases` — не тест",
            ),
            advice,
        ));
        return None;
    };
    let start = first_key.offset;
    let first_fault = faults.len();
    let entry: CaseEntry = yaml::deserialize(node, start, faults)?;
    let mut reader = CaseReader {
        file,
        node,
        entry: &entry,
        start,
        faults,
        first_fault,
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
        let mut rules = self.rules();
        let points = self.points();
        comparison::check_below_a_task(self.entry.compare.as_ref(), self.node, self.faults);
        let tags = settings::tags(&self.entry.tags, &self.file.tags, self.node, self.faults);
        let origin = self.origin();
        let shape = Shape::of(self);
        shape.refuse_other_keys(self);
        let question = match shape {
            Shape::Call => call::read(self),
            Shape::Program => program::read(self),
            Shape::Steps => steps::read(self),
        };

        let Question { input, expect } = question?;
        if rules.is_empty() {
            rules = exercised_rules(task, &input);
        }
        let is_hidden = self.entry.hidden.unwrap_or(self.file.hidden);
        Some(Case {
            tags,
            origin,
            id: [&task.name, stem, name?].join("/"),
            hidden_id: is_hidden.then(String::new),
            input,
            expect,
            rules,
            points,
            hint: self.entry.hint.clone().map(|words| Arc::new(words.into())),
            compare: self.own_comparison(),
            file: source.name.clone(),
            line: source.line_at(self.start),
        })
    }

    /// Notes a fault at this key, or at the start of a case that lacks the key.
    fn complain(&mut self, key: &str, complaint: Complaint) {
        let offset = self
            .node
            .entry(key)
            .map_or(self.start, |entry| entry.offset);
        self.faults.push(complaint.at(offset));
    }

    /// What `read` makes of the value of a key. Nothing if the case lacks the key, or after a fault.
    fn read_key<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Result<T, Complaint>,
    ) -> Option<T> {
        read(self.node.get(key)?)
            .map_err(|complaint| self.complain(key, complaint.about_key(key)))
            .ok()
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
                Complaint::new(
                    phrase(
                        "the case names no `function`",
                        "в тесте не указана `function`",
                    ),
                    advice,
                ),
            );
            return None;
        };
        let function = task.function(name);
        // A slip in the file's own `function` is told once, at the top.
        if function.is_none() && self.has("function") {
            self.complain(
                "function",
                Complaint::unknown(phrase("function", "функции"), name, task.function_names()),
            );
        }
        function.map(Callee::Declared)
    }

    /// The lines of `stdin`, as they were typed.
    fn stdin(&mut self) -> Option<Arc<[String]>> {
        let written = self.node.get("stdin")?;
        let Some(text) = written.typed_text() else {
            let advice = if content::is_indirect(written) {
                phrase(
                    "only a whole program reads `{file: PATH}` or `!!binary`",
                    "`{file: ПУТЬ}` и `!!binary` читает только целая программа",
                )
            } else {
                phrase(
                    "quote a line that holds brackets or `: `",
                    "строку со скобками или `: ` возьмите в кавычки",
                )
            };
            self.complain(
                "stdin",
                Complaint::new(
                    phrase("`stdin` is a list of lines", "в `stdin` нужен список строк"),
                    advice,
                ),
            );
            return None;
        };
        Some(text.lines().map(String::from).collect())
    }
}
