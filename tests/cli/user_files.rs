//! Nothing that the user wrote is lost or changed.

use crate::own_tasks::task;
use crate::support::*;
use std::process::Command;

const DOUBLE: &str = "def f(n):\n    return n * 2\n";
const TRIPLE: &str = "def f(n):\n    return n * 3\n";

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// What version 0.1.0 wrote: the task `task` after `generate`, and the baseline and report of `wrong.py`.
fn released() -> Scratch {
    let scratch = Scratch::new();
    Ran::of(
        Command::new("cp")
            .arg("-R")
            .arg(repo("tests/fixtures/release-0.1.0/."))
            .arg(scratch.path("")),
    )
    .exits(0);
    scratch
}

#[cfg(unix)]
#[test]
fn no_output_replaces_an_input_however_it_is_named() {
    let scratch = task(
        "reference: ref.py\nchecker: checker.py",
        &["name: a, args: {n: 1}, expect: 2"],
    );
    scratch.write("t/ref.py", DOUBLE).write(
        "t/checker.py",
        "def check(case, expected, actual):\n    return False\n",
    );
    scratch
        .write("s.py", format!("open('ran', 'w')\n{TRIPLE}"))
        .write("helper.py", "")
        .write("known", "t/cases/a\n");
    std::os::unix::fs::symlink("t", scratch.path("link")).unwrap();
    std::fs::hard_link(scratch.path("t/cases.yaml"), scratch.path("twin")).unwrap();
    let inputs = words("t/cases.yaml t/task.yaml t/ref.py t/checker.py s.py helper.py known");
    let contents = || {
        inputs
            .iter()
            .map(|name| scratch.read(name))
            .collect::<Vec<_>>()
    };
    let before = contents();

    for path in inputs.iter().chain(&[
        "./t/cases.yaml",
        "link/cases.yaml",
        "new/../t/cases.yaml",
        "twin",
    ]) {
        for flag in ["--save-failures ", "--report json="] {
            scratch
                .grader(&words(&format!(
                    "check t s.py --baseline known {flag}{path}"
                )))
                .exits(2)
                .says("an input");
        }
    }
    scratch
        .grader(&words(
            "check t s.py --baseline helper.py --update-baseline",
        ))
        .exits(2)
        .says("an input");
    scratch
        .grader(&words("run t --report tap=t/ref.py"))
        .exits(2)
        .says("an input");
    for flags in [
        "--report tap=./out",
        "--save-failures link/../out",
        "--baseline out --update-baseline",
    ] {
        scratch
            .grader(&words(&format!("check t s.py --report json=out {flags}")))
            .exits(2)
            .says("both");
    }
    assert_eq!(contents(), before);
    assert!(!scratch.path("ran").exists() && !scratch.path("out").exists());
}

#[test]
fn a_merge_does_not_replace_one_of_its_parts() {
    let scratch = released();
    scratch
        .grader(&words("check task wrong.py --shard 1/1 --report json=part"))
        .exits(1);
    scratch
        .grader(&words("merge part --report html=./part"))
        .exits(2)
        .says("an input");
    scratch.grader(&words("merge part")).exits(1);
}

