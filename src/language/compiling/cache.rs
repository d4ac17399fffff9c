//! Keeps what compilers have made between runs, with a folder for each key.
//!
//! Only the grader writes here, before any of that code has run, and a solution gets a copy. A cache that cannot be
//! used costs time and nothing else.

use crate::language::compilation_cache;
use crate::process::files::make_private;
use std::fs;
use std::io;
use std::path::Path;

const MOST_ENTRIES: usize = 1000;
/// In each entry, the number of its other files, which shows an entry that was removed in part.
const COUNT: &str = ".count";

/// Copies the entry to `target`, and tells whether there was a whole one.
pub fn restore(key: &str, target: &Path) -> bool {
    let Some(entry) = compilation_cache().map(|cache| cache.join(key)) else {
        return false;
    };
    let Ok(expected) = fs::read_to_string(entry.join(COUNT)) else {
        return false;
    };
    let is_whole = copy_folder(&entry, target).is_ok_and(|count| count.to_string() == expected);
    if !is_whole {
        let _ = fs::remove_dir_all(&entry);
        let _ = fs::remove_dir_all(target);
    }
    is_whole
}

pub fn store(key: &str, output: &Path) {
    if let Some(cache) = compilation_cache()
        && let Err(error) = try_to_store(&cache, key, output)
    {
        tracing::debug!(%error, "the compiled files are not cached");
    }
}

fn try_to_store(cache: &Path, key: &str, output: &Path) -> io::Result<()> {
    fs::create_dir_all(cache)?;
    // It holds references, and fails for a folder of another user's.
    make_private(cache, true)?;
    let draft = tempfile::tempdir_in(cache)?;
    let count = copy_folder(output, draft.path())?;
    fs::write(draft.path().join(COUNT), count.to_string())?;
    fs::rename(draft.path(), cache.join(key))?;
    remove_the_oldest(cache)
}

fn remove_the_oldest(cache: &Path) -> io::Result<()> {
    let mut entries: Vec<_> = cache.read_dir()?.flatten().collect();
    if entries.len() > MOST_ENTRIES {
        entries.sort_by_cached_key(|entry| entry.metadata().and_then(|file| file.modified()).ok());
        for entry in &entries[..MOST_ENTRIES / 4] {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}

/// Copies the plain files, and counts them.
pub fn copy_folder(from: &Path, to: &Path) -> io::Result<usize> {
    let mut count = 0;
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.file_type().is_file() && entry.file_name() != COUNT {
            fs::copy(entry.path(), target)?;
            count += 1;
        }
    }
    Ok(count)
}
