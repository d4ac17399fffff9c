//! `grader grade`.

use super::Exit;
use super::flags::{self, Cases, Running};
use super::output::{print, warn};
use crate::class::{Folder, Grading, How, refuse_to_replace_inputs, roster, submissions};
use crate::language::python::Interpreter;
use crate::locale::tr;
use crate::model::{Class, Status};
use crate::run::Options;
use crate::solution::{Setup, build, find_on_path, split_command};
use crate::suite::Reading;
use crate::text::visible;
use anyhow::{Context, ensure};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  grader grade submissions --task 2048 --out marks
  grader grade submissions --cases my-task --roster class.csv --dry-run
  grader grade submissions --task tictactoe --build 'cc *.c -o game' --console ./game --out marks";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A folder with a file, a zip or a subfolder for each student
    submissions: PathBuf,
    /// Where the marks and reports go
    #[arg(long, value_name = "DIR", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    /// The task to grade; needed when the cases have several, and may be repeated
    #[arg(long, value_name = "NAME")]
    task: Vec<String>,
    #[command(flatten)]
    cases: Cases,
    /// Which Python file of a submission is the solution
    #[arg(long, value_name = "GLOB", conflicts_with_all = ["cmd", "console"])]
    entry: Option<String>,
    /// A shell command that is run in each submission first
    #[arg(long, value_name = "COMMAND")]
    build: Option<String>,
    /// What to run in each submission; it speaks the protocol
    #[arg(long, value_name = "COMMAND", conflicts_with = "console")]
    cmd: Option<String>,
    /// What to run in each submission; it is talked to as at a terminal
    #[arg(long, value_name = "COMMAND")]
    console: Option<String>,
    /// The class list, so that those who handed in nothing get a row
    #[arg(long, value_name = "CSV")]
    roster: Option<PathBuf>,
    /// List each student and file, and run nothing
    #[arg(long)]
    dry_run: bool,
    /// Only part I of N of the students; `grader merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = flags::shard)]
    shard: Option<(usize, usize)>,
    /// Also compare with the reference on inputs that no file holds
    #[arg(long)]
    deep: bool,
    /// Run submissions with all your own rights
    #[arg(long)]
    no_sandbox: bool,
    #[arg(long, hide = true, conflicts_with = "no_sandbox")]
    sandbox: bool,
    /// Let submissions read this too; may be repeated
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    #[command(flatten)]
    running: Running,
}

