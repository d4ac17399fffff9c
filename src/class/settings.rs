//! Fingerprints of all that decides marks, besides the submissions themselves.

use super::folder::{Folder, is_output, resolved};
use super::{Grading, How};
use crate::files::{fingerprint, folder_of, read_limited};
use crate::language::python::PythonFile;
use crate::solution::{find_on_path, split_command, task_program_files};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// Reading more than this could take longer than grading everyone again.
const MOST_FILES: usize = 20_000;
/// A larger file is known by its size and time.
const LARGEST_FILE_READ: u64 = 16 << 20;

pub struct Settings {
    /// Equal for the shards of one run, on whichever machines they are graded.
    pub for_shards: String,
    /// Equal when stored marks still hold. It also covers this machine's programs, the grader among them.
    pub for_marks: String,
}

impl Grading<'_> {
    pub fn settings(&self, out: &Folder) -> anyhow::Result<Settings> {
        let programs = self.task_programs();
        let nearby = self.files_near(&programs, out);

        let mut shared = vec![format!(
            "{} {} {:?} {} {:?} {}",
            env!("CARGO_PKG_VERSION"),
            self.options.identity,
            self.build,
            self.options.command,
            self.setup.limits,
            crate::locale::is_russian()
        )];
        let cases = self.tasks.iter().flat_map(|task| &task.cases);
        shared.extend(
            cases.map(|case| format!("{} {} {:?}", case.id, case.input.key(), case.expect)),
        );
        // Other files, such as logs, may differ between machines that grade alike.
        let is_a_module = |file: &&PathBuf| {
            programs
                .iter()
                .any(|program| program.extension() == file.extension())
        };
        let modules = nearby.iter().flatten().filter(is_a_module);
        shared.extend(
            self.suite
                .files
                .iter()
                .chain(&programs)
                .chain(modules)
                .map(|file| content(file)),
        );
        let for_shards = fingerprint(shared);

        let mut local = vec![for_shards.clone()];
        match nearby {
            Some(files) => local.extend(
                files
                    .iter()
                    .map(|file| format!("{file:?} {}", content(file))),
            ),
            None => local.push(format!("never equal: {:?}", std::time::SystemTime::now())),
        }
        local.extend(
            self.installed_programs()?
                .iter()
                .map(|program| stamp(program)),
        );
        Ok(Settings {
            for_shards,
            for_marks: fingerprint(local),
        })
    }

    /// The files of the tasks' references and checkers.
    fn task_programs(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for task in &self.tasks {
            for line in task.reference.iter().chain(&task.checker) {
                files.extend(task_program_files(
                    line,
                    task.folder.as_deref().unwrap_or(Path::new(".")),
                ));
            }
        }
        files
    }

    /// What the tasks' programs may import or read: all in their folders and their tasks'. Nothing if it is too much.
    fn files_near(&self, programs: &[PathBuf], out: &Folder) -> Option<BTreeSet<PathBuf>> {
        let with_programs = self
            .tasks
            .iter()
            .filter(|task| task.reference.is_some() || task.checker.is_some());
        let task_folders = with_programs.filter_map(|task| task.folder.as_deref());
        let folders: BTreeSet<_> = task_folders
            .chain(programs.iter().map(|file| folder_of(file)))
            .map(resolved)
            .collect();

        let left_out: HashSet<_> = self
            .class_inputs
            .iter()
            .map(|path| resolved(path))
            .chain(out.own_files())
            .collect();
        let may_be_read = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_cache_or_marks = entry.file_type().is_dir()
                && (name.starts_with('.') || name == "__pycache__" || is_output(entry.path()));
            entry.depth() == 0 || !is_cache_or_marks && !left_out.contains(entry.path())
        };
        let entries = folders.iter().flat_map(|folder| {
            walkdir::WalkDir::new(folder)
                .follow_links(true)
                .into_iter()
                .filter_entry(may_be_read)
        });
        let entries: Vec<_> = entries.flatten().take(MOST_FILES + 1).collect();
        let is_complete = entries.len() <= MOST_FILES;
        let files = entries
            .into_iter()
            .filter(|entry| entry.file_type().is_file());
        is_complete.then(|| files.map(walkdir::DirEntry::into_path).collect())
    }

    /// The grader, its Python, and each program on the PATH or file by its full path that a command names.
    fn installed_programs(&self) -> anyhow::Result<Vec<PathBuf>> {
        let mut programs = vec![std::env::current_exe()?];
        let mut lines: Vec<_> = self
            .tasks
            .iter()
            .flat_map(|task| task.reference.iter().chain(&task.checker))
            .collect();
        lines.extend(&self.build);
        match &self.how {
            How::Command(line) | How::Console(line) => lines.push(line),
            How::Python { interpreter, .. } => {
                // Only Python itself knows which version a manager's shim leads to.
                let empty = tempfile::Builder::new().suffix(".py").tempfile()?;
                programs.push(
                    PythonFile::inspect(interpreter, empty.path())?
                        .executable()
                        .into(),
                );
            }
        }
        for word in lines
            .into_iter()
            .flat_map(|line| split_command(line).unwrap_or_default())
        {
            let is_outside = Path::new(&word).is_absolute() && Path::new(&word).is_file();
            programs.extend(if is_outside {
                Some(word.into())
            } else {
                find_on_path(&word)
            });
        }
        Ok(programs)
    }
}

fn content(file: &Path) -> String {
    read_limited(file, LARGEST_FILE_READ).map_or_else(|_| stamp(file), |bytes| fingerprint([bytes]))
}

/// Changes whenever a file is rebuilt or installed again, and costs no reading.
fn stamp(file: &Path) -> String {
    let facts = file
        .metadata()
        .map(|facts| (facts.len(), facts.modified().ok()));
    format!("{:?} {:?}", resolved(file), facts.ok())
}
