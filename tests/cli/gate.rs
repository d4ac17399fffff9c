//! What decides the exit code: baselines, scores, differences between runs, and shards.

use crate::own_tasks::{speaker, task};
use crate::support::*;

/// Four cases, named against the alphabet so that file order is not sorted order.
fn four_cases() -> Scratch {
    let cases = [("d", 1), ("c", 2), ("b", 3), ("a", 4)];
    let cases = cases.map(|(name, n)| format!("name: {name}, args: {{n: {n}}}, expect: {n}"));
    task("", &cases.each_ref().map(String::as_str))
}

/// Checks a solution that is wrong for these inputs.
fn check(scratch: &Scratch, wrong: &[u8], flags: &str) -> Ran {
    scratch.write(
        "s.py",
        format!("def f(n):\n    return 0 if n in {wrong:?} else n\n"),
    );
    scratch.grader(
        &["check", "t", "s.py"]
            .into_iter()
            .chain(flags.split_whitespace())
            .collect::<Vec<_>>(),
    )
}

#[test]
fn a_baseline_admits_exactly_its_failures() {
    let scratch = four_cases();
    check(&scratch, &[1, 3], "--baseline known")
        .exits(2)
        .says("--update-baseline");
    check(&scratch, &[1, 3], "--update-baseline").exits(2);
    check(&scratch, &[1, 3], "--baseline known --update-baseline").exits(0);
    assert_eq!(scratch.read("known"), "t/cases/b\nt/cases/d\n");
    check(&scratch, &[1, 3], "--baseline known").exits(0);
    check(&scratch, &[1, 2, 3], "--baseline known")
        .exits(1)
        .says("t/cases/c");
    let fixed = check(&scratch, &[1], "--baseline known")
        .exits(1)
        .says("t/cases/b");
    let advice = fixed.stdout.lines().find_map(|line| {
        line.split_once("grader ")
            .filter(|_| line.contains("--update"))
    });
    scratch
        .grader(&advice.unwrap().1.split_whitespace().collect::<Vec<_>>())
        .exits(0);
    assert_eq!(scratch.read("known"), "t/cases/d\n");

    scratch.write("known", "\u{feff}# why\r\n\r\nt/cases/d \r\n");
    check(&scratch, &[1], "--baseline known").exits(0);
    scratch.write("known", "t/cases/d\nnonsense\n");
    check(&scratch, &[1], "--baseline known")
        .exits(2)
        .says("known:2");
}

#[test]
fn a_partial_run_leaves_the_other_entries_alone() {
    for (part, left) in [
        ("--filter t/cases/d", "abc"),
        ("--shard 1/2", "ac"),
        ("", ""),
    ] {
        let scratch = four_cases();
        let file = |names: &str| {
            names
                .chars()
                .fold("other/cases/x\n".to_string(), |text, name| {
                    format!("{text}t/cases/{name}\n")
                })
        };
        scratch.write("known", file("abcd"));
        check(&scratch, &[1, 2, 3, 4], &format!("--baseline known {part}")).exits(0);
        check(
            &scratch,
            &[],
            &format!("--baseline known --update-baseline {part}"),
        )
        .exits(0);
        assert_eq!(scratch.read("known"), file(left), "{part}");
    }
}

#[test]
fn min_score_is_a_share_of_the_points() {
    let scratch = four_cases();
    for (least, code) in [
        ("75", 0),
        ("75%", 0),
        ("75.1", 1),
        ("0", 0),
        ("101", 2),
        ("nan", 2),
        ("most", 2),
    ] {
        assert_eq!(
            check(&scratch, &[2], &format!("--min-score {least}")).code,
            code,
            "{least}"
        );
    }
}

