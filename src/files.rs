//! Reading files as people save them, and writing files whole or not at all.

use anyhow::{Context, bail};
use std::ffi::OsStr;
use std::io::{self, BufWriter, Read, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Known,
    /// Some bytes were replaced by U+FFFD.
    Unknown,
}

pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?
        .take(limit + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("the file is larger than the limit of {} MiB", limit >> 20),
        ));
    }
    Ok(bytes)
}

/// How a file's characters are stored.
#[derive(Clone, Copy)]
enum Units {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Units {
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Self::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// With its byte order mark and its own line ends.
    fn decode(self, bytes: Vec<u8>) -> (String, Encoding) {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units: Vec<_> = bytes
                .chunks(2)
                .map(|pair| pair.try_into().map_or(0xD800, unit))
                .collect();
            String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
        };
        let decoded = match self {
            Self::Utf16Little => utf16(u16::from_le_bytes),
            Self::Utf16Big => utf16(u16::from_be_bytes),
            Self::Utf8 => String::from_utf8(bytes)
                .map_err(|error| String::from_utf8_lossy(error.as_bytes()).into()),
        };
        decoded.map_or_else(
            |lossy| (lossy, Encoding::Unknown),
            |text| (text, Encoding::Known),
        )
    }

    fn encode(self, text: String) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into_bytes(),
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// A file's bytes with texts added in its own encoding and line ends.
/// Each text comes with an offset in what [`decode`] gives, in rising order.
pub fn with_additions(bytes: Vec<u8>, additions: &[(usize, String)]) -> Vec<u8> {
    let units = Units::of(&bytes);
    let (stored, _) = units.decode(bytes);
    let line_end = ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| stored.contains(end))
        .unwrap_or("\n");
    let mut result = String::new();
    let mut copied = 0;
    let mut stored_offset = stored.len() - stored.trim_start_matches('\u{feff}').len();
    let mut decoded_offset = 0;
    for (offset, addition) in additions {
        while decoded_offset < *offset && stored_offset < stored.len() {
            stored_offset += if stored.as_bytes()[stored_offset..].starts_with(b"\r\n") {
                2
            } else {
                1
            };
            decoded_offset += 1;
        }
        result.push_str(&stored[copied..stored_offset]);
        result.push_str(&addition.replace('\n', line_end));
        copied = stored_offset;
    }
    units.encode(result + &stored[copied..])
}

/// UTF-8 or UTF-16, with or without a byte order mark, to text whose lines end in LF.
pub fn decode(bytes: Vec<u8>) -> (String, Encoding) {
    let (mut text, encoding) = Units::of(&bytes).decode(bytes);
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    (text, encoding)
}

pub fn read_text(path: &Path, limit: u64) -> anyhow::Result<String> {
    match decode(
        read_limited(path, limit).with_context(|| format!("cannot read `{}`", path.display()))?,
    ) {
        (text, Encoding::Known) => Ok(text),
        (text, Encoding::Unknown) => {
            let line = text
                .lines()
                .position(|line| line.contains('\u{fffd}'))
                .unwrap_or(0)
                + 1;
            bail!(
                "{}:{line}: this is neither UTF-8 nor UTF-16; save the file as UTF-8",
                path.display()
            )
        }
    }
}

/// Names that tools and archivers leave behind.
pub fn is_clutter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.')
        || [
            "__MACOSX",
            "__pycache__",
            "node_modules",
            "Thumbs.db",
            "desktop.ini",
        ]
        .contains(&&*name)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Where a path leads once the folders that it lacks are made: absolute, and without links or `..`.
fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path)
        .unwrap_or(path.into())
        .components()
    {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            _ => resolved.push(part),
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}

/// A device, a pipe or an open descriptor, which is added to and never replaced.
fn is_stream(path: &Path) -> bool {
    let names_a_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|name| path.starts_with(name));
    names_a_descriptor || path.metadata().is_ok_and(|existing| !existing.is_file())
}

/// Equal for all the paths that lead to one file.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    Existing { device: u64, inode: u64 },
    Planned(PathBuf),
}

impl Identity {
    /// Nothing for what writing cannot replace.
    pub fn of(path: &Path) -> Option<Self> {
        if is_stream(path) {
            return None;
        }
        let path = resolve(path);
        Some(match path.metadata() {
            Ok(file) => Self::Existing {
                device: file.dev(),
                inode: file.ino(),
            },
            Err(_) => Self::Planned(path),
        })
    }
}

/// Writes beside the file and then renames, so that a reader sees the old content or the new.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let write = || {
        if is_stream(path) {
            let mut out = BufWriter::new(std::fs::OpenOptions::new().append(true).open(path)?);
            fill(&mut out)?;
            return Ok(out.flush()?);
        }
        let target = resolve(path);
        let existing = target.metadata().ok();
        std::fs::create_dir_all(folder_of(&target))?;
        let permissions = existing.map_or(PermissionsExt::from_mode(0o666), |existing| {
            existing.permissions()
        });
        let mut out = BufWriter::new(
            tempfile::Builder::new()
                .permissions(permissions)
                .tempfile_in(folder_of(&target))?,
        );
        fill(&mut out)?;
        out.into_inner()
            .map_err(io::IntoInnerError::into_error)?
            .persist(&target)
            .map_err(|failed| failed.error)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write `{}`", path.display()))
}

pub fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    write_bytes(path, text.as_bytes())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_with(path, |out| Ok(out.write_all(bytes)?))
}

/// Writes files below `folder`, unless any of them exists already.
pub fn create_all(folder: &Path, files: &[(String, String)]) -> anyhow::Result<()> {
    if let Some((name, _)) = files
        .iter()
        .find(|(name, _)| folder.join(name).symlink_metadata().is_ok())
    {
        bail!(
            "`{}` exists already, and nothing was written; move it away or name another folder",
            folder.join(name).display()
        );
    }
    files
        .iter()
        .try_for_each(|(name, text)| write(&folder.join(name), text))
}

/// A short digest of several texts.
pub fn fingerprint<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    use sha2::Digest;
    let mut digest = sha2::Sha256::new();
    for part in parts {
        digest.update((part.as_ref().len() as u64).to_le_bytes());
        digest.update(part);
    }
    digest.finalize()[..12]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
