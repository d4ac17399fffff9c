//! The files of one submission, read into memory with its zips opened and what tools made left out.

use super::obstacle::Obstacle;
use super::submissions::{is_zip, name_as_text};
use crate::files::{fingerprint, folder_of, is_clutter};
use crate::locale::tr;
use anyhow::{Context, bail};
use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = 64 << 20;
const MOST_ZIP_LEVELS: usize = 2;
/// In bytes. Windows allows longer names than other systems can store.
const LONGEST_NAME: usize = 255;

pub struct Content {
    pub bytes: Vec<u8>,
    pub is_executable: bool,
}

#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<PathBuf, Content>,
    /// A sentence for each zip that is left out because it cannot be opened.
    pub unopened: Vec<String>,
    files_read: usize,
    bytes_read: u64,
}

impl Contents {
    pub fn read(paths: &[PathBuf]) -> anyhow::Result<Self> {
        let mut contents = Self::default();
        // Links are not followed: one could lead to another student's work.
        let paths: Vec<_> = paths.iter().filter(|path| !path.is_symlink()).collect();
        for path in &paths {
            let unpacked = path.with_extension("");
            if is_zip(path)
                && unpacked.is_dir()
                && paths.contains(&&unpacked)
                && is_copy_of(path, &unpacked)?
            {
                continue;
            }
            let base = if path.is_dir() && paths.len() == 1 {
                path.as_path()
            } else {
                folder_of(path)
            };
            contents.add_tree(path, base)?;
        }
        Ok(contents)
    }

    /// The deepest folder that holds all the files.
    pub fn root(&self) -> &Path {
        let first = self.files.keys().next().and_then(|file| file.parent());
        let holds_all = |folder: &&Path| self.files.keys().all(|file| file.starts_with(folder));
        first
            .and_then(|first| first.ancestors().find(holds_all))
            .unwrap_or(Path::new(""))
    }

    fn below_root(&self) -> Vec<(&Path, &[u8])> {
        let root = self.root();
        self.files
            .iter()
            .map(|(name, file)| (name.strip_prefix(root).unwrap_or(name), &file.bytes[..]))
            .collect()
    }

    fn add_tree(&mut self, path: &Path, base: &Path) -> anyhow::Result<()> {
        let is_own_work = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !is_made_by_a_tool(entry.path(), &Path::exists)
        };
        for entry in walkdir::WalkDir::new(path)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_own_work)
        {
            let entry = entry?;
            if !entry.file_type().is_file() {
                continue;
            }
            let name = storable(entry.path().strip_prefix(base)?);
            let file = File::open(entry.path())
                .with_context(|| format!("cannot read `{}`", entry.path().display()))?;
            if is_zip(&name) {
                // `main.py.zip` often lies beside `main.py`, whose name its folder cannot take.
                let is_taken = entry.path().with_extension("").is_file();
                let folder = if is_taken {
                    name.clone()
                } else {
                    name.with_extension("")
                };
                self.add_zip(&name, &folder, io::BufReader::new(file), 1)?;
            } else {
                let mode = file.metadata()?.permissions().mode();
                let bytes = self.read_within_limits(file)?;
                self.add_file(name, bytes, mode)?;
            }
        }
        Ok(())
    }

    fn read_within_limits(&mut self, source: impl Read) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = source
            .take(MOST_BYTES.saturating_sub(self.bytes_read) + 1)
            .read_to_end(&mut bytes);
        self.bytes_read += bytes.len() as u64;
        self.files_read += 1;
        if self.bytes_read > MOST_BYTES || self.files_read > MOST_FILES {
            bail!(Obstacle::broken(tr!(
                "The submission holds more than 64 MiB or {MOST_FILES} files.",
                "В работе больше 64 МиБ или {MOST_FILES} файлов."
            )));
        }
        read?;
        Ok(bytes)
    }

    fn add_file(&mut self, name: PathBuf, bytes: Vec<u8>, mode: u32) -> anyhow::Result<()> {
        let is_below_a_file = name
            .ancestors()
            .skip(1)
            .any(|folder| self.files.contains_key(folder));
        let is_taken = self
            .files
            .range(name.clone()..)
            .next()
            .is_some_and(|(other, content)| {
                if *other == name {
                    content.bytes != bytes
                } else {
                    other.starts_with(&name)
                }
            });
        if is_below_a_file || is_taken {
            let name = name.display();
            bail!(Obstacle::ambiguous(tr!(
                "The submission holds two different things named `{name}`.",
                "В работе два разных объекта с именем `{name}`."
            )));
        }
        self.files.entry(name).or_insert(Content {
            bytes,
            is_executable: mode & 0o100 != 0,
        });
        Ok(())
    }

    /// A damaged zip is left out whole, since the solution may well lie beside it.
    fn add_zip(
        &mut self,
        name: &Path,
        folder: &Path,
        zip: impl Read + Seek,
        level: usize,
    ) -> anyhow::Result<()> {
        let members = match self.unzip(zip) {
            Ok(members) => members,
            Err(error) if error.is::<Obstacle>() || is_from_the_system(&error) => {
                return Err(error);
            }
            Err(error) => {
                let name = name.display();
                self.unopened.push(tr!(
                    "`{name}` cannot be opened: {error}.",
                    "Не удаётся открыть `{name}`: {error}."
                ));
                return Ok(());
            }
        };
        let names: HashSet<_> = members
            .iter()
            .map(|(member, ..)| folder.join(member))
            .collect();
        for (member, bytes, mode) in members {
            let name = folder.join(member);
            if is_zip(&name) && level < MOST_ZIP_LEVELS {
                let stem = name.with_extension("");
                let folder = if names.contains(&stem) { &name } else { &stem };
                self.add_zip(&name, folder, io::Cursor::new(bytes), level + 1)?;
            } else {
                self.add_file(name, bytes, mode)?;
            }
        }
        Ok(())
    }

    /// The name, content and mode of each file in a zip that is the student's own.
    fn unzip(&mut self, zip: impl Read + Seek) -> anyhow::Result<Vec<(PathBuf, Vec<u8>, u32)>> {
        let mut archive = zip::ZipArchive::new(zip)?;
        let mut listed = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            let name = entry.enclosed_name().with_context(|| {
                tr!(
                    "a name in it leads outside the archive",
                    "имя в нём ведёт за пределы архива"
                )
            })?;
            if entry.is_file() {
                listed.push((index, storable(&name)));
            }
        }
        let names: HashSet<&Path> = listed
            .iter()
            .flat_map(|(_, name)| name.ancestors())
            .collect();
        let exists = |path: &Path| names.contains(path);
        let mut members = Vec::new();
        for (index, name) in &listed {
            if name.file_name().is_some()
                && !name
                    .ancestors()
                    .any(|part| is_made_by_a_tool(part, &exists))
            {
                let entry = archive.by_index(*index)?;
                let mode = entry.unix_mode().unwrap_or(0);
                members.push((name.clone(), self.read_within_limits(entry)?, mode));
            }
        }
        Ok(members)
    }
}

