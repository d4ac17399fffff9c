//! `grader import`: turns another tool's tests into a task, and never writes over a file of the user's.

use crate::author::spec::State;
use crate::author::{exercism, kattis, spec};
use crate::cli::Exit;
use crate::cli::invocation::{Invocation, quoted};
use crate::cli::output::print;
use crate::{files, locale};
use anyhow::Context;
use std::path::{Path, PathBuf};

const LARGEST_EXERCISE: u64 = 4 << 20;

#[derive(clap::Subcommand)]
pub enum Import {
    /// The examples of a specification, fenced as in CommonMark's
    Spec {
        file: PathBuf,
        /// The task's folder
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Write nothing, and exit 1 if the cases and the document have drifted apart
        #[arg(long)]
        check: bool,
    },
    /// A Kattis problem package
    Kattis {
        folder: PathBuf,
        /// The task's folder
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// A canonical-data.json of Exercism's problem-specifications
    Exercism {
        file: PathBuf,
        /// The folder in which the task's own folder is made
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

impl Import {
    pub fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Spec { file, out, check } if check => return check_spec(&file, &out),
            Self::Spec { file, out, .. } => import_spec(&file, &out)?,
            Self::Kattis { folder, out } => import_problem(&folder, &out)?,
            Self::Exercism { file, out } => import_exercise(&file, &out)?,
        }
        Ok(Exit::Passed)
    }
}

fn import_spec(file: &Path, out: &Path) -> anyhow::Result<()> {
    let import = spec::Import::new(file, out)?;
    import.write()?;
    let (cases, folder) = (locale::cases(import.count), quoted(out));
    print(&format!(
        "Wrote {cases} to {folder}. Check a program with:\n  grader check {folder} --cmd 'COMMAND'\n"
    ))
}

fn check_spec(file: &Path, out: &Path) -> anyhow::Result<Exit> {
    let import = spec::Import::new(file, out)?;
    let (cases, document) = (quoted(&import.case_file), quoted(file));
    let drift = match import.state() {
        State::Current => {
            print(&format!("{cases} is up to date with {document}.\n"))?;
            return Ok(Exit::Passed);
        }
        State::Missing => format!("{} lacks the task of {document}. Write it", quoted(out)),
        State::Stale => format!("{document} has changed since {cases} was written. Update it"),
        State::NotOurs => format!("{cases} was changed by hand. Remove it, and write it anew"),
    };
    let mut command = Invocation::new("import spec");
    command.path(file);
    command.option("--out", out.display());
    print(&format!("{drift} with:\n  {command}\n"))?;
    Ok(Exit::FellShort)
}

fn import_problem(package: &Path, out: &Path) -> anyhow::Result<()> {
    crate::process::watch_for_interrupts()?;
    let import = kattis::import(package, out)
        .with_context(|| format!("cannot import `{}`", package.display()))?;
    for note in &import.notes {
        print(&format!("{note}\n"))?;
    }
    let mut check = Invocation::new("check");
    check.path(out);
    check.option("--file", "SOLUTION");
    if let Some(mebibytes) = import.mebibytes {
        check.option("--memory", mebibytes);
    }
    let cases = locale::cases(import.visible + import.hidden);
    let (hidden, folder) = (import.hidden, quoted(out));
    print(&format!(
        "Wrote {cases} to {folder}, {hidden} of them hidden. Check a solution with:\n  {check}\n"
    ))
}

fn import_exercise(file: &Path, out: &Path) -> anyhow::Result<()> {
    let text = files::read_text(file, LARGEST_EXERCISE)?;
    let import =
        exercism::import(&text).with_context(|| format!("cannot import `{}`", file.display()))?;
    let folder = out.join(&import.exercise);
    files::create_all(&folder, &import.files)?;

    for case in &import.left_out {
        print(&format!("Left out: {case}\n"))?;
    }
    let cases = locale::cases(import.imported);
    print(&format!("Wrote {cases} to {}.\n", quoted(&folder)))
}
