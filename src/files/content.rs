//! Bytes that a case gives or expects. Those of a file stay on the disk until they are needed.

use crate::locale::tr;
use anyhow::Context;
use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

/// The largest file that a case may name, in bytes.
pub const LARGEST_CONTENT: u64 = 256 << 20;

/// A text or binary data, written in a case file or lying in a file of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Bytes(Arc<[u8]>),
    File(Arc<StoredFile>),
}

/// The file of a `{file: PATH}`. It existed when the suite was loaded.
#[derive(Debug, PartialEq)]
pub struct StoredFile {
    /// Absolute, so that it means the same in any working folder.
    pub path: PathBuf,
    /// How messages name it: relative to where the user stands, if the case file's path is.
    pub label: String,
    pub size: u64,
}

impl Content {
    /// `Err` is a fault of the task or the machine, never of a solution.
    pub fn read(&self) -> anyhow::Result<Cow<'_, [u8]>> {
        match self {
            Self::Bytes(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::File(file) => super::read_limited(&file.path, LARGEST_CONTENT)
                .map(Cow::Owned)
                .with_context(|| {
                    tr!(
                        "cannot read `{}`, which a case names",
                        "не удалось прочитать файл `{}`, указанный в тесте",
                        file.label
                    )
                }),
        }
    }

    /// How many bytes it has.
    pub fn size(&self) -> u64 {
        match self {
            Self::Bytes(bytes) => bytes.len() as u64,
            Self::File(file) => file.size,
        }
    }

    pub fn file(&self) -> Option<&StoredFile> {
        match self {
            Self::Bytes(_) => None,
            Self::File(file) => Some(file),
        }
    }
}

impl From<&[u8]> for Content {
    fn from(bytes: &[u8]) -> Self {
        Self::Bytes(bytes.into())
    }
}

impl From<&str> for Content {
    fn from(text: &str) -> Self {
        text.as_bytes().into()
    }
}
