//! Reads what a compiler printed as it failed, and tells whose fault that is.

use super::Sources;
use crate::language::scanning::pattern;
use crate::language::{Language, Uncompiled};
use crate::locale::tr;
use crate::model::Place;
use crate::text::shorten;
use anyhow::anyhow;
use std::path::Path;

const LONGEST_REASON: usize = 400;

/// What a compiler printed, with files named as in its own folder.
pub struct Complaints {
    pub printed: String,
}

/// An error that names a line.
pub struct Complaint<'a> {
    pub file: &'a str,
    pub line: usize,
    pub reason: &'a str,
}

impl Complaints {
    pub(super) fn new(printed: &str, folder: &Path) -> Self {
        let real = crate::files::resolve(folder);
        Self {
            printed: printed.replace(&format!("{}/", real.display()), ""),
        }
    }

    /// The errors, as compilers and linkers of all makes write them.
    pub fn errors(&self) -> impl Iterator<Item = Complaint<'_>> {
        let error = pattern!(
            r"(?m)^(?:\S*ld: )?(.+?):([0-9]+)(?::[0-9]+)?: (?:(?:fatal )?error(?:\[E[0-9]+\])?: (.*)|((?:undefined reference|multiple definition)[^;\n]*))"
        );
        error.captures_iter(&self.printed).filter_map(|found| {
            Some(Complaint {
                file: found.get(1)?.as_str(),
                line: found[2].parse().ok()?,
                reason: found.get(3).or(found.get(4))?.as_str(),
            })
        })
    }

    /// An [`Uncompiled`] if the solution is to blame, and else an error of the machine.
    pub fn into_error(self, language: &'static dyn Language, sources: &Sources) -> anyhow::Error {
        let is_disk_full = self.printed.contains("No space left on device");
        match self.first_fault(sources) {
            Some((reason, place)) if !is_disk_full => {
                let reason = shorten(&reason, LONGEST_REASON);
                let message = tr!(
                    "The file does not compile: {reason}",
                    "Файл не компилируется: {reason}"
                );
                anyhow!(Uncompiled {
                    language,
                    message,
                    place: place.or_else(|| sources.place(&sources.files[0].name, 1)),
                })
            }
            _ => anyhow!(tr!(
                "cannot compile {}: {}",
                "не удалось скомпилировать {}: {}",
                language.name(),
                self.printed
            )),
        }
    }

    /// The first error in the solution. Later ones most often follow from it.
    fn first_fault(&self, sources: &Sources) -> Option<(String, Option<Place>)> {
        let Some(error) = self.errors().next() else {
            let of_linker = pattern!(
                r"(?m)(?:undefined reference|undefined symbol|Undefined symbols|multiple definition|relocation truncated|^error\[E[0-9]+\])[^;\n]*"
            );
            return Some((of_linker.find(&self.printed)?.as_str().into(), None));
        };
        let place = sources.place(error.file, error.line);
        let mut reason = error.reason.to_string();
        // Some compilers name what they cannot find on a line of its own.
        if let Some(symbol) = pattern!(r"(?m)^ +symbol: +(.*)").captures(&self.printed) {
            reason = format!("{reason}: {}", &symbol[1]);
        }
        Some((reason, place.or_else(|| self.line_that_led_there(sources))))
    }

    /// For an error in a library's header: the last line of the solution's that the compiler mentions.
    fn line_that_led_there(&self, sources: &Sources) -> Option<Place> {
        let mentions = pattern!(r"([^ \n:]+):([0-9]+)[:,]").captures_iter(&self.printed);
        let places = mentions.filter_map(|found| sources.place(&found[1], found[2].parse().ok()?));
        places.last()
    }
}