#[test]
fn dropping_a_task_passes_no_gate() {
    let scratch = four_cases();
    scratch.write("u/task.yaml", "task: u").write(
        "u/cases.yaml",
        "{task: u, function: g, cases: [{name: c, expect: 1}]}",
    );
    let only_t = "if request['task'] == 'u': print(json.dumps({'id': request['id'], 'unsupported': True})); continue";
    scratch
        .write(
            "s",
            speaker("args['n']").replace("    print(", &format!("    {only_t}\n    print(")),
        )
        .write("known", "");
    let run = ["check", "t", "u", "--cmd", "python3 s"];
    scratch.grader(&run).exits(0);
    for gate in [
        ["--baseline", "known"],
        ["--min-score", "90"],
        ["--shard", "1/1"],
    ] {
        scratch
            .grader(&[&run[..], &gate].concat())
            .exits(1)
            .says("--task");
    }
    Ran::of(scratch.command(&run).env("CI", "true"))
        .exits(1)
        .says("--task");
}

#[test]
fn a_constant_answer_earns_well_under_a_third_and_a_slip_costs_a_visible_part() {
    let scratch = Scratch::new();
    let percent = |args: &[&str]| {
        let summary = &scratch.report(args)["summary"];
        100.0 * summary["score"].as_f64().unwrap() / summary["max_score"].as_f64().unwrap()
    };
    for (task, answer) in [
        ("2048", "args['state']"),
        ("2048", "[[0] * 4] * 4"),
        ("arkanoid", "[args['napravlenie'], args['kirpichi'], []]"),
        ("arkanoid", "[[1, 1], [], []]"),
        ("tictactoe", "False"),
        ("tictactoe", "True"),
    ] {
        scratch.write("s", speaker(answer));
        let earned = percent(&["check", "--task", task, "--cmd", "python3 s"]);
        assert!(earned <= 25.0, "{answer} earns {earned}% of {task}");
    }
    assert!((30.0..=95.0).contains(&percent(&["check", &repo("examples/student_2048.py")])));
    scratch
        .grader(&["audit", "--task", "2048"])
        .exits(0)
        .says("score");
}

#[test]
fn diff_lists_the_changes_and_fails_on_a_new_failure() {
    let scratch = four_cases();
    check(&scratch, &[1], "--report json=old.json");
    check(&scratch, &[], "--report json=better.json");
    scratch.write(
        "t/cases.yaml",
        scratch.read("t/cases.yaml").replace("name: a,", "name: e,"),
    );
    check(&scratch, &[2], "--report json=new.json");
    for format in ["human", "markdown"] {
        let text = scratch
            .grader(&["diff", "old.json", "new.json", "--format", format])
            .exits(1)
            .stdout;
        for (title, name) in [
            ("Newly failing", 'c'),
            ("Fixed", 'd'),
            ("Added", 'e'),
            ("Removed", 'a'),
        ] {
            let (_, section) = text.split_once(&format!("{title}: 1")).expect(&text);
            assert!(
                section
                    .trim_start()
                    .lines()
                    .next()
                    .unwrap()
                    .contains(&format!("t/cases/{name}")),
                "{text}"
            );
        }
    }
    scratch.grader(&["diff", "old.json", "old.json"]).exits(0);
    scratch
        .grader(&["diff", "old.json", "better.json"])
        .exits(0);
    scratch.write(
        "later.json",
        scratch
            .read("old.json")
            .replace("\"version\": 1", "\"version\": 2"),
    );
    for other in ["gone.json", "s.py", "later.json"] {
        scratch
            .grader(&["diff", "old.json", other])
            .exits(2)
            .says(other);
    }
}