#[test]
fn failures_of_a_further_task_replace_only_a_file_of_ours() {
    let scratch = task("", &["name: a, args: {n: 1}, expect: 2"]);
    let other = "{task: u, function: f, cases: [{name: a, args: {n: 2}, expect: 4}]}";
    scratch
        .write("u/task.yaml", "task: u")
        .write("u/cases-u.yaml", other)
        .write("s.py", TRIPLE);
    scratch
        .grader(&words("check t u s.py --save-failures u/cases.yaml"))
        .exits(2)
        .says("u/cases-u.yaml");

    let save = || {
        scratch
            .grader(&words("check t u s.py --save-failures out.yaml"))
            .exits(1)
    };
    save().says("out-u.yaml");
    save().says("out-u.yaml");
    let changed = scratch.read("out-u.yaml") + "# mine\n";
    scratch.write("out-u.yaml", &changed);
    save().says("out-u-2.yaml");
    assert_eq!(scratch.read("out-u.yaml"), changed);
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_may_go_to_shared_memory_or_to_a_device() {
    let folder = tempfile::tempdir_in("/dev/shm").unwrap();
    let path = folder.path().join("r.json");
    let scratch = released();
    let flags = format!(
        "--report json={} --report tap=/dev/null --report html=/dev/null",
        path.display()
    );
    for _ in 0..2 {
        scratch
            .grader(&words(&format!("run task {flags}")))
            .exits(0);
    }
    scratch
        .grader(&["diff", path.to_str().unwrap(), path.to_str().unwrap()])
        .exits(0);
}

#[test]
fn what_the_first_release_wrote_still_opens() {
    let scratch = released();
    scratch.grader(&words("generate task --check")).exits(0);
    scratch
        .grader(&words(
            "check task wrong.py --baseline baseline.txt --report json=new.json",
        ))
        .exits(0);
    scratch
        .grader(&words("diff report.json new.json"))
        .exits(0)
        .says("Added: 0")
        .says("Removed: 0");

    let earlier = scratch.read("task/generated.yaml");
    scratch
        .write("task/reference.py", TRIPLE)
        .grader(&words("generate task"))
        .exits(0)
        .says("generated.yaml.old");
    assert_eq!(scratch.read("task/generated.yaml.old"), earlier);
    scratch
        .grader(&words("run task --filter generated"))
        .exits(0);
}

#[test]
fn generate_replaces_only_what_it_wrote_and_nobody_changed() {
    let scratch = released();
    let refuses = |folder: &str, file: &str, text: &[u8]| {
        scratch
            .write(file, text)
            .grader(&["generate", folder])
            .exits(2)
            .says(file);
        assert_eq!(std::fs::read(scratch.path(file)).unwrap(), text);
    };
    let file = "task/generated.yaml";
    let without_checksum = scratch.read(file);
    scratch.grader(&words("generate task")).exits(0);
    let ours = scratch.read(file);
    let own_case = "  - name: mine\n    args:\n      \"n\": 1\n    expect: 2\n";
    refuses(
        "task",
        file,
        ours.replacen("expect: 2", "expect: 7", 1).as_bytes(),
    );
    refuses(
        "task",
        file,
        (without_checksum.clone() + own_case).as_bytes(),
    );
    refuses("task", file, (without_checksum + "# checked\n").as_bytes());
    refuses("task", file, b"# \xf5\xee\xe4\n");
    refuses(
        "mine",
        "mine/2048/generated.yaml",
        b"task: 2048\ncases: []\n",
    );

    scratch
        .write(file, ours.replace('\n', "\r\n"))
        .write("task/reference.py", TRIPLE);
    scratch
        .grader(&words("generate task"))
        .exits(0)
        .never_says(".old");
}

#[test]
fn filling_in_answers_changes_no_input_and_keeps_the_way_a_file_is_saved() {
    let utf8 = |text: &str| text.as_bytes().to_vec();
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    let utf16 = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect()
    };
    let file = |answers: [&str; 3]| {
        format!(
            "task: t\nfunction: f\ncases:\n  - name: я\n    args: {{s: ab}}\n{}\
             \x20 - name: kept lines\n{}    args:\n      s: |+\n        x\n\n\n\
             \x20 - name: no line end\n{}    args:\n      s: |\n        x",
            answers[0], answers[1], answers[2]
        )
    };
    type Save<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let saved_as: [Save; 3] = [&utf8, &windows, &utf16];
    for save in saved_as {
        let scratch = task("reference: ref.py", &[]);
        scratch
            .write("t/ref.py", "def f(s):\n    return len(s)\n")
            .write("t/cases.yaml", save(&file([""; 3])));
        scratch.grader(&words("generate t")).exits(0);
        let filled = file(["    expect: 2\n", "    expect: 4\n", "    expect: 1\n"]);
        assert_eq!(
            std::fs::read(scratch.path("t/cases.yaml")).unwrap(),
            save(&filled)
        );
    }
}

/// The lines that GitHub's runner would take for commands.
fn commands(stream: &str) -> Vec<&str> {
    let mut resume = None;
    let mut found = Vec::new();
    for line in stream.lines() {
        if resume.is_some() {
            resume = resume.filter(|token| line != format!("::{token}::"));
        } else if let Some(token) = line.strip_prefix("::stop-commands::") {
            resume = Some(token);
        } else if line.trim_start().starts_with("::") || line.contains("##[") {
            found.push(line);
        }
    }
    found
}

#[test]
fn a_solution_gives_no_command_to_github_actions() {
    let scratch = task(
        "reference: ref.py",
        &[
            "name: a, args: {n: 1}, expect: 2",
            "name: b, args: {n: 2}, expect: 4",
        ],
    );
    let loud = "T = 'a ##[warning]x\\n ::warning::x\\n'\ndef f(n):\n    print(T)\n    if n == 1:\n        return T\n    raise ValueError(T)\n";
    scratch.write("s.py", loud).write("t/ref.py", DOUBLE);
    let run = |line: &str| {
        let ran =
            Ran::of(scratch.command(&words(line)).env("GITHUB_ACTIONS", "true")).says("warning");
        for command in commands(&ran.stdout)
            .into_iter()
            .chain(commands(&ran.stderr))
        {
            assert!(command.starts_with("::error title="), "{line}: {command}");
        }
        ran
    };
    for format in words("human github junit tap markdown html") {
        run(&format!("check t s.py -v --format {format}")).exits(1);
    }
    for format in ["json", "gradescope"] {
        let report: serde_json::Value =
            serde_json::from_str(&run(&format!("check t s.py --format {format}")).stdout).unwrap();
        assert!(report.to_string().contains("##[warning]x"));
    }
    // A checker that fails may quote the solution's answer.
    scratch.write("t/task.yaml", "task: t\nchecker: checker.py\n");
    scratch.write(
        "t/checker.py",
        "def check(case, expected, actual):\n    raise ValueError(actual)\n",
    );
    run("check t s.py").exits(2);
}
