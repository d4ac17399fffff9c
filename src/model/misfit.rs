//! Whether a value is of a type, and where it departs from it.

use super::{Bounds, Name, Type, Value};
use std::collections::HashSet;

/// Where a value departs from its type.
#[derive(Debug)]
pub struct Misfit {
    /// The way to the part at fault, such as `[2]["name"]`; empty for the whole value.
    pub path: String,
    pub value: Value,
    pub kind: MisfitKind,
}

#[derive(Debug)]
pub enum MisfitKind {
    NotOfType(Box<Type>),
    /// An item of a set, or a key, stands twice.
    Repeated,
}

impl Misfit {
    fn new(value: &Value, kind: MisfitKind) -> Self {
        Self {
            path: String::new(),
            value: value.clone(),
            kind,
        }
    }

    /// The same misfit, seen from the container that holds its value under `key`.
    fn under(mut self, key: impl std::fmt::Debug) -> Self {
        self.path = format!("[{key:?}]{}", self.path);
        self
    }
}

impl Type {
    pub fn check(&self, value: &Value) -> Result<(), Misfit> {
        if !self.fits_outwardly(value) {
            return Err(Misfit::new(
                value,
                MisfitKind::NotOfType(self.clone().into()),
            ));
        }
        match (self, value) {
            (Self::List { .. } | Self::Tuple { .. }, Value::List(items)) => self.check_items(items),
            (Self::Set { .. }, Value::List(items)) => {
                self.check_items(items)?;
                check_distinct(items.iter())
            }
            (Self::Dict { .. }, Value::List(pairs)) => {
                self.check_items(pairs)?;
                check_distinct(pairs.iter().filter_map(|pair| pair.as_list()?.first()))
            }
            (Self::Dict { key, value, .. }, Value::Map(entries)) => {
                check_entries(key, value, entries)
            }
            _ => Ok(()),
        }
    }

    /// For a container, this looks at its kind and size but not at its items.
    fn fits_outwardly(&self, value: &Value) -> bool {
        let has_size = |length: &Bounds<i64>, size: usize| length.contains(size as i64);
        match (self, value) {
            (Self::Any, _) | (Self::None, Value::Null) | (Self::Bool, Value::Bool(_)) => true,
            (Self::Int { range }, Value::Big(digits)) if digits.starts_with('-') => {
                range.min.is_none()
            }
            (Self::Int { range }, Value::Big(_)) => range.max.is_none(),
            (Self::Int { range }, _) => value.as_int().is_some_and(|number| range.contains(number)),
            (Self::Float { range }, _) => value
                .as_float()
                .is_some_and(|number| range.contains(number)),
            (Self::Str { length, alphabet }, Value::Text(text)) => {
                let is_spelt_with =
                    |alphabet: &String| text.chars().all(|letter| alphabet.contains(letter));
                has_size(length, text.chars().count())
                    && alphabet.as_ref().is_none_or(is_spelt_with)
            }
            (Self::OneOf { values }, _) => match value.as_int() {
                Some(number) => values.contains(&Value::Int(number)),
                None => values.contains(value),
            },
            (Self::Union { options }, _) => {
                options.iter().any(|option| option.check(value).is_ok())
            }
            (Self::Tuple { items: kinds }, Value::List(items)) => kinds.len() == items.len(),
            (
                Self::List { length, .. }
                | Self::Set { length, .. }
                | Self::Dict {
                    length,
                    pairs: true,
                    ..
                },
                Value::List(items),
            ) => has_size(length, items.len()),
            (
                Self::Dict {
                    length,
                    pairs: false,
                    ..
                },
                Value::Map(entries),
            ) => has_size(length, entries.len()),
            _ => false,
        }
    }

    fn check_items(&self, items: &[Value]) -> Result<(), Misfit> {
        // Only a tuple's items differ in type, and the type of a dict's pairs is costly to make.
        let common = self.item(0);
        for (index, item) in items.iter().enumerate() {
            let kind = match self {
                Self::Tuple { items: kinds } => &kinds[index],
                _ => &common,
            };
            kind.check(item).map_err(|misfit| misfit.under(index))?;
        }
        Ok(())
    }
}

fn check_entries(
    key_kind: &Type,
    value_kind: &Type,
    entries: &[(Name, Value)],
) -> Result<(), Misfit> {
    for (key, value) in entries {
        let checked = key_kind
            .check(&Value::Text(key.clone()))
            .and_then(|()| value_kind.check(value));
        checked.map_err(|misfit| misfit.under(key))?;
    }
    Ok(())
}

fn check_distinct<'a>(mut keys: impl Iterator<Item = &'a Value>) -> Result<(), Misfit> {
    let mut seen = HashSet::new();
    match keys.find(|key| !seen.insert(key.to_string())) {
        Some(key) => Err(Misfit::new(key, MisfitKind::Repeated)),
        None => Ok(()),
    }
}
