//! Findings point at the student's faulty line, and offer only repairs that are verified.

use crate::support::*;
use serde_json::{Value, json};

const TASK: &str = "\
task: search
reference: reference.py
functions:
  search:
    args: {x: int(-20..20), items: 'list[int(-20..20)]'}
    assume: items == sorted(items)
";

const REFERENCE: &str = "\
import bisect
def search(x, items):
    return bisect.bisect_left(items, x)  # the teacher's secret
";

const CASES: &str = "\
task: search
cases:
  - {name: first, args: {x: 0, items: [1, 5]}, expect: 0}
  - {name: between, args: {x: 3, items: [1, 5]}, expect: 1}
  - {name: equal, args: {x: 5, items: [1, 5, 9]}, expect: 1}
  - {name: equal again, args: {x: 1, items: [1, 5, 9]}, expect: 0}
  - {name: last, args: {x: 7, items: [1, 5]}, expect: 2}
  - {name: far, args: {x: 17, items: [1, 5, 6]}, expect: 3}
  - {name: empty, args: {x: 7, items: []}, expect: 0}
  - {name: secret, args: {x: 13, items: [-19, 13, 18]}, expect: 1, hidden: true}
";

const RIGHT: &str = "\
def search(x, items):
    for place, item in enumerate(items):
        if x <= item:
            return place
    return len(items)
";

fn search_task(solution: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("task/task.yaml", TASK);
    scratch.write("task/reference.py", REFERENCE);
    scratch.write("task/cases.yaml", CASES);
    scratch.write("work/solution.py", solution);
    scratch
}

const CHECK: [&str; 5] = ["check", "task", "work/solution.py", "--timeout", "20"];

fn findings(scratch: &Scratch, flags: &[&str]) -> Vec<Value> {
    let report = scratch.report(&[&CHECK, flags].concat());
    report["findings"].as_array().unwrap().clone()
}

fn strict_comparison() -> String {
    RIGHT.replace("<=", "<")
}

#[test]
fn by_default_it_marks_the_place_and_keeps_the_fix_to_itself() {
    let scratch = search_task(&strict_comparison());
    let marked = "3 │         if x < item:\n    │              ^\n";
    let ran = scratch.grader(&CHECK).exits(1);
    ran.says("work/solution.py:3  Look at this comparison.")
        .says(marked)
        .says("That explains 2 failures.")
        .says("Values on the way:")
        .never_says("<=")
        .never_says("secret'");
    let finding = &findings(&scratch, &[])[0];
    assert_eq!(
        finding["suspects"][0],
        json!({"file": "work/solution.py", "line": 3})
    );
    assert_eq!(finding.get("repair"), None);

    let in_format = |flags: &[&str]| scratch.grader(&[&CHECK, flags].concat()).exits(1);
    in_format(&["--format", "github"]).says("file=work/solution.py,line=3::");
    in_format(&["--format", "html"]).says(" x <mark>&lt;</mark> item:");
    in_format(&["--lang", "ru"]).says("Проверьте это сравнение.");
    in_format(&["--hints", "none"]).never_says("solution.py:3");
    in_format(&["--hints", "repair"]).says("+         if x <= item:");
}

#[test]
fn each_usual_slip_gets_a_repair_that_passes_when_it_is_applied() {
    let slips = [
        ("<=", "<", 3, "comparison"),
        ("return place", "return item", 4, "variable"),
        ("return place", "return place + 1", 4, "off-by-one"),
        ("    return len(items)\n", "", 4, "missing-return"),
        (
            "    return len(items)",
            "        return len(items)",
            5,
            "indentation",
        ),
        (
            "    return len(items)",
            "    print(len(items))",
            5,
            "missing-return",
        ),
        (
            "    for place",
            "    first = items[0]\n    for place",
            2,
            "empty-input",
        ),
    ];
    for (right, wrong, line, kind) in slips {
        let source = RIGHT.replace(right, wrong);
        // As Notepad saves it.
        let scratch = search_task(&format!("\u{feff}{}", source.replace('\n', "\r\n")));
        let finding = &findings(&scratch, &["--hints", "repair"])[0];
        assert_eq!(finding["suspects"][0]["line"], line, "{finding}");
        assert_eq!(finding["quote"]["kind"], kind, "{finding}");

        let repair = &finding["repair"];
        assert!(repair["checked_on"].as_u64() > Some(100), "{finding}");
        let lines_before = repair["line"].as_u64().unwrap() as usize - 1;
        let start: usize = source
            .split_inclusive('\n')
            .take(lines_before)
            .map(str::len)
            .sum();
        let rest = source[start..].strip_prefix(repair["old"].as_str().unwrap());
        let new = repair["new"].as_str().unwrap();
        scratch.write(
            "work/solution.py",
            [&source[..start], new, rest.unwrap()].concat(),
        );
        scratch.grader(&CHECK).exits(0);
    }
}

