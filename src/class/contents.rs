//! The files of one submission, read into memory with its zips opened and what tools made left out.

use super::submissions::{HandedIn, name_as_text};
use super::unrunnable::Unrunnable;
use super::zips::{self, is_zip};
use crate::files::{fingerprint, is_clutter};
use crate::language;
use crate::locale::tr;
use crate::process::files::is_executable;
use anyhow::{Context, bail};
use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

const MOST_FILES: usize = 2000;
pub const MOST_BYTES: u64 = 64 << 20;
/// A zip in a zip is opened, and one in that stays a file.
const MOST_ZIP_LEVELS: usize = 2;
/// In bytes. Windows allows longer names than other systems can store.
const LONGEST_NAME: usize = 255;
/// In characters: how much of its ending a name keeps when it is too long.
const LONGEST_ENDING: usize = 10;

/// What a file holds, and whether it may be run.
pub struct FileContent {
    pub bytes: Vec<u8>,
    pub is_executable: bool,
}

/// A submission's files by their paths in it.
#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<PathBuf, FileContent>,
    /// A sentence for each zip that is left out because it cannot be opened.
    pub damaged_zips: Vec<String>,
    quota: Quota,
}

/// Counts what is read of one submission, so that a huge one cannot fill the memory.
#[derive(Default)]
pub struct Quota {
    files_read: usize,
    bytes_read: u64,
}

impl Quota {
    /// Reads one file to its end. Fails with [`Unrunnable`] once the submission is too large.
    pub fn read(&mut self, file: impl Read) -> anyhow::Result<Vec<u8>> {
        let room = MOST_BYTES.saturating_sub(self.bytes_read);
        let mut bytes = Vec::new();
        let read = file.take(room + 1).read_to_end(&mut bytes);
        // What was read before an error counts too, or damaged zips could take any time.
        self.bytes_read += bytes.len() as u64;
        self.files_read += 1;
        if self.bytes_read > MOST_BYTES || self.files_read > MOST_FILES {
            bail!(Unrunnable::Broken(tr!(
                "The submission holds more than 64 MiB or {MOST_FILES} files.",
                "В работе больше 64 МиБ или {MOST_FILES} файлов."
            )));
        }
        read?;
        Ok(bytes)
    }
}

impl Contents {
    pub fn read(handed_in: &[HandedIn]) -> anyhow::Result<Self> {
        // Links are not followed: one could lead to another student's work.
        let parts: Vec<_> = handed_in
            .iter()
            .filter(|one| !one.path.is_symlink())
            .collect();
        let mut contents = Self::default();
        for HandedIn { path, own_name } in &parts {
            let unpacked = path.with_extension("");
            let has_twin_folder = is_zip(path)
                && unpacked.is_dir()
                && parts.iter().any(|other| other.path == unpacked);
            if has_twin_folder && is_copy_of(path, &unpacked)? {
                continue;
            }
            let name = match own_name {
                Some(name) => name.as_ref(),
                None if path.is_dir() && parts.len() == 1 => "".as_ref(),
                None => path.file_name().unwrap_or_default(),
            };
            contents.add_tree(path, Path::new(name))?;
        }
        Ok(contents)
    }

    /// The deepest folder that holds all the files.
    pub fn root(&self) -> &Path {
        let first_folder = self.files.keys().next().and_then(|file| file.parent());
        let holds_all = |folder: &&Path| self.files.keys().all(|file| file.starts_with(folder));
        first_folder
            .and_then(|folder| folder.ancestors().find(holds_all))
            .unwrap_or(Path::new(""))
    }

    /// Each file's bytes by its path below the root.
    fn below_root(&self) -> BTreeMap<&Path, &[u8]> {
        let root = self.root();
        let mut files = BTreeMap::new();
        for (name, content) in &self.files {
            files.insert(name.strip_prefix(root).unwrap_or(name), &content.bytes[..]);
        }
        files
    }

