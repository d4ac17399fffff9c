//! `grader generate`.

use super::Exit;
use super::flags::Running;
use super::output::{print, warn_about};
use crate::author::generated_file::{self, State};
use crate::author::{checksum, generate, schemas};
use crate::files;
use crate::model::Task;
use crate::suite::{Reading, Request, Suite};
use crate::text::shell_word;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  grader generate my-task/\n  grader generate cases/ --check")]
pub struct Generate {
    /// A task's folder, or a folder of them; one without tasks gets the built-in ones' cases [default: cases]
    dir: Option<PathBuf>,
    #[arg(
        long = "cases",
        value_name = "PATH",
        conflicts_with = "dir",
        hide = true
    )]
    named: Option<PathBuf>,
    /// Write nothing, and exit 1 if a file is out of date
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    running: Running,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Exit> {
        let dir = self.dir.or(self.named).unwrap_or("cases".into());
        anyhow::ensure!(
            dir.is_dir() || !self.check && !dir.exists(),
            "`{}` is not a folder",
            dir.display()
        );
        let load = |paths: &[PathBuf], reading| {
            Suite::load(&Request {
                paths,
                built_in: false,
                reading,
                engine_of: crate::tasks::engine,
            })
            .inspect(warn_about)
        };
        let mut tasks = if dir.exists() {
            load(std::slice::from_ref(&dir), Reading::Drafts)?.tasks
        } else {
            Vec::new()
        };
        tasks.retain(|task| {
            task.folder.is_some()
                || task
                    .cases
                    .iter()
                    .any(|case| case.expect == crate::model::Expectation::Open)
        });
        if tasks.is_empty() {
            tasks = load(&[], Reading::TasksOnly)?.tasks;
        }

        let setup = self.running.setup()?;
        let mut plan = Plan {
            only_checks: self.check,
            ..Plan::default()
        };
        for task in &tasks {
            let wanted = generate::wanted_files(task, &setup)?;
            if wanted.filled.is_empty() && wanted.generated.is_none() {
                plan.lines += &format!(
                    "{}: nothing to generate; that needs a `reference:`, and typed arguments or cases without answers\n",
                    task.name
                );
            }
            for (path, bytes) in wanted.filled {
                plan.update(path, bytes);
            }
            if let Some(text) = wanted.generated {
                let folder = task.folder.clone().unwrap_or_else(|| dir.join(&*task.name));
                plan.add_generated(task, &folder, &text)?;
            }
        }
        let is_out_of_date = self.check && !plan.writes.is_empty();
        if is_out_of_date {
            let dir = shell_word(&dir.to_string_lossy());
            plan.lines += &format!(
                "Bring them up to date with: grader generate {dir}{}\n",
                self.running.words()
            );
        } else {
            plan.writes
                .iter()
                .try_for_each(|(path, bytes)| files::write_bytes(path, bytes))?;
        }
        print(&plan.lines)?;
        Ok(Exit::passed_if(!is_out_of_date))
    }
}

/// What is to be written and said. All of it is worked out first, so that a refusal leaves every file as it was.
#[derive(Default)]
struct Plan {
    only_checks: bool,
    writes: Vec<(PathBuf, Vec<u8>)>,
    lines: String,
}

impl Plan {
    fn say(&mut self, path: &Path, what: &str) {
        self.lines += &format!("{}: {what}\n", path.display());
    }

    fn update(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.say(
            &path,
            if self.only_checks {
                "out of date"
            } else {
                "written"
            },
        );
        self.writes.push((path, bytes));
    }

    fn add_generated(&mut self, task: &Task, folder: &Path, text: &str) -> anyhow::Result<()> {
        let path = folder.join("generated.yaml");
        let state = generated_file::state(&path, text, task);
        if state == State::Current || state == State::CurrentWithoutChecksum && self.only_checks {
            self.say(&path, "up to date");
            return Ok(());
        }
        match state {
            State::Foreign if !self.only_checks || task.engine.is_none() => anyhow::bail!(
                "`{}` was not written by `grader generate`; rename it, so that it is not lost",
                path.display()
            ),
            State::Changed if !self.only_checks => anyhow::bail!(
                "`{}` has been changed since `grader generate` wrote it, so nothing was written; \
                 move your changes to another file, and delete this one",
                path.display()
            ),
            State::StaleWithoutChecksum if !self.only_checks => self.keep_copy(&path)?,
            _ => {}
        }
        self.update(path, checksum::add(text, generate::MARK).into_bytes());
        let schema = folder.join(schemas::CASES_IN_A_TASK);
        if task.engine.is_none() && schema.symlink_metadata().is_err() {
            self.writes
                .push((schema, schemas::Subject::Cases.text().into_bytes()));
        }
        Ok(())
    }

    fn keep_copy(&mut self, path: &Path) -> anyhow::Result<()> {
        let mut copy = path.with_extension("yaml.old");
        while copy.symlink_metadata().is_ok() {
            copy.as_mut_os_string().push(".old");
        }
        self.say(
            &copy,
            "a copy of the earlier file, which has no checksum to show that nobody changed it",
        );
        self.writes.push((copy, std::fs::read(path)?));
        Ok(())
    }
}