/// Whether a zip holds just what the folder of its name does. If they are two versions, nobody can tell which counts.
fn is_copy_of(zip: &Path, folder: &Path) -> anyhow::Result<bool> {
    let zipped = Contents::read(&[zip.into()])?;
    let unpacked = Contents::read(&[folder.into()])?;
    if zipped.files.is_empty() || unpacked.files.is_empty() {
        return Ok(false);
    }
    if zipped.below_root() != unpacked.below_root() {
        let zip = name_as_text(zip.file_name().unwrap_or_default());
        bail!(Obstacle::ambiguous(tr!(
            "`{zip}` and the folder of the same name hold different files.",
            "В `{zip}` и в папке с тем же именем разные файлы."
        )));
    }
    Ok(true)
}

/// Whether reading failed, and not the zip. A seek to an impossible place is the zip's doing.
fn is_from_the_system(error: &anyhow::Error) -> bool {
    let mut causes = error
        .chain()
        .filter_map(|cause| match cause.downcast_ref() {
            Some(zip::result::ZipError::Io(cause)) => Some(cause),
            _ => cause.downcast_ref::<io::Error>(),
        });
    causes.any(|cause| {
        cause
            .raw_os_error()
            .is_some_and(|code| code != libc::EINVAL)
    })
}

/// The path with names that any file system can store and any command line can carry.
fn storable(path: &Path) -> PathBuf {
    let storable_name = |name: String| {
        if name.len() <= LONGEST_NAME {
            return name;
        }
        let ending: String = name
            .rsplit('.')
            .next()
            .unwrap_or_default()
            .chars()
            .take(10)
            .collect();
        format!("{}.{ending}", fingerprint([&name]))
    };
    let names = path
        .components()
        .filter(|part| matches!(part, Component::Normal(_)));
    names
        .map(|part| storable_name(name_as_text(part.as_os_str())))
        .collect()
}

/// Whether this is clutter, a build folder or a part of a virtual environment.
///
/// Only an environment's own parts count, because students also keep their code in its folder.
fn is_made_by_a_tool(path: &Path, exists: &dyn Fn(&Path) -> bool) -> bool {
    let (Some(name), Some(parent)) = (path.file_name(), path.parent()) else {
        return false;
    };
    let is_environment = |folder: &Path| {
        [
            "pyvenv.cfg",
            "conda-meta",
            "bin/activate",
            "Scripts/activate",
        ]
        .iter()
        .any(|sign| exists(&folder.join(sign)))
    };
    match &*name.to_string_lossy() {
        _ if is_clutter(name) => true,
        "site-packages" | "pyvenv.cfg" | "conda-meta" => true,
        "bin" | "Scripts" | "Lib" | "lib64" | "Include" | "share" if is_environment(parent) => true,
        name if name.starts_with("python")
            && (parent.ends_with("lib") || parent.ends_with("include")) =>
        {
            parent.parent().is_some_and(is_environment)
        }
        _ => exists(&path.join("CACHEDIR.TAG")) && !is_environment(path),
    }
}
