//! One class in several languages.

use crate::support::*;
use crate::tasks::*;

const SUM_PYTHON: &str = "print(int(input()) + int(input()))\n";

/// Each student's name, status and score.
fn grades(scratch: &Scratch) -> Vec<String> {
    scratch
        .grader(&[
            "grade",
            "class",
            "--cases",
            "own",
            "--out",
            "out",
            "--timeout",
            "20",
        ])
        .exits(0);
    let mut table = csv::Reader::from_path(scratch.path("out/grades.csv")).unwrap();
    let line = |row: std::collections::HashMap<String, String>| {
        format!("{} {} {}", row["student"], row["status"], row["score"])
    };
    table.deserialize().map(|row| line(row.unwrap())).collect()
}

#[test]
fn each_student_is_graded_in_their_own_language() {
    let files = [
        ("class/ann/sum.js", SUM_JS),
        ("class/ann/sum.test.js", "test('adds', () => {});"),
        ("class/bob/src/Sum.java", SUM_JAVA),
        ("class/cat/src/main.rs", SUM_RUST),
        ("class/dan.c", SUM_C),
        ("class/eve/sum.py", SUM_PYTHON),
        ("class/eve/slow.c", &SUM_C.replace("a + b", "a")),
        ("class/fay.cpp", "int main() { lost(); }"),
    ];
    let expected = [
        "ann graded 2",
        "bob graded 2",
        "cat graded 2",
        "dan graded 2",
        "eve graded 2",
        "fay graded 0",
    ];
    assert_eq!(grades(&folder(SUM, &files)), expected);
}

#[test]
fn a_task_may_list_the_languages_that_it_accepts() {
    let files = [
        (
            "own/task.yaml",
            "task: own\nprogram: true\nlanguages: [c, JavaScript]\n",
        ),
        ("class/ann/sum.js", SUM_JS),
        ("class/ann/sum.py", "print(input())"),
        ("class/bob/sum.py", SUM_PYTHON),
    ];
    let scratch = folder(SUM, &files);
    assert_eq!(grades(&scratch), ["ann graded 2", "bob broken 0"]);
    scratch
        .grader(&["check", "own", "class/bob/sum.py"])
        .exits(2)
        .says("accepts only: C, JavaScript");
}
