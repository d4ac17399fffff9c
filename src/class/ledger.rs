//! Writes the files of an output folder, and remembers them so as never to lose what someone else wrote there.

use super::layout::LEDGER_FILE;
use super::unrecorded;
use crate::files::{self, fingerprint};
use crate::locale::tr;
use crate::work_queue::lock;
use anyhow::Context;
use std::collections::{BTreeSet, HashSet};
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The record of all that we wrote in a folder. Files are named by their paths below it.
pub struct Ledger {
    root: PathBuf,
    records: Mutex<HashSet<Record>>,
    /// Tells the user that a copy of their file was kept.
    tell: fn(&str),
}

/// A content that we once wrote under a name.
#[derive(PartialEq, Eq, Hash)]
struct Record {
    name: String,
    digest: String,
}

impl Record {
    fn of(name: &str, bytes: &[u8]) -> Self {
        Self {
            name: name.into(),
            digest: fingerprint([bytes]),
        }
    }

    fn parse(line: &str) -> Option<Self> {
        let (digest, name) = line.split_once(' ')?;
        Some(Self {
            name: name.into(),
            digest: digest.into(),
        })
    }
}

impl Ledger {
    pub fn open(root: &Path, tell: fn(&str)) -> anyhow::Result<Self> {
        let ledger = Self {
            root: root.into(),
            records: Mutex::default(),
            tell,
        };
        if let Some(bytes) = ledger.read(LEDGER_FILE)? {
            let text = String::from_utf8_lossy(&bytes);
            lock(&ledger.records).extend(text.lines().filter_map(Record::parse));
        } else {
            for file in unrecorded::unchanged_files(root) {
                ledger.record(&file.name, file.text.as_bytes())?;
            }
        }
        Ok(ledger)
    }

    /// The names of all files that we ever wrote.
    pub fn names(&self) -> BTreeSet<String> {
        let records = lock(&self.records);
        records.iter().map(|record| record.name.clone()).collect()
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        if let Some(old) = self.read(name)?
            && old != bytes
        {
            self.copy_unless_ours(name, &old)?;
        }
        // The record comes first, so that a run that is cut off here still knows the file for its own.
        self.record(name, bytes)?;
        files::write_bytes(&self.root.join(name), bytes)
    }

    pub fn remove(&self, name: &str) -> anyhow::Result<()> {
        let Some(old) = self.read(name)? else {
            return Ok(());
        };
        self.copy_unless_ours(name, &old)?;
        let path = self.root.join(name);
        fs::remove_file(&path).with_context(|| {
            tr!(
                "cannot remove `{}`",
                "не удалось удалить `{}`",
                path.display()
            )
        })
    }

    /// Keeps a copy of a file that is about to go, unless we wrote just these bytes there.
    fn copy_unless_ours(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let record = Record::of(name, bytes);
        if lock(&self.records).contains(&record) {
            return Ok(());
        }
        let copy = self.free_path_for_a_copy(name);
        files::write_bytes(&copy, bytes)?;
        (self.tell)(&tr!(
            "`{}` is not as grader wrote it, so a copy is kept as `{}`.",
            "Файл `{}` изменён или создан не grader, поэтому его копия сохранена как `{}`.",
            self.root.join(name).display(),
            copy.display()
        ));
        Ok(())
    }

    /// A path at the top of the folder, so that the copy is not handed back by accident.
    fn free_path_for_a_copy(&self, name: &str) -> PathBuf {
        let flat = name.replace('/', "-");
        let (stem, ending) = flat.rsplit_once('.').unwrap_or((&flat, ""));
        (1..)
            .map(|number| self.root.join(format!("{stem}.kept-{number}.{ending}")))
            .find(|path| path.symlink_metadata().is_err())
            .unwrap_or_default()
    }

    fn record(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let record = Record::of(name, bytes);
        let mut records = lock(&self.records);
        if !records.contains(&record) {
            self.append(&record).with_context(|| {
                tr!(
                    "cannot write in `{}`",
                    "не удалось записать в `{}`",
                    self.root.display()
                )
            })?;
            records.insert(record);
        }
        Ok(())
    }

    fn append(&self, record: &Record) -> io::Result<()> {
        fs::create_dir_all(&self.root)?;
        let path = self.root.join(LEDGER_FILE);
        let mut file = OpenOptions::new().create(true).append(true).open(path)?;
        // One write, so that a run that is cut off leaves no half line.
        file.write_all(format!("{} {}\n", record.digest, record.name).as_bytes())
    }

    /// A file's bytes, or nothing where there is no plain file.
    fn read(&self, name: &str) -> anyhow::Result<Option<Vec<u8>>> {
        let path = self.root.join(name);
        match read_plain_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.with_context(|| {
                tr!(
                    "cannot read `{}`",
                    "не удалось прочитать `{}`",
                    path.display()
                )
            }),
        }
    }
}

/// Reads no pipe or device, since that might never end.
fn read_plain_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if path.metadata()?.is_file() {
        fs::read(path).map(Some)
    } else {
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::test_support::folder_with;

    fn open(folder: &Path) -> Ledger {
        Ledger::open(folder, |_| {}).unwrap()
    }

    #[test]
    fn a_later_run_replaces_our_own_file_without_a_copy() {
        let folder = folder_with(&[]);
        let folder = folder.path();
        open(folder).write("a b.csv", b"old").unwrap();
        open(folder).write("a b.csv", b"new").unwrap();
        assert_eq!(fs::read(folder.join("a b.csv")).unwrap(), b"new");
        assert!(!folder.join("a b.kept-1.csv").exists());
        assert_eq!(Vec::from_iter(open(folder).names()), ["a b.csv"]);
    }

    #[test]
    fn someone_elses_file_is_copied_before_it_is_replaced_or_removed() {
        let folder = folder_with(&[("students/ann.html", "first")]);
        let folder = folder.path();
        open(folder).write("students/ann.html", b"ours").unwrap();
        fs::write(folder.join("students/ann.html"), "second").unwrap();
        open(folder).remove("students/ann.html").unwrap();

        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        assert_eq!(read("students-ann.kept-1.html"), "first");
        assert_eq!(read("students-ann.kept-2.html"), "second");
        assert!(!folder.join("students/ann.html").exists());
    }
}
