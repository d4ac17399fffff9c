//! The gate of a large suite: tags, exclusions, sections, baselines with globs, times and a build.

use crate::support::*;
use serde_json::Value;

const CASES: &str = r#"task: t
cases:
  - {name: a1, tags: [letters], stdin: "a1", expect: "a1"}
  - {name: a2, tags: [letters, slow], stdin: "a2", expect: "a2"}
  - {name: b1, tags: [signs], stdin: "b1", expect: "b1"}
  - {name: b2, tags: [signs], stdin: "b2", expect: "b2"}
  - {name: secret, tags: [overflow], stdin: "s", expect: "s", hidden: true}
"#;

/// A filter that copies its input, with tagged cases.
pub fn copying() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", "task: t\nprogram: piped\n")
        .write("t/cases.yaml", CASES);
    scratch
}

/// Checks a solution that is wrong for the inputs in `wrong`.
pub fn check(scratch: &Scratch, wrong: &str, flags: &str) -> Ran {
    let script = format!(
        "text=$(cat)\ncase ' {wrong} ' in *\" $text \"*) text=\"<b>$text\" ;; esac\nprintf %s \"$text\"\n"
    );
    scratch.write("s.sh", script);
    run(
        scratch,
        &format!("check t --cmd 'sh s.sh' --timeout 60 {flags}"),
    )
}

pub fn run(scratch: &Scratch, line: &str) -> Ran {
    let words = shlex::split(line).unwrap();
    scratch.grader(&words.iter().map(String::as_str).collect::<Vec<_>>())
}

fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap_or_else(|error| panic!("{error}: {ran:?}"))
}

#[test]
fn tags_select_and_globs_exclude() {
    let scratch = copying();
    let names = |flags: &str| {
        let report = json(&check(&scratch, "", &format!("{flags} --format json")));
        column(&report, "cases", "id")
            .join(" ")
            .replace("t/cases/", "")
    };
    assert_eq!(names("--tag slow --tag signs"), "a2 b1 b2");
    assert_eq!(names("--tag letters --exclude 'sl*'"), "a1");
    assert_eq!(
        names("--exclude '*/a*' --exclude t/cases/b1 --exclude overflow"),
        "b2"
    );
    check(&scratch, "", "--tag leters")
        .exits(2)
        .says("did you mean `letters`?");
    check(&scratch, "", "--exclude '*'")
        .exits(2)
        .says("--exclude leaves none");
    check(&scratch, "a1", "--exclude a1")
        .exits(1)
        .says("`a1` matches nothing");
}

#[test]
fn a_hidden_case_shows_no_tag_name_or_time() {
    let scratch = copying();
    check(&scratch, "s", "--verbose --report json=r.json")
        .exits(1)
        .never_says("overflow");
    let report: Value = serde_json::from_str(&scratch.read("r.json")).unwrap();
    assert_eq!(
        report["cases"][1]["tags"],
        serde_json::json!(["letters", "slow"])
    );
    assert!(report["cases"][4]["tags"].is_null() && report["cases"][4]["duration"].is_null());
    check(&scratch, "", "--tag overflo")
        .exits(2)
        .never_says("overflow");
    check(&scratch, "s", "--exclude '*secret'")
        .exits(1)
        .says("matches nothing");
}

#[test]
fn the_summary_counts_by_tag_or_else_by_folder() {
    let scratch = copying();
    check(&scratch, "b1", "")
        .says("✓ letters       2/2")
        .says("✗ signs         1/2");
    check(&scratch, "b1", "--format markdown").says("| signs | 1/2 | ✗ |");
    check(&scratch, "b1", "--lang ru").says("по разделам");

    let each = "task: t\ncases:\n  - {each: '**/*.in', stdin: {file: '{path}'}, expect: {file: '{path}'}}\n";
    scratch
        .write("t/cases.yaml", each)
        .write("t/good/x.in", "x")
        .write("t/good/deep/y.in", "y");
    check(&scratch, "y", "")
        .says("✓ good       1/1")
        .says("✗ good/deep  0/1");

    let fractions = "task: t\ncases:\n  - {name: 1/2, stdin: a, expect: a}\n  - {name: 3/4, stdin: b, expect: b}\n";
    scratch.write("t/cases.yaml", fractions);
    check(&scratch, "", "").exits(0).never_says("section");
}

