//! Makes sure that no two cases of a suite have one id.

use super::loading::LoadedFile;
use super::location::Location;
use super::problem::{Complaint, Problem, QuotedLine};
use crate::locale::{phrase, tr};
use crate::model::Case;
use crate::text::{shorten, visible};
use std::cell::LazyCell;
use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

const LONGEST_SHOWN_ID: usize = 100;

/// The cases of a file on disk.
struct FileInFolder<'a> {
    folder: PathBuf,
    cases: &'a mut [Case],
}

/// The id of a case, which may yet get the case's folder.
struct IdInFolder<'a> {
    folder: &'a Path,
    id: &'a mut String,
}

/// Tells apart the cases of files that have one name in different folders.
///
/// Folders go into the ids that would collide, and into no others, because baselines store ids.
pub fn add_folders(files: &mut [LoadedFile]) {
    let mut by_stem: HashMap<String, Vec<FileInFolder>> = HashMap::new();
    for file in files {
        if let Location::Disk(path) = file.location {
            let namesakes = by_stem.entry(file.location.stem()).or_default();
            namesakes.push(FileInFolder {
                folder: absolute_folder(path),
                cases: file.cases_mut(),
            });
        }
    }
    for mut namesakes in by_stem.into_values() {
        if namesakes.len() > 1 {
            group_by_id(&mut namesakes)
                .into_values()
                .for_each(tell_apart);
        }
    }
}

fn group_by_id<'a>(files: &'a mut [FileInFolder]) -> HashMap<String, Vec<IdInFolder<'a>>> {
    let mut groups: HashMap<String, Vec<IdInFolder>> = HashMap::new();
    for FileInFolder { folder, cases } in files {
        for case in cases.iter_mut() {
            for id in std::iter::once(&mut case.id).chain(&mut case.hidden_id) {
                groups
                    .entry(id.clone())
                    .or_default()
                    .push(IdInFolder { folder, id });
            }
        }
    }
    groups
}

/// Gives each of these equal ids its folders below the one that they all lie in.
fn tell_apart(equal_ids: Vec<IdInFolder>) {
    let holds_all = |above: &&Path| equal_ids.iter().all(|id| id.folder.starts_with(above));
    let Some(shared) = equal_ids[0].folder.ancestors().find(holds_all) else {
        return;
    };
    for IdInFolder { folder, id } in equal_ids {
        let own = folder
            .strip_prefix(shared)
            .unwrap_or(folder)
            .to_string_lossy();
        if !own.is_empty()
            && let Some((task, rest)) = id.split_once('/')
        {
            *id = format!("{task}/{}/{rest}", visible(&own).replace('\n', " "));
        }
    }
}

/// The file's folder, the same however the path was spelt.
/// Links are not followed, since their targets differ between machines.
fn absolute_folder(file: &Path) -> PathBuf {
    let absolute = std::path::absolute(file).unwrap_or(file.into());
    let mut folder = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            folder.pop();
        } else {
            folder.push(part);
        }
    }
    folder.pop();
    folder
}

/// Adds a problem for each case whose id an earlier one has, in its place among the file's others.
pub fn report_duplicates(files: &mut [LoadedFile]) {
    let mut seen = HashMap::new();
    let by_file: Vec<_> = files
        .iter()
        .map(|file| duplicates(file, &mut seen))
        .collect();
    for (file, found) in files.iter_mut().zip(by_file) {
        let problems = &mut file.remarks.problems;
        problems.extend(found);
        problems.sort_by_key(|problem| problem.line.as_ref().map(|line| line.number));
    }
}

fn duplicates<'a>(file: &'a LoadedFile, seen: &mut HashMap<&'a str, &'a Case>) -> Vec<Problem> {
    // The text is not kept, so it is read again in the rare event that a line must be quoted.
    let source = LazyCell::new(|| file.location.read());
    let mut problems = Vec::new();
    for case in file.cases() {
        let Some(earlier) = note_ids(case, seen) else {
            continue;
        };
        let id = shorten(&case.id, LONGEST_SHOWN_ID);
        let cause = tr!(
            "duplicate case `{id}`, first at {}:{}",
            "тест `{id}` повторяется, впервые он встречается в {}:{}",
            earlier.file,
            earlier.line
        );
        let line = match &*source {
            Ok(source) => source.quote_line(case.line),
            Err(_) => QuotedLine {
                number: case.line,
                text: String::new(),
            },
        };
        let is_of_one_item = (&earlier.file, earlier.line) == (&case.file, case.line);
        let advice = if is_of_one_item {
            phrase(
                "rename one; where the files of an `each` differ only in their extension, add `name: \"{path}\"`",
                "переименуйте один из них; если файлы из `each` различаются только расширением, добавьте `name: \"{path}\"`",
            )
        } else {
            phrase("rename one", "переименуйте один из них")
        };
        problems.push(Problem {
            file: case.file.clone(),
            line: Some(line),
            complaint: Complaint::new(cause, advice),
        });
    }
    problems
}

/// Adds the ids of the case to `seen`, and gives the other case that had one of them, if any.
fn note_ids<'a>(case: &'a Case, seen: &mut HashMap<&'a str, &'a Case>) -> Option<&'a Case> {
    for id in std::iter::once(&case.id).chain(&case.hidden_id) {
        if let Some(earlier) = seen.insert(id, case)
            && !std::ptr::eq(earlier, case)
        {
            return Some(earlier);
        }
    }
    None
}
