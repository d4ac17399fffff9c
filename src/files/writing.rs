//! Writing a file so that a reader sees its old content or its new, and never a part.

use super::paths::{folder_of, is_stream, resolve};
use crate::locale::{phrase, tr};
use anyhow::{Context, bail};
use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;
use tempfile::{NamedTempFile, TempDir};

const TRIES_WHILE_HELD: usize = 20;
const PAUSE_WHILE_HELD: Duration = Duration::from_millis(50);

/// A new folder whose name starts with `prefix`. It is removed when it is dropped.
pub fn temporary_folder(prefix: &str) -> anyhow::Result<TempDir> {
    TempDir::with_prefix(prefix).context(phrase(
        "cannot make a temporary folder",
        "не удалось создать временную папку",
    ))
}

pub fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    write_bytes(path, text.as_bytes())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_with(path, |out| Ok(out.write_all(bytes)?))
}

/// Gives the file what `fill` writes, and makes the folders that it lacks. A stream is added to.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let written = if is_stream(path) {
        append(path, fill)
    } else {
        replace(&resolve(path), fill)
    };
    written.with_context(|| {
        tr!(
            "cannot write `{}`",
            "не удалось записать `{}`",
            path.display()
        )
    })
}

/// Copies a file with its permissions to a place that nobody reads yet, and makes the folders that it lacks.
pub fn copy(original: &Path, target: &Path) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder_of(target))
        .and_then(|()| std::fs::copy(original, target))
        .with_context(|| {
            tr!(
                "cannot copy `{}`",
                "не удалось скопировать `{}`",
                original.display()
            )
        })?;
    Ok(())
}

/// Writes files below `folder`, each given by its name and text, unless any of them exists already.
pub fn create_all(folder: &Path, files: &[(String, String)]) -> anyhow::Result<()> {
    for (name, _) in files {
        let path = folder.join(name);
        if path.symlink_metadata().is_ok() {
            bail!(tr!(
                "`{}` exists already, and nothing was written; move it away or name another folder",
                "`{}` уже существует, поэтому ничего не записано; уберите его или укажите другую папку",
                path.display()
            ));
        }
    }
    for (name, text) in files {
        write(&folder.join(name), text)?;
    }
    Ok(())
}

fn append(
    stream: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut out = BufWriter::new(OpenOptions::new().append(true).open(stream)?);
    fill(&mut out)?;
    Ok(out.flush()?)
}

/// Writes a draft beside the target, and then renames it.
fn replace(
    target: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder_of(target))?;
    let mut out = BufWriter::new(draft_of(target)?);
    fill(&mut out)?;
    let draft = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    put_in_place(draft, target)
}

/// Windows replaces no file that another program has open. A virus scanner soon lets go, and a spreadsheet does not.
fn put_in_place(mut draft: NamedTempFile, target: &Path) -> anyhow::Result<()> {
    for _ in 0..TRIES_WHILE_HELD {
        draft = match draft.persist(target) {
            Ok(_) => return Ok(()),
            Err(failed) if is_held(&failed.error) => failed.file,
            Err(failed) => return Err(failed.error.into()),
        };
        std::thread::sleep(PAUSE_WHILE_HELD);
    }
    bail!(tr!(
        "another program, such as Excel, has it open; close it there and run this command again",
        "файл открыт в другой программе, например в Excel; закройте его там и повторите команду"
    ))
}

fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION)
        )
}

/// An empty file beside the target, with the target's permissions or else those of any new file.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(target);
    let mut builder = tempfile::Builder::new();
    match target.metadata() {
        Ok(existing) => builder
            .permissions(existing.permissions())
            .tempfile_in(folder),
        // Left to itself, `tempfile` would make a file that only its owner can read.
        Err(_) => builder.make_in(folder, |path| File::create_new(path)),
    }
}
