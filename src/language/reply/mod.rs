//! What an adapter reports about a call or a step besides its result. All languages use this one form.

mod faults;
mod flaws;

use crate::locale::tr;
use crate::model::{Name, Observation, Outcome, Place, Raised, Spelling, Value};
use crate::text::shorten;
use faults::Fault;
use flaws::ReportedFlaw;
use serde::{Deserialize, Deserializer};

const LONGEST_DETAIL: usize = 400;
const LONGEST_VALUE: usize = 2000;
const LONGEST_OUTPUT: usize = 4 << 10;
const LONGEST_MESSAGE: usize = 16 << 10;
const MOST_SUPERTYPES: usize = 64;
const MOST_FLAWS: usize = 8;

/// The `adapter` field of a reply. The adapter leaves out what does not apply.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Report {
    /// Why there is no result.
    fault: Option<Fault>,
    /// The words of an exception, or the parameters that a function must have.
    #[serde(deserialize_with = "short_text")]
    pub detail: String,
    /// The function that the task asks for.
    #[serde(deserialize_with = "short_text")]
    pub function: String,
    /// The functions that the file has, where it lacks that one.
    pub names: Vec<String>,
    /// The time limit that ran out.
    pub seconds: f64,

    #[serde(deserialize_with = "short_text")]
    file: String,
    line: Option<i64>,
    #[serde(deserialize_with = "short_text")]
    code: String,

    exception: Option<String>,
    supertypes: Vec<String>,
    /// The exception's own message.
    text: String,
    is_deliberate: bool,
    is_slip: bool,

    output: String,
    /// Stdout alone and uncut, where that is not the same as `output`.
    printed: Option<String>,
    flaws: Vec<ReportedFlaw>,
    written: Option<String>,
    uncarried: Option<String>,
}

/// Completes the observation of a reply with the adapter's report on it.
pub fn interpret(observation: Observation, report: &Value) -> Observation {
    match serde_json::to_value(report).and_then(Report::deserialize) {
        Ok(report) => report.complete(observation),
        // The solution shares the adapter's process, so it can write a reply of its own.
        Err(_) => Observation::of(
            Outcome::Protocol,
            tr!(
                "It interferes with the grader's own messages.",
                "Решение вмешивается в служебные сообщения проверки."
            ),
        ),
    }
}

impl Report {
    fn complete(self, reply: Observation) -> Observation {
        let mut observation = match self.fault {
            Some(fault) => fault.observation(&self),
            None => reply,
        };
        observation.output = shorten(&self.output, LONGEST_OUTPUT);
        observation.printed = self.printed.as_deref().map(Name::from);
        observation.place = self.place().map(Box::new);
        let flaws = self.flaws.iter().take(MOST_FLAWS);
        observation.flaws = flaws.map(ReportedFlaw::in_words).collect();
        let supertypes = self.supertypes.into_iter().take(MOST_SUPERTYPES);
        observation.set_raised(Raised {
            exception: unless_empty(self.exception),
            is_deliberate: self.is_deliberate,
            is_slip: self.is_slip,
            supertypes: supertypes
                .filter_map(|name| unless_empty(Some(name)))
                .collect(),
            text: shorten(&self.text, LONGEST_MESSAGE),
        });
        observation.set_spelling(Spelling {
            written: unless_empty(self.written),
            uncarried: unless_empty(self.uncarried),
        });
        observation
    }

    fn place(&self) -> Option<Place> {
        Some(Place {
            line: usize::try_from(self.line?).ok()?,
            file: self.file.clone(),
            code: self.code.clone(),
        })
    }
}

fn unless_empty(text: Option<String>) -> Option<Name> {
    let text = text.filter(|text| !text.is_empty())?;
    Some(shorten(&text, LONGEST_VALUE).into())
}

/// Reads a text that comes from the solution, cut to a length that fits in a message.
pub fn short_text<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    Ok(shorten(&String::deserialize(input)?, LONGEST_DETAIL))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{FlawKind, Obstacle};

    fn interpreted(report: &str) -> Observation {
        let reply = Observation::answer(Ok(Value::Int(7)));
        interpret(reply, &serde_json::from_str(report).unwrap())
    }

    #[test]
    fn a_fault_takes_the_place_of_the_result() {
        let seen = interpreted(r#"{"fault": "stub", "function": "f", "file": "s.py", "line": 3}"#);
        assert_eq!(seen.outcome, Outcome::Unusable(Obstacle::NotWritten));
        assert_eq!(seen.place.unwrap().line, 3);

        let late = interpreted(r#"{"fault": "timeout", "seconds": 0.25, "exception": null}"#);
        assert_eq!(late.outcome, Outcome::Timeout);
        assert!(late.message.contains("25"), "{}", late.message);
    }

    #[test]
    fn a_flaw_leaves_the_result() {
        let seen = interpreted(r#"{"flaws": [{"flaw": "changed", "name": "board"}]}"#);
        assert_eq!(seen.value(), Some(&Value::Int(7)));
        assert_eq!(seen.flaws[0].kind, FlawKind::Copy);
    }

    #[test]
    fn a_report_that_the_adapter_never_writes_is_neither_an_answer_nor_a_refusal() {
        for report in [r#"{"fault": "unheard-of"}"#, r#"{"flaws": 1}"#] {
            assert_eq!(interpreted(report).outcome, Outcome::Protocol);
        }
    }
}
