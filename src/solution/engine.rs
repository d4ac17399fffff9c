//! A built-in engine, or one of its mistaken variants, as a solution in this process.

use crate::model::{Input, MistakeSet, Observation, Outcome, Patience, Solution, Task};
use rayon::prelude::*;

/// The solution that comes with a built-in task.
#[derive(Clone, Copy, Default)]
pub struct BuiltIn {
    /// The known mistakes to act out. Without them it answers as the reference.
    pub slips: Option<MistakeSet>,
}

impl BuiltIn {
    /// Answers one input. `draw` picks among the answers that a random function may give.
    pub fn observe(&self, task: &Task, input: &Input, draw: usize) -> Observation {
        let is_known = task.function(input.function()).is_some();
        let Some(engine) = task.engine.filter(|_| is_known) else {
            return Observation::of(Outcome::Unsupported, "");
        };
        let Some(mistakes) = self.slips else {
            return Observation::answer(engine.solver.answer(input));
        };
        let mut answers = engine.mistakes.mistaken(input, mistakes);
        if answers.is_empty() {
            return Observation::of(Outcome::Error, "it gives no answer");
        }
        let drawn = answers.swap_remove(draw % answers.len());
        Observation::answer(Ok(drawn))
    }
}

impl Solution for BuiltIn {
    fn ask(
        &self,
        task: &Task,
        inputs: &[&Input],
        _patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        let observe = |(index, input): (usize, &&Input)| {
            let draw = match input.repeat() {
                0 => index,
                repeat => repeat as usize,
            };
            self.observe(task, input, draw)
        };
        Ok(inputs.par_iter().enumerate().map(observe).collect())
    }
}
