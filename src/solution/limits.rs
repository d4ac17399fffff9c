//! How long a solution may take, how much it may print, and when it is given up on.

use crate::model::text::points;
use crate::model::{Call, Observation, Outcome, Patience, tr};
use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::time::Duration;

pub const MOST_OUTPUT: usize = 1 << 20;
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
        Self { case: Duration::from_secs(2), turn: Duration::from_secs(5), memory: 1 << 30 }
    }
}

impl Limits {
    pub fn for_a_case(&self, patience: Patience) -> Duration {
        if patience == Patience::Brief {
            (self.case / 8).max(Duration::from_millis(100)).min(self.case)
        } else {
            self.case
        }
    }
}

pub fn timed_out(limit: Duration) -> Observation {
    let seconds = points(limit.as_secs_f64());
    Observation::of(Outcome::Timeout, tr!("It did not answer within {seconds} s.", "Нет ответа за {seconds} с."))
}

pub fn printed_too_much() -> Observation {
    Observation::of(Outcome::Limit, tr!("It printed more than 1 MiB.", "Напечатано больше 1 МиБ."))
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
        quickest.map_or(TIME_TO_START, |took| (took * 2 + Duration::from_millis(150)).min(TIME_TO_START + took))
    }
}

/// Finds the call of each function after which it is given up on. That depends on plan order alone,
/// so the results are the same in whatever order the timeouts became known.
pub struct GivingUp {
    /// For each call, its function and its place among that function's calls.
    places: Vec<(usize, usize)>,
    timeouts: Vec<BTreeSet<usize>>,
    last_wanted: Vec<usize>,
    in_a_row: usize,
}

impl GivingUp {
    const IN_ALL: usize = 10;

    pub fn new(calls: &[&Call], patience: Patience) -> Self {
        let mut functions: HashMap<&str, (usize, usize)> = HashMap::new();
        let mut places = Vec::with_capacity(calls.len());
        for call in calls {
            let known = functions.len();
            let place = functions.entry(&call.function).or_insert((known, 0));
            places.push(*place);
            place.1 += 1;
        }
        let in_a_row = if patience == Patience::Full { 3 } else { 1 };
        Self {
            places,
            timeouts: vec![BTreeSet::new(); functions.len()],
            last_wanted: vec![usize::MAX; functions.len()],
            in_a_row,
        }
    }

    pub fn note(&mut self, call: usize, observation: &Observation) {
        if observation.outcome != Outcome::Timeout {
            return;
        }
        let (function, place) = self.places[call];
        let timeouts = &mut self.timeouts[function];
        timeouts.insert(place);
        let ends_a_row = |place: usize| {
            (0..self.in_a_row).all(|back| place.checked_sub(back).is_some_and(|earlier| timeouts.contains(&earlier)))
        };
        let last =
            timeouts.iter().enumerate().find(|&(earlier, &place)| earlier + 1 == Self::IN_ALL || ends_a_row(place));
        self.last_wanted[function] = last.map_or(usize::MAX, |(_, &place)| place);
    }

    pub fn wants(&self, call: usize) -> bool {
        let (function, place) = self.places[call];
        place <= self.last_wanted[function]
    }

    /// Blanks the answers that came after giving up.
    pub fn apply(&self, observations: &mut [Observation]) {
        for (_, observation) in observations.iter_mut().enumerate().filter(|(call, _)| !self.wants(*call)) {
            *observation = Observation::of(
                Outcome::NotRun,
                tr!("Given up on after repeated timeouts.", "Не запускался: время выходило слишком часто."),
            );
        }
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
        self.tail.extend_from_slice(&tail[tail.len().saturating_sub(KEPT_OUTPUT / 2)..]);
        self.tail.drain(..self.tail.len().saturating_sub(KEPT_OUTPUT / 2));
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn text(&self) -> String {
        let gap = if self.total > KEPT_OUTPUT { "\n…\n" } else { "" };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).replace("\r\n", "\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wanted_after(timeouts: &[usize]) -> usize {
        let call = Call::new("f", []);
        let mut giving_up = GivingUp::new(&[&call; 40], Patience::Full);
        timeouts.iter().for_each(|&call| giving_up.note(call, &timed_out(Duration::ZERO)));
        (0..40).filter(|&call| giving_up.wants(call)).count()
    }

    #[test]
    fn three_in_a_row_or_ten_in_all_in_any_order() {
        assert_eq!(wanted_after(&[1, 2, 4, 5]), 40);
        assert_eq!(wanted_after(&[20, 21, 22, 7, 5, 6]), 8);
        assert_eq!(wanted_after(&[30, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0]), 19);
    }
}
