//! Comparing texts, and showing where they differ.

use crate::support::{Ran, Scratch, repo};

/// A piped task with these cases.
fn piped(cases: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", "task: t\nprogram: piped\n")
        .write("t/c.yaml", format!("task: t\ncases:\n{cases}"));
    scratch
}

/// Checks `cat`, so that each case's input is also the solution's output.
fn check_cat(scratch: &Scratch, more: &[&str]) -> Ran {
    scratch.grader(&[&["check", "t", "--cmd", "cat", "--timeout", "30"], more].concat())
}

#[test]
fn white_space_and_bytes_are_made_visible() {
    let scratch = piped(
        r#"
- {name: end, stdin: "a\tb ", expect: "a\tb \n"}
- {name: crlf, stdin: "c\r\n", expect: "c\n"}
- {name: binary, stdin: !!binary AAH/, expect: !!binary AAH+}
"#,
    );
    check_cat(&scratch, &["--verbose"])
        .exits(1)
        .says("only the last newline is missing")
        .says("+ a<TAB>b·<no line end>")
        .says("+ c<CR>")
        .says("00 01 [fe]")
        .says("00 01 [ff]")
        .never_says("Typed:");
    check_cat(&scratch, &["--verbose", "--lang", "ru"])
        .says("не хватает только последнего перевода строки")
        .never_says("expected");
}

#[test]
fn loose_comparisons_pass_what_they_should() {
    let scratch = piped(
        r#"
- {name: json, stdin: '{"b": 2.0, "a": 1}', expect: {file: a.json}, compare: {json: true}}
- {name: tokens, stdin: "1.04\n x", expect: "1 x", compare: {tokens: true, tolerance: 0.1}}
- {name: regex, stdin: "a\nTOTAL 12\n", expect: '^total \d+$', compare: {regex: true, ignore_case: true}}
- {name: blank, stdin: "a\n\nb\n", expect: "a\nb\n", compare: {ignore_blank_lines: true}}
- {name: pieces, stdin: "one two", expect_contains: [one, two], expect_absent: [three]}
"#,
    );
    scratch.write("t/a.json", r#"{"a": 1, "b": 2}"#);
    check_cat(&scratch, &[]).exits(0).says("5 of 5");

    scratch.write("t/a.json", r#"{"a": 1, "b": 3}"#);
    check_cat(&scratch, &[])
        .exits(1)
        .says(r#"at `$["b"]`, expected 3, got 2.0"#);

    scratch.write("t/a.json", "{'a': 1}");
    check_cat(&scratch, &[])
        .exits(2)
        .says("c.yaml:4")
        .says("a.json")
        .says("not JSON");
}

#[test]
fn a_checker_gets_the_texts_of_files_and_other_demands_still_hold() {
    let scratch = piped(
        "- {name: right, stdin: {file: in}, expect: {file: out}}
- {name: forbidden, stdin: {file: in}, expect: {file: out}, expect_absent: [b]}
- {name: wrong, stdin: xy, expect: {file: out}}
",
    );
    let checker = "def check(case, expected, actual):
    return case['text'] == actual == expected[::-1] or 'not mirrored'
";
    scratch
        .write(
            "t/task.yaml",
            "task: t\nprogram: piped\nchecker: check.py\n",
        )
        .write("t/check.py", checker)
        .write("t/in", "ab")
        .write("t/out", "ba");
    check_cat(&scratch, &[])
        .exits(1)
        .says("1 of 3")
        .says("not mirrored")
        .says(r#"must not have "b""#);
}

#[test]
fn the_greeting_example_shows_the_dialogue_in_every_format() {
    let scratch = Scratch::new();
    let task = repo("examples/tasks/greeting");
    let check = |file: &str, format| {
        scratch.grader(&["check", &task, file, "--timeout", "30", "--format", format])
    };
    check(&format!("{task}/solution.py"), "human").exits(0);

    let never_asks_again = "name = input('Who? ')
hour = input('When? ')
print('<b>Good morning', name)
";
    scratch.write("wrong.py", never_asks_again);
    for format in [
        "human",
        "json",
        "junit",
        "tap",
        "github",
        "markdown",
        "gradescope",
    ] {
        check("wrong.py", format)
            .exits(1)
            .says("When? ")
            .says("Who? Ada");
    }
    check("wrong.py", "html")
        .says("On the screen:")
        .says("Who? Ada")
        .never_says("<b>Good");
    check("wrong.py", "human").says("must ask for input again, but it exited with code 0");
}
