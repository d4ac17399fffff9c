//! One test of the canonical data to a case, or the reason why it cannot be one.

use super::scalars;
use crate::model::{Case, Expectation, Input, Value};
use crate::suite::is_plain_name;
use heck::ToSnakeCase;

/// A test as the data has it.
pub struct Test<'a> {
    /// Its description, after those of the groups around it.
    pub name: String,
    pub data: &'a Value,
}

impl Test<'_> {
    /// The text under this key of the test.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.data.get(key)?.as_text()
    }

    /// The case, whose id is its name. The error says why the test is left out.
    pub fn to_case(&self) -> Result<Case, &'static str> {
        let property = self.text("property").ok_or("it names no `property`")?;
        let Some(args @ Value::Map(_)) = self.data.get("input") else {
            return Err("its `input` is not a map of arguments");
        };
        let expected = self.data.get("expected").ok_or("it has no `expected`")?;
        let function = property.to_snake_case();
        if !is_plain_name(&function) {
            return Err("its `property` is no function name");
        }
        if args
            .entries()
            .iter()
            .any(|(name, value)| is_script(name, value))
        {
            return Err("it is a series of operations on an object with state, not one call");
        }
        if function.contains("random") || self.has_scenario("random") {
            return Err("its answer is random");
        }
        if names_a_constant(expected)
            || args
                .entries()
                .iter()
                .any(|(_, value)| names_a_constant(value))
        {
            return Err("it names a constant, such as pi, in place of a number");
        }
        if texts(args).chain(texts(expected)).any(is_pseudo_code) {
            return Err("it holds pseudo-code in place of a value");
        }

        let expect = match expected.entries() {
            [(key, _)] if &**key == "error" => Expectation::Error,
            _ => Expectation::One(expected.clone()),
        };
        let name = if self.name.is_empty() {
            property
        } else {
            &self.name
        };
        let input = Input::call_with(function.into(), args.clone());
        Ok(Case {
            id: name.into(),
            ..Case::unstored(input, expect)
        })
    }

    fn has_scenario(&self, scenario: &str) -> bool {
        let scenarios = self.data.get("scenarios");
        scenarios.is_some_and(|scenarios| texts(scenarios).any(|text| text == scenario))
    }
}

fn texts(value: &Value) -> impl Iterator<Item = &str> {
    scalars(value).into_iter().filter_map(Value::as_text)
}

/// Whether the argument lists steps to take on an object.
fn is_script(name: &str, value: &Value) -> bool {
    let steps = value.as_list().unwrap_or_default();
    matches!(name, "operations" | "commands")
        && steps.iter().any(|step| matches!(step, Value::Map(_)))
}

/// Whether a list of numbers has the name of one among them.
fn names_a_constant(value: &Value) -> bool {
    let items = value.as_list().unwrap_or_default();
    let has_a_number = items.iter().any(|item| item.as_float().is_some());
    has_a_number
        && items
            .iter()
            .any(|item| matches!(item.as_text(), Some("pi" | "e" | "pi/2")))
}

/// The data writes functions and conditions as text, for each language to translate.
fn is_pseudo_code(text: &str) -> bool {
    let is_lambda = (text.starts_with('(') || text.starts_with("fn("))
        && (text.contains(") =>") || text.contains(") ->"));
    let is_range_test = text.contains(" >= ") && text.contains(" && ");
    let is_expression = text.starts_with("cipher.") || text.starts_with("ln(");
    is_lambda || is_range_test || is_expression || compares_two_names(text)
}

/// Such as `one.name == other.name`. A puzzle such as `SEND == MORE` is data, and has only capitals.
fn compares_two_names(text: &str) -> bool {
    let Some((left, right)) = text.split_once(" == ") else {
        return false;
    };
    is_dotted_name(left) && is_dotted_name(right) && left.contains(char::is_lowercase)
}

fn is_dotted_name(word: &str) -> bool {
    word.len() > 2
        && word
            .bytes()
            .all(|byte| byte.is_ascii_alphabetic() || byte == b'.')
}
