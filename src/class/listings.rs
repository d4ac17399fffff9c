//! The source files that a student's page shows.

use super::staging::StagedSubmission;
use super::student_result::StudentResult;
use crate::files::{decode, read_limited};
use crate::language;
use crate::model::Listing;
use indexmap::IndexSet;
use std::path::PathBuf;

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
    let listing = |file: &PathBuf| {
        language::of_file(file)?;
        let bytes = read_limited(&staged.path().join(file), LARGEST_FILE).ok()?;
        Some(Listing {
            file: file.display().to_string(),
            text: decode(&bytes).text.into(),
        })
    };
    HandedIn {
        has_files: true,
        listings: staged.files.iter().filter_map(listing).collect(),
    }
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
    let named = names
        .iter()
        .filter_map(|name| Listing::position(&listings, name));
    let mut shown: IndexSet<usize> = named.collect();
    if shown.is_empty() {
        shown.extend(0..listings.len());
    }
    let shown = shown.into_iter().take(MOST_SHOWN);
    let shown: Vec<_> = shown.map(|index| listings[index].clone()).collect();
    result.reports.for_teacher.listings.clone_from(&shown);
    result.reports.for_student.listings = shown;
    result.student.evidence.has_files = has_files;
}
