//! One process's use of a workspace, with a cap on how much it may write there.

use super::Sandbox;
use super::workspace::{LEAST_FILE_SIZE, Workspace};
use crate::locale::tr;
use crate::process::files::free_bytes;
use crate::process::platform::{Child, Confinement, Start};
use crate::process::{Launch, lock};
use crate::text::points;
use anyhow::Context;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

const MOST_WRITTEN: u64 = 256 << 20;
const MOST_WRITTEN_BY_A_BUILD: u64 = 4 << 30;
/// With less room than this, a failure to write says more about the machine than about the solution.
const LEAST_ROOM: u64 = 128 << 10;
const SHORTEST_TIME_BETWEEN_MEASURES: Duration = Duration::from_millis(10);
const LONGEST_TIME_BETWEEN_MEASURES: Duration = Duration::from_millis(500);

pub struct Lease {
    sandbox: Arc<Sandbox>,
    workspace: Workspace,
    is_build: bool,
    has_fresh_folder: bool,
    /// In bytes: what we have laid in the fresh folder.
    laid: u64,
    /// In bytes: how much may be added to the workspace.
    cap: u64,
    next_measure: Instant,
    wrote_too_much: bool,
    saw_full_disk: bool,
}

/// One process's share of the temporary disk. It is measured once, so that all solutions of a run get the same.
pub fn room_to_write() -> anyhow::Result<u64> {
    static SHARE: OnceLock<u64> = OnceLock::new();
    let folder = std::env::temp_dir();
    let free = free_bytes(&folder).with_context(|| {
        tr!(
            "cannot use the temporary folder `{}`",
            "не удалось воспользоваться временной папкой `{}`",
            folder.display()
        )
    })?;
    // A quarter of an even share, since a process can overshoot between two measures.
    let share = *SHARE.get_or_init(|| free / 4 / rayon::current_num_threads() as u64);
    anyhow::ensure!(share >= LEAST_ROOM, "{}", disk_is_full());
    Ok(share)
}

fn disk_is_full() -> String {
    let folder = std::env::temp_dir();
    tr!(
        "the disk of `{}` is nearly full; free some space, or name another folder in TMPDIR",
        "на диске с `{}` почти нет места; освободите его или укажите другую папку в TMPDIR",
        folder.display()
    )
}

impl Lease {
    /// Nothing for a launch without a sandbox.
    pub fn for_launch(launch: &Launch) -> anyhow::Result<Option<Self>> {
        let Some(sandbox) = launch.sandbox.clone() else {
            return Ok(None);
        };
        let is_build = launch.may_write_folder;
        let workspace = if is_build {
            Workspace::for_a_build(&sandbox, &launch.folder)?
        } else {
            let spare = lock(&sandbox.spare).pop();
            spare.map_or_else(|| Workspace::with_mirror(&sandbox), Ok)?
        };
        let most = if is_build {
            MOST_WRITTEN_BY_A_BUILD
        } else {
            MOST_WRITTEN
        };
        let mut laid = 0;
        if let Some(fresh) = &launch.fresh_folder {
            fresh.lay(&workspace.fresh_folder())?;
            laid = workspace
                .size(u64::MAX)?
                .saturating_sub(workspace.size_at_the_start);
        }
        Ok(Some(Self {
            sandbox,
            workspace,
            is_build,
            has_fresh_folder: launch.fresh_folder.is_some(),
            laid,
            cap: room_to_write()?.min(most),
            next_measure: Instant::now() + SHORTEST_TIME_BETWEEN_MEASURES,
            wrote_too_much: false,
            saw_full_disk: false,
        }))
    }

    /// Keeps the workspace for the next process, unless anything in it has changed. All its users must have ended.
    pub fn give_back(mut self) {
        let is_emptied = !self.has_fresh_folder || self.workspace.empty_the_fresh_folder().is_ok();
        if is_emptied && self.workspace.is_as_new(&self.sandbox) {
            lock(&self.sandbox.spare).push(self.workspace);
        }
    }

    /// Changes `start` so that the program runs in the sandbox.
    pub fn confine<'a>(&'a self, start: &mut Start<'a>) -> io::Result<()> {
        if !self.is_build {
            let root = self.workspace.mirror_root();
            let private = |path: &Path| {
                self.sandbox
                    .mirror
                    .place_of(&root, path)
                    .unwrap_or(path.into())
            };
            start.folder = match self.has_fresh_folder {
                true => self.fresh_folder(),
                false => private(&std::path::absolute(&start.folder)?),
            };
            start.program = private(&start.program);
            for word in &mut start.args {
                *word = private(Path::new(word)).into();
            }
        }
        start
            .env
            .extend(["HOME", "TMPDIR"].map(|name| (name.into(), self.workspace.home().into())));
        start.confinement = Some(Confinement {
            permit: &self.workspace.permit,
            env: &self.sandbox.environment.variables,
            largest_file: self.largest_size().saturating_add(1),
        });
        Ok(())
    }

    pub fn fresh_folder(&self) -> PathBuf {
        self.workspace.fresh_folder()
    }

    fn largest_size(&self) -> u64 {
        (self.workspace.size_at_the_start + self.laid).saturating_add(self.cap)
    }

    /// What the program printed, with paths in the mirror turned into the real ones that they stand for.
    pub fn with_real_paths(&self, printed: &[u8]) -> Vec<u8> {
        let root = self.workspace.mirror_root();
        let root = root.as_os_str().as_encoded_bytes();
        let mut result = Vec::with_capacity(printed.len());
        let mut rest = 0;
        for found in memchr::memmem::find_iter(printed, root) {
            result.extend_from_slice(&printed[rest..found]);
            rest = found + root.len();
        }
        result.extend_from_slice(&printed[rest..]);
        result
    }

    pub fn is_measuring_due(&self) -> bool {
        Instant::now() >= self.next_measure
    }

    /// Measures what has been written, and gives a sentence if that is more than the cap.
    pub fn excess(&mut self, child: &Child) -> io::Result<Option<String>> {
        let began = Instant::now();
        let workspace = &self.workspace;
        let in_named_files = match workspace.looks_untouched() {
            true => workspace.size_at_the_start,
            false => workspace.size(self.largest_size())?,
        };
        let size = in_named_files.saturating_add(child.unnamed_bytes(workspace.folder())?);
        self.wrote_too_much |= size > self.largest_size();
        self.saw_full_disk |= self.is_disk_full()?;

        // A large folder is measured less often, so that watching takes a small part of a core.
        let pause = (began.elapsed() * 10).clamp(
            SHORTEST_TIME_BETWEEN_MEASURES,
            LONGEST_TIME_BETWEEN_MEASURES,
        );
        self.next_measure = Instant::now() + pause;
        Ok(self.wrote_too_much.then(|| {
            let mebibytes = points(self.cap as f64 / f64::from(1 << 20));
            tr!(
                "It wrote more than {mebibytes} MiB to files.",
                "В файлы записано больше {mebibytes} МиБ."
            )
        }))
    }

    /// Fails if something else filled the disk, which may be why this program failed.
    pub fn ensure_disk_had_room(&self) -> anyhow::Result<()> {
        let was_full = self.saw_full_disk || self.is_disk_full()?;
        anyhow::ensure!(self.wrote_too_much || !was_full, "{}", disk_is_full());
        Ok(())
    }

    fn is_disk_full(&self) -> io::Result<bool> {
        Ok(free_bytes(self.workspace.folder())? < LEAST_FILE_SIZE)
    }
}