    /// Adds a file, or all in a folder, as if its name were `name`.
    fn add_tree(&mut self, path: &Path, name: &Path) -> anyhow::Result<()> {
        let is_own_work = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !is_made_by_a_tool(entry.path(), &Path::exists)
        };
        let walk = WalkDir::new(path).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(is_own_work) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let below = entry.path().strip_prefix(path)?;
                self.add_from_disk(entry.path(), storable(&name.join(below)))?;
            }
        }
        Ok(())
    }

    fn add_from_disk(&mut self, path: &Path, name: PathBuf) -> anyhow::Result<()> {
        let file = File::open(path).with_context(|| {
            tr!(
                "cannot read `{}`",
                "не удалось прочитать `{}`",
                path.display()
            )
        })?;
        if is_zip(&name) {
            let folder = folder_for_zip(&name, path.with_extension("").is_file());
            return self.add_zip(&name, &folder, io::BufReader::new(file), 1);
        }
        let content = FileContent {
            is_executable: is_executable(&file.metadata()?),
            bytes: self.quota.read(file)?,
        };
        self.add_file(name, content)
    }

    /// Adds a zip's files below `folder`. A damaged one is left out, since the solution may lie beside it.
    fn add_zip(
        &mut self,
        name: &Path,
        folder: &Path,
        zip: impl Read + Seek,
        level: usize,
    ) -> anyhow::Result<()> {
        let members = match zips::unzip(zip, &mut self.quota) {
            Ok(members) => members,
            Err(error) if zips::is_damage(&error) => {
                let name = name.display();
                self.damaged_zips.push(tr!(
                    "`{name}` cannot be opened: {error}.",
                    "Не удаётся открыть `{name}`: {error}."
                ));
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        let names: HashSet<PathBuf> = members.iter().map(|one| folder.join(&one.name)).collect();
        for member in members {
            let name = folder.join(member.name);
            if is_zip(&name) && level < MOST_ZIP_LEVELS {
                let folder = folder_for_zip(&name, names.contains(&name.with_extension("")));
                let inner_zip = io::Cursor::new(member.content.bytes);
                self.add_zip(&name, &folder, inner_zip, level + 1)?;
            } else {
                self.add_file(name, member.content)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, name: PathBuf, content: FileContent) -> anyhow::Result<()> {
        if self.clashes(&name, &content) {
            let name = name.display();
            bail!(Unrunnable::Ambiguous(tr!(
                "The submission holds two different things named `{name}`.",
                "В работе два разных объекта с именем `{name}`."
            )));
        }
        self.files.entry(name).or_insert(content);
        Ok(())
    }

    /// Whether the name is taken by a different file or by a folder, or lies below a file.
    fn clashes(&self, name: &Path, content: &FileContent) -> bool {
        if let Some(same_name) = self.files.get(name) {
            return same_name.bytes != content.bytes;
        }
        let is_below_a_file = name.ancestors().any(|above| self.files.contains_key(above));
        // A folder's files sort right after the folder's own name.
        let next = self.files.range(name.to_path_buf()..).next();
        let is_a_folder = next.is_some_and(|(next, _)| next.starts_with(name));
        is_below_a_file || is_a_folder
    }
}

/// The folder that a zip is opened into: its name without `.zip`, unless a file has that name.
///
/// `main.c.zip` often lies beside `main.c`.
fn folder_for_zip(zip: &Path, is_stem_taken: bool) -> PathBuf {
    if is_stem_taken {
        zip.into()
    } else {
        zip.with_extension("")
    }
}

/// Whether a zip holds just what the folder of its name does.
///
/// Fails with [`Unrunnable`] if they are two versions, since nobody can tell which counts.
fn is_copy_of(zip: &Path, folder: &Path) -> anyhow::Result<bool> {
    let zipped = Contents::read(&[zip.into()])?;
    let unpacked = Contents::read(&[folder.into()])?;
    if zipped.files.is_empty() || unpacked.files.is_empty() {
        return Ok(false);
    }
    if zipped.below_root() != unpacked.below_root() {
        let zip = name_as_text(zip.file_name().unwrap_or_default());
        bail!(Unrunnable::Ambiguous(tr!(
            "`{zip}` and the folder of the same name hold different files.",
            "В `{zip}` и в папке с тем же именем разные файлы."
        )));
    }
    Ok(true)
}

/// The path with names that any file system can store and any command line can carry.
pub fn storable(path: &Path) -> PathBuf {
    let mut storable = PathBuf::new();
    for part in path.components() {
        if let Component::Normal(name) = part {
            let mut name = name_as_text(name);
            if cfg!(windows) {
                name = crate::files::legal_on_windows(&name);
            }
            storable.push(within_name_limit(name));
        }
    }
    storable
}

fn within_name_limit(name: String) -> String {
    if name.len() <= LONGEST_NAME {
        return name;
    }
    let ending = name.rsplit('.').next().unwrap_or_default();
    let ending: String = ending.chars().take(LONGEST_ENDING).collect();
    format!("{}.{ending}", fingerprint([&name]))
}

/// Whether this is clutter, a build folder or a part of a language's environment.
///
/// `exists` tells what else there is, on the disk or in a zip.
pub fn is_made_by_a_tool(path: &Path, exists: &dyn Fn(&Path) -> bool) -> bool {
    path.file_name()
        .is_some_and(|name| is_clutter(name) || language::is_tool_folder(path, exists))
}
