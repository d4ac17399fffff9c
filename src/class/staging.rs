//! A private copy of one submission, with its zips opened. Nothing runs in the original, or can reach another's.

use super::submissions::is_zip;
use crate::files::is_clutter;
use crate::model::tr;
use anyhow::{Context, ensure};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = 64 << 20;
const MOST_ZIP_LEVELS: usize = 2;

pub struct Staged {
    folder: tempfile::TempDir,
    /// Below the folder, sorted.
    pub files: Vec<PathBuf>,
    bytes: u64,
    digests: Vec<String>,
}

impl Staged {
    pub fn copy(paths: &[PathBuf]) -> anyhow::Result<Self> {
        let mut staged = Self {
            folder: tempfile::Builder::new().prefix("grader-submission-").tempdir()?,
            files: Vec::new(),
            bytes: 0,
            digests: Vec::new(),
        };
        for path in paths.iter().filter(|path| !path.is_symlink()) {
            let base = if path.is_dir() && paths.len() == 1 { path.as_path() } else { crate::files::folder_of(path) };
            // Links are not followed: one could lead to another student's work.
            let is_own_work = |entry: &walkdir::DirEntry| {
                entry.depth() == 0 || !is_clutter(entry.file_name()) && !is_tool_folder(entry.path())
            };
            for entry in walkdir::WalkDir::new(path).into_iter().filter_entry(is_own_work) {
                let entry = entry?;
                if entry.file_type().is_file() {
                    let mut file = std::fs::File::open(entry.path())?;
                    let mode = file.metadata()?.permissions().mode();
                    staged.add(entry.path().strip_prefix(base)?, &mut file, mode, 0)?;
                }
            }
        }
        staged.files.sort();
        staged.digests.sort();
        Ok(staged)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The deepest folder that holds all the files, where commands run.
    pub fn root(&self) -> PathBuf {
        let first = self.files.first().and_then(|file| file.parent()).unwrap_or(Path::new(""));
        self.path().join(
            first
                .ancestors()
                .find(|folder| self.files.iter().all(|file| file.starts_with(folder)))
                .unwrap_or(Path::new("")),
        )
    }

    pub fn fingerprint(&self) -> String {
        crate::files::fingerprint(&self.digests)
    }

    fn add(&mut self, name: &Path, content: &mut dyn Read, mode: u32, zip_level: usize) -> anyhow::Result<()> {
        let mut bytes = Vec::new();
        content.take(MOST_BYTES - self.bytes + 1).read_to_end(&mut bytes)?;
        self.bytes += bytes.len() as u64;
        ensure!(
            self.bytes <= MOST_BYTES && self.digests.len() < MOST_FILES,
            tr!("it holds more than 64 MiB or {MOST_FILES} files", "в ней больше 64 МиБ или {MOST_FILES} файлов")
        );
        self.digests.push(crate::files::fingerprint([name.as_os_str().as_encoded_bytes(), &bytes]));
        if is_zip(name) && zip_level < MOST_ZIP_LEVELS {
            return self
                .unzip(&name.with_extension(""), bytes, zip_level)
                .with_context(|| tr!("cannot open `{}`", "не удаётся открыть `{}`", name.display()));
        }
        let target = self.path().join(name);
        std::fs::create_dir_all(crate::files::folder_of(&target))?;
        std::fs::write(&target, bytes)?;
        std::fs::set_permissions(&target, PermissionsExt::from_mode(0o600 | mode & 0o100))?;
        self.files.push(name.into());
        Ok(())
    }

    fn unzip(&mut self, folder: &Path, bytes: Vec<u8>, zip_level: usize) -> anyhow::Result<()> {
        let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes))?;
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            let name = entry
                .enclosed_name()
                .with_context(|| tr!("a name in it leads outside the archive", "имя в нём ведёт за пределы архива"))?;
            let parts: PathBuf =
                name.components().filter(|part| matches!(part, std::path::Component::Normal(_))).collect();
            if entry.is_file() && !parts.iter().any(is_clutter) {
                let mode = entry.unix_mode().unwrap_or(0);
                self.add(&folder.join(parts), &mut entry, mode, zip_level + 1)?;
            }
        }
        Ok(())
    }
}

/// A virtual environment, or Cargo's build folder.
fn is_tool_folder(path: &Path) -> bool {
    ["pyvenv.cfg", "CACHEDIR.TAG"].iter().any(|sign| path.join(sign).exists())
}
