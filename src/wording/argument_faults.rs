//! Tells an author what is wrong with a case's arguments.

use crate::locale::tr;
use crate::model::{ArgumentFault, MisfitKind};
use crate::text::{shorten, suggestion};
use std::fmt;

const LONGEST_NAME: usize = 60;
const LONGEST_VALUE: usize = 80;

impl ArgumentFault {
    pub fn cause(&self) -> String {
        match self {
            Self::Unknown {
                function, argument, ..
            } => {
                tr!(
                    "`{function}` has no argument `{}`",
                    "у `{function}` нет аргумента `{}`",
                    shorten(argument, LONGEST_NAME)
                )
            }
            Self::Missing { function, params } => {
                tr!(
                    "`{function}` also needs the argument `{}`",
                    "для `{function}` нужно указать ещё `{}`",
                    params.join("`, `")
                )
            }
            Self::Misfit { argument, misfit } => {
                let value = shorten(&misfit.value.to_string(), LONGEST_VALUE);
                let problem = match &misfit.kind {
                    MisfitKind::NotOfType(kind) => tr!(
                        "must be {kind}, not {value}",
                        "должен иметь тип {kind}, а указано {value}"
                    ),
                    MisfitKind::Repeated => tr!("lists {value} twice", "содержит {value} дважды"),
                };
                format!("`{argument}{}` {problem}", misfit.path)
            }
        }
    }

    /// What to do, where the cause does not say it.
    pub fn advice(&self) -> Option<String> {
        let Self::Unknown {
            argument, params, ..
        } = self
        else {
            return None;
        };
        Some(suggestion(argument, params.iter().map(|name| &**name)))
    }
}

impl fmt::Display for ArgumentFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.advice() {
            Some(advice) => write!(out, "{}; {advice}", self.cause()),
            None => out.write_str(&self.cause()),
        }
    }
}

impl std::error::Error for ArgumentFault {}
