//! Writes the files of an output folder, and remembers them so as never to lose what someone else wrote there.

use crate::files::{self, fingerprint};
use crate::locale::tr;
use anyhow::Context;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A line for each content that was ever written: its digest, a space and the file's name.
pub const LEDGER_FILE: &str = ".written";

/// Files are named by their paths below the folder.
pub struct Ledger {
    root: PathBuf,
    /// Names with digests.
    written: Mutex<BTreeSet<(String, String)>>,
    /// Tells the user of a copy.
    tell: fn(&str),
}

impl Ledger {
    pub fn open(root: &Path, tell: fn(&str)) -> anyhow::Result<Self> {
        let ledger = Self {
            root: root.into(),
            written: Mutex::default(),
            tell,
        };
        match ledger.read(LEDGER_FILE)? {
            Some(lines) => {
                let lines = String::from_utf8_lossy(&lines);
                let entries = lines.lines().filter_map(|line| line.split_once(' '));
                ledger
                    .written()
                    .extend(entries.map(|(digest, name)| (name.into(), digest.into())));
            }
            None => {
                for (name, bytes) in super::unrecorded::unchanged_files(root) {
                    ledger.record(&name, &bytes)?;
                }
            }
        }
        Ok(ledger)
    }

    pub fn names(&self) -> BTreeSet<String> {
        self.written()
            .iter()
            .map(|(name, _)| name.clone())
            .collect()
    }

    /// The record comes first, so that a run that is cut off here still knows the file for its own.
    pub fn write(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        if let Some(old) = self.read(name)?.filter(|old| old != bytes) {
            self.copy_unless_ours(name, &old)?;
        }
        self.record(name, bytes)?;
        files::write_with(&self.root.join(name), |out| Ok(out.write_all(bytes)?))
    }

    pub fn remove(&self, name: &str) -> anyhow::Result<()> {
        let Some(old) = self.read(name)? else {
            return Ok(());
        };
        self.copy_unless_ours(name, &old)?;
        let path = self.root.join(name);
        std::fs::remove_file(&path).with_context(|| format!("cannot remove `{}`", path.display()))
    }

    /// The copy lies at the top of the folder, so that it is not handed back by accident.
    fn copy_unless_ours(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        if self
            .written()
            .contains(&(name.into(), fingerprint([bytes])))
        {
            return Ok(());
        }
        let flat = name.replace('/', "-");
        let (stem, ending) = flat.rsplit_once('.').unwrap_or((&flat, ""));
        let mut candidates =
            (1..).map(|number| self.root.join(format!("{stem}.kept-{number}.{ending}")));
        let copy = candidates
            .find(|path| path.symlink_metadata().is_err())
            .unwrap_or_default();
        files::write_with(&copy, |out| Ok(out.write_all(bytes)?))?;
        (self.tell)(&tr!(
            "`{}` is not as grader wrote it, so a copy is kept as `{}`.",
            "Файл `{}` изменён или создан не grader, поэтому его копия сохранена как `{}`.",
            self.root.join(name).display(),
            copy.display()
        ));
        Ok(())
    }

    fn record(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let digest = fingerprint([bytes]);
        let line = format!("{digest} {name}\n");
        let entry = (name.to_string(), digest);
        let mut written = self.written();
        if !written.contains(&entry) {
            let path = self.root.join(LEDGER_FILE);
            std::fs::create_dir_all(&self.root)
                .and_then(|()| {
                    std::fs::OpenOptions::new()
                        .create(true)
                        .append(true)
                        .open(&path)
                })
                .and_then(|mut file| file.write_all(line.as_bytes()))
                .with_context(|| format!("cannot write in `{}`", self.root.display()))?;
            written.insert(entry);
        }
        Ok(())
    }

    /// Nothing where there is no plain file.
    fn read(&self, name: &str) -> anyhow::Result<Option<Vec<u8>>> {
        let path = self.root.join(name);
        let read = path
            .metadata()
            .and_then(|found| found.is_file().then(|| std::fs::read(&path)).transpose());
        match read {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.with_context(|| format!("cannot read `{}`", path.display())),
        }
    }

    fn written(&self) -> MutexGuard<'_, BTreeSet<(String, String)>> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
