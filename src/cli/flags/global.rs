//! The flags that every command takes.

use crate::report::Style;
use clap::{Args, ColorChoice, ValueEnum};

/// The variables that name the user's locale. The first that is set counts.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

/// A human language that the grader speaks.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Locale {
    En,
    Ru,
}

impl Locale {
    fn from_environment() -> Self {
        let name = LOCALE_VARIABLES
            .into_iter()
            .filter_map(|variable| std::env::var(variable).ok())
            .find(|name| !name.is_empty())
            .unwrap_or_default();
        match name.split(['_', '.', '-']).next() {
            Some("ru") => Self::Ru,
            _ => Self::En,
        }
    }
}

/// How the grader speaks, and how much of the machine it takes.
#[derive(Args)]
#[command(next_help_heading = "General")]
pub struct GlobalFlags {
    /// The language of rules, findings and summaries [default: from the locale]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Locale>,
    /// When to use colour; `auto` obeys NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    #[arg(num_args = 0..=1, default_missing_value = "always")]
    color: ColorChoice,
    /// How many processes to run at once [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// List every failing case, not only the findings
    #[arg(long, short, global = true)]
    pub verbose: bool,
}

impl GlobalFlags {
    /// Sets the locale and the number of threads for the whole process.
    pub fn apply(&self) -> anyhow::Result<()> {
        let locale = self.lang.unwrap_or_else(Locale::from_environment);
        crate::locale::use_russian(locale == Locale::Ru);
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
