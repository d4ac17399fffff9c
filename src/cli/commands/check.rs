//! `grader check`: checks one solution.

use crate::class::listings;
use crate::cli::flags::{
    GlobalFlags, HintFlag, ReportFlags, RunningFlags, SelectionFlags, SolutionFlag, SolutionFlags,
    chosen_tasks, discover_tests,
};
use crate::cli::invocation::Invocation;
use crate::cli::messages::print_note;
use crate::cli::overwrite::OverwriteGuard;
use crate::cli::watch::{self, Scope, Watch};
use crate::cli::{Exit, building, nearby_task, sandbox, save_failures};
use crate::process::Policy;
use crate::run::{Depth, RunOptions, check_solution, fail_unbuilt};
use crate::solution::{Description, Setup};
use crate::suite::{Reading, Suite};
use crate::{files, language, work_queue};
use std::path::{Path, PathBuf};

const LARGEST_SOURCE: u64 = 8 << 20;

const EXAMPLES: &str = "\
Examples:
  grader check solution.py
  grader check --cmd 'node solution.js' --task 2048 --deep
  grader check --console 'python3 game.py'
  grader check suite/ --cmd ./parser --baseline known.txt --exclude slow
  grader check my-task/ --file solution.py --sandbox --report junit=report.xml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Case files or folders [default: the built-in cases]; a source file is the solution
    #[arg(value_name = "CASES")]
    paths: Vec<PathBuf>,
    /// Also compare with the reference on inputs that no file holds
    #[arg(long)]
    deep: bool,
    #[command(flatten)]
    hints: HintFlag,
    /// Another implementation, which is the reference for --deep and for shrinking
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
    /// A shell command that is run first; if it fails, the solution does
    #[arg(long, value_name = "COMMAND")]
    build: Option<String>,
    /// Check again whenever the solution or the cases are saved
    #[arg(long, conflicts_with = "update_baseline")]
    watch: bool,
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
    solution: SolutionFlags,
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    running: RunningFlags,
    #[command(flatten)]
    reports: ReportFlags,
}

impl Check {
    pub fn run(mut self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        let source_files = self.take_source_files();
        let flag = self.solution.the_one_given(source_files)?;
        if self.watch {
            return watch::repeat(self.scope(&flag), |watch| {
                self.check(&flag, Some(watch), global)
            });
        }
        self.check(&flag, None, global)
    }

    /// Checks once. A `watch` learns which files the cases name.
    fn check(
        &self,
        flag: &SolutionFlag,
        watch: Option<&mut Watch>,
        global: &GlobalFlags,
    ) -> anyhow::Result<Exit> {
        let baseline = self.reports.read_baseline()?;
        let mut setup = self.running.setup()?;
        let (mut suite, solution) = self.load_both(flag, &setup)?;
        if let Some(watch) = watch {
            watch.follow(&suite)?;
        }
        self.complete(&mut suite, flag, &setup)?;
        let built = self.build(&suite, &setup)?;
        let solution = solution.unwrap_or_else(|| flag.describe(&setup.runtimes));

        let solution_files = flag.files();
        if self.sandbox {
            setup.sandbox = Some(self.sandbox_policy(&suite, &solution_files)?);
        }
        let options = self.options(flag, &solution_files);
        let guard = self.guard(&suite, flag, &options)?;
        // Read before it runs, since it could write a hidden case into its own file.
        let source = solution.as_ref().ok().and_then(Description::source);
        let listings = source.map(|file| listings::of_file(&file.path, &file.label));
        let mut run = match built {
            Ok(()) => check_solution(&suite, solution?, &setup, &options)?,
            // The solution's file may be missing, if the build was to write it.
            Err(why) => fail_unbuilt(&suite, solution.ok().as_ref(), why, &setup, &options)?,
        };
        run.report.listings = listings.unwrap_or_default();

        let whole = self.selection.whole(&suite);
        let exit = self
            .reports
            .finish(run.report, run.left_out, baseline, whole, global)?;
        if let Some(path) = &self.save_failures {
            save_failures::write(path, &suite, run.smallest, &guard)?;
        }
        if exit != Exit::Passed
            && options.tasks.is_empty()
            && let Some(advice) = self.advice(flag)
        {
            print_note(&advice);
        }
        if !self.watch {
            suite.abandon();
        }
        Ok(exit)
    }

    /// Gives the tasks what their files do not hold.
    fn complete(
        &self,
        suite: &mut Suite,
        flag: &SolutionFlag,
        setup: &Setup,
    ) -> anyhow::Result<()> {
        chosen_tasks(suite, &self.selection.task)
            .map_err(|error| nearby_task::explain(error, self.advice(flag)))?;
        for task in &mut suite.tasks {
            task.against.clone_from(&self.against);
        }
        discover_tests(suite, &self.selection.task, setup)
    }

    /// For a user who names no cases, although a task lies here or beside the solution.
    fn advice(&self, flag: &SolutionFlag) -> Option<String> {
        let files = flag.files();
        let named = self.selection.task.iter().map(Path::new);
        let folders: Vec<_> = named
            .chain(files.iter().map(|file| files::folder_of(file)))
            .collect();
        nearby_task::advice(&self.selection.cases, &folders).filter(|_| self.paths.is_empty())
    }

