//! What a task gives a Python file besides its arguments: a prelude, files, and tuples of any length.

use crate::support::*;

const CHECK: [&str; 5] = ["check", "t", "work/solution.py", "--timeout", "20"];
const NODE: &str = "class Node:\n    def __init__(self, value):\n        self.value = value\n";

fn task_with(task: &str, cases: &str, solution: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", format!("task: t\n{task}\n"))
        .write("t/cases.yaml", format!("task: t\ncases: [{cases}]\n"))
        .write("t/given.py", NODE)
        .write("work/solution.py", solution);
    scratch
}

#[track_caller]
fn passes_in_and_out_of_the_sandbox(scratch: &Scratch) {
    scratch.grader(&CHECK).exits(0);
    scratch
        .grader(&[&CHECK[..], &["--sandbox"]].concat())
        .exits(0);
}

#[test]
fn a_prelude_serves_calls_steps_programs_and_the_reference() {
    let cases = "{name: call, args: {n: 2}, expect: 2}, \
        {name: steps, steps: [{run: 'isinstance(wrap(1), Node)', expect: true}]}";
    let solution = "def wrap(n): return Node(n)\ndef t(n): return wrap(n).value\n";
    for start in ["", "from given import Node\n"] {
        let task = "prelude: given.py\nreference: reference.py";
        let scratch = task_with(task, cases, &format!("{start}{solution}"));
        scratch.write("t/reference.py", solution);
        passes_in_and_out_of_the_sandbox(&scratch);
        scratch.grader(&["run", "t"]).exits(0);
    }
    passes_in_and_out_of_the_sandbox(&task_with(
        "prelude: given.py\nprogram: true",
        "{name: one, stdin: [a], expect: [a]}",
        "print(Node(input()).value)\n",
    ));
}

#[test]
fn a_fault_in_the_prelude_is_the_tasks() {
    for prelude in ["x = 1\ny = (", "x = 1\ny = 1 / 0\n"] {
        let scratch = task_with("prelude: given.py", "{name: one, args: {}, expect: 1}", "");
        scratch.write("t/given.py", prelude);
        scratch.grader(&CHECK).exits(2).says("t/given.py:2");
    }
}

#[test]
fn each_call_finds_the_tasks_files_as_they_were_laid() {
    let cases =
        "{name: one, args: {word: b}, expect: ab}, {name: two, args: {word: c}, expect: ac}";
    let solution = "def t(word):\n    with open('log.txt', 'a') as log: log.write(word)\n    return open('log.txt').read()\n";
    passes_in_and_out_of_the_sandbox(&task_with("files: {log.txt: a}", cases, solution));
}

#[test]
fn a_tuple_of_any_length_is_passed_returned_and_shown_as_a_tuple() {
    let task = "functions:\n  t: {args: {items: 'tuple[int, ...]'}, returns: 'tuple[int, ...]'}";
    let cases = "{name: one, args: {items: [7]}, expect: [7, 0]}";
    let check = |body: &str| {
        task_with(task, cases, &format!("def t(items): return {body}\n")).grader(&CHECK)
    };
    check("items + (0,)").exits(0);
    check("[*items, 0]")
        .exits(1)
        .says("must be a tuple")
        .says("t((7,))");
}

#[test]
fn a_programs_own_exit_codes_are_not_taken_for_the_adapters() {
    let case =
        |code| format!("{{name: c{code}, argv: ['{code}'], stdin: '', expect_exit: {code}}}");
    let cases = [1, 86, 87, 88, 89].map(case).join(", ");
    let solution = "import sys, traceback\ntry: misspelt\nexcept NameError:\n    if sys.argv[1] == '1': raise\n    traceback.print_exc()\nsys.exit(int(sys.argv[1]))\n";
    for style in ["program: piped", "program: true"] {
        task_with(style, &cases, solution).grader(&CHECK).exits(0);
    }
}
