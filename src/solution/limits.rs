//! How long a solution may take, and how large an answer it may give.

use crate::model::{Input, Patience, Task, TimeLimit};
use crate::process::{MOST_OUTPUT, Process};
use std::time::{Duration, Instant};

/// The largest answer, in bytes.
pub const MOST_ANSWER: usize = 16 << 20;
/// How long a program may take before it first reads or prints.
pub const TIME_TO_START: Duration = Duration::from_secs(10);

/// A brief wait is this fraction of the time limit, unless that is shorter than the shortest.
const BRIEF_WAITS_IN_A_LIMIT: u32 = 8;
const SHORTEST_BRIEF_WAIT: Duration = Duration::from_millis(100);
const SHORTEST_WARM_UP: Duration = Duration::from_millis(250);
const LONGEST_WARM_UP: Duration = Duration::from_secs(1);

/// The limits that the user can set.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time for one case.
    pub case: Duration,
    /// Whether the user chose `case`, so that it overrides what the task and its cases say.
    pub is_case_forced: bool,
    /// The time for one turn of a game at a terminal.
    pub turn: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            case: Duration::from_secs(2),
            is_case_forced: false,
            turn: Duration::from_secs(5),
            memory: 1 << 30,
        }
    }
}

impl Limits {
    /// These limits, with the time that the input or its task asks for.
    pub fn for_input(self, task: &Task, input: &Input) -> Self {
        let asked = input.time_limit().map(TimeLimit::duration).or(task.timeout);
        match asked {
            Some(case) if !self.is_case_forced => Self { case, ..self },
            _ => self,
        }
    }

    /// Whether someone has chosen the time for this input, so that it is not merely the usual one.
    pub fn is_chosen_for(&self, task: &Task, input: &Input) -> bool {
        self.is_case_forced || input.time_limit().is_some() || task.timeout.is_some()
    }

    /// The time for one case in a round of this patience.
    pub fn for_a_case(&self, patience: Patience) -> Duration {
        match patience {
            Patience::Full | Patience::UntilFirstTimeout => self.case,
            Patience::Brief => {
                let fraction = self.case / BRIEF_WAITS_IN_A_LIMIT;
                fraction.max(SHORTEST_BRIEF_WAIT).min(self.case)
            }
        }
    }
}

/// How much may be printed where the printed text is the answer.
#[derive(Clone, Copy)]
pub enum AnswerRoom {
    /// Well over the longest answer that the task expects, and no more, so that a flood ends early.
    FitsTheCases,
    Largest,
}

impl AnswerRoom {
    pub fn bytes(self, task: &Task) -> usize {
        // Such a program may accept answers that are nothing like the expected ones.
        let is_judged_by_a_program =
            task.checker.is_some() || task.validator.is_some() || task.interactor.is_some();
        match self {
            Self::FitsTheCases if !is_judged_by_a_program => {
                (MOST_OUTPUT + 2 * longest_text_answer(task)).min(MOST_ANSWER)
            }
            Self::FitsTheCases | Self::Largest => MOST_ANSWER,
        }
    }
}

fn longest_text_answer(task: &Task) -> usize {
    let answers = task.cases.iter().flat_map(|case| case.expect.answers());
    let texts = answers.filter_map(|answer| answer.as_text());
    texts.map(str::len).max().unwrap_or(0)
}

/// When the time for a program's first answer begins to run; nothing until it has read its input.
///
/// A runtime goes on loading code after its first read, the longer the slower it started.
pub fn warmed_up(process: &Process) -> Option<Instant> {
    let start = process.time_to_first_read()?;
    let warm_up = (SHORTEST_WARM_UP + start).min(LONGEST_WARM_UP);
    Some(process.started() + start + warm_up)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brief_wait_is_neither_tiny_nor_longer_than_the_limit() {
        for (limit, brief) in [(2000, 250), (400, 100), (50, 50)] {
            let limits = Limits {
                case: Duration::from_millis(limit),
                ..Limits::default()
            };
            assert_eq!(limits.for_a_case(Patience::Brief).as_millis(), brief);
            assert_eq!(limits.for_a_case(Patience::Full), limits.case);
        }
    }
}
