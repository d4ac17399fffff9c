//! What a package's `problem.yaml` says, in the legacy format and in the newer ones.

use crate::files;
use anyhow::{Context, bail, ensure};
use serde_yaml::Value;
use std::path::Path;

const LARGEST_SETTINGS: u64 = 1 << 20;

/// Who judges a solution's output.
#[derive(Clone, Copy, PartialEq)]
pub enum Judging {
    /// It is compared with the answer file.
    Default,
    Validator,
    Interactor,
}

/// The settings that matter to a verdict.
pub struct Problem {
    pub title: Option<String>,
    pub judging: Judging,
    /// Whether its judge gives partial scores.
    pub is_scored: bool,
    /// The arguments for the validator, or for the default comparison.
    pub flags: Vec<String>,
    pub seconds: Option<f64>,
    pub mebibytes: Option<u64>,
}

impl Problem {
    pub fn read(package: &Path) -> anyhow::Result<Self> {
        let path = package.join("problem.yaml");
        ensure!(
            path.is_file() || package.join("data").is_dir(),
            "it is no problem package: it has neither `problem.yaml` nor `data`"
        );
        let settings = settings_in(&path)?;
        let kinds = [words(&settings["type"]), words(&settings["validation"])].concat();
        let is = |kind: &str| kinds.iter().any(|word| word == kind);
        for kind in ["multi-pass", "submit-answer"] {
            ensure!(!is(kind), "a problem of the type `{kind}` cannot be a task");
        }
        // In the legacy format only `validation` says whether the package's validator is used.
        let judging = if is("interactive") {
            Judging::Interactor
        } else if is("custom") || (!is("default") && package.join("output_validator").is_dir()) {
            Judging::Validator
        } else {
            Judging::Default
        };
        let name = &settings["name"];
        let in_any_language = name.as_mapping().and_then(|names| names.values().next());
        let title = [name, &name["en"]].into_iter().chain(in_any_language);
        Ok(Self {
            title: title.filter_map(Value::as_str).next().map(String::from),
            judging,
            is_scored: is("scoring") || is("score"),
            flags: words(&settings["validator_flags"]),
            seconds: time_limit(&settings, package)?,
            mebibytes: settings["limits"]["memory"].as_u64(),
        })
    }
}

/// The flags that a folder of data sets for itself and the folders below it, if it sets any.
pub fn flags_of_group(folder: &Path) -> anyhow::Result<Option<Vec<String>>> {
    for name in ["test_group.yaml", "testdata.yaml"] {
        if let Some(flags) = flags_in(&folder.join(name))? {
            return Ok(Some(flags));
        }
    }
    Ok(None)
}

/// The flags that the settings of a group or of one test give, if there are such.
pub fn flags_in(path: &Path) -> anyhow::Result<Option<Vec<String>>> {
    let settings = settings_in(path)?;
    if !words(&settings["args"]).is_empty() {
        bail!(
            "`{}` gives the solution `args`, which are not imported",
            path.display()
        );
    }
    let keys = ["output_validator_args", "output_validator_flags"];
    let given = keys.iter().find_map(|key| settings.get(key));
    Ok(given.map(words))
}

/// A file that is not there says nothing.
fn settings_in(path: &Path) -> anyhow::Result<Value> {
    if !path.exists() {
        return Ok(Value::Null);
    }
    serde_yaml::from_str(&files::read_text(path, LARGEST_SETTINGS)?)
        .with_context(|| format!("`{}` is not valid YAML", path.display()))
}

/// A setting may be a text of words or a list of them.
fn words(setting: &Value) -> Vec<String> {
    match setting {
        Value::String(text) => text.split_whitespace().map(String::from).collect(),
        Value::Number(number) => vec![number.to_string()],
        Value::Sequence(items) => items.iter().flat_map(words).collect(),
        _ => Vec::new(),
    }
}

/// The legacy format has no key for it, so tools keep it in files of their own.
fn time_limit(settings: &Value, package: &Path) -> anyhow::Result<Option<f64>> {
    let text_of = |name| files::read_text(&package.join(name), LARGEST_SETTINGS).ok();
    let of_domjudge = || {
        text_of("domjudge-problem.ini")?.lines().find_map(|line| {
            let (key, value) = line.split_once('=')?;
            (key.trim() == "timelimit").then(|| value.replace(['"', '\''], ""))
        })
    };
    let written = words(&settings["limits"]["time_limit"]).pop();
    let Some(written) = written
        .or_else(|| text_of(".timelimit"))
        .or_else(of_domjudge)
    else {
        return Ok(None);
    };
    match written.trim().parse::<f64>() {
        Ok(seconds) if seconds.is_finite() && seconds > 0.0 => Ok(Some(seconds)),
        _ => bail!(
            "its time limit `{}` is not a number of seconds",
            written.trim()
        ),
    }
}
