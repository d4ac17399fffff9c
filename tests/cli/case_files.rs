//! Reading case files: the forms that people save, YAML's traps, and how faults are told.

use crate::own_tasks::{speaker, task};
use crate::support::*;
use crate::toy::*;
use serde_json::{Value, json};

const CLEAN: &str = "\
task: 2048
cases:
  - name: ход вверх
    args:
      state: [[0, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0]]
      move: up
    expect: [[0, 4, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]]
";

fn run(content: impl AsRef<[u8]>) -> Ran {
    Scratch::new()
        .write("mine.yaml", content)
        .grader(&["run", "mine.yaml"])
}

/// The report on cases of `toy`, whose list starts on line 3.
fn toy_report(cases: &str, flags: &[&str]) -> Value {
    let toy = Toy::new(Kind::Cmd, &[""]);
    toy.scratch
        .write("toy/cases.yaml", format!("task: toy\ncases:\n{cases}"));
    toy.report(flags)
}

#[test]
fn every_way_to_save_a_file_gives_the_same_report() {
    let report = |name: &str, bytes: &[u8]| {
        let report = Scratch::new()
            .write(&format!("folder/{name}"), bytes)
            .report(&["run", "folder"]);
        report.to_string().replace(name, "")
    };
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let clean = report("a.yaml", CLEAN.as_bytes());
    for (name, bytes) in [
        ("a.yml", CLEAN.into()),
        ("a.YAML", CLEAN.trim_end().into()),
        ("a.yaml", format!("\u{feff}{CLEAN}").into_bytes()),
        ("a.yaml", CLEAN.replace('\n', "\r\n").into()),
        ("a.yaml", CLEAN.replace("2048", "\"2048\"").into()),
        (
            "a.yaml",
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
        (
            "a.yaml",
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ),
    ] {
        assert_eq!(report(name, &bytes), clean);
    }
}

#[test]
fn a_fault_is_told_with_its_line_and_a_way_out() {
    for (from, to, line, advice) in [
        ("task: 2048", "task: 2047", 1, "`2048`"),
        ("cases:", "function: move2084\ncases:", 2, "`move2048`"),
        ("cases:", "casses:", 2, "`cases`"),
        ("expect:", "expct:", 7, "`expect`"),
        ("    args:", "    rules: [merje]\n    args:", 4, "`merge`"),
        ("move: up", "move: up\n      move: down", 7, "duplicate key"),
        ("move: up", "moev: up", 6, "`move`"),
        ("move: up", "move: sideways", 6, "left"),
        ("state: [[0, 2", "state: [[0, 3", 5, "state"),
        ("      move", "\tmove", 6, "tabs"),
        ("move: up", "move: *up", 6, "anchor"),
        ("move: up", "move: !word up", 6, "tag"),
        ("ход вверх", "a: b", 3, "quote"),
        ("ход вверх", "\"a\\nb\"", 3, "one line"),
        ("    expect", "    # expect", 3, "no expectation"),
        (
            "    expect",
            "    expect_error: true\n    expect",
            3,
            "keep one",
        ),
        ("    expect", "    points: -1\n    expect", 7, "0 or more"),
        (
            "    expect",
            "    hidden: maybe\n    expect",
            7,
            "true or false",
        ),
        ("[[0, 4", "[[.nan, 4", 7, "finite"),
        ("[[0, 4", "[[-.inf, 4", 7, "finite"),
        ("move: up", "move: .inf", 6, "finite"),
    ] {
        let text = CLEAN.replacen(from, to, 1);
        let quoted = text.lines().nth(line - 1).unwrap().trim();
        let ran = run(&text)
            .exits(2)
            .says(&format!("mine.yaml:{line}"))
            .says(quoted)
            .says(advice);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn a_file_that_is_no_case_file_is_refused() {
    let two_documents = format!("{CLEAN}---\n{CLEAN}");
    for text in [
        "",
        "- 1",
        "task: 2048",
        "task: 2048\ncases: [1]",
        "\0\0\0",
        &two_documents,
    ] {
        run(text).exits(2).says("mine.yaml");
    }
    run("task: 2048\ncases: []").exits(2);
    run(b"task: 2048\n# \xf5\xee\xe4\n")
        .exits(2)
        .says("mine.yaml:2")
        .says("UTF-8");
}

#[test]
fn every_problem_is_listed_before_anything_is_graded() {
    let toy = Toy::new(Kind::Cmd, &["note('ran')"]);
    let case = CLEAN.split_once("cases:\n").unwrap().1;
    let faulty = [
        CLEAN,
        case,
        &case.replace("ход", "b").replace("up", "on"),
        &case.replace("name", "nmae"),
    ]
    .concat();
    toy.scratch
        .write("toy/a.yaml", faulty)
        .write("toy/b.yaml", "task: chess\ncases: []");
    let ran = toy
        .check(&[])
        .exits(2)
        .says("duplicate case")
        .says("a.yaml:8")
        .says("a.yaml:16")
        .says("a.yaml:18");
    ran.says("b.yaml:1");
    assert!(!toy.scratch.path("notes").exists());
}

#[test]
fn ids_are_unique_across_files() {
    let scratch = Scratch::new();
    scratch
        .write("a/same.yaml", CLEAN)
        .write("b/same.yaml", CLEAN);
    let ids = ["2048/a/same/ход вверх", "2048/b/same/ход вверх"];
    assert_eq!(
        column(&scratch.report(&["run", "./a", "a/../b"]), "cases", "id"),
        ids
    );
    scratch
        .write("b/same.yml", CLEAN)
        .grader(&["run", "b"])
        .exits(2)
        .says("b/same.yaml:3")
        .says("b/same.yml:3");
    assert_eq!(
        column(&scratch.report(&["run", "a", "a/same.yaml"]), "cases", "id"),
        ["2048/same/ход вверх"]
    );
}

#[test]
fn merge_keys_and_long_integers_mean_what_they_say() {
    let long = format!("1{}", "0".repeat(50));
    let cases = format!(
        "- &first {{name: a, args: {{script: result = 10 ** 50}}, expect: {long}}}
- {{<<: *first, name: b}}
- {{<<: *first, name: c, args: {{script: result = 10 ** 50 + 1}}}}
- {{name: d, args: {{script: result = 2}}, expect_any: [1, 2]}}
- {{name: e, args: {{script: result = 3}}, expect_any: [1, 2]}}"
    );
    assert_eq!(
        verdicts(&toy_report(&cases, &[])),
        "pass pass wrong pass wrong"
    );
}

#[test]
fn stdin_is_sent_as_typed() {
    let toy = Toy::new(Kind::Cmd, &[""]);
    let typed = [
        "5", "01", "1.10", "no", "True", "0x1F", "1e3", "+7", "~", "null", ".nan",
    ];
    let case = format!(
        "{{name: 1.10, args: {{script: ''}}, stdin: [{}], expect: ok}}",
        typed.join(", ")
    );
    toy.scratch.write("toy/task.yaml", "task: toy").write(
        "toy/cases.yaml",
        format!("task: toy\nfunction: act\ncases: [{case}]"),
    );
    let report = toy.report_on("./misbehave.py --edit 'note(json.dumps(stdin))'", &[]);
    assert_eq!(column(&report, "cases", "id"), ["toy/cases/1.10"]);
    assert_eq!(
        toy.scratch.read("notes").parse::<Value>().unwrap(),
        json!(typed)
    );
}

#[test]
fn size_depth_and_aliases_are_limited() {
    let padded = |size: usize| format!("{CLEAN}#{}", "x".repeat(size - CLEAN.len() - 1));
    run(padded(8 << 20)).exits(0);
    run(padded((8 << 20) + 1)).exits(2).says("8 MiB");

    let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    let deep_enough = format!(
        "- {{name: a, args: {{script: ''}}, expect: {}}}",
        nested(100)
    );
    toy_report(
        &deep_enough.replace("''", &format!("'result = {}'", nested(100))),
        &[],
    )["passed"]
        .as_bool()
        .filter(|passed| *passed)
        .unwrap();
    for deep in [
        nested(129),
        nested(100_000),
        format!("\n      {}1", "- ".repeat(200)),
    ] {
        run(format!("{CLEAN}    hint: {deep}"))
            .exits(2)
            .says("128 levels");
    }

    let level = |n: usize| format!("  - &a{} [{}]\n", n + 1, format!("*a{n}, ").repeat(9));
    run(format!(
        "{CLEAN}  - &a0 x\n{}",
        (0..12).map(level).collect::<String>()
    ))
    .exits(2)
    .says("aliases");
    let wide = format!(
        "{CLEAN}  - &a [{}]\n  - [{}]",
        "1, ".repeat(4000),
        "*a, ".repeat(3000)
    );
    run(wide).exits(2).says("aliases");
}

#[test]
fn a_long_file_keeps_its_anchors_and_line_numbers() {
    let case = CLEAN.split_once("cases:\n").unwrap().1;
    let many: String = (0..300)
        .map(|number| case.replace("ход вверх", &format!("n{number}")))
        .collect();
    assert!(many.len() > 48 << 10);
    let anchored = format!(
        "{}{many}{}",
        CLEAN.replace("up", "&way up"),
        case.replace("ход", "z").replace("up", "*way")
    );
    run(anchored).exits(0).says("302 passed");
    for (from, to, line) in [
        ("up", "on", 1511),
        ("move: up", "move: a: b", 1511),
        ("expect", "args", 1512),
        ("z вверх", "n7", 1508),
    ] {
        let faulty = case.replace("ход", "z").replace(from, to);
        run([CLEAN, &many, &faulty, &many.replace("name: n", "name: m")].concat())
            .exits(2)
            .says(&format!("mine.yaml:{line}"));
    }
}

#[test]
fn the_score_is_the_points_of_the_passed_cases() {
    let cases = [
        ("", json!({"expect": "ok"})),
        ("", json!({"expect": "ok", "points": 2.5})),
        ("", json!({"expect": 0, "points": 4})),
    ];
    let summary = &Toy::with(Kind::Cmd, cases).report(&[])["summary"];
    assert_eq!(
        (summary["score"].as_f64(), summary["max_score"].as_f64()),
        (Some(3.5), Some(7.5))
    );
}

#[test]
fn a_hidden_case_has_its_own_process_and_shows_only_its_verdict_and_hint() {
    let toy = Toy::with(
        Kind::Cmd,
        [
            (
                "print('SECRET'); sys.seen = 1",
                json!({"expect": "SECRET", "hidden": true, "hint": "think again"}),
            ),
            ("assert not hasattr(sys, 'seen')", json!({"expect": "ok"})),
        ],
    );
    let report = toy.gives(&["--jobs", "1"], "wrong pass");
    assert_eq!(
        column(&report, "cases", "id"),
        ["toy/cases/#1", "toy/cases/case 1"]
    );
    assert_eq!(report["findings"], json!([]));
    for format in ["human", "json"] {
        toy.check(&["--format", format])
            .says("think again")
            .never_says("SECRET")
            .never_says("case 0");
    }
    toy.check(&["--reveal-hidden"])
        .says("SECRET")
        .says("case 0");
}

#[test]
fn only_ids_that_would_collide_get_folders() {
    let scratch = task("reference: ref.py", &["name: x, args: {n: 0}, expect: 0"]);
    let file = |own: &str| {
        let cases = [
            "name: common".into(),
            format!("name: {own}"),
            format!("name: secret {own}, hidden: true"),
        ];
        let cases: Vec<_> = cases
            .iter()
            .map(|case| format!("{{{case}, args: {{n: 1}}}}"))
            .collect();
        format!("task: t\ncases: [{}]\n", cases.join(", "))
    };
    scratch
        .write("t/v1/type.yaml", file("one"))
        .write("t/v2/type.yaml", file("two"));
    scratch
        .write("t/ref.py", "def f(n):\n    return n\n")
        .write("s.py", "def f(n):\n    return 0\n");
    scratch.grader(&["generate", "t"]).exits(0);
    scratch.write("known", "t/type/common\nt/v1/other/kept\nt/v1/type/gone\n");
    scratch
        .grader(&[
            "check",
            "t",
            "s.py",
            "--baseline",
            "known",
            "--update-baseline",
        ])
        .exits(0);
    assert_eq!(
        scratch.read("known"),
        "t/type/one\nt/type/two\nt/v1/other/kept\nt/v1/type/#1\nt/v1/type/common\nt/v2/type/#1\nt/v2/type/common\n"
    );
}

#[test]
fn a_value_that_would_become_another_is_refused() {
    for (case, advice) in [
        ("args: {d: {1: a}}, expect: 0", "dict[int, str]"),
        ("args: {d: [{true: a}]}, expect: 0", "quote"),
        ("args: {name: .inf}, expect: 0", "finite"),
        ("args: {d: {stdin: [.nan]}}, expect: 0", "finite"),
        ("args: {d: 1}, expect: {name: .inf}", "finite"),
        ("args: {d: 1e400}, expect: 0", "range"),
        ("args: {d: 1}, expect_any: [1e-400]", "range"),
        (
            "args: {d: 0.123456789012345678901234567891}, expect: 0",
            "write 0.12345678901234568",
        ),
        (
            "args: {d: 1}, expect: [1.00000000000000000000000000001]",
            "digits",
        ),
        ("args: {d: !!binary aGk=}, expect: 0", "`!!binary`"),
        ("args: {d: !!set {a, b}}, expect: 0", "`!!set`"),
        (
            "args: {d: !!python/tuple [1]}, expect: 0",
            "`!!python/tuple`",
        ),
        ("args: {d: {!!binary aGk=: 1}}, expect: 0", "`!!binary`"),
        (
            "args: {d: !<tag:yaml.org,2002:binary> aGk=}, expect: 0",
            "tag",
        ),
        (r#"args: {d: "\ud83d"}, expect: 0"#, "escape"),
    ] {
        task("", &[&format!("name: a, {case}")])
            .grader(&["run", "t"])
            .exits(2)
            .says("cases.yaml:4")
            .says(advice);
    }
}

#[test]
fn a_value_that_can_be_sent_as_written_is() {
    let scratch = task(
        "functions: {f: , g: {args: {d: 'dict[str, str]'}}}",
        &[
            r#"name: floats, args: {d: [0.30000000000000004, 0.10000000000000000555]}, expect: [0.30000000000000004, 0.1]"#,
            r#"name: keys, args: {d: {"1": 2, !!str 3: 4, 5th: 6}}, expect: {1: 2, 3: 4, 5th: 6}"#,
            r#"name: declared, function: g, args: {d: {1: 12e4567}}, expect: {"1": "12e4567"}"#,
            r#"name: texts, args: {d: ["1e400", !!str 1e400, a !!binary b]}, expect: ["1e400", "1e400", "a \x21!binary b"]"#,
            r#"name: 1e400, args: {d: [1]}, expect: !!python/tuple [1], stdin: [.inf, 1e400]"#,
            r#"name: pi, args: {d: 3.1416}, expect: 3.14159265358979323846264338, compare: {tolerance: 0.001}"#,
            r#"name: emoji, args: {d: {"\ud83d\ude00": "\uD83D\uDE00\"\ud83d\ude01"}}, expect: {😀: 😀"😁}"#,
            r#"name: no emoji, args: {d: '\ud83d\ude00'}, expect: "\\ud83d\\ude00""#,
        ],
    );
    scratch
        .write("s", speaker("args['d']"))
        .grader(&["check", "t", "--cmd", "python3 s", "-v"])
        .exits(0);
}

#[test]
fn a_relative_tolerance_that_admits_anything_gives_a_warning() {
    let scratch = task(
        "compare: {relative_tolerance: 1e6}\nfunctions:\n  f: {compare: {relative_tolerance: 1e-6}}",
        &["name: secret, hidden: true, args: {n: 1}, expect: 1, compare: {relative_tolerance: 5}"],
    );
    scratch.write("s.py", "def f(n):\n    return n\n");
    for command in [
        &["check", "t", "s.py"][..],
        &["generate", "t"],
        &["list", "--cases", "t"],
    ] {
        let told = scratch.grader(command).exits(0).never_says("secret").stderr;
        assert!(
            told.contains("warning: t/task.yaml:2") && told.contains("warning: t/cases.yaml:4"),
            "{told}"
        );
        assert_eq!(told.lines().count(), 2, "{told}");
    }
}

#[test]
fn a_tolerance_holds_in_any_order_and_inside_text() {
    let scratch = task(
        "compare: {any_order: true, tolerance: 0.1}",
        &[
            "name: pairs, args: {d: [[1.05, 0.95], [1.02, 1.08]]}, expect: [[1.0, 1.0], [1.1, 1.15]]",
            "name: no pairing, args: {d: [[1.0, 1.0], [2.0, 2.0]]}, expect: [[1.0, 1.0], [1.0, 1.05]]",
            r#"name: lines, args: {d: "(2.49, 1)\nt=3.01s"}, expect: "t=3s\n(2.5, 1)""#,
            "name: unit, args: {d: t=3.01m}, expect: t=3s",
        ],
    );
    let report = scratch
        .write("s.py", "def f(d):\n    return d\n")
        .report(&["check", "t", "s.py"]);
    assert_eq!(verdicts(&report), "pass wrong pass wrong");
}
