//! `grader check`.

use super::Exit;
use super::flags::{self, Global, Running};
use super::output::Output;
use super::overwrite::Guard;
use super::save_failures;
use super::selection::Selection;
use crate::language::python::{Interpreter, PythonFile};
use crate::run::{self, Options};
use crate::solution::{Kind, find_on_path, split_command};
use crate::suite::Reading;
use crate::text::shell_word;
use anyhow::{bail, ensure};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args)]
#[group(multiple = false)]
#[command(next_help_heading = "The solution")]
struct Solution {
    /// A Python file as the exercise asks for it
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// An executable that speaks the protocol
    #[arg(long, value_name = "PATH")]
    bin: Option<PathBuf>,
    /// The same, as a command line; no shell is used
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
    /// A command line that is talked to as at a terminal
    #[arg(long, value_name = "COMMAND")]
    console: Option<String>,
}

const CHECK_EXAMPLES: &str = "\
Examples:
  grader check solution.py
  grader check --cmd 'node solution.js' --task 2048 --deep
  grader check --console 'python3 game.py'
  grader check my-task/ --file solution.py --sandbox --report junit=report.xml";

#[derive(Args)]
#[command(after_help = CHECK_EXAMPLES)]
pub struct Check {
    /// Case files or folders [default: the built-in cases]; a .py file is the solution
    #[arg(value_name = "CASES")]
    paths: Vec<PathBuf>,
    /// Also compare with the reference on inputs that no file holds
    #[arg(long)]
    deep: bool,
    /// Keep the solution from the network, the answers and your files (Linux)
    #[arg(long)]
    sandbox: bool,
    /// Let a sandboxed solution read this too; may be repeated
    #[arg(long, value_name = "PATH", requires = "sandbox")]
    allow_read: Vec<PathBuf>,
    /// Write the smallest failing inputs as a case file
    #[arg(long, value_name = "FILE")]
    save_failures: Option<PathBuf>,
    #[command(flatten)]
    solution: Solution,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    output: Output,
}

impl Solution {
    /// The flag that names it, and its value.
    fn flag(&self) -> anyhow::Result<(&'static str, String)> {
        let path = |path: &Option<PathBuf>| path.as_ref().map(|path| path.display().to_string());
        let given = [
            ("--file", path(&self.file)),
            ("--bin", path(&self.bin)),
            ("--cmd", self.cmd.clone()),
            ("--console", self.console.clone()),
        ];
        let mut given = given
            .into_iter()
            .filter_map(|(flag, value)| Some((flag, value?)));
        match (given.next(), given.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => bail!("name one solution at a time; `grader grade` checks many"),
            (None, _) => bail!(
                "name a solution: a Python file, or --bin PATH, --cmd COMMAND or --console COMMAND"
            ),
        }
    }

    fn open(&self, python: Option<&str>) -> anyhow::Result<Kind> {
        Ok(match self.flag()? {
            ("--bin", path) => Kind::Command(vec![if path.contains('/') {
                path
            } else {
                format!("./{path}")
            }]),
            ("--cmd", line) => Kind::Command(split_command(&line)?),
            ("--console", line) => Kind::Console(split_command(&line)?),
            (_, shown) => {
                // The shown name has lost any bytes that are not UTF-8.
                let path = self.file.as_deref().unwrap_or(Path::new(&shown));
                Kind::Python(PythonFile::inspect(&Interpreter::new(python)?, path)?)
            }
        })
    }
}

impl Check {
    pub fn run(mut self, global: &Global) -> anyhow::Result<Exit> {
        let is_python = |path: &PathBuf| {
            path.extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("py"))
                && !path.is_dir()
        };
        let (mut files, paths): (Vec<_>, Vec<_>) = std::mem::take(&mut self.paths)
            .into_iter()
            .partition(is_python);
        files.extend(self.solution.file.take());
        ensure!(
            files.len() < 2,
            "name one solution at a time; `grader grade` checks many"
        );
        self.solution.file = files.pop();
        let ((flag, value), baseline, mut setup) = (
            self.solution.flag()?,
            self.output.baseline()?,
            self.running.setup()?,
        );

        // Python looks at the file while the cases are read.
        let (suite, kind) = std::thread::scope(|scope| {
            let reading = scope.spawn(|| self.selection.cases.load(&paths, Reading::Everything));
            let kind = self.solution.open(self.running.python.as_deref());
            (
                reading
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                kind,
            )
        });
        let (suite, kind) = (suite?, kind?);
        let named_files: Vec<PathBuf> = match &kind {
            Kind::Command(words) | Kind::Console(words) => words
                .iter()
                .map(PathBuf::from)
                .filter(|path| path.is_file())
                .collect(),
            _ => self.solution.file.iter().cloned().collect(),
        };
        if self.sandbox {
            let own = if named_files.is_empty() {
                vec![".".into()]
            } else {
                named_files.clone()
            };
            setup.sandbox = Some(flags::sandbox_policy(&suite, &own, &self.allow_read)?);
        }

        let mut command = format!(
            "grader check{} {flag} {}{}",
            self.selection.cases.words(&paths),
            shell_word(&value),
            self.running.words()
        );
        command.extend(
            [(self.deep, " --deep"), (self.sandbox, " --sandbox")]
                .into_iter()
                .filter(|(is_set, _)| *is_set)
                .map(|(_, flag)| flag),
        );
        command.extend(
            self.allow_read
                .iter()
                .map(|path| format!(" --allow-read {}", shell_word(&path.to_string_lossy()))),
        );
        // Shards must agree on a solution's source. A binary may be built anew for each, so only its name counts.
        let source = |path: &PathBuf| {
            crate::files::read_limited(path, 8 << 20)
                .ok()
                .filter(|bytes| !bytes.contains(&0))
        };
        let sources: Vec<_> = named_files
            .iter()
            .filter(|_| self.selection.shard.is_some())
            .filter_map(source)
            .collect();
        let identity = if self.solution.file.is_some() {
            String::new()
        } else {
            value.clone()
        } + &crate::files::fingerprint(sources);
        let options = Options {
            deep: self.deep,
            identity,
            ..self.selection.options(&self.output, command, value)
        };

        let mut guard = Guard::default();
        guard.reads_suite(&suite);
        guard.runs(&named_files);
        if let Kind::Command(words) | Kind::Console(words) = &kind {
            guard.reads(words.first().and_then(|program| find_on_path(program)));
        }
        self.output.announce(&mut guard)?;
        if let Some(path) = &self.save_failures {
            save_failures::announce(path, &suite, &options.tasks, &mut guard)?;
        }

        let run::Outcome {
            report, smallest, ..
        } = run::check(&suite, kind, &setup, &options)?;
        let exit = self.output.finish(
            report,
            baseline,
            self.selection.is_whole().then_some(&suite),
            global,
        )?;
        if let Some(path) = &self.save_failures {
            save_failures::write(path, &suite, smallest, &guard)?;
        }
        suite.abandon();
        Ok(exit)
    }
}
