//! `--file`: students' files as they are.

use crate::support::*;
use serde_json::Value;

/// The fixtures of a folder, each with the rules that its first line accepts.
pub fn labelled(folder: &str) -> Vec<(String, Vec<String>)> {
    let mut fixtures = Vec::new();
    for entry in std::fs::read_dir(repo(folder))
        .unwrap()
        .flatten()
        .filter(|entry| entry.path().is_file())
    {
        let text = std::fs::read_to_string(entry.path()).unwrap();
        if let Some(label) = text
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("# expect: "))
        {
            fixtures.push((
                entry.path().display().to_string(),
                label.split(" or ").map(String::from).collect(),
            ));
        }
    }
    fixtures
}

/// "pass", the first finding's rule, or "none".
pub fn first_rule(report: &Value) -> String {
    if report["passed"] == true {
        "pass".into()
    } else {
        report["findings"][0]["rule"]
            .as_str()
            .unwrap_or("none")
            .into()
    }
}

pub fn plain(task: &str) -> String {
    std::fs::read_to_string(repo(&format!("tests/fixtures/habits/{task}_plain.py"))).unwrap()
}

#[test]
fn every_habit_gets_a_fair_verdict() {
    let fixtures = labelled("tests/fixtures/habits");
    assert!(fixtures.len() >= 14);
    for (file, label) in fixtures {
        let report = Scratch::new().report(&["check", "--file", &file]);
        assert!(
            label.contains(&first_rule(&report)),
            "{file}: {}",
            report["findings"]
        );
    }
}

#[test]
fn a_file_that_cannot_work_gets_one_plain_message() {
    let table = [
        (
            "def move2048(state, move)\n    return 1\n",
            "syntax error",
            1,
        ),
        ("def move2048(state, move):\n    print 'x'\n", "Python 2", 2),
        (
            "def move2048(state, move):\n    return [x for x in xrange(4)]\n",
            "Python 2",
            2,
        ),
        (
            "def move2048(state, move):\n    return state\n",
            "not written yet",
            1,
        ),
        (
            "def move2048(state, move):\n    pass\n",
            "not written yet",
            1,
        ),
        (
            "def move2048(state, move):\n    # your code\n\nx = 1\n",
            "not written yet",
            4,
        ),
        (
            "def move2048(state):\n    return [state]\n",
            "must take the arguments (state, move)",
            1,
        ),
        (
            "import nowhere\ndef move2048(state, move):\n    return [state]\n",
            "ModuleNotFoundError",
            1,
        ),
        (
            "import sys\ndef move2048(state, move):\n    sys.exit(0)\n",
            "exits instead of returning",
            3,
        ),
        (
            "def helper():\n    return 1 / 0\ndef move2048(state, move):\n    return helper()\n",
            "ZeroDivisionError",
            2,
        ),
    ];
    for (source, message, line) in table {
        let report = Scratch::new()
            .write("s.py", source)
            .report(&["check", "s.py"]);
        let [finding] = &report["findings"].as_array().unwrap()[..] else {
            panic!("{source}{}", report["findings"])
        };
        assert!(
            finding["message"].as_str().unwrap().contains(message),
            "{finding}"
        );
        assert_eq!(
            (&finding["place"]["file"], &finding["place"]["line"]),
            (&"s.py".into(), &line.into()),
            "{source}"
        );
        assert!(!finding.to_string().contains("adapter"));
    }
}

#[test]
fn a_misspelt_or_missing_function_is_named() {
    let scratch = Scratch::new();
    scratch
        .write("near.py", plain("2048").replace("move2048", "move_2048"))
        .write("far.py", "def hello():\n    return 1\n");
    scratch
        .grader(&["check", "near.py"])
        .exits(1)
        .says("`move_2048`. Is that misspelt?")
        .never_says("arkanoid");
    scratch
        .grader(&["check", "far.py"])
        .exits(1)
        .says("none of its functions: move2048")
        .says("NOTHING WAS CHECKED");
}

