//! The functions of a source file as a solution. Its language's adapter speaks the protocol for them.

use super::Setup;
use super::protocol::Protocol;
use crate::language::Adapter;
use crate::model::{Input, Notation, Observation, Obstacle, Outcome, Patience, Solution, Task};
use crate::process::Launch;
use std::sync::OnceLock;

/// A source file whose functions are called for one task.
pub struct AdaptedFunctions {
    protocol: Protocol,
    notation: Notation,
    /// A file that does not load is not loaded again, since finding that out may take a time limit.
    load_failure: OnceLock<Observation>,
}

impl AdaptedFunctions {
    pub fn new(launch: Launch, adapter: &'static dyn Adapter, setup: &Setup) -> Self {
        Self {
            protocol: Protocol::of_adapter(launch, setup, adapter),
            notation: adapter.language().notation(),
            load_failure: OnceLock::new(),
        }
    }
}

impl Solution for AdaptedFunctions {
    fn ask(
        &self,
        task: &Task,
        inputs: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        if let Some(failure) = self.load_failure.get() {
            return Ok(vec![failure.clone(); inputs.len()]);
        }
        let mut observations = self.protocol.ask(task, inputs, patience)?;
        for observation in &mut observations {
            observation.notation = self.notation;
        }
        if let Some(first) = observations.first()
            && is_load_failure(first)
        {
            tracing::debug!(task = %task.name, "the file does not load, so it is not asked again");
            self.load_failure.get_or_init(|| first.clone());
        }
        Ok(observations)
    }

    fn has_loose_output(&self) -> bool {
        self.protocol.has_loose_output()
    }
}

fn is_load_failure(observation: &Observation) -> bool {
    matches!(
        observation.outcome,
        Outcome::Unusable(Obstacle::FileDoesNotLoad | Obstacle::FileHangs)
    )
}
