//! A task's first visible case, as an example of what is asked.

use crate::language;
use crate::locale::tr;
use crate::model::{
    Case, Content, Expectation, ExpectedExit, Input, ProgramRun, Script, Task, Type, Value,
};
use crate::report::sentences;
use crate::report::terminal::{BAR, WIDTH, indent, one_line};
use crate::text::{shell_word, shorten, visible};

/// How many lines of an input or an output are shown.
const MOST_LINES: usize = 20;

/// `sample` is a request and its reply, for a task of functions.
pub fn of(task: &Task, sample: Option<[String; 2]>) -> Vec<String> {
    let Some(case) = task.visible_cases().next() else {
        return Vec::new();
    };
    let body = match &case.input {
        Input::Call(_) => return sample.map(exchange).unwrap_or_default(),
        Input::Test(_) => return Vec::new(),
        Input::Steps(script) => steps(script, &case.expect),
        // What an interactor reads is its secret, and not the solution's input.
        Input::Program(_) if task.interactor.is_some() => return Vec::new(),
        Input::Program(run) => [given(run), wanted(case)].concat(),
    };
    [vec![tr!("An example", "Пример")], indent(body)].concat()
}

fn exchange([request, reply]: [String; 2]) -> Vec<String> {
    vec![
        tr!("A request and its reply", "Запрос и ответ на него"),
        format!("  → {}", one_line(&request)),
        format!("  ← {}", one_line(&reply)),
    ]
}

fn steps(script: &Script, expect: &Expectation) -> Vec<String> {
    let Expectation::Steps(expectations) = expect else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    for (step, expect) in script.steps.iter().zip(expectations.iter()) {
        lines.extend(visible(&step.code).lines().map(String::from));
        lines.extend(outcome(expect).map(|outcome| format!("  → {}", one_line(&outcome))));
    }
    lines
}

/// What a step must give, if anything.
fn outcome(expect: &Expectation) -> Option<String> {
    if let Some(answer) = expect.answers().first() {
        let notation = language::default_language().notation();
        return Some(notation.write(&Type::default(), answer));
    }
    if expect.is_a_refusal() {
        let named = expect
            .demands()
            .and_then(|demands| demands.error_type.as_deref());
        return Some(named.map_or_else(|| tr!("an error", "ошибка"), String::from));
    }
    let printed = expect.demands()?.output.as_ref()?.trim_end();
    Some(tr!("prints {printed}", "печатает {printed}"))
}

/// What a program is given.
fn given(run: &ProgramRun) -> Vec<String> {
    let mut lines = Vec::new();
    if !run.argv.is_empty() {
        let words: Vec<_> = run.argv.iter().map(|word| shell_word(word)).collect();
        let words = one_line(&words.join(" "));
        lines.push(tr!("Arguments: {words}", "Аргументы: {words}"));
    }
    for file in &run.files {
        let name = one_line(&file.name);
        lines.extend(titled(
            tr!("The file {name}:", "Файл {name}:"),
            &file.content,
        ));
    }
    match &run.exact_stdin {
        Some(stdin) if stdin.size() == 0 => {}
        Some(stdin) => lines.extend(titled(tr!("It reads:", "Ввод:"), stdin)),
        None => lines.push(one_line(&sentences::typed_lines(&run.stdin))),
    }
    lines
}

/// What a program must do.
fn wanted(case: &Case) -> Vec<String> {
    let demands = case.expect.demands().cloned().unwrap_or_default();
    let answer = case.expect.answers().first().and_then(Value::as_text);
    let mut lines = Vec::new();
    if let Some(stdout) = demands.stdout.or(answer.map(Content::from)) {
        lines.extend(titled(tr!("It prints:", "Вывод:"), &stdout));
    }
    for piece in &demands.contains {
        lines.extend(titled(tr!("Its output has:", "В выводе есть:"), piece));
    }
    for file in &demands.files {
        let name = one_line(&file.name);
        lines.extend(titled(
            tr!("It writes {name}:", "Записывает {name}:"),
            &file.content,
        ));
    }
    lines.extend(demands.exit.map(|exit| match exit {
        ExpectedExit::Code(code) => tr!("It exits with {code}.", "Код выхода: {code}."),
        ExpectedExit::Nonzero => tr!(
            "It exits with a code other than 0.",
            "Код выхода не равен 0."
        ),
        ExpectedExit::Waiting => tr!("It then waits for more input.", "Затем ждёт ещё ввода."),
    }));
    lines
}

/// The title, and below it the first lines of the content.
fn titled(title: String, content: &Content) -> Vec<String> {
    let bytes = content.read().unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let mut rest = text.split_terminator('\n');
    let shown = |line: &str| format!("{BAR}{}", visible(&shorten(line, WIDTH)));
    let mut lines = vec![title];
    lines.extend(rest.by_ref().take(MOST_LINES).map(shown));
    lines.extend(rest.next().map(|_| shown("…")));
    lines
}
