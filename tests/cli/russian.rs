//! `--lang ru`.

use crate::support::*;
use regex::Regex;
use std::sync::LazyLock;

fn has_cyrillic(text: &str) -> bool {
    text.contains(|c| ('а'..='я').contains(&c) || ('А'..='Я').contains(&c))
}

/// Fails if the text has English prose. Code in backticks, command lines and quoted lines of a file may stay.
#[track_caller]
pub fn assert_russian(text: &str) {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"`[^`]*`|grader( [^а-яА-Я\n]*)?|[0-9] \| .*").unwrap());
    static ENGLISH: LazyLock<Regex> = LazyLock::new(|| {
        let heading = r"(?m)^[A-Z][a-z]+:|^(error|warning|note):|\[default";
        let two_words = r"(^|\s)[A-Za-z][a-z]+ [a-z]{2,}\b";
        Regex::new(&[heading, two_words].join("|")).unwrap()
    });
    let prose = CODE.replace_all(text, "…");
    let english = ENGLISH.find(&prose);
    assert!(
        has_cyrillic(text) && english.is_none(),
        "{english:?} in:\n{text}"
    );
}

/// The first string literal, and what follows it.
fn literal(code: &str) -> (&str, &str) {
    let body = &code[code.find('"').unwrap() + 1..];
    let end = body
        .match_indices('"')
        .map(|(at, _)| at)
        .find(|&at| !body[..at].ends_with('\\'))
        .unwrap();
    (&body[..end], &body[end + 1..])
}

#[test]
fn every_message_has_a_translation_with_the_same_blanks() {
    let blanks = |text: &str| {
        let mut names: Vec<_> = text
            .split('{')
            .skip(1)
            .map(|rest| rest.split(['}', ':']).next().unwrap().to_string())
            .collect();
        names.sort();
        names
    };
    let mut messages = 0;
    for file in walkdir::WalkDir::new(repo("src"))
        .into_iter()
        .flatten()
        .filter(|file| file.path().extension().is_some_and(|ending| ending == "rs"))
    {
        let code = std::fs::read_to_string(file.path()).unwrap();
        for (at, call) in code
            .match_indices("tr!(")
            .chain(code.match_indices("phrase("))
            .filter(|(at, call)| code[at + call.len()..].trim_start().starts_with('"'))
            .filter(|(at, _)| !code[..*at].ends_with(char::is_alphabetic))
        {
            let (english, rest) = literal(&code[at..]);
            let russian = literal(rest).0;
            assert!(has_cyrillic(russian) && !has_cyrillic(english), "{english}");
            if call == "tr!(" {
                assert_eq!(blanks(english), blanks(russian), "{english}");
            }
            messages += 1;
        }
    }
    assert!(messages > 150);
}

#[test]
fn every_text_of_the_built_in_tasks_has_both_languages() {
    for task in ["2048", "arkanoid", "tictactoe"] {
        let file: serde_yaml::Value = serde_yaml::from_str(
            &std::fs::read_to_string(repo(&format!("cases/{task}/task.yaml"))).unwrap(),
        )
        .unwrap();
        let entries = |key: &str| file[key].as_mapping().unwrap().values();
        let texts = [&file["title"], &file["description"]]
            .into_iter()
            .chain(entries("rules"))
            .chain(entries("functions").map(|function| &function["description"]));
        for text in texts.chain(entries("rules").filter_map(|rule| rule.get("hint"))) {
            assert!(
                text["en"].is_string() && has_cyrillic(text["ru"].as_str().unwrap_or_default()),
                "{text:?}"
            );
        }
    }
}

#[test]
fn no_english_is_left_in_a_russian_run() {
    let scratch = Scratch::new();
    let wrong = [
        "check",
        "--cmd",
        "grader serve --mistake never-loses --mistake hits-sorted --mistake no-opening-x",
        "--min-score",
        "50",
    ];
    for args in [
        &wrong[..],
        &["show", "tictactoe"],
        &["list"],
        &["audit", "--task", "arkanoid"],
    ] {
        let ran = scratch.grader(&[args, &["--lang", "ru"]].concat());
        assert!(has_cyrillic(&ran.stdout));
        [" the ", " is ", " of ", "Cases", "expected", " pass"]
            .into_iter()
            .fold(ran, Ran::never_says);
    }
}

