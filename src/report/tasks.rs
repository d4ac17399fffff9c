//! Tasks for a reader: the list, and one task in full.

use super::terminal::{BOLD, FAINT, one_line, paint, paragraph};
use crate::locale::tr;
use crate::locale::{cases, count};
use crate::model::{Function, Task};
use crate::text::{points, visible};

pub fn list(description: &str, tasks: &[Task]) -> String {
    let width = tasks
        .iter()
        .map(|task| task.name.chars().count())
        .max()
        .unwrap_or(0);
    let line = |task: &Task| {
        format!(
            "{}  {:>12}  {}\n",
            paint(BOLD, &format!("{:width$}", task.name)),
            cases(task.cases.len()),
            one_line(task.title.get())
        )
    };
    format!(
        "{}\n\n{}",
        paint(FAINT, &tr!("Cases: {description}", "Тесты: {description}")),
        tasks.iter().map(line).collect::<String>()
    )
}

fn signature(function: &Function) -> Vec<String> {
    let names: Vec<_> = function.params.iter().map(|(name, _)| &**name).collect();
    let optional = if function.optional {
        tr!("  (optional)", "  (необязательная)")
    } else {
        String::new()
    };
    let mut lines = vec![format!(
        "  {}{optional}",
        paint(BOLD, &format!("{}({})", function.name, names.join(", ")))
    )];
    let types = function
        .params
        .iter()
        .filter(|_| function.has_signature)
        .map(|(name, kind)| format!("{name}: {kind}"));
    let types = types.chain(
        function
            .has_signature
            .then(|| format!("-> {}", function.returns)),
    );
    lines.extend(
        paragraph(function.description.get())
            .into_iter()
            .chain(types.map(|line| paint(FAINT, &line)))
            .map(|line| format!("    {line}")),
    );
    lines
}

/// `sample` is a request and its reply.
pub fn show(description: &str, task: &Task, sample: Option<[String; 2]>) -> String {
    let mut blocks = vec![vec![paint(
        FAINT,
        &tr!("Cases: {description}", "Тесты: {description}"),
    )]];
    blocks.push(vec![paint(
        BOLD,
        format!("{}: {}", task.name, task.title.get()).trim_end_matches([':', ' ']),
    )]);
    blocks.push(
        task.description
            .get()
            .lines()
            .flat_map(|line| {
                if line.is_empty() {
                    vec![String::new()]
                } else {
                    paragraph(line)
                }
            })
            .collect(),
    );
    if !task.rules.is_empty() {
        let rules = task.rules.iter().flat_map(|rule| {
            let in_words = |worth: f64| {
                if worth.fract() == 0.0 {
                    count(
                        worth as usize,
                        ["point", "points"],
                        ["балл", "балла", "баллов"],
                    )
                } else {
                    tr!("{} points", "{} балла", points(worth))
                }
            };
            let title = format!(
                "  {}{}",
                paint(BOLD, &rule.id),
                rule.points
                    .map(|worth| format!(" ({})", in_words(worth)))
                    .unwrap_or_default()
            );
            [title].into_iter().chain(
                paragraph(rule.text.get())
                    .into_iter()
                    .map(|line| format!("    {line}")),
            )
        });
        blocks.push([tr!("Rules", "Правила")].into_iter().chain(rules).collect());
    }
    blocks.push(if task.whole_program {
        vec![tr!(
            "A whole program: it reads lines and prints its answer.",
            "Программа целиком: она читает строки и печатает ответ."
        )]
    } else {
        [tr!("Functions", "Функции")]
            .into_iter()
            .chain(task.functions.iter().flat_map(signature))
            .collect()
    });
    if let Some(case) = task.visible_cases().next().filter(|_| task.whole_program) {
        let printed = case
            .expect
            .answers()
            .first()
            .and_then(crate::model::Value::as_text)
            .unwrap_or_default();
        let lines = [
            tr!("An example", "Пример"),
            format!(
                "  {}",
                one_line(&super::wording::typed_lines(case.input.lines()))
            ),
            tr!("  It prints:", "  Вывод:"),
        ];
        blocks.push(
            lines
                .into_iter()
                .chain(visible(printed).lines().map(|line| format!("  │ {line}")))
                .collect(),
        );
    } else if let Some([request, reply]) = sample {
        blocks.push(vec![
            tr!("A request and its reply", "Запрос и ответ на него"),
            format!("  → {}", one_line(&request)),
            format!("  ← {}", one_line(&reply)),
        ]);
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join(&String::new()).join("\n") + "\n"
}