impl Grade {
    pub fn run(self) -> anyhow::Result<Exit> {
        let (suite, mut setup) = (
            self.cases.load(&[], Reading::Everything)?,
            self.running.setup()?,
        );
        let names: Vec<_> = suite.tasks.iter().map(|task| &*task.name).collect();
        ensure!(
            !self.task.is_empty() || names.len() == 1,
            "the cases have several tasks; choose with --task: {}",
            names.join(", ")
        );
        self.task
            .iter()
            .try_for_each(|name| suite.task(name).map(drop))?;
        let tasks: Vec<_> = suite
            .tasks
            .iter()
            .filter(|task| {
                self.task.is_empty() || self.task.iter().any(|name| **name == *task.name)
            })
            .collect();
        for task in &tasks {
            ensure!(
                !task.cases.is_empty(),
                "no case is selected: the task `{}` has none",
                task.name
            );
            ensure!(
                self.console.is_none() || task.is_a_program(),
                "the task `{}` asks for functions, not for a console program",
                task.name
            );
        }

        let ours: Vec<_> = self.out.iter().chain(&self.roster).cloned().collect();
        let task_folders = suite.tasks.iter().filter_map(|task| task.folder.clone());
        let not_students: Vec<_> = task_folders.chain(ours.iter().cloned()).collect();
        let mut everyone = submissions::list(&self.submissions, &not_students)?;
        self.roster
            .iter()
            .try_for_each(|path| roster::add_absent(path, &mut everyone))?;
        ensure!(
            !everyone.is_empty(),
            "`{}` holds no submissions",
            self.submissions.display()
        );
        submissions::number(&mut everyone);
        if let Some(out) = &self.out {
            let files: Vec<_> = suite.files.iter().chain(&self.roster).cloned().collect();
            refuse_to_replace_inputs(out, &self.submissions, &everyone, &files)?;
        }
        self.try_the_build_tool(&setup)?;
        if !self.no_sandbox && !self.dry_run {
            let policy = flags::sandbox_policy(&suite, &[], &self.allow_read)
                .context("cannot sandbox the submissions (--no-sandbox runs them unprotected)")?;
            setup
                .sandbox
                .insert(policy)
                .secrets
                .extend(ours.into_iter().chain([self.submissions.clone()]));
        }

        let options = Options {
            deep: self.deep,
            shows_progress: flags::shows_progress(),
            command: format!(
                "grader check{}{}{}",
                self.cases.words(&[]),
                self.running.words(),
                if self.deep { " --deep" } else { "" }
            ),
            identity: format!(
                "{:?}",
                (
                    &self.task,
                    &self.entry,
                    &self.cmd,
                    &self.console,
                    self.no_sandbox,
                    &self.allow_read
                )
            ),
            ..Options::default()
        };
        let class_inputs = self
            .roster
            .iter()
            .chain([&self.submissions])
            .cloned()
            .collect();
        let grading = Grading {
            suite: &suite,
            tasks,
            how: self.how()?,
            build: self.build,
            setup,
            options,
            class_inputs,
        };
        print(&tr!("Cases: {}\n", "Тесты: {}\n", suite.description))?;
        let Some(out) = self.out.filter(|_| !self.dry_run) else {
            return print(
                &everyone
                    .iter()
                    .map(|one| {
                        visible(
                            &format!("{}\t{}", one.student, grading.preview(one))
                                .replace('\n', " "),
                        ) + "\n"
                    })
                    .collect::<String>(),
            );
        };
        let folder = Folder::open(&out, warn)?;
        let Some((class, unchanged)) = grading.grade(&everyone, self.shard, &folder)? else {
            warn(&tr!(
                "Interrupted. The same command goes on from here.",
                "Прервано. Та же команда продолжит с этого места."
            ));
            return Ok(Exit::Interrupted);
        };
        let ungraded = class
            .students
            .iter()
            .filter(|student| student.status != Status::Graded);
        let remarks: String = ungraded
            .map(|student| {
                visible(
                    &format!(
                        "  - {}: {}",
                        student.name,
                        student.reason.lines().next().unwrap_or_default()
                    )
                    .replace('\n', " "),
                ) + "\n"
            })
            .collect();
        let summary = crate::report::class::summary(&class);
        let anew = class.students.len() - unchanged - class.not_graded();
        let out = out.display();
        print(&tr!(
            "{summary}. Graded now: {anew}; unchanged: {unchanged}.\n{remarks}For you: {out}/grades.csv and {out}/index.html. To hand back: {out}/students/.\n",
            "{summary}. Проверено сейчас: {anew}; без изменений: {unchanged}.\n{remarks}Для вас: {out}/grades.csv и {out}/index.html. Для учеников: {out}/students/.\n"
        ))?;
        exit_for(&class)
    }

    /// A compiler that this machine lacks would fail everyone's build.
    fn try_the_build_tool(&self, setup: &Setup) -> anyhow::Result<()> {
        let is_a_name = |word: &&str| {
            word.chars()
                .all(|c| c.is_ascii_alphanumeric() || "+-_.".contains(c))
        };
        let first_word = self
            .build
            .as_deref()
            .and_then(|line| line.split_whitespace().next());
        if let Some(tool) = first_word
            .filter(is_a_name)
            .filter(|tool| !self.dry_run && find_on_path(tool).is_none())
        {
            // The shell also knows words of its own, such as `cd` and `if`.
            let is_known = build(
                &format!("command -v {tool}"),
                &Setup {
                    sandbox: None,
                    ..setup.clone()
                },
            )?
            .is_ok();
            ensure!(
                is_known,
                "--build: there is no program `{tool}` on the PATH"
            );
        }
        Ok(())
    }

    /// What would fail for every student alike is the teacher's to mend, so it is refused here.
    fn how(&self) -> anyhow::Result<How> {
        if let Some(line) = self.cmd.as_ref().or(self.console.as_ref()) {
            let program = split_command(line)?.remove(0);
            ensure!(
                program.contains('/') || find_on_path(&program).is_some(),
                "there is no program `{program}` on the PATH; for a file of the submission write `./{program}`"
            );
            return Ok(if self.cmd.is_some() {
                How::Command(line.clone())
            } else {
                How::Console(line.clone())
            });
        }
        let glob = |pattern: &String| {
            globset::GlobBuilder::new(pattern)
                .case_insensitive(true)
                .literal_separator(true)
                .build()
                .map(|glob| glob.compile_matcher())
        };
        let interpreter = Interpreter::new(self.running.python.as_deref())?;
        interpreter.try_out()?;
        Ok(How::Python {
            entry: self.entry.as_ref().map(glob).transpose()?,
            interpreter,
        })
    }
}

/// A class in which someone has no score is not done, though all else is written.
pub fn exit_for(class: &Class) -> anyhow::Result<Exit> {
    ensure!(
        class.not_graded() == 0,
        "{} of the students could not be graded, and have no score; mend the cause that grades.csv names, and grade again",
        class.not_graded()
    );
    Ok(Exit::Passed)
}
