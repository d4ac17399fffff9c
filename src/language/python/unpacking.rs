//! The temporary copy of the adapter, and its bytecode, which is kept from run to run.
//!
//! Compiling the adapter takes as long as several starts of Python. Without the cache only that time is lost.

use crate::files::temporary_folder;
use include_dir::{Dir, File, include_dir};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;
use walkdir::WalkDir;

static ADAPTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/language/python/adapter");

pub const PACKAGE_NAME: &str = "grader_adapter";
/// Python takes bytecode only for a source with the time of change that it has noted, so every copy gets the same.
const TIME_OF_THE_SOURCES: Duration = Duration::from_secs(1_700_000_000);

/// Writes the adapter's package to a temporary folder, and beside it these scripts, each after its name.
pub fn unpack_the_adapter(scripts: &[(&str, &str)]) -> anyhow::Result<TempDir> {
    let folder = temporary_folder("grader-adapter-")?;
    let package = folder.path().join(PACKAGE_NAME);
    for module in modules_in(&ADAPTER) {
        let path = package.join(module.path());
        std::fs::create_dir_all(crate::files::folder_of(&path))?;
        let mut file = std::fs::File::create(path)?;
        file.write_all(module.contents())?;
        file.set_modified(SystemTime::UNIX_EPOCH + TIME_OF_THE_SOURCES)?;
    }
    for (name, text) in scripts {
        std::fs::write(folder.path().join(name), text)?;
    }
    if let Some(cache) = cache_folder() {
        copy_new_bytecode(&cache, &package);
    }
    Ok(folder)
}

/// Keeps what Python has compiled in `package` for later runs.
pub fn keep_the_bytecode(package: &Path) {
    if let Some(cache) = cache_folder() {
        copy_new_bytecode(package, &cache);
    }
}

fn modules_in<'a>(folder: &'a Dir) -> Vec<&'a File<'a>> {
    let is_a_module = |file: &&File| file.path().extension() == Some("py".as_ref());
    let own = folder.files().filter(is_a_module);
    own.chain(folder.dirs().flat_map(modules_in)).collect()
}

/// It is named after the adapter's text, so that no other version's bytecode is ever taken.
fn cache_folder() -> Option<PathBuf> {
    let mut hasher = DefaultHasher::new();
    for module in modules_in(&ADAPTER) {
        (module.path(), module.contents()).hash(&mut hasher);
    }
    let name = format!("python-adapter-{:016x}", hasher.finish());
    Some(crate::language::compilation_cache()?.join(name))
}

/// Copies the compiled modules that `target` lacks, each whole or not at all.
fn copy_new_bytecode(source: &Path, target: &Path) {
    for entry in WalkDir::new(source).into_iter().flatten() {
        let original = entry.path();
        let copy = target.join(original.strip_prefix(source).unwrap_or(original));
        if original.extension() == Some("pyc".as_ref())
            && !copy.exists()
            && let Err(error) = copy_whole(original, &copy)
        {
            tracing::debug!("the adapter's bytecode is not kept: {error}");
            return;
        }
    }
}

fn copy_whole(original: &Path, copy: &Path) -> std::io::Result<()> {
    let folder = crate::files::folder_of(copy);
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(&std::fs::read(original)?)?;
    draft.persist(copy)?;
    Ok(())
}
