//! `--help` in both languages, and the pages that a newcomer reads.

mod pages;

use crate::russian::assert_russian;
use crate::support::*;

/// The names that a page of help lists under this heading.
fn listed_under(heading: &str, page: &str) -> Vec<String> {
    let lines = page.lines().skip_while(|line| *line != heading).skip(1);
    lines
        .take_while(|line| !line.is_empty())
        .map(|line| line.split_whitespace().next().unwrap().to_string())
        .collect()
}

/// Every command as the words after `grader`, from the headings of the manual page.
fn all_commands(scratch: &Scratch) -> Vec<String> {
    let manual = scratch.grader(&["man"]).exits(0).stdout;
    let headings = manual
        .lines()
        .filter_map(|line| line.strip_prefix(".SH \"GRADER "));
    headings
        .map(|name| name.trim_end_matches('"').to_lowercase())
        .collect()
}

#[test]
fn each_command_stands_once_under_those_who_use_it() {
    let scratch = Scratch::new();
    let page = scratch.grader(&["--help"]).exits(0).stdout;
    let groups = ["students", "teachers", "maintainers", "everyone"]
        .map(|who| listed_under(&format!("For {who}:"), &page));
    for (group, command) in groups.iter().zip(["check", "grade", "matrix", "help"]) {
        assert!(group.iter().any(|name| name == command), "{page}");
    }

    let mut commands = all_commands(&scratch);
    commands.retain(|name| !name.contains(' '));
    commands.push("help".into());
    assert_eq!(groups.concat(), commands);

    assert_eq!(scratch.grader(&["help"]).exits(0).stdout, page);
    assert_eq!(scratch.grader(&[]).exits(2).stderr, page);
}

#[test]
fn every_page_is_russian_and_has_the_same_flags() {
    let scratch = Scratch::new();
    let flag = regex::Regex::new(r"(?m)^ {2}(?:-\w,| {3}) (--[a-z-]+)").unwrap();
    let flags_in = |page: &str| {
        let mut flags = Vec::from_iter(flag.captures_iter(page).map(|found| found[1].to_string()));
        flags.sort();
        flags
    };
    let commands = all_commands(&scratch);
    assert!(commands.contains(&"import spec".into()));
    for command in commands.iter().map(String::as_str).chain([""]) {
        for help in ["-h", "--help"] {
            let [english, russian] = ["en", "ru"].map(|language| {
                let line = format!("{command} {help} --lang {language}");
                scratch
                    .grader(&Vec::from_iter(line.split_whitespace()))
                    .exits(0)
                    .stdout
            });
            assert_russian(&russian);
            assert!(flags_in(&english).contains(&"--lang".into()));
            assert_eq!(flags_in(&english), flags_in(&russian));
        }
    }
}

#[test]
fn the_language_is_heard_wherever_it_is_named() {
    let scratch = Scratch::new();
    let mut by_locale = scratch.command(&["check", "--help"]);
    let page = Ran::of(by_locale.env("LANG", "ru_RU.UTF-8"))
        .says("Использование: grader check [ПАРАМЕТРЫ] [ТЕСТЫ]...")
        .stdout;
    for line in [
        "--lang ru check --help",
        "check --lang=RU --help",
        "check --help --lang ru",
        "help check --lang ru",
        "help --lang ru check",
    ] {
        let words = Vec::from_iter(line.split(' '));
        assert_eq!(scratch.grader(&words).exits(0).stdout, page, "{line}");
    }
    Ran::of(by_locale.args(["--lang", "en"])).says("Usage: grader check");
    scratch
        .grader(&["show", "--", "2048", "--lang=ru"])
        .exits(2)
        .says("unexpected argument");
}

#[test]
fn a_line_that_does_not_parse_is_explained_in_russian() {
    let scratch = Scratch::new();
    for (line, explanation) in [
        ("chek", "`check`?"),
        ("check --tsk 2048", "может быть, `--task`?"),
        ("check --task", "для `--task <ИМЯ>` нужно значение"),
        ("check --format jso", "варианты: `human`, `json`"),
        ("check --jobs 0", "от 1 до 256"),
        ("check --memory 1G", "целое число МиБ"),
        ("check --seed x", "целое число"),
        ("check --timeout 0", "число секунд"),
        ("check --report xml=a", "нет отчёта вида `xml`"),
        ("check --bin a --cmd b", "нельзя использовать вместе"),
        ("check --deep --deep", "только один раз"),
        ("check --deep=yes", "лишнее значение `yes`"),
        ("check --allow-read a", "нужно указать ещё `--sandbox`"),
        ("show", "нужно указать ещё `<ЗАДАЧА>`"),
        ("show a b", "лишний аргумент `b`"),
    ] {
        let line = format!("{line} --lang ru");
        let ran = scratch.grader(&Vec::from_iter(line.split(' ')));
        let ran = ran.exits(2).says(explanation);
        assert_russian(&ran.stderr);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn the_manual_and_completions_follow_the_language() {
    let scratch = Scratch::new();
    scratch.grader(&["man"]).says("For teachers:");
    scratch
        .grader(&["man", "--lang", "ru"])
        .says("Преподавателям:")
        .says("Проверить одно решение");
    for shell in ["zsh", "fish"] {
        scratch
            .grader(&["completions", shell, "--lang", "ru"])
            .says("Проверить одно решение")
            .says("gradescope");
    }
}
