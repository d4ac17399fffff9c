//! One call of a student's function, as the harness makes it.

use crate::kinds::{with_digit_strings, Fitter};
use crate::{FromJson, Json, ToJson};
use std::any::type_name;

/// Takes the arguments from the call, calls a function and hands over its result. Nothing if an argument does not fit.
type Body = fn(&mut Call) -> Option<()>;

/// The functions of the student's file.
#[derive(Default)]
pub struct Functions {
    /// Each with its number of parameters.
    callable: Vec<(&'static str, usize, Body)>,
    /// Each with the compiler's reason.
    uncallable: Vec<(&'static str, &'static str)>,
}

impl Functions {
    pub fn add(&mut self, name: &'static str, parameters: usize, body: Body) {
        self.callable.push((name, parameters, body));
    }

    pub fn add_uncallable(&mut self, name: &'static str, reason: &'static str) {
        self.uncallable.push((name, reason));
    }

    /// The function that takes the call, or the report on why there is none.
    pub(crate) fn find(&self, call: &Call) -> Result<Body, Json> {
        let is_wanted = |name: &str| call.wanted.get("names").items().contains(&name.into());
        let mut named = self.callable.iter().filter(|(name, ..)| is_wanted(name));
        let may_be_left_out = |(_, value, _): &Argument| {
            call.option("null_is_default").is_true() && **value == Json::Null
        };
        let takes_them = |count: usize| {
            call.arguments
                .get(count..)
                .is_some_and(|rest| rest.iter().all(may_be_left_out))
        };
        if let Some((.., body)) = named.clone().find(|(_, count, _)| takes_them(*count)) {
            return Ok(*body);
        }
        if let Some((_, reason)) = self.uncallable.iter().find(|(name, _)| is_wanted(name)) {
            return Err(fault("argument", reason));
        }
        if named.next().is_some() {
            let names: Vec<_> = call.arguments.iter().map(|(name, ..)| *name).collect();
            return Err(fault("parameters", &names.join(", ")));
        }
        let names = self.callable.iter().map(|(name, ..)| Json::from(*name));
        Err(Json::object([
            ("fault", "missing".into()),
            ("names", Json::List(names.collect())),
        ]))
    }
}

pub(crate) fn fault(name: &str, detail: &str) -> Json {
    let detail = detail.chars().take(400).collect();
    Json::object([("fault", name.into()), ("detail", Json::Text(detail))])
}

/// A name, a value and its kind.
type Argument<'a> = (&'a str, &'a Json, &'a Json);

pub struct Call<'a> {
    /// The task's description of the function.
    wanted: &'a Json,
    arguments: Vec<Argument<'a>>,
    pub(crate) answer: Json,
    pub(crate) report: Json,
}

impl<'a> Call<'a> {
    pub(crate) fn new(wanted: &'a Json, given: &'a Json) -> Self {
        let argument = |parameter: &'a Json| {
            let [name, kind] = parameter.items() else {
                return None;
            };
            let (_, value) = given.entries().iter().find(|(key, _)| key == name)?;
            Some((name.text(), value, kind))
        };
        Self {
            wanted,
            arguments: wanted
                .get("params")
                .items()
                .iter()
                .filter_map(argument)
                .collect(),
            answer: Json::Null,
            report: Json::object([]),
        }
    }

    pub(crate) fn option(&self, name: &str) -> &Json {
        self.wanted.get("options").get(name)
    }

    pub fn argument<T: FromJson>(&mut self, index: usize) -> Option<T> {
        let (_, value, kind) = self.arguments[index];
        let argument =
            T::from_json(value).or_else(|| T::from_json(&with_digit_strings(value, kind)));
        if argument.is_none() {
            self.misfit(value, type_name::<T>());
        }
        argument
    }

    fn misfit(&mut self, value: &Json, kind: &str) {
        self.report = fault("argument", &format!("{value} → {}", without_paths(kind)));
    }

    pub fn returned<T: ToJson>(&mut self, value: &T) {
        self.answer_with(value.to_json(), type_name::<T>());
    }

    /// Takes what a function has left in an argument that it could change.
    pub fn left<T: ToJson>(&mut self, index: usize, value: &T) {
        self.note_argument(index, value.to_json(), type_name::<T>());
    }

    fn note_argument(&mut self, index: usize, value: Json, kind_in_rust: &str) {
        let (name, given, kind) = self.arguments[index];
        if self.option("updates").text() == name {
            self.answer_with(value, kind_in_rust);
        } else if *self.option("copy_rule") != Json::Null
            && !is_same(Fitter::default().fit(value, kind), given)
        {
            let flaw = Json::object([("flaw", "changed".into()), ("name", name.into())]);
            if *self.report.get("flaws") == Json::Null {
                self.report.set("flaws", Json::List(vec![flaw]));
            }
        }
    }

    fn answer_with(&mut self, value: Json, kind_in_rust: &str) {
        let mut fitter = Fitter {
            has_only_texts: ["String", "str", "char"]
                .iter()
                .any(|name| without_paths(kind_in_rust).contains(name)),
            uncarried: None,
        };
        self.answer = fitter.fit(value, self.wanted.get("returns"));
        if let Some(part) = fitter.uncarried {
            self.report = Json::object([("uncarried", part.as_str().into())]);
        }
    }

    /// Takes an `Err`. Its variant counts as a type too.
    pub fn refused(&mut self, kind: &str, debugged: Option<String>, displayed: Option<String>) {
        let kind = without_paths(kind);
        let shown = debugged.or(displayed.clone()).unwrap_or(kind.clone());
        let variant = shown.split(['(', ' ']).next().unwrap_or_default();
        self.report = fault("raised", &format!("Err({shown})"));
        self.report.set("exception", kind.as_str());
        self.report
            .set("supertypes", Json::List(vec!["Err".into(), variant.into()]));
        self.report
            .set("text", displayed.as_deref().unwrap_or(&shown));
        self.report.set("is_deliberate", Json::Bool(true));
    }

    pub fn done(&self) -> Option<()> {
        Some(())
    }
}

/// Whether they hold the same. A hash table has lost the order of its entries.
fn is_same(one: Json, other: &Json) -> bool {
    let sorted = |value: &Json| {
        let mut parts = Vec::<Json>::from_json(value).unwrap_or(vec![value.clone()]);
        parts.sort();
        parts
    };
    sorted(&one) == sorted(other)
}

/// `Vec<String>` for `alloc::vec::Vec<alloc::string::String>`.
fn without_paths(kind: &str) -> String {
    let parts = kind.split_inclusive(|letter: char| "<>,&[( ".contains(letter));
    parts.filter_map(|part| part.rsplit("::").next()).collect()
}
