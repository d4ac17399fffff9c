//! `grader audit`.

use super::Exit;
use super::flags::{Cases, Global, Running};
use super::output::print;
use crate::model::Task;
use crate::run::{self, audit};
use crate::solution::{Kind, kind_of_file};
use crate::suite::Reading;
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  grader audit cases/2048/examples.yaml\n  grader audit my-task/ --wrong my-task/teacher/wrong"
)]
pub struct Audit {
    /// Case files or folders [default: the built-in cases]
    #[arg(value_name = "CASES")]
    paths: Vec<PathBuf>,
    /// A folder of solutions that are known to be wrong, one a file
    #[arg(long, value_name = "DIR")]
    wrong: Option<PathBuf>,
    /// Only this task; may be repeated
    #[arg(long, value_name = "NAME")]
    task: Vec<String>,
    /// What to print
    #[arg(long, value_name = "KIND", default_value = "human")]
    format: Format,
    #[command(flatten)]
    cases: Cases,
    #[command(flatten)]
    running: Running,
}

impl Audit {
    pub fn run(self, global: &Global) -> anyhow::Result<Exit> {
        let (suite, setup) = (
            self.cases.load(&self.paths, Reading::Everything)?,
            self.running.setup()?,
        );
        self.task
            .iter()
            .try_for_each(|name| suite.task(name).map(drop))?;
        let is_chosen = |task: &&Task| {
            !task.cases.is_empty()
                && (self.task.is_empty() || self.task.iter().any(|name| **name == *task.name))
        };
        let tasks: Vec<_> = suite.tasks.iter().filter(is_chosen).collect();
        ensure!(
            !tasks.is_empty(),
            "no case is selected: {} has none",
            suite.description
        );
        let mut audits = tasks
            .iter()
            .map(|task| {
                Ok(audit::coverage(
                    task,
                    audit::known_mistakes(&suite, task, &setup)?,
                ))
            })
            .collect::<anyhow::Result<Vec<_>>>()?;

        for file in self
            .wrong
            .as_deref()
            .map(solutions_in)
            .transpose()?
            .unwrap_or_default()
        {
            let chosen = match kind_of_file(&file, tasks[0], &setup)? {
                _ if tasks.len() == 1 => tasks.clone(),
                Kind::Python(python) => run::detect(&python, &tasks),
                _ => Vec::new(),
            };
            ensure!(
                !chosen.is_empty(),
                "cannot tell which task `{}` is for; choose one with --task",
                file.display()
            );
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            for (task, audit) in tasks
                .iter()
                .zip(&mut audits)
                .filter(|(task, _)| chosen.iter().any(|chosen| chosen.name == task.name))
            {
                audit.mistakes.push(audit::wrong_solution(
                    &suite,
                    task,
                    &name,
                    &|| kind_of_file(&file, task, &setup),
                    &setup,
                )?);
            }
        }
        let all_caught = audits
            .iter()
            .flat_map(|audit| &audit.mistakes)
            .all(|attempt| attempt.caught);
        print(&match self.format {
            Format::Human => global
                .style()
                .apply(crate::report::audit::render(&suite.description, &audits)),
            Format::Json => format!(
                "{:#}\n",
                serde_json::json!({"version": 1, "passed": all_caught, "tasks": audits})
            ),
        })?;
        Ok(Exit::passed_if(all_caught))
    }
}

fn solutions_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = folder
        .read_dir()
        .with_context(|| format!("cannot read `{}`", folder.display()))?
        .flatten();
    let is_a_note = |path: &PathBuf| {
        path.extension()
            .is_some_and(|ending| ending == "md" || ending == "txt")
    };
    let mut files: Vec<_> = entries
        .filter(|entry| !crate::files::is_clutter(&entry.file_name()))
        .map(|entry| entry.path())
        .filter(|path| path.is_file() && !is_a_note(path))
        .collect();
    ensure!(
        !files.is_empty(),
        "`{}` holds no solutions",
        folder.display()
    );
    files.sort();
    Ok(files)
}
