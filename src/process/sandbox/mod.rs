//! The sandbox, as far as it is the same on every platform. `docs/security.md` says what it promises.
//!
//! A [`Policy`] decides what a solution may read, and puts a [`Sandbox`] on its launch. Each process of that launch
//! takes a [`Lease`] on a workspace: a private folder with a mirror of the place where it runs.

mod environment;
mod lease;
mod mirror;
mod policy;
mod refusal;
mod workspace;

pub use environment::RuntimeSupport;
pub use lease::Lease;
pub use policy::{Policy, own_folders};

use super::platform::Access;
use environment::Environment;
use mirror::Mirror;
use std::sync::{Arc, Mutex};
use workspace::Workspace;

/// What all processes of one sandboxed launch have in common.
pub struct Sandbox {
    access: Arc<Access>,
    mirror: Mirror,
    environment: Arc<Environment>,
    /// Workspaces that their last process left as it found them. Making one costs more than a warm start does.
    spare: Mutex<Vec<Workspace>>,
}

/// One line on how this machine's sandbox differs from the full one, if it does. Fails if it has none.
pub fn sandbox_shortfall() -> anyhow::Result<Option<String>> {
    Ok(Access::new(&[], &[])?.shortfall())
}