#[test]
fn two_faults_are_two_findings_each_at_its_own_line() {
    let source = strict_comparison().replace("len(items)", "len(items) - 1");
    let found = findings(&search_task(&source), &[]);
    let summary = |finding: &Value| {
        json!([
            finding["suspects"][0]["line"],
            finding["established"],
            finding["cases"]
        ])
    };
    let summaries: Vec<_> = found.iter().map(summary).collect();
    let expected = [
        json!([
            5,
            true,
            [
                "search/cases/last",
                "search/cases/far",
                "search/cases/empty"
            ]
        ]),
        json!([3, true, ["search/cases/equal", "search/cases/equal again"]]),
    ];
    assert_eq!(summaries, expected);
}

#[test]
fn an_edit_that_fits_only_the_stored_cases_is_not_offered() {
    // These conditions are too many to undo, and no stored case meets one.
    let conditions = (3..8).map(|bound| format!("    if x < -{bound}:\n        raise KeyError\n"));
    let trap = &(String::from_iter(conditions) + "    for");
    let scratch = search_task(&strict_comparison().replace("    for", trap));
    let finding = &findings(&scratch, &["--hints", "repair"])[0];
    assert_eq!(finding["suspects"][0]["line"], 13, "{finding}");
    assert_eq!(finding.get("repair"), None);
}

#[test]
fn with_nothing_to_verify_on_there_is_a_line_but_no_repair() {
    let scratch = search_task(&strict_comparison());
    scratch.write(
        "task/task.yaml",
        TASK.replace("reference: reference.py\n", ""),
    );
    let finding = &findings(&scratch, &["--hints", "repair"])[0];
    assert_eq!(finding["suspects"][0]["line"], 3);
    assert_eq!(finding.get("repair"), None);
    assert_eq!(finding["established"], false);
}

#[test]
fn hints_change_no_verdict_and_repeat_exactly() {
    let scratch = search_task(&strict_comparison());
    let report = |flags: &[&str]| scratch.report(&[&CHECK, flags].concat());
    let hinted = report(&["--hints", "repair"]);
    assert_eq!(hinted, report(&["--hints", "repair", "--jobs", "1"]));
    let plain = report(&["--hints", "none"]);
    assert_eq!(
        (&hinted["cases"], &hinted["summary"]),
        (&plain["cases"], &plain["summary"])
    );
}

#[test]
fn a_failure_of_a_hidden_case_alone_gets_no_line() {
    let source = RIGHT.replace(
        "    for",
        "    if items == [-19, 13, 18]:\n        return 0\n    for",
    );
    let scratch = search_task(&source);
    let ran = scratch.grader(&[&CHECK[..], &["--hints", "repair", "--format", "json"]].concat());
    ran.exits(1).never_says("suspects").never_says("-19");
    let revealed = findings(&scratch, &["--reveal-hidden"]);
    assert_eq!(revealed[0]["quote"]["first_line"], 1, "{revealed:?}");
}

#[test]
fn the_task_caps_what_a_student_is_told_but_not_the_teacher() {
    let scratch = search_task(&strict_comparison());
    scratch.write("task/task.yaml", format!("{TASK}hints: line\n"));
    assert_eq!(
        findings(&scratch, &["--hints", "repair"])[0].get("repair"),
        None
    );

    scratch.write("task/task.yaml", format!("{TASK}hints: none\n"));
    scratch.write("class/ann.py", strict_comparison());
    let grade = [
        "grade",
        "class",
        "--cases",
        "task",
        "--out",
        "marks",
        "--timeout",
        "20",
    ];
    scratch.grader(&grade).exits(0);
    assert!(!scratch.read("marks/students/ann.json").contains("suspects"));
    assert!(scratch.read("marks/teacher/ann.json").contains("suspects"));
}

