//! `grader check`: checks one solution.

use crate::cli::flags::{
    GlobalFlags, ReportFlags, RunningFlags, SelectionFlags, SolutionFlag, SolutionFlags,
};
use crate::cli::invocation::Invocation;
use crate::cli::overwrite::OverwriteGuard;
use crate::cli::{Exit, sandbox, save_failures};
use crate::process::{Policy, find_on_path};
use crate::run::{Depth, RunOptions, check_solution};
use crate::solution::{Description, Setup};
use crate::suite::{Reading, Suite};
use crate::{files, language, work_queue};
use std::path::PathBuf;

const LARGEST_SOURCE: u64 = 8 << 20;

const EXAMPLES: &str = "\
Examples:
  grader check solution.py
  grader check --cmd 'node solution.js' --task 2048 --deep
  grader check --console 'python3 game.py'
  grader check my-task/ --file solution.py --sandbox --report junit=report.xml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Case files or folders [default: the built-in cases]; a .py file is the solution
    #[arg(value_name = "CASES")]
    paths: Vec<PathBuf>,
    /// Also compare with the reference on inputs that no file holds
    #[arg(long)]
    deep: bool,
    /// Another implementation, which is the reference for --deep and for shrinking
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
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
        let baseline = self.reports.read_baseline()?;
        let mut setup = self.running.setup()?;
        let (mut suite, solution) = self.load_both(&flag, &setup)?;
        for task in &mut suite.tasks {
            task.against.clone_from(&self.against);
        }

        let solution_files = flag.files(&solution);
        if self.sandbox {
            setup.sandbox = Some(self.sandbox_policy(&suite, &solution_files)?);
        }
        let options = self.options(&flag, &solution_files);
        let mut guard = guard_of_inputs(&suite, &solution, &solution_files);
        self.reports.announce(&mut guard)?;
        if let Some(path) = &self.save_failures {
            save_failures::announce(path, &suite, &options.tasks, &mut guard)?;
        }

        let run = check_solution(&suite, solution, &setup, &options)?;
        let whole = self.selection.whole(&suite);
        let exit = self.reports.finish(run.report, baseline, whole, global)?;
        if let Some(path) = &self.save_failures {
            save_failures::write(path, &suite, run.smallest, &guard)?;
        }
        suite.abandon();
        Ok(exit)
    }

    /// Takes the source files out of `paths`, so that only cases are left there.
    fn take_source_files(&mut self) -> Vec<PathBuf> {
        let is_source = |path: &mut PathBuf| language::of_file(path).is_some() && !path.is_dir();
        self.paths.extract_if(.., is_source).collect()
    }

    /// Reads the cases while the solution is inspected, since each takes a good part of a short run.
    fn load_both(
        &self,
        flag: &SolutionFlag,
        setup: &Setup,
    ) -> anyhow::Result<(Suite, Description)> {
        std::thread::scope(|scope| {
            let cases = &self.selection.cases;
            let loading = scope.spawn(|| cases.load(&self.paths, Reading::Everything));
            let solution = flag.describe(&setup.runtimes);
            let suite = work_queue::join(loading)?;
            Ok((suite, solution?))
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
        command.switch("--deep", self.deep);
        if let Some(line) = &self.against {
            command.option("--against", line);
        }
        command.switch("--sandbox", self.sandbox);
        for path in &self.allow_read {
            command.option("--allow-read", path.display());
        }

        let mut options = self.selection.options(&self.reports, command);
        options.solution = flag.value();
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

fn guard_of_inputs(
    suite: &Suite,
    solution: &Description,
    solution_files: &[PathBuf],
) -> OverwriteGuard {
    let mut guard = OverwriteGuard::default();
    guard.reads_suite(suite);
    guard.runs(solution_files);
    if let Some(program) = solution.command().and_then(|command| command.words.first()) {
        guard.reads(find_on_path(program));
    }
    guard
}
