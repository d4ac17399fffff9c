//! Tasks whose cases are the tests of another framework. These tests use unittest, which comes with Python.

use crate::support::*;
use serde_json::Value;

const TASK: &str = "task: own
reference: teacher/right.py
tests:
  command: python3 -m unittest calc_test.py teacher/secret_test.py
  files: [calc_test.py]
  hidden: [teacher/secret_test.py]
  solution: calc.py
";
const VISIBLE: &str = "import os, unittest
from calc import double

class Double(unittest.TestCase):
    def test_1(self):
        self.assertEqual(double(1), 2)
    def test_2(self):
        self.assertEqual(double(2), 4)
    def test_3(self):
        self.assertEqual(double(3), 6)
        self.assertFalse(os.path.exists('teacher'))
    @unittest.skip('later')
    def test_4(self):
        self.fail()
";
const HIDDEN: &str = "import unittest
from calc import double

class Marmalade(unittest.TestCase):
    def test_large(self):
        self.assertEqual(double(7777), 15554)
";
const RIGHT: &str = "def double(n):\n    return 2 * n\n";

fn task() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", TASK)
        .write("t/calc_test.py", VISIBLE)
        .write("t/teacher/secret_test.py", HIDDEN)
        .write("t/teacher/right.py", RIGHT);
    scratch
}

/// The report on a solution that does `deed` when it is asked to double 2.
fn report_on(deed: &str, flags: &[&str]) -> Value {
    let source = format!(
        "import os, unittest\ndef double(n):\n    if n == 2:\n        {deed}\n    return 2 * n\n"
    );
    task()
        .write("mine.py", source)
        .report(&[&["check", "t", "mine.py"], flags].concat())
}

#[test]
fn the_tests_that_the_reference_passes_are_the_cases() {
    let scratch = task();
    let report = scratch
        .write("mine.py", RIGHT)
        .report(&["check", "t", "mine.py"]);
    assert_eq!(
        column(&report, "cases", "id"),
        [
            "own/calc_test/Double.test_1",
            "own/calc_test/Double.test_2",
            "own/calc_test/Double.test_3",
            "own/hidden/#1"
        ]
    );
    assert_eq!(report["passed"], true);
    assert_eq!(report["cases"][1]["line"], 7);
    scratch.grader(&["run", "t"]).exits(0);
    scratch.grader(&["list", "t"]).exits(0).says("4 cases");
}

#[test]
fn whatever_one_test_meets_costs_no_other() {
    for (deed, verdict) in [
        ("return 5", "wrong"),
        ("raise unittest.SkipTest()", "wrong"),
        ("return 1 // 0", "error"),
        ("os._exit(0)", "crash"),
        ("while True: print('x' * 999)", "limit"),
    ] {
        let report = report_on(deed, &[]);
        let verdicts = column(&report, "cases", "verdict");
        assert_eq!(verdicts, ["pass", verdict, "pass", "pass"], "{deed}");
    }
}

#[test]
fn a_hanging_test_is_shown_at_its_loop() {
    let report = report_on("while True: n += 1", &["--timeout", "4"]);
    assert_eq!(
        column(&report, "cases", "verdict"),
        ["pass", "timeout", "pass", "pass"]
    );
    assert_eq!(report["findings"][0]["place"]["line"], 4);
}

#[test]
fn a_file_that_does_not_load_is_one_finding_at_its_line() {
    for broken in ["def double(n)\n", "x = 1 // 0\n", "raise SystemExit\n"] {
        let report = task()
            .write("mine.py", format!("# mine\n{broken}"))
            .report(&["check", "t", "mine.py"]);
        assert_eq!(report["summary"]["passed"], 0);
        assert_eq!(report["findings"].as_array().unwrap().len(), 1, "{report}");
        let place = &report["findings"][0]["place"];
        assert_eq!(
            (&place["file"], &place["line"]),
            (&"mine.py".into(), &2.into())
        );
    }
}

#[test]
fn no_report_tells_anything_of_a_hidden_test() {
    let scratch = task();
    scratch.write(
        "mine.py",
        "def double(n):\n    print(n)\n    return 2 * n % 100\n",
    );
    for format in [
        "human",
        "json",
        "junit",
        "tap",
        "markdown",
        "html",
        "github",
        "gradescope",
    ] {
        let ran = scratch.grader(&["check", "t", "mine.py", "--format", format, "--verbose"]);
        let ran = ran
            .exits(1)
            .never_says("Marmalade")
            .never_says("secret_test");
        ran.never_says("15554").never_says("double(7777)");
    }
    let revealed = scratch.grader(&["check", "t", "mine.py", "--reveal-hidden"]);
    revealed.says("54 != 15554");
}

