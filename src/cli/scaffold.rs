//! Commands that create files and never overwrite one: `init`, `new` and `import`.

use super::Exit;
use super::flags::Cases;
use super::output::print;
use crate::author::starter::{Template, starter};
use crate::author::{exercism, new_task};
use crate::files;
use crate::locale::tr;
use crate::suite::{Reading, is_plain_name};
use crate::text::shell_word;
use anyhow::Context;
use clap::{Args, Subcommand};
use std::path::{Path, PathBuf};

fn word(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}

#[derive(Args)]
#[command(
    after_help = "Examples:\n  grader init 2048\n  grader init tictactoe --template rust my-game"
)]
pub struct Init {
    /// A name from `grader list`
    task: String,
    /// Where to write it
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The starter's language
    #[arg(long, default_value = "python", ignore_case = true)]
    template: Template,
    #[command(flatten)]
    cases: Cases,
}

impl Init {
    pub fn run(self) -> anyhow::Result<Exit> {
        let suite = self.cases.load(&[], Reading::Everything)?;
        let starter = starter(suite.task(&self.task)?, self.template);
        files::create_all(&self.dir, &starter.files)?;
        let folder = if self.dir == Path::new(".") {
            String::new()
        } else {
            format!("{}/", self.dir.display())
        };
        let (flag, value) = starter.graded_by;
        let value = value.replace(
            "{}",
            &if value.contains(' ') && !folder.is_empty() {
                shell_word(&folder)
            } else {
                folder.clone()
            },
        );
        let build = if self.template == Template::Rust {
            format!(
                "  cargo build --release --manifest-path {}\n",
                word(&self.dir.join("Cargo.toml"))
            )
        } else {
            String::new()
        };
        let check = format!(
            "{build}  grader check{} {flag} {} --task {}",
            self.cases.words(&[]),
            shell_word(&value),
            shell_word(&self.task)
        );
        print(&tr!(
            "Wrote {folder}{}. Fill it in, and check it with:\n{check}\n",
            "Создан файл {folder}{}. Допишите его и проверьте:\n{check}\n",
            starter.files[0].0
        ))
    }
}

#[derive(Args)]
pub struct New {
    /// The task's name, which is also its folder
    name: PathBuf,
}

impl New {
    pub fn run(self) -> anyhow::Result<Exit> {
        let name = self
            .name
            .file_name()
            .and_then(|name| name.to_str())
            .filter(|name| is_plain_name(name));
        files::create_all(
            &self.name,
            &new_task::files(
                name.context("a task's name is made of letters, digits, `-` and `_`")?,
            ),
        )?;
        let folder = word(&self.name);
        print(&tr!(
            "Wrote a task to {folder}. Students get that folder without teacher/. Edit it, and check its cases with:\n  grader run {folder}\n",
            "Задача записана в {folder}. Ученикам выдаётся эта папка без teacher/. Измените её и проверьте тесты:\n  grader run {folder}\n"
        ))
    }
}

#[derive(Subcommand)]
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
        let Self::Exercism { file, out } = self;
        let import = exercism::import(&files::read_text(&file, 4 << 20)?)
            .with_context(|| format!("cannot import `{}`", file.display()))?;
        let folder = out.join(&import.exercise);
        files::create_all(&folder, &import.files)?;
        let left_out: String = import
            .left_out
            .iter()
            .map(|line| format!("Left out: {line}\n"))
            .collect();
        print(&format!(
            "{left_out}Wrote {} to {}.\n",
            crate::locale::cases(import.imported),
            word(&folder)
        ))
    }
}
