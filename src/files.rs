//! Reading files as people save them, and writing files whole or not at all.

use anyhow::{Context, bail};
use std::ffi::OsStr;
use std::io::{self, BufWriter, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Known,
    /// Some bytes were replaced by U+FFFD.
    Unknown,
}

pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("the file is larger than the limit of {} MiB", limit >> 20),
        ));
    }
    Ok(bytes)
}

/// UTF-8 or UTF-16, with or without a byte order mark, to text whose lines end in LF.
pub fn decode(bytes: Vec<u8>) -> (String, Encoding) {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xD800, unit)).collect();
        String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
    };
    let decoded = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|error| String::from_utf8_lossy(error.as_bytes()).into()),
    };
    let (mut text, encoding) = decoded.map_or_else(|lossy| (lossy, Encoding::Unknown), |text| (text, Encoding::Known));
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    (text, encoding)
}

pub fn read_text(path: &Path, limit: u64) -> anyhow::Result<String> {
    match decode(read_limited(path, limit).with_context(|| format!("cannot read `{}`", path.display()))?) {
        (text, Encoding::Known) => Ok(text),
        (text, Encoding::Unknown) => {
            let line = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
            bail!("{}:{line}: this is neither UTF-8 nor UTF-16; save the file as UTF-8", path.display())
        }
    }
}

/// Names that tools and archivers leave behind.
pub fn is_clutter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes beside the file and then renames, so that a reader sees the old content or the new.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let write = || {
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) || path.starts_with("/dev") {
            // A device or a pipe must not be replaced.
            let mut out = BufWriter::new(std::fs::OpenOptions::new().append(true).open(path)?);
            fill(&mut out)?;
            return Ok(out.flush()?);
        }
        let target = path.canonicalize().unwrap_or(path.into());
        std::fs::create_dir_all(folder_of(&target))?;
        let permissions = existing.map_or(PermissionsExt::from_mode(0o666), |existing| existing.permissions());
        let mut out =
            BufWriter::new(tempfile::Builder::new().permissions(permissions).tempfile_in(folder_of(&target))?);
        fill(&mut out)?;
        out.into_inner().map_err(io::IntoInnerError::into_error)?.persist(&target).map_err(|failed| failed.error)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write `{}`", path.display()))
}

pub fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    write_with(path, |out| Ok(out.write_all(text.as_bytes())?))
}

/// Writes files below `folder`, unless any of them exists already.
pub fn create_all(folder: &Path, files: &[(String, String)]) -> anyhow::Result<()> {
    if let Some((name, _)) = files.iter().find(|(name, _)| folder.join(name).symlink_metadata().is_ok()) {
        bail!(
            "`{}` exists already, and nothing was written; move it away or name another folder",
            folder.join(name).display()
        );
    }
    files.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
}

/// A short digest of several texts.
pub fn fingerprint<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    use sha2::Digest;
    let mut digest = sha2::Sha256::new();
    for part in parts {
        digest.update((part.as_ref().len() as u64).to_le_bytes());
        digest.update(part);
    }
    digest.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}
