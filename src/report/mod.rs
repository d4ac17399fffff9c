//! A [`Report`] to bytes, one file for each format. Whatever a solution wrote stays text in all of them.

pub mod audit;
mod baseline;
pub mod changes;
pub mod class;
mod details;
mod drawing;
mod failures;
mod faulty_line;
mod github;
mod gradescope;
mod html;
mod human;
mod json;
mod junit;
mod markdown;
pub mod matrix;
mod page;
pub mod runner_commands;
mod sections;
mod sentences;
mod tap;
pub mod tasks;
mod terminal;
mod text_diff;

pub use github::annotations;

use crate::model::Report;
use runner_commands::{MARKUP, PLAIN, QUOTED};
use std::io::Write;
use terminal::plain;

/// A kind of report, as `--format` and `--report` name it.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    Human,
    Json,
    Junit,
    Tap,
    Github,
    Markdown,
    Html,
    Gradescope,
}

/// How a report for a person looks.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub colour: bool,
    /// List every failing case, not only the findings.
    pub verbose: bool,
}

impl Style {
    pub fn apply(self, coloured: String) -> String {
        if self.colour {
            coloured
        } else {
            plain(&coloured)
        }
    }
}

pub fn write(
    report: &Report,
    format: Format,
    style: Style,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let human = || style.apply(human::render(report, style.verbose));
    let text = match format {
        Format::Json => return json::write(report, out),
        Format::Junit => junit::render(report)?,
        Format::Human => human(),
        Format::Tap => QUOTED.defuse(&tap::render(report)),
        Format::Github => github::without_commands(&human()) + &annotations(report),
        Format::Markdown => PLAIN.defuse(&markdown::render(report)),
        Format::Html => MARKUP.defuse(&html::render(report)?),
        Format::Gradescope => QUOTED.defuse(&gradescope::render(report)),
    };
    Ok(out.write_all(text.as_bytes())?)
}
