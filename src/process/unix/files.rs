//! What `std::fs` does not tell or do in a portable way.

use std::fs::{Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

pub use super::system::check_binary_format;

/// The same for two paths only if they lead to one file, as hard links do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg(target_os = "linux")]
pub struct Identity {
    device: u64,
    inode: u64,
}

/// Nothing if there is no such file.
#[cfg(target_os = "linux")]
pub fn identity(path: &Path) -> Option<Identity> {
    path.metadata().ok().map(|file| Identity {
        device: file.dev(),
        inode: file.ino(),
    })
}

/// All that is recorded of a file, but for when it was read.
#[derive(PartialEq)]
pub(in crate::process) struct Stamp([i128; 8]);

impl Stamp {
    /// Whether the inode, the kind and the rights are the same.
    pub fn is_of_the_same_file(&self, other: &Self) -> bool {
        self.0[..2] == other.0[..2]
    }
}

pub(in crate::process) fn stamp(file: &Metadata) -> Stamp {
    Stamp([
        file.ino().into(),
        file.mode().into(),
        file.nlink().into(),
        file.size().into(),
        file.mtime().into(),
        file.mtime_nsec().into(),
        file.ctime().into(),
        file.ctime_nsec().into(),
    ])
}

pub fn is_executable(file: &Metadata) -> bool {
    file.permissions().mode() & 0o111 != 0
}

/// Lets only the owner use it. A folder needs `is_executable` to be entered.
pub fn make_private(path: &Path, is_executable: bool) -> io::Result<()> {
    std::fs::set_permissions(
        path,
        Permissions::from_mode(if is_executable { 0o700 } else { 0o600 }),
    )
}

pub(in crate::process) fn private_temporary_folder(prefix: &str) -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new()
        .prefix(prefix)
        .permissions(Permissions::from_mode(0o700))
        .tempdir()
}

pub(in crate::process) fn link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// The room on the disk that holds `folder`.
pub fn free_bytes(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    // A file system with no size, such as ramfs, reports no blocks at all.
    Ok(if disk.f_blocks == 0 {
        u64::MAX
    } else {
        disk.f_bavail.saturating_mul(disk.f_frsize)
    })
}

/// Whether the error says that a path names no file.
pub(in crate::process) fn leads_nowhere(error: &io::Error) -> bool {
    matches!(
        error.raw_os_error(),
        Some(libc::ENOENT | libc::ENOTDIR | libc::ELOOP)
    )
}

/// Whether the error says that a file is no program for this machine.
pub(in crate::process) fn is_wrong_format(error: &io::Error) -> bool {
    error.raw_os_error() == Some(libc::ENOEXEC)
}
