//! No process outlives a run, however the run ends.

use crate::support::*;
use crate::toy::*;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::time::Duration;

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let holds_soon = |_| {
        std::thread::sleep(Duration::from_millis(20));
        holds()
    };
    assert!((0..1500).any(holds_soon), "never: {what}");
}

/// Of the processes whose ids the solution noted.
fn survivors(scratch: &Scratch) -> Vec<String> {
    let notes = scratch.read("notes");
    assert!(!notes.is_empty());
    let runs = |pid: &&str| {
        let is_zombie = std::fs::read_to_string(format!("/proc/{pid}/stat"))
            .is_ok_and(|stat| stat.contains(") Z "));
        // SAFETY: signal 0 only asks whether the process exists.
        !is_zombie && unsafe { libc::kill(pid.parse().unwrap(), 0) } == 0
    };
    notes.lines().filter(runs).map(String::from).collect()
}

fn started(toy: &Toy, flags: &[&str]) -> Child {
    let args = toy.args(&[flags, &["--timeout", "60", "--jobs", "1"]].concat());
    let grader = toy
        .scratch
        .command(&args)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    eventually("the solution starts", || toy.scratch.path("ready").exists());
    grader
}

/// As if whoever started the grader had left `signal` handled in that way.
fn run_inheriting(toy: &Toy, signal: libc::c_int, handling: libc::sighandler_t) -> Ran {
    let mut command = toy.scratch.command(&toy.args(&["--format", "json"]));
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(signal, handling);
            Ok(())
        })
    };
    Ran::of(&mut command)
}

#[test]
fn children_neither_delay_a_pass_nor_survive() {
    let daemon = "os.system('sleep 60 & echo $! >> notes')";
    for kind in KINDS {
        let toy = Toy::new(kind, &["child()", "child(start_new_session=True)", daemon]);
        toy.gives(&[], "pass pass pass");
        assert_eq!(survivors(&toy.scratch), [""; 0], "{kind:?}");
    }
}

#[test]
fn children_of_a_solution_that_fails_are_ended_too() {
    for kind in KINDS {
        let toy = Toy::new(
            kind,
            &[
                "",
                "child(start_new_session=True); hang()",
                "child(start_new_session=True); segfault()",
            ],
        );
        toy.gives(&["--timeout", "1"], "pass timeout crash");
        assert_eq!(survivors(&toy.scratch), [""; 0], "{kind:?}");
    }
}

#[test]
fn a_solution_that_stays_after_answering_passes_and_is_ended() {
    let toy = Toy::new(Kind::Cmd, &["", ""]);
    let report = toy.report_on(
        "sh -c 'echo $$ >> notes; ./misbehave.py; exec sleep 600'",
        &[],
    );
    assert_eq!(verdicts(&report), "pass pass");
    assert_eq!(survivors(&toy.scratch), [""; 0]);
}

#[test]
fn a_file_that_swallows_every_signal_and_error_gets_a_verdict() {
    let stubborn = "\
import os, signal
signal.signal(signal.SIGTERM, signal.SIG_IGN)
def act(script):
    with open('notes', 'a') as notes:
        print(os.getpid(), file=notes)
    while True:
        try:
            input()
        except:
            pass
if __name__ == '__main__':
    act('')
";
    let toy = Toy::new(Kind::File, &[""]);
    toy.scratch.write("misbehave.py", stubborn);
    toy.check(&["--timeout", "0.5"]).exits(1);
    toy.scratch
        .grader(&[
            "check",
            "--console",
            "python3 misbehave.py",
            "--timeout",
            "0.5",
        ])
        .exits(1);
    assert_eq!(survivors(&toy.scratch), [""; 0]);
}

const WAITS: &str = "note(os.getpid()); open('ready', 'w').close(); hang()";

#[test]
fn an_interrupt_ends_the_solution_and_tells_what_is_known() {
    for kind in KINDS {
        for signal in [libc::SIGINT, libc::SIGTERM] {
            let toy = Toy::new(kind, &[format!("child(start_new_session=True); {WAITS}")]);
            let grader = started(&toy, &["--report", "json=report.json"]);
            send_signal(grader.id(), signal);
            let ran = Ran::to_the_end(grader).exits(130);
            assert!(
                ran.stdout.to_lowercase().contains("interrupted"),
                "{kind:?}: {ran:?}"
            );
            assert_eq!(survivors(&toy.scratch), [""; 0], "{kind:?}");
            let report: serde_json::Value = toy.scratch.read("report.json").parse().unwrap();
            assert_eq!(
                (verdicts(&report).as_str(), &report["passed"]),
                ("not-run", &false.into())
            );
        }
    }
}

#[test]
fn a_hangup_ends_the_run_except_under_nohup() {
    let toy = Toy::new(Kind::Cmd, &["os.kill(os.getppid(), signal.SIGHUP)"]);
    run_inheriting(&toy, libc::SIGHUP, libc::SIG_DFL).exits(130);
    run_inheriting(&toy, libc::SIGHUP, libc::SIG_IGN).exits(0);
}

#[test]
fn exits_are_seen_even_if_the_caller_ignores_them() {
    for kind in KINDS {
        let ran = run_inheriting(
            &Toy::new(kind, &["", "segfault()"]),
            libc::SIGCHLD,
            libc::SIG_IGN,
        );
        assert_eq!(
            verdicts(&ran.stdout.parse().unwrap()),
            "pass crash",
            "{kind:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_solution_ends_even_if_the_grader_is_killed() {
    let toy = Toy::new(Kind::Cmd, &[WAITS]);
    let mut grader = started(&toy, &[]);
    grader.kill().unwrap();
    grader.wait().unwrap();
    eventually("the solution ends", || survivors(&toy.scratch).is_empty());
}

#[test]
fn a_closed_stdout_is_no_panic_and_hides_no_failure() {
    for (args, code) in [
        (&["run", "--format", "json"][..], 0),
        (&["check", "--cmd", "grader serve --mistake never-wins"], 1),
        (&["list"], 0),
        (&["show", "2048"], 0),
        (&["completions", "bash"], 0),
        (&["man"], 0),
        (&["--help"], 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::to_the_end(
            Scratch::new()
                .command(args)
                .stdout(writer)
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        assert_eq!((ran.code, ran.stderr.as_str()), (code, ""), "{args:?}");
    }
}

#[test]
fn a_process_that_the_grader_inherited_is_left_alone() {
    // The daemon orphans a child of its own while the solution runs.
    let daemon = "import os, time\nos.setsid()\n\
                  for _ in range(6000):\n    if os.path.exists('ready'): break\n    time.sleep(0.01)\n\
                  if os.fork(): os._exit(0)\nos.setsid()\nprint(os.getpid(), file=open('pid', 'w'), flush=True)\n\
                  os.rename('pid', 'notes')\ntime.sleep(60)";
    let toy = Toy::new(
        Kind::Cmd,
        &["import time; open('ready', 'w')\nwhile not os.path.exists('notes'): time.sleep(0.01)"],
    );
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "python3 -c \"$0\" >/dev/null 2>&1 & exec \"$@\"",
        daemon,
        GRADER,
    ]);
    Ran::of(
        shell
            .args(toy.args(&["--timeout", "60"]))
            .current_dir(toy.scratch.path(".")),
    )
    .exits(0);
    let alive = survivors(&toy.scratch);
    assert_eq!(alive.len(), 1);
    send_signal(alive[0].parse().unwrap(), libc::SIGKILL);
}
