//! How long a solution may take, and how much it may print.

use crate::locale::tr;
use crate::model::{Observation, Outcome, Patience, Task};
use crate::text::points;
use std::sync::Mutex;
use std::time::Duration;

/// What a solution may print for a case besides its answer, and the largest answer. In bytes.
pub const MOST_OUTPUT: usize = 1 << 20;
pub const MOST_ANSWER: usize = 16 << 20;
pub const TIME_TO_START: Duration = Duration::from_secs(10);
const KEPT_OUTPUT: usize = 4 << 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub case: Duration,
    pub turn: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            case: Duration::from_secs(2),
            turn: Duration::from_secs(5),
            memory: 1 << 30,
        }
    }
}

impl Limits {
    pub fn for_a_case(&self, patience: Patience) -> Duration {
        if patience == Patience::Brief {
            (self.case / 8)
                .max(Duration::from_millis(100))
                .min(self.case)
        } else {
            self.case
        }
    }
}

pub fn timed_out(limit: Duration) -> Observation {
    let seconds = points(limit.as_secs_f64());
    Observation::of(
        Outcome::Timeout,
        tr!(
            "It did not answer within {seconds} s.",
            "Нет ответа за {seconds} с."
        ),
    )
}

pub fn printed_too_much() -> Observation {
    printed_more_than(MOST_OUTPUT)
}

pub fn printed_more_than(bytes: usize) -> Observation {
    let size = bytes >> 20;
    Observation::of(
        Outcome::Limit,
        tr!(
            "It printed more than {size} MiB.",
            "Напечатано больше {size} МиБ."
        ),
    )
}

/// How much may be printed where the printed text is the answer. It follows the task, so that a flood ends early.
pub fn room_for_an_answer(task: &Task) -> usize {
    if task.checker.is_some() {
        return MOST_ANSWER;
    }
    let answers = task.cases.iter().flat_map(|case| case.expect.answers());
    let longest = answers
        .filter_map(|answer| answer.as_text())
        .map(str::len)
        .max()
        .unwrap_or(0);
    (MOST_OUTPUT + 2 * longest).min(MOST_ANSWER)
}

/// The quickest start seen so far.
#[derive(Default)]
pub struct StartTime(Mutex<Option<Duration>>);

impl StartTime {
    pub fn saw(&self, took: Duration) {
        if let Ok(mut quickest) = self.0.lock() {
            *quickest = Some(quickest.map_or(took, |quickest| quickest.min(took)));
        }
    }

    pub fn is_known(&self) -> bool {
        self.0.lock().is_ok_and(|quickest| quickest.is_some())
    }

    pub fn allowance(&self) -> Duration {
        let quickest = self.0.lock().ok().and_then(|quickest| *quickest);
        quickest.map_or(TIME_TO_START, |took| {
            (took * 2 + Duration::from_millis(150)).min(TIME_TO_START + took)
        })
    }
}

/// The start and the end of what a program printed.
#[derive(Default)]
pub struct Excerpt {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
}

impl Excerpt {
    pub fn add(&mut self, bytes: &[u8]) {
        self.total += bytes.len();
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT_OUTPUT / 2 - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail
            .extend_from_slice(&tail[tail.len().saturating_sub(KEPT_OUTPUT / 2)..]);
        self.tail
            .drain(..self.tail.len().saturating_sub(KEPT_OUTPUT / 2));
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn text(&self) -> String {
        let gap = if self.total > KEPT_OUTPUT {
            "\n…\n"
        } else {
            ""
        };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat())
            .replace("\r\n", "\n")
    }
}