#[test]
fn a_glob_excuses_its_failures_until_none_is_left() {
    let scratch = copying();
    scratch.write("known", "t/cases/b* # no signs yet\nt/gone/*\n");
    check(&scratch, "b1", "--baseline known")
        .exits(0)
        .says("match no case: 1\n  t/gone/*");
    check(&scratch, "b1", "--baseline known --format junit").says("no signs yet");
    check(&scratch, "a1 b1", "--baseline known").exits(1);
    check(&scratch, "b1", "--baseline known --filter b2").exits(0);
    check(&scratch, "", "--baseline known")
        .exits(1)
        .says("passing now: 2 cases\n  t/cases/b*");
    check(&scratch, "", "--baseline known --allow-fixed").exits(0);
    check(&scratch, "a1", "--baseline known --allow-fixed").exits(1);

    check(&scratch, "a1 b2", "--baseline known --update-baseline").exits(0);
    assert_eq!(
        scratch.read("known"),
        "t/cases/a1\nt/cases/b* # no signs yet\nt/gone/*\n"
    );
    check(&scratch, "a1", "--baseline known --update-baseline").exits(0);
    assert_eq!(scratch.read("known"), "t/cases/a1\nt/gone/*\n");
}

#[test]
fn merged_shards_agree_with_a_whole_run_on_globs() {
    let scratch = copying();
    scratch.write("known", "t/cases/b* # why\nt/cases/a*\nt/gone/*\n");
    for (wrong, code) in [("b1", 0), ("", 1)] {
        let flags = "--exclude slow --format json";
        let whole = check(&scratch, wrong, &format!("{flags} --baseline known")).exits(code);
        for (of_shards, of_merge) in [("--baseline known", ""), ("", "--baseline known")] {
            for part in 1..=2 {
                let shard = check(
                    &scratch,
                    wrong,
                    &format!("{flags} {of_shards} --shard {part}/2 --report json={part}"),
                );
                assert!(of_shards.is_empty() || shard.code == 0, "{shard:?}");
            }
            let merged = run(&scratch, &format!("merge 2 1 --format json {of_merge}")).exits(code);
            assert_eq!(json(&merged), json(&whole));
        }
    }
    check(&scratch, "", "--shard 2/2 --exclude '*a2' --report json=2");
    run(&scratch, "merge 1 2")
        .exits(2)
        .says("not parts of one run");
}

#[test]
fn shards_know_a_cases_files_by_their_contents() {
    let cases =
        "task: t\ncases:\n  - {each: '*.in', stdin: {file: '{path}'}, expect: {file: '{path}'}}\n";
    let [here, there] = [(); 2].map(|()| copying());
    for scratch in [&here, &there] {
        scratch
            .write("t/cases.yaml", cases)
            .write("t/a.in", "a")
            .write("t/b.in", "b");
    }
    check(&here, "", "--shard 1/2 --report json=1").exits(0);
    for (content, code) in [("b", 0), ("c", 2)] {
        check(
            there.write("t/b.in", content),
            "",
            "--shard 2/2 --report json=2",
        )
        .exits(0);
        run(here.write("2", there.read("2")), "merge 1 2").exits(code);
    }
    check(&here, "", "--report json=t/a.in")
        .exits(2)
        .says("an input of this run");
}

