//! The source files that a student's page shows.

use super::staging::StagedSubmission;
use super::student_result::StudentResult;
use crate::files::{decode, read_limited};
use crate::language;
use crate::model::{Finding, Listing};
use std::path::{Path, PathBuf};

/// A larger file is data or was generated, and nobody reads it on a page.
const LARGEST_FILE: u64 = 128 << 10;
const MOST_SHOWN: usize = 8;

/// The submission's source files.
///
/// They are read before anything runs, since a solution could write a hidden case into its own file.
pub fn read(staged: &StagedSubmission) -> Vec<Listing> {
    let listing = |file: &PathBuf| {
        language::of_file(file)?;
        let bytes = read_limited(&staged.path().join(file), LARGEST_FILE).ok()?;
        Some(Listing {
            file: file.display().to_string(),
            text: decode(&bytes).text.into(),
        })
    };
    staged.files.iter().filter_map(listing).collect()
}

/// Gives both reports the files that were graded or that a finding names. If there are none, any will do.
pub fn attach(mut listings: Vec<Listing>, result: &mut StudentResult) {
    let findings = &result.reports.for_student.findings;
    let matters = |listing: &Listing| {
        result.student.files.contains(&listing.file)
            || findings.iter().any(|finding| names(finding, listing))
    };
    if listings.iter().any(matters) {
        listings.retain(matters);
    }
    listings.truncate(MOST_SHOWN);
    result.reports.for_teacher.listings.clone_from(&listings);
    result.reports.for_student.listings = listings;
}

fn names(finding: &Finding, listing: &Listing) -> bool {
    let suspects = finding.suspects.iter().map(|suspect| &suspect.file);
    let mut files = suspects.chain(finding.place.iter().map(|place| &place.file));
    files.any(|file| Path::new(&listing.file).ends_with(file))
}
