//! The functions of a source file as a solution. Its language's adapter speaks the protocol for them.

use super::Setup;
use super::protocol::Protocol;
use crate::language::{Adapter, Language, Runtimes};
use crate::model::{Input, Observation, Obstacle, Outcome, Patience, Solution, Task};
use crate::process::Launch;
use std::sync::OnceLock;

/// A source file whose functions are called for one task.
pub struct AdaptedFunctions {
    protocol: Protocol,
    language: &'static dyn Language,
    runtimes: Runtimes,
    /// Set once the task's own code has been found sound.
    task_is_checked: OnceLock<()>,
    /// A file that does not load is not loaded again, since finding that out may take a time limit.
    load_failure: OnceLock<Observation>,
}

impl AdaptedFunctions {
    pub fn new(launch: Launch, adapter: &'static dyn Adapter, setup: &Setup) -> Self {
        Self {
            protocol: Protocol::of_adapter(launch, setup, adapter),
            language: adapter.language(),
            runtimes: setup.runtimes.clone(),
            task_is_checked: OnceLock::new(),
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
        if self.task_is_checked.get().is_none() {
            self.runtimes.check_task(self.language, task)?;
            self.task_is_checked.get_or_init(|| ());
        }
        if let Some(failure) = self.load_failure.get() {
            return Ok(vec![failure.clone(); inputs.len()]);
        }
        let mut observations = self.protocol.ask(task, inputs, patience)?;
        let notation = self.language.notation();
        for observation in &mut observations {
            observation.notation = notation;
            for step in &mut observation.steps {
                step.notation = notation;
            }
        }
        if let Some(first) = observations.first()
            && is_load_failure(first)
        {
            tracing::debug!(task = %task.name, "the file does not load, so it is not asked again");
            self.load_failure.get_or_init(|| first.clone());
        }
        Ok(observations)
    }

    fn starts_per_call(&self, task: &Task) -> bool {
        !task.files.is_empty()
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