#[test]
fn times_are_reported_and_are_no_change() {
    let scratch = copying();
    scratch.write(
        "slow.sh",
        "text=$(cat)\n[ $text = a2 ] && sleep 0.3\nprintf %s $text\n",
    );
    let reports = "--report json=new --report junit=xml --report human=text";
    run(
        &scratch,
        &format!("check t --cmd 'sh slow.sh' --timeout 60 --verbose {reports}"),
    )
    .exits(0);
    let report: Value = serde_json::from_str(&scratch.read("new")).unwrap();
    let seconds = report["cases"][1]["duration"].as_f64().unwrap();
    assert!(seconds >= 0.3, "{seconds}");
    let test = regex::Regex::new(r#"name="t/cases/a2"[^>]* time="([.0-9]+)""#).unwrap();
    let in_junit: f64 = test.captures(&scratch.read("xml")).unwrap()[1]
        .parse()
        .unwrap();
    assert!((in_junit - seconds).abs() < 0.002);
    assert!(scratch.read("text").contains(" ms  t/cases/a2"));

    check(&scratch, "", "--report json=old");
    assert_eq!(
        run(&scratch, "diff old new").stdout,
        run(&scratch, "diff old old").stdout
    );
}

#[test]
fn a_build_runs_first_and_its_failure_is_the_solutions() {
    let scratch = copying();
    scratch.write("source", "#!/bin/sh\ncat\n");
    let built = |build: &str, flags: &str| {
        run(
            &scratch,
            &format!("check t --bin made --timeout 60 --build '{build}' {flags}"),
        )
    };
    built("echo broken >&2; false", "--min-score 0")
        .exits(1)
        .says("The build failed")
        .says("broken");
    built("no-such-compiler x", "")
        .exits(2)
        .says("no-such-compiler");
    built("cp source made && chmod +x made", "").exits(0);
    built("false", "--format junit")
        .exits(1)
        .says("the build failed");
    if kernel_can_sandbox() {
        built("rm made; cp source made && chmod +x made", "--sandbox").exits(0);
        built("cat t/cases.yaml", "--sandbox")
            .exits(1)
            .never_says("overflow");
        built("mkdir t; echo > t/cases.yaml", "--sandbox").exits(0);
        assert_eq!(scratch.read("t/cases.yaml"), CASES);
    }
}

#[test]
fn a_task_that_lies_near_is_pointed_at_and_not_used() {
    let scratch = Scratch::new();
    scratch
        .write("task.yaml", "task: twice\n")
        .write(
            "cases.yaml",
            "task: twice\ncases:\n  - {name: a, args: {n: 1}, expect: 2}\n",
        )
        .write("s.py", "def twice(n):\n    return 2 * n\n");
    run(&scratch, "check s.py --task twice")
        .exits(2)
        .says("grader check s.py --task twice --cases .");
    let unnamed = run(&scratch, "check s.py --timeout 60").exits(1);
    let advised = unnamed
        .stderr
        .lines()
        .find_map(|line| line.trim().strip_prefix("grader "));
    run(&scratch, advised.unwrap())
        .exits(0)
        .never_says("was not read");
}

#[test]
fn a_task_may_list_its_languages() {
    let scratch = copying();
    scratch.write("s.py", "print(input(), end='')\n");
    let accepting = |list: &str| {
        scratch.write(
            "t/task.yaml",
            format!("task: t\nprogram: piped\nlanguages: [{list}]\n"),
        );
        run(&scratch, "check t s.py --timeout 60")
    };
    accepting("python").exits(0);
    accepting("pyton")
        .exits(2)
        .says("task.yaml:3")
        .says("did you mean `python`?");
}

#[test]
fn a_few_wrong_outputs_get_a_finding_for_each_section() {
    let scratch = Scratch::new();
    let mut cases = String::from("task: t\ncases:\n");
    for (tag, count) in [("a", 2), ("b", 3), ("c", 45)] {
        for number in 0..count {
            let text = format!("{tag}{number}");
            cases +=
                &format!("  - {{name: {text}, tags: [{tag}], stdin: {text}, expect: {text}}}\n");
        }
    }
    scratch
        .write("t/task.yaml", "task: t\nprogram: piped\n")
        .write("t/cases.yaml", cases);
    let sizes = |spoilt: &str| {
        let line = format!("check t --cmd 'tr {spoilt} x' --timeout 60 --format json");
        let report = json(&run(&scratch, &line).exits(1));
        let findings = report["findings"].as_array().unwrap().iter();
        Vec::from_iter(findings.map(|finding| finding["cases"].as_array().unwrap().len()))
    };
    assert_eq!(sizes("ab"), [3, 2]);
    assert_eq!(sizes("abc"), [50]);
}
