//! `grader init`: writes a starter solution, and never over a file.

use crate::author::starter::{Template, starter};
use crate::cli::Exit;
use crate::cli::flags::CaseFlags;
use crate::cli::invocation::{Invocation, quoted};
use crate::cli::output::print;
use crate::locale::tr;
use crate::suite::Reading;
use crate::text::shell_word;
use crate::{files, language};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  grader init 2048
  grader init 2048 --template java
  grader init tictactoe --template rust my-game";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Init {
    /// A name from `grader list`
    task: String,
    /// Where to write it
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The starter's language; `rust` and `javascript` speak the protocol [default: the task's, or python]
    #[arg(long, ignore_case = true)]
    template: Option<Template>,
    #[command(flatten)]
    cases: CaseFlags,
}

impl Init {
    pub fn run(self) -> anyhow::Result<Exit> {
        let suite = self.cases.load(&[], Reading::Everything)?;
        let task = suite.task(&self.task)?;
        let template = self.template.unwrap_or_else(|| Template::usual_for(task));
        if let Template::Plain(language) = template {
            language::ensure_can_solve(language, task)?;
        }
        let starter = starter(task, template);
        files::create_all(&self.dir, &starter.files)?;

        let (main_file, _) = &starter.files[0];
        let folder = self.folder_prefix();
        let (flag, pattern) = starter.graded_by;
        let build = self.build_line();
        let check = self.check_command(flag, &pattern);
        print(&tr!(
            "Wrote {folder}{main_file}. Fill it in, and check it with:\n{build}  {check}\n",
            "Создан файл {folder}{main_file}. Допишите его и проверьте:\n{build}  {check}\n"
        ))?;
        Ok(Exit::Passed)
    }

    /// What stands before a file's name in its path: nothing for the current folder.
    fn folder_prefix(&self) -> String {
        if self.dir == Path::new(".") {
            String::new()
        } else {
            format!("{}/", self.dir.display())
        }
    }

    /// The line that builds the starter. It is empty if there is nothing to build.
    fn build_line(&self) -> String {
        if self.template != Some(Template::Rust) {
            return String::new();
        }
        let manifest = quoted(&self.dir.join("Cargo.toml"));
        format!("  cargo build --release --manifest-path {manifest}\n")
    }

    /// The command that checks the starter. `pattern` is the value of `flag`, with `{}` for the folder.
    fn check_command(&self, flag: &str, pattern: &str) -> Invocation {
        let mut folder = self.folder_prefix();
        // A value that is a command line is split again, so the folder in it needs quotes of its own.
        let is_a_command_line = pattern.contains(' ');
        if is_a_command_line && !folder.is_empty() {
            folder = shell_word(&folder);
        }
        let mut command = Invocation::new("check");
        self.cases.repeat_in(&mut command, &[]);
        command.option(flag, pattern.replace("{}", &folder));
        command.option("--task", &self.task);
        command
    }
}
