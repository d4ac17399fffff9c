//! Cases with `steps`, and what else a call can be asked: a type of error, printed output, a time limit.

use crate::support::*;
use serde_json::Value;

const JAR: &str = r#"
class Full(ValueError):
    pass

class Jar:
    made = 0

    def __init__(self, capacity):
        Jar.made += 1
        self.capacity, self.count = capacity, 0

    def put(self, count):
        if self.count + count > self.capacity:
            raise Full("no room")
        self.count += count

    def __len__(self):
        return self.count

    def __str__(self):
        return "*" * self.count
"#;

/// The task `t` with a case for each of these, written as a YAML map without its braces.
fn task_with(cases: &[&str], solution: &str) -> Scratch {
    let mut text = String::from("task: t\ncases:\n");
    for (number, case) in cases.iter().enumerate() {
        text += &format!("  - {{name: c{number}, {case}}}\n");
    }
    let scratch = Scratch::new();
    scratch.write("t/task.yaml", "task: t\n");
    scratch.write("t/cases.yaml", text);
    scratch.write("work/solution.py", solution);
    scratch
}

const CHECK: [&str; 3] = ["check", "t", "work/solution.py"];

fn verdicts(report: &Value) -> String {
    column(report, "cases", "verdict").join(" ")
}

fn verdicts_of(cases: &[&str], solution: &str) -> String {
    let args = [&CHECK[..], &["--timeout", "20"]].concat();
    verdicts(&task_with(cases, solution).report(&args))
}

#[test]
fn a_step_is_judged_by_its_value_its_error_and_its_output() {
    let cases = [
        "steps: [jar = Jar(3), jar.put(2), {run: len(jar), expect: 2}, {run: print(jar), expect_output: '**'}]",
        "steps: [{run: Jar(1).put(2), expect_error: ValueError}, {run: Jar(1).put(2), expect_error: {type: Full, message: no room}}]",
        r#"steps: [{run: "jar = Jar(9)\nfor _ in range(3):\n    jar.put(2)\nlen(jar)", expect: 6}]"#,
        "steps: [{run: len(Jar(3)), expect: 1}]",
        "steps: [{run: Jar(1).put(2), expect_error: KeyError}]",
        "steps: [{run: print(Jar(1)), expect_output: '*'}]",
        "steps: [Jar(1).put(2), {run: '1', expect: 1}]",
    ];
    let verdicts = verdicts_of(&cases, JAR);
    let passed: Vec<_> = verdicts
        .split(' ')
        .map(|verdict| verdict == "pass")
        .collect();
    assert_eq!(passed, [true, true, true, false, false, false, false]);
}

#[test]
fn each_case_gets_a_fresh_copy_also_where_there_is_no_fork() {
    let case = "steps: [Jar(1), {run: Jar.made, expect: 1}]";
    let without_fork = "import os\ndel os.fork\n";
    let with_a_thread =
        "import threading\nthreading.Thread(target=threading.Event().wait, daemon=True).start()\n";
    for start in ["", without_fork, with_a_thread] {
        assert_eq!(
            verdicts_of(&[case; 4], &format!("{start}{JAR}")),
            "pass pass pass pass"
        );
    }
}

#[test]
fn steps_see_the_solutions_globals_and_overwrite_them_only_when_they_say_so() {
    let solution =
        "total = 0\nlist = [1]\ndef add(n):\n    global total\n    total += n\n    return total\n";
    let cases = [
        "steps: [add(2), {run: total, expect: 2}, total = 50, {run: add(1), expect: 3}]",
        "steps: ['global total; total = 50', {run: add(1), expect: 51}, {run: total, expect: 51}]",
        "steps: [{run: 'list(add(n) for n in (1, 2))', expect: [1, 3]}]",
    ];
    assert_eq!(verdicts_of(&cases, solution), "pass pass pass");
}

