//! `grader grade`: checks a whole class.
//!
//! What would fail for every student alike is the teacher's to mend, so it is refused here, before
//! anyone is graded.

use crate::class::submissions::{self, Submission};
use crate::class::{self, EntryPattern, GradedClass, Grading, OutputFolder, roster};
use crate::cli::flags::{CaseFlags, HintFlag, RunningFlags, chosen_tasks, discover_tests, values};
use crate::cli::invocation::Invocation;
use crate::cli::output::{self, print, warn};
use crate::cli::{Exit, sandbox};
use crate::locale::tr;
use crate::model::{Status, Task};
use crate::process::{Policy, find_on_path};
use crate::report;
use crate::run::{self, Depth, RunOptions, Shard};
use crate::solution::{self, CommandLine, Description, Setup};
use crate::suite::{Reading, Suite};
use crate::text::visible;
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};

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
    /// The class list, so that those who handed in nothing get a row
    #[arg(long, value_name = "CSV")]
    roster: Option<PathBuf>,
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
        let everyone = self.everyone(&suite)?;
        if let Some(out) = &self.out {
            let mut inputs = [&suite.files[..], self.roster.as_slice()].concat();
            inputs.extend(suite.named_files.iter().map(|file| file.path.clone()));
            class::refuse_to_replace_inputs(out, &self.submissions, &everyone, &inputs)?;
        }
        if !self.dry_run {
            self.require_the_build_tool(&setup)?;
            setup.sandbox = self.sandbox_policy(&suite)?;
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

        print(&tr!("Cases: {}\n", "Тесты: {}\n", suite.description))?;
        match &self.out {
            Some(out) if !self.dry_run => grade_into(out, &grading, &everyone, self.shard),
            _ => preview(&grading, &everyone),
        }
    }

    /// The tasks to grade.
    fn tasks<'a>(&self, suite: &'a Suite) -> anyhow::Result<Vec<&'a Task>> {
        let names: Vec<&str> = suite.tasks.iter().map(|task| &*task.name).collect();
        ensure!(
            !self.task.is_empty() || names.len() == 1,
            "the cases have several tasks; choose with --task: {}",
            names.join(", ")
        );
        let tasks = chosen_tasks(suite, &self.task)?;
        for task in &tasks {
            let name = &task.name;
            ensure!(
                !task.cases.is_empty(),
                "no case is selected: the task `{name}` has none"
            );
            ensure!(
                self.console.is_none() || task.is_a_program(),
                "the task `{name}` asks for functions, not for a console program"
            );
            run::accepted_languages(task)?;
            if self.cmd.is_some() {
                run::ensure_takes_a_command(task)?;
            }
        }
        Ok(tasks)
    }

    /// All who handed something in or are on the roster, sorted by name.
    fn everyone(&self, suite: &Suite) -> anyhow::Result<Vec<Submission>> {
        let mut not_students = Vec::new();
        not_students.extend(suite.tasks.iter().filter_map(|task| task.folder.clone()));
        not_students.extend(self.out.clone());
        not_students.extend(self.roster.clone());
        let mut everyone = submissions::list(&self.submissions, &not_students)?;
        if let Some(path) = &self.roster {
            roster::add_absent(path, &mut everyone)?;
        }
        ensure!(
            !everyone.is_empty(),
            "`{}` holds no submissions",
            self.submissions.display()
        );
        submissions::sort_and_name_reports(&mut everyone);
        Ok(everyone)
    }

    /// The roster and the folder of submissions.
    fn class_inputs(&self) -> Vec<PathBuf> {
        let paths = self.roster.iter().chain([&self.submissions]);
        paths.cloned().collect()
    }

    /// Keeps the marks, the roster and the others' work from a submission, besides the answers.
    fn sandbox_policy(&self, suite: &Suite) -> anyhow::Result<Option<Policy>> {
        if self.no_sandbox {
            return Ok(None);
        }
        let mut policy = sandbox::policy(suite, &[], &self.allow_read)
            .context("cannot sandbox the submissions (--no-sandbox runs them unprotected)")?;
        policy.secrets.extend(self.out.clone());
        policy.secrets.extend(self.class_inputs());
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
            "--build: there is no program `{tool}` on the PATH"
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
        program.contains('/') || find_on_path(program).is_some(),
        "there is no program `{program}` on the PATH; for a file of the submission write `./{program}`"
    );
    Ok(command)
}

/// `--dry-run`: prints each student with the files that they would be graded on.
fn preview(grading: &Grading, everyone: &[Submission]) -> anyhow::Result<Exit> {
    for submission in everyone {
        let files = grading.preview(submission);
        print(&as_one_line(&format!("{}\t{files}", submission.student)))?;
    }
    Ok(Exit::Passed)
}

fn grade_into(
    out: &Path,
    grading: &Grading,
    everyone: &[Submission],
    shard: Option<Shard>,
) -> anyhow::Result<Exit> {
    let folder = OutputFolder::open(out, warn)?;
    let Some(graded) = grading.grade(everyone, shard, &folder)? else {
        warn(&tr!(
            "Interrupted. The same command goes on from here.",
            "Прервано. Та же команда продолжит с этого места."
        ));
        return Ok(Exit::Interrupted);
    };
    print(&closing_words(&graded, out))?;
    Ok(Exit::for_class(&graded.class)?)
}

/// How the class did, whom to look at by hand, and where the results are.
fn closing_words(graded: &GradedClass, out: &Path) -> String {
    let GradedClass { class, unchanged } = graded;
    let mut remarks = String::new();
    for student in &class.students {
        if student.status != Status::Graded {
            let reason = student.reason.lines().next().unwrap_or_default();
            remarks += &as_one_line(&format!("  - {}: {reason}", student.name));
        }
    }
    let summary = report::class::summary(class);
    let anew = class.students.len() - unchanged - class.not_graded();
    let out = out.display();
    tr!(
        "{summary}. Graded now: {anew}; unchanged: {unchanged}.\n{remarks}For you: {out}/grades.csv and {out}/index.html. To hand back: {out}/students/.\n",
        "{summary}. Проверено сейчас: {anew}; без изменений: {unchanged}.\n{remarks}Для вас: {out}/grades.csv и {out}/index.html. Для учеников: {out}/students/.\n"
    )
}

/// One line with its line feed, whatever a student's name or file holds.
fn as_one_line(text: &str) -> String {
    visible(&text.replace('\n', " ")) + "\n"
}
