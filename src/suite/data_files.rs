//! Tells the YAML files that are a suite's data from its case files.

use super::location::Location;
use super::named_files::Named;
use std::cell::LazyCell;
use std::collections::HashSet;
use std::path::Path;

/// A test of whether a file that could not be read as cases, or as a task, was never meant to be.
///
/// It is data if a case names it or a file in its folder, unless it has the keys of a case file: a
/// faulty case file that was passed over would take its cases out of a gate unnoticed.
pub fn is_data(named: &Named) -> impl Fn(&Location) -> bool {
    let files = LazyCell::new(|| {
        let paths = named.files.iter().map(|file| &*file.path);
        paths.collect::<HashSet<&Path>>()
    });
    move |location| {
        let Ok(path) = location.path().canonicalize() else {
            return false;
        };
        let mut folders = path.ancestors();
        let is_among_data =
            files.contains(&*path) || folders.any(|folder| named.data_folders.contains(folder));
        is_among_data && !has_the_keys_of_cases(location)
    }
}

/// Whether lines start with `task:` and with `cases:`, whatever else is wrong with the file.
pub fn has_the_keys_of_cases(location: &Location) -> bool {
    location.read().is_ok_and(|source| {
        let starts_a_line = |key| source.text.lines().any(|line| line.starts_with(key));
        starts_a_line("task:") && starts_a_line("cases:")
    })
}