#[test]
fn the_locale_is_the_default_and_ids_do_not_change() {
    let scratch = Scratch::new();
    let args = [
        "check",
        "--cmd",
        "grader serve --mistake never-wins",
        "--task",
        "2048",
    ];
    Ran::of(scratch.command(&args).env("LANG", "ru_RU.UTF-8")).says("Этим объясняется");
    Ran::of(
        scratch
            .command(&args)
            .arg("--lang=en")
            .env("LANG", "ru_RU.UTF-8"),
    )
    .says("That explains");
    let [english, russian] =
        ["--lang=en", "--lang=ru"].map(|flag| scratch.report(&[&args[..], &[flag]].concat()));
    for (list, field) in [
        ("cases", "id"),
        ("cases", "verdict"),
        ("findings", "rule"),
        ("findings", "mistake"),
    ] {
        assert_eq!(column(&english, list, field), column(&russian, list, field));
    }
    scratch
        .grader(&["run", "--lang", "ru", "--filter", "2048/edges/last gap"])
        .says("1 из 1 теста");
    scratch
        .grader(&["run", "--lang", "ru", "--filter", "2048/examples"])
        .says("6 из 6 тестов");
}

#[test]
fn what_stops_a_student_is_told_in_russian() {
    let scratch = Scratch::new();
    scratch
        .write("s.py", "def move2048(state, move):\n    return state\n")
        .write("folder.py/file", "")
        .write(
            "misspelt/cases.yaml",
            "task: 2048\ncases:\n- name: a\n  args: {move: up}\n  expext: 1\n",
        )
        .write(
            "no-type/task.yaml",
            "task: t\nfunctions: {f: {args: {n: innt}}}\ntimeout: soon\n",
        );
    for (line, explanation) in [
        ("check", "укажите решение"),
        ("check absent.py", "нет такого файла или папки"),
        ("check --file folder.py", "не файл"),
        ("check --file s.py/a.py", "не удалось открыть решение"),
        ("check absent s.py", "не удалось открыть тесты"),
        ("check s.py --task 204", "может быть, `2048`?"),
        ("check s.py --filter absent", "не выбрано ни одного теста"),
        ("check s.py --tag absent", "нет тестов с тегом"),
        (
            "check s.py --baseline absent",
            "нет списка известных ошибок",
        ),
        ("check s.py --python absent", "нужен Python"),
        ("check --cmd absent", "в PATH нет такой программы"),
        ("check --bin absent", "нет такого файла или папки"),
        ("check --bin s.py", "это текстовый файл"),
        ("check misspelt s.py", "может быть, `expect`?"),
        ("check no-type s.py", "напишите число"),
        ("play arkanoid", "не игра"),
        ("eval 2048 {}", "нужно указать ещё `state`"),
    ] {
        let line = format!("{line} --lang ru");
        let ran = scratch.grader(&Vec::from_iter(line.split(' ')));
        assert_russian(&ran.exits(2).says(explanation).stderr);
    }
}

#[test]
fn a_missing_interpreter_or_compiler_is_named_in_russian() {
    let scratch = Scratch::new();
    scratch.write("t/task.yaml", "task: t\nprogram: true\n");
    scratch.write("t/cases.yaml", "task: t\ncases:\n- {name: a, expect: a}\n");
    for file in ["s.py", "s.js", "S.java", "s.rs", "s.c", "s.cpp"] {
        let mut command = scratch
            .write(file, "main")
            .command(&["check", "t", file, "--lang=ru"]);
        let ran = Ran::of(command.env("PATH", scratch.path("t")));
        assert_russian(&ran.exits(2).says("установите").stderr);
    }
}
