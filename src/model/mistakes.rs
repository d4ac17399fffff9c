//! What the class page keeps of each student's failures. `class.json` stores it: add fields with defaults.

use serde::{Deserialize, Serialize};

/// All that is needed to compare one student's failures with the others'.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Evidence {}