#[test]
fn a_missing_python_is_exit_2_with_advice() {
    Scratch::new()
        .write("s.py", plain("2048"))
        .grader(&["check", "s.py", "--python", "python0"])
        .exits(2)
        .says("--python");
}

#[test]
fn what_json_cannot_show_is_checked() {
    let table = [
        (
            "d, b, h = right(m, n, k); k.clear(); k.update(b); return d, b, h",
            "new-dict",
        ),
        (
            "d, b, h = right(m, n, k); return d, b if h else k, h",
            "new-dict",
        ),
        ("return list(right(m, n, k))", "result-shape"),
        (
            "d, b, h = right(m, n, k); return d, b, [list(cell) for cell in h]",
            "result-shape",
        ),
        (
            "d, b, h = right(m, n, k); return d, dict(sorted(b.items())), h",
            "brick-order",
        ),
        (
            "assert type(m) is type(n) is tuple and type(k) is dict; return right(m, n, k)",
            "pass",
        ),
    ];
    for (body, rule) in table {
        let source = format!(
            "{}\nright = udar\ndef udar(m, n, k):\n    {body}\n",
            plain("arkanoid")
        );
        assert_eq!(
            first_rule(
                &Scratch::new()
                    .write("s.py", source)
                    .report(&["check", "s.py"])
            ),
            rule,
            "{body}"
        );
    }
}

#[test]
fn a_board_must_change_in_place() {
    let source = plain("tictactoe")
        + "\nright = draw_move\ndef draw_move(b):\n    b = [r[:] for r in b]\n    right(b)\n    return b\n";
    Scratch::new()
        .write("s.py", source)
        .grader(&["check", "s.py", "--filter", "generated/draw"])
        .exits(1)
        .says("in place");
}

#[test]
fn what_a_file_prints_or_reads_cannot_disturb_the_protocol() {
    let noise = "\nimport os, sys\nright = move2048\ndef move2048(s, m):\n    print('{\"id\": 1, \"result\": 0}', end='')\n    \
        os.write(1, b'{\"id\": 2, \"result\": 0}\\n')\n    os.read(0, 99), sys.stdin.read()\n    return right(s, m)\n";
    Scratch::new()
        .write("s.py", plain("2048") + noise)
        .grader(&["check", "s.py"])
        .exits(0);
}

#[test]
fn a_file_saved_another_way_gets_the_same_verdict() {
    let source = format!("\u{feff}{}", plain("2048").replace('\n', "\r\n"));
    Scratch::new()
        .write("моё решение.PY", source)
        .grader(&["check", "моё решение.PY"])
        .exits(0);
}

#[test]
fn a_seed_repeats_the_marks_of_a_random_program() {
    let scratch = Scratch::new();
    scratch.write(
        "s.py",
        plain("tictactoe").replace("    [(0, 2), (1, 1), (2, 0)],\n", ""),
    );
    let run = |seed, jobs| {
        scratch.report(&[
            "check", "s.py", "--filter", "referee", "--seed", seed, "--jobs", jobs,
        ])["findings"][0]["pictures"]
            .clone()
    };
    assert_eq!(run("5", "1"), run("5", "3"));
    assert_ne!(run("5", "2"), Value::Null);
}

#[test]
fn the_python_starter_fails_until_it_is_filled_in() {
    for task in ["2048", "arkanoid", "tictactoe"] {
        let scratch = Scratch::new();
        scratch
            .grader(&["init", task])
            .exits(0)
            .says("grader check --file solution.py");
        scratch
            .grader(&["check", "solution.py"])
            .exits(1)
            .says("not written yet");
        let filled = scratch.read("solution.py") + &plain(task);
        scratch
            .write("solution.py", &filled)
            .grader(&["check", "solution.py"])
            .exits(0);
        scratch
            .grader(&["init", task])
            .exits(2)
            .says("exists already");
        assert_eq!(scratch.read("solution.py"), filled);
    }
}
