//! Finds the files that the glob of an `each` matches.

use crate::files;
use crate::locale::{phrase, tr};
use crate::suite::data_files::is_a_suite_file;
use crate::suite::named_files::FileFinder;
use crate::suite::problem::{Complaint, quoted};
use globset::{GlobBuilder, GlobMatcher};
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

const WILD: [char; 5] = ['*', '?', '[', '{', '\\'];

/// The paths from the case file's folder, sorted by their bytes so that all machines agree.
/// Task files and case files are left out, since `*.yaml` is not meant to match them.
pub fn matching_files(pattern: &str, finder: &FileFinder) -> Result<Vec<String>, Complaint> {
    let (start, rest) = split(pattern.trim_start_matches("./"));
    let matcher = matcher(rest, pattern)?;
    let (folder, _) = finder.locate(start).map_err(|complaint| Complaint {
        cause: tr!(
            "{} matches no file: {}",
            "под шаблон {} не подходит ни один файл: {}",
            quoted(pattern),
            complaint.cause
        ),
        ..complaint
    })?;
    finder.note_data_folder(&folder);

    let mut paths = Vec::new();
    for entry in walk(&folder, rest) {
        let found = match &entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.path(),
            Err(error) if error.loop_ancestor().is_some() => continue,
            // A link to nothing is a missing file if it matches, which the case will tell.
            Err(error) => match error.path().filter(|path| !path.exists()) {
                Some(path) => path,
                None => return Err(Complaint::without_advice(error)),
            },
        };
        let below = found.strip_prefix(&folder).unwrap_or(found);
        if matcher.is_match(below) && !is_a_suite_file(found) {
            paths.push(format!("{start}{}", as_text(below)?));
        }
    }
    if paths.is_empty() {
        let advice = phrase(
            "a glob starts at this file's folder, and only `**/` goes into folders below",
            "шаблон отсчитывается от папки этого файла, а во вложенные папки заходит только `**/`",
        );
        return Err(Complaint::new(
            tr!(
                "{} matches no file",
                "под шаблон {} не подходит ни один файл",
                quoted(pattern)
            ),
            advice,
        ));
    }
    paths.sort_unstable();
    Ok(paths)
}

/// The folders before the first wild part, with their last `/`, and the rest.
fn split(pattern: &str) -> (&str, &str) {
    let plain = &pattern[..pattern.find(WILD).unwrap_or(pattern.len())];
    pattern.split_at(plain.rfind('/').map_or(0, |slash| slash + 1))
}

fn matcher(glob: &str, written: &str) -> Result<GlobMatcher, Complaint> {
    match GlobBuilder::new(glob).literal_separator(true).build() {
        Ok(glob) => Ok(glob.compile_matcher()),
        Err(error) => Err(Complaint::new(
            tr!(
                "{} is not a glob: {}",
                "{} — не шаблон имён файлов: {}",
                quoted(written),
                error.kind()
            ),
            phrase(
                "write one such as `valid/**/*.txt`",
                "напишите, например, `valid/**/*.txt`",
            ),
        )),
    }
}

/// Goes no deeper than the glob does. As in a shell, it skips names that start with a dot unless
/// the glob has one.
fn walk(folder: &Path, glob: &str) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let depth = if glob.contains("**") {
        usize::MAX
    } else {
        glob.split('/').count()
    };
    let wants_dots = glob.split('/').any(|part| part.starts_with('.'));
    let walk = WalkDir::new(folder).follow_links(true).max_depth(depth);
    walk.into_iter().filter_entry(move |entry| {
        entry.depth() == 0 || wants_dots || !files::is_clutter(entry.file_name())
    })
}

fn as_text(path: &Path) -> Result<String, Complaint> {
    let parts: Option<Vec<_>> = path.iter().map(|part| part.to_str()).collect();
    parts.map(|parts| parts.join("/")).ok_or_else(|| {
        let cause = tr!(
            "the name `{}` is not UTF-8",
            "имя `{}` записано не в UTF-8",
            path.display()
        );
        Complaint::new(
            cause,
            phrase(
                "rename the file, since its name is the case's id",
                "переименуйте файл: его имя служит идентификатором теста",
            ),
        )
    })
}
