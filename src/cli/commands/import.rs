//! `grader import`: turns another tool's tests into a task, and never writes over a file.

use crate::author::exercism;
use crate::cli::Exit;
use crate::cli::invocation::quoted;
use crate::cli::output::print;
use crate::{files, locale};
use anyhow::Context;
use std::path::{Path, PathBuf};

const LARGEST_EXERCISE: u64 = 4 << 20;

#[derive(clap::Subcommand)]
pub enum Import {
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
            Self::Exercism { file, out } => import_exercise(&file, &out)?,
        }
        Ok(Exit::Passed)
    }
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
