//! Folders and zips for the tests of this module.

use std::io::{Cursor, Write};
use std::path::Path;
use tempfile::TempDir;

/// A temporary folder with these files, each given by its path and its text.
pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        crate::files::write(&folder.path().join(name), text).unwrap();
    }
    folder
}

pub fn write_zip(path: &Path, files: &[(&str, &str)]) {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        let options = zip::write::SimpleFileOptions::default();
        zip.start_file(*name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    std::fs::write(path, zip.finish().unwrap().into_inner()).unwrap();
}
