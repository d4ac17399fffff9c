//! `check --watch`: what starts another check, and what does not.

use crate::support::*;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// A running `check --watch`, with the lines of both its streams.
struct Watching {
    child: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(scratch: &Scratch, args: &[&str]) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command =
            scratch.command(&[&["check", "--watch", "--timeout", "60"], args].concat());
        command
            .stdout(Stdio::from(writer.try_clone().unwrap()))
            .stderr(writer);
        let (sender, lines) = channel();
        let mut printed = BufReader::new(reader).lines().map_while(Result::ok);
        std::thread::spawn(move || printed.try_for_each(|line| sender.send(line)));
        let child = command.spawn().unwrap();
        Self { child, lines }
    }

    /// Waits until it is idle. It must have checked just once since it last was, and have printed `text`.
    #[track_caller]
    fn checks_once(&self, text: &str) {
        let mut printed = String::new();
        while !printed.contains("Watching for changes") {
            let line = self.lines.recv_timeout(LONGEST_WAIT);
            printed += &line.unwrap_or_else(|_| panic!("it stopped after:\n{printed}"));
            printed.push('\n');
            assert!(printed.matches("Cases: ").count() <= 1, "{printed}");
        }
        assert!(printed.contains(text), "no {text:?} in:\n{printed}");
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Saves as editors do: it writes another file, and renames that.
fn save(scratch: &Scratch, name: &str, text: &str) {
    scratch.write(".draft", text);
    std::fs::rename(scratch.path(".draft"), scratch.path(name)).unwrap();
}

#[test]
fn it_follows_saves_and_outlives_broken_files() {
    let cases =
        |answer| format!("task: f\ncases:\n  - {{name: a, args: {{n: 1}}, expect: {answer}}}\n");
    let solution = "import helper, time\nopen('made.py', 'w').write(str(time.time()))\ndef f(n):\n    return helper.STEP + n\n";
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", "task: f\n")
        .write("t/cases.yaml", cases(2));
    scratch
        .write("s.py", solution)
        .write("helper.py", "STEP = 1\n");
    #[cfg_attr(windows, allow(unused_mut))]
    let mut watching = Watching::start(&scratch, &["t", "s.py", "--report", "tap=t/report.py"]);
    watching.checks_once("PASSED");

    save(&scratch, "helper.py", "STEP = 10\n");
    watching.checks_once("FAILED");
    save(&scratch, "t/cases.yaml", "cases: [");
    watching.checks_once("error: ");
    save(&scratch, "t/cases.yaml", &cases(11));
    watching.checks_once("PASSED");
    std::fs::remove_file(scratch.path("s.py")).unwrap();
    watching.checks_once("cannot open the solution");
    save(&scratch, "s.py", solution);
    watching.checks_once("s.py changed");

    #[cfg(unix)]
    {
        send_signal(watching.child.id(), libc::SIGINT);
        assert_eq!(watching.child.wait().unwrap().code(), Some(130));
    }
}

#[test]
fn it_follows_a_build_and_the_files_of_each() {
    let each = "task: t\ncases:\n  - {each: '**/*.in', stdin: {file: '{path}'}, expect: {file: '{path}'}}\n";
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", "task: t\nprogram: piped\n")
        .write("t/cases.yaml", each);
    scratch
        .write("t/a.in", "a")
        .write("source", "#!/bin/sh\ncat\n");
    let build = "cp source made && chmod +x made";
    let watching = Watching::start(&scratch, &["t", "--bin", "made", "--build", build]);
    watching.checks_once("1 passed");
    save(&scratch, "t/b.in", "b");
    watching.checks_once("2 passed");
    save(&scratch, "source", "#!/bin/sh\n");
    watching.checks_once("2 failed");
    drop(watching);

    let watching = Watching::start(&scratch, &["t", "--bin", "out/made"]);
    watching.checks_once("error: ");
    std::fs::create_dir(scratch.path(".out")).unwrap();
    std::fs::copy(scratch.path("made"), scratch.path(".out/made")).unwrap();
    std::fs::rename(scratch.path(".out"), scratch.path("out")).unwrap();
    watching.checks_once("2 failed");
}
