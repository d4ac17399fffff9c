//! What one sandboxed process is given: folders of its own to write in, and a cap on how much.

use crate::locale::tr;
use crate::process::launch::Launch;
use crate::process::os::{self, Sandbox, Start, Supervisor};
use anyhow::Context;
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const MOST_WRITTEN: u64 = 256 << 20;
const MOST_WRITTEN_BY_A_BUILD: u64 = 4 << 30;
/// With less room than this, a failure to write says more about the machine than about the solution.
const LEAST_ROOM: u64 = 128 << 10;
/// What any file or folder counts as, so that empty ones are not free.
const LEAST_FILE_SIZE: u64 = 4 << 10;
const CHECK_EVERY: Duration = Duration::from_millis(10);
/// Lets Python's `multiprocessing` work without `/dev/shm` and sockets.
const PYTHON_SUPPORT: &str = include_str!("sitecustomize.py");

pub struct Confinement {
    pub supervisor: Option<Supervisor>,
    scratch: TempDir,
    /// The scratch folder, and for a build its own.
    writable: Vec<PathBuf>,
    mirror_root: PathBuf,
    /// In bytes: what lay in `writable` at the start, and how much may be added.
    given: u64,
    cap: u64,
    next_check: Instant,
    wrote_too_much: bool,
    saw_full_disk: bool,
}

fn free_bytes(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    // A file system without a size reports no blocks at all.
    Ok(if disk.f_blocks == 0 {
        u64::MAX
    } else {
        disk.f_bavail.saturating_mul(disk.f_frsize)
    })
}

/// One process's share of the temporary disk. It is measured once, so that all solutions of a run get the same.
pub fn room_to_write() -> anyhow::Result<u64> {
    static SHARE: OnceLock<u64> = OnceLock::new();
    let folder = std::env::temp_dir();
    let free = free_bytes(&folder)
        .with_context(|| format!("cannot use the temporary folder `{}`", folder.display()))?;
    // A quarter of an even share, since a process can overshoot between two looks.
    let share = *SHARE.get_or_init(|| free / 4 / rayon::current_num_threads() as u64);
    anyhow::ensure!(share >= LEAST_ROOM, "{}", disk_is_full());
    Ok(share)
}

fn disk_is_full() -> String {
    let folder = std::env::temp_dir();
    format!(
        "the disk of `{}` is nearly full; free some space, or name another folder in TMPDIR",
        folder.display()
    )
}

impl Confinement {
    /// Changes `start` so that the program runs in the sandbox.
    pub fn around(
        start: &mut Start,
        launch: &Launch,
        sandbox: &Sandbox,
        terminal: Option<&Path>,
    ) -> anyhow::Result<Self> {
        let is_build = launch.may_write_folder;
        let scratch = tempfile::Builder::new()
            .prefix("grader-scratch-")
            .permissions(PermissionsExt::from_mode(0o700))
            .tempdir()?;
        let folder = scratch.path().canonicalize()?;
        set_environment(start, &folder)?;

        let mirror_root = folder.join("mirror");
        let mut writable = vec![folder];
        if is_build {
            writable.push(launch.folder.canonicalize()?);
        } else if let Some(mirror) = &launch.mirror {
            mirror
                .create(&mirror_root)
                .context("cannot copy the solution's folder")?;
            let private = |path: &Path| mirror.place_of(&mirror_root, path).unwrap_or(path.into());
            start.folder = private(&std::path::absolute(&start.folder)?);
            start.program = private(&start.program);
            for word in &mut start.args {
                *word = private(Path::new(word)).into();
            }
        }

        let paths: Vec<&Path> = writable
            .iter()
            .map(PathBuf::as_path)
            .chain(terminal)
            .collect();
        let (enter, supervisor) = sandbox.entrance(&paths, is_build)?;
        let given = size_of_folders(&writable, u64::MAX)?;
        let cap = room_to_write()?.min(if is_build {
            MOST_WRITTEN_BY_A_BUILD
        } else {
            MOST_WRITTEN
        });
        let largest_file = given
            .saturating_add(cap + 1)
            .min(getrlimit(Resource::Fsize).maximum.unwrap_or(u64::MAX));
        let prepare = std::mem::replace(&mut start.prepare, Box::new(|| Ok(())));
        start.prepare = Box::new(move || {
            prepare()?;
            setrlimit(
                Resource::Fsize,
                Rlimit {
                    current: Some(largest_file),
                    maximum: Some(largest_file),
                },
            )?;
            enter()
        });
        let next_check = Instant::now() + CHECK_EVERY;
        Ok(Self {
            supervisor,
            scratch,
            writable,
            mirror_root,
            given,
            cap,
            next_check,
            wrote_too_much: false,
            saw_full_disk: false,
        })
    }

