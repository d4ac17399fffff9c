//! English and Russian. A message is written in both where it is used, so it cannot lack one.

use std::sync::atomic::{AtomicBool, Ordering};

static RUSSIAN: AtomicBool = AtomicBool::new(false);

pub fn use_russian(russian: bool) {
    RUSSIAN.store(russian, Ordering::Relaxed);
}

pub fn is_russian() -> bool {
    RUSSIAN.load(Ordering::Relaxed)
}

/// `format!` with an English and a Russian template.
macro_rules! tr {
    ($en:literal, $ru:literal $(, $argument:expr)* $(,)?) => {
        if $crate::locale::is_russian() { format!($ru $(, $argument)*) } else { format!($en $(, $argument)*) }
    };
}
pub(crate) use tr;

/// Words without blanks, in the user's language. Unlike [`tr!`], it allocates nothing.
pub fn phrase(en: &'static str, ru: &'static str) -> &'static str {
    if is_russian() { ru } else { en }
}

/// An author's words, in one language or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub en: Option<String>,
    pub ru: Option<String>,
}

impl Text {
    pub fn get(&self) -> &str {
        let (wanted, other) = if is_russian() {
            (&self.ru, &self.en)
        } else {
            (&self.en, &self.ru)
        };
        wanted
            .as_deref()
            .or(other.as_deref())
            .unwrap_or_default()
            .trim()
    }
}

/// The number with its noun: English singular and plural, Russian forms for 1, 2 and 5.
pub fn count(number: usize, en: [&str; 2], ru: [&str; 3]) -> String {
    let noun = if is_russian() {
        ru[russian_form(number)]
    } else {
        en[usize::from(number != 1)]
    };
    format!("{number} {noun}")
}

pub fn cases(number: usize) -> String {
    count(number, ["case", "cases"], ["тест", "теста", "тестов"])
}

/// "3 of 21 cases". Russian takes the genitive here, which has forms of its own.
pub fn part_of_cases(part: usize, whole: usize) -> String {
    tr!(
        "{part} of {}",
        "{part} из {}",
        count(whole, ["case", "cases"], ["теста", "тестов", "тестов"])
    )
}

fn russian_form(number: usize) -> usize {
    match (number % 10, number % 100) {
        (_, 11..=14) => 2,
        (1, _) => 0,
        (2..=4, _) => 1,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn russian_plurals() {
        let forms = [0, 1, 2, 4, 5, 11, 12, 14, 21, 22, 101, 111].map(super::russian_form);
        assert_eq!(forms, [2, 0, 1, 1, 2, 2, 2, 2, 0, 1, 0, 2]);
    }
}
