//! What stands for the sandbox where there is none. No value of these types can be made.

use crate::locale::tr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub enum Access {}

impl Access {
    pub fn new(_readable: &[PathBuf], _denied: &[PathBuf]) -> anyhow::Result<Self> {
        anyhow::bail!(tr!(
            "the sandbox needs Linux; to run solutions with all your own rights, leave out --sandbox, or give `grade` --no-sandbox",
            "песочница есть только в Linux; чтобы запустить решения со всеми вашими правами, уберите --sandbox, а команде `grade` дайте --no-sandbox"
        ))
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
}

pub enum Permit {}

impl Permit {
    pub fn new(
        access: Arc<Access>,
        _writable: &[PathBuf],
        _is_build: bool,
    ) -> anyhow::Result<Self> {
        match *access {}
    }
}
