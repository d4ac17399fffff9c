//! Keeps a command's outputs from replacing its inputs, or each other.

use crate::files::{self, Identity};
use crate::language;
use crate::locale::tr;
use crate::model::Task;
use crate::process::split_command;
use crate::solution::task_program_files;
use crate::suite::Suite;
use anyhow::bail;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The files that a command uses. Tell it every input, and then each output, before anything runs.
#[derive(Default)]
pub struct OverwriteGuard {
    uses: HashMap<Identity, FileUse>,
    /// The files that cases name. They may be very many, so only an output's namesakes among them are looked up.
    stored: Vec<PathBuf>,
}

/// What a command does with a file.
enum FileUse {
    Read { path: PathBuf },
    Written { flag: &'static str },
}

impl OverwriteGuard {
    /// Notes these files as inputs.
    pub fn reads(&mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        for path in paths {
            let path = path.as_ref();
            if let Some(identity) = Identity::of(path) {
                let read = FileUse::Read { path: path.into() };
                self.uses.entry(identity).or_insert(read);
            }
        }
    }

    /// Notes a program's files as inputs, with the source files beside them that it may import.
    pub fn runs(&mut self, program_files: &[PathBuf]) {
        self.reads(program_files);
        for file in program_files {
            if language::of_file(file).is_none() {
                continue;
            }
            let Ok(neighbours) = files::folder_of(file).read_dir() else {
                continue;
            };
            let paths = neighbours.flatten().map(|entry| entry.path());
            self.reads(paths.filter(|path| language::of_file(path).is_some()));
        }
    }

    /// Notes the suite's case files, task files and programs, and the files that they name, as inputs.
    pub fn reads_suite(&mut self, suite: &Suite) {
        self.reads(&suite.files);
        self.stored
            .extend(suite.named_files.iter().map(|file| file.path.clone()));
        for task in &suite.tasks {
            self.runs(&program_files(task));
        }
    }

    /// Notes the output that `flag` names. Fails if that file is in use already.
    pub fn writes(&mut self, path: &Path, flag: &'static str) -> anyhow::Result<()> {
        let Some(identity) = Identity::of(path) else {
            return Ok(());
        };
        let target = files::resolve(path);
        let is_namesake = |file: &&PathBuf| file.file_name() == target.file_name();
        let namesakes: Vec<_> = self.stored.iter().filter(is_namesake).cloned().collect();
        self.reads(namesakes);
        let output = path.display();
        match self.uses.insert(identity, FileUse::Written { flag }) {
            None => Ok(()),
            Some(FileUse::Read { path: input }) => bail!(tr!(
                "{flag} would write `{output}` over `{}`, which is an input of this run; name another file",
                "{flag} записал бы `{output}` поверх `{}`, а этот файл нужен для проверки; укажите другой файл",
                input.display()
            )),
            Some(FileUse::Written { flag: other }) => bail!(tr!(
                "{other} and {flag} would both write `{output}`; give each a file of its own",
                "{other} и {flag} записали бы один и тот же файл `{output}`; укажите разные файлы"
            )),
        }
    }

    pub fn is_in_use(&self, path: &Path) -> bool {
        Identity::of(path).is_some_and(|identity| self.uses.contains_key(&identity))
    }
}

/// The files of the task's own code: its reference, its checker and the like.
pub fn program_files(task: &Task) -> Vec<PathBuf> {
    let Some(folder) = &task.folder else {
        return Vec::new();
    };
    let prelude = task.prelude.iter().map(|setting| &setting.text);
    let mut files = Vec::new();
    for line in task.secret_programs().chain(prelude) {
        files.extend(task_program_files(line, folder));
        let words = split_command(line).unwrap_or_default();
        files.extend(
            words
                .into_iter()
                .map(PathBuf::from)
                .filter(|path| path.is_absolute()),
        );
    }
    files
}
