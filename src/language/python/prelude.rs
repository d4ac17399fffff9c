//! A task's prelude. Solutions load a copy inside the adapter's package, which the sandbox lets them read.

use crate::files::read_limited;
use crate::locale::{phrase, tr};
use crate::model::{Setting, Task, TaskFault};
use crate::process::Launch;
use anyhow::Context;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

const LARGEST_PRELUDE: u64 = 8 << 20;

pub struct Prelude<'a> {
    pub setting: &'a Setting,
    /// Where the teacher keeps it.
    pub original: PathBuf,
    copy: PathBuf,
}

impl<'a> Prelude<'a> {
    /// `package` is the adapter's folder.
    pub fn of(task: &'a Task, package: &Path) -> Option<Self> {
        let setting = task.prelude.as_ref()?;
        let original = task.folder.clone().unwrap_or_default().join(&setting.text);
        let mut hasher = DefaultHasher::new();
        original.hash(&mut hasher);
        let folder = package.join(format!("prelude-{:x}", hasher.finish()));
        Some(Self {
            setting,
            copy: folder.join(original.file_name().unwrap_or_default()),
            original,
        })
    }

    pub fn read(&self) -> anyhow::Result<Vec<u8>> {
        let Setting { text, file, line } = self.setting;
        read_limited(&self.original, LARGEST_PRELUDE).with_context(|| {
            TaskFault(tr!(
                "{file}:{line}: cannot read the prelude `{text}`",
                "{file}:{line}: не удалось прочитать пролог `{text}`"
            ))
        })
    }

    /// Makes the copy, unless it holds `text` already and so may be in use.
    pub fn lay(&self, text: &[u8]) -> anyhow::Result<()> {
        if std::fs::read(&self.copy).is_ok_and(|laid| laid == text) {
            return Ok(());
        }
        std::fs::create_dir_all(crate::files::folder_of(&self.copy))?;
        std::fs::write(&self.copy, text).context(phrase(
            "cannot copy the prelude to a temporary folder",
            "не удалось скопировать пролог во временную папку",
        ))
    }
}

/// Tells the adapter where the copy of the task's prelude is, if there is one.
pub fn with_prelude(launch: Launch, task: &Task, package: &Path) -> Launch {
    match Prelude::of(task, package) {
        Some(prelude) => launch.with_env("GRADER_PRELUDE", prelude.copy.display()),
        None => launch,
    }
}
