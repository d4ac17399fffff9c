//! The everyday commands, their flags and their exit codes.

use crate::support::*;
use crate::toy::*;
use serde_json::{Value, json};
use std::process::Command;

const WRONG: &str = "grader serve --mistake lose-when-new-tile-fills-board";

fn text(path: &str) -> String {
    std::fs::read_to_string(repo(path)).unwrap()
}

#[test]
fn run_passes_in_the_checkout_and_outside_it() {
    let scratch = Scratch::new();
    scratch.write("cases/broken.yaml", "{");
    let outside = scratch.grader(&["run"]).exits(0);
    assert!(outside.stdout.lines().next().unwrap().contains("built-in"));
    let inside = Ran::of(scratch.command(&["run", "cases/"]).current_dir(repo(""))).exits(0);
    assert!(inside.stdout.lines().next().unwrap().contains("cases/"));
    assert_eq!(inside.stdout.lines().last(), outside.stdout.lines().last());
}

#[test]
fn a_changed_expectation_fails_with_a_diff_that_needs_no_colour() {
    let scratch = Scratch::new();
    scratch.write(
        "mine.yaml",
        text("cases/2048/examples.yaml").replacen("[0, 4, 0, 0]", "[0, 8, 0, 0]", 1),
    );
    let ran = scratch
        .grader(&["run", "mine.yaml"])
        .exits(1)
        .never_says("\x1b");
    ran.says("mine.yaml:6")
        .says("merge")
        .says("[8]")
        .says("[4]")
        .never_says("[2]");
    let alone = scratch.report(&["run", "--cases", "mine.yaml"]);
    assert_eq!(verdicts(&alone), "wrong pass pass pass pass pass");
    let total = |args| scratch.report(args)["summary"]["total"].as_u64().unwrap();
    assert_eq!(
        total(&["run", "mine.yaml", "--builtin"]),
        total(&["run"]) + 6
    );
}

#[test]
fn the_right_solutions_pass_everything() {
    for solution in [
        "grader serve".into(),
        format!("python3 '{}'", repo("examples/solution.py")),
    ] {
        let summary = &Scratch::new().report(&["check", "--cmd", &solution])["summary"];
        assert_eq!(
            (&summary["passed"], &summary["score"]),
            (&summary["total"], &summary["max_score"])
        );
    }
}

#[test]
fn what_show_prints_is_what_serve_answers() {
    let scratch = Scratch::new();
    for task in ["2048", "arkanoid", "tictactoe"] {
        scratch.grader(&["list"]).exits(0).says(task);
        let shown = scratch
            .grader(&["show", task])
            .exits(0)
            .says("Rules")
            .says("Functions")
            .stdout;
        let after = |arrow| {
            shown
                .lines()
                .find_map(|line| line.trim().strip_prefix(arrow))
                .unwrap()
        };
        let unknown = r#"{"id": 7, "task": "chess", "function": "move", "args": {}}"#;
        scratch.write(
            "requests",
            format!("{}\nnot json\n{unknown}\n", after("→ ")),
        );
        let served = Ran::of(
            scratch
                .command(&["serve"])
                .stdin(std::fs::File::open(scratch.path("requests")).unwrap()),
        );
        let replies: Vec<Value> = served
            .exits(0)
            .stdout
            .lines()
            .map(|line| line.parse().unwrap())
            .collect();
        assert_eq!(replies[0], after("← ").parse::<Value>().unwrap());
        assert!(replies[1]["error"].is_string());
        assert_eq!(replies[2], json!({"id": 7, "unsupported": true}));
    }
}

#[test]
fn eval_prints_the_answer_as_json() {
    let hit =
        r#"{"myach": [5, 6], "napravlenie": [-1, 1], "kirpichi": [[[4, 6], 1], [[2, 2], 3]]}"#;
    let board = r#"{"board": [["O", 2, 3], [4, "X", 6], [7, 8, 9]]}"#;
    for (args, answer) in [
        (&["arkanoid", hit][..], "[[1,1],[[[2,2],3]],[[4,6]]]\n"),
        (&["arkanoid", "udar", hit], "[[1,1],[[[2,2],3]],[[4,6]]]\n"),
        (
            &[
                "tictactoe",
                "enter_move",
                board,
                "--stdin",
                "1",
                "--stdin",
                "9",
            ],
            "[[\"O\",2,3],[4,\"X\",6],[7,8,\"O\"]]\n",
        ),
    ] {
        assert_eq!(
            Scratch::new()
                .grader(&[&["eval"], args].concat())
                .exits(0)
                .stdout,
            answer
        );
    }
}