    /// Runs `--build`, if it is given. The inner `Err` tells why the build failed.
    fn build(&self, suite: &Suite, setup: &Setup) -> anyhow::Result<Result<(), String>> {
        let Some(line) = &self.build else {
            return Ok(Ok(()));
        };
        let mut setup = setup.clone();
        if self.sandbox {
            let mut policy = self.sandbox_policy(suite, &[])?;
            policy.secrets.extend(self.reports.baseline().cloned());
            setup.sandbox = Some(policy);
        }
        building::build(line, &setup)
    }

    /// Fails if an output would replace an input, or another output.
    fn guard(
        &self,
        suite: &Suite,
        flag: &SolutionFlag,
        options: &RunOptions,
    ) -> anyhow::Result<OverwriteGuard> {
        let mut guard = OverwriteGuard::default();
        guard.reads_suite(suite);
        guard.runs(&flag.files());
        guard.reads(flag.program());
        if let Some(line) = &self.against {
            guard.runs(&SolutionFlag::Cmd(line.clone()).files());
        }
        self.reports.announce(&mut guard)?;
        if let Some(path) = &self.save_failures {
            save_failures::announce(path, suite, &options.tasks, &mut guard)?;
        }
        Ok(guard)
    }

    /// What `--watch` knows to matter before any file is read.
    fn scope(&self, flag: &SolutionFlag) -> Scope {
        let mut scope = Scope::default();
        scope.reads(self.paths.iter().chain(self.selection.cases.paths()));
        scope.reads(self.reports.baseline());
        scope.writes(self.reports.files().chain(&self.save_failures));
        if self.build.is_some() {
            scope.builds();
            // The program is then the build's output.
            scope.reads(flag.words().iter().filter(|word| watch::is_source(word)));
        } else {
            scope.runs(flag.program(), &flag.words());
        }
        scope
    }

    /// Takes the source files out of `paths`, so that only cases are left there.
    fn take_source_files(&mut self) -> Vec<PathBuf> {
        let is_source = |path: &mut PathBuf| language::of_file(path).is_some() && !path.is_dir();
        self.paths.extract_if(.., is_source).collect()
    }

    /// Reads the cases while the solution is inspected, since each takes a good part of a short run.
    ///
    /// A solution that has yet to be built is not inspected.
    fn load_both(
        &self,
        flag: &SolutionFlag,
        setup: &Setup,
    ) -> anyhow::Result<(Suite, Option<anyhow::Result<Description>>)> {
        std::thread::scope(|scope| {
            let cases = &self.selection.cases;
            let loading = scope.spawn(|| cases.load(&self.paths, Reading::Everything));
            let solution = self.build.is_none().then(|| flag.describe(&setup.runtimes));
            Ok((work_queue::join(loading)?, solution))
        })
    }

    fn sandbox_policy(&self, suite: &Suite, solution_files: &[PathBuf]) -> anyhow::Result<Policy> {
        // A command that names no file, such as `cargo run`, finds the solution in this folder.
        if solution_files.is_empty() {
            sandbox::policy(suite, &[".".into()], &self.allow_read)
        } else {
            sandbox::policy(suite, solution_files, &self.allow_read)
        }
    }

    fn options(&self, flag: &SolutionFlag, solution_files: &[PathBuf]) -> RunOptions {
        let mut command = Invocation::new("check");
        self.selection.cases.repeat_in(&mut command, &self.paths);
        flag.repeat_in(&mut command);
        self.running.repeat_in(&mut command);
        if let Some(line) = &self.build {
            command.option("--build", line);
        }
        command.switch("--deep", self.deep);
        self.hints.repeat_in(&mut command);
        if let Some(line) = &self.against {
            command.option("--against", line);
        }
        command.switch("--sandbox", self.sandbox);
        for path in &self.allow_read {
            command.option("--allow-read", path.display());
        }

        let mut options = self.selection.options(&self.reports, command);
        options.solution = flag.value();
        options.hints = self.hints.level;
        if self.deep {
            options.depth = Depth::Deep;
        }
        if self.selection.shard.is_some() {
            options.identity = solution_identity(flag, solution_files);
            options.identity.extend(self.against.clone());
        }
        options
    }
}

/// What the shards of one run must agree on about the solution.
///
/// That is its source text and its command. A binary may be built anew for each shard, and a source
/// file may lie elsewhere, so neither the one's bytes nor the other's path counts.
fn solution_identity(flag: &SolutionFlag, solution_files: &[PathBuf]) -> String {
    let sources = solution_files
        .iter()
        .filter_map(|path| files::read_limited(path, LARGEST_SOURCE).ok())
        .filter(|bytes| !bytes.contains(&0));
    let digest = files::fingerprint(sources);
    match flag {
        SolutionFlag::File(_) => digest,
        _ => flag.value() + &digest,
    }
}
