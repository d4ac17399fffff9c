//! `grader generate`.

use super::Exit;
use super::flags::Running;
use super::output::print;
use crate::author::{generate, schemas};
use crate::files;
use crate::suite::{Reading, Request, Suite};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  grader generate my-task/\n  grader generate cases/ --check")]
pub struct Generate {
    /// A task's folder, or a folder of them; one without tasks gets the built-in ones' cases [default: cases]
    dir: Option<PathBuf>,
    #[arg(long = "cases", value_name = "PATH", conflicts_with = "dir", hide = true)]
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
        anyhow::ensure!(dir.is_dir() || !self.check && !dir.exists(), "`{}` is not a folder", dir.display());
        let load = |paths: &[PathBuf], reading| {
            Suite::load(&Request { paths, built_in: false, reading, engine_of: crate::tasks::engine })
        };
        let mut tasks =
            if dir.exists() { load(std::slice::from_ref(&dir), Reading::Drafts)?.tasks } else { Vec::new() };
        tasks.retain(|task| {
            task.folder.is_some() || task.cases.iter().any(|case| case.expect == crate::model::Expectation::Open)
        });
        if tasks.is_empty() {
            tasks = load(&[], Reading::TasksOnly)?.tasks;
        }

        let (setup, mut lines, mut stale) = (self.running.setup()?, String::new(), Vec::new());
        for task in &tasks {
            let folder = task.folder.clone().unwrap_or_else(|| dir.join(&*task.name));
            let wanted = generate::wanted_files(task, &folder, &setup)?;
            if wanted.is_empty() {
                lines += &format!(
                    "{}: nothing to generate; that needs a `reference:`, and typed arguments or cases without answers\n",
                    task.name
                );
            }
            for (path, text) in wanted {
                let current = files::read_text(&path, 64 << 20).ok();
                let is_ours = !text.contains(generate::MARK)
                    || current.as_ref().is_none_or(|current| current.contains(generate::MARK))
                    || task.engine.is_some();
                anyhow::ensure!(
                    is_ours,
                    "`{}` was not written by `grader generate`; rename it, so that it is not lost",
                    path.display()
                );
                let is_current = current.as_ref() == Some(&text);
                lines += &format!(
                    "{}: {}\n",
                    path.display(),
                    if is_current {
                        "up to date"
                    } else if self.check {
                        "out of date"
                    } else {
                        "written"
                    }
                );
                let schema = folder.join(schemas::CASES_IN_A_TASK);
                stale.extend(
                    (!is_current && text.contains(generate::MARK) && task.engine.is_none() && !schema.exists())
                        .then(|| (schema, schemas::Subject::Cases.text())),
                );
                stale.extend((!is_current).then_some((path, text)));
            }
        }
        if self.check && !stale.is_empty() {
            lines += &format!(
                "Bring them up to date with: grader generate {}{}\n",
                crate::model::text::shell_word(&dir.to_string_lossy()),
                self.running.words()
            );
        } else {
            stale.iter().try_for_each(|(path, text)| files::write(path, text))?;
        }
        print(&lines)?;
        Ok(Exit::passed_if(!self.check || stale.is_empty()))
    }
}
