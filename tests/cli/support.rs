//! Runs the real binary in a scratch folder.

use regex::Regex;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

pub const GRADER: &str = env!("CARGO_BIN_EXE_grader");

const PATH_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

/// A hang must fail its own test, or the other tests' results are never printed.
const LONGEST_RUN: Duration = Duration::from_secs(300);

/// Python's own executable: a version manager's shim would add its start to every process.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let found = Command::new(if cfg!(windows) { "python" } else { "python3" })
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    String::from_utf8(found.expect("the tests need python3").stdout)
        .unwrap()
        .trim()
        .into()
});

/// A path in the repository.
pub fn repo(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Scratch(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    /// Without the cases' times. To see those, write a report to a file.
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The binary, with nothing in its environment that changes what it does.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(GRADER);
        for name in [
            "CI",
            "GITHUB_ACTIONS",
            "GITHUB_STEP_SUMMARY",
            "GITHUB_WORKSPACE",
            "LC_ALL",
            "LC_MESSAGES",
            "NO_COLOR",
            "CLICOLOR_FORCE",
        ] {
            command.env_remove(name);
        }
        let ahead = [GRADER, PYTHON.as_str()]
            .map(|program| Path::new(program).parent().unwrap().display().to_string())
            .join(PATH_SEPARATOR);
        command
            .env(
                "PATH",
                format!("{ahead}{PATH_SEPARATOR}{}", std::env::var("PATH").unwrap()),
            )
            .env("LANG", "C.UTF-8");
        command
            .args(args)
            .current_dir(self.0.path())
            .stdin(Stdio::null());
        command
    }

    pub fn grader(&self, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(args))
    }

    /// The JSON report of a run that could grade.
    #[track_caller]
    pub fn report(&self, args: &[&str]) -> Value {
        let ran = self.grader(&[args, &["--format", "json"]].concat());
        let report: Value =
            serde_json::from_str(&ran.stdout).unwrap_or_else(|error| panic!("{error}: {ran:?}"));
        assert_eq!(
            ran.code,
            i32::from(report["passed"] != true),
            "{}",
            ran.stderr
        );
        report
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        Self::to_the_end(
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    pub fn to_the_end(child: Child) -> Self {
        let (pid, (sender, receiver)) = (child.id(), mpsc::channel());
        std::thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let Ok(output) = receiver.recv_timeout(LONGEST_RUN) else {
            #[cfg(unix)]
            send_signal(pid, libc::SIGKILL);
            panic!("the command hangs as process {pid}");
        };
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: without_times(&text(output.stdout)),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    /// On either stream.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }
}

/// A JSON, JUnit or verbose report without the times of its cases, which differ from run to run.
pub fn without_times(report: &str) -> String {
    static TIMES: LazyLock<Regex> = LazyLock::new(|| {
        let in_json = r#","duration": [-+.e0-9]+"#;
        let in_junit = r#" time="[.0-9]+""#;
        let slowest = r"\n.*(Slowest cases|Самые долгие тесты):.*\n(.+\n)+";
        Regex::new(&[in_json, in_junit, slowest].join("|")).unwrap()
    });
    TIMES.replace_all(report, "").into()
}

#[cfg(unix)]
pub fn send_signal(pid: u32, signal: libc::c_int) {
    // SAFETY: the call takes only numbers.
    unsafe { libc::kill(pid as libc::pid_t, signal) };
}

/// One field of every item in `report[list]`, with "" for null.
pub fn column<'a>(report: &'a Value, list: &str, field: &str) -> Vec<&'a str> {
    report[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].as_str().unwrap_or_default())
        .collect()
}

/// Asks the kernel itself for its version of Landlock, so that a wrong refusal cannot pass for a right one.
pub fn kernel_can_sandbox() -> bool {
    #[cfg(target_os = "linux")]
    // SAFETY: with a null pointer and the flag 1, the call only returns the version.
    return unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) } >= 6;
    #[cfg(not(target_os = "linux"))]
    false
}
