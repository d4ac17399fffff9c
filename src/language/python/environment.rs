//! Keeps the `PYTHON*` variables of the user's shell from changing a verdict.

use crate::process::Launch;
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
