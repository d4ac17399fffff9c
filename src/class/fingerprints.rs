//! Fingerprints of all that decides marks, besides the submissions themselves.

use super::Grading;
use super::layout::is_output_folder;
use super::output_folder::OutputFolder;
use crate::files::{fingerprint, folder_of, read_limited, resolve};
use crate::language;
use crate::model::Task;
use crate::process::{find_on_path, split_command};
use crate::solution::task_program_files;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::{DirEntry, WalkDir};

/// Reading more than this could take longer than grading everyone again.
const MOST_FILES: usize = 20_000;
/// A larger file is known by its size and time.
const LARGEST_FILE_READ: u64 = 16 << 20;

/// The fingerprints of one run, which are worked out once for the whole class.
pub struct Fingerprints {
    /// Equal for the shards of one run, on whichever machines they are graded.
    pub for_shards: String,
    /// Equal when stored marks still hold. It also covers this machine's programs, the grader among them.
    pub for_marks: String,
}

impl Grading<'_> {
    pub(super) fn fingerprints(&self, out: &OutputFolder) -> anyhow::Result<Fingerprints> {
        let programs = self.task_programs();
        let nearby = self.files_near(&programs, out);
        let for_shards = self.shared_fingerprint(&programs, nearby.as_ref());

        let mut parts = vec![for_shards.clone()];
        if let Some(files) = nearby {
            for file in files {
                parts.push(format!("{file:?} {}", content_fingerprint(&file)));
            }
        } else {
            tracing::debug!("too many files lie near the task's programs, so no marks are reused");
            parts.push(format!("never equal: {:?}", SystemTime::now()));
        }
        for program in self.installed_programs()? {
            parts.push(stamp(&program));
        }
        Ok(Fingerprints {
            for_shards,
            for_marks: fingerprint(parts),
        })
    }

    /// Covers the flags, the cases, the tasks' programs and the modules `nearby`.
    fn shared_fingerprint(
        &self,
        programs: &[PathBuf],
        nearby: Option<&BTreeSet<PathBuf>>,
    ) -> String {
        let mut parts = vec![format!(
            "{} {} {:?} {} {:?} {}",
            env!("CARGO_PKG_VERSION"),
            self.options.identity,
            self.build,
            self.options.command,
            self.setup.limits,
            crate::locale::is_russian()
        )];
        let cases = self.tasks.iter().flat_map(|task| &task.cases);
        parts.extend(cases.map(crate::run::case_essence));
        // Other files than modules, such as logs, may differ between machines that grade alike.
        let endings: HashSet<_> = programs.iter().map(|file| file.extension()).collect();
        let nearby = nearby.into_iter().flatten();
        let modules = nearby.filter(|file| endings.contains(&file.extension()));
        let named = self.suite.named_files.iter().map(|file| &file.path);
        let own = self.suite.files.iter().chain(named);
        for file in own.chain(programs).chain(modules) {
            parts.push(content_fingerprint(file));
        }
        fingerprint(parts)
    }

    /// The files of the tasks' own programs.
    fn task_programs(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for task in &self.tasks {
            let folder = task.folder.as_deref().unwrap_or(Path::new("."));
            for line in program_lines(task) {
                files.extend(task_program_files(line, folder));
            }
        }
        files
    }

    /// What the tasks' programs may import or read: all in their folders and their tasks'.
    ///
    /// Gives nothing if that is too much to read.
    fn files_near(&self, programs: &[PathBuf], out: &OutputFolder) -> Option<BTreeSet<PathBuf>> {
        let mut folders = BTreeSet::new();
        folders.extend(programs.iter().map(|file| resolve(folder_of(file))));
        for task in &self.tasks {
            if program_lines(task).next().is_some() {
                folders.extend(task.folder.as_deref().map(resolve));
            }
        }
        let mut left_out: HashSet<PathBuf> = out.own_files().into_iter().collect();
        left_out.extend(self.class_inputs.iter().map(|path| resolve(path)));
        let may_be_read = |entry: &DirEntry| {
            entry.depth() == 0 || !(is_cache_or_marks(entry) || left_out.contains(entry.path()))
        };

        let mut files = BTreeSet::new();
        let mut entries_seen = 0;
        for folder in folders {
            let walk = WalkDir::new(folder).follow_links(true).into_iter();
            for entry in walk.filter_entry(may_be_read).flatten() {
                entries_seen += 1;
                if entries_seen > MOST_FILES {
                    return None;
                }
                if entry.file_type().is_file() {
                    files.insert(entry.into_path());
                }
            }
        }
        Some(files)
    }

    /// The grader, the runtimes of source files, and each program outside the task that a command names.
    fn installed_programs(&self) -> anyhow::Result<Vec<PathBuf>> {
        let mut programs = vec![std::env::current_exe()?];
        if self.solution.is_source() {
            for &language in language::all() {
                programs.extend(self.setup.runtimes.executable(language).ok());
            }
        }
        let mut lines: Vec<&String> = Vec::new();
        lines.extend(self.tasks.iter().flat_map(|task| program_lines(task)));
        lines.extend(&self.build);
        lines.extend(self.solution.command().map(|command| &command.line));
        for line in lines {
            let words = split_command(line).unwrap_or_default();
            programs.extend(words.iter().filter_map(|word| installed_program(word)));
        }
        Ok(programs)
    }
}

/// The lines of `task.yaml` that name a program.
fn program_lines(task: &Task) -> impl Iterator<Item = &String> {
    let test_command = task.tests.iter().map(|tests| &tests.command.text);
    task.secret_programs().chain(test_command)
}

/// Whether this is a folder that changes from run to run without changing any mark.
fn is_cache_or_marks(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_cache = name.starts_with('.') || language::is_cache_folder(&name);
    entry.file_type().is_dir() && (is_cache || is_output_folder(entry.path()))
}

/// The file that a word of a command names by its full path, or on the PATH.
fn installed_program(word: &str) -> Option<PathBuf> {
    let path = Path::new(word);
    if path.is_absolute() && path.is_file() {
        Some(path.into())
    } else {
        find_on_path(word)
    }
}

fn content_fingerprint(file: &Path) -> String {
    match read_limited(file, LARGEST_FILE_READ) {
        Ok(bytes) => fingerprint([bytes]),
        Err(_) => stamp(file),
    }
}

/// Changes whenever a file is rebuilt or installed again, and costs no reading.
fn stamp(file: &Path) -> String {
    let metadata = file.metadata().ok();
    let size_and_time = metadata.map(|metadata| (metadata.len(), metadata.modified().ok()));
    format!("{:?} {size_and_time:?}", resolve(file))
}
