//! `task.yaml` to a checked [`Task`].

use super::fields;
use super::format::{FunctionEntry, TaskFile, Words};
use super::node::Node;
use super::problem::Fault;
use crate::model::{Comparison, Function, Name, PROGRAM, Rule, Task, Type};
use crate::text::{shorten, suggestion};

pub const MOST_POINTS: f64 = 1e9;

/// Whether the name can stand in an id, a path and a command line.
pub fn is_plain_name(name: &str) -> bool {
    name.len() <= 100
        && name.starts_with(|c: char| c.is_alphanumeric() || c == '_')
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || "-_. ".contains(c))
}

/// The offset of the deepest key on this path that exists.
fn offset(root: &Node, path: &[&str]) -> usize {
    let entries = path.iter().scan(root, |node, key| {
        node.entry(key).inspect(|entry| *node = &entry.node)
    });
    entries.last().map_or(0, |entry| entry.offset)
}

pub fn check_comparison(compare: &Comparison) -> Option<&'static str> {
    let negative = [compare.tolerance, compare.relative_tolerance]
        .into_iter()
        .flatten()
        .any(|tolerance| tolerance < 0.0);
    negative.then_some("a tolerance cannot be negative; write 0 or more")
}

/// A relative tolerance of 1 lets 0 pass for every number, so it is most likely a slip. `owner` holds `compare`.
pub fn tolerance_warning(owner: &Node) -> Option<Fault> {
    let entry = owner.entry("compare")?.node.entry("relative_tolerance")?;
    let Node::Scalar(tolerance, _) = &entry.node else {
        return None;
    };
    let message = "a `relative_tolerance` of 1 or more lets nearly any number pass; \
                   it is a part of the expected number, such as 0.01 or 1e-6";
    (tolerance.as_float()? >= 1.0).then(|| Fault::warning(entry.offset, message))
}

/// `built_in` gives the copy in the binary, from which a file that declares less takes the rest.
pub fn read(
    root: &Node,
    built_in: impl Fn(&str) -> Option<Task>,
    faults: &mut Vec<Fault>,
) -> Option<Task> {
    let file: TaskFile = fields::read(root, 0, faults)?;
    let functions = root
        .entry("functions")
        .map_or(&[][..], |functions| functions.node.entries());
    faults.extend(
        [root]
            .into_iter()
            .chain(functions.iter().map(|entry| &entry.node))
            .filter_map(tolerance_warning),
    );
    let mut fault =
        |path: &[&str], message: String| faults.push(Fault::at(offset(root, path), message));
    let Some(name) = file.task.filter(|name| is_plain_name(name)) else {
        fault(
            &["task"],
            "the task needs a name of letters, digits, `-` and `_`; write `task: NAME`".into(),
        );
        return None;
    };
    if file.program && !file.functions.is_empty() {
        fault(
            &["program"],
            "a whole program has no `functions`; remove one of the two".into(),
        );
    }
    check_comparison(&file.compare)
        .into_iter()
        .for_each(|message| fault(&["compare"], message.into()));

    let rule = |(id, rule): (String, super::format::RuleEntry)| Rule {
        id: id.into(),
        text: Words {
            text: rule.text,
            en: rule.en,
            ru: rule.ru,
        }
        .into(),
        points: rule.points,
        hint: rule.hint.into(),
    };
    let mut task = Task {
        name: name.into(),
        title: file.title.into(),
        description: file.description.into(),
        functions: file
            .functions
            .into_iter()
            .map(|(name, entry)| function(&name, entry, &file.compare))
            .collect(),
        rules: file.rules.into_iter().map(rule).collect(),
        compare: file.compare,
        loading: file.python,
        reference: file.reference,
        checker: file.checker,
        ..Task::default()
    };
    if file.program {
        make_whole_program(&mut task);
    }
    let is_ours = |ours: &Task| {
        task.reference.is_none()
            && task
                .function_names()
                .all(|name| ours.function(name).is_some())
    };
    if let Some(ours) = built_in(&task.name).filter(is_ours) {
        task.engine = ours.engine;
        if task.functions.is_empty() {
            (task.functions, task.loading) = (ours.functions, ours.loading);
        }
        if task.rules.is_empty() {
            task.rules = ours.rules;
        }
    }

    for rule in &task.rules {
        if !is_plain_name(&rule.id)
            || rule
                .points
                .is_some_and(|points| !(0.0..=MOST_POINTS).contains(&points))
        {
            fault(
                &["rules", &rule.id],
                "this rule is not usable; give it an id of letters, digits and `-`, and 0 or more points".into(),
            );
        }
    }
    let mut named_rules = vec![(vec!["python"], &task.loading.functions_rule)];
    for function in &task.functions {
        let (path, python) = (vec!["functions", &function.name], &function.calling);
        named_rules.extend([
            (path.clone(), &python.shape_rule),
            (path.clone(), &python.copy_rule),
        ]);
        if !is_plain_name(&function.name) {
            fault(
                &path,
                format!(
                    "`{}` is no function name; use letters, digits and `_`",
                    shorten(&function.name, 60)
                ),
            );
        }
        let params = || function.params.iter().map(|(name, _)| &**name);
        if let Some(name) = python
            .updates
            .as_deref()
            .filter(|name| !params().any(|param| param == *name))
        {
            fault(
                &path,
                format!(
                    "`updates` names no argument; {}",
                    suggestion(name, params())
                ),
            );
        }
        check_comparison(&function.compare)
            .into_iter()
            .for_each(|message| fault(&path, message.into()));
    }
    for (path, rule) in named_rules {
        if let Some(rule) = rule.as_ref().filter(|rule| task.rule(rule).is_none()) {
            fault(
                &path,
                format!(
                    "unknown rule `{rule}`; {}",
                    suggestion(rule, task.rules.iter().map(|rule| &*rule.id))
                ),
            );
        }
    }
    Some(task)
}

fn function(name: &str, entry: FunctionEntry, task_compare: &Comparison) -> Function {
    Function {
        name: name.into(),
        description: entry.description.into(),
        has_signature: entry.args.is_some(),
        params: entry
            .args
            .into_iter()
            .flatten()
            .map(|(name, kind)| (Name::from(name), kind.0))
            .collect(),
        returns: entry.returns.map_or(Type::Any, |kind| kind.0),
        reads_stdin: entry.stdin,
        optional: entry.optional,
        compare: entry.compare.or(task_compare),
        calling: entry.python,
    }
}

pub fn make_whole_program(task: &mut Task) {
    let compare = task.compare.or(&Comparison {
        ignore_trailing_space: Some(true),
        ..Comparison::default()
    });
    task.functions = vec![Function {
        name: PROGRAM.into(),
        has_signature: true,
        reads_stdin: true,
        compare,
        ..Function::default()
    }];
    task.whole_program = true;
}
