//! A language's help with running a task's existing tests.
//!
//! Any framework's JUnit report tells how its tests went, but only at the end. A harness is our own code inside a
//! framework that the language knows. It tells of each test as it starts and ends, so a hang or a crash costs one test.

use super::Runtimes;
use crate::process::Launch;
use std::path::Path;

/// Runs inside a language's usual test frameworks. `solution/existing_tests/journal.rs` says what it must tell.
pub trait TestHarness: Sync {
    /// The task's command line as it is to be run.
    fn adapt(&self, line: &str, runtimes: &Runtimes) -> anyhow::Result<TestCommand>;

    /// Writes the harness to `folder`, which holds the working folder, and has the launch load it from there.
    fn equip(&self, launch: Launch, folder: &Path) -> anyhow::Result<Launch>;
}

/// A command line that runs tests.
pub struct TestCommand {
    pub line: String,
    /// Whether it names a framework in which the harness is sure to run.
    pub is_harnessed: bool,
    /// False for a framework that cannot write JUnit, so that only the harness tells of its tests.
    pub writes_junit: bool,
}

impl TestCommand {
    /// A command of which nothing is known.
    pub fn plain(line: String) -> Self {
        Self {
            line,
            is_harnessed: false,
            writes_junit: true,
        }
    }
}
