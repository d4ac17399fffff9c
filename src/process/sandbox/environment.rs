//! The environment variables that a sandboxed process gets in place of ours.

use crate::process::files;
use crate::process::platform::Variables;
use std::io;
use std::path::Path;
use tempfile::TempDir;

/// What a language's runtime needs to work in the sandbox, whatever command starts it.
pub struct RuntimeSupport {
    /// The runtime reads the entries of `/etc` whose names start with this.
    pub settings: &'static str,
    /// The variable that tells the runtime where `files` are.
    pub variable: &'static str,
    /// Each with its name and its text.
    pub files: &'static [(&'static str, &'static str)],
}

pub struct Environment {
    pub variables: Variables,
    pub supports: Vec<&'static RuntimeSupport>,
    /// Holds the files of `supports`.
    folder: TempDir,
}

impl Environment {
    pub fn new(supports: Vec<&'static RuntimeSupport>) -> io::Result<Self> {
        let folder = files::private_temporary_folder("grader-support-")?;
        let mut variables: Variables = vec![("LANG".into(), "C.UTF-8".into())];
        variables.extend(std::env::var_os("PATH").map(|path| ("PATH".into(), path)));
        // Each process is given a home of its own. A warm parent has none, and must not fall back on the user's.
        variables.push(("HOME".into(), folder.path().join("no-home").into()));
        for support in &supports {
            variables.push((support.variable.into(), folder.path().into()));
            for (name, text) in support.files {
                std::fs::write(folder.path().join(name), text)?;
            }
        }
        Ok(Self {
            variables,
            supports,
            folder,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }
}
