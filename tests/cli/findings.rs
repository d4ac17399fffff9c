//! Causes instead of cases: known mistakes, inferred rules, shrinking, `--deep` and `audit`.

use crate::own_tasks::task;
use crate::python_files::{first_rule, labelled, plain};
use crate::support::*;
use serde_json::{Value, json};

fn with_mistakes(task: &str, ids: &[&str]) -> Value {
    let command = format!("grader serve --mistake {}", ids.join(" --mistake "));
    Scratch::new().report(&["check", "--cmd", &command, "--task", task])
}

/// A right 2048 solution, changed by statements that may use `right`.
fn wrapped(body: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "s.py",
        format!(
            "{}\nright = move2048\nseen = []\ndef move2048(s, m):\n    {body}\n",
            plain("2048")
        ),
    );
    scratch
}

/// A line `task rule id` for each known mistake. Reports carry these ids, so they are stated here
/// and not taken from the catalogue that is under test.
const KNOWN_MISTAKES: &str = include_str!("../fixtures/known_mistakes.txt");

#[test]
fn the_audit_lists_the_stated_mistakes_and_each_costs_marks() {
    let audit = Scratch::new().report(&["audit"]);
    let mut listed = Vec::new();
    for task in audit["tasks"].as_array().unwrap() {
        for rule in task["rules"].as_array().unwrap() {
            assert_ne!(rule["tested_by"], 0, "{rule}");
        }
        for mistake in task["mistakes"].as_array().unwrap() {
            assert_eq!(mistake["caught"], true, "{mistake}");
            assert!(mistake["score"].as_f64().unwrap() <= 95.0, "{mistake}");
            let fields = [&task["task"], &mistake["rule"], &mistake["id"]];
            listed.push(fields.map(|field| field.as_str().unwrap()).join(" "));
        }
    }
    let mut stated: Vec<_> = KNOWN_MISTAKES.lines().collect();
    stated.sort_unstable();
    listed.sort_unstable();
    assert_eq!(listed, stated);
}

#[test]
fn no_known_mistake_is_taken_for_another() {
    for line in KNOWN_MISTAKES.lines() {
        let [task, rule, id] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("not three words: {line}");
        };
        let report = with_mistakes(task, &[id]);
        assert_eq!(column(&report, "findings", "mistake"), [id]);
        assert_eq!(column(&report, "findings", "rule"), [rule]);
    }
}

/// These solutions share no code with the catalogue, so they show that a name tells the truth.
#[test]
fn mistakes_written_in_python_get_their_names() {
    let swapping = |one: &str, other: &str| {
        format!("return right(s, {{'{one}': '{other}', '{other}': '{one}'}}.get(m, m))")
    };
    let unless_lost =
        "r = right(s, m)\n    return [list(row) for row in s] if r[0][0] == 'G' else r";
    for (body, id) in [
        (swapping("left", "right"), "left-and-right-swapped"),
        (swapping("up", "down"), "up-and-down-swapped"),
        (unless_lost.into(), "never-loses"),
    ] {
        let report = wrapped(&body).report(&["check", "s.py"]);
        assert_eq!(column(&report, "findings", "mistake"), [id]);
    }
}

#[test]
fn two_independent_mistakes_give_two_findings() {
    let pairs = [
        ("2048", ["merges-from-the-far-end", "never-wins"]),
        (
            "2048",
            ["new-tile-in-first-empty-cell", "no-merge-across-gap"],
        ),
        ("2048", ["lose-when-nothing-moved", "up-and-down-swapped"]),
        ("arkanoid", ["brick-kept-at-zero", "diagonal-always-tested"]),
        ("arkanoid", ["bricks-sorted", "hits-sorted"]),
        ("tictactoe", ["crash-on-text", "second-diagonal-not-tested"]),
        (
            "tictactoe",
            ["last-square-win-called-a-tie", "main-diagonal-not-tested"],
        ),
    ];
    for (task, ids) in pairs {
        let report = with_mistakes(task, &ids);
        let mut named = column(&report, "findings", "mistake");
        named.sort_unstable();
        assert_eq!(named, ids);
    }
}

#[test]
fn beginners_slips_get_their_rule() {
    let fixtures = labelled("tests/fixtures/beginners");
    assert!(fixtures.len() >= 20);
    for (file, label) in fixtures {
        let report = Scratch::new().report(&["check", &file]);
        assert!(
            label.contains(&first_rule(&report)),
            "{file}: {}",
            report["findings"]
        );
    }
}

#[test]
fn a_mistake_in_one_direction_is_told_as_that() {
    let ran = Scratch::new().grader(&[
        "check",
        &repo("tests/fixtures/beginners/2048_down_copied_from_up.py"),
    ]);
    let ran = ran.exits(1).says("merge-order").says("only for: down");
    assert!(ran.stdout.lines().count() < 40);
}

