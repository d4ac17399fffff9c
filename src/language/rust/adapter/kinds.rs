//! Fits values to the types of the task's signature. A `kind` is such a type, as JSON.

use crate::{is_spelling_of, Json};

fn is(kind: &Json, name: &str) -> bool {
    kind.get("kind").text() == name
}

/// Whether a number and a text are both options, as for a cell of a board.
fn mixes_numbers_and_texts(kind: &Json) -> bool {
    let has = |name| {
        kind.get("options")
            .items()
            .iter()
            .any(|option| is(option, name))
    };
    has("int") && has("str")
}

/// The option of a union that is a container; any other type as it is.
fn container(kind: &Json) -> &Json {
    let is_container = |option: &&Json| {
        ["list", "tuple", "set", "dict"]
            .iter()
            .any(|name| is(option, name))
    };
    kind.get("options")
        .items()
        .iter()
        .find(is_container)
        .unwrap_or(kind)
}

fn item(kind: &Json, index: usize) -> &Json {
    kind.get("items")
        .items()
        .get(index)
        .unwrap_or(kind.get("item"))
}

/// The value with "7" for 7 wherever a text may stand, for a Rust type that holds only texts.
pub fn with_digit_strings(value: &Json, kind: &Json) -> Json {
    match value {
        Json::Number(digits) if mixes_numbers_and_texts(kind) => digits.as_str().into(),
        Json::List(items) => {
            let converted = |(index, one)| with_digit_strings(one, item(container(kind), index));
            Json::List(items.iter().enumerate().map(converted).collect())
        }
        _ => value.clone(),
    }
}

/// Gives an answer the JSON form that its kind has in a case.
#[derive(Default)]
pub struct Fitter {
    /// Whether the Rust type holds only texts, so that "7" is its one way to give 7 among letters.
    pub has_only_texts: bool,
    /// The first part that JSON cannot carry.
    pub uncarried: Option<String>,
}

impl Fitter {
    pub fn fit(&mut self, value: Json, kind: &Json) -> Json {
        let outer = container(kind);
        match value {
            Json::Number(word) if word.ends_with(['f', 'N']) => {
                self.uncarried.get_or_insert(word).as_str().into()
            }
            Json::Text(text) => self.fit_text(text, kind),
            Json::Record(fields) if is(outer, "tuple") || is(outer, "list") => self.fit(
                Json::List(fields.into_iter().map(|(_, value)| value).collect()),
                outer,
            ),
            Json::Map(entries) | Json::Record(entries) => self.fit_entries(entries, outer),
            Json::List(pairs)
                if is(outer, "dict") && pairs.iter().all(|pair| pair.items().len() == 2) =>
            {
                let entry = |pair: &Json| (pair.items()[0].clone(), pair.items()[1].clone());
                self.fit_entries(pairs.iter().map(entry).collect(), outer)
            }
            Json::List(items) => {
                let fitted = |(index, one)| self.fit(one, item(outer, index));
                Json::List(items.into_iter().enumerate().map(fitted).collect())
            }
            plain => plain,
        }
    }

    fn fit_text(&self, text: String, kind: &Json) -> Json {
        let is_a_number = text
            .parse::<i64>()
            .is_ok_and(|number| number.to_string() == text);
        if self.has_only_texts && is_a_number && mixes_numbers_and_texts(kind) {
            return Json::Number(text);
        }
        // Only an enum can have given a variant's name.
        let mut values = kind.get("values").items().iter();
        let meant =
            values.find(|value| !self.has_only_texts && is_spelling_of(&text, value.text()));
        meant.cloned().unwrap_or(Json::Text(text))
    }

    /// An object where the keys allow it, and otherwise a list of pairs.
    fn fit_entries(&mut self, entries: Vec<(Json, Json)>, kind: &Json) -> Json {
        let fitted = |(key, value)| {
            (
                self.fit(key, kind.get("key")),
                self.fit(value, kind.get("value")),
            )
        };
        let entries: Vec<_> = entries.into_iter().map(fitted).collect();
        let keys = entries.iter().map(|(key, _)| key);
        let names: std::collections::HashSet<_> = keys
            .filter(|key| matches!(key, Json::Text(_) | Json::Number(_)))
            .collect();
        if names.len() == entries.len() && !kind.get("pairs").is_true() {
            return Json::Map(entries);
        }
        Json::List(
            entries
                .into_iter()
                .map(|(key, value)| Json::List(vec![key, value]))
                .collect(),
        )
    }
}
