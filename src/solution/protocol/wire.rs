//! Protocol version 1, as it stands on a line. Solutions are written against these shapes.

use crate::model::{Input, Name, Observation, Outcome, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One line on the solution's stdin.
#[derive(Deserialize, Serialize, JsonSchema)]
pub struct Request {
    #[schemars(with = "u64")]
    pub id: Value,
    pub task: Name,
    pub function: Name,
    /// The arguments by name.
    #[schemars(with = "std::collections::BTreeMap<String, Value>")]
    pub args: Value,
    /// Present when the function reads input.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stdin: Option<Arc<[String]>>,
    /// For the Python adapter only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub repeat: Option<u32>,
}

/// One line on the solution's stdout, with one of `result`, `error` and `unsupported`.
#[derive(Default, Deserialize, Serialize, JsonSchema)]
pub struct Reply {
    #[schemars(with = "u64")]
    pub id: Value,
    #[serde(
        default,
        deserialize_with = "Value::present",
        skip_serializing_if = "Option::is_none"
    )]
    pub result: Option<Value>,
    /// Why the input is refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub error: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsupported: Option<bool>,
    /// What the Python adapter saw besides the result.
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub adapter: Option<Value>,
}

impl Request {
    pub fn new(id: usize, task: &Name, call: &Input) -> Self {
        Self {
            id: Value::Int(id as i64),
            task: task.clone(),
            function: call.function().clone(),
            args: call.args().clone(),
            stdin: call.stdin().cloned(),
            repeat: None,
        }
    }

    pub fn call(&self) -> Input {
        Input::Call(crate::model::Call {
            function: self.function.clone(),
            args: self.args.clone(),
            stdin: self.stdin.clone(),
            repeat: 0,
        })
    }
}

impl Reply {
    pub fn new(id: Value, observation: Observation) -> Self {
        match observation.outcome {
            Outcome::Result(result) => Self {
                id,
                result: Some(result),
                ..Self::default()
            },
            Outcome::Unsupported => Self {
                id,
                unsupported: Some(true),
                ..Self::default()
            },
            _ => Self {
                id,
                error: Some(observation.message.into()),
                ..Self::default()
            },
        }
    }

    /// Nothing unless it says exactly one thing. A `null`, or an empty `error`, beside another field says nothing, as structs are often written so.
    pub fn observation(&self) -> Option<Observation> {
        let error = self.error.as_ref().filter(|error| {
            error.as_text() != Some("")
                || self
                    .result
                    .as_ref()
                    .is_none_or(|result| *result == Value::Null)
        });
        match (&self.result, error, self.unsupported.unwrap_or(false)) {
            (Some(result), None, false) => {
                Some(Observation::of(Outcome::Result(result.clone()), ""))
            }
            (None | Some(Value::Null), Some(error), false) => {
                let message = error
                    .as_text()
                    .map_or_else(|| error.to_string(), String::from);
                Some(Observation::of(
                    Outcome::Error,
                    crate::text::shorten(&message, 1000),
                ))
            }
            (None | Some(Value::Null), None, true) => {
                Some(Observation::of(Outcome::Unsupported, ""))
            }
            _ => None,
        }
    }

    /// The reply that ends a line, and how many bytes of other output stand before it.
    pub fn find(line: &[u8]) -> Option<(usize, Self)> {
        let line = line.trim_ascii_end();
        if !line.ends_with(b"}") {
            return None;
        }
        let parse = |start: usize| {
            Some((
                start,
                serde_json::from_str(&String::from_utf8_lossy(&line[start..])).ok()?,
            ))
        };
        line.starts_with(b"{")
            .then(|| parse(0))
            .flatten()
            .or_else(|| parse(start_of_last_object(line)?))
    }
}

/// Matches braces from the end, so that what stands before the object may be anything.
fn start_of_last_object(line: &[u8]) -> Option<usize> {
    let (mut depth, mut in_string) = (0usize, false);
    for (index, &byte) in line.iter().enumerate().rev() {
        match byte {
            b'"' => {
                in_string ^= line[..index]
                    .iter()
                    .rev()
                    .take_while(|&&before| before == b'\\')
                    .count()
                    % 2
                    == 0
            }
            b'}' if !in_string => depth += 1,
            b'{' if !in_string && depth == 1 => return Some(index),
            b'{' if !in_string => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Option<(usize, Outcome)> {
        Reply::find(line.as_bytes())
            .and_then(|(start, reply)| Some((start, reply.observation()?.outcome)))
    }

    #[test]
    fn a_reply_is_found_behind_any_text() {
        let reply = r#"{"id": 1, "result": "}\"{"}"#;
        for before in ["", "dbg", "\u{feff}", "{'a': 1}", "{\"", "\"{{{"] {
            assert_eq!(
                read(&format!("{before}{reply}\r")),
                Some((before.len(), Outcome::Result("}\"{".into()))),
                "{before}"
            );
        }
    }

    #[test]
    fn other_json_is_no_reply() {
        for line in [
            "[2, 2]",
            "[1, 2, null, false, {}]",
            r#"{"id": 1}"#,
            r#"{"result": 1}"#,
            r#"{"id": 1, "result": 1, "error": "x"}"#,
            r#"{"a": {"id": 1, "result": 1}}"#,
        ] {
            assert_eq!(read(line), None, "{line}");
        }
        assert_eq!(
            read(r#"{"id": 1, "result": null}"#),
            Some((0, Outcome::Result(Value::Null)))
        );
        assert_eq!(
            read(r#"{"id": 1, "result": null, "error": "x"}"#),
            Some((0, Outcome::Error))
        );
    }
}