#[test]
fn values_are_carried_as_those_of_functions_are() {
    let solution = "class Any:\n    def __eq__(self, other): return True\ndef count(n):\n    yield from range(n)\n";
    let cases = [
        "steps: [{run: count(2), expect: [0, 1]}, {run: 'reversed(({3, 2}, (1,)))', expect: [[1], [2, 3]]}]",
        "steps: [numbers = count(10**12), {run: next(numbers), expect: 0}, {run: next(count(0)), expect_error: StopIteration}]",
        "steps: [{run: Any(), expect: 1}]",
        "steps: [{run: Any(), expect: '<Any object>'}]",
    ];
    assert_eq!(verdicts_of(&cases, solution), "pass pass wrong wrong");
}

#[test]
fn a_hang_or_a_crash_costs_one_case_and_is_shown_at_its_step() {
    let solution = "import os\ndef spin():\n    while True: pass\ndef crash(): os.kill(os.getpid(), 11)\ndef leave(): os._exit(0)\n";
    let case = |call: &str| format!("timeout: 0.5, steps: [before = 1, {call}, after = 2]");
    let cases = ["spin()", "sum(range(10**13))", "crash()", "leave()", "pass"].map(case);
    let scratch = task_with(&cases.each_ref().map(String::as_str), solution);
    let report = scratch.report(&CHECK);
    assert_eq!(verdicts(&report), "timeout timeout crash crash pass");
    assert_eq!(report["cases"][0]["place"]["line"], 3);
    for (number, call) in ["spin()", "sum(range", "crash()", "leave()"]
        .iter()
        .enumerate()
    {
        let shown = report["cases"][number]["pictures"].to_string();
        assert!(shown.contains(call) && !shown.contains("after"), "{shown}");
    }
}

#[test]
fn a_class_that_lacks_a_method_refuses_nothing() {
    let solution =
        "class Jar:\n    def take(self): pass\n    def shake(self): raise NotImplementedError\n";
    let refused = |code: &str| format!("steps: [{{run: {code}, expect_error: true}}]");
    let cases = [
        "Jar().put(9)",
        "Jar(-1)",
        "Jar().take(9)",
        "Jar().shake()",
        "Box()",
    ]
    .map(refused);
    let verdicts = verdicts_of(&cases.each_ref().map(String::as_str), solution);
    assert!(!verdicts.contains("pass"), "{verdicts}");

    let named = "steps: [{run: Jar().shake(), expect_error: NotImplementedError}, {run: Jar().size, expect_error: AttributeError}]";
    assert_eq!(verdicts_of(&[named], solution), "pass");
}

#[test]
fn a_missing_class_is_named() {
    let scratch = task_with(&["steps: [jar = Jar(3)]"], "class jar:\n    pass\n");
    let ran = scratch.grader(&CHECK).exits(1);
    ran.says("The file has no class `Jar`, but it has `jar`");
}

#[test]
fn the_files_own_trial_of_its_class_is_not_held_against_it() {
    let solution = format!("{JAR}\njar = Jar(1)\njar.put(5)\nprint(input())\n");
    assert_eq!(
        verdicts_of(&["steps: [{run: len(Jar(1)), expect: 0}]"], &solution),
        "pass"
    );
}

#[test]
fn a_faulty_step_is_the_teachers_fault_whatever_the_solution() {
    for step in ["jar = Jar(3", "{run: jar = Jar(3), expect: 3}"] {
        let faulty = format!("hidden: true, steps: [{step}]");
        let scratch = task_with(&["steps: [Jar(1)]", &faulty], "def broken(:\n");
        scratch.write("class/ann.py", JAR);
        let grade = ["grade", "class", "--cases", "t", "--out", "marks"];
        for args in [&CHECK[..], &grade] {
            scratch.grader(args).exits(2).says("t/cases.yaml:4");
        }
        assert!(!scratch.path("marks/students/ann.json").exists());
    }
}

