//! `grader grade`: checks a whole class.
//!
//! What would fail for every student alike is the teacher's to mend, so it is refused here, before
//! anyone is graded.

use crate::class::{
    self, ClassFiles, Enrolment, EntryPattern, Export, Grading, OutputFolder, summary,
};
use crate::cli::flags::{CaseFlags, HintFlag, RunningFlags, chosen_tasks, discover_tests, values};
use crate::cli::invocation::Invocation;
use crate::cli::output::{self, print, warn};
use crate::cli::{Exit, sandbox};
use crate::locale::{phrase, tr};
use crate::model::Task;
use crate::process::{Policy, find_on_path};
use crate::run::{self, Depth, RunOptions, Shard};
use crate::solution::{self, CommandLine, Description, Setup};
use crate::suite::{Reading, Suite};
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  grader grade submissions --task 2048 --out marks
  grader grade submissions --cases my-task --roster class.csv --dry-run
  grader grade submissions.zip --cases my-task --roster gradebook.csv --out marks
  grader grade submissions --task tictactoe --build 'cc *.c -o game' --console ./game --out marks";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A platform's export, or a folder or zip with a file, zip or subfolder for each student
    submissions: PathBuf,
    /// Where the marks and reports go
    #[arg(long, value_name = "DIR", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    /// The task to grade; needed when the cases have several, and may be repeated
    #[arg(long, value_name = "NAME")]
    task: Vec<String>,
    #[command(flatten)]
    cases: CaseFlags,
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
    /// The class list; Canvas's gradebook or Moodle's worksheet is also filled in as upload.csv
    #[arg(long, value_name = "CSV")]
    roster: Option<PathBuf>,
    /// The assignment to fill in, if the gradebook has several
    #[arg(long, value_name = "TITLE", requires = "roster")]
    column: Option<String>,
    /// Marks given by hand, in the columns student, score and comment
    #[arg(long, value_name = "CSV")]
    overrides: Option<PathBuf>,
    /// Also copy everyone's files into this new folder, for a similarity checker
    #[arg(long, value_name = "DIR")]
    stage: Option<PathBuf>,
    /// List each student and file, and run nothing
    #[arg(long)]
    dry_run: bool,
    /// Only part I of N of the students; `grader merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    shard: Option<Shard>,
    /// Also compare with the reference on inputs that no file holds
    #[arg(long)]
    deep: bool,
    #[command(flatten)]
    hints: HintFlag,
    /// Run submissions with all your own rights
    #[arg(long)]
    no_sandbox: bool,
    // The default, accepted because `check` has it.
    #[arg(long, hide = true, conflicts_with = "no_sandbox")]
    sandbox: bool,
    /// Let submissions read this too; may be repeated
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    #[command(flatten)]
    running: RunningFlags,
}

impl Grade {
    pub fn run(self) -> anyhow::Result<Exit> {
        let mut suite = self.cases.load(&[], Reading::Everything)?;
        let mut setup = self.running.setup()?;
        discover_tests(&mut suite, &self.task, &setup)?;
        let tasks = self.tasks(&suite)?;
        let export = Export::open(&self.submissions)?;
        let mut enrolment = Enrolment::read(&export, &self.class_files(&suite))?;
        if let Some(out) = &self.out {
            let mut inputs = [suite.files.clone(), self.class_inputs()].concat();
            inputs.extend(suite.named_files.iter().map(|file| file.path.clone()));
            class::refuse_to_replace_inputs(out, &self.submissions, &enrolment.everyone, &inputs)?;
        }
        if !self.dry_run {
            self.require_the_build_tool(&setup)?;
            setup.sandbox = self.sandbox_policy(&suite, &export)?;
        }
        let grading = Grading {
            suite: &suite,
            tasks,
            solution: self.describe_solutions(&setup)?,
            build: self.build.clone(),
            setup,
            options: self.options(),
            class_inputs: self.class_inputs(),
        };

        grading.check_the_tasks()?;
        enrolment.doubt_marks_above(grading.max_score());
        if let Some(folder) = &self.stage {
            grading.stage_for_comparing(&enrolment.everyone, folder)?;
        }

        print(&tr!("Cases: {}\n", "Тесты: {}\n", suite.description))?;
        match &self.out {
            Some(out) if !self.dry_run => grade_into(out, &grading, &enrolment, self.shard),
            _ => preview(&grading, &enrolment),
        }
    }

