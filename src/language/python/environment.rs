//! Keeps the `PYTHON*` variables of the user's shell, and the habits of Windows, from changing a verdict.

use super::Python;
use crate::language::Runtimes;
use crate::process::Launch;
use std::path::Path;
use std::sync::LazyLock;

/// These say where Python and its libraries are installed, so they stay.
const LOCATIONS: [&str; 5] = [
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONPLATLIBDIR",
    "PYTHONUSERBASE",
    "PYTHONNOUSERSITE",
];

/// The variables that are set and change how Python behaves, such as `PYTHONOPTIMIZE`, which drops every `assert`.
static SWITCHES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names
        .filter(|name| name.starts_with("PYTHON") && !LOCATIONS.contains(&name.as_str()))
        .collect()
});

/// The launch with the user's switches off, with UTF-8 streams, and with sets in the same order in every run.
pub fn made_uniform(mut launch: Launch) -> Launch {
    for name in SWITCHES.iter() {
        // Python takes an empty variable for one that is not set.
        launch = launch.with_env(name, "");
    }
    launch
        .with_env("PYTHONUTF8", 1)
        .with_env("PYTHONIOENCODING", "utf-8")
        .with_env("PYTHONHASHSEED", 0)
}

impl Runtimes {
    /// Finds the program of any command, as [`Launch::new`] does.
    ///
    /// Windows has no `python3`, which tasks name, and its Python speaks UTF-8 on a pipe only when told to.
    pub fn launch(&self, words: &[String], folder: &Path, memory: u64) -> anyhow::Result<Launch> {
        if !cfg!(windows) {
            return Launch::new(words, folder, memory);
        }
        let mut words = words.to_vec();
        if let Some(program) = words.first_mut().filter(|program| *program == "python3") {
            *program = self.executable(&Python)?.display().to_string();
        }
        Ok(Launch::new(&words, folder, memory)?.with_env("PYTHONUTF8", 1))
    }
}
