//! What `std::fs` does not tell or do in a portable way.

use super::checked;
use std::fs::Metadata;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::fs::MetadataExt;
use std::path::Path;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{
    ERROR_BAD_EXE_FORMAT, ERROR_EXE_MACHINE_TYPE_MISMATCH, ERROR_INVALID_NAME,
};
use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;

/// Windows itself refuses a file that it cannot run.
pub fn check_binary_format(_head: &[u8]) -> io::Result<()> {
    Ok(())
}

/// All that is recorded of a file, but for when it was read.
#[derive(PartialEq)]
pub(in crate::process) struct Stamp([u64; 4]);

impl Stamp {
    /// Whether the time of creation and the attributes are the same.
    pub fn is_of_the_same_file(&self, other: &Self) -> bool {
        self.0[..2] == other.0[..2]
    }
}

pub(in crate::process) fn stamp(file: &Metadata) -> Stamp {
    Stamp([
        file.creation_time(),
        file.file_attributes().into(),
        file.file_size(),
        file.last_write_time(),
    ])
}

/// No file is marked so here: its extension decides.
pub fn is_executable(_file: &Metadata) -> bool {
    false
}

/// A file in the user's temporary folder or profile is private already, so this only lets it be changed.
pub fn make_private(path: &Path, _is_executable: bool) -> io::Result<()> {
    let mut permissions = path.metadata()?.permissions();
    #[expect(
        clippy::permissions_set_readonly_false,
        reason = "it gives nobody else a right here"
    )]
    permissions.set_readonly(false);
    std::fs::set_permissions(path, permissions)
}

pub(in crate::process) fn private_temporary_folder(prefix: &str) -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix(prefix).tempdir()
}

/// Makes a copy, since a link takes a right that most users lack.
pub(in crate::process) fn link(target: &Path, link: &Path) -> io::Result<()> {
    if !target.is_dir() {
        return std::fs::copy(target, link).map(drop);
    }
    std::fs::create_dir(link)?;
    for entry in target.read_dir()? {
        let entry = entry?;
        // A link to a folder may lead in a circle.
        if !(entry.file_type()?.is_symlink() && entry.path().is_dir()) {
            self::link(&entry.path(), &link.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// The room on the disk that holds `folder`.
pub fn free_bytes(folder: &Path) -> io::Result<u64> {
    let folder = std::path::absolute(folder)?.join("");
    let name: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut free = 0;
    // SAFETY: the name ends in a zero, and the call only fills in the number.
    checked(unsafe { GetDiskFreeSpaceExW(name.as_ptr(), &mut free, null_mut(), null_mut()) })?;
    Ok(free)
}

/// Whether the error says that a path names no file.
pub(in crate::process) fn leads_nowhere(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::NotFound || code_of(error) == Some(ERROR_INVALID_NAME)
}

/// Whether the error says that a file is no program for this machine.
pub(in crate::process) fn is_wrong_format(error: &io::Error) -> bool {
    matches!(
        code_of(error),
        Some(ERROR_BAD_EXE_FORMAT | ERROR_EXE_MACHINE_TYPE_MISMATCH)
    )
}

fn code_of(error: &io::Error) -> Option<u32> {
    error.raw_os_error().map(i32::cast_unsigned)
}
