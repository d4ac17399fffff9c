//! Questions about a path: where it leads, and what kind of thing it names.

use regex::Regex;
use std::ffi::OsStr;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::sync::LazyLock;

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

/// The names that stand for a device in every folder of Windows, whatever extension follows.
static DEVICE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?i-u:con|prn|aux|nul|com[0-9]|lpt[0-9]) *(\.|$)").expect("a valid pattern")
});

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
        // A drive's letter alone would stand for its current folder.
        if resolved.has_root() {
            resolved = dunce::canonicalize(&resolved).unwrap_or(resolved);
        }
    }
    resolved
}

/// A path as reports name it: with `/` between its parts on every system.
pub fn label_of(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// The name of a file with `_` in place of what Windows refuses in one, or takes for a device such as `CON`.
pub fn legal_on_windows(name: &str) -> String {
    let is_refused = |letter: char| letter < ' ' || r#"<>:"/\|?*"#.contains(letter);
    let mut legal = name.replace(is_refused, "_");
    if DEVICE.is_match(&legal) {
        legal.insert(0, '_');
    }
    if legal.ends_with(['.', ' ']) {
        legal.push('_');
    }
    legal
}

/// Whether the path is a device, a pipe or an open descriptor, which is added to and never replaced.
pub(super) fn is_stream(path: &Path) -> bool {
    let names_a_descriptor = DESCRIPTORS.iter().any(|name| path.starts_with(name));
    let names_a_device = cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("nul");
    names_a_descriptor
        || names_a_device
        || path.metadata().is_ok_and(|existing| !existing.is_file())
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

pub fn is_yaml(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_windows_refuses_is_renamed() {
        let names = ["Con", "aux.py", "a:b?.py", "Ann Jr.", "Conrad", "Пётр.py"];
        let legal = [
            "_Con",
            "_aux.py",
            "a_b_.py",
            "Ann Jr._",
            "Conrad",
            "Пётр.py",
        ];
        assert_eq!(names.map(legal_on_windows), legal);
    }
}
