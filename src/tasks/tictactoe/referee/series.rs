//! The series of games against one program: how many to play, and how fast.

use super::clock;
use super::game::{self, BAD_ENTRY_GAMES, GamePlan};
use super::opening::WayIn;
use super::randomness::Evidence;
use super::record::Record;
use super::steering::Goal;
use crate::model::{Console, MatchSettings};
use crate::tasks::tictactoe::engine::Square;
use crate::work_queue;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// Games are planned this many at a time, whatever `--jobs` is, so that a seed repeats a run.
const WAVE: usize = 8;
const MOST_GAMES: usize = 480;
const TIME_BUDGET: Duration = Duration::from_secs(60);
/// After this many games, goals that seem out of reach are given up.
const GAMES_BEFORE_GIVING_UP: usize = 5 * WAVE;
/// Each hang costs a time limit, so the series ends when the program has hung in more positions than this.
const MOST_KINDS_OF_HANG: usize = 2;

/// For a program seeded from the clock, more games than this within a second show nothing new.
const GAMES_A_SECOND: usize = 48;
/// How many new seeds from the clock are waited for, to reach the open goals.
const SECONDS_FOR_GOALS: usize = 6;
/// How many are waited for while the computer seems to follow a plan.
const SECONDS_FOR_SUSPICION: usize = 25;

/// Plays waves of games, each aimed at what the earlier ones have not shown.
pub fn play(
    console: &dyn Console,
    way_in: WayIn,
    settings: &MatchSettings,
) -> anyhow::Result<Vec<Record>> {
    let deadline = Instant::now() + TIME_BUDGET;
    // A program that pauses between moves leaves the processor idle, so its games can all run at once.
    let threads = if way_in.is_slow { WAVE } else { settings.jobs };
    let mut records = Vec::new();
    let mut pace = Pace::default();
    while Instant::now() < deadline {
        let evidence = Evidence::weigh(&records, console.is_seeded());
        let open_goals = Goal::open(&records);
        let hangs = Hangs::among(&records);
        if hangs.are_too_many() || !wants_more_games(&records, &evidence, &open_goals, &pace) {
            break;
        }
        if !evidence.independent {
            pace.wait_if_the_second_is_used_up();
        }

        let goals = [evidence.goals(), open_goals].concat();
        let plan_game = |number| GamePlan {
            number,
            seed: settings.seed,
            way_in,
            goals: &goals,
            avoid: &hangs.kinds,
            wander: !evidence.independent,
        };
        let first = records.len();
        let plans: Vec<_> = (first..first + WAVE).map(plan_game).collect();
        records.extend(play_until_a_hang(console, &plans, threads)?);
        pace.games_this_second += WAVE;
    }
    Ok(records)
}

fn wants_more_games(
    records: &[Record],
    evidence: &Evidence,
    open_goals: &[Goal],
    pace: &Pace,
) -> bool {
    if records.len() < BAD_ENTRY_GAMES {
        return true;
    }
    let wants_goals = !open_goals.is_empty() && !is_hopeless(records, evidence);
    if evidence.independent {
        return records.len() < MOST_GAMES && (wants_goals || evidence.is_undecided());
    }
    (wants_goals && pace.seconds_waited < SECONDS_FOR_GOALS)
        || (evidence.is_suspicious() && pace.seconds_waited < SECONDS_FOR_SUSPICION)
}

/// Whether the open goals lie behind a fault that ends most games, or need moves that the computer never makes.
fn is_hopeless(records: &[Record], evidence: &Evidence) -> bool {
    let faults = records.iter().filter_map(Record::fault).count();
    let most_games_fail = faults * 2 > records.len();
    records.len() >= GAMES_BEFORE_GIVING_UP && (most_games_fail || evidence.complaint().is_some())
}

/// The records up to the first hang. Later games are dropped even if they were played, so timing changes nothing.
fn play_until_a_hang(
    console: &dyn Console,
    plans: &[GamePlan],
    threads: usize,
) -> anyhow::Result<Vec<Record>> {
    let first_hang = AtomicUsize::new(usize::MAX);
    let played = work_queue::map(threads, plans, |index, plan| {
        if index > first_hang.load(Ordering::SeqCst) {
            return Ok(None);
        }
        let record = game::play(console, plan);
        if record.as_ref().is_ok_and(Record::hung) {
            first_hang.fetch_min(index, Ordering::SeqCst);
        }
        // An error is passed on later, since that of a dropped game is dropped too.
        Ok(Some(record))
    })?;
    let kept = first_hang.into_inner().saturating_add(1);
    played.into_iter().take(kept).flatten().collect()
}

/// The games in which the program hung or passed a limit.
struct Hangs {
    games: usize,
    /// The distinct sets of squares that were free then.
    kinds: Vec<Vec<Square>>,
}

impl Hangs {
    fn among(records: &[Record]) -> Self {
        let stuck = records.iter().filter(|record| record.ran_into_a_limit());
        let mut kinds: Vec<_> = stuck.map(|record| record.last_board().free()).collect();
        let games = kinds.len();
        kinds.sort();
        kinds.dedup();
        Self { games, kinds }
    }

    fn are_too_many(&self) -> bool {
        self.kinds.len() > MOST_KINDS_OF_HANG || self.games > WAVE
    }
}

/// Spreads games over several seconds, so that a program seeded from the clock gets several seeds.
#[derive(Default)]
struct Pace {
    seconds_waited: usize,
    games_this_second: usize,
}

impl Pace {
    fn wait_if_the_second_is_used_up(&mut self) {
        // Once the goals are given up, only one game of each second counts, and a wave is plenty.
        let allowance = if self.seconds_waited < SECONDS_FOR_GOALS {
            GAMES_A_SECOND
        } else {
            WAVE
        };
        if self.games_this_second >= allowance {
            tracing::debug!(
                "the program may be seeded from the clock: waiting for the next second"
            );
            clock::wait_for_the_next_second();
            self.seconds_waited += 1;
            self.games_this_second = 0;
        }
    }
}
