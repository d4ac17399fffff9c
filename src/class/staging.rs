//! A private copy of one submission. Nothing runs in the original, or can reach another's.

use super::contents::{Contents, FileContent};
use super::submissions::HandedIn;
use super::unrunnable::Unrunnable;
use crate::files::{fingerprint, folder_of, temporary_folder};
use crate::language::{Runtimes, SourceFile};
use crate::locale::tr;
use crate::process::files::make_private;
use anyhow::{Context, bail};
use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

/// A submission in a temporary folder, which is removed when this is dropped.
pub struct StagedSubmission {
    folder: tempfile::TempDir,
    /// The paths of its files below the folder, sorted.
    pub files: Vec<PathBuf>,
    /// The deepest folder that holds all the files, where commands run.
    pub root: PathBuf,
    /// A sentence for each zip that is left out because it cannot be opened.
    pub damaged_zips: Vec<String>,
    /// Changes with any file's name, content or right to be run.
    pub fingerprint: String,
    /// Inspecting takes a process, so each file is inspected once for all tasks.
    inspected: RefCell<HashMap<PathBuf, SourceFile>>,
}

impl StagedSubmission {
    /// Copies what a student handed in. Fails with [`Unrunnable`] if there is nothing to run.
    pub fn copy(handed_in: &[HandedIn]) -> anyhow::Result<Self> {
        let contents = Contents::read(handed_in)?;
        if contents.files.is_empty() {
            if !contents.damaged_zips.is_empty() {
                bail!(Unrunnable::InDamagedZip(contents.damaged_zips.join(" ")));
            }
            let reason = tr!("Nothing was handed in.", "Работа не сдана.");
            bail!(Unrunnable::Missing(reason));
        }
        let folder = temporary_folder("grader-submission-")?;
        for (name, content) in &contents.files {
            write(&folder.path().join(name), content).with_context(|| {
                tr!(
                    "cannot make a temporary copy of `{}`",
                    "не удалось создать временную копию `{}`",
                    name.display()
                )
            })?;
        }
        Ok(Self {
            files: contents.files.keys().cloned().collect(),
            root: folder.path().join(contents.root()),
            folder,
            fingerprint: fingerprint_of(&contents),
            damaged_zips: contents.damaged_zips,
            inspected: RefCell::default(),
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// What one of its source files defines. Reports name the file by this path.
    pub fn inspect(&self, file: &Path, runtimes: &Runtimes) -> anyhow::Result<SourceFile> {
        let mut inspected = self.inspected.borrow_mut();
        if let Some(source) = inspected.get(file) {
            return Ok(source.clone());
        }
        let mut source = runtimes.inspect(&self.path().join(file))?;
        source.label = crate::files::label_of(file);
        inspected.insert(file.into(), source.clone());
        Ok(source)
    }
}

fn write(target: &Path, content: &FileContent) -> io::Result<()> {
    std::fs::create_dir_all(folder_of(target))?;
    std::fs::write(target, &content.bytes)?;
    make_private(target, content.is_executable)
}

fn fingerprint_of(contents: &Contents) -> String {
    let mut parts = contents.damaged_zips.clone();
    for (name, content) in &contents.files {
        let name = name.as_os_str().as_encoded_bytes();
        let mode = [u8::from(content.is_executable)];
        parts.push(fingerprint([name, &content.bytes, &mode]));
    }
    fingerprint(parts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::test_support::{folder_with, write_zip};
    use crate::model::Status;

    fn stage(folder: &Path, names: &[&str]) -> Result<StagedSubmission, Status> {
        let paths: Vec<_> = names
            .iter()
            .map(|name| folder.join(name).as_path().into())
            .collect();
        let staged = Unrunnable::sift(StagedSubmission::copy(&paths)).unwrap();
        staged.map_err(|why| why.status())
    }

    #[test]
    fn a_zip_is_opened_and_what_tools_made_is_left_out() {
        let folder = folder_with(&[]);
        let members = [
            ("work/a.py", "1"),
            ("__MACOSX/a.py", ""),
            ("work/venv/pyvenv.cfg", ""),
            ("work/venv/bin/pip", ""),
            ("work/target/CACHEDIR.TAG", ""),
        ];
        write_zip(&folder.path().join("ann.zip"), &members);
        let staged = stage(folder.path(), &["ann.zip"]).unwrap();
        assert_eq!(staged.files, [Path::new("ann/work/a.py")]);
        assert_eq!(std::fs::read(staged.root.join("a.py")).unwrap(), b"1");
    }

    #[test]
    fn a_zip_beside_its_folder_must_hold_the_same() {
        let folder = folder_with(&[("ann/a.py", "1")]);
        let both = ["ann", "ann.zip"];
        write_zip(&folder.path().join("ann.zip"), &[("a.py", "1")]);
        assert_eq!(stage(folder.path(), &both).unwrap().files.len(), 1);
        write_zip(&folder.path().join("ann.zip"), &[("a.py", "2")]);
        assert_eq!(stage(folder.path(), &both).err(), Some(Status::Ambiguous));
    }

    #[test]
    fn a_damaged_zip_costs_marks_only_if_there_is_nothing_else() {
        let folder = folder_with(&[("ann.zip", "no zip"), ("ann.py", "1")]);
        let staged = stage(folder.path(), &["ann.py", "ann.zip"]).unwrap();
        assert_eq!(staged.damaged_zips.len(), 1);
        let alone = stage(folder.path(), &["ann.zip"]);
        assert_eq!(alone.err(), Some(Status::Broken));
        assert_eq!(stage(folder.path(), &[]).err(), Some(Status::Missing));
    }

    #[test]
    fn the_fingerprint_follows_the_content() {
        let folder = folder_with(&[("a/x.py", "1"), ("b/x.py", "1"), ("c/x.py", "2")]);
        let fingerprint = |name| stage(folder.path(), &[name]).unwrap().fingerprint;
        assert_eq!(fingerprint("a"), fingerprint("b"));
        assert_ne!(fingerprint("a"), fingerprint("c"));
    }
}