#[test]
fn edited_code_changes_no_file_even_without_a_sandbox() {
    let source = "\
import os
def search(x, items):
    with open('calls.log', 'a') as log:
        log.write('.')
    if x > 100 and os.path.exists('notes.txt'):
        os.remove('notes.txt')
    return 99
";
    let scratch = search_task(source);
    scratch.write("work/notes.txt", "precious");
    findings(&scratch, &["--hints", "none"]);
    let calls_of_a_check = scratch.read("work/calls.log").len();
    findings(&scratch, &[]);
    assert_eq!(scratch.read("work/notes.txt"), "precious");
    assert!(scratch.read("work/calls.log").len() < 3 * calls_of_a_check);
}

#[test]
fn a_fault_in_a_module_beside_the_file_is_found_there() {
    let scratch = search_task(
        "from helper import find\n\ndef search(x, items):\n    return find(x, items)\n",
    );
    scratch.write(
        "work/helper.py",
        strict_comparison().replace("search", "find"),
    );
    let finding = &findings(&scratch, &["--hints", "repair", "--sandbox"])[0];
    assert_eq!(
        finding["suspects"][0],
        json!({"file": "work/helper.py", "line": 3})
    );
    assert_eq!(finding["repair"]["file"], "work/helper.py");
}

/// The repair of a solution to a task on one list, which the reference's expression solves.
fn repair_of(body: &str, reference: &str, rules: &str, [input, expected]: [&str; 2]) -> Value {
    let scratch = Scratch::new();
    let signature = "functions:\n  f: {args: {items: 'list[int]'}}\n";
    let task = format!("task: f\nreference: reference.py\n{signature}{rules}");
    let case = format!("{{name: one, args: {{items: {input}}}, expect: {expected}}}");
    scratch.write("task/task.yaml", task);
    scratch.write(
        "task/reference.py",
        format!("def f(items):\n    return {reference}\n"),
    );
    scratch.write("task/cases.yaml", format!("task: f\ncases: [{case}]\n"));
    scratch.write("work/solution.py", format!("def f(items):\n{body}"));
    findings(&scratch, &["--hints", "repair"])[0]["repair"]["new"].clone()
}

#[test]
fn slips_that_hide_each_other_are_all_repaired() {
    let body = "    out = []\n    for i in range(items):\n        out.append[items(i) * 2]\n    return out\n";
    let new = repair_of(body, "[2 * x for x in items]", "", ["[1, 2]", "[2, 4]"]);
    assert_eq!(
        new,
        "    for i in range(len(items)):\n        out.append(items[i] * 2)"
    );
}

#[test]
fn an_edit_that_is_wrong_only_for_many_repeats_is_not_offered() {
    // Removing while going through a list skips items, so returning it reversed is not enough.
    let body = "    items.reverse()\n    for x in items:\n        if items.count(x) > 1:\n            items.remove(x)\n    return items.reverse()\n";
    let new = repair_of(
        body,
        "list(dict.fromkeys(items))",
        "",
        ["[1, 2, 1]", "[1, 2]"],
    );
    assert!(new.as_str().unwrap().contains("for x in "), "{new}");
}

#[test]
fn a_repair_keeps_the_rules_on_the_source() {
    let repair = |rules| {
        repair_of(
            "    return items\n",
            "sorted(items)",
            rules,
            ["[2, 1]", "[1, 2]"],
        )
    };
    assert_eq!(
        repair("source: {forbid: [sort]}\n"),
        "    return sorted(items)"
    );
    assert_eq!(repair("source: {forbid: [sorted]}\n"), Value::Null);
}

