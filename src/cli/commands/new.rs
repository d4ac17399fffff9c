//! `grader new`: writes a small working task, and never over a file.

use crate::author::new_task;
use crate::cli::Exit;
use crate::cli::invocation::quoted;
use crate::cli::output::print;
use crate::files;
use crate::locale::tr;
use crate::suite::is_plain_name;
use anyhow::Context;
use std::ffi::OsStr;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct New {
    /// The task's name, which is also its folder
    name: PathBuf,
}

impl New {
    pub fn run(self) -> anyhow::Result<Exit> {
        let last_part = self.name.file_name().and_then(OsStr::to_str);
        let task_name = last_part
            .filter(|name| is_plain_name(name))
            .context("a task's name is made of letters, digits, `-` and `_`")?;
        files::create_all(&self.name, &new_task::files(task_name))?;

        let folder = quoted(&self.name);
        print(&tr!(
            "Wrote a task to {folder}. Students get that folder without teacher/. Edit it, and check its cases with:\n  grader run {folder}\n",
            "Задача записана в {folder}. Ученикам выдаётся эта папка без teacher/. Измените её и проверьте тесты:\n  grader run {folder}\n"
        ))?;
        Ok(Exit::Passed)
    }
}
