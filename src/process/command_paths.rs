//! Keeps the paths in a command meaning what they meant where it was typed, when it runs in another folder.
//!
//! A word that is plainly a path is made absolute. Any other may only look like one, as `build` in `tool build` does, or
//! may stand for a file in a way that only the program knows, as a module's name does. Such a word is left alone, and
//! what it may mean is linked into the new folder.

use super::Launch;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

/// What separates the names inside one word, such as a search path or a shell's line.
const NAME_BREAKS: &str = " \t\n;&|()<>'\"=:,";
const LIST_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

/// What a command needs in order to run elsewhere.
pub struct CommandPaths {
    /// Its arguments, with those that are paths made absolute.
    pub(super) args: Vec<String>,
    /// The entries of its folder that its other arguments may mean.
    pub(super) mentioned: BTreeSet<PathBuf>,
}

impl Launch {
    /// Notes that its arguments were typed by a user who stood in its folder.
    pub fn typed_by_a_user(mut self) -> std::io::Result<Self> {
        let folder = std::path::absolute(&self.folder)?;
        let listing = folder.read_dir().into_iter().flatten().flatten();
        let entries: Vec<PathBuf> = listing.map(|entry| entry.path()).collect();
        let mut paths = CommandPaths {
            args: Vec::new(),
            mentioned: BTreeSet::new(),
        };
        for word in &self.args {
            let anchored = anchored(word, &folder);
            if anchored.is_none() {
                for name in word.split(|letter| NAME_BREAKS.contains(letter)) {
                    paths.mentioned.extend(meant_by(name, &entries).cloned());
                }
            }
            paths.args.push(anchored.unwrap_or(word.clone()));
        }
        self.command_paths = Some(Arc::new(paths));
        Ok(self)
    }
}

/// The word with absolute paths, if it is a path, a list of paths, or `--option=` and one of those.
fn anchored(word: &str, folder: &Path) -> Option<String> {
    let absolute = |path: &str| {
        let whole = folder.join(path);
        (!path.is_empty() && whole.exists()).then(|| whole.to_str().map(String::from))?
    };
    let (option, value) = match word.split_once('=') {
        Some((option, _)) if option.starts_with('-') => word.split_at(option.len() + 1),
        _ => ("", word),
    };
    if !value.contains('.') && !value.contains(is_separator) {
        return None;
    }
    let as_a_list = || {
        let paths: Option<Vec<_>> = value.split(LIST_SEPARATOR).map(absolute).collect();
        Some(paths?.join(LIST_SEPARATOR))
    };
    Some(format!("{option}{}", absolute(value).or_else(as_a_list)?))
}

/// The entries that a name may mean: the one with which it starts, or else a module and the others of its kind.
fn meant_by<'a>(name: &str, entries: &'a [PathBuf]) -> impl Iterator<Item = &'a PathBuf> {
    let first_part = name.split(is_separator).find(|part| *part != ".");
    let first_part = first_part.unwrap_or_default();
    let module = first_part.split('.').next().unwrap_or_default();
    let named = |name: &str| {
        entries
            .iter()
            .find(|entry| !name.is_empty() && entry.ends_with(name))
    };
    let entry = named(first_part).or_else(|| named(module));
    let is_the_module = |file: &&PathBuf| file.file_stem().is_some_and(|stem| stem == module);
    let modules = entries
        .iter()
        .filter(|_| entry.is_none())
        .filter(is_the_module);
    let kinds: Vec<_> = modules.filter_map(|file| file.extension()).collect();
    let is_of_a_kind =
        move |file: &&PathBuf| file.extension().is_some_and(|own| kinds.contains(&own));
    entries.iter().filter(is_of_a_kind).chain(entry)
}
