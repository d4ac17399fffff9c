//! Keeps a command's outputs from replacing its inputs, or each other.

use crate::files::{self, Identity};
use crate::locale::tr;
use crate::solution::{split_command, task_program_files};
use crate::suite::Suite;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The files that a command uses. Tell it every input first, and then each output, before anything runs.
#[derive(Default)]
pub struct Guard(HashMap<Identity, Use>);

enum Use {
    Read(PathBuf),
    /// With the flag that names the file.
    Written(&'static str),
}

impl Guard {
    pub fn reads(&mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        for path in paths {
            if let Some(identity) = Identity::of(path.as_ref()) {
                self.0
                    .entry(identity)
                    .or_insert_with(|| Use::Read(path.as_ref().into()));
            }
        }
    }

    /// A program's files, and the modules that it may import from beside them.
    pub fn runs(&mut self, program: &[PathBuf]) {
        let is_python = |path: &PathBuf| {
            path.extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("py"))
        };
        self.reads(program);
        for script in program.iter().filter(|path| is_python(path)) {
            let beside = files::folder_of(script)
                .read_dir()
                .into_iter()
                .flatten()
                .flatten();
            self.reads(beside.map(|entry| entry.path()).filter(is_python));
        }
    }

    /// Its case files, task files, references and checkers.
    pub fn reads_suite(&mut self, suite: &Suite) {
        self.reads(&suite.files);
        for task in &suite.tasks {
            let Some(folder) = &task.folder else { continue };
            for line in task.reference.iter().chain(&task.checker) {
                let mut program = task_program_files(line, folder);
                let words = split_command(line).unwrap_or_default();
                program.extend(
                    words
                        .into_iter()
                        .map(PathBuf::from)
                        .filter(|path| path.is_absolute()),
                );
                self.runs(&program);
            }
        }
    }

    /// Fails if the file is in use already. `flag` is the one that names it.
    pub fn writes(&mut self, path: &Path, flag: &'static str) -> anyhow::Result<()> {
        let Some(identity) = Identity::of(path) else {
            return Ok(());
        };
        let output = path.display();
        match self.0.insert(identity, Use::Written(flag)) {
            None => Ok(()),
            Some(Use::Read(input)) => anyhow::bail!(tr!(
                "{flag} would write `{output}` over `{}`, which is an input of this run; name another file",
                "{flag} записал бы `{output}` поверх `{}`, а этот файл нужен для проверки; укажите другой файл",
                input.display()
            )),
            Some(Use::Written(other)) => anyhow::bail!(tr!(
                "{other} and {flag} would both write `{output}`; give each a file of its own",
                "{other} и {flag} записали бы один и тот же файл `{output}`; укажите разные файлы"
            )),
        }
    }

    pub fn is_in_use(&self, path: &Path) -> bool {
        Identity::of(path).is_some_and(|identity| self.0.contains_key(&identity))
    }
}
