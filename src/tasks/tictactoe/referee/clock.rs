//! The clock as a program sees it that seeds itself with `srand(time(NULL))`: in whole seconds.

use std::time::{Duration, SystemTime};

/// C's `time` may run this far behind the precise clock.
const CLOCK_LAG: Duration = Duration::from_millis(20);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// The first and the last clock second from which a game may have taken its seed.
#[derive(Clone, Copy)]
pub struct SeedSeconds {
    pub first: u64,
    pub last: u64,
}

impl SeedSeconds {
    /// For a program that is started at this moment.
    pub fn starting_now() -> Self {
        let now = SystemTime::now();
        Self {
            first: second_of(now - CLOCK_LAG),
            last: second_of(now),
        }
    }

    /// Notes that the program has run until this moment.
    pub fn extend_to_now(&mut self) {
        self.last = second_of(SystemTime::now());
    }

    /// Whether all these seconds precede the other's, so that the two games had different seeds.
    pub fn are_before(self, other: Self) -> bool {
        self.last < other.first
    }
}

/// Returns when a new program is sure to read a later second than any so far.
pub fn wait_for_the_next_second() {
    let so_far = SeedSeconds::starting_now();
    while !so_far.are_before(SeedSeconds::starting_now()) {
        std::thread::sleep(POLL_INTERVAL);
    }
}

fn second_of(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH)
        .map_or(0, |since| since.as_secs())
}
