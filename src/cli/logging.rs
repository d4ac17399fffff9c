//! `GRADER_LOG`, which shows on stderr why the grader did what it did.

use super::output::warn;
use crate::locale::tr;
use anyhow::{anyhow, ensure};
use std::io::{self, Write};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::time::Uptime;
use tracing_subscriber::prelude::*;

const VARIABLE: &str = "GRADER_LOG";

/// Sends the events that the variable asks for to stderr. Without it, events cost next to nothing.
pub fn start() -> anyhow::Result<()> {
    let value = std::env::var_os(VARIABLE).unwrap_or_default();
    let value = value.to_string_lossy();
    if value.trim().is_empty() {
        return Ok(());
    }
    let targets = parse(&value).map_err(|error| {
        anyhow!(tr!(
            "{VARIABLE}=`{value}`: {error}; write a level such as `debug`, \
             or a module and a level such as `grader::process=debug`",
            "{VARIABLE}=`{value}`: {error}; укажите уровень, например `debug`, или модуль и уровень, например `grader::process=debug`"
        ))
    })?;
    let events = tracing_subscriber::fmt::layer()
        .with_timer(Uptime::default())
        .with_writer(|| EventWriter);
    let subscriber = tracing_subscriber::registry().with(targets).with(events);
    Ok(tracing::subscriber::set_global_default(subscriber)?)
}

fn parse(value: &str) -> anyhow::Result<Targets> {
    let directives: Vec<&str> = value
        .split(',')
        .map(str::trim)
        .filter(|directive| !directive.is_empty())
        .collect();
    let targets: Targets = directives.join(",").parse()?;
    // `Targets` takes any unknown word for a module, so a misspelt level would show nothing.
    for (module, _level) in &targets {
        ensure!(
            module == "grader" || module.starts_with("grader::"),
            tr!(
                "`{module}` is neither a level nor a module of grader",
                "`{module}` — не уровень и не модуль grader"
            )
        );
    }
    Ok(targets)
}

/// Prints an event as a warning is printed, since it too may quote a solution.
struct EventWriter;

impl Write for EventWriter {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        warn(String::from_utf8_lossy(event).trim_end());
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
