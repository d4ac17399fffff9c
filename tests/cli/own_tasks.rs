//! A teacher's task from files alone: loading, comparing, scoring and whole programs.

use crate::support::*;

const FACTORIAL_25: &str = "15511210043330985984000000";

/// The task `t` with the rest of its `task.yaml`, and its cases as flow maps.
pub fn task(settings: &str, cases: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    let cases: String = cases
        .iter()
        .map(|case| format!("  - {{{case}}}\n"))
        .collect();
    scratch.write("t/task.yaml", format!("task: t\n{settings}\n"));
    let function = if settings.contains("program:") {
        ""
    } else {
        "function: f\n"
    };
    scratch.write(
        "t/cases.yaml",
        format!("task: t\n{function}cases:\n{cases}"),
    );
    scratch
}

/// A protocol program whose result is this Python expression of `args`.
pub fn speaker(result: &str) -> String {
    let reply = format!("print(json.dumps({{'id': request['id'], 'result': {result}}}))");
    format!(
        "#!{}\nimport json, sys\nfor line in sys.stdin:\n    request = json.loads(line)\n    args = request['args']\n    {reply}\n",
        *PYTHON
    )
}

#[cfg(unix)]
#[test]
fn the_least_task_works_with_every_kind_of_solution() {
    let scratch = task(
        "",
        &[
            "name: two, args: {n: 2}, expect: 4",
            "name: three, args: {n: 3}, expect: 6",
        ],
    );
    scratch
        .write("plain.py", "def f(n):\n    return n * 2\n")
        .write("speaker", speaker("args['n'] * 2"));
    std::fs::set_permissions(
        scratch.path("speaker"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    for solution in [
        ["--file", "plain.py"],
        ["--cmd", "python3 speaker"],
        ["--bin", "./speaker"],
    ] {
        let report = scratch.report(&[&["check", "t"], &solution[..]].concat());
        assert_eq!(
            column(&report, "cases", "id"),
            ["t/cases/two", "t/cases/three"]
        );
        assert_eq!(report["summary"]["score"], 2, "{solution:?}");
    }
    scratch
        .grader(&["list", "--cases", "t"])
        .exits(0)
        .says("2 cases")
        .never_says("2048");
    scratch
        .grader(&["show", "t", "--cases", "t"])
        .exits(0)
        .says(r#""args":{"n":2}"#);
    scratch.grader(&["init", "t", "--cases", "t"]).exits(0);
    assert!(scratch.read("solution.py").contains("def f(n"));
    scratch.grader(&["check", "t", "solution.py"]).exits(1);
}

#[test]
fn a_file_may_import_a_neighbour_named_solution() {
    let scratch = task("", &["name: c, args: {n: 2}, expect: 4"]);
    scratch
        .write("solution.py", "def f(n):\n    return n * 2\n")
        .write("main.py", "from solution import f\n");
    scratch.grader(&["check", "t", "main.py"]).exits(0);
}

#[test]
fn a_signature_gives_python_its_own_types() {
    let scratch = task(
        "functions:\n  f:\n    args:\n      a: tuple[int, int]\n      b: set[int]\n      c: dict[tuple[int, int], str]\n      d: dict[int, int]\n    returns: set[str]",
        &[
            "name: c, args: {a: [1, 2], b: [3], c: [[[0, 1], x]], d: {5: 6}}, expect: [x, tuple, set, '6']",
        ],
    );
    scratch.write(
        "s.py",
        "def f(a, b, c, d):\n    return {type(a).__name__, type(b).__name__, c[0, 1], str(d[5])}\n",
    );
    scratch.grader(&["check", "t", "s.py"]).exits(0);
}

#[test]
fn a_signature_refuses_cases_by_file_and_line() {
    for (args, message) in [
        ("n: 10", "int(1..9)"),
        ("n: '4'", "int(1..9)"),
        ("n: 1, m: 1", "no argument `m`"),
        ("", "argument `n`"),
    ] {
        let scratch = task(
            "functions: {f: {args: {n: int(1..9)}}}",
            &[&format!("name: c, args: {{{args}}}, expect: 1")],
        );
        scratch
            .grader(&["run", "t"])
            .exits(2)
            .says("t/cases.yaml:4")
            .says(message);
    }
}

#[test]
fn answers_are_compared_as_the_case_says() {
    let table = [
        ("expect: 4", "4.0", "pass"),
        ("expect: 4", "'4'", "wrong"),
        ("expect: 1", "True", "wrong"),
        ("expect: 0.3", "0.1 + 0.2", "wrong"),
        (
            "expect: [0.3], compare: {tolerance: 0.001}",
            "[0.1 + 0.2]",
            "pass",
        ),
        ("expect: 0.3, compare: {tolerance: 0.001}", "0.302", "wrong"),
        (
            "expect: 0.3, compare: {tolerance: 0.001}",
            "float('nan')",
            "not pass",
        ),
        (
            "expect: 1000, compare: {relative_tolerance: 0.01}",
            "1009",
            "pass",
        ),
        (
            "expect: 1000, compare: {relative_tolerance: 0.01}",
            "1011",
            "wrong",
        ),
        ("expect: [1, 2, 2]", "[2, 1, 2]", "wrong"),
        (
            "expect: [1, 2, 2], compare: {any_order: true}",
            "[2, 1, 2]",
            "pass",
        ),
        (
            "expect: [1, 2, 2], compare: {any_order: true}",
            "[2, 1, 1]",
            "wrong",
        ),
        (
            "expect: [[1, 2]], compare: {any_order: true}",
            "[[2, 1]]",
            "wrong",
        ),
        ("expect: a", "'a '", "wrong"),
        (
            "expect: a, compare: {ignore_trailing_space: true}",
            r"'a \n\n'",
            "pass",
        ),
        (
            "expect: a, compare: {ignore_trailing_space: true}",
            "' a'",
            "wrong",
        ),
        ("expect: Да, compare: {ignore_case: true}", "'дА'", "pass"),
        ("expect_any: [1, 2]", "2", "pass"),
        ("expect_any: [1, 2]", "[1, 2]", "wrong"),
        ("expect_error: true", "int('x')", "pass"),
        ("expect_error: true", "None", "wrong"),
        ("expect_error: true", "__import__('os').abort()", "crash"),
        ("expect: 1", "int('x')", "error"),
    ];
    let cases: Vec<_> = (0..)
        .zip(table)
        .map(|(n, row)| format!("name: c{n}, args: {{n: {n}}}, {}", row.0))
        .collect();
    let scratch = task("", &cases.iter().map(String::as_str).collect::<Vec<_>>());
    let answers = table
        .map(|(_, answer, _)| format!("lambda: {answer}"))
        .join(", ");
    scratch.write("s.py", format!("def f(n):\n    return [{answers}][n]()\n"));
    let report = scratch.report(&["check", "t", "s.py"]);
    assert_eq!(report["summary"]["total"], table.len());
    for (row, verdict) in table.iter().zip(column(&report, "cases", "verdict")) {
        assert!(
            verdict == row.2 || row.2 == "not pass" && verdict != "pass",
            "{row:?}: {verdict}"
        );
    }
}

#[test]
fn a_case_overrides_its_function_and_that_its_task() {
    let scratch = task(
        "compare: {tolerance: 5}\nfunctions: {f: {compare: {tolerance: 0.5}}, g: {}}",
        &[
            "name: a, function: g, expect: 3",
            "name: b, expect: 3",
            "name: c, expect: 3, compare: {tolerance: 4}",
        ],
    );
    scratch.write("s.py", "def f():\n    return 0\ng = f\n");
    assert_eq!(
        column(&scratch.report(&["check", "t", "s.py"]), "cases", "verdict"),
        ["pass", "wrong", "pass"]
    );
}

#[test]
fn big_integers_stay_exact() {
    let huge = "9".repeat(60);
    for number in [
        FACTORIAL_25,
        "9007199254740993",
        "-18446744073709551617",
        &huge,
    ] {
        let scratch = task(
            "",
            &[&format!("name: c, args: {{n: {number}}}, expect: {number}")],
        );
        scratch
            .write("right.py", "def f(n):\n    return n\n")
            .write("near.py", "def f(n):\n    return n + 1\n");
        scratch.write("rounded.py", "def f(n):\n    return float(n)\n");
        let case = &scratch.report(&["check", "t", "right.py"])["cases"][0];
        assert_eq!(
            (case["verdict"].as_str(), case["expected"].to_string()),
            (Some("pass"), number.into())
        );
        scratch
            .grader(&["check", "t", "near.py"])
            .exits(1)
            .says(number);
        scratch.grader(&["check", "t", "rounded.py"]).exits(1);
    }
}

#[test]
fn a_difference_is_named_by_its_path_and_a_grid_is_drawn() {
    let scratch = task("", &["name: c, expect: {rows: [{id: 1}, {id: 2}]}"]);
    scratch.write(
        "s.py",
        "def f():\n    return {'rows': [{'id': 1}, {'id': 3}]}\n",
    );
    scratch
        .grader(&["check", "t", "s.py"])
        .exits(1)
        .says(r#"["rows"][1]["id"]"#);

    let scratch = task("", &["name: c, expect: [[11, 12, 13], [21, 22, 23]]"]);
    scratch.write(
        "s.py",
        "def f():\n    return [[11, 12, 13], [21, 77, 23]]\n",
    );
    let ran = scratch
        .grader(&["check", "t", "s.py"])
        .exits(1)
        .says("[1][1]");
    assert!(
        ran.stdout
            .lines()
            .any(|line| line.contains("77") && line.contains("23") && !line.contains("13"))
    );
}

#[test]
fn points_go_to_cases_or_to_rules() {
    let cases = [
        "name: a, rules: [low], args: {n: 1}, expect: 1, points: 2.5",
        "name: b, rules: [high], args: {n: 8}, expect: 8",
        "name: c, rules: [high, low], args: {n: 9}, expect: 9, hint: mind the top",
    ];
    for (rules, score) in [
        ("{low: small ones, high: large ones}", "3.5 of 4.5"),
        (
            "{low: {text: small ones, points: 3}, high: {text: large ones, points: 7}}",
            "3 of 10",
        ),
    ] {
        let scratch = task(&format!("rules: {rules}"), &cases);
        scratch.write("s.py", "def f(n):\n    return min(n, 8)\n");
        scratch
            .grader(&["check", "t", "s.py"])
            .exits(1)
            .says(score)
            .says("large ones")
            .says("mind the top");
    }
}

#[test]
fn whole_programs_are_not_failed_for_their_prompts() {
    let prompting = "a = int(input('First: '))\nprint(a + int(input('Second: ')))";
    let chatty = "print('Adding')\nprint(int(input()) + int(input()))";
    let wordy = "print('The sum is', int(input()) + int(input()), 'today')";
    for (compare, program, code) in [
        ("", prompting, 0),
        (
            "",
            "import sys\nprint(sum(map(int, sys.stdin.read().split())), ' ')",
            0,
        ),
        ("", "print(input() + input())", 1),
        ("", chatty, 1),
        ("prompts: true", prompting, 1),
        ("last_line: true", chatty, 0),
        ("last_line: true", wordy, 1),
        ("contains: true", wordy, 0),
        ("contains: true", "print('no idea')", 1),
    ] {
        let scratch = task(
            &format!("program: true\ncompare: {{{compare}}}"),
            &["name: c, stdin: [2, 3], expect: 5"],
        );
        scratch.write("s.py", program);
        for solution in [["--file", "s.py"], ["--console", "python3 s.py"]] {
            let ran = scratch.grader(&[&["check", "t"], &solution[..]].concat());
            assert_eq!(ran.code, code, "{compare} {program} {ran:?}");
        }
    }
}

#[test]
fn a_whole_program_gets_a_text_diff() {
    let scratch = task(
        "program: true",
        &[r#"name: c, stdin: [x], expect: "one\ntwo\nthree""#],
    );
    let ran = scratch
        .write("s.sh", "echo one; echo too; echo three")
        .grader(&["check", "t", "--console", "sh s.sh"]);
    ran.exits(1).says("line 2").says("too").says("two");
}

#[test]
fn the_example_tasks_hold() {
    let scratch = Scratch::new();
    for name in ["longest-run", "change"] {
        let folder = repo(&format!("examples/tasks/{name}"));
        scratch.grader(&["run", &folder]).exits(0);
        scratch
            .grader(&["check", &folder, &format!("{folder}/solution.py")])
            .exits(0);
    }
    let folder = repo("examples/tasks/longest-run");
    scratch
        .grader(&[
            "audit",
            &folder,
            "--wrong",
            &format!("{folder}/teacher/wrong"),
        ])
        .exits(0);
}

#[test]
fn schemas_are_printed_and_new_files_point_at_them() {
    let scratch = Scratch::new();
    for (subject, key) in [
        ("cases", "expect_any"),
        ("task", "checker"),
        ("protocol", "unsupported"),
        ("report", "findings"),
    ] {
        let ran = scratch
            .grader(&["schema", subject])
            .exits(0)
            .says(&format!("\"{key}\""));
        assert!(
            serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap()["$schema"].is_string()
        );
    }
    scratch.grader(&["new", "t"]).exits(0);
    for (file, subject) in [
        ("t/task.yaml", "task"),
        ("t/examples.yaml", "cases"),
        ("t/teacher/hidden.yaml", "cases"),
    ] {
        let text = scratch.read(file);
        let (_, pointer) = text.lines().next().unwrap().split_once("$schema=").unwrap();
        let schema = std::fs::read_to_string(scratch.path(file).with_file_name(pointer)).unwrap();
        assert_eq!(schema, scratch.grader(&["schema", subject]).stdout);
    }
}
