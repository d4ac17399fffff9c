//! What a program printed, as text. On Windows that is often not UTF-8, but in one of the system's code pages.

use super::platform::code_pages;
use encoding_rs::Encoding;
use std::borrow::Cow;

pub fn printed_text(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => in_the_likeliest_of(&code_pages(), bytes),
    }
}

/// The reading with the most Russian letters, unless the bytes are UTF-8 with a little damage.
///
/// Only cp866 among the consoles' own code pages can be read, so no other alphabet has two readings.
fn in_the_likeliest_of<'a>(pages: &[&'static Encoding], bytes: &'a [u8]) -> Cow<'a, str> {
    let as_utf8 = String::from_utf8_lossy(bytes);
    let beyond_ascii = as_utf8.chars().filter(|letter| !letter.is_ascii()).count();
    let damaged = as_utf8.matches(char::REPLACEMENT_CHARACTER).count();
    if damaged * 2 <= beyond_ascii {
        return as_utf8;
    }
    let readings = pages
        .iter()
        .map(|page| page.decode_without_bom_handling(bytes).0);
    let letters = |text: &Cow<str>| text.matches(|letter| ('А'..='я').contains(&letter)).count();
    // Of equal readings the last is taken, which must be that of the first page.
    readings.rev().max_by_key(letters).unwrap_or(as_utf8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{IBM866, UTF_8, WINDOWS_1251};

    #[test]
    fn russian_is_read_in_either_code_page_and_in_cut_utf8() {
        let pages = [WINDOWS_1251, IBM866];
        for text in ["Привет", "Её ход: ", "Победил X", "ничья", "Ошибка!"]
        {
            for page in pages {
                assert_eq!(in_the_likeliest_of(&pages, &page.encode(text).0), text);
            }
        }
        let (whole, ..) = UTF_8.encode("ничья");
        assert_eq!(in_the_likeliest_of(&pages, &whole[..9]), "ничь\u{fffd}");
    }
}
