//! Finds a person by a name as people write it, in a time that does not grow with the size of the class.

use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

const PATRONYMIC_ENDINGS: [&str; 9] = [
    "вич", "вна", "чна", "ьич", "итич", "мич", "vich", "vna", "chna",
];
/// A longer text is a sentence, and is only compared whole.
const MOST_WORDS: usize = 6;

/// The words of a text in lower case, with `ё` as `е`, since people write either.
pub fn words(text: &str) -> Vec<String> {
    let composed: String = text.nfc().collect();
    let plain = composed.to_lowercase().replace('ё', "е");
    plain
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The words in a fixed order, so that "Petrov, Ivan" and "ivan_petrov" are equal.
fn key(mut words: Vec<String>) -> String {
    words.sort();
    words.join(" ")
}

/// A name with one word left out.
struct Shortened {
    key: String,
    lacks_the_patronymic: bool,
}

fn shortenings(words: &[String]) -> Vec<Shortened> {
    if !(3..=MOST_WORDS).contains(&words.len()) {
        return Vec::new();
    }
    let without = |index: usize| {
        let mut rest = words.to_vec();
        let word = rest.remove(index);
        let mut endings = PATRONYMIC_ENDINGS.iter();
        Shortened {
            key: key(rest),
            // A surname may end in the same way, but a patronymic never stands first.
            lacks_the_patronymic: index > 0 && endings.any(|ending| word.ends_with(ending)),
        }
    };
    (0..words.len()).map(without).collect()
}

/// Whom a name means. People are known by the numbers under which they were added.
#[derive(Debug, PartialEq)]
pub enum Found<'a> {
    One(usize),
    /// It fits several people, or only resembles these.
    Unsure(&'a [usize]),
    Nobody,
}

/// People by a key.
#[derive(Default)]
struct Bearers(HashMap<String, Vec<usize>>);

impl Bearers {
    fn add(&mut self, key: String, person: usize) {
        if !key.is_empty() {
            let people = self.0.entry(key).or_default();
            if people.last() != Some(&person) {
                people.push(person);
            }
        }
    }

    fn of(&self, key: &str) -> Option<&[usize]> {
        self.0.get(key).map(Vec::as_slice)
    }
}

/// The people of a class, by all that they may be called.
#[derive(Default)]
pub struct NameIndex {
    names: Bearers,
    /// Logins and the like.
    aliases: Bearers,
    without_patronymic: Bearers,
    /// The words joined, from each word on: Canvas writes "Ada King" as `kingada`.
    run_together: Bearers,
    without_a_word: Bearers,
}

impl NameIndex {
    pub fn add_name(&mut self, name: &str, person: usize) {
        let mut words = words(name);
        for shortened in shortenings(&words) {
            if shortened.lacks_the_patronymic {
                self.without_patronymic.add(shortened.key.clone(), person);
            }
            self.without_a_word.add(shortened.key, person);
        }
        for _ in 0..words.len().min(MOST_WORDS) {
            self.run_together.add(words.concat(), person);
            words.rotate_left(1);
        }
        self.names.add(key(words), person);
    }

    pub fn add_alias(&mut self, alias: &str, person: usize) {
        self.aliases.add(key(words(alias)), person);
        if let Some((login, _domain)) = alias.split_once('@') {
            self.aliases.add(key(words(login)), person);
        }
    }

    pub fn find(&self, name: &str) -> Found<'_> {
        let words = words(name);
        let (joined, shorter) = (words.concat(), shortenings(&words));
        let whole = key(words);
        let named = |shortened: &Shortened| self.names.of(&shortened.key);
        let mut sure_shorter = shorter.iter().filter(|one| one.lacks_the_patronymic);

        let sure = (self.names.of(&whole))
            .or_else(|| self.without_patronymic.of(&whole))
            .or_else(|| self.aliases.of(&whole))
            .or_else(|| sure_shorter.find_map(named))
            .or_else(|| self.run_together.of(&joined));
        let alike = || (self.without_a_word.of(&whole)).or_else(|| shorter.iter().find_map(named));
        match sure {
            Some(&[person]) => Found::One(person),
            _ => sure.or_else(alike).map_or(Found::Nobody, Found::Unsure),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_only_where_it_can_mean_nobody_else() {
        let mut index = NameIndex::default();
        let class = [
            "King, Ada",
            "Иванов Иван Петрович",
            "Орлова Алёна",
            "Ким Олег Ильич",
            "Ким Олег Львович",
            "Mary Jane Watson",
        ];
        for (person, name) in class.iter().enumerate() {
            index.add_name(name, person);
        }
        index.add_alias("a.k@example.org", 0);
        for (name, found) in [
            ("ada_king", Found::One(0)),
            ("kingada", Found::One(0)),
            ("A.K", Found::One(0)),
            ("Иван Иванов", Found::One(1)),
            ("Алена Сергеевна Орлова", Found::One(2)),
            ("Олег Ильич Ким", Found::One(3)),
            ("Ким Олег", Found::Unsure(&[3, 4])),
            ("Mary Watson", Found::Unsure(&[5])),
            ("Ada Mae King", Found::Unsure(&[0])),
            ("Иванов Иван Львович", Found::Nobody),
            ("", Found::Nobody),
        ] {
            assert_eq!(index.find(name), found, "{name}");
        }
    }
}