#[test]
fn the_reference_is_spared_inputs_that_take_exponential_time() {
    let scratch = Scratch::new();
    let right =
        "def ways(n):\n    if n < 2:\n        return 1\n    return ways(n - 1) + ways(n - 2)\n";
    let refuses =
        "def ways(n):\n    if n > 25:\n        open(__file__ + '.asked', 'w')\n        return 0\n";
    let task = "task: ways\nreference: reference.py\nfunctions: {ways: {args: {n: int(0..60)}}}\n";
    scratch.write("task/task.yaml", task);
    scratch.write(
        "task/reference.py",
        right.replace("def ways(n):\n", refuses),
    );
    scratch.write(
        "task/cases.yaml",
        "task: ways\ncases: [{name: four, args: {n: 4}, expect: 5}]\n",
    );
    scratch.write("work/solution.py", right.replace("return 1", "return n"));
    let finding = &findings(&scratch, &["--hints", "repair"])[0];
    assert_eq!(finding["repair"]["new"], "        return 1", "{finding}");
    assert!(!scratch.path("task/reference.py.asked").exists());
}

#[test]
fn a_loop_that_never_ends_is_found() {
    let source = "\
def search(x, items):
    place = 0
    while place < len(items) and items[place] < x:
        x = x
    return place
";
    let report =
        search_task(source).report(&["check", "task", "work/solution.py", "--timeout", "0.5"]);
    assert_eq!(report["findings"][0]["suspects"][0]["line"], 4, "{report}");
}

#[test]
fn a_program_and_a_class_get_their_lines_too() {
    let scratch = Scratch::new();
    scratch.write("sum/task.yaml", "task: sum\nprogram: true\n");
    let cases = "task: sum\ncases:\n  - {name: a, stdin: [3], expect: ['Sum: 6', Bye]}\n  - {name: b, stdin: [4], expect: ['Sum: 10', Bye]}\n";
    scratch.write("sum/cases.yaml", cases);
    let program = "n = int(input('n: '))\ntotal = 0\nfor i in range(n + 1):\n    total += i\nprint('Sum:', total)\nprint('Bye')\n";
    for (right, wrong, line) in [("n + 1", "n", 3), ("Sum:", "Summa:", 5)] {
        scratch.write("sum.py", program.replace(right, wrong));
        let report = scratch.report(&["check", "sum", "sum.py", "--timeout", "20"]);
        assert_eq!(
            report["findings"][0]["suspects"][0]["line"], line,
            "{report}"
        );
    }

    let steps = "task: box\ncases:\n  - name: two\n    steps: [b = Box(), b.put(2), b.put(3), {run: b.size, expect: 5}]\n";
    scratch.write("box/task.yaml", "task: box\n");
    scratch.write("box/cases.yaml", steps);
    scratch.write("box.py", "class Box:\n    def __init__(self):\n        self.size = 0\n    def put(self, n):\n        self.size = n\n");
    let report = scratch.report(&["check", "box", "box.py", "--timeout", "20"]);
    assert_eq!(report["findings"][0]["suspects"][0]["line"], 5, "{report}");
}

#[test]
fn a_named_mistake_of_a_built_in_task_gets_its_line() {
    let right = std::fs::read_to_string(repo("examples/solution.py")).unwrap();
    let line = right
        .lines()
        .position(|line| line.contains("bricks[cell] -= 1"))
        .unwrap()
        + 1;
    let scratch = Scratch::new();
    scratch.write(
        "game.py",
        right.replace("bricks[cell] -= 1", "bricks[cell] -= 2"),
    );
    let report = scratch.report(&["check", "game.py", "--task", "arkanoid", "--timeout", "20"]);
    assert_eq!(
        report["findings"][0]["suspects"][0]["line"], line,
        "{}",
        report["findings"]
    );
}

#[test]
fn a_rule_on_copies_gets_its_line_and_its_repair() {
    let source = repo("tests/fixtures/beginners/arkanoid_assignment_is_not_a_copy.py");
    let report = Scratch::new().report(&["check", &source, "--hints", "repair", "--timeout", "20"]);
    let finding = &report["findings"][0];
    assert_eq!(finding["suspects"][0]["line"], finding["repair"]["line"]);
    assert!(
        finding["repair"]["new"]
            .as_str()
            .unwrap()
            .ends_with(".copy()"),
        "{finding}"
    );
}