    /// The tasks to grade.
    fn tasks<'a>(&self, suite: &'a Suite) -> anyhow::Result<Vec<&'a Task>> {
        let names: Vec<&str> = suite.tasks.iter().map(|task| &*task.name).collect();
        ensure!(
            !self.task.is_empty() || names.len() == 1,
            tr!(
                "the cases have several tasks; choose with --task: {}",
                "в тестах несколько задач; выберите через --task: {}",
                names.join(", ")
            )
        );
        let tasks = chosen_tasks(suite, &self.task)?;
        for task in &tasks {
            let name = &task.name;
            ensure!(
                !task.cases.is_empty(),
                tr!(
                    "no case is selected: the task `{name}` has none",
                    "не выбрано ни одного теста: в задаче `{name}` их нет"
                )
            );
            ensure!(
                self.console.is_none() || task.is_a_program(),
                tr!(
                    "the task `{name}` asks for functions, not for a console program",
                    "в задаче `{name}` нужны функции, а не консольная программа"
                )
            );
            run::accepted_languages(task)?;
            if self.cmd.is_some() {
                run::ensure_takes_a_command(task)?;
            }
        }
        Ok(tasks)
    }

    fn class_files(&self, suite: &Suite) -> ClassFiles<'_> {
        let mut not_students = self.class_inputs();
        not_students.extend(suite.tasks.iter().filter_map(|task| task.folder.clone()));
        not_students.extend(self.out.clone());

        let commands = [&self.entry, &self.build, &self.cmd, &self.console];
        let mut wanted_names: Vec<String> = commands.into_iter().flatten().cloned().collect();
        for task in &suite.tasks {
            wanted_names.push(task.name.to_string());
            wanted_names.extend(task.tests.as_ref().map(|tests| tests.solution.clone()));
        }
        ClassFiles {
            submissions: &self.submissions,
            roster: self.roster.as_deref(),
            column: self.column.as_deref(),
            overrides: self.overrides.as_deref(),
            not_students,
            wanted_names,
        }
    }

    /// The submissions, their staged copies, and the teacher's tables about them.
    fn class_inputs(&self) -> Vec<PathBuf> {
        let optional = [&self.roster, &self.overrides, &self.stage];
        let paths = optional.into_iter().flatten().chain([&self.submissions]);
        paths.cloned().collect()
    }

    /// Keeps the marks, the roster and the others' work from a submission, besides the answers.
    fn sandbox_policy(&self, suite: &Suite, export: &Export) -> anyhow::Result<Option<Policy>> {
        if self.no_sandbox {
            return Ok(None);
        }
        let mut policy = sandbox::policy(suite, &[], &self.allow_read).context(phrase(
            "cannot sandbox the submissions (--no-sandbox runs them unprotected)",
            "не удалось запустить работы в песочнице (с --no-sandbox они запускаются без защиты)",
        ))?;
        policy.secrets.extend(self.out.clone());
        policy.secrets.extend(self.class_inputs());
        policy.secrets.push(export.folder().into());
        Ok(Some(policy))
    }

    /// Fails if `--build` starts with a program that this machine lacks.
    fn require_the_build_tool(&self, setup: &Setup) -> anyhow::Result<()> {
        let line = self.build.as_deref().unwrap_or_default();
        let Some(tool) = line.split_whitespace().next() else {
            return Ok(());
        };
        if !is_a_bare_name(tool) || find_on_path(tool).is_some() {
            return Ok(());
        }
        // The shell also knows words of its own, such as `cd` and `if`.
        let lookup = solution::build(&format!("command -v {tool}"), setup)?;
        ensure!(
            lookup.is_ok(),
            tr!(
                "--build: there is no program `{tool}` on the PATH",
                "--build: в PATH нет программы `{tool}`"
            )
        );
        Ok(())
    }

    /// What every submission's solution is. Fails if this machine could run none of them.
    fn describe_solutions(&self, setup: &Setup) -> anyhow::Result<Description<EntryPattern>> {
        if let Some(line) = &self.cmd {
            return Ok(Description::Protocol(runnable_command(line)?));
        }
        if let Some(line) = &self.console {
            return Ok(Description::Console(runnable_command(line)?));
        }
        setup.runtimes.try_named_programs()?;
        let pattern = EntryPattern::new(self.entry.as_deref())?;
        Ok(Description::Source(pattern))
    }

    fn options(&self) -> RunOptions {
        let mut command = Invocation::new("check");
        self.cases.repeat_in(&mut command, &[]);
        self.running.repeat_in(&mut command);
        command.switch("--deep", self.deep);
        // The flags that decide marks and are not in `command`.
        let other_flags = (
            &self.task,
            &self.entry,
            &self.cmd,
            &self.console,
            self.no_sandbox,
            &self.allow_read,
            self.hints.level,
        );
        RunOptions {
            depth: if self.deep {
                Depth::Deep
            } else {
                Depth::Stored
            },
            hints: self.hints.level,
            progress: output::progress(),
            command: command.to_string(),
            identity: format!("{other_flags:?}"),
            ..RunOptions::default()
        }
    }
}

/// Whether a word is a program's name, and not a path or a piece of the shell's syntax.
fn is_a_bare_name(word: &str) -> bool {
    word.chars()
        .all(|letter| letter.is_ascii_alphanumeric() || "+-_.".contains(letter))
}

/// Parses a command that starts with an installed program, or with a path in the submission.
fn runnable_command(line: &str) -> anyhow::Result<CommandLine> {
    let command = CommandLine::parse(line)?;
    let program = &command.words[0];
    ensure!(
        program.contains(std::path::is_separator)
            || find_on_path(program).is_some()
            || cfg!(windows) && program == "python3",
        tr!(
            "there is no program `{program}` on the PATH; for a file of the submission write `./{program}`",
            "в PATH нет программы `{program}`; если это файл из работы, напишите `./{program}`"
        )
    );
    Ok(command)
}

/// `--dry-run`: prints each student with the files that they would be graded on.
fn preview(grading: &Grading, enrolment: &Enrolment) -> anyhow::Result<Exit> {
    for submission in &enrolment.everyone {
        let files = grading.preview(submission);
        print(&summary::preview_line(submission, &files))?;
    }
    print(&summary::doubts(&enrolment.doubts))?;
    Ok(Exit::Passed)
}

fn grade_into(
    out: &Path,
    grading: &Grading,
    enrolment: &Enrolment,
    shard: Option<Shard>,
) -> anyhow::Result<Exit> {
    let folder = OutputFolder::open(out, warn)?;
    let Some(graded) = grading.grade(enrolment, shard, &folder)? else {
        warn(&tr!(
            "Interrupted. The same command goes on from here.",
            "Прервано. Та же команда продолжит с этого места."
        ));
        return Ok(Exit::Interrupted);
    };
    print(&summary::after_grading(&graded, out))?;
    Ok(Exit::for_class(&graded.class)?)
}