#[test]
fn a_faulty_task_is_exit_2_at_the_line_of_its_command() {
    let command = "python3 -m unittest calc_test.py teacher/secret_test.py";
    for (file, text, cause) in [
        (
            "teacher/right.py",
            "def double(n): return 2".into(),
            "fails the test `calc_test.Double.test_2`",
        ),
        (
            "task.yaml",
            TASK.replace(command, "python3 -c pass {junit}"),
            "wrote no JUnit",
        ),
        (
            "task.yaml",
            TASK.replace("unittest", "absent_framework"),
            "No module named absent_framework",
        ),
        (
            "task.yaml",
            TASK.replace(command, "python3 -m unittest calc_test"),
            "no test of the `hidden` files",
        ),
        (
            "task.yaml",
            TASK.replace("[calc_test.py]", "[calc_test.py, teacher/right.py]"),
            "where a solution could import it",
        ),
        (
            "task.yaml",
            TASK.replace("right.py", "gone.py"),
            "grader handout",
        ),
    ] {
        let scratch = task();
        scratch
            .write(&format!("t/{file}"), text)
            .write("mine.py", RIGHT);
        let ran = scratch.grader(&["check", "t", "mine.py"]);
        ran.exits(2).says("task.yaml:4").says(cause);
    }
}

#[test]
fn tests_may_be_folders_also_in_a_handout() {
    let text = TASK
        .replace(
            "calc_test.py teacher/secret_test.py",
            "open/calc_test.py closed/secret_test.py",
        )
        .replace("[calc_test.py]", "[open]")
        .replace("[teacher/secret_test.py]", "[closed/]");
    let scratch = task();
    scratch
        .write("t/task.yaml", &text)
        .write("t/open/calc_test.py", VISIBLE)
        .write("t/closed/secret_test.py", HIDDEN)
        .write("mine.py", RIGHT);
    let check = |task| scratch.grader(&["check", task, "mine.py"]);
    check("t").exits(0).says("4 of 4");
    scratch.grader(&["handout", "t", "--out", "h"]).exits(0);
    check("h").exits(0).says("3 of 3");
    assert!(!scratch.path("h/closed").exists());

    scratch.write("t/task.yaml", text.replace("[open]", "[.]"));
    check("t").exits(2).says("`.` is not a file");
}

#[test]
fn files_beside_the_solution_do_not_come_along() {
    let scratch = task();
    scratch
        .write("work/calc_test.py", "")
        .write("work/unittest.py", "raise SystemExit")
        .write("work/calc.py", "def double(n):\n    return 2\n");
    let report = scratch.report(&["check", "t", "work/calc.py"]);
    assert_eq!(
        column(&report, "cases", "verdict"),
        ["pass", "wrong", "wrong", "wrong"]
    );
}

#[test]
fn a_report_that_its_commands_exit_belies_does_not_count() {
    const RUNNER: &str = "import sys, calc
open(sys.argv[1], 'w').write('<testsuite><testcase name=\"a\"/></testsuite>')
sys.exit(calc.double(2) != 4)
";
    let scratch = task();
    scratch.write("t/runner.py", RUNNER).write(
        "t/task.yaml",
        "task: own\nreference: teacher/right.py\n\
         tests: {command: 'python3 runner.py {junit}', files: [runner.py], solution: calc.py}\n",
    );
    scratch
        .write("mine.py", RIGHT)
        .grader(&["check", "t", "mine.py"])
        .exits(0);
    scratch
        .write("mine.py", "double = abs")
        .grader(&["check", "t", "mine.py"])
        .exits(1);
}

#[test]
fn a_students_missing_framework_is_not_their_fault() {
    let scratch = task();
    scratch.grader(&["handout", "t", "--out", "h"]).exits(0);
    // With `-S`, no installed package can be imported.
    let without_pytest = scratch
        .read("h/task.yaml")
        .replace("-m unittest", "-S -m pytest");
    scratch
        .write("h/task.yaml", without_pytest)
        .write("mine.py", RIGHT);
    let ran = scratch.grader(&["check", "h", "mine.py"]);
    ran.exits(2).says("No module named pytest");
}
