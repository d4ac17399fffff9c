//! Starting a program by forking a runtime that has already started, in place of starting the runtime anew.
//!
//! A language that can do so supplies a *warm parent*: a program that loads its runtime, runs nobody's code, and then
//! forks a *copy* for each request. `linux/warm.rs` gives the messages. Wherever that cannot be done, the program is
//! started in the plain way, and its caller sees no difference.

use super::Launch;
use super::platform::WarmParents;

/// Set to anything but the empty text, it makes every start a plain one.
const SWITCH: &str = "GRADER_NO_WARM_START";

/// A way to start warm, for [`Launch::warm`]. Its parents run from their first use until it is dropped.
#[cfg_attr(windows, allow(dead_code))]
pub struct WarmStart {
    /// A copy gets the variables of this launch before its runtime starts, and those of its own launch afterwards.
    pub(super) parent: Launch,
    pub(super) parents: WarmParents,
}

impl WarmStart {
    /// Nothing if the user has switched warm starts off.
    pub fn new(parent: Launch) -> Option<Self> {
        let is_off = std::env::var_os(SWITCH).is_some_and(|value| !value.is_empty());
        (!is_off).then(|| Self {
            parent,
            parents: WarmParents::default(),
        })
    }
}
