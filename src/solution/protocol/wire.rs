//! Protocol version 1, as it stands on a line. Solutions are written against these shapes.

use crate::model::{Call, Input, Name, Observation, Outcome, Raised, Step, Value};
use crate::text::shorten;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How many characters of a reply's `error` are kept.
const LONGEST_ERROR: usize = 1000;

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
    /// Which repeat of the call this is. Only a language's adapter is told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub repeat: Option<u32>,
    /// The code of a script, in place of a call. Only a language's adapter can run it.
    #[serde(default, skip_serializing_if = "Vec::is_empty", skip_deserializing)]
    #[schemars(skip)]
    steps: Vec<StepRequest>,
}

#[derive(Serialize)]
struct StepRequest {
    code: String,
    is_question: bool,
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
    /// Beside `error`: the name of its type, or a list of that and of the types that it derives from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error_type: Option<Value>,
    /// What the function printed, for a case with `expect_output`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub output: Option<Value>,
    /// From a language's adapter: the reply is about this step of a script, and more will follow.
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub step: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsupported: Option<bool>,
    /// What a language's adapter saw besides the result.
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub adapter: Option<Value>,
}

impl Request {
    pub fn new(id: usize, task: &Name, input: &Input) -> Self {
        let steps = steps_of(input).iter().map(|step| StepRequest {
            code: step.code.clone(),
            is_question: step.is_question,
        });
        Self {
            steps: steps.collect(),
            id: Value::Int(id as i64),
            task: task.clone(),
            function: input.function().clone(),
            args: input.args().clone(),
            stdin: input.stdin().cloned(),
            repeat: None,
        }
    }

    /// The call that it asks for.
    pub fn call(&self) -> Input {
        Input::Call(Call {
            function: self.function.clone(),
            args: self.args.clone(),
            stdin: self.stdin.clone(),
            repeat: 0,
            time_limit: None,
        })
    }
}

impl Reply {
    /// The reply that tells of this observation. Every failure becomes an `error`.
    pub fn new(id: Value, observation: Observation) -> Self {
        let mut reply = Self {
            id,
            ..Self::default()
        };
        match observation.outcome {
            Outcome::Result(result) => reply.result = Some(result),
            Outcome::Unsupported => reply.unsupported = Some(true),
            _ => reply.error = Some(observation.message.into()),
        }
        reply
    }

    /// What the reply says, or nothing unless it says exactly one thing.
    ///
    /// Beside another field, a `null` result or an empty `error` says nothing, since that is how a
    /// struct with all the fields is often written out.
    pub fn observation(&self) -> Option<Observation> {
        let has_result = !matches!(self.result, None | Some(Value::Null));
        let is_filler = |error: &Value| has_result && error.as_text() == Some("");
        let error = self.error.as_ref().filter(|error| !is_filler(error));
        let is_unsupported = self.unsupported == Some(true);

        let mut observation = match error {
            Some(_) if has_result || is_unsupported => None,
            Some(error) => Some(refusal(error, self.error_type.as_ref())),
            None if has_result && is_unsupported => None,
            None if is_unsupported => Some(Observation::of(Outcome::Unsupported, "")),
            None => Some(Observation::answer(Ok(self.result.clone()?))),
        }?;
        if let Some(Value::Text(printed)) = &self.output {
            observation.printed = Some(printed.clone());
        }
        Some(observation)
    }

    /// The reply that ends a line, after the number of bytes of other output that stand before it.
    pub fn find(line: &[u8]) -> Option<(usize, Self)> {
        let line = line.trim_ascii_end();
        if !line.ends_with(b"}") {
            return None;
        }
        if line.starts_with(b"{")
            && let Some(reply) = Self::parse(line)
        {
            return Some((0, reply));
        }
        let start = start_of_last_object(line)?;
        Some((start, Self::parse(&line[start..])?))
    }

    fn parse(json: &[u8]) -> Option<Self> {
        serde_json::from_str(&String::from_utf8_lossy(json)).ok()
    }
}

/// The steps of a script. Any other input has none.
fn steps_of(input: &Input) -> &[Step] {
    match input {
        Input::Steps(script) => &script.steps,
        _ => &[],
    }
}

/// The observation of a reply's `error`, which may be any JSON.
fn refusal(error: &Value, error_type: Option<&Value>) -> Observation {
    let message = match error.as_text() {
        Some(text) => text.to_string(),
        None => error.to_string(),
    };
    let types = match error_type {
        Some(Value::List(names)) => &names[..],
        name => name.map_or(&[][..], std::slice::from_ref),
    };
    let mut names = types.iter().filter_map(Value::as_text).map(Name::from);
    let mut observation = Observation::of(Outcome::Error, shorten(&message, LONGEST_ERROR));
    observation.set_raised(Raised {
        exception: names.next(),
        supertypes: names.collect(),
        text: observation.message.clone(),
        ..Raised::default()
    });
    observation
}

/// Matches braces from the end, so that what stands before the object may be anything.
fn start_of_last_object(line: &[u8]) -> Option<usize> {
    let mut depth = 0usize;
    let mut in_string = false;
    for (index, &byte) in line.iter().enumerate().rev() {
        match byte {
            b'"' if !ends_in_an_escape(&line[..index]) => in_string = !in_string,
            _ if in_string => {}
            b'}' => depth += 1,
            b'{' if depth == 1 => return Some(index),
            b'{' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

/// Whether the text ends in a backslash that is not itself escaped.
fn ends_in_an_escape(text: &[u8]) -> bool {
    let backslashes = text.iter().rev().take_while(|&&byte| byte == b'\\');
    backslashes.count() % 2 == 1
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