#[test]
fn merged_shards_equal_one_run() {
    let scratch = four_cases();
    scratch.write("s.py", "def f(n):\n    return n % 3\n");
    let (student, own) = (
        repo("examples/student_2048.py"),
        repo("examples/tasks/longest-run"),
    );
    let wrong = format!("{own}/teacher/wrong/last_of_a_tie.py");
    for (run, count) in [
        (&["check", &student][..], 3),
        (&["check", &student, "--min-score", "10"], 2),
        (&["check", &own, &wrong, "--deep"], 3),
        (&["check", "t", "s.py"], 4),
    ] {
        let parts: Vec<_> = (1..=count)
            .rev()
            .map(|index| format!("{index}.json"))
            .collect();
        for index in 1..=count {
            let flags = [
                format!("--shard={index}/{count}"),
                format!("--report=json={index}.json"),
            ];
            let ran = scratch.grader(&[run, &[&flags[0], &flags[1]]].concat());
            assert!(ran.code < 2, "{ran:?}");
        }
        let merged = scratch.report(
            &["merge"]
                .into_iter()
                .chain(parts.iter().map(String::as_str))
                .collect::<Vec<_>>(),
        );
        let whole = scratch.report(run);
        for field in ["passed", "summary", "findings", "scores", "cases"] {
            assert!(
                merged[field] == whole[field],
                "{field} of {run:?}:\n{}\n{}",
                merged[field],
                whole[field]
            );
        }
    }
}

#[test]
fn merge_refuses_missing_doubled_and_mismatched_parts() {
    let scratch = four_cases();
    check(&scratch, &[], "--shard 1/2 --report json=first");
    check(&scratch, &[], "--shard 2/2 --report json=second");
    check(&scratch, &[], "--report json=whole");
    check(&scratch, &[], "--shard 2/3 --report json=of-three");
    check(
        &scratch,
        &[],
        "--shard 2/2 --seed 5 --report json=other-seed",
    );
    check(&scratch, &[1], "--shard 2/2 --report json=other-solution");
    scratch.write(
        "t/cases.yaml",
        scratch
            .read("t/cases.yaml")
            .replace("expect: 4", "expect: 5"),
    );
    check(&scratch, &[], "--shard 2/2 --report json=other-cases");
    scratch.grader(&["merge", "first", "second"]).exits(0);
    scratch
        .grader(&["merge", "first"])
        .exits(2)
        .says("2/2 is missing");
    scratch
        .grader(&["merge", "first", "second", "first"])
        .exits(2)
        .says("twice");
    for other in [
        "whole",
        "of-three",
        "other-seed",
        "other-cases",
        "other-solution",
    ] {
        let ran = scratch.grader(&["merge", "first", other]);
        assert!(
            ran.code == 2 && ran.stderr.contains(other),
            "{other}: {ran:?}"
        );
    }
    for shard in ["0/2", "3/2", "1/0", "1"] {
        check(&scratch, &[], &format!("--shard {shard}"))
            .exits(2)
            .says("I/N");
    }
}

#[test]
fn a_case_that_was_not_run_is_never_a_known_failure() {
    let scratch = four_cases();
    check(
        &scratch,
        &[1, 2, 3, 4],
        "--shard 1/1 --report json=broken.json",
    );
    let mut report: serde_json::Value = serde_json::from_str(&scratch.read("broken.json")).unwrap();
    for (case, verdict) in ["timeout", "not-run", "not-run", "wrong"]
        .into_iter()
        .enumerate()
    {
        report["cases"][case]["verdict"] = verdict.into();
    }
    scratch
        .write("hung.json", report.to_string())
        .write("known", "t/cases/a\nt/cases/b\nt/cases/c\nt/cases/d\n");

    scratch
        .grader(&["merge", "hung.json", "--baseline", "known"])
        .exits(1)
        .says("cannot be a known failure");
    scratch
        .grader(&[
            "merge",
            "hung.json",
            "--baseline",
            "known",
            "--update-baseline",
        ])
        .exits(1);
    assert_eq!(scratch.read("known"), "t/cases/a\nt/cases/d\n");
    check(&scratch, &[1, 2, 3, 4], "--baseline known").exits(1);

    let changes = scratch
        .grader(&["diff", "hung.json", "broken.json"])
        .exits(0)
        .says("another way: 3");
    changes
        .says("t/cases/c (not run → wrong answer)")
        .never_says("t/cases/a");
}
