//! Tells the YAML files that are a suite's data from its case files.

use super::location::{LARGEST_FILE, Location};
use super::named_files::Named;
use crate::files::{self, is_yaml};
use std::cell::LazyCell;
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const TASK_KEY: &str = "task:";
const CASES_KEY: &str = "cases:";

/// A test of whether a file that could not be read as cases, or as a task, was never meant to be.
///
/// A faulty case file that was passed over would take its cases out of a gate unnoticed. So a file
/// that a case names is data unless it has both keys of a case file, and one that only lies in a
/// folder of data unless it has either.
pub fn is_data(named: &Named) -> impl Fn(&Location) -> bool {
    let files = LazyCell::new(|| {
        let paths = named.files.iter().map(|file| &*file.path);
        paths.collect::<HashSet<&Path>>()
    });
    move |location| {
        let Ok(path) = dunce::canonicalize(location.path()) else {
            return false;
        };
        if files.contains(&*path) {
            return !is_a_suite_file(&path);
        }
        let mut folders = path.ancestors();
        folders.any(|folder| named.data_folders.contains(folder)) && top_keys(&path).is_empty()
    }
}

/// Whether it is plainly a case file or a task file, whatever else is wrong with it.
pub fn is_a_suite_file(path: &Path) -> bool {
    if !is_yaml(path) || !path.is_file() {
        return false;
    }
    let keys = top_keys(path);
    keys.contains(&TASK_KEY)
        && (keys.contains(&CASES_KEY) || Location::Disk(path.into()).is_task_file())
}

/// Which of the two keys of a case file start a line of this one.
fn top_keys(path: &Path) -> Vec<&'static str> {
    let mut start = Vec::new();
    // What cannot be read has no keys, and the case that names it will say why.
    let _ = File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut start));
    let text = files::decode(&start).text;
    let starts_a_line = |key: &&str| text.lines().any(|line| line.starts_with(key));
    [TASK_KEY, CASES_KEY]
        .into_iter()
        .filter(starts_a_line)
        .collect()
}