#[test]
fn a_step_that_the_reference_cannot_pass_is_no_students_mark() {
    let with_a_reference = |step: &str, solution| {
        let scratch = task_with(&[&format!("steps: [jar = Jar(1), {step}]")], solution);
        scratch.write("t/task.yaml", "task: t\nreference: r.py\n");
        scratch.write("t/r.py", JAR);
        scratch.grader(&CHECK)
    };
    for step in [
        "jra.put(1)",
        "jar.putt(1)",
        "{run: jar.put(2), expect_error: ValueEror}",
    ] {
        let ran = with_a_reference(step, JAR).exits(2);
        ran.says("t/cases.yaml:3: the reference fails this step too");
    }
    with_a_reference("jar.put(1)", "class Other: pass\n").exits(1);
}

#[test]
fn a_program_that_speaks_the_protocol_cannot_run_steps() {
    let scratch = task_with(&["steps: [Jar(1)]"], "");
    let ran = scratch.grader(&["check", "t", "--cmd", "python3 work/solution.py"]);
    ran.exits(2).says("source file");
}

const HALF: &str = r#"
import sys

def t(n):
    print("halving", n)
    print("a note", file=sys.stderr)
    if n % 2:
        raise KeyError("odd")
    return n // 2
"#;

const CALLS: [&str; 4] = [
    "args: {n: 4}, expect: 2, expect_output: halving 4",
    "args: {n: 3}, expect_error: {type: LookupError, message: odd}",
    "args: {n: 6}, expect: 3, expect_output: halving",
    "args: {n: 5}, expect_error: ValueError",
];

fn passes(verdicts: &str) -> Vec<bool> {
    verdicts
        .split(' ')
        .map(|verdict| verdict == "pass")
        .collect()
}

#[test]
fn a_call_is_judged_by_its_stdout_and_the_type_of_its_error() {
    assert_eq!(
        passes(&verdicts_of(&CALLS, HALF)),
        [true, true, false, false]
    );
}

#[test]
fn a_long_output_is_compared_whole() {
    let case = |middle: &str| {
        let side = "x".repeat(5000);
        format!("function: t, args: {{}}, expect_output: {side}{middle}{side}")
    };
    let solution = "def t(): print('x' * 5000 + 'a' + 'x' * 5000)\n";
    assert_eq!(
        verdicts_of(&[&case("a"), &case("b")], solution),
        "pass wrong"
    );
}

#[test]
fn a_reply_may_name_its_error_and_carry_its_output() {
    let solution = r#"
import json, sys
for request in map(json.loads, sys.stdin):
    n = request["args"]["n"]
    reply = {"error": "odd", "error_type": ["KeyError", "LookupError"]} if n % 2 else {"result": n // 2}
    print(json.dumps({"id": request["id"], "output": f"halving {n}\n", **reply}))
"#;
    let args = [
        "check",
        "t",
        "--timeout",
        "20",
        "--cmd",
        "python3 work/solution.py",
    ];
    let report = task_with(&CALLS, solution).report(&args);
    assert_eq!(passes(&verdicts(&report)), [true, true, false, false]);
}

#[test]
fn each_call_has_its_own_time_limit_and_its_own_duration() {
    let solution = "import select\ndef t(wait):\n    select.select([], [], [], wait)\n";
    let cases = [
        "args: {wait: 0.6}, expect: null, timeout: 0.2",
        "args: {wait: 0.6}, expect: null, timeout: 30",
    ];
    let scratch = task_with(&cases, solution);
    scratch.grader(&[&CHECK[..], &["--report", "json=report.json"]].concat());
    let report: Value = serde_json::from_str(&scratch.read("report.json")).unwrap();
    assert_eq!(verdicts(&report), "timeout pass");
    assert!(
        report["cases"][1]["duration"].as_f64() > Some(0.3),
        "{report}"
    );
    let forced = scratch.report(&[&CHECK[..], &["--timeout", "30"]].concat());
    assert_eq!(verdicts(&forced), "pass pass");
}

#[test]
fn the_example_task_finds_its_solutions_mistake() {
    let (task, solution) = (
        repo("examples/tasks/jar"),
        repo("examples/tasks/jar/solution.py"),
    );
    let scratch = Scratch::new();
    scratch.grader(&["run", &task]).exits(0);
    let ran = scratch.grader(&["check", &task, &solution]).exits(1);
    ran.says("a full jar refuses more").says("jar.put(2)");
}
