//! A forked copy of a warm Python is like a Python that has just started, and shares nothing with the next one.

use crate::support::*;
use crate::toy::{Kind, Toy, verdicts};
use serde_json::{Value, json};

const SWITCH: &str = "GRADER_NO_WARM_START";
const PRINTS_WHETHER_WARM: &str = "print('grader_adapter.forking' in sys.modules)";

/// A whole program that runs the first line of its input, with a case for each script and its expected output.
fn program(cases: &[(&str, &str)]) -> Scratch {
    let mut text = String::from("task: toy\ncases:\n");
    for (number, (script, expected)) in cases.iter().enumerate() {
        let script = format!("{script} # {number}");
        let case = json!({"name": format!("case {number}"), "stdin": [script], "expect": expected});
        text += &format!("  - {case}\n");
    }
    let scratch = Scratch::new();
    scratch.write("toy/task.yaml", "task: toy\nprogram: true\n");
    scratch.write("toy/cases.yaml", text);
    scratch.write(
        "work/main.py",
        "import os, random, sys\nexec(input().replace('¶', '\\n'))\n",
    );
    scratch
}

fn check(scratch: &Scratch, flags: &[&str], variables: &[(&str, &str)]) -> Ran {
    let args = [
        "check",
        "toy",
        "work/main.py",
        "--format",
        "json",
        "--timeout",
        "30",
    ];
    let mut command = scratch.command(&[&args, flags].concat());
    Ran::of(command.env_remove(SWITCH).envs(variables.iter().copied()))
}

/// The report, less the durations.
fn report(ran: Ran) -> Value {
    let mut report: Value = ran.stdout.parse().unwrap_or_else(|_| panic!("{ran:?}"));
    for case in report["cases"].as_array_mut().unwrap() {
        case.as_object_mut().unwrap().remove("duration");
    }
    report
}

/// No flags, and the sandbox's where there is one. `sandbox.rs` tests the refusal where there is none.
fn places() -> Vec<&'static [&'static str]> {
    if kernel_can_sandbox() {
        vec![&[], &["--sandbox"]]
    } else {
        vec![&[]]
    }
}

/// Runs the cases both ways, and gives the report that both agree on.
#[track_caller]
fn same_both_ways(scratch: &Scratch, flags: &[&str]) -> Value {
    let warm = report(check(scratch, flags, &[]));
    let plain = report(check(scratch, flags, &[(SWITCH, "1")]));
    assert_eq!(warm["cases"], plain["cases"], "{flags:?}");
    warm
}

#[cfg(target_os = "linux")]
#[test]
fn a_start_is_warm_unless_switched_off() {
    let scratch = program(&[(PRINTS_WHETHER_WARM, "True")]);
    for flags in places() {
        check(&scratch, flags, &[]).exits(0);
        check(&scratch, flags, &[(SWITCH, "1")])
            .exits(1)
            .says("False");
    }
}

#[test]
fn the_surroundings_are_the_same() {
    let looks = [
        "print(os.getsid(0) == os.getpgid(0) == os.getpid(), os.path.basename(os.getcwd()))",
        "print(sorted(set(os.environ) - {'GRADER_NO_WARM_START'}), os.environ['PYTHONHASHSEED'])",
        "print([os.path.basename(word) for word in sys.argv], len(sys.path), sys.flags)",
        "print(hash('text'), random.random())",
        "def is_open(n):¶ try: return bool(os.fstat(n))¶ except OSError: return False¶print(list(filter(is_open, range(256))))",
        "import resource as r; print([r.getrlimit(k) for k in (r.RLIMIT_STACK, r.RLIMIT_CORE, r.RLIMIT_NOFILE)])",
        "import signal as s; print([s.getsignal(n) for n in range(1, 32)], s.set_wakeup_fd(-1), s.pthread_sigmask(0, []))",
        "print([(f.name, f.mode, f.encoding, f.errors, f.line_buffering, f.seekable()) for f in (sys.stdin, sys.stdout, sys.stderr)])",
        "def depth(n):¶ try: return depth(n + 1)¶ except RecursionError: return n¶print(depth(0))",
        "import gc, threading; print(gc.isenabled(), threading.active_count())",
    ];
    // No case expects what it prints, so that the report shows it.
    let scratch = program(&looks.map(|script| (script, "shown")));
    for flags in places() {
        let report = same_both_ways(&scratch, flags);
        assert_eq!(verdicts(&report), ["wrong"; 10].join(" "), "{report}");
        assert!(
            report["cases"].to_string().contains("True work"),
            "{report}"
        );
    }
}

