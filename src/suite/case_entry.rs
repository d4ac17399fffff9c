//! One item of `cases` to a checked [`Case`].

use super::as_written::{self, Role};
use super::fields;
use super::format::CaseEntry;
use super::node::Node;
use super::problem::Fault;
use super::source::Source;
use super::task_file::{MOST_POINTS, check_comparison, tolerance_warning};
use crate::model::{Case, Comparison, Expectation, Function, Input, Name, Task, Type, Value};
use crate::text::{nearest, shorten, suggestion};
use std::sync::Arc;

/// What the cases of one file share.
pub struct Context<'a> {
    pub task: &'a Task,
    pub source: &'a Source,
    pub stem: &'a str,
    pub function: Option<&'a str>,
    pub hidden: bool,
    /// Cases may lack an answer, since it is about to be filled in.
    pub open_answers: bool,
    pub list_offset: usize,
}

struct Reader<'a> {
    context: &'a Context<'a>,
    node: &'a Node,
    start: usize,
    faults: &'a mut Vec<Fault>,
}

/// The function is left empty where only the task's other cases can tell it.
pub fn read(node: &Node, context: &Context, faults: &mut Vec<Fault>) -> Option<Case> {
    let start = node
        .entries()
        .first()
        .map_or(context.list_offset, |entry| entry.offset);
    if node.entries().is_empty() {
        faults.push(Fault::at(
            start,
            "an item of `cases` is not a case; write `- name: …` with `args` and `expect` below it",
        ));
        return None;
    }
    let entry: CaseEntry = fields::read(node, start, faults)?;
    Reader {
        context,
        node,
        start,
        faults,
    }
    .case(entry)
}

impl<'a> Reader<'a> {
    fn fault(&mut self, key: &str, message: impl Into<String>) {
        self.faults.push(Fault::at(
            self.node
                .entry(key)
                .map_or(self.start, |entry| entry.offset),
            message,
        ));
    }

    /// Whether the key is there in some spelling, so that its absence need not be told as well.
    fn mentions(&self, key: &str) -> bool {
        self.node
            .entries()
            .iter()
            .any(|entry| nearest(&entry.key, [key]).is_some())
    }

    fn case(&mut self, entry: CaseEntry) -> Option<Case> {
        let Context {
            task, source, stem, ..
        } = *self.context;
        let name = entry.name.as_deref().map(str::trim).filter(|name| {
            !name.is_empty()
                && !name.contains(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c))
        });
        if name.is_none() && (self.node.entry("name").is_some() || !self.mentions("name")) {
            self.fault(
                "name",
                "the case needs a name on one line; write `name: what it shows`",
            );
        }
        let named_function = entry.function.as_deref().or(self.context.function);
        let is_program = task.whole_program
            || task.functions.is_empty() && named_function.is_none() && entry.args.is_none();
        let expect = self.expectation(&entry, is_program);
        let mut rules = self.rules(&entry.rules);
        let points = entry.points.unwrap_or(1.0);
        if !(0.0..=MOST_POINTS).contains(&points) {
            self.fault("points", "these points are out of range; write 0 or more");
        }
        if let Some(compare) = &entry.compare {
            let misplaced = compare
                .prompts
                .map(|_| "`prompts` holds for a whole task; move it to task.yaml");
            check_comparison(compare)
                .or(misplaced)
                .into_iter()
                .for_each(|message| self.fault("compare", message));
        }

        self.faults.extend(tolerance_warning(self.node));

