//! Reads a zip that a student handed in.

use super::contents::{FileContent, Quota, is_made_by_a_tool, storable};
use super::unrunnable::Unrunnable;
use crate::files::legal_on_windows;
use crate::locale::tr;
use anyhow::Context;
use std::collections::HashSet;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use zip::ZipArchive;
use zip::read::ZipFile;
use zip::result::ZipError;

/// The bit of the mode stored in a zip that lets the owner run the file.
pub const EXECUTABLE_BIT: u32 = 0o100;

/// A file in a zip.
pub struct Member {
    pub name: PathBuf,
    pub content: FileContent,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// The files of a zip that are the student's own work.
pub fn unzip(zip: impl Read + Seek, quota: &mut Quota) -> anyhow::Result<Vec<Member>> {
    let mut archive = ZipArchive::new(zip)?;
    let names = file_names(&mut archive)?;
    let paths: HashSet<&Path> = names
        .iter()
        .flat_map(|(_, name)| name.ancestors())
        .collect();
    let exists = |path: &Path| paths.contains(path);

    let mut members = Vec::new();
    for (index, name) in &names {
        if name
            .ancestors()
            .any(|path| is_made_by_a_tool(path, &exists))
        {
            continue;
        }
        let entry = archive.by_index(*index)?;
        let content = FileContent {
            is_executable: entry.unix_mode().unwrap_or(0) & EXECUTABLE_BIT != 0,
            bytes: quota.read(entry)?,
        };
        let name = name.clone();
        members.push(Member { name, content });
    }
    Ok(members)
}

/// The index and name of each plain file. Nothing is unpacked for this.
fn file_names(archive: &mut ZipArchive<impl Read + Seek>) -> anyhow::Result<Vec<(usize, PathBuf)>> {
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = enclosed_name(&entry).with_context(|| {
            tr!(
                "a name in it leads outside the archive",
                "имя в нём ведёт за пределы архива"
            )
        })?;
        let name = storable(&name);
        if entry.is_file() && name.file_name().is_some() {
            names.push((index, name));
        }
    }
    Ok(names)
}

/// The member's path, unless that leads outside the archive.
///
/// On Windows the library also refuses a name such as `aux.py`, which is no fault of the student's.
pub fn enclosed_name(member: &ZipFile<impl Read>) -> Option<PathBuf> {
    let renamed = || {
        let name = member.name().ok().filter(|_| cfg!(windows))?;
        let parts = name
            .split(['/', '\\'])
            .filter(|part| !["", "."].contains(part));
        parts
            .map(|part| (part != "..").then(|| legal_on_windows(part)))
            .collect()
    };
    member.enclosed_name().or_else(renamed)
}

/// Whether [`unzip`] failed because the zip is damaged, and not for its size or through the machine.
pub fn is_damage(error: &anyhow::Error) -> bool {
    !error.is::<Unrunnable>() && !error.chain().any(is_from_the_system)
}

fn is_from_the_system(cause: &(dyn std::error::Error + 'static)) -> bool {
    let io_error = match cause.downcast_ref() {
        Some(ZipError::Io(io_error)) => Some(io_error),
        _ => cause.downcast_ref::<io::Error>(),
    };
    // The system refuses a seek to an impossible place as invalid input, which is the zip's doing.
    io_error.is_some_and(|error| {
        error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput
    })
}
