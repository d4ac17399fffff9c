//! Systems without `/proc`, subreapers or Landlock: process groups and silence have to do.

use super::{Activity, Start, Usage};
use rustix::process::Pid;
use std::io;
use std::os::fd::BorrowedFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};

pub fn spawn(start: Start) -> io::Result<Pid> {
    let [input, output, errors] = start.streams;
    let mut command = std::process::Command::new(start.program);
    command
        .args(start.args)
        .current_dir(start.folder)
        .env_clear()
        .envs(start.env);
    // SAFETY: `prepare` makes system calls only, which is allowed between fork and exec.
    unsafe { command.pre_exec(start.prepare) };
    command
        .stdin(input)
        .stdout(output)
        .stderr(errors)
        .spawn()
        .map(|child| Pid::from_child(&child))
}

pub fn check_process_list() -> anyhow::Result<()> {
    Ok(())
}

pub fn adopt_orphans() {}

pub fn die_with_parent() {}

pub fn children(_parent: Pid) -> io::Result<Vec<Pid>> {
    Ok(Vec::new())
}

pub fn family(root: Pid) -> io::Result<Vec<Pid>> {
    Ok(vec![root])
}

pub fn usage(_root: Pid) -> io::Result<Usage> {
    Ok(Usage::default())
}

pub fn activity(_root: Pid, _input: BorrowedFd) -> io::Result<Activity> {
    Ok(Activity::Unknown)
}

pub fn leave_inherited_children() -> io::Result<()> {
    Ok(())
}

pub fn unnamed_bytes(_root: Pid, _folder: &Path) -> io::Result<u64> {
    Ok(0)
}

pub enum Supervisor {}

impl Supervisor {
    pub fn begin(&mut self) -> io::Result<()> {
        match *self {}
    }

    pub fn requests(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    pub fn answer(&self, _root: Pid) -> io::Result<()> {
        match *self {}
    }
}

type Entrance = fn() -> io::Result<()>;

pub enum Sandbox {}

impl Sandbox {
    pub fn new(_readable: &[PathBuf], _denied: &[PathBuf]) -> anyhow::Result<Self> {
        anyhow::bail!(
            "the sandbox needs Linux; to run solutions unconfined, leave out --sandbox, or give `grade` --no-sandbox"
        )
    }

    pub fn shortfall(&self) -> Option<String> {
        match *self {}
    }

    pub fn can_read(&self, _path: &Path) -> bool {
        match *self {}
    }

    pub fn is_secret(&self, _path: &Path) -> bool {
        match *self {}
    }

    pub fn entrance(
        &self,
        _writable: &[&Path],
        _is_build: bool,
    ) -> anyhow::Result<(Entrance, Option<Supervisor>)> {
        match *self {}
    }
}
