//! The earlier interface, for callers that have not moved yet.

pub mod os {
    pub use crate::process::leave_inherited_children;
    pub use crate::process::platform::Access as Sandbox;
}

pub(super) fn environment() -> std::io::Result<std::sync::Arc<super::sandbox::Environment>> {
    use std::sync::{Arc, Mutex, Weak};
    static SHARED: Mutex<Weak<super::sandbox::Environment>> = Mutex::new(Weak::new());
    let mut shared = super::lock(&SHARED);
    if let Some(environment) = shared.upgrade() {
        return Ok(environment);
    }
    let environment = Arc::new(super::sandbox::Environment::new(
        crate::language::sandbox_support(),
    )?);
    *shared = Arc::downgrade(&environment);
    Ok(environment)
}
