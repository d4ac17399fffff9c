//! The source files that a student's page shows.

use super::staging::StagedSubmission;
use super::student_result::StudentResult;
use crate::files::{decode, label_of, read_limited};
use crate::language::{
    self,
    notebook::{self, Notebook},
};
use crate::model::Listing;
use indexmap::IndexSet;
use std::path::{Path, PathBuf};

/// A larger file is data or was generated, and nobody reads it on a page.
const LARGEST_FILE: u64 = 128 << 10;
const MOST_SHOWN: usize = 8;

/// What a submission held before anything ran. A solution could write a hidden case into its own file.
#[derive(Default)]
pub struct HandedIn {
    has_files: bool,
    listings: Vec<Listing>,
}

pub fn read(staged: &StagedSubmission) -> HandedIn {
    let listings = |file: &PathBuf| of_file(&staged.path().join(file), &label_of(file));
    HandedIn {
        has_files: true,
        listings: staged.files.iter().flat_map(listings).collect(),
    }
}

/// The text of a source file that reports call `name`, or that of each cell of a notebook.
pub fn of_file(path: &Path, name: &str) -> Vec<Listing> {
    let mut listings = Vec::new();
    if notebook::is_notebook(path) {
        let cells = Notebook::read(path, name).map(|notebook| notebook.cells);
        listings.extend(cells.iter().flatten().map(|cell| Listing {
            file: cell.label(name),
            text: cell.lines.join("\n").into(),
        }));
    } else if language::of_file(path).is_some()
        && let Ok(bytes) = read_limited(path, LARGEST_FILE)
    {
        listings.push(Listing {
            file: name.into(),
            text: decode(&bytes).text.into(),
        });
    }
    let length: usize = listings.iter().map(|listing| listing.text.len()).sum();
    listings.retain(|_| length as u64 <= LARGEST_FILE);
    listings
}

/// Gives both reports the files that were graded or that a finding names. If there are none, any will do.
pub fn attach(handed_in: HandedIn, result: &mut StudentResult) {
    let HandedIn {
        has_files,
        listings,
    } = handed_in;
    let mut names: Vec<&String> = result.student.files.iter().collect();
    for finding in &result.reports.for_student.findings {
        names.extend(finding.suspects.iter().map(|suspect| &suspect.file));
        names.extend(finding.place.iter().map(|place| &place.file));
    }
    // All the cells of a notebook are one file.
    let file_of = |index: usize| notebook::file_of(&listings[index].file);
    let find = |name: &String| {
        let exactly = || (0..listings.len()).find(|&index| file_of(index) == name);
        exactly().or_else(|| Listing::position(&listings, name))
    };
    let mut files: IndexSet<&str> = names.into_iter().filter_map(find).map(file_of).collect();
    if files.is_empty() {
        files.extend((0..listings.len()).map(file_of));
    }
    let mut shown = Vec::new();
    for file in files.into_iter().take(MOST_SHOWN) {
        let parts = listings
            .iter()
            .filter(|one| notebook::file_of(&one.file) == file);
        shown.extend(parts.cloned());
    }
    result.reports.for_teacher.listings.clone_from(&shown);
    result.reports.for_student.listings = shown;
    result.student.evidence.has_files = has_files;
}
