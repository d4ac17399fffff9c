//! One cause of failure, as reports tell it.

use super::{Hints, Name, Picture, Place, Quote, Repair, Suspect, Value, ValueTable, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One distinct cause of failure, with the smallest input found that shows it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct Finding {
    pub task: Name,
    pub function: Option<Name>,
    /// Null when unknown.
    pub rule: Option<Name>,
    pub rule_text: Option<String>,
    /// The id of a known mistake that predicts the solution's answers; null when there is none.
    pub mistake: Option<String>,
    pub verdict: Verdict,
    pub message: String,
    /// The type of the exception, if there was one. A class's page groups by it, and no report stores it.
    #[serde(skip)]
    pub exception: Option<Name>,
    pub hint: Option<String>,
    pub args: Value,
    /// The lines of input. Of a piped program's input they are only the first 64 KiB, as text.
    pub stdin: Option<Vec<String>>,
    /// The exact bytes of a piped program's input, in Base64. Absent if there are more than 1 MiB.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stdin_base64: Option<String>,
    /// The words that were added to a program's command.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub argv: Vec<String>,
    pub expected: Value,
    pub actual: Value,
    /// The failing call, with values as the solution's language writes them.
    pub call: Option<String>,
    pub pictures: Vec<Picture>,
    /// What the solution printed for this input.
    pub output: String,
    /// The solution's own line, where one is known.
    pub place: Option<Place>,
    /// Up to three lines at which the fault may be, the likeliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suspects: Vec<Suspect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quote: Option<Quote>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<ValueTable>,
    /// Only under `--hints repair`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repair: Option<Repair>,
    /// Whether the cause of all its cases is known: a known mistake predicts their answers, the file does not load, or
    /// the function is missing. If not, they only fail in the same way, perhaps for several reasons.
    #[serde(default)]
    pub established: bool,
    /// The ids of its failing cases. A case that never ran is in no finding.
    pub cases: Vec<String>,
    /// The simplest of those cases.
    pub example: Example,
}

/// The case from which a finding starts.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct Example {
    pub id: String,
    pub file: Option<Name>,
    pub line: Option<usize>,
    pub rules: Vec<Name>,
    /// The finding's input is simpler than this case's.
    pub simplified: bool,
    /// The command that runs it alone.
    pub command: String,
}

impl Finding {
    /// Drops what is more than this level of hints tells.
    pub fn limit_to(&mut self, hints: Hints) {
        if hints < Hints::Repair {
            self.repair = None;
        }
        if hints < Hints::Line {
            self.suspects.clear();
            self.quote = None;
            self.values = None;
        }
    }

    /// Puts the likeliest cause first. It reads only the findings, so shards agree on the order.
    pub fn rank(findings: &mut [Finding]) {
        findings.sort_by(|a, b| {
            let key = |finding: &Finding| {
                (
                    finding.example.file.is_none(),
                    std::cmp::Reverse(finding.cases.len()),
                )
            };
            key(a)
                .cmp(&key(b))
                .then_with(|| a.cases.cmp(&b.cases))
                .then_with(|| a.message.cmp(&b.message))
        });
    }
}