#[test]
fn a_program_ends_in_the_same_way() {
    let cases = [
        ("print('unflushed', end='')", "unflushed"),
        (
            "out = open(1, 'w', closefd=False); out.write('never closed')",
            "never closed",
        ),
        (
            "import atexit; atexit.register(print, 'handler')",
            "handler",
        ),
        (
            "import threading; threading.Timer(0.05, print, ['thread']).start()",
            "thread",
        ),
        (
            "class Last:¶ def __del__(self): print('freed')¶last = Last()",
            "freed",
        ),
        (
            "def steps():¶ try: yield¶ finally: print('closed')¶step = steps(); next(step)",
            "closed",
        ),
        ("import ctypes; ctypes.CDLL(None).puts(b'from C')", "from C"),
        ("print('closed'); sys.stdout.close()", "closed"),
        ("sys.exit(3)", ""),
        ("sys.exit('a message')", ""),
        ("1 / 0", ""),
        ("os.kill(os.getpid(), 11)", ""),
        (
            "held = b'x' * (200 << 20); import select; select.select([], [], [])",
            "",
        ),
    ];
    let scratch = program(&cases);
    for flags in places() {
        let report = same_both_ways(&scratch, &[flags, &["--memory", "100"]].concat());
        let expected = format!("{}error error error crash limit", "pass ".repeat(8));
        assert_eq!(verdicts(&report), expected, "{report}");
    }
}

#[test]
fn a_game_has_its_terminal_either_way() {
    let game = std::fs::read_to_string(repo("tests/fixtures/habits/tictactoe_plain.py")).unwrap();
    let preamble = "\
import os, sys
if __name__ == '__main__' and os.isatty(0):
    assert os.tcgetpgrp(0) == os.getpid() and os.environ['TERM'] == 'xterm'
    assert all(stream.isatty() and stream.line_buffering for stream in (sys.stdin, sys.stdout, sys.stderr))
    assert sys.stdout is sys.__stdout__ and sys.stdout.name == '<stdout>'
";
    let scratch = Scratch::new();
    scratch.write("game.py", format!("{preamble}{game}"));
    for flags in places() {
        for switch in ["", "1"] {
            let args = [&["check", "game.py", "--filter", "referee/layout"], flags].concat();
            Ran::of(scratch.command(&args).env(SWITCH, switch))
                .exits(0)
                .says("1 passed");
        }
    }
}

#[test]
fn nothing_passes_from_one_process_to_the_next() {
    let in_memory = "import json; print(hasattr(json, 'mark'), 'MARK' in os.environ); json.mark = os.environ['MARK'] = ''";
    let scratch = program(&[(in_memory, "False False"); 3]);
    for flags in places() {
        check(&scratch, &[flags, &["--jobs", "1"]].concat(), &[]).exits(0);
    }
}

#[test]
fn a_changed_folder_is_not_given_to_the_next_sandboxed_process() {
    let look = "print(sorted(os.listdir()), os.listdir(os.environ['HOME']), open('data').read(), os.access('data', os.X_OK))";
    let changes = [
        "open('new', 'w').close()",
        "open(os.environ['HOME'] + '/new', 'w').close()",
        "open('data', 'r+').write('TEXT')",
        "import mmap; file = open('data', 'r+b'); mapped = mmap.mmap(file.fileno(), 0); mapped[0] = mapped[1]",
        "os.chmod('data', 0o700)",
        "os.rename('data', 'other')",
    ];
    let as_new = (look, "['data', 'main.py'] [] text False");
    let cases: Vec<_> = changes
        .iter()
        .flat_map(|change| [as_new, (change, ""), as_new, as_new])
        .collect();
    let scratch = program(&cases);
    scratch.write("work/data", "text");
    let ran = check(&scratch, &["--sandbox", "--jobs", "1"], &[]);
    ran.exits(if kernel_can_sandbox() { 0 } else { 2 });
}

#[cfg(target_os = "linux")]
#[test]
fn a_lost_warm_parent_is_no_verdict() {
    for script in [
        "os.kill(os.getppid(), 9)",
        "import signal; os.kill(os.getppid(), signal.SIGSTOP)",
    ] {
        let script = format!("assert 'grader_adapter.forking' in sys.modules; {script}");
        let toy = Toy::new(Kind::File, &[script]);
        let ran = Ran::of(toy.scratch.command(&toy.args(&[])).env_remove(SWITCH));
        assert_eq!(
            ran.exits(2)
                .says("the process that starts solutions")
                .stdout,
            ""
        );
    }
}

#[test]
fn a_plain_start_stands_in_where_a_copy_would_differ() {
    let scratch = program(&[(PRINTS_WHETHER_WARM, "False")]);
    scratch.write("broken/ctypes.py", "raise ImportError");
    let without_ctypes = scratch.path("broken").display().to_string();
    check(&scratch, &[], &[("PYTHONPATH", &without_ctypes)]).exits(0);
    check(&scratch, &[], &[("PYTHONPATH", "relative")]).exits(0);

    let scratch = program(&[("import json; print(json.owner)", "the student")]);
    scratch.write("work/json.py", "owner = 'the student'");
    for flags in places() {
        check(&scratch, flags, &[]).exits(0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_launcher_is_left_out_once_the_real_python_is_known() {
    let scratch = program(&[(PRINTS_WHETHER_WARM, "True"); 4]);
    let launcher = format!(
        "#!/bin/sh\necho start >> starts\nexec '{}' \"$@\"\n",
        *PYTHON
    );
    scratch.write("launcher.txt", launcher);
    // A file that this process wrote could still be open in another test's fork, and so not start.
    let mut install = std::process::Command::new("install");
    Ran::of(
        install
            .args(["launcher.txt", "launcher"])
            .current_dir(scratch.path("")),
    )
    .exits(0);
    check(&scratch, &["--python", "./launcher"], &[]).exits(0);
    assert_eq!(scratch.read("starts"), "start\n");
}
