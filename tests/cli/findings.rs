//! Causes instead of cases: known mistakes, inferred rules, shrinking, `--deep` and `audit`.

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
    scratch.write("s.py", format!("{}\nright = move2048\nseen = []\ndef move2048(s, m):\n    {body}\n", plain("2048")));
    scratch
}

#[test]
fn the_suite_catches_every_known_mistake_and_names_it_as_itself() {
    let audit = Scratch::new().report(&["audit"]);
    let mut count = 0;
    for task in audit["tasks"].as_array().unwrap() {
        assert!(task["rules"].as_array().unwrap().iter().all(|rule| rule["tested_by"] != 0), "{}", task["rules"]);
        for mistake in task["mistakes"].as_array().unwrap() {
            assert!(mistake["caught"] == true && mistake["score"].as_f64().unwrap() <= 95.0, "{mistake}");
            let report = with_mistakes(task["task"].as_str().unwrap(), &[mistake["id"].as_str().unwrap()]);
            assert_eq!(column(&report, "findings", "mistake"), [&mistake["id"]]);
            assert_eq!(column(&report, "findings", "rule"), [&mistake["rule"]]);
            count += 1;
        }
    }
    assert!(count >= 60);
}

#[test]
fn two_independent_mistakes_give_two_findings() {
    let pairs = [
        ("2048", ["merges-from-the-far-end", "never-wins"]),
        ("2048", ["new-tile-in-first-empty-cell", "no-merge-across-gap"]),
        ("2048", ["lose-when-nothing-moved", "up-and-down-swapped"]),
        ("arkanoid", ["brick-kept-at-zero", "diagonal-always-tested"]),
        ("arkanoid", ["bricks-sorted", "hits-sorted"]),
        ("tictactoe", ["crash-on-text", "second-diagonal-not-tested"]),
        ("tictactoe", ["last-square-win-called-a-tie", "main-diagonal-not-tested"]),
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
        assert!(label.contains(&first_rule(&report)), "{file}: {}", report["findings"]);
    }
}

#[test]
fn a_mistake_in_one_direction_is_told_as_that() {
    let ran = Scratch::new().grader(&["check", &repo("tests/fixtures/beginners/2048_down_copied_from_up.py")]);
    let ran = ran.exits(1).says("merge-order").says("only for: down");
    assert!(ran.stdout.lines().count() < 30);
}

#[test]
fn a_mistake_that_fits_only_the_stored_cases_is_not_named() {
    let scratch = wrapped(
        "r = right(s, m)\n    return [[2048, 0, 0, 0], [0] * 4, [0] * 4, [0, 0, 0, 2]] if r[0][0] == 'U' else r",
    );
    scratch.write("win.yaml", "task: 2048\ncases:\n  - name: win\n    args: {state: [[1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], move: left}\n    expect: [&w [U, W, I, N], *w, *w, *w]\n");
    let report = scratch.report(&["check", "win.yaml", "s.py"]);
    assert_eq!((column(&report, "findings", "rule"), column(&report, "findings", "mistake")), (vec!["win"], vec![""]));
    assert!(report["findings"][0]["hint"].as_str().unwrap().contains("grader show 2048"));
}

#[test]
fn a_failure_shrinks_to_a_call_and_a_case_file() {
    let scratch = wrapped("return right(s, m) if sum(map(bool, sum(s, []))) < 5 else [[0] * 4] * 4");
    let report = scratch.report(&["check", "s.py", "--filter", "examples/", "--save-failures", "small.yaml"]);
    let finding = &report["findings"][0];
    let tiles: Vec<_> = finding["args"]["state"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap())
        .filter(|tile| **tile != 0)
        .collect();
    assert_eq!(tiles.len(), 5, "{finding}");
    assert!(tiles.iter().all(|tile| tile.as_i64() <= Some(4)), "{finding}");

    let pasted = format!("import json\nfrom s import *\nprint(json.dumps({}))", finding["call"].as_str().unwrap());
    let answer =
        Ran::of(std::process::Command::new(&*PYTHON).args(["-c", &pasted]).current_dir(scratch.path(""))).exits(0);
    assert_eq!(serde_json::from_str::<Value>(&answer.stdout).unwrap(), finding["actual"]);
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
    one_tile.grader(&["check", "s.py", "--deep", "--seed", "7"]).exits(1).says("[512, 0, 0, 128]").says("--seed 7");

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
    scratch.write("s.py", source).grader(&["check", "s.py"]).exits(0);
    assert_eq!(column(&scratch.report(&["check", "s.py", "--deep"]), "cases", "verdict").last(), Some(&"wrong"));
}

#[test]
fn right_solutions_get_no_finding_with_deep() {
    for command in ["grader serve".into(), format!("python3 {}", repo("examples/solution.py"))] {
        let report = Scratch::new().report(&["check", "--cmd", &command, "--deep"]);
        assert_eq!((&report["passed"], &report["findings"]), (&json!(true), &json!([])));
        assert_eq!(column(&report, "cases", "id").iter().filter(|id| id.contains("/deep/")).count(), 8);
    }
}

#[test]
fn audit_gives_a_case_for_each_survivor() {
    let (scratch, examples) = (Scratch::new(), repo("cases/2048/examples.yaml"));
    let audit = scratch.report(&["audit", &examples]);
    let survivors: Vec<_> =
        audit["tasks"][0]["mistakes"].as_array().unwrap().iter().filter(|mistake| mistake["caught"] == false).collect();
    assert!(!survivors.is_empty());
    for survivor in survivors {
        scratch.write("witness.yaml", survivor["witness"].as_str().unwrap()).grader(&["run", "witness.yaml"]).exits(0);
        scratch
            .grader(&[
                "check",
                "witness.yaml",
                "--cmd",
                &format!("grader serve --mistake {}", survivor["id"].as_str().unwrap()),
            ])
            .exits(1);
    }
}
