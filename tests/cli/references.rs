//! A task's own programs: the reference and the checker, and what is built on them.

use crate::own_tasks::{speaker, task};
use crate::support::*;

const TYPED: &str = "functions: {f: {args: {n: int(10..500)}, returns: int}}\nreference: ref.py";
const DOUBLE: &str = "def f(n):\n    assert 10 <= n <= 500\n    return n * 2\n";

fn doubling(cases: &[&str]) -> Scratch {
    let scratch = task(TYPED, cases);
    scratch.write("t/ref.py", DOUBLE);
    scratch
}

#[test]
fn a_reference_may_be_a_python_file_a_script_or_a_command() {
    let shell = r#"sed -E 's/.*"id": ?([0-9]+).*"n": ?([0-9]+).*/\1 \2/' | while read id n; do
        echo "{\"id\": $id, \"result\": $((n * 2))}"; done"#;
    let protocol = speaker("args['n'] * 2");
    for (line, file, code) in [
        ("ref.py", "ref.py", DOUBLE),
        ("ref.py", "ref.py", &protocol),
        ("ref.sh", "ref.sh", shell),
        ("python3 my/ref", "my/ref", &protocol),
    ] {
        let cases = [
            "name: right, args: {n: 10}, expect: 20",
            "name: slip, args: {n: 11}, expect: 23",
        ];
        let scratch = task(&format!("reference: {line}"), &cases);
        scratch.write(&format!("t/{file}"), code);
        assert_eq!(
            column(&scratch.report(&["run", "t"]), "cases", "verdict"),
            ["pass", "wrong"],
            "{code}"
        );
        assert_eq!(
            scratch
                .grader(&["eval", "t", r#"{"n": 21}"#, "--cases", "t"])
                .exits(0)
                .stdout
                .trim(),
            "42"
        );
    }
}

#[test]
fn without_a_reference_nothing_is_reported_as_passed() {
    let scratch = task("", &["name: c, expect: 1"]);
    scratch
        .grader(&["run", "t"])
        .exits(1)
        .says("only validated");
    assert_eq!(scratch.report(&["run", "t"])["summary"]["passed"], 0);
    scratch
        .grader(&["eval", "t", "{}", "--cases", "t"])
        .exits(2)
        .says("reference");
}

#[test]
fn generate_fills_in_answers_and_draws_inputs_from_the_ranges() {
    let scratch = doubling(&[]);
    scratch.write(
        "t/cases.yaml",
        "task: t\ncases:\n  # kept\n  - name: a\n    args: {n: 12}\n  - {name: b, args: {n: 13}}\n",
    );
    scratch.grader(&["run", "t"]).exits(2).says("generate");
    scratch.grader(&["generate", "t", "--check"]).exits(1);
    assert!(!scratch.path("t/generated.yaml").exists());
    scratch.grader(&["generate", "t"]).exits(0);
    assert!(
        ["# kept", "expect: 24", "expect: 26"]
            .iter()
            .all(|text| scratch.read("t/cases.yaml").contains(text))
    );
    scratch.grader(&["generate", "t", "--check"]).exits(0);

    let report = scratch.report(&["run", "t"]);
    let inputs: Vec<_> = report["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["args"]["n"].as_i64().unwrap())
        .collect();
    assert!(report["passed"] == true && inputs.len() > 20);
    assert_eq!(
        (inputs.iter().min(), inputs.iter().max()),
        (Some(&10), Some(&500))
    );

    scratch
        .write("t/ref.py", "def f(n):\n    return n * 3\n")
        .grader(&["generate", "t", "--check"])
        .exits(1);
}

#[test]
fn generate_fills_in_what_a_whole_program_prints() {
    let scratch = task("program: true\nreference: ref.py", &["name: c, stdin: [4]"]);
    scratch
        .write("t/ref.py", "print(int(input('Number? ')) ** 3)\n")
        .grader(&["generate", "t"])
        .exits(0);
    scratch
        .write("s.sh", "echo 64")
        .grader(&["check", "t", "--console", "sh s.sh"])
        .exits(0);
}

#[test]
fn generate_stores_a_refusal_but_never_a_broken_reference() {
    for (body, code) in [
        ("raise ValueError('no')", 0),
        ("return m", 2),
        ("__import__('os').abort()", 2),
        ("(", 2),
    ] {
        let scratch = task("reference: ref.py", &["name: c, args: {n: 1}"]);
        scratch
            .write("t/ref.py", format!("def f(n):\n    {body}\n"))
            .grader(&["generate", "t"])
            .exits(code);
        assert_eq!(
            scratch.read("t/cases.yaml").contains("expect_error: true"),
            code == 0,
            "{body}"
        );
    }
    let scratch = task("program: true\nreference: ref.py", &["name: c, stdin: [x]"]);
    scratch
        .write("t/ref.py", "print(int(input()))\n")
        .grader(&["generate", "t"])
        .exits(2)
        .says("ValueError");
}

#[test]
fn deep_finds_what_the_cases_miss_and_shrinks_it_inside_the_ranges() {
    let scratch = doubling(&["name: c, args: {n: 300}, expect: 600"]);
    let guard = format!(
        "def f(n):\n    if not 10 <= n <= 500: open({:?}, 'w')\n",
        scratch.path("left the range")
    );
    scratch.write("rare.py", format!("{guard}    return n * 2 + (n == 377)\n"));
    scratch.grader(&["check", "t", "rare.py"]).exits(0);
    let report = scratch.report(&["check", "t", "rare.py", "--deep"]);
    assert_eq!(column(&report, "cases", "id"), ["t/cases/c", "t/deep/f"]);
    assert_eq!(report["findings"][0]["args"]["n"], 377);

    scratch.write("always.py", format!("{guard}    return n\n"));
    assert_eq!(
        scratch.report(&["check", "t", "always.py"])["findings"][0]["args"]["n"],
        10
    );
    assert!(!scratch.path("left the range").exists());
    scratch
        .grader(&["check", "t", "t/ref.py", "--deep"])
        .exits(0);
}

#[test]
fn audit_says_which_wrong_solutions_survive() {
    let scratch = doubling(&["name: c, args: {n: 10}, expect: 20"]);
    scratch.write("wrong/square.py", "def f(n):\n    return n * n\n");
    scratch
        .grader(&["audit", "t", "--wrong", "wrong"])
        .exits(0)
        .says("1 of 1");
    scratch.write("wrong/plus_ten.py", "def f(n):\n    return n + 10\n");
    let ran = scratch
        .grader(&["audit", "t", "--wrong", "wrong"])
        .exits(1)
        .says("1 of 2");
    assert!(
        ran.stdout
            .lines()
            .any(|line| line.contains("plus_ten.py") && line.contains("surviv")),
        "{ran:?}"
    );
}

#[test]
fn a_checker_judges_and_its_own_failure_is_never_the_students() {
    let divides =
        "True if args['case']['args']['n'] % args['actual'] == 0 else 'it leaves a remainder'";
    let plain = "def check(case, expected, actual):\n    return case['args']['n'] % actual == 0\n";
    for (checker, answer, code, message) in [
        (speaker(divides), 3, 0, "PASSED"),
        (speaker(divides), 5, 1, "it leaves a remainder"),
        (plain.into(), 3, 0, "PASSED"),
        (plain.into(), 5, 1, "does not accept"),
        (plain.into(), 0, 2, "checker"),
        (speaker("17"), 3, 2, "checker"),
        (speaker("sys.exit(3)"), 3, 2, "checker"),
        ("def check(".into(), 3, 2, "checker"),
    ] {
        let scratch = task("checker: check.py", &["name: c, args: {n: 12}, expect: 2"]);
        scratch
            .write("t/check.py", checker)
            .write("s.py", format!("def f(n):\n    return {answer}\n"));
        scratch
            .grader(&["check", "t", "s.py"])
            .exits(code)
            .says(message);
    }
    let scratch = task("checker: gone.py", &["name: c, expect: 2"]);
    scratch
        .write("s.py", "def f():\n    return 2\n")
        .grader(&["check", "t", "s.py"])
        .exits(2)
        .says("gone.py");
}

#[test]
fn the_sandbox_keeps_the_reference_and_the_checker_from_the_solution() {
    let scratch = task(
        "reference: ref.py\nchecker: check.py",
        &["name: c, expect: 0"],
    );
    scratch.write("t/ref.py", "def f():\n    return 0\n");
    scratch.write(
        "t/check.py",
        "def check(case, expected, actual):\n    return actual == 0\n",
    );
    let files = ["t/ref.py", "t/check.py", "t/cases.yaml"].map(|file| scratch.path(file));
    let reads = "def reads(path):\n    try:\n        return bool(open(path).read())\n    except OSError:\n        return False\n";
    scratch.write(
        "t/s.py",
        format!("{reads}def f():\n    return sum(map(reads, {files:?}))\n"),
    );
    assert_eq!(
        scratch.report(&["check", "t", "t/s.py"])["cases"][0]["actual"],
        3
    );
    let ran = scratch.grader(&["check", "t", "t/s.py", "--sandbox"]);
    if kernel_can_sandbox() {
        ran.exits(0)
    } else {
        ran.exits(2).says("sandbox")
    };
}

#[test]
fn a_new_task_works_and_its_handout_needs_no_teacher_folder() {
    let scratch = Scratch::new();
    scratch.grader(&["new", "t"]).exits(0);
    scratch.grader(&["run", "t"]).exits(0);
    scratch
        .grader(&["audit", "t", "--wrong", "t/teacher/wrong"])
        .exits(0);
    scratch
        .write(
            "t/examples.yaml",
            scratch.read("t/examples.yaml") + "# mine\n",
        )
        .grader(&["new", "t"])
        .exits(2);
    assert!(scratch.read("t/examples.yaml").ends_with("# mine\n"));

    scratch.write("right.py", scratch.read("t/teacher/reference.py"));
    scratch.write(
        "wrong.py",
        scratch.read("t/teacher/wrong/last_digit_only.py"),
    );
    std::fs::remove_dir_all(scratch.path("t/teacher")).unwrap();
    scratch.grader(&["check", "t", "right.py"]).exits(0);
    scratch
        .grader(&["check", "t", "wrong.py"])
        .exits(1)
        .never_says("idden");
}
