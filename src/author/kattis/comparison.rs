//! The flags of Kattis's default validator, as a task's `compare`.

use crate::model::Value;
use anyhow::{Context, bail, ensure};
use indexmap::IndexMap;

/// With no flags, answers are compared word by word and in any letter case.
pub fn of_flags(flags: &[String]) -> anyhow::Result<Value> {
    let mut settings =
        IndexMap::from([("tokens", Value::from(true)), ("ignore_case", true.into())]);
    let mut has_tolerance = false;
    let mut words = flags.iter();
    while let Some(flag) = words.next() {
        let (keys, value): (&[_], _) = match flag.as_str() {
            "case_sensitive" => (&["ignore_case"], false.into()),
            "space_change_sensitive" => (&["tokens"], false.into()),
            "float_absolute_tolerance" => (&["tolerance"], tolerance(flag, words.next())?),
            "float_relative_tolerance" => (&["relative_tolerance"], tolerance(flag, words.next())?),
            "float_tolerance" => (
                &["tolerance", "relative_tolerance"],
                tolerance(flag, words.next())?,
            ),
            _ => bail!("the default validator has no flag `{flag}`"),
        };
        has_tolerance |= flag.starts_with("float");
        settings.extend(keys.iter().map(|&key| (key, value.clone())));
    }
    ensure!(
        !has_tolerance || settings["tokens"] == true.into(),
        "a task cannot have both `space_change_sensitive` and a tolerance"
    );
    Ok(Value::map(settings))
}

fn tolerance(flag: &str, word: Option<&String>) -> anyhow::Result<Value> {
    let number = word.and_then(|word| word.parse::<f64>().ok());
    let number = number.filter(|number| number.is_finite() && *number >= 0.0);
    number
        .map(Value::Float)
        .with_context(|| format!("the flag `{flag}` needs a number after it"))
}
