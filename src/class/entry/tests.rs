use super::*;
use crate::class::test_support::folder_with;

const ADD: &str = "def add(a, b):\n    return a + b\n";
const OTHER_ADD: &str = "def add(a, b):\n    return b + a\n";

fn task_with_add(name: &str) -> Task {
    let add = Function {
        name: "add".into(),
        ..Function::default()
    };
    Task {
        name: name.into(),
        functions: vec![add],
        ..Task::default()
    }
}

/// The entry for the task `sum`, or else the status that the student gets.
fn entry(files: &[(&str, &str)], glob: Option<&str>) -> String {
    let folder = folder_with(files);
    let tasks = [task_with_add("sum"), task_with_add("big-sum")];
    let search = EntrySearch {
        staged: &StagedSubmission::copy(&[folder.path().into()]).unwrap(),
        task: &tasks[0],
        graded_tasks: &[&tasks[0]],
        known_tasks: &tasks,
        pattern: &EntryPattern::new(glob).unwrap(),
        runtimes: &Runtimes::default(),
    };
    match Unrunnable::sift(search.find()).unwrap() {
        Ok(path) => crate::files::label_of(&path),
        Err(why) => why.status().word().into(),
    }
}

#[test]
fn the_file_that_declares_the_function_is_chosen() {
    assert_eq!(entry(&[("a.py", "x = 1\n"), ("b.PY", ADD)], None), "b.PY");
    assert_eq!(entry(&[("notes.txt", ADD)], None), "missing");
}

#[test]
fn two_solutions_are_ambiguous_unless_they_are_equal() {
    assert_eq!(entry(&[("a.py", ADD), ("b.py", ADD)], None), "a.py");
    let different = [("a.py", ADD), ("src/b.py", OTHER_ADD)];
    assert_eq!(entry(&different, None), "ambiguous");
    assert_eq!(entry(&different, Some("B.*")), "src/b.py");
}

#[test]
fn a_file_named_for_another_task_is_passed_over() {
    let files = [("Big_Sum.py", ADD), ("mine.py", OTHER_ADD)];
    assert_eq!(entry(&files, None), "mine.py");
    assert_eq!(entry(&files[..1], None), "missing");
}
