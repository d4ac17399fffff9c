//! `--lang`, and the language that is spoken without it.

use clap::ValueEnum;
use std::ffi::OsString;

/// The variables that name the user's locale. The first that is set counts.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

/// A human language that the grader speaks.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Locale {
    En,
    Ru,
}

impl Locale {
    /// Sets the language of the whole process: the one asked for, or else the environment's.
    pub fn choose(asked_for: Option<Self>) {
        let locale = asked_for.unwrap_or_else(Self::from_environment);
        crate::locale::use_russian(locale == Self::Ru);
    }

    fn from_environment() -> Self {
        let name = LOCALE_VARIABLES
            .into_iter()
            .filter_map(|variable| std::env::var(variable).ok())
            .find(|name| !name.is_empty())
            .or_else(crate::process::system_language)
            .unwrap_or_default();
        match name.split(['_', '.', '-']).next() {
            Some("ru") => Self::Ru,
            _ => Self::En,
        }
    }

    /// The language that a command line asks for, and the line's other words.
    ///
    /// clap stops at `--help` or at the first mistake, so it would not see a `--lang` further on.
    pub fn take_from(mut line: &[OsString]) -> (Option<Self>, Vec<OsString>) {
        let (mut asked_for, mut others) = (None, Vec::new());
        while line.first().is_some_and(|word| word != "--") {
            if let Some((locale, rest)) = Self::at_the_start_of(line) {
                asked_for = Some(locale);
                line = rest;
            } else {
                others.push(line[0].clone());
                line = &line[1..];
            }
        }
        others.extend_from_slice(line);
        (asked_for, others)
    }

    /// Reads `--lang ru` or `--lang=ru`, and gives the words after it.
    fn at_the_start_of(line: &[OsString]) -> Option<(Self, &[OsString])> {
        let (value, rest) = match line {
            [flag, value, rest @ ..] if flag == "--lang" => (value.to_str()?, rest),
            [word, rest @ ..] => (word.to_str()?.strip_prefix("--lang=")?, rest),
            [] => return None,
        };
        let ignore_case = true;
        Some((Self::from_str(value, ignore_case).ok()?, rest))
    }
}
