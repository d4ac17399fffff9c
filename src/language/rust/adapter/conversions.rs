//! The standard library's types, from JSON and to it.

use crate::Json;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, LinkedList, VecDeque};
use std::hash::Hash;

/// A type in which a case's argument can be given.
pub trait FromJson: Sized {
    /// Nothing if the value does not fit the type.
    fn from_json(value: &Json) -> Option<Self>;
}

/// A type in which a function can answer.
pub trait ToJson {
    fn to_json(&self) -> Json;
}

macro_rules! numbers {
    ($($kind:ty)*) => {$(
        impl FromJson for $kind {
            fn from_json(value: &Json) -> Option<Self> {
                let Json::Number(digits) = value else { return None };
                digits.strip_suffix(".0").unwrap_or(digits).parse().ok()
            }
        }

        impl ToJson for $kind {
            fn to_json(&self) -> Json {
                Json::Number(format!("{self:?}"))
            }
        }
    )*};
}
numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

/// Implements a trait for a generic type with one expression.
macro_rules! from {
    ($([$($generics:tt)*] $kind:ty, |$value:ident| $body:expr;)*) => {$(
        impl<$($generics)*> FromJson for $kind {
            fn from_json($value: &Json) -> Option<Self> {
                $body
            }
        }
    )*};
}

macro_rules! to {
    ($([$($generics:tt)*] $kind:ty, |$value:ident| $body:expr;)*) => {$(
        impl<$($generics)*> ToJson for $kind {
            fn to_json(&self) -> Json {
                let $value = self;
                $body
            }
        }
    )*};
}

// What is borrowed inside an argument lives as long as the process.
from! {
    [] Json, |value| Some(value.clone());
    [] (), |value| (*value == Json::Null).then_some(());
    [] bool, |value| matches!(value, Json::Bool(_)).then(|| value.is_true());
    [] String, |value| matches!(value, Json::Text(_)).then(|| value.text().into());
    [] char, |value| String::from_json(value)?.parse().ok();
    [] &str, |value| Some(Box::leak(String::from_json(value)?.into_boxed_str()));
    ['a, T: FromJson] &'a T, |value| Some(Box::leak(Box::new(T::from_json(value)?)));
    ['a, T: FromJson] &'a [T], |value| Some(Vec::from_json(value)?.leak());
    [T: FromJson] Box<T>, |value| T::from_json(value).map(Box::new);
    [T: FromJson] Option<T>, |value| if *value == Json::Null { Some(None) } else { T::from_json(value).map(Some) };
    [T: FromJson] Vec<T>, |value| parts_of(value)?.iter().map(T::from_json).collect();
    [T: FromJson, const N: usize] [T; N], |value| Vec::from_json(value)?.try_into().ok();
    [T: FromJson] VecDeque<T>, |value| Vec::from_json(value).map(Self::from_iter);
    [T: FromJson] LinkedList<T>, |value| Vec::from_json(value).map(Self::from_iter);
    [T: FromJson + Eq + Hash] HashSet<T>, |value| Vec::<T>::from_json(value).map(Self::from_iter);
    [T: FromJson + Ord] BTreeSet<T>, |value| Vec::<T>::from_json(value).map(Self::from_iter);
    [K: FromJson + Eq + Hash, V: FromJson] HashMap<K, V>, |value| Vec::<(K, V)>::from_json(value).map(Self::from_iter);
    [K: FromJson + Ord, V: FromJson] BTreeMap<K, V>, |value| Vec::<(K, V)>::from_json(value).map(Self::from_iter);
}

to! {
    [] Json, |value| value.clone();
    [] (), |_value| Json::Null;
    [] bool, |value| Json::Bool(*value);
    [] str, |value| value.into();
    [] String, |value| value.as_str().into();
    [] char, |value| Json::Text(value.to_string());
    [] std::borrow::Cow<'_, str>, |value| (**value).into();
    [T: ToJson + ?Sized] &T, |value| (**value).to_json();
    [T: ToJson + ?Sized] &mut T, |value| (**value).to_json();
    [T: ToJson + ?Sized] Box<T>, |value| (**value).to_json();
    [T: ToJson] Option<T>, |value| value.as_ref().map_or(Json::Null, T::to_json);
    [T: ToJson] [T], |value| Json::List(value.iter().map(T::to_json).collect());
    [T: ToJson] Vec<T>, |value| value[..].to_json();
    [T: ToJson, const N: usize] [T; N], |value| value[..].to_json();
    [T: ToJson] VecDeque<T>, |value| Vec::from_iter(value).to_json();
    [T: ToJson] LinkedList<T>, |value| Vec::from_iter(value).to_json();
    [T: ToJson] BTreeSet<T>, |value| Vec::from_iter(value).to_json();
    [T: ToJson] HashSet<T>, |value| Json::List(sorted(value.iter().map(T::to_json).collect()));
    [K: ToJson, V: ToJson] BTreeMap<K, V>, |value| Json::Map(value.iter().map(entry).collect());
    [K: ToJson, V: ToJson] HashMap<K, V>, |value| Json::Map(sorted(value.iter().map(entry).collect()));
}

macro_rules! tuples {
    ($($count:literal: $($kind:ident $index:tt)*;)*) => {$(
        from! {
            [$($kind: FromJson),*] ($($kind,)*), |value| {
                let items = Some(value.items()).filter(|items| items.len() == $count)?;
                Some(($($kind::from_json(&items[$index])?,)*))
            };
        }
        to! { [$($kind: ToJson),*] ($($kind,)*), |value| Json::List(vec![$(value.$index.to_json()),*]); }
    )*};
}
tuples! {
    1: A 0;
    2: A 0 B 1;
    3: A 0 B 1 C 2;
    4: A 0 B 1 C 2 D 3;
    5: A 0 B 1 C 2 D 3 E 4;
    6: A 0 B 1 C 2 D 3 E 4 F 5;
}

/// The items of a list, or the pairs of an object.
fn parts_of(value: &Json) -> Option<Vec<Json>> {
    let pair = |(key, item): &(Json, Json)| Json::List(vec![key.clone(), item.clone()]);
    match value {
        Json::List(items) => Some(items.clone()),
        Json::Map(entries) => Some(entries.iter().map(pair).collect()),
        _ => None,
    }
}

fn entry<K: ToJson, V: ToJson>((key, value): (&K, &V)) -> (Json, Json) {
    (key.to_json(), value.to_json())
}

/// The order of a hash table changes from run to run, and a mark must not.
fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}
