//! `grader generate`: writes the generated cases, and fills in missing answers.

use crate::author::generated_file::{self, State};
use crate::author::{checksum, generate, schemas};
use crate::cli::Exit;
use crate::cli::flags::{RunningFlags, load_suite};
use crate::cli::invocation::Invocation;
use crate::cli::output::{print, warn};
use crate::examine::lacks_answers;
use crate::files;
use crate::locale::{phrase, tr};
use crate::model::Task;
use crate::solution::Setup;
use crate::suite::Reading;
use anyhow::{bail, ensure};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  grader generate my-task/
  grader generate cases/ --check";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// A task's folder, or a folder of them; one without tasks gets the built-in ones' cases [default: cases]
    dir: Option<PathBuf>,
    #[arg(long = "cases", value_name = "PATH")]
    #[arg(conflicts_with = "dir", hide = true)]
    named: Option<PathBuf>,
    /// Write nothing, and exit 1 if a file is out of date
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    running: RunningFlags,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Exit> {
        let dir = self.dir.or(self.named).unwrap_or_else(|| "cases".into());
        let will_be_made = !self.check && !dir.exists();
        ensure!(
            dir.is_dir() || will_be_made,
            tr!("`{}` is not a folder", "`{}` — не папка", dir.display())
        );
        let tasks = tasks_to_generate_for(&dir)?;
        let setup = self.running.setup()?;
        let mut updates = Updates {
            only_checks: self.check,
            ..Updates::default()
        };
        for task in &tasks {
            updates.add_task(task, &dir, &setup)?;
        }

        if self.check && !updates.contents.is_empty() {
            let mut command = Invocation::new("generate");
            command.path(&dir);
            self.running.repeat_in(&mut command);
            print(&updates.summary)?;
            print(&tr!(
                "Bring them up to date with: {command}\n",
                "Обновить их: {command}\n"
            ))?;
            return Ok(Exit::FellShort);
        }
        for (path, bytes) in &updates.contents {
            files::write_bytes(path, bytes)?;
        }
        print(&updates.summary)?;
        Ok(Exit::Passed)
    }
}

/// The tasks that lie in `dir` or lack answers there. If there are none, the built-in ones.
fn tasks_to_generate_for(dir: &Path) -> anyhow::Result<Vec<Task>> {
    if dir.exists() {
        let mut tasks = load_suite(&[dir.into()], Reading::Drafts)?.tasks;
        tasks.retain(|task| task.folder.is_some() || task.cases.iter().any(lacks_answers));
        if !tasks.is_empty() {
            return Ok(tasks);
        }
    }
    Ok(load_suite(&[], Reading::TasksOnly)?.tasks)
}

/// What is to be written and said. All is worked out first, so that a refusal leaves every file as it was.
#[derive(Default)]
struct Updates {
    only_checks: bool,
    /// The new content of each file that is out of date.
    contents: Vec<(PathBuf, Vec<u8>)>,
    summary: String,
}

impl Updates {
    fn add_task(&mut self, task: &Task, dir: &Path, setup: &Setup) -> anyhow::Result<()> {
        let wanted = generate::wanted_files(task, setup)?;
        if wanted.filled.is_empty() && wanted.generated.is_none() {
            self.summary += &tr!(
                "{}: nothing to generate; that needs a `reference:`, and typed arguments or cases without answers\n",
                "{}: создавать нечего; нужны `reference:` и либо типы аргументов, либо тесты без ответов\n",
                task.name
            );
        }
        for (path, bytes) in wanted.filled {
            self.update(path, bytes);
        }
        for note in &wanted.notes {
            warn(&format!("{}: {note}", task.name));
        }
        if let Some(text) = wanted.generated {
            let folder = task.folder.clone().unwrap_or_else(|| dir.join(&*task.name));
            let path = folder.join("generated.yaml");
            let is_on_disk = |earlier: &String| {
                let state = generated_file::state(&path, earlier, task);
                matches!(state, State::Current | State::CurrentWithoutChecksum)
            };
            // A new version must not fail the check of a task that nobody has changed.
            let earlier = wanted
                .generated_earlier
                .filter(|earlier| self.only_checks && is_on_disk(earlier));
            self.add_generated(task, &folder, &earlier.unwrap_or(text))?;
        }
        Ok(())
    }

    /// Plans the task's `generated.yaml`, unless that would lose what someone else wrote there.
    fn add_generated(&mut self, task: &Task, folder: &Path, text: &str) -> anyhow::Result<()> {
        let path = folder.join("generated.yaml");
        let is_built_in = task.engine.is_some();
        let will_write = !self.only_checks;
        match generated_file::state(&path, text, task) {
            State::Current => {
                self.say(&path, phrase("up to date", "не требует обновления"));
                return Ok(());
            }
            State::CurrentWithoutChecksum if self.only_checks => {
                self.say(&path, phrase("up to date", "не требует обновления"));
                return Ok(());
            }
            State::Foreign if will_write || !is_built_in => bail!(tr!(
                "`{}` was not written by `grader generate`; rename it, so that it is not lost",
                "файл `{}` создан не командой `grader generate`; переименуйте его, чтобы не потерять",
                path.display()
            )),
            State::Changed if will_write => bail!(tr!(
                "`{}` has been changed since `grader generate` wrote it, so nothing was written; \
                 move your changes to another file, and delete this one",
                "файл `{}` изменён после `grader generate`, поэтому ничего не записано; перенесите свои правки в другой файл, а этот удалите",
                path.display()
            )),
            State::StaleWithoutChecksum if will_write => self.keep_copy(&path)?,
            _ => {}
        }
        self.update(path, checksum::add(text, generate::MARK).into_bytes());

        let schema_path = folder.join(schemas::CASES_IN_A_TASK);
        if !is_built_in && schema_path.symlink_metadata().is_err() {
            let schema = schemas::Subject::Cases.text();
            self.contents.push((schema_path, schema.into_bytes()));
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
            phrase(
                "a copy of the earlier file, which has no checksum to show that nobody changed it",
                "копия прежнего файла: в нём нет контрольной суммы, и неизвестно, правил ли его кто-нибудь",
            ),
        );
        self.contents.push((copy, std::fs::read(path)?));
        Ok(())
    }

    fn update(&mut self, path: PathBuf, bytes: Vec<u8>) {
        if self.only_checks {
            self.say(&path, phrase("out of date", "устарел"));
        } else {
            self.say(&path, phrase("written", "записан"));
        }
        self.contents.push((path, bytes));
    }

    fn say(&mut self, path: &Path, what: &str) {
        self.summary += &format!("{}: {what}\n", path.display());
    }
}
