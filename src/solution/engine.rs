//! A built-in engine, or one of its mistaken variants, as a solution in this process.

use crate::model::{Input, MistakeSet, Observation, Outcome, Patience, Solution, Task};
use rayon::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct BuiltIn {
    pub slips: Option<MistakeSet>,
}

impl BuiltIn {
    /// `draw` picks among the answers that a random function may give.
    pub fn observe(&self, task: &Task, call: &Input, draw: usize) -> Observation {
        let Some(engine) = task
            .engine
            .filter(|_| task.function(call.function()).is_some())
        else {
            return Observation::of(Outcome::Unsupported, "");
        };
        Observation::answer(match self.slips {
            None => engine.solver.answer(call),
            Some(slips) => {
                let answers = engine.mistakes.mistaken(call, slips);
                answers
                    .get(draw % answers.len().max(1))
                    .cloned()
                    .ok_or_else(|| "it gives no answer".into())
            }
        })
    }
}

impl Solution for BuiltIn {
    fn ask(
        &self,
        task: &Task,
        calls: &[&Input],
        _patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        Ok(calls
            .par_iter()
            .enumerate()
            .map(|(index, call)| {
                self.observe(
                    task,
                    call,
                    if call.repeat() > 0 {
                        call.repeat() as usize
                    } else {
                        index
                    },
                )
            })
            .collect())
    }
}
