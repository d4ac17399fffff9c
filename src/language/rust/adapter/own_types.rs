//! The student's own structs, enums and errors. The harness invokes these macros.
//!
//! A shape is `[Variant] { field variable, … }`, with nothing between the brackets for a struct.

use crate::Json;
use std::fmt::{Debug, Display};

#[macro_export]
macro_rules! from_json {
    ($kind:ty; $([$($variant:ident)?] { $($field:tt $part:ident),* })*) => {
        impl $crate::FromJson for $kind {
            fn from_json(value: &$crate::Json) -> ::std::option::Option<Self> {
                ::std::option::Option::None $(.or_else(|| {
                    let mut parts = $crate::parts_for(value, stringify!($($variant)?), &[$(stringify!($field)),*])?.into_iter();
                    ::std::option::Option::Some(Self $(::$variant)? { $($field: $crate::FromJson::from_json(parts.next()?)?),* })
                }))*
            }
        }
    };
}

#[macro_export]
macro_rules! to_json {
    ($kind:ty; $([$($variant:ident)?] { $($field:tt $part:ident),* })*) => {
        impl $crate::ToJson for $kind {
            fn to_json(&self) -> $crate::Json {
                match *self {$(
                    Self $(::$variant)? { $($field: ref $part),* } => {
                        $crate::of_parts(stringify!($($variant)?), ::std::vec![$((stringify!($field), $crate::ToJson::to_json($part))),*])
                    }
                )*}
            }
        }
    };
}

/// Tells a call of its `Ok` or its `Err`. An error is worded by the first of `Display` and `Debug` that it has.
#[macro_export]
macro_rules! returned_or_refused {
    ($call:ident, $result:ident) => {
        match &$result {
            ::std::result::Result::Ok(value) => $call.returned(value),
            ::std::result::Result::Err(error) => {
                use $crate::{ByDebug, ByDisplay, ByNothing};
                let (debugged, displayed) = (
                    (&$crate::Refusal(error)).debugged(),
                    (&$crate::Refusal(error)).displayed(),
                );
                $call.refused($crate::type_of(error), debugged, displayed)
            }
        }
    };
}

/// The values of these fields. A variant without any is its name, and a single unnamed field stands for the whole.
pub fn parts_for<'a>(value: &'a Json, variant: &str, fields: &[&str]) -> Option<Vec<&'a Json>> {
    match (fields, value) {
        ([], _) => is_spelling_of(variant, value.text()).then(Vec::new),
        (["0"], _) => Some(vec![value]),
        (_, Json::Map(_)) => Some(fields.iter().map(|field| value.get(field)).collect()),
        _ => Some(Vec::from_iter(value.items())).filter(|items| items.len() == fields.len()),
    }
}

pub fn of_parts(variant: &str, mut parts: Vec<(&str, Json)>) -> Json {
    match &parts[..] {
        [] => variant.into(),
        [("0", _)] => parts.remove(0).1,
        [("0", _), ..] => Json::List(parts.into_iter().map(|(_, part)| part).collect()),
        _ => Json::Record(
            parts
                .into_iter()
                .map(|(name, part)| (name.into(), part))
                .collect(),
        ),
    }
}

/// Whether a variant such as `NorthWest` stands for a text such as "north west".
pub fn is_spelling_of(variant: &str, text: &str) -> bool {
    variant.eq_ignore_ascii_case(&text.replace([' ', '_', '-'], ""))
}

pub fn type_of<T>(_: &T) -> &'static str {
    std::any::type_name::<T>()
}

/// An `Err`. A method of the value itself is preferred to one of a reference, which is the fallback.
pub struct Refusal<'a, E>(pub &'a E);

pub trait ByDebug {
    fn debugged(&self) -> Option<String>;
}

pub trait ByDisplay {
    fn displayed(&self) -> Option<String>;
}

pub trait ByNothing {
    fn debugged(&self) -> Option<String> {
        None
    }

    fn displayed(&self) -> Option<String> {
        None
    }
}

impl<E: Debug> ByDebug for Refusal<'_, E> {
    fn debugged(&self) -> Option<String> {
        Some(format!("{:?}", self.0))
    }
}

impl<E: Display> ByDisplay for Refusal<'_, E> {
    fn displayed(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

impl<E> ByNothing for &Refusal<'_, E> {}
