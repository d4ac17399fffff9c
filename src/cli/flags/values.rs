//! Parsers of flags' values. Each error says what to write instead.

use crate::locale::{phrase, tr};
use crate::report::Format;
use crate::run::Shard;
use crate::text::suggestion;
use clap::ValueEnum;
use std::path::PathBuf;
use std::time::Duration;

/// A report that is to be written to a file.
#[derive(Clone)]
pub struct ReportFile {
    pub format: Format,
    pub path: PathBuf,
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(phrase(
            "give a number of seconds from 0.001 to 86400",
            "укажите число секунд от 0.001 до 86400",
        )
        .into()),
    }
}

pub fn jobs(text: &str) -> Result<u16, String> {
    match text.parse() {
        Ok(jobs @ 1..=256) => Ok(jobs),
        _ => Err(tr!(
            "give a whole number from 1 to 256",
            "укажите целое число от 1 до 256"
        )),
    }
}

pub fn mebibytes(text: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(mebibytes @ 1..) => Ok(mebibytes),
        _ => Err(tr!(
            "give a whole number of MiB, such as 512",
            "укажите целое число МиБ, например 512"
        )),
    }
}

pub fn percent(text: &str) -> Result<f64, String> {
    match text.trim_end_matches('%').parse() {
        Ok(percent @ 0.0..=100.0) => Ok(percent),
        _ => Err(phrase(
            "give a percentage from 0 to 100",
            "укажите процент от 0 до 100",
        )
        .into()),
    }
}

/// Parses `I/N`.
pub fn shard(text: &str) -> Result<Shard, String> {
    if let Some((index, count)) = text.split_once('/')
        && let Ok(index) = index.parse()
        && let Ok(count) = count.parse()
        && (1..=count).contains(&index)
    {
        return Ok(Shard { index, count });
    }
    Err(phrase(
        "write I/N with I from 1 to N, such as 1/4",
        "нужна запись I/N, где I от 1 до N, например 1/4",
    )
    .into())
}

/// Parses `KIND=PATH`.
pub fn report_file(text: &str) -> Result<ReportFile, String> {
    let (kind, path) = text
        .split_once('=')
        .filter(|(_, path)| !path.is_empty())
        .ok_or(phrase(
            "write KIND=PATH, such as junit=report.xml",
            "нужна запись ВИД=ПУТЬ, например junit=report.xml",
        ))?;
    let ignore_case = true;
    let format = Format::from_str(kind, ignore_case).map_err(|_| unknown_kind(kind))?;
    let path = PathBuf::from(path);
    if path.is_dir() {
        return Err(tr!(
            "`{}` is a folder; name a file",
            "`{}` — папка; укажите файл",
            path.display()
        ));
    }
    Ok(ReportFile { format, path })
}

fn unknown_kind(kind: &str) -> String {
    let known: Vec<_> = Format::value_variants()
        .iter()
        .filter_map(ValueEnum::to_possible_value)
        .collect();
    let advice = suggestion(kind, known.iter().map(|value| value.get_name()));
    tr!(
        "unknown kind `{kind}`; {advice}",
        "нет отчёта вида `{kind}`; {advice}"
    )
}
