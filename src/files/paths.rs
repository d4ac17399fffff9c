//! Questions about a path: where it leads, and what kind of thing it names.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

/// What tools and archivers leave behind, besides names that start with a dot.
const CLUTTER: [&str; 5] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "Thumbs.db",
    "desktop.ini",
];

/// Paths that stand for an open descriptor, even when that leads to an ordinary file.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

/// Whether a file or folder of this name was left by a tool, and is nobody's work.
pub fn is_clutter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || CLUTTER.contains(&&*name)
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Where a path leads once the folders that it lacks are made: absolute, and without links or `..`.
pub fn resolve(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    let mut resolved = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}

/// Whether the path is a device, a pipe or an open descriptor, which is added to and never replaced.
pub(super) fn is_stream(path: &Path) -> bool {
    let names_a_descriptor = DESCRIPTORS.iter().any(|name| path.starts_with(name));
    names_a_descriptor || path.metadata().is_ok_and(|existing| !existing.is_file())
}

/// Which file a path means. It is equal for all the paths that lead to one file, hard links too.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    Existing(file_id::FileId),
    /// The resolved path of a file that is yet to be written.
    Planned(PathBuf),
}

impl Identity {
    /// Nothing for a stream, which writing cannot replace.
    pub fn of(path: &Path) -> Option<Self> {
        if is_stream(path) {
            return None;
        }
        let path = resolve(path);
        Some(match file_id::get_file_id(&path) {
            Ok(id) => Self::Existing(id),
            Err(_) => Self::Planned(path),
        })
    }
}
