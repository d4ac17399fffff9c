//! The sandbox on older kernels, and on none.

use crate::support::*;
use crate::toy::*;

fn at_level(level: &str, scratch: &Scratch, args: &[&str]) -> Ran {
    Ran::of(scratch.command(args).env("GRADER_LANDLOCK_ABI", level))
}

#[test]
fn every_level_confines_and_lets_an_honest_solution_work() {
    let other = Scratch::new();
    let data = other
        .write("data", "text")
        .path("data")
        .display()
        .to_string();
    let refused = |deed: &str| format!("assert attempt(lambda: {deed}) == 'refused'");
    let scripts = [
        "note('log'); open('notes', 'w').close()".into(),
        "open('run', 'w').write('#!/bin/sh'); os.chmod('run', 0o755); subprocess.run('./run', check=True)".into(),
        "p = subprocess.Popen(['sleep', '60']); p.kill(); assert p.wait() == -9".into(),
        "open('/dev/null', 'w').close()".into(),
        refused("open('toy/cases.yaml')"),
        refused("os.kill(os.getppid(), signal.SIGCONT)"),
        refused(&format!("os.truncate('{data}', 0)")),
        refused(&format!("os.open('{data}', os.O_RDONLY | os.O_TRUNC)")),
        refused("socket.socket()"),
    ];
    let toy = Toy::new(Kind::Cmd, &scripts);
    for level in ["1", "2", "3", "4", "5"] {
        let ran = at_level(
            level,
            &toy.scratch,
            &toy.args(&["--sandbox", "--allow-read", &data, "--timeout", "60"]),
        );
        if kernel_can_sandbox() {
            assert_eq!(
                ran.exits(0)
                    .stderr
                    .matches("the sandbox uses Landlock ABI")
                    .count(),
                1
            );
        } else {
            ran.exits(2);
        }
    }
    assert_eq!(other.read("data"), "text");
}

#[test]
fn without_landlock_nothing_runs_unless_told_to() {
    let toy = Toy::new(Kind::File, &["note('ran')"]);
    at_level("0", &toy.scratch, &toy.args(&["--sandbox"]))
        .exits(2)
        .says("leave out --sandbox");
    assert!(!toy.scratch.path("notes").exists());

    toy.scratch
        .write("class/ann.py", "def act(script): return 'ok'");
    let grade = ["grade", "class", "--cases", "toy", "--out", "marks"];
    at_level("0", &toy.scratch, &grade)
        .exits(2)
        .says("--no-sandbox");
    at_level("0", &toy.scratch, &[&grade[..], &["--no-sandbox"]].concat()).exits(0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_level_that_is_no_number_is_refused() {
    let toy = Toy::new(Kind::Cmd, &[""]);
    at_level("old", &toy.scratch, &toy.args(&["--sandbox"]))
        .exits(2)
        .says("must be a number");
}
