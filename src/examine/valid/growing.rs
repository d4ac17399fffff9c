//! Small changes to valid arguments, which have a fair chance to be valid too. Most make them longer.

use super::length;
use super::tidying::{related_to_others, with_items};
use crate::examine::drawing::{draw, draw_of_size};
use crate::model::random::{self, Rng};
use crate::model::{Function, Type, Value};

/// Changes the arguments of one function.
pub struct Grower {
    /// The numbers that its assumption spells out, such as the 1000 of `n >= 1000`.
    numbers: Vec<i64>,
}

impl Grower {
    pub fn for_function(function: &Function) -> Self {
        let text = function.assume.as_ref().map_or("", |assume| &assume.text);
        let words = text.split(|character: char| !character.is_ascii_digit());
        Self {
            numbers: words.filter_map(|word| word.parse().ok()).collect(),
        }
    }

    /// The arguments after one change. They need not be of their types any more.
    pub fn changed(&self, kinds: &[Type], mut values: Vec<Value>, rng: &mut Rng) -> Vec<Value> {
        if values.is_empty() {
            return values;
        }
        let index = random::below(rng, values.len());
        match rng.u32(..8) {
            0 | 1 => self.grow_together(kinds, &mut values, rng),
            3 => cut_together(&mut values, rng),
            2 => {
                if let Some(related) = related_to_others(&kinds[index], &values, rng) {
                    values[index] = related;
                }
            }
            _ => values[index] = self.changed_value(&kinds[index], &values[index], rng),
        }
        values
    }

    /// Adds an item to every list and text, and one to every number that was the length of one.
    fn grow_together(&self, kinds: &[Type], values: &mut [Value], rng: &mut Rng) {
        let lengths: Vec<_> = values.iter().filter_map(length).collect();
        for (kind, value) in kinds.iter().zip(values) {
            let kind = kind.narrow(value);
            *value = match *value {
                Value::Int(number) if lengths.contains(&(number as usize)) => {
                    Value::Int(number + 1)
                }
                _ => with_items(value, |items| self.insert(kind, items, rng)),
            };
        }
    }

    fn changed_value(&self, kind: &Type, value: &Value, rng: &mut Rng) -> Value {
        match (kind.narrow(value), value) {
            (Type::Int { .. }, Value::Int(number)) => self.changed_number(kind, *number, rng),
            (Type::Float { .. }, Value::Float(number)) => {
                Value::Float(number + rng.i32(-4..=4) as f64 / 4.0)
            }
            (Type::OneOf { .. }, _) => draw(kind, rng),
            (kind @ Type::Tuple { .. }, _) => {
                with_items(value, |items| self.change_an_item(kind, items, rng))
            }
            (kind, Value::List(_) | Value::Text(_)) => {
                with_items(value, |items| self.change_items(kind, items, rng))
            }
            (kind, Value::Map(entries)) => {
                let added = draw_of_size(kind, 1, rng);
                let kept = entries.iter().filter(|(key, _)| added.get(key).is_none());
                Value::map(kept.chain(added.entries()).cloned())
            }
            _ => draw(kind, rng),
        }
    }

    fn changed_number(&self, kind: &Type, number: i64, rng: &mut Rng) -> Value {
        let step = rng.i64(-3..=3);
        match rng.u32(..4) {
            0 => draw(kind, rng),
            1 if !self.numbers.is_empty() => {
                let spelt = random::pick(rng, &self.numbers);
                let near = [
                    spelt,
                    -spelt,
                    spelt.saturating_add(step),
                    spelt.saturating_mul(step),
                ];
                Value::Int(random::pick(rng, &near))
            }
            _ => Value::Int(number.saturating_add(step)),
        }
    }

    /// `kind` is the type of the list or the text.
    fn change_items(&self, kind: &Type, items: &mut Vec<Value>, rng: &mut Rng) {
        match rng.u32(..10) {
            _ if items.is_empty() => self.insert(kind, items, rng),
            0 => drop(items.remove(random::below(rng, items.len()))),
            1 => {
                let places = [(); 2].map(|()| random::below(rng, items.len()));
                items.swap(places[0], places[1]);
            }
            2 | 3 => self.change_an_item(kind, items, rng),
            // Some items can only come in twos, such as brackets.
            4..=6 => (0..2).for_each(|_| self.insert(kind, items, rng)),
            _ => self.insert(kind, items, rng),
        }
    }

    fn change_an_item(&self, kind: &Type, items: &mut [Value], rng: &mut Rng) {
        if !items.is_empty() {
            let index = random::below(rng, items.len());
            items[index] = self.item_like(kind, index, &items[index], rng);
        }
    }

    /// The new item is random or like its neighbour, and goes to the end as often as anywhere.
    fn insert(&self, kind: &Type, items: &mut Vec<Value>, rng: &mut Rng) {
        let anywhere = random::below(rng, items.len() + 1);
        let place = if rng.bool() { items.len() } else { anywhere };
        let item = match items.get(place.saturating_sub(1)) {
            Some(neighbour) if rng.bool() => self.item_like(kind, place, neighbour, rng),
            _ => new_item(kind, place, rng),
        };
        items.insert(place, item);
    }

    fn item_like(&self, kind: &Type, index: usize, item: &Value, rng: &mut Rng) -> Value {
        match kind {
            Type::Str { .. } => new_item(kind, index, rng),
            _ => self.changed_value(&kind.item(index), item, rng),
        }
    }
}

/// Cuts every list and text to one length at most, and lowers every number that was the length of one.
fn cut_together(values: &mut [Value], rng: &mut Rng) {
    let lengths: Vec<_> = values.iter().filter_map(length).collect();
    let kept = random::below(rng, lengths.iter().max().map_or(1, |longest| longest + 1));
    for value in values {
        *value = match *value {
            Value::Int(number) if lengths.contains(&(number as usize)) => {
                Value::Int(number.min(kept as i64))
            }
            _ => with_items(value, |items| items.truncate(kept)),
        };
    }
}

fn new_item(kind: &Type, index: usize, rng: &mut Rng) -> Value {
    match kind {
        Type::Str { .. } => draw_of_size(kind, 1, rng),
        _ => draw(&kind.item(index), rng),
    }
}
