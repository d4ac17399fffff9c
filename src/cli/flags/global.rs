//! The flags that every command takes.

use super::{Locale, values};
use crate::report::Style;
use clap::{Args, ColorChoice};

/// How the grader speaks, and how much of the machine it takes.
#[derive(Args)]
#[command(next_help_heading = "General")]
pub struct GlobalFlags {
    /// The language of rules, findings, errors and this help [default: from the locale]
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Locale>,
    /// When to use colour; `auto` obeys NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    #[arg(num_args = 0..=1, default_missing_value = "always")]
    color: ColorChoice,
    /// How many processes to run at once [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", value_parser = values::jobs)]
    jobs: Option<u16>,
    /// List every failing case, not only the findings
    #[arg(long, short, global = true)]
    pub verbose: bool,
}

impl GlobalFlags {
    /// Sets the number of threads for the whole process.
    pub fn start_threads(&self) -> anyhow::Result<()> {
        if let Some(jobs) = self.jobs {
            rayon::ThreadPoolBuilder::new()
                .num_threads(jobs.into())
                .build_global()?;
        }
        Ok(())
    }

    pub fn stdout_style(&self) -> Style {
        let colour = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
            }
        };
        Style {
            colour,
            verbose: self.verbose,
        }
    }

    pub fn file_style(&self) -> Style {
        Style {
            colour: false,
            verbose: self.verbose,
        }
    }
}
