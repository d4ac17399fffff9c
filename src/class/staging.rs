//! A private copy of one submission. Nothing runs in the original, or can reach another's.

use super::contents::{Content, Contents};
use super::obstacle::Obstacle;
use crate::files::{fingerprint, folder_of};
use crate::locale::tr;
use anyhow::{Context, bail};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub struct Staged {
    folder: tempfile::TempDir,
    /// Below the folder, sorted.
    pub files: Vec<PathBuf>,
    /// The deepest folder that holds all the files, where commands run.
    pub root: PathBuf,
    /// A sentence for each zip that is left out because it cannot be opened.
    pub unopened: Vec<String>,
    pub fingerprint: String,
}

impl Staged {
    pub fn copy(paths: &[PathBuf]) -> anyhow::Result<Self> {
        let contents = Contents::read(paths)?;
        if contents.files.is_empty() && contents.unopened.is_empty() {
            bail!(Obstacle::missing(tr!(
                "Nothing was handed in.",
                "Работа не сдана."
            )));
        }
        if contents.files.is_empty() {
            bail!(Obstacle::broken(contents.unopened.join(" ")));
        }
        let folder = tempfile::Builder::new()
            .prefix("grader-submission-")
            .tempdir()
            .context("cannot make a temporary folder")?;
        let mut digests = contents.unopened.clone();
        for (name, content) in &contents.files {
            write(&folder.path().join(name), content)
                .with_context(|| format!("cannot make a temporary copy of `{}`", name.display()))?;
            let mode = [u8::from(content.is_executable)];
            digests.push(fingerprint([
                name.as_os_str().as_encoded_bytes(),
                &content.bytes,
                &mode,
            ]));
        }
        Ok(Self {
            root: folder.path().join(contents.root()),
            folder,
            files: contents.files.into_keys().collect(),
            unopened: contents.unopened,
            fingerprint: fingerprint(digests),
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn write(target: &Path, content: &Content) -> io::Result<()> {
    std::fs::create_dir_all(folder_of(target))?;
    std::fs::write(target, &content.bytes)?;
    std::fs::set_permissions(
        target,
        PermissionsExt::from_mode(if content.is_executable { 0o700 } else { 0o600 }),
    )
}
