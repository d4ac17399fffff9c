//! Tasks for a reader: the list, and one task in full.

mod example;

use super::terminal::{BOLD, FAINT, indent, one_line, paint, paragraph, plain, separate};
use crate::locale::{cases, count, tr};
use crate::model::{ExistingTests, Function, ProgramStyle, Rule, Task, Usage};
use crate::text::points;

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
    let blocks = [
        vec![heading(description)],
        vec![paint(BOLD, &title(task))],
        description_lines(task),
        particulars(task, sample),
    ];
    separate(blocks).join("\n") + "\n"
}

/// The same in Markdown, for a handout. `what_to_do` is Markdown already.
pub fn readme(task: &Task, what_to_do: &str) -> String {
    let as_code = indent(indent(particulars(task, None)));
    let blocks = [
        vec![format!("# {}", one_line(&title(task)))],
        task.description.get().lines().map(String::from).collect(),
        as_code.iter().map(|line| plain(line)).collect(),
    ];
    format!("{}\n\n{what_to_do}", separate(blocks).join("\n"))
}

fn title(task: &Task) -> String {
    let title = format!("{}: {}", task.name, task.title.get());
    title.trim_end_matches([':', ' ']).into()
}

fn particulars(task: &Task, sample: Option<[String; 2]>) -> Vec<String> {
    separate([
        rules(task),
        what_to_write(task),
        conditions(task),
        example::of(task, sample),
    ])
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
    let sentence = match (task.program, &task.tests) {
        (_, Some(tests)) => what_tests_need(tests),
        (Some(_), _) if task.interactor.is_some() => tr!(
            "A whole program: it talks to the task's own program, and must flush each line that it prints.",
            "Программа целиком: она общается с программой задачи и должна сбрасывать буфер после каждой строки."
        ),
        (Some(ProgramStyle::Piped), _) => tr!(
            "A whole program: it reads its input and prints its answer, with no prompts.",
            "Программа целиком: она читает ввод и печатает ответ, без приглашений к вводу."
        ),
        (Some(ProgramStyle::Typed), _) => tr!(
            "A whole program: it reads lines and prints its answer.",
            "Программа целиком: она читает строки и печатает ответ."
        ),
        (None, None) if task.functions.is_empty() => tr!(
            "One file, whose classes and functions are tried by lines of code.",
            "Один файл, классы и функции которого проверяются строками кода."
        ),
        (None, None) => return functions(task),
    };
    vec![sentence]
}

fn what_tests_need(tests: &ExistingTests) -> String {
    let solution = one_line(&tests.solution);
    let mut sentence = tr!(
        "One file, which the tests know as {solution}.",
        "Один файл, который тесты знают под именем {solution}."
    );
    let visible = tests
        .files
        .iter()
        .filter(|file| !tests.hidden.contains(file));
    if let Some(files) = listed(visible.map(String::as_str)) {
        sentence += &tr!(" They are in {files}.", " Сами тесты: {files}.");
    }
    sentence
}

/// A line for each thing that the task demands of a solution, or gives it.
fn conditions(task: &Task) -> Vec<String> {
    let names_that_are = |usage| {
        let rules = task
            .source_rules
            .iter()
            .filter(move |rule| rule.usage == usage);
        listed(rules.map(|rule| rule.name.text.as_str()))
    };
    let languages = task.languages.iter().map(|id| id.text.as_str());
    let prelude = task.prelude.iter().map(|file| file.text.as_str());
    let files = task.files.iter().map(|file| &*file.name);
    let all = [
        (tr!("Languages", "Языки"), listed(languages)),
        (
            tr!("Do not use", "Нельзя использовать"),
            names_that_are(Usage::Forbidden),
        ),
        (
            tr!("You must use", "Нужно использовать"),
            names_that_are(Usage::Required),
        ),
        (
            tr!("Loaded before your code", "Загружается до вашего кода"),
            listed(prelude),
        ),
        (
            tr!("In the working folder", "В рабочей папке"),
            listed(files),
        ),
    ];
    let line = |(label, list): (String, Option<String>)| Some(format!("{label}: {}", list?));
    all.into_iter().filter_map(line).collect()
}

/// The names with commas between them; nothing if there are none.
fn listed<'a>(names: impl Iterator<Item = &'a str>) -> Option<String> {
    let names: Vec<_> = names.collect();
    (!names.is_empty()).then(|| one_line(&names.join(", ")))
}

fn functions(task: &Task) -> Vec<String> {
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
    if let Some(assumption) = &function.assume {
        let holds = one_line(assumption.text.trim());
        body.push(tr!("You may assume: {holds}", "Можно считать, что {holds}"));
    }
    [vec![title], indent(body)].concat()
}