#[test]
fn a_mistake_that_fits_only_the_stored_cases_is_not_named() {
    let scratch = wrapped(
        "r = right(s, m)\n    return [[2048, 0, 0, 0], [0] * 4, [0] * 4, [0, 0, 0, 2]] if r[0][0] == 'U' else r",
    );
    scratch.write("win.yaml", "task: 2048\ncases:\n  - name: win\n    args: {state: [[1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], move: left}\n    expect: [&w [U, W, I, N], *w, *w, *w]\n");
    let report = scratch.report(&["check", "win.yaml", "s.py"]);
    assert_eq!(
        (
            column(&report, "findings", "rule"),
            column(&report, "findings", "mistake")
        ),
        (vec!["win"], vec![""])
    );
    assert!(
        report["findings"][0]["hint"]
            .as_str()
            .unwrap()
            .contains("grader show 2048")
    );
}

#[test]
fn a_failure_shrinks_to_a_call_and_a_case_file() {
    let scratch =
        wrapped("return right(s, m) if sum(map(bool, sum(s, []))) < 5 else [[0] * 4] * 4");
    let report = scratch.report(&[
        "check",
        "s.py",
        "--filter",
        "examples/",
        "--save-failures",
        "small.yaml",
    ]);
    let finding = &report["findings"][0];
    let tiles: Vec<_> = finding["args"]["state"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap())
        .filter(|tile| **tile != 0)
        .collect();
    assert_eq!(tiles.len(), 5, "{finding}");
    assert!(
        tiles.iter().all(|tile| tile.as_i64() <= Some(4)),
        "{finding}"
    );

    let pasted = format!(
        "import json\nfrom s import *\nprint(json.dumps({}))",
        finding["call"].as_str().unwrap()
    );
    let answer = Ran::of(
        std::process::Command::new(&*PYTHON)
            .args(["-c", &pasted])
            .current_dir(scratch.path("")),
    )
    .exits(0);
    assert_eq!(
        serde_json::from_str::<Value>(&answer.stdout).unwrap(),
        finding["actual"]
    );
    scratch.grader(&["run", "small.yaml"]).exits(0);
    scratch.grader(&["check", "small.yaml", "s.py"]).exits(1);
}

#[test]
fn a_solution_that_passes_and_fails_on_one_input_is_told_so() {
    wrapped("seen.append(m)\n    return right(s, seen[0])")
        .grader(&["check", "s.py"])
        .exits(1)
        .says("both passes and fails");
}

