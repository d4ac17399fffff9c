//! Rules on the source: what counts as a use of a name or a construct, and how a rule is scored.

use crate::support::*;

const CASES: &str = "task: t\ncases:\n  - {name: one, function: t, args: {}, expect: 1}\n";
const CHECK: [&str; 3] = ["check", "t", "work/solution.py"];

fn task_with(rules: &str, solution: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", format!("task: t\n{rules}\n"))
        .write("t/cases.yaml", CASES)
        .write(
            "work/solution.py",
            format!("{solution}\ndef t(): return 1\n"),
        );
    scratch
}

/// The names that are found when all of `names` are forbidden, each with its line.
fn uses_in(scratch: &Scratch, names: &str) -> String {
    scratch.write(
        "t/task.yaml",
        format!("task: t\nsource:\n  forbid: [{names}]\n"),
    );
    let report = scratch.report(&CHECK);
    let mut found = Vec::new();
    for finding in report["findings"].as_array().unwrap() {
        let id = finding["example"]["id"].as_str().unwrap();
        if let Some(name) = id.strip_prefix("t/source/") {
            found.push(format!("{name}:{}", finding["place"]["line"]));
        }
    }
    found.sort();
    found.join(" ")
}

#[track_caller]
fn assert_uses(names: &str, samples: &[(&str, &str)]) {
    for (solution, expected) in samples {
        assert_eq!(
            uses_in(&task_with("", solution), names),
            *expected,
            "{solution}"
        );
    }
}

#[test]
fn a_name_is_found_under_any_alias() {
    assert_uses(
        "sorted, sort, re, sum, math.sqrt",
        &[
            (
                "order = sorted\nimport re as r\ndef f(x):\n    x.sort()",
                "re:2 sort:4 sorted:1",
            ),
            (
                "from re import sub\nfrom math import sqrt as root\nfrom builtins import sum as s",
                "math.sqrt:2 re:1 sum:3",
            ),
            (
                "import math as m\ndef f(x, sorted=sorted):\n    return m.sqrt(getattr(x, 'sort'))",
                "math.sqrt:3 sort:3 sorted:2",
            ),
            (
                "sum = sum([])\nr = __import__('re')\nfrom math import *\nsqrt(4)",
                "math.sqrt:4 re:2 sum:1",
            ),
            (
                "def f(x): return sum(x)\nif __name__ == '__main__':\n    sum = 0",
                "sum:1",
            ),
            ("def sort(x):\n    x.sort()", "sort:2"),
            (
                "class Bag:\n    def sort(self):\n        self.items.sort()",
                "sort:3",
            ),
            (
                "def f(sorted): return sorted\ndef g(x): return f'{sorted(x)}'",
                "sorted:2",
            ),
        ],
    );
}

#[test]
fn what_only_looks_like_a_name_is_no_use() {
    assert_uses(
        "sorted, sort, re, sum, list, while",
        &[
            (
                "# sorted(x), while\nre_sorted = 'import re; x.sort()'\ndef f(x: list) -> list: return dict(sum=x)",
                "",
            ),
            (
                "def f(list):\n    sum = 0\n    for re in list: sum += re\n    return [sorted for sorted in list]",
                "",
            ),
            (
                "def f(x): return sorted(sort(x))\ndef sorted(x): return x\nsort = lambda x: x\nsum = 0\nprint(sum)",
                "",
            ),
            (
                "class Bag:\n    def __init__(self): self.re = self.sum = 0\n    def sort(self): return self.re + self.sum\nbag = Bag()\nbag.sort()",
                "",
            ),
        ],
    );
}

#[test]
fn constructs_are_found_at_their_lines() {
    assert_uses(
        "while, for, for_statement, comprehension, global, lambda, class, import, try, if, elif, else, '**'",
        &[
            (
                "x = [n for n in ()]\nif __name__ == '__main__': pass",
                "comprehension:1 for:1",
            ),
            (
                "import os\nclass A: f = lambda: 2 ** 3\ndef g():\n    global x\n    while 0: pass",
                "**:2 class:2 global:4 import:1 lambda:2 while:5",
            ),
            (
                "try:\n    for _ in (): pass\nexcept OSError: pass\nif 0: pass\nelif 0: pass",
                "elif:5 for:2 for_statement:2 if:4 try:1",
            ),
            ("if 0: pass\nelse:\n    if 0: pass", "else:3 if:1"),
        ],
    );
}

