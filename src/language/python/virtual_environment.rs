//! Tells the parts of a virtual environment from the student's work, which often lies in the same folder.

use std::path::Path;

/// A folder that holds one of these is an environment.
const SIGNS: [&str; 4] = [
    "pyvenv.cfg",
    "conda-meta",
    "bin/activate",
    "Scripts/activate",
];
/// These belong to an installation wherever they lie.
const SURE_PARTS: [&str; 3] = ["site-packages", "pyvenv.cfg", "conda-meta"];
/// These belong to an installation only directly inside an environment.
const USUAL_PARTS: [&str; 6] = ["bin", "Scripts", "Lib", "lib64", "Include", "share"];

/// Whether `path` is a part of an environment, or `None` if environments have no bearing on it.
pub fn is_part_of_one(path: &Path, exists: &dyn Fn(&Path) -> bool) -> Option<bool> {
    let name = path.file_name()?.to_string_lossy();
    let parent = path.parent()?;
    let is_environment = |folder: &Path| SIGNS.iter().any(|sign| exists(&folder.join(sign)));

    if SURE_PARTS.contains(&&*name) || (USUAL_PARTS.contains(&&*name) && is_environment(parent)) {
        return Some(true);
    }
    if name.starts_with("python") && (parent.ends_with("lib") || parent.ends_with("include")) {
        return Some(parent.parent().is_some_and(is_environment));
    }
    // Some tools tag the whole environment as a cache, although the student's code may be in it.
    if exists(&path.join("CACHEDIR.TAG")) && is_environment(path) {
        return Some(false);
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::language::is_tool_folder;
    use std::path::Path;

    #[test]
    fn an_environments_parts_are_left_out_but_not_its_own_folder() {
        let files = ["env/pyvenv.cfg", "env/CACHEDIR.TAG", "target/CACHEDIR.TAG"];
        let exists = |path: &Path| files.iter().any(|file| path == Path::new(file));
        for path in ["env/bin", "env/lib/python3.12", "a/site-packages", "target"] {
            assert!(is_tool_folder(Path::new(path), &exists), "{path}");
        }
        for path in ["env", "env/main.py", "work/bin", "work/lib/python_tools"] {
            assert!(!is_tool_folder(Path::new(path), &exists), "{path}");
        }
    }
}