#[test]
fn deep_catches_what_the_stored_cases_cannot() {
    let one_tile = wrapped("return [[0] * 4] * 4 if [512, 0, 0, 128] in s else right(s, m)");
    one_tile.grader(&["check", "s.py"]).exits(0);
    one_tile
        .grader(&["check", "s.py", "--deep", "--seed", "7"])
        .exits(1)
        .says("[512, 0, 0, 128]")
        .says("--seed 7");

    let scratch = Scratch::new();
    let known: Vec<_> = scratch.report(&["run", "--task", "2048"])["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| json!([case["args"], case["expected"]]))
        .collect();
    let source = format!(
        "import json\nK = {{str([a['state'], a['move']]): e for a, e in json.loads('{}')}}\ndef move2048(s, m):\n    return K.get(str([s, m]), s)\n",
        json!(known)
    );
    scratch
        .write("s.py", source)
        .grader(&["check", "s.py"])
        .exits(0);
    assert_eq!(
        column(
            &scratch.report(&["check", "s.py", "--deep"]),
            "cases",
            "verdict"
        )
        .last(),
        Some(&"wrong")
    );
}

#[test]
fn right_solutions_get_no_finding_with_deep() {
    for command in [
        "grader serve".into(),
        format!("python3 {}", repo("examples/solution.py")),
    ] {
        let report = Scratch::new().report(&["check", "--cmd", &command, "--deep"]);
        assert_eq!(
            (&report["passed"], &report["findings"]),
            (&json!(true), &json!([]))
        );
        assert_eq!(
            column(&report, "cases", "id")
                .iter()
                .filter(|id| id.contains("/deep/"))
                .count(),
            8
        );
    }
}

#[test]
fn audit_gives_a_case_for_each_survivor() {
    let (scratch, examples) = (Scratch::new(), repo("cases/2048/examples.yaml"));
    let audit = scratch.report(&["audit", &examples]);
    let survivors: Vec<_> = audit["tasks"][0]["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|mistake| mistake["caught"] == false)
        .collect();
    assert!(!survivors.is_empty());
    for survivor in survivors {
        scratch
            .write("witness.yaml", survivor["witness"].as_str().unwrap())
            .grader(&["run", "witness.yaml"])
            .exits(0);
        scratch
            .grader(&[
                "check",
                "witness.yaml",
                "--cmd",
                &format!(
                    "grader serve --mistake {}",
                    survivor["id"].as_str().unwrap()
                ),
            ])
            .exits(1);
    }
}

/// A task whose function `f` takes `n` from 0 to 500 and doubles it, with a case for each of these inputs.
fn doubling(inputs: &[i64]) -> Scratch {
    let cases: Vec<_> = inputs
        .iter()
        .map(|n| format!("name: n{n}, args: {{n: {n}}}, expect: {}", n * 2))
        .collect();
    let settings = "functions: {f: {args: {n: int(0..500)}, returns: int}}\nreference: ref.py";
    let scratch = task(
        settings,
        &cases.iter().map(String::as_str).collect::<Vec<_>>(),
    );
    scratch.write("t/ref.py", "def f(n):\n    return n * 2\n");
    scratch
}

/// Each finding's value of the argument `n` and its number of cases, by that value.
fn inputs_and_sizes(report: &Value) -> Vec<(i64, usize)> {
    let of = |finding: &Value| {
        (
            finding["args"]["n"].as_i64().unwrap(),
            finding["cases"].as_array().unwrap().len(),
        )
    };
    let mut found: Vec<_> = report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(of)
        .collect();
    found.sort_unstable();
    found
}

#[test]
fn each_way_of_failing_gets_a_finding_and_keeps_its_way_while_it_shrinks() {
    let scratch = doubling(&[0, 7, 15, 25, 27, 35, 45, 55, 65]);
    let source = "def f(n):
    if n >= 60: return [][n]
    if n >= 50: return [][n]
    if n >= 40: return 1 // 0 if n > 42 else {}[n]
    if n >= 30: return str(n * 2)
    if n >= 20: return n * 2 + 1
    if n >= 10: return -n * 2
    if n == 0: return 0
";
    let report = scratch
        .write("s.py", source)
        .report(&["check", "t", "s.py"]);
    assert_eq!(
        inputs_and_sizes(&report),
        [(1, 1), (10, 1), (20, 2), (30, 1), (43, 1), (50, 1), (60, 1)]
    );
    assert!(
        report["findings"]
            .as_array()
            .unwrap()
            .iter()
            .all(|finding| finding["established"] == false)
    );
    assert!(column(&report, "findings", "message")[0].contains("too large by 1"));
}

#[test]
fn only_a_known_cause_is_established() {
    let scratch = doubling(&[1, 2, 3, 4]);
    for (source, established) in [
        ("def f(n:\n", true),
        ("def g(n): return 1\n", true),
        ("def f(n): return n * 5\n", true), // One edit mends it.
        ("def f(n): return 7 * n * n + 11\n", false),
    ] {
        let report = scratch
            .write("s.py", source)
            .report(&["check", "t", "s.py"]);
        assert_eq!(report["findings"].as_array().unwrap().len(), 1, "{source}");
        assert_eq!(
            report["findings"][0]["established"], established,
            "{source}"
        );
    }
    assert_eq!(
        with_mistakes("2048", &["never-wins"])["findings"][0]["established"],
        true
    );
}

#[test]
fn a_case_that_never_ran_is_in_no_finding() {
    let scratch = doubling(&Vec::from_iter(0..40));
    scratch.write("s.py", "def f(n):\n    while True: pass\n");
    let report = scratch.report(&["check", "t", "s.py", "--timeout", "0.1"]);
    let verdicts = column(&report, "cases", "verdict");
    assert!(verdicts.contains(&"not-run"));
    let timeouts = verdicts
        .iter()
        .filter(|verdict| **verdict == "timeout")
        .count();
    assert_eq!(inputs_and_sizes(&report), [(0, timeouts)]);
}

/// As `doubling`, with this body of a checker in place of the reference.
fn checked_by(body: &str) -> Scratch {
    let scratch = doubling(&[3, 90]);
    scratch.write(
        "t/task.yaml",
        scratch
            .read("t/task.yaml")
            .replace("reference: ref.py", "checker: check.py"),
    );
    scratch.write(
        "t/check.py",
        format!("def check(case, expected, actual):\n    n = case['args']['n']\n    {body}\n"),
    );
    scratch.write("right.py", "def f(n):\n    return n * 2\n");
    scratch.write("wrong.py", "def f(n):\n    return n * 2 if n < 50 else 0\n");
    scratch
}

#[test]
fn a_checker_that_uses_expected_gets_no_made_up_input() {
    for body in [
        "abs(actual - expected) < 1",
        "actual == expected",
        "expected is None or actual == expected",
    ] {
        let scratch = checked_by(&format!("assert n in (3, 90)\n    return {body}"));
        let report = scratch.report(&["check", "t", "wrong.py", "--deep"]);
        assert_eq!(inputs_and_sizes(&report), [(90, 2)], "{body}");
        scratch
            .grader(&["check", "t", "right.py", "--deep"])
            .exits(0)
            .says("need a `reference:`");
    }
}

#[test]
fn a_checker_that_needs_no_expected_gets_shrinking_and_deep() {
    let scratch = checked_by("return actual == n * 2");
    assert_eq!(
        inputs_and_sizes(&scratch.report(&["check", "t", "wrong.py"])),
        [(50, 1)]
    );
    scratch.write(
        "rare.py",
        "def f(n):\n    return 0 if n == 321 else n * 2\n",
    );
    assert_eq!(
        inputs_and_sizes(&scratch.report(&["check", "t", "rare.py", "--deep"])),
        [(321, 1)]
    );
}

#[test]
fn an_error_while_explaining_changes_no_verdict() {
    let scratch = checked_by("assert n in (3, 90)\n    return actual == n * 2");
    let report = scratch.report(&["check", "t", "wrong.py"]);
    assert_eq!(column(&report, "cases", "verdict"), ["pass", "wrong"]);
    assert_eq!(inputs_and_sizes(&report), [(90, 1)]);
    assert!(report["notes"].to_string().contains("stopped early"));
}

#[test]
fn no_made_up_input_gives_a_hidden_case_away() {
    let scratch = doubling(&[90]);
    let hidden =
        "task: t\nfunction: f\nhidden: true\ncases:\n  - {name: h, args: {n: 4.0}, expect: 8}\n";
    scratch.write("t/hidden.yaml", hidden).write(
        "in/ann.py",
        "def f(n):\n    return n * 2 if n < 4 else -1\n",
    );
    let check = ["check", "t", "in/ann.py", "--deep"];
    assert_eq!(scratch.report(&check)["findings"][0]["args"]["n"], 5);
    assert_eq!(
        scratch.report(&[&check[..], &["--reveal-hidden"]].concat())["findings"][0]["args"]["n"]
            .as_f64(),
        Some(4.0)
    );

    scratch
        .grader(&[
            "grade",
            "in",
            "--cases",
            "t",
            "--out",
            "out",
            "--no-sandbox",
        ])
        .exits(0);
    let handed_back: Value = serde_json::from_str(&scratch.read("out/students/ann.json")).unwrap();
    assert_eq!(inputs_and_sizes(&handed_back), [(5, 1)]);

    let report = scratch
        .write("s.py", "def f(n):\n    return -1 if n == 4 else n * 2\n")
        .report(&["check", "t", "s.py", "--deep"]);
    let deep = report["cases"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&deep["verdict"], &deep["args"], &report["findings"]),
        (&json!("wrong"), &Value::Null, &json!([]))
    );
}

#[test]
fn a_very_large_input_shrinks() {
    const SIZE: usize = 20_000;
    let dict: serde_json::Map<_, _> = (0..SIZE).map(|key| (key.to_string(), json!(0))).collect();
    for (kind, input) in [
        ("list[int]", json!(vec![7; SIZE])),
        ("str", json!("a".repeat(SIZE))),
        ("dict[str, int]", json!(dict)),
    ] {
        let settings =
            format!("functions: {{f: {{args: {{x: '{kind}'}}, returns: int}}}}\nreference: ref.py");
        let scratch = task(
            &settings,
            &[&format!("name: big, args: {{x: {input}}}, expect: {SIZE}")],
        );
        scratch
            .write("t/ref.py", "def f(x):\n    return len(x)\n")
            .write("s.py", "def f(x):\n    return min(len(x), 2)\n");
        let report = scratch.report(&["check", "t", "s.py", "--timeout", "20"]);
        assert_eq!(report["findings"][0]["expected"], 3, "{kind}");
    }
}

#[test]
fn a_layout_slip_does_not_hide_that_a_file_wants_digit_strings() {
    let settings =
        "python: {digit_strings: true}\nfunctions: {f: {args: {cells: 'list[int]'}, returns: str}}";
    let scratch = task(
        settings,
        &["name: row, args: {cells: [1, 2]}, expect: '1|2'"],
    );
    let report = scratch
        .write("s.py", "def f(cells):\n    return ' | '.join(cells)\n")
        .report(&["check", "t", "s.py"]);
    assert_eq!(column(&report, "findings", "actual"), ["1 | 2"]);
}

#[test]
fn a_file_that_only_starts_a_game_is_told_the_next_step() {
    let scratch = Scratch::new();
    scratch
        .write("start.py", "import game\ngame.play()\n")
        .write("game.py", "def play():\n    pass\n");
    scratch
        .grader(&["check", "start.py"])
        .exits(1)
        .says("--console 'python3 start.py' --task tictactoe");
}
