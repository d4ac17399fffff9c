//! `grader new`: writes a small working task, and never over a file.

use crate::author::new_task::{self, Shape};
use crate::cli::Exit;
use crate::cli::invocation::quoted;
use crate::cli::output::print;
use crate::files;
use crate::locale::{phrase, tr};
use crate::suite::is_plain_name;
use anyhow::Context;
use std::ffi::OsStr;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct New {
    /// The task's name, which is also its folder
    name: PathBuf,
    /// What a solution is
    #[arg(long, value_enum, default_value_t)]
    shape: Shape,
}

impl New {
    pub fn run(self) -> anyhow::Result<Exit> {
        let last_part = self.name.file_name().and_then(OsStr::to_str);
        let task_name = last_part
            .filter(|name| is_plain_name(name))
            .context(phrase(
                "a task's name is made of letters, digits, `-` and `_`",
                "имя задачи может состоять из букв, цифр, `-` и `_`",
            ))?;
        files::create_all(&self.name, &new_task::files(task_name, self.shape))?;

        let folder = quoted(&self.name);
        print(&tr!(
            "Wrote a task to {folder}. Edit it, check its cases, and write what students get:\n  grader run {folder}\n  grader handout {folder} --out handout\n",
            "Задача записана в {folder}. Измените её, проверьте тесты и соберите папку для учеников:\n  grader run {folder}\n  grader handout {folder} --out handout\n"
        ))?;
        Ok(Exit::Passed)
    }
}