    /// What the program printed, with paths in the mirror turned into the real ones that they stand for.
    pub fn with_real_paths(&self, printed: &[u8]) -> Vec<u8> {
        let root = self.mirror_root.as_os_str().as_bytes();
        let mut result = Vec::with_capacity(printed.len());
        let mut rest = 0;
        for found in memchr::memmem::find_iter(printed, root) {
            result.extend_from_slice(&printed[rest..found]);
            rest = found + root.len();
        }
        result.extend_from_slice(&printed[rest..]);
        result
    }

    /// The message for a family that has written more than its cap. It looks when a look is due, or `at_once`.
    pub fn excess(&mut self, root: Pid, at_once: bool) -> io::Result<Option<String>> {
        let began = Instant::now();
        if !at_once && began < self.next_check {
            return Ok(None);
        }
        let most = self.given.saturating_add(self.cap);
        let size = size_of_folders(&self.writable, most)?
            .saturating_add(os::unnamed_bytes(root, &self.writable[0])?);
        self.wrote_too_much |= size > most;
        self.saw_full_disk |= free_bytes(self.scratch.path())? < LEAST_FILE_SIZE;
        // A large folder is measured less often, so that watching takes a small part of a core.
        self.next_check =
            Instant::now() + (began.elapsed() * 10).clamp(CHECK_EVERY, CHECK_EVERY * 50);
        let mebibytes = crate::text::points(self.cap as f64 / f64::from(1 << 20));
        Ok(self.wrote_too_much.then(|| {
            tr!(
                "It wrote more than {mebibytes} MiB to files.",
                "В файлы записано больше {mebibytes} МиБ."
            )
        }))
    }

    /// Fails if something else filled the disk, which may be why this program failed.
    pub fn ensure_disk_had_room(&self) -> anyhow::Result<()> {
        let was_full = self.saw_full_disk || free_bytes(self.scratch.path())? < LEAST_FILE_SIZE;
        anyhow::ensure!(self.wrote_too_much || !was_full, "{}", disk_is_full());
        Ok(())
    }
}

impl Drop for Confinement {
    fn drop(&mut self) {
        if std::fs::remove_dir_all(self.scratch.path()).is_err() {
            open_up(self.scratch.path());
        }
    }
}

/// Makes folders removable that the program created without rights for their owner.
fn open_up(folder: &Path) {
    let _ = std::fs::set_permissions(folder, PermissionsExt::from_mode(0o700));
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
        .for_each(|entry| open_up(&entry.path()));
}

fn set_environment(start: &mut Start, scratch: &Path) -> io::Result<()> {
    let home = scratch.join("home");
    std::fs::create_dir(&home)?;
    std::fs::write(scratch.join("sitecustomize.py"), PYTHON_SUPPORT)?;
    start.env.retain(|name, _| name == "PATH");
    start
        .env
        .extend(["HOME", "TMPDIR"].map(|name| (name.into(), home.clone().into())));
    start.env.insert("LANG".into(), "C.UTF-8".into());
    start.env.insert("PYTHONPATH".into(), scratch.into());
    Ok(())
}

/// Stops counting once past `most`. A folder that cannot be looked into counts as past it.
fn size_of_folders(folders: &[PathBuf], most: u64) -> io::Result<u64> {
    let mut total = 0u64;
    for entry in folders.iter().flat_map(walkdir::WalkDir::new) {
        match entry
            .and_then(|entry| entry.metadata())
            .map_err(|error| error.into_io_error())
        {
            Ok(file) => total = total.saturating_add(file.len().max(LEAST_FILE_SIZE)),
            Err(Some(error)) => match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {}
                io::ErrorKind::PermissionDenied | io::ErrorKind::InvalidFilename => {
                    return Ok(most.saturating_add(1));
                }
                _ => return Err(error),
            },
            Err(None) => {}
        }
        if total > most {
            break;
        }
    }
    Ok(total)
}
