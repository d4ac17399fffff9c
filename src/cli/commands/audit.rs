//! `grader audit`: says how strong a suite is, by the wrong solutions that it catches.

use crate::cli::Exit;
use crate::cli::flags::{CaseFlags, GlobalFlags, RunningFlags, chosen_tasks, discover_tests};
use crate::cli::output::print;
use crate::files::is_clutter;
use crate::locale::tr;
use crate::model::Task;
use crate::report;
use crate::run::{self, audit};
use crate::solution::{Description, Setup};
use crate::suite::Reading;
use anyhow::{Context, ensure};
use serde_json::json;
use std::path::{Path, PathBuf};

/// The endings of files that may lie among wrong solutions without being one.
const NOTE_ENDINGS: [&str; 2] = ["md", "txt"];

const EXAMPLES: &str = "\
Examples:
  grader audit cases/2048/examples.yaml
  grader audit my-task/ --wrong my-task/teacher/wrong";

/// How an audit is printed.
#[derive(Clone, Copy, clap::ValueEnum)]
enum AuditFormat {
    Human,
    Json,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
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
    format: AuditFormat,
    #[command(flatten)]
    cases: CaseFlags,
    #[command(flatten)]
    running: RunningFlags,
}

impl Audit {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        let mut suite = self.cases.load(&self.paths, Reading::Everything)?;
        let setup = self.running.setup()?;
        discover_tests(&mut suite, &self.task, &setup)?;
        let mut tasks = chosen_tasks(&suite, &self.task)?;
        tasks.retain(|task| !task.cases.is_empty());
        ensure!(
            !tasks.is_empty(),
            tr!(
                "no case is selected: {} has none",
                "не выбрано ни одного теста: в задаче {} их нет",
                suite.description
            )
        );

        let mut audits = Vec::new();
        for task in &tasks {
            let attempts = audit::known_mistakes(&suite, task, &setup)?;
            audits.push(audit::coverage(task, attempts));
        }
        for file in self.wrong_solutions()? {
            let its_tasks = tasks_solved_by(&file, &tasks, &setup)?;
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            for (task, audit) in tasks.iter().zip(&mut audits) {
                if its_tasks.iter().any(|its_task| its_task.name == task.name) {
                    let describe = || Description::of_file(&file, task, &setup);
                    let attempt = audit::wrong_solution(&suite, task, &name, &describe, &setup)?;
                    audit.mistakes.push(attempt);
                }
            }
        }

        let mut attempts = audits.iter().flat_map(|audit| &audit.mistakes);
        let all_caught = attempts.all(|attempt| attempt.caught);
        match self.format {
            AuditFormat::Human => {
                let text = report::audit::render(&suite.description, &audits);
                print(&global.stdout_style().apply(text))?;
            }
            AuditFormat::Json => {
                let json = json!({"version": 1, "passed": all_caught, "tasks": audits});
                print(&format!("{json:#}\n"))?;
            }
        }
        Ok(Exit::passed_if(all_caught))
    }

    /// The solutions in the folder of `--wrong`, sorted.
    fn wrong_solutions(&self) -> anyhow::Result<Vec<PathBuf>> {
        let Some(folder) = &self.wrong else {
            return Ok(Vec::new());
        };
        let name = folder.display();
        let entries = folder
            .read_dir()
            .with_context(|| tr!("cannot read `{name}`", "не удалось прочитать `{name}`"))?;
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            if path.is_file() && !is_clutter(&entry.file_name()) && !is_a_note(&path) {
                files.push(path);
            }
        }
        ensure!(
            !files.is_empty(),
            tr!("`{name}` holds no solutions", "в `{name}` нет решений")
        );
        files.sort();
        Ok(files)
    }
}

fn is_a_note(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    NOTE_ENDINGS.iter().any(|note| ending == *note)
}

/// Those of `tasks` that the file is an attempt at. Fails if that cannot be told.
fn tasks_solved_by<'a>(
    file: &Path,
    tasks: &[&'a Task],
    setup: &Setup,
) -> anyhow::Result<Vec<&'a Task>> {
    if tasks.len() == 1 {
        return Ok(tasks.to_vec());
    }
    let detected = match Description::of_file(file, tasks[0], setup)?.source() {
        Some(source) => run::detect(source, tasks),
        None => Vec::new(),
    };
    ensure!(
        !detected.is_empty(),
        tr!(
            "cannot tell which task `{}` is for; choose one with --task",
            "непонятно, к какой задаче относится `{}`; выберите её через --task",
            file.display()
        )
    );
    Ok(detected)
}
