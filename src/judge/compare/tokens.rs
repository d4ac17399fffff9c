//! Compares two texts word by word.

use super::numbers::{has_tolerance, same_number};
use super::printed::number;
use super::{Comparer, Difference, is_on};
use crate::locale::tr;
use crate::model::{Type, Value};

/// The words of a text. Only ASCII white space parts them: a no-break space is a letter.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_space = |character: char| character.is_ascii_whitespace() || character == '\x0b';
    text.split(is_space).filter(|word| !word.is_empty())
}

impl Comparer<'_> {
    pub(super) fn word_difference(self, expected: &str, actual: &str) -> Option<Difference> {
        if is_on(self.options.any_order) {
            let [expected, actual] = [expected, actual].map(|text| self.lines_of_words(text));
            return self.unordered_difference(&expected, &actual, &Type::Any);
        }
        let index = self.first_unlike_word(expected, actual)?;
        let [wanted, got] = [expected, actual].map(|text| match words(text).nth(index) {
            Some(word) => self.quote(&word.into(), &Type::Any),
            None => tr!("the end of the text", "конец текста"),
        });
        let number = index + 1;
        Some(Difference::new(tr!(
            "at word {number}, expected {wanted}, got {got}",
            "на месте слова {number} ожидалось {wanted}, получено {got}"
        )))
    }

    /// How many words the texts share before they differ, if they do.
    pub fn first_unlike_word(self, expected: &str, actual: &str) -> Option<usize> {
        let (mut expected, mut actual) = (words(expected), words(actual));
        let mut index = 0;
        loop {
            match (expected.next(), actual.next()) {
                (None, None) => return None,
                (Some(wanted), Some(got)) if self.same_word(wanted, got) => index += 1,
                _ => return Some(index),
            }
        }
    }

    fn same_word(self, wanted: &str, got: &str) -> bool {
        wanted == got || same_number(&self.value_of(wanted), &self.value_of(got), self.options)
    }

    /// Without a tolerance a number is a word like any other, so `1.0` is not `1`.
    fn value_of(self, word: &str) -> Value {
        let number = number(word).filter(|_| has_tolerance(self.options));
        number.unwrap_or_else(|| word.into())
    }

    /// Each line that has words, as a list of them.
    fn lines_of_words(self, text: &str) -> Vec<Value> {
        let lines = text.lines().filter(|line| words(line).next().is_some());
        lines
            .map(|line| Value::list(words(line).map(|word| self.value_of(word))))
            .collect()
    }
}
