//! Systems without `/proc`, subreapers or Landlock: process groups and silence have to do.

use super::{Activity, Usage};
use rustix::process::Pid;
use std::io;
use std::os::fd::BorrowedFd;
use std::path::{Path, PathBuf};

pub fn adopt_orphans() {}

pub fn die_with_parent() {}

pub fn children(_parent: Pid) -> Vec<Pid> {
    Vec::new()
}

pub fn family(root: Pid) -> Vec<Pid> {
    vec![root]
}

pub fn usage(_root: Pid) -> Usage {
    Usage::default()
}

pub fn activity(_root: Pid, _input: BorrowedFd) -> Activity {
    Activity::Unknown
}

pub enum Sandbox {}

impl Sandbox {
    pub fn new(_readable: &[PathBuf], _denied: &[PathBuf]) -> anyhow::Result<Self> {
        anyhow::bail!("the sandbox needs Linux")
    }

    pub fn entrance(&self, _writable: &[&Path], _is_build: bool) -> anyhow::Result<fn() -> io::Result<()>> {
        match *self {}
    }
}