        let function = self.function(named_function)?;
        if !is_program {
            self.check_as_written(function, entry.compare.as_ref());
        }
        let mut call = Input::Call(crate::model::Call {
            function: function.map_or_else(
                || named_function.unwrap_or_default().into(),
                |function| function.name.clone(),
            ),
            args: entry.args.unwrap_or(Value::Map(Arc::default())),
            stdin: self.stdin().or_else(|| is_program.then(Arc::default)),
            repeat: 0,
        });
        let mut expect = expect?;
        if !matches!(call.args(), Value::Map(_)) {
            self.fault(
                "args",
                "arguments are given by name; write `args: {name: value}`",
            );
        } else if let Some(function) =
            function.filter(|_| self.node.entry("args").is_some() || !self.mentions("args"))
        {
            self.check_call(function, &mut call, expect == Expectation::Error);
            expect = match expect {
                Expectation::One(answer) => Expectation::One(function.returns.normalise(&answer)),
                Expectation::Any(answers) => Expectation::Any(
                    answers
                        .iter()
                        .map(|answer| function.returns.normalise(answer))
                        .collect(),
                ),
                other => other,
            };
        }
        if let (true, Some(engine)) = (rules.is_empty(), task.engine) {
            rules = engine
                .rules
                .exercised_by(&call)
                .into_iter()
                .filter_map(|id| Some(task.rule(id)?.id.clone()))
                .collect();
        }
        Some(Case {
            id: format!("{}/{stem}/{}", task.name, name?),
            hidden_id: entry
                .hidden
                .unwrap_or(self.context.hidden)
                .then(String::new),
            input: call,
            expect,
            rules,
            points,
            hint: entry.hint.map(|words| Arc::new(words.into())),
            compare: entry.compare.map(Arc::new),
            file: source.name.clone(),
            line: source.line_at(self.start),
        })
    }

    /// The outer `None` is a fault; the inner one a task that declares no functions.
    fn function(&mut self, named: Option<&str>) -> Option<Option<&'a Function>> {
        let task = self.context.task;
        match (named, &task.functions[..]) {
            (_, []) => return Some(None),
            (None, [only]) => return Some(Some(only)),
            (Some(name), _) if task.function(name).is_some() => return Some(task.function(name)),
            // A slip in the file's own `function` is told once, at the top.
            (Some(_), _) if self.node.entry("function").is_none() => {}
            (Some(name), _) => self.fault(
                "function",
                format!(
                    "unknown function `{}`; {}",
                    shorten(name, 60),
                    suggestion(name, task.function_names())
                ),
            ),
            (None, _) => self.fault(
                "function",
                format!(
                    "the case names no `function`; {}",
                    suggestion("", task.function_names())
                ),
            ),
        }
        None
    }

    fn check_as_written(&mut self, function: Option<&Function>, own_compare: Option<&Comparison>) {
        let params = function.map_or(&[][..], |function| &function.params);
        for arg in self
            .node
            .entry("args")
            .into_iter()
            .flat_map(|args| args.node.entries())
        {
            let kind = params
                .iter()
                .find(|(name, _)| *name == arg.key)
                .map_or(&Type::Any, |(_, kind)| kind);
            as_written::check(&arg.node, kind, Role::Argument, arg.offset, self.faults);
        }

        let usual = function.map_or(&self.context.task.compare, |function| &function.compare);
        let compare = own_compare.map_or(usual.clone(), |own| own.or(usual));
        let role = Role::Answer {
            has_tolerance: compare.tolerance.or(compare.relative_tolerance).is_some(),
        };
        let returns = function.map_or(&Type::Any, |function| &function.returns);
        for entry in self.node.entries() {
            let answers = match (&*entry.key, &entry.node) {
                ("expect", answer) => std::slice::from_ref(answer),
                ("expect_any", Node::List(answers)) => answers,
                _ => continue,
            };
            answers.iter().for_each(|answer| {
                as_written::check(answer, returns, role, entry.offset, self.faults)
            });
        }
    }

    fn check_call(&mut self, function: &Function, call: &mut Input, must_be_refused: bool) {
        let engine = self.context.task.engine;
        if engine.is_some() && call.stdin().is_some() && !function.reads_stdin {
            self.fault(
                "stdin",
                format!("`{}` reads no input; remove `stdin`", function.name),
            );
        }
        let checked = function
            .arrange(call.args())
            .map_err(|fault| fault.to_string())
            .and_then(|arranged| {
                *call = call.with_args(arranged);
                if must_be_refused {
                    return Ok(());
                }
                let refusal = function
                    .check(call.args())
                    .map_err(|fault| fault.to_string())
                    .and_then(|()| {
                        engine.map_or(Ok(()), |engine| engine.solver.answer(call).map(drop))
                    });
                refusal.map_err(|why| {
                    format!(
                        "{}; correct it, or write `expect_error: true` if it must be refused",
                        why.replace("; ", ": ")
                    )
                })
            });
        if let Err(message) = checked {
            let args = self.node.entry("args");
            let named = args.and_then(|args| {
                let places = args.node.entries().iter().filter_map(|arg| {
                    Some((
                        [format!("`{}`", arg.key), format!("`{}[", arg.key)]
                            .iter()
                            .filter_map(|quoted| message.find(quoted))
                            .min()?,
                        arg.offset,
                    ))
                });
                places
                    .min()
                    .map(|(_, offset)| offset)
                    .filter(|&offset| offset > args.offset)
            });
            self.faults.push(Fault::at(
                named.or(args.map(|args| args.offset)).unwrap_or(self.start),
                message,
            ));
        }
    }

    fn rules(&mut self, named: &[String]) -> Vec<Name> {
        let task = self.context.task;
        for id in named.iter().filter(|id| task.rule(id).is_none()) {
            let advice = if task.rules.is_empty() {
                "declare it under `rules` in task.yaml".into()
            } else {
                suggestion(id, task.rules.iter().map(|rule| &*rule.id))
            };
            self.fault(
                "rules",
                format!("unknown rule `{}`; {advice}", shorten(id, 60)),
            );
        }
        named
            .iter()
            .filter_map(|id| Some(task.rule(id)?.id.clone()))
            .collect()
    }

    fn stdin(&mut self) -> Option<Arc<[String]>> {
        let text = typed_text(&self.node.entry("stdin")?.node);
        if text.is_none() {
            self.fault(
                "stdin",
                "`stdin` is a list of lines; quote a line that holds brackets or `: `",
            );
        }
        Some(text?.lines().map(String::from).collect())
    }

    fn expectation(&mut self, entry: &CaseEntry, is_program: bool) -> Option<Expectation> {
        let as_printed = |node: &Node, value: &Value| {
            if is_program {
                typed_text(node).map_or(value.clone(), Value::from)
            } else {
                value.clone()
            }
        };
        let node = |key| self.node.entry(key).map(|entry| &entry.node);
        let message = match (&entry.expect, &entry.expect_any, entry.expect_error) {
            (Some(answer), None, false) => {
                return Some(Expectation::One(as_printed(node("expect")?, answer)));
            }
            (None, Some(answers), false) if answers.is_empty() => {
                "`expect_any` is empty; list at least one right answer"
            }
            (None, Some(answers), false) => {
                let Node::List(nodes) = node("expect_any")? else {
                    return None;
                };
                return Some(Expectation::Any(
                    nodes
                        .iter()
                        .zip(answers)
                        .map(|(node, answer)| as_printed(node, answer))
                        .collect(),
                ));
            }
            (None, None, true) => return Some(Expectation::Error),
            (None, None, false)
                if self.context.open_answers || self.context.task.checker.is_some() =>
            {
                return Some(Expectation::Open);
            }
            (None, None, false)
                if self.node.entry("expect_error").is_none()
                    && self.node.entry("expect_any").is_none()
                    && self.mentions("expect") =>
            {
                return None;
            }
            (None, None, false) if self.context.task.reference.is_some() => {
                "the case has no expectation; write one, or let `grader generate` fill it in"
            }
            (None, None, false) => {
                "the case has no expectation; add `expect`, `expect_any` or `expect_error: true`"
            }
            _ => {
                "the case has more than one of `expect`, `expect_any` and `expect_error`; keep one"
            }
        };
        self.faults.push(Fault::at(self.start, message));
        Some(Expectation::Open)
    }
}

/// A scalar as typed, or a list of such scalars as lines.
fn typed_text(node: &Node) -> Option<String> {
    let scalar =
        |node: &Node| matches!(node, Node::Scalar(..)).then(|| node.spelling().unwrap_or_default());
    match node {
        Node::List(lines) => lines
            .iter()
            .map(|line| Some(format!("{}\n", scalar(line)?)))
            .collect(),
        _ => scalar(node).map(|text| text.to_string()),
    }
}
