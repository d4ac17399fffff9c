//! Finds the files that a task file or a case file names, and keeps them inside the task's folder.

use super::problem::Complaint;
use crate::files::{self, LARGEST_CONTENT, StoredFile};
use crate::locale::{phrase, tr};
use crate::work_queue::lock;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

/// What YAML files have named so far.
#[derive(Default)]
pub struct Named {
    pub files: Vec<Arc<StoredFile>>,
    /// The folders in which files were looked for, other than the naming file's and those above it.
    pub data_folders: HashSet<PathBuf>,
}

impl Named {
    pub fn extend(&mut self, more: Self) {
        self.files.extend(more.files);
        self.data_folders.extend(more.data_folders);
    }

    /// Each file once, in the order of their paths.
    pub fn into_distinct_files(mut self) -> Vec<Arc<StoredFile>> {
        self.files
            .sort_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
        self.files
            .dedup_by(|one, other| one.path.as_os_str() == other.path.as_os_str());
        self.files
    }
}

/// Resolves the paths of one YAML file, and remembers where they led.
pub struct FileFinder {
    /// The folder of the YAML file as the user spelt it. It is empty for a bare file name.
    folder: PathBuf,
    task_folder: Option<PathBuf>,
    /// Resolved on first use, since most files name no other.
    allowed_folder: OnceLock<PathBuf>,
    /// Resolving a folder takes a system call for each of its parts, and many files share one.
    real_folders: Mutex<HashMap<PathBuf, PathBuf>>,
    named: Mutex<Named>,
}

impl FileFinder {
    pub fn new(yaml_file: &Path, task_folder: Option<&Path>) -> Self {
        Self {
            folder: yaml_file.parent().unwrap_or(yaml_file).into(),
            task_folder: task_folder.map(Into::into),
            allowed_folder: OnceLock::new(),
            real_folders: Mutex::default(),
            named: Mutex::default(),
        }
    }

    pub fn take_named(&self) -> Named {
        std::mem::take(&mut lock(&self.named))
    }

    /// The file of a `{file: PATH}`.
    pub fn file(&self, written: &str) -> Result<Arc<StoredFile>, Complaint> {
        let (path, metadata) = self.locate(written)?;
        if !metadata.is_file() {
            let cause = tr!("`{written}` is not a file", "`{written}` — не файл");
            return Err(Complaint::new(
                cause,
                phrase("name an ordinary file", "укажите обычный файл"),
            ));
        }
        if metadata.len() > LARGEST_CONTENT {
            let limit = LARGEST_CONTENT >> 20;
            let cause = tr!(
                "`{written}` is larger than the limit of {limit} MiB",
                "`{written}` больше допустимых {limit} МиБ"
            );
            return Err(Complaint::new(
                cause,
                phrase("use a smaller file", "возьмите файл поменьше"),
            ));
        }
        let file = Arc::new(StoredFile {
            path,
            label: self.label(written),
            size: metadata.len(),
        });
        lock(&self.named).files.push(file.clone());
        Ok(file)
    }

    /// Where a path leads, without links, and what is there.
    pub fn locate(&self, written: &str) -> Result<(PathBuf, std::fs::Metadata), Complaint> {
        if Path::new(written).has_root() {
            let cause = tr!(
                "`{written}` is an absolute path",
                "`{written}` — абсолютный путь"
            );
            let advice = phrase(
                "keep the file in the task's folder, and name it from this file's folder",
                "держите файл в папке задачи, а путь пишите от папки этого файла",
            );
            return Err(Complaint::new(cause, advice));
        }
        let spelt = Path::new(".").join(&self.folder).join(written);
        let found = self.follow(&spelt);
        let is_inside = match &found {
            Ok((path, _)) => path.starts_with(self.allowed_folder()),
            Err(_) => files::resolve(&spelt).starts_with(self.allowed_folder()),
        };
        if !is_inside {
            let cause = tr!(
                "`{written}` leads outside the task's folder",
                "`{written}` ведёт за пределы папки задачи"
            );
            return Err(Complaint::new(
                cause,
                phrase(
                    "move it, or a copy, into that folder",
                    "перенесите или скопируйте файл в эту папку",
                ),
            ));
        }
        found.map_err(|error| self.unreachable(written, &error))
    }

    /// A path of the YAML file, as seen from where the user stands.
    pub fn label(&self, written: &str) -> String {
        let mut label = PathBuf::new();
        for part in self.folder.join(written).components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if label.file_name().is_some() && !label.is_symlink() => {
                    label.pop();
                }
                _ => label.push(part),
            }
        }
        files::label_of(&label)
    }

    /// Notes a resolved folder in which files are looked for.
    pub fn note_data_folder(&self, folder: &Path) {
        if !self.own_folder().starts_with(folder) && folder.starts_with(self.allowed_folder()) {
            lock(&self.named).data_folders.insert(folder.into());
        }
    }

    fn follow(&self, spelt: &Path) -> io::Result<(PathBuf, std::fs::Metadata)> {
        let metadata = spelt.symlink_metadata()?;
        match spelt.file_name() {
            Some(name) if metadata.is_file() => {
                let folder = self.real_folder(files::folder_of(spelt))?;
                Ok((folder.join(name), metadata))
            }
            _ => Ok((dunce::canonicalize(spelt)?, spelt.metadata()?)),
        }
    }

    fn real_folder(&self, spelt: &Path) -> io::Result<PathBuf> {
        if let Some(known) = lock(&self.real_folders).get(spelt) {
            return Ok(known.clone());
        }
        let real = dunce::canonicalize(spelt)?;
        self.note_data_folder(&real);
        lock(&self.real_folders).insert(spelt.into(), real.clone());
        Ok(real)
    }

    fn own_folder(&self) -> PathBuf {
        files::resolve(&Path::new(".").join(&self.folder))
    }

    /// The task's folder. A case file that lies elsewhere has its own in its place.
    fn allowed_folder(&self) -> &Path {
        self.allowed_folder.get_or_init(|| {
            let own = self.own_folder();
            let of_the_task = self.task_folder.as_deref().map(files::resolve);
            of_the_task
                .filter(|folder| own.starts_with(folder))
                .unwrap_or(own)
        })
    }

    fn unreachable(&self, written: &str, error: &io::Error) -> Complaint {
        let label = self.label(written);
        if error.kind() == io::ErrorKind::NotFound {
            let advice = phrase(
                "a path starts at the folder of the file that holds it",
                "путь отсчитывается от папки того файла, в котором он написан",
            );
            Complaint::new(
                tr!("`{label}` does not exist", "`{label}` не существует"),
                advice,
            )
        } else {
            Complaint::without_advice(tr!(
                "cannot open `{label}`: {error}",
                "не удалось открыть `{label}`: {error}"
            ))
        }
    }
}
