//! Flags that several commands share.

use crate::report::{Format, Style};
use crate::solution::{Limits, Policy, Setup, task_program_files};
use crate::suite::{Reading, Request, Suite};
use crate::text::{points, shell_word};
use clap::{Args, ColorChoice, ValueEnum};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Language {
    En,
    Ru,
}

#[derive(Args)]
#[command(next_help_heading = "General")]
pub struct Global {
    /// The language of rules, findings and summaries [default: from the locale]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Language>,
    /// When to use colour; `auto` obeys NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", num_args = 0..=1, default_missing_value = "always")]
    color: ColorChoice,
    /// How many processes to run at once [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// List every failing case, not only the findings
    #[arg(long, short, global = true)]
    pub verbose: bool,
}

impl Global {
    pub fn apply(&self) -> anyhow::Result<()> {
        crate::process::os::leave_inherited_children()?;
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        let locale_is_russian =
            locale.is_some_and(|locale| locale.split(['_', '.', '-']).next() == Some("ru"));
        crate::locale::use_russian(
            self.lang
                .map_or(locale_is_russian, |language| language == Language::Ru),
        );
        if let Some(jobs) = self.jobs {
            rayon::ThreadPoolBuilder::new()
                .num_threads(jobs.into())
                .build_global()?;
        }
        Ok(())
    }

    /// For what goes to stdout.
    pub fn style(&self) -> Style {
        let colour = match self.color {
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
            }
            choice => choice == ColorChoice::Always,
        };
        Style {
            colour,
            verbose: self.verbose,
        }
    }
}

#[derive(Args, Default)]
pub struct Cases {
    /// A case file or a folder of them [default: the built-in cases]
    #[arg(long = "cases", value_name = "PATH")]
    named: Vec<PathBuf>,
    /// Use the built-in cases as well as those given
    #[arg(long)]
    builtin: bool,
}

impl Cases {
    pub fn load(&self, positional: &[PathBuf], reading: Reading) -> anyhow::Result<Suite> {
        Suite::load(&Request {
            paths: &[positional, &self.named].concat(),
            built_in: self.builtin,
            reading,
            engine_of: crate::tasks::engine,
        })
        .inspect(super::output::warn_about)
    }

    /// As they are written on a command line, each with a space before it.
    pub fn words(&self, positional: &[PathBuf]) -> String {
        let paths = positional
            .iter()
            .chain(&self.named)
            .map(|path| format!(" {}", shell_word(&path.to_string_lossy())));
        paths
            .chain(self.builtin.then(|| " --builtin".into()))
            .collect()
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "Running")]
pub struct Running {
    /// Wall time for a case, or a turn of a game [default: 2, and 5 for a turn]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Memory for a solution's processes together [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// Accept only the reference's choice where an exercise leaves one open
    #[arg(long)]
    strict: bool,
    /// The seed of made-up inputs, of the referee, and of Python's `random`
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The Python that runs plain files [default: python3]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<String>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "give a number of seconds from 0.001 to 86400".into())
}

impl Running {
    /// From here on processes are started, so interrupts are caught in order to end them.
    pub fn setup(&self) -> anyhow::Result<Setup> {
        crate::solution::watch_for_interrupts()?;
        let usual = Limits::default();
        let limits = Limits {
            case: self.timeout.unwrap_or(usual.case),
            turn: self.timeout.unwrap_or(usual.turn),
            memory: self.memory.map_or(usual.memory, |mib| u64::from(mib) << 20),
        };
        Ok(Setup {
            limits,
            seed: self.seed,
            strict: self.strict,
            python: self.python.clone(),
            ..Setup::default()
        })
    }

    pub fn words(&self) -> String {
        let flags = [
            self.timeout.map(|limit| {
                format!(
                    " --timeout {}",
                    if limit.as_millis() < 10 {
                        limit.as_secs_f64().to_string()
                    } else {
                        points(limit.as_secs_f64())
                    }
                )
            }),
            self.memory.map(|mib| format!(" --memory {mib}")),
            self.strict.then(|| " --strict".into()),
            (self.seed != 0).then(|| format!(" --seed {}", self.seed)),
            self.python
                .as_ref()
                .map(|python| format!(" --python {}", shell_word(python))),
        ];
        flags.into_iter().flatten().collect()
    }
}

/// Keeps the case files from a solution, and each task's programs with the folders that they lie in.
/// A folder that holds the solution itself (`own`) stays open but for those files.
pub fn sandbox_policy(
    suite: &Suite,
    own: &[PathBuf],
    allowed: &[PathBuf],
) -> anyhow::Result<Policy> {
    allowed.iter().try_for_each(|path| {
        path.metadata()
            .map(drop)
            .map_err(|error| anyhow::anyhow!("--allow-read `{}`: {error}", path.display()))
    })?;
    let mut secrets = suite.files.clone();
    for (task, folder) in suite
        .tasks
        .iter()
        .filter_map(|task| Some((task, task.folder.as_ref()?)))
    {
        let programs: Vec<_> = task
            .reference
            .iter()
            .chain(&task.checker)
            .flat_map(|line| task_program_files(line, folder))
            .collect();
        let folders = programs
            .iter()
            .map(|file| crate::files::folder_of(file))
            .chain([folder.as_path()])
            .filter_map(|folder| folder.canonicalize().ok());
        let holds_no_solution = |folder: &PathBuf| {
            !own.iter()
                .chain(allowed)
                .filter_map(|path| path.canonicalize().ok())
                .any(|path| path.starts_with(folder))
        };
        secrets.extend(
            programs
                .iter()
                .map(|file| file.with_file_name("__pycache__")),
        );
        secrets.extend(
            folders
                .filter(holds_no_solution)
                .collect::<Vec<_>>()
                .into_iter()
                .chain(programs),
        );
    }
    if let Some(shortfall) = crate::process::os::Sandbox::new(&[], &[])?.shortfall() {
        eprintln!("note: {shortfall}");
    }
    Ok(Policy {
        secrets,
        allowed: allowed.to_vec(),
    })
}

pub fn shard(text: &str) -> Result<(usize, usize), String> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers
        .filter(|(index, count)| (1..=*count).contains(index))
        .ok_or_else(|| "write I/N with I from 1 to N, such as 1/4".into())
}

pub fn percent(text: &str) -> Result<f64, String> {
    text.trim_end_matches('%')
        .parse()
        .ok()
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or_else(|| "give a percentage from 0 to 100".into())
}

pub fn report_file(text: &str) -> Result<(Format, PathBuf), String> {
    let (kind, path) = text
        .split_once('=')
        .filter(|(_, path)| !path.is_empty())
        .ok_or("write KIND=PATH, such as junit=report.xml")?;
    let kinds: Vec<_> = Format::value_variants()
        .iter()
        .filter_map(ValueEnum::to_possible_value)
        .collect();
    let format = Format::from_str(kind, true).map_err(|_| {
        format!(
            "unknown kind `{kind}`; {}",
            crate::text::suggestion(kind, kinds.iter().map(|kind| kind.get_name()))
        )
    })?;
    if Path::new(path).is_dir() {
        Err(format!("`{path}` is a folder; name a file"))
    } else {
        Ok((format, path.into()))
    }
}

pub fn shows_progress() -> bool {
    std::io::IsTerminal::is_terminal(&std::io::stderr())
}