#[test]
fn recursion_is_a_cycle_of_calls() {
    assert_uses(
        "recursion",
        &[
            ("def f(n):\n    return n and f(n - 1)", "recursion:2"),
            (
                "def even(n): return n == 0 or odd(n - 1)\ndef odd(n): return even(n - 1)",
                "recursion:1",
            ),
            (
                "def f(x):\n    def inner(y):\n        return list(map(inner, y))",
                "recursion:3",
            ),
            ("f = lambda n: f(n)", "recursion:1"),
            (
                "class Node:\n    def insert(self, x):\n        self.left = Node()\n        self.left.insert(x)",
                "recursion:4",
            ),
            ("def g(): pass\ndef f(f): return f(g())", ""),
            (
                "class Stack:\n    def append(self, x): self.items.append(x)\n    def __init__(self): super().__init__()",
                "",
            ),
            ("import math\ndef sqrt(x): return math.sqrt(x)", ""),
        ],
    );
}

#[test]
fn the_modules_that_a_file_imports_are_held_to_the_rules() {
    let scratch = task_with("", "from tools import sort\ndef f(x): return sort(x)");
    scratch
        .write(
            "work/tools.py",
            "def sort(x):\n    import solution, more\n    return solution.f(x)\n",
        )
        .write("work/more.py", "\n\n\nsorted([])\n")
        .write("work/unused.py", "import re\n");
    assert_eq!(
        uses_in(&scratch, "sort, sorted, re, recursion"),
        "recursion:2 sorted:4"
    );
    scratch.grader(&CHECK).exits(1).says("work/more.py");
}

#[test]
fn each_rule_is_a_case_worth_a_point() {
    let rules = "source: {forbid: [sum], require: [while, recursion]}";
    let scratch = task_with(rules, "while False: pass");
    let report = scratch.report(&CHECK);
    assert_eq!(
        column(&report, "cases", "id"),
        [
            "t/cases/one",
            "t/source/sum",
            "t/source/while",
            "t/source/recursion"
        ]
    );
    assert_eq!(
        column(&report, "cases", "verdict"),
        ["pass", "pass", "pass", "wrong"]
    );
    assert_eq!(report["summary"]["score"], 3.0);

    let with = |flags: &[&str]| scratch.grader(&[&CHECK[..], flags].concat());
    with(&["--filter", "source/while"]).exits(0);
    with(&["--lang", "ru"])
        .exits(1)
        .says("нужно использовать `recursion`");
    scratch.write("known.txt", "t/source/recursion\n");
    with(&["--baseline", "known.txt"]).exits(0);
}

#[test]
fn a_rule_counts_where_the_points_go_to_rules() {
    for (rules, most) in [
        ("{main: {text: m, points: 5}}", 6.0),
        (
            "{main: {text: m, points: 5}, source: {text: s, points: 3}}",
            8.0,
        ),
    ] {
        let scratch = task_with(
            &format!("source: {{forbid: [sum]}}\nrules: {rules}"),
            "sum([])",
        );
        scratch.write("t/cases.yaml", CASES.replace("args", "rules: [main], args"));
        let summary = &scratch.report(&CHECK)["summary"];
        assert_eq!(
            (summary["score"].as_f64(), summary["max_score"].as_f64()),
            (Some(5.0), Some(most))
        );
    }
}

#[test]
fn a_file_with_a_syntax_error_keeps_no_rule() {
    let report = task_with("source: {forbid: [sum]}", "def broken(:").report(&CHECK);
    assert_eq!(column(&report, "cases", "verdict"), ["error", "error"]);
}

#[test]
fn the_reference_is_held_to_the_rules() {
    let scratch = task_with("source: {forbid: [sum]}\nreference: reference.py", "");
    scratch.write("t/reference.py", "def t(): return sum([1])\n");
    scratch.grader(&["run", "t"]).exits(1).says("t/source/sum");
}

#[test]
fn a_rule_that_cannot_be_judged_stops_the_run() {
    let scratch = task_with("source: {forbid: [sum]}", "");
    let ran = scratch.grader(&["check", "t", "--cmd", "python3 work/solution.py"]);
    ran.exits(2).says("rules on the source").says("--exclude");

    let ran = task_with("source:\n  forbid: [list comprehension]", "").grader(&CHECK);
    ran.exits(2).says("t/task.yaml:3").says("comprehension");
}
