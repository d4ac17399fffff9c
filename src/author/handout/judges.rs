//! The files that a task's checker, validator or interactor needs in order to work for a student.
//!
//! They often lie beside the reference, so a file comes along only if one that is needed names it.

use crate::files;
use crate::model::Task;
use crate::solution::task_program_files;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const LARGEST_SOURCE: u64 = 1 << 20;
/// On a line with one of these words, a file may be named without its extension.
const IMPORTING_WORDS: [&str; 4] = ["import", "require", "mod", "use"];
const COMMENT_SIGNS: [&str; 2] = ["# ", "//"];

/// The real paths of the programs of the task in `folder`, and of what they name, however indirectly.
pub fn needed_files(task: &Task, folder: &Path) -> BTreeSet<PathBuf> {
    let settings = task.validator.iter().chain(&task.interactor);
    let lines = task
        .checker
        .iter()
        .chain(settings.map(|setting| &setting.text));
    let mut unread: Vec<_> = lines
        .flat_map(|line| task_program_files(line, folder))
        .collect();
    let mut needed = BTreeSet::new();
    while let Some(file) = unread.pop() {
        let file = files::resolve(&file);
        if file.starts_with(folder) && needed.insert(file.clone()) {
            unread.extend(named_by(&file, folder));
        }
    }
    needed
}

/// A name may start at the file's own folder, or at the task's, where the program runs.
fn named_by(file: &Path, task_folder: &Path) -> Vec<PathBuf> {
    let bytes = files::read_limited(file, LARGEST_SOURCE).unwrap_or_default();
    let text = std::str::from_utf8(&bytes).unwrap_or_default();
    let own_folder = files::folder_of(file);
    let is_code = |line: &&str| {
        !COMMENT_SIGNS
            .iter()
            .any(|sign| line.trim_start().starts_with(sign))
    };
    let mut named = Vec::new();
    for line in text.lines().filter(is_code) {
        let is_in_a_path = |letter: char| letter.is_alphanumeric() || "_-./".contains(letter);
        let words: Vec<_> = line.split(|letter| !is_in_a_path(letter)).collect();
        let imports = words.iter().any(|word| IMPORTING_WORDS.contains(word));
        for word in words.iter().map(|word| word.trim_start_matches('/')) {
            let paths = [own_folder, task_folder].map(|folder| folder.join(word));
            named.extend(
                paths
                    .into_iter()
                    .filter(|path| word.contains('.') && path.is_file()),
            );
            if imports && word.contains(char::is_alphanumeric) {
                named.extend(module(word, file));
            }
        }
    }
    named
}

/// The files in the language of `importer` that make up the module of this name.
fn module(name: &str, importer: &Path) -> Vec<PathBuf> {
    let extension = importer.extension().unwrap_or_default();
    let below = name.trim_start_matches(['.', '/']).replace('.', "/");
    let path = files::folder_of(importer).join(below);
    let package = WalkDir::new(&path).into_iter().flatten();
    let mut parts: Vec<_> = package.map(|entry| entry.into_path()).collect();
    parts.push(path.with_extension(extension));
    parts.retain(|part| part.is_file() && part.extension() == Some(extension));
    parts
}
