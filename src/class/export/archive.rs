//! Opens the zip that a platform gives for a whole class.

use crate::class::contents::{MOST_BYTES, storable};
use crate::class::zips::{EXECUTABLE_BIT, enclosed_name};
use crate::files::{folder_of, is_clutter};
use crate::locale::tr;
use crate::process::files::make_private;
use anyhow::{Context, ensure};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use tempfile::TempDir;
use zip::ZipArchive;

const LARGEST_EXPORT_IN_GIB: u64 = 4;

/// Any fault fails the whole run: the export is the platform's work, so no student may pay for it.
pub fn unpack(zip: &Path) -> anyhow::Result<TempDir> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    let folder = tempfile::Builder::new()
        .prefix("grader-export-")
        .tempdir()?;
    let mut bytes_written = 0;
    for index in 0..archive.len() {
        let member = archive.by_index(index)?;
        let stored_name = String::from_utf8_lossy(member.name_raw()).into_owned();
        let name = enclosed_name(&member).with_context(|| {
            tr!(
                "`{stored_name}` leads outside the archive",
                "`{stored_name}` ведёт за пределы архива"
            )
        })?;
        let name = storable(&name);
        if name.iter().any(is_clutter) || member.is_symlink() {
            continue;
        }
        let target = folder.path().join(&name);
        if member.is_dir() {
            fs::create_dir_all(target)?;
            continue;
        }
        let is_executable = member.unix_mode().unwrap_or(0) & EXECUTABLE_BIT != 0;
        // A byte beyond a submission's limit is enough for it to be found too large.
        bytes_written += write(&target, member.take(MOST_BYTES + 1), is_executable)
            .with_context(|| format!("`{}`", name.display()))?;
        ensure!(
            bytes_written <= LARGEST_EXPORT_IN_GIB << 30,
            tr!(
                "it holds more than {LARGEST_EXPORT_IN_GIB} GiB; unpack it yourself, and name the folder",
                "в нём больше {LARGEST_EXPORT_IN_GIB} ГиБ; распакуйте его сами и укажите папку"
            )
        );
    }
    Ok(folder)
}

fn write(target: &Path, mut content: impl Read, is_executable: bool) -> io::Result<u64> {
    fs::create_dir_all(folder_of(target))?;
    let length = io::copy(&mut content, &mut File::create_new(target)?)?;
    make_private(target, is_executable)?;
    Ok(length)
}
