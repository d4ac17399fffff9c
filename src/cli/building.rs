//! The build of `check --build`, which works in the current folder.
//!
//! A sandboxed build may read and change all of its folder. So where that holds answers, the build works in a copy
//! without them, and what it writes is brought back.

use crate::files::{self, is_yaml, resolve};
use crate::locale::{phrase, tr};
use crate::solution::{self, Setup};
use crate::suite::plain_data;
use anyhow::{Context, ensure};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const MOST_MIB_COPIED: u64 = 1024;
const LARGEST_CASE_FILE: u64 = 8 << 20;

/// Runs the shell's `line`. The inner `Err` tells why the build failed.
pub fn build(line: &str, setup: &Setup) -> anyhow::Result<Result<(), String>> {
    let secrets = setup.sandbox.iter().flat_map(|policy| &policy.secrets);
    let mut folder = Folder {
        root: resolve(&setup.folder),
        secrets: secrets.map(|secret| resolve(secret)).collect(),
    };
    folder
        .secrets
        .retain(|secret| secret.starts_with(&folder.root));
    if folder.secrets.is_empty() {
        return solution::build(line, setup);
    }
    let copy = tempfile::tempdir().context(phrase(
        "cannot make a folder for the build",
        "не удалось создать папку для сборки",
    ))?;
    folder
        .copy_files(&folder.root, copy.path())
        .context(phrase(
            "cannot copy this folder for a build in the sandbox; build in an earlier step, or in a folder without the cases",
            "не удалось скопировать эту папку для сборки в песочнице; соберите решение заранее или в папке без тестов",
        ))?;
    let in_the_copy = Setup {
        folder: copy.path().into(),
        ..setup.clone()
    };
    let built = solution::build(line, &in_the_copy)?;
    if built.is_ok() {
        folder
            .copy_files(copy.path(), &folder.root)
            .context(phrase(
                "cannot keep what the build wrote",
                "не удалось сохранить результат сборки",
            ))?;
    }
    Ok(built)
}

/// The user's folder, with what a build must neither see nor change.
struct Folder {
    root: PathBuf,
    secrets: BTreeSet<PathBuf>,
}

impl Folder {
    /// Copies the files that are not secret and differ in their time, which is kept for `make`. No link is copied.
    fn copy_files(&self, from: &Path, to: &Path) -> anyhow::Result<()> {
        let below = |path: &Path| path.strip_prefix(from).unwrap_or(path).to_path_buf();
        let walk = WalkDir::new(from).min_depth(1).into_iter();
        let mut bytes = 0;
        for entry in walk.filter_entry(|entry| self.is_open(&below(entry.path()))) {
            let entry = entry?;
            let target = to.join(below(entry.path()));
            let metadata = entry.metadata()?;
            let modified = metadata.modified()?;
            if metadata.is_dir() {
                fs::create_dir_all(&target)?;
            } else if metadata.is_file()
                && target.metadata().and_then(|old| old.modified()).ok() != Some(modified)
            {
                bytes += metadata.len();
                ensure!(
                    bytes <= MOST_MIB_COPIED << 20,
                    tr!(
                        "it is more than {MOST_MIB_COPIED} MiB",
                        "она занимает больше {MOST_MIB_COPIED} МиБ"
                    )
                );
                fs::copy(entry.path(), &target)?;
                File::open(&target)?.set_modified(modified)?;
            }
        }
        Ok(())
    }

    /// Whether a build may have what lies at this path below the root.
    fn is_open(&self, below: &Path) -> bool {
        let path = self.root.join(below);
        !(path.is_symlink()
            || path.ends_with(".git")
            || self.secrets.contains(&path)
            || is_of_a_task(&path))
    }
}

/// Case files that this run does not use hold answers too.
fn is_of_a_task(path: &Path) -> bool {
    let data = || plain_data(&files::read_text(path, LARGEST_CASE_FILE).ok()?);
    is_yaml(path) && data().is_some_and(|data| data.get("task").is_some())
}
