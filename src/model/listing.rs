//! A solution's source, as a page shows it.

use std::path::Path;
use std::sync::Arc;

/// The text of one source file, with `\n` for every line end.
#[derive(Clone, Debug)]
pub struct Listing {
    /// As findings name the file.
    pub file: String,
    pub text: Arc<str>,
}

impl Listing {
    /// Which of the listings a finding means by `file`. It may leave out folders, unless that leaves a doubt.
    pub fn position(listings: &[Self], file: &str) -> Option<usize> {
        let exact = listings.iter().position(|listing| listing.file == file);
        let mut alike =
            (0..listings.len()).filter(|&index| Path::new(&listings[index].file).ends_with(file));
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none()))
    }
}
