//! A notebook in a platform's export gets the verdicts of the same code in a file, for every kind of task.

use super::*;
use crate::notebooks::notebook;

#[test]
fn notebook_function() {
    an_export_agrees(teachers_function(""));
}

#[test]
fn notebook_program() {
    an_export_agrees(teachers_program(PROGRAM_ASKS));
}

#[test]
fn notebook_steps_and_source_rules() {
    const TASK: &str = "task: own\nsource: {forbid: [int]}\n";
    const CASES: &str = "task: own
cases:
  - {name: right, steps: [{run: distance(3), expect: 3}]}
  - {name: left, steps: [{run: distance(-4), expect: 4}], hidden: true}
";
    an_export_agrees(Exercise {
        right: DISTANCE.replace("= int(", "= float("),
        ..teachers(&[("task.yaml", TASK), ("cases.yaml", CASES)], "")
    });
}

#[test]
fn notebook_existing_tests() {
    const TASK: &str = "task: own
reference: teacher/right.py
tests: {command: python3 -m unittest, files: [test_ruler.py], solution: ruler.py}
";
    const TESTS: &str = "import unittest, ruler
class Ruler(unittest.TestCase):
    def test_right(self): self.assertEqual(ruler.distance(3), 3)
    def test_left(self): self.assertEqual(ruler.distance(-4), 4)
";
    const RIGHT: &str = "def distance(number):\n    return abs(number)\n";
    let files = &[
        ("task.yaml", TASK),
        ("test_ruler.py", TESTS),
        ("teacher/right.py", RIGHT),
    ];
    an_export_agrees(Exercise {
        right: RIGHT.into(),
        ..teachers(files, "")
    });
}

/// Grades the plain files, and then the same work as Canvas exports it, in the sandbox.
fn an_export_agrees(exercise: Exercise) {
    let scratch = lay_out(&exercise);
    for (id, student) in [(1, "right"), (2, "wrong")] {
        let code = scratch.read(&format!("class/{student}/solution.py"));
        let cells = notebook(&["%matplotlib inline", &code]);
        scratch
            .write(&format!("export/{student}_{id}_{id}1_work-1.ipynb"), cells)
            .write(&format!("export/{student}_{id}_{id}2_origin-1.txt"), "0");
    }
    let [plain, exported] = ["class", "export"].map(|folder| {
        let out = format!("{folder}-marks");
        let flags = [
            "grade",
            folder,
            "--cases",
            "own",
            "--timeout",
            "20",
            "--out",
            &out,
        ];
        scratch.grader(&flags).exits(0);
        let report = |student| scratch.read(&format!("{out}/students/{student}.json"));
        ["right", "wrong"].map(|student| report(student).parse::<Value>().unwrap())
    });
    assert_eq!(
        [&exported[0]["passed"], &exported[1]["passed"]],
        [true, false]
    );
    for (plain, exported) in plain.iter().zip(&exported) {
        assert_eq!(marks(exported), marks(plain));
    }
}
