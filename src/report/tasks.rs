//! Tasks for a reader: the list, and one task in full.

use super::sentences;
use super::terminal::{BAR, BOLD, FAINT, indent, one_line, paint, paragraph, separate};
use crate::locale::{cases, count, tr};
use crate::model::{Function, Input, Rule, Task, Value};
use crate::text::{points, visible};

fn heading(description: &str) -> String {
    paint(FAINT, &tr!("Cases: {description}", "Тесты: {description}"))
}

/// A line for each task. `description` says where they come from.
pub fn list(description: &str, tasks: &[Task]) -> String {
    let width = tasks
        .iter()
        .map(|task| task.name.chars().count())
        .max()
        .unwrap_or(0);
    let mut out = heading(description) + "\n\n";
    for task in tasks {
        let name = paint(BOLD, &format!("{:width$}", task.name));
        out += &format!(
            "{name}  {:>12}  {}\n",
            cases(task.cases.len()),
            one_line(task.title.get())
        );
    }
    out
}

/// All that a student needs to know of a task. `sample` is a request and its reply.
pub fn show(description: &str, task: &Task, sample: Option<[String; 2]>) -> String {
    let title = format!("{}: {}", task.name, task.title.get());
    let blocks = [
        vec![heading(description)],
        vec![paint(BOLD, title.trim_end_matches([':', ' ']))],
        description_lines(task),
        rules(task),
        what_to_write(task),
        example(task, sample),
    ];
    separate(blocks).join("\n") + "\n"
}

fn description_lines(task: &Task) -> Vec<String> {
    let fold = |line: &str| {
        if line.is_empty() {
            vec![String::new()]
        } else {
            paragraph(line)
        }
    };
    task.description.get().lines().flat_map(fold).collect()
}

fn rules(task: &Task) -> Vec<String> {
    if task.rules.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![tr!("Rules", "Правила")];
    lines.extend(indent(task.rules.iter().flat_map(rule_lines).collect()));
    lines
}

fn rule_lines(rule: &Rule) -> Vec<String> {
    let mut title = paint(BOLD, &rule.id);
    if let Some(worth) = rule.points {
        title += &format!(" ({})", points_in_words(worth));
    }
    [vec![title], indent(paragraph(rule.text.get()))].concat()
}

fn points_in_words(worth: f64) -> String {
    if worth.fract() == 0.0 {
        count(
            worth as usize,
            ["point", "points"],
            ["балл", "балла", "баллов"],
        )
    } else {
        tr!("{} points", "{} балла", points(worth))
    }
}

fn what_to_write(task: &Task) -> Vec<String> {
    if task.is_whole_program() {
        return vec![tr!(
            "A whole program: it reads lines and prints its answer.",
            "Программа целиком: она читает строки и печатает ответ."
        )];
    }
    let mut lines = vec![tr!("Functions", "Функции")];
    lines.extend(indent(
        task.functions.iter().flat_map(function_lines).collect(),
    ));
    lines
}

fn function_lines(function: &Function) -> Vec<String> {
    let names: Vec<_> = function.params.iter().map(|(name, _)| &**name).collect();
    let mut title = paint(BOLD, &format!("{}({})", function.name, names.join(", ")));
    if function.optional {
        title += &tr!("  (optional)", "  (необязательная)");
    }
    let mut body = paragraph(function.description.get());
    if function.has_signature {
        for (name, kind) in &function.params {
            body.push(paint(FAINT, &format!("{name}: {kind}")));
        }
        body.push(paint(FAINT, &format!("-> {}", function.returns)));
    }
    [vec![title], indent(body)].concat()
}

fn example(task: &Task, sample: Option<[String; 2]>) -> Vec<String> {
    let Some(case) = task.visible_cases().next() else {
        return Vec::new();
    };
    match &case.input {
        Input::Call(_) => sample.map(exchange).unwrap_or_default(),
        Input::Steps(_) | Input::Test(_) => Vec::new(),
        Input::Program(run) => {
            let printed = case.expect.answers().first().and_then(Value::as_text);
            dialogue(&run.stdin, printed.unwrap_or_default())
        }
    }
}

fn exchange([request, reply]: [String; 2]) -> Vec<String> {
    vec![
        tr!("A request and its reply", "Запрос и ответ на него"),
        format!("  → {}", one_line(&request)),
        format!("  ← {}", one_line(&reply)),
    ]
}

fn dialogue(typed: &[String], printed: &str) -> Vec<String> {
    let mut body = vec![
        one_line(&sentences::typed_lines(typed)),
        tr!("It prints:", "Вывод:"),
    ];
    body.extend(visible(printed).lines().map(|line| format!("{BAR}{line}")));
    [vec![tr!("An example", "Пример")], indent(body)].concat()
}
