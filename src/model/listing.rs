//! A solution's source, as a page shows it.

use std::sync::Arc;

/// The text of one source file, with `\n` for every line end.
#[derive(Clone, Debug)]
pub struct Listing {
    /// As findings name the file.
    pub file: String,
    pub text: Arc<str>,
}
