//! Errors, warnings and notes on stderr, each under its label in the user's language.

use super::output::warn;
use crate::locale::phrase;
use crate::wording::translate_system_errors;

/// Says why the command cannot go on.
pub fn print_error(error: &anyhow::Error) {
    print_labelled(phrase("error", "ошибка"), format!("{error:#}").trim_end());
}

/// Says what is amiss, though the command goes on.
pub fn print_warning(text: &str) {
    print_labelled(phrase("warning", "предупреждение"), text);
}

/// Says what is merely worth knowing.
pub fn print_note(text: &str) {
    print_labelled(phrase("note", "примечание"), text);
}

fn print_labelled(label: &str, text: &str) {
    warn(&format!("{label}: {}", translate_system_errors(text)));
}