#[test]
fn generate_writes_the_stored_files_byte_for_byte() {
    let scratch = Scratch::new();
    scratch
        .grader(&["generate", &repo("cases"), "--check"])
        .exits(0);
    scratch.grader(&["generate", "out"]).exits(0);
    for file in ["2048", "arkanoid", "tictactoe"].map(|task| format!("{task}/generated.yaml")) {
        assert!(
            scratch.read(&format!("out/{file}")) == text(&format!("cases/{file}")),
            "{file}"
        );
    }
    scratch.grader(&["generate", "out", "--check"]).exits(0);
    scratch.write("out/2048/generated.yaml", "stale");
    scratch
        .grader(&["generate", "out", "--check"])
        .exits(1)
        .says("2048/generated.yaml");
    assert_eq!(scratch.read("out/2048/generated.yaml"), "stale");
}

#[test]
fn what_cannot_be_graded_is_exit_2_with_the_reason_on_stderr() {
    let scratch = Scratch::new();
    scratch
        .write("plain", "#!/bin/sh\n")
        .write("empty/readme", "");
    for (args, reason) in [
        (&["chek"][..], "check"),
        (&["check"], "name a solution"),
        (&["check", "--cmd", "true", "--bin", "plain"], "--bin"),
        (&["check", "--bin", "missing"], "missing"),
        (&["check", "--bin", "plain"], "chmod"),
        (&["check", "--cmd", "no-such-program"], "no-such-program"),
        (&["check", "--cmd", "python3 missing.py"], "missing.py"),
        (&["check", "--cmd", "sh 'open"], "quote"),
        (&["check", "--console", "./missing"], "missing"),
        (&["check", "missing.py"], "missing.py"),
        (
            &[
                "check",
                "--cmd",
                "grader serve",
                "--filter",
                "matches nothing",
            ],
            "matches nothing",
        ),
        (&["run", "missing"], "missing"),
        (&["run", "empty"], "empty"),
        (&["run", "--task", "arcanoid"], "arkanoid"),
        (&["run", "--jobs", "0"], "--jobs"),
        (&["run", "--timeout", "0"], "--timeout"),
        (&["run", "--timeout", "nan"], "--timeout"),
        (&["run", "--memory", "0"], "--memory"),
        (&["show", "tictac"], "tictactoe"),
        (&["eval", "2048", "{"], "JSON"),
        (
            &["eval", "2048", r#"{"state": [[2]], "move": "up"}"#],
            "state",
        ),
        (&["eval", "tictactoe", "{}"], "victory_for"),
    ] {
        let ran = scratch.grader(args);
        assert!(
            ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(reason),
            "{args:?}: {ran:?}"
        );
    }
}

#[test]
fn a_command_is_split_into_words_and_no_shell_sees_it() {
    let toy = Toy::new(Kind::Cmd, &["assert os.environ['WORDS'] == '$HOME; *'"]);
    assert_eq!(
        verdicts(&toy.report_on("env \"WORDS=$HOME; *\" ./misbehave.py", &[])),
        "pass"
    );
}

#[test]
fn task_and_filter_select() {
    let mut tasks: Vec<_> = column(
        &Scratch::new().report(&["run", "--task", "arkanoid", "--task", "2048"]),
        "cases",
        "task",
    )
    .into_iter()
    .map(String::from)
    .collect();
    tasks.dedup();
    assert_eq!(tasks, ["2048", "arkanoid"]);
    let toy = Toy::new(Kind::Cmd, &[""; 11]);
    assert_eq!(
        column(&toy.report(&["--filter", "case 1"]), "cases", "id"),
        ["toy/cases/case 1", "toy/cases/case 10"]
    );
    assert_eq!(
        column(
            &toy.report(&["--filter", "toy/cases/case 1"]),
            "cases",
            "id"
        ),
        ["toy/cases/case 1"]
    );
}

#[test]
fn fail_fast_stops_at_the_first_failure_in_file_order() {
    let toy = Toy::new(Kind::Cmd, &["", "result = 0", "", "result = 0"]);
    for jobs in ["1", "4"] {
        let report = toy.report(&["--fail-fast", "--jobs", jobs]);
        assert!(verdicts(&report).starts_with("pass wrong"), "{report}");
        assert_eq!(verdicts(&report).matches("wrong").count(), 1, "{report}");
    }
}

#[test]
fn the_printed_command_runs_the_failure_alone() {
    let toy = Toy::new(Kind::File, &["", "result = 0"]);
    let scratch = &toy.scratch;
    scratch.write(
        "toy/cases.yaml",
        scratch
            .read("toy/cases.yaml")
            .replace("case 1", "it's $HOME; `a` *"),
    );
    scratch.write(
        "my cases/a.yaml",
        text("cases/2048/examples.yaml").replacen("[0, 4, 0, 0]", "[0, 8, 0, 0]", 1),
    );
    for args in [
        vec!["check", "--cmd", WRONG],
        toy.args(&[]),
        vec!["run", "my cases"],
    ] {
        let printed = scratch.grader(&args).exits(1).stdout;
        let line = printed
            .lines()
            .find_map(|line| line.trim().strip_prefix("Run it alone:"))
            .unwrap();
        let like = scratch.command(&[]);
        let mut shell = Command::new("sh");
        shell
            .envs(
                like.get_envs()
                    .filter_map(|(name, value)| Some((name, value?))),
            )
            .current_dir(scratch.path(""));
        let report: Value = Ran::of(shell.args(["-c", &format!("{line} --format json")]))
            .exits(1)
            .stdout
            .parse()
            .unwrap();
        assert_eq!(verdicts(&report), "wrong", "{line}");
    }
}

#[test]
fn hundreds_of_failures_give_a_screenful_and_a_count() {
    let ran = Scratch::new().grader(&[
        "check",
        "--task",
        "2048",
        "--cmd",
        &right_but("reply['result'] = args['state']"),
    ]);
    assert!(ran.stdout.lines().count() < 100, "{}", ran.stdout);
    ran.exits(1).says("0 passed");
}

#[test]
fn colour_comes_only_when_wanted() {
    for (variables, flag, is_coloured) in [
        (&[][..], "auto", false),
        (&[], "always", true),
        (&["CLICOLOR_FORCE"], "auto", true),
        (&["CLICOLOR_FORCE"], "never", false),
        (&["CLICOLOR_FORCE", "NO_COLOR"], "auto", false),
        (&["NO_COLOR"], "always", true),
    ] {
        let scratch = Scratch::new();
        let mut command = scratch.command(&[
            "check",
            "--cmd",
            WRONG,
            "--filter",
            "last gap",
            &format!("--color={flag}"),
        ]);
        let ran = Ran::of(command.envs(variables.iter().map(|name| (name, "1")))).exits(1);
        assert_eq!(
            ran.stdout.contains('\x1b'),
            is_coloured,
            "{variables:?} {flag}"
        );
    }
}

#[test]
fn completions_and_the_manual_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        Scratch::new()
            .grader(&["completions", shell])
            .exits(0)
            .says("generate")
            .says("sandbox");
    }
    Scratch::new()
        .grader(&["man"])
        .exits(0)
        .says(".TH")
        .says("generate");
}

#[cfg(unix)]
#[test]
fn a_program_that_cannot_start_is_refused_with_the_cause() {
    use std::os::unix::fs::PermissionsExt;
    for (content, mode, cause) in [
        ("#!/no/such/python\n", 0o755, "/no/such/python"),
        ("#!/bin/sh\r\n", 0o755, "CRLF"),
        ("#!/bin/sh\n", 0o644, "chmod +x"),
        ("print(1)\n", 0o755, "--file"),
        ("\0built for another system", 0o755, "cannot start"),
    ] {
        let scratch = Scratch::new();
        scratch.write("student", content);
        std::fs::set_permissions(
            scratch.path("student"),
            std::fs::Permissions::from_mode(mode),
        )
        .unwrap();
        scratch
            .grader(&["check", "--bin", "student"])
            .exits(2)
            .says(cause);
    }
}
