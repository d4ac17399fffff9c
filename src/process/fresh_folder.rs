//! A working folder that one process has to itself: laid with a case's files before, and read afterwards.

use super::command_paths::CommandPaths;
use super::{Launch, files};
use crate::locale::tr;
use crate::model::{Name, WorkingFile};
use anyhow::Context;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// What such a folder holds at the start.
pub struct FreshFolder {
    /// Of two with the same name, the later one holds.
    files: Vec<WorkingFile>,
    /// Files and folders elsewhere, which stand here under their own names.
    links: Vec<PathBuf>,
}

impl Launch {
    /// Gives each process a new folder with these files. `to_be_written` are the names that it is expected to make.
    pub fn in_fresh_folder(mut self, files: Vec<WorkingFile>, to_be_written: &[Name]) -> Self {
        let mut links = Vec::new();
        if let Some(paths) = self.command_paths.take() {
            let CommandPaths { args, mentioned } = &*paths;
            self.args.splice(..args.len(), args.iter().cloned());
            let names = || files.iter().map(|file| &file.name).chain(to_be_written);
            let is_taken = |link: &Path| {
                let own_name = link.file_name().unwrap_or_default();
                names().any(|name| Path::new(&**name).starts_with(own_name))
            };
            links.extend(mentioned.iter().filter(|link| !is_taken(link)).cloned());
        }
        self.fresh_folder = Some(Arc::new(FreshFolder { files, links }));
        self
    }
}

impl FreshFolder {
    /// Fills the empty `folder`.
    pub(super) fn lay(&self, folder: &Path) -> anyhow::Result<()> {
        for file in &self.files {
            let path = folder.join(&*file.name);
            let content = file.content.read()?;
            std::fs::create_dir_all(crate::files::folder_of(&path))
                .and_then(|()| std::fs::write(&path, content))
                .with_context(|| {
                    tr!(
                        "cannot lay `{}` in a working folder",
                        "не удалось положить `{}` в рабочую папку",
                        file.name
                    )
                })?;
        }
        for target in &self.links {
            files::link(target, &folder.join(target.file_name().unwrap_or_default()))?;
        }
        Ok(())
    }
}

/// A private temporary folder, which is removed whatever rights a program has left on its contents.
pub struct Scratch {
    real_path: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = files::private_temporary_folder("grader-scratch-")?;
        Ok(Self {
            real_path: dunce::canonicalize(folder.path())?,
            _folder: folder,
        })
    }

    /// Without links.
    pub fn path(&self) -> &Path {
        &self.real_path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if std::fs::remove_dir_all(&self.real_path).is_err() {
            open_up(&self.real_path);
        }
    }
}

/// Makes folders removable that the program created without rights for their owner.
fn open_up(folder: &Path) {
    let _ = files::make_private(folder, true);
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            open_up(&entry.path());
        }
    }
}

/// Up to `most` bytes of a file that a program left in `folder`, whose path has no links. Nobody may be running there.
///
/// We can read more than the program could, so only a plain file inside the folder counts.
pub(super) fn read_left_file(
    folder: &Path,
    name: &str,
    most: usize,
) -> io::Result<Option<Vec<u8>>> {
    let inside = |path: &PathBuf| path.starts_with(folder) && path.is_file();
    let Some(path) = dunce::canonicalize(folder.join(name)).ok().filter(inside) else {
        return Ok(None);
    };
    let file = match std::fs::File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return Ok(None),
        file => file?,
    };
    let mut bytes = Vec::new();
    file.take(most as u64).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}
