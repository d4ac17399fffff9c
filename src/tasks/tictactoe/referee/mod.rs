//! Plays real games against a console program, and rules on what it saw.

mod game;
mod opening;
mod randomness;
mod record;
mod round;
mod rulings;
mod steering;

use crate::model::{Console, MatchSettings, Referee, Ruling, Verdict};
use game::{BAD_ENTRY_GAMES, GamePlan};
use opening::WayIn;
use randomness::{Evidence, clock_second};
use record::{End, Record};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use steering::Goal;

/// Games are planned this many at a time, whatever `--jobs` is, so that a seed repeats a run.
const WAVE: usize = 8;
const MOST_GAMES: usize = 480;
const TIME_BUDGET: Duration = Duration::from_secs(60);
/// For a program seeded from the clock, more games than this within a second show nothing new.
const GAMES_A_SECOND: usize = 48;
const SECONDS_FOR_GOALS: usize = 6;
const SECONDS_FOR_SUSPICION: usize = 25;

pub struct ConsoleReferee;

impl Referee for ConsoleReferee {
    fn rules(&self) -> &'static [&'static str] {
        &rulings::RULES
    }

    fn judge(
        &self,
        console: &dyn Console,
        settings: &MatchSettings,
    ) -> anyhow::Result<Vec<Ruling>> {
        let way_in = match opening::find_way_in(console)? {
            Ok(way_in) => way_in,
            Err(ruling) => return Ok(rulings::without_a_game(ruling)),
        };
        let records = play_games(console, way_in, settings)?;
        Ok(rulings::rule_on(
            &records,
            &Evidence::weigh(&records, console.is_seeded()),
            settings.strict,
        ))
    }
}

fn play_games(
    console: &dyn Console,
    way_in: WayIn,
    settings: &MatchSettings,
) -> anyhow::Result<Vec<Record>> {
    let deadline = Instant::now() + TIME_BUDGET;
    let mut records: Vec<Record> = Vec::new();
    let (mut seconds, mut games_this_second) = (0, 0);
    while Instant::now() < deadline {
        let evidence = Evidence::weigh(&records, console.is_seeded());
        let goals = Goal::open(&records);
        let wants_goals = !goals.is_empty() && !is_hopeless(&records, &evidence);
        let wants_more = match records.len() {
            played if played < BAD_ENTRY_GAMES => true,
            played if evidence.independent => {
                played < MOST_GAMES && (wants_goals || evidence.is_undecided())
            }
            _ => {
                wants_goals && seconds < SECONDS_FOR_GOALS
                    || evidence.is_suspicious() && seconds < SECONDS_FOR_SUSPICION
            }
        };
        let stuck: Vec<_> = records
            .iter()
            .filter(|record| record.ran_into_a_limit())
            .map(Record::last_board)
            .collect();
        let mut kinds_of_hang: Vec<_> = stuck.iter().map(|board| board.free()).collect();
        kinds_of_hang.sort();
        kinds_of_hang.dedup();
        if !wants_more || kinds_of_hang.len() > 2 || stuck.len() > WAVE {
            break;
        }
        if !evidence.independent
            && games_this_second
                >= if seconds < SECONDS_FOR_GOALS {
                    GAMES_A_SECOND
                } else {
                    WAVE
                }
        {
            (seconds, games_this_second) = (seconds + 1, 0);
            let second = clock_second(std::time::SystemTime::now());
            while clock_second(std::time::SystemTime::now() - randomness::CLOCK_LAG) <= second {
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        let goals = [evidence.goals(), goals].concat();
        let plans: Vec<_> = (records.len()..records.len() + WAVE)
            .map(|number| GamePlan {
                number,
                seed: settings.seed,
                way_in,
                goals: &goals,
                avoid: &kinds_of_hang,
                wander: !evidence.independent,
            })
            .collect();
        // A program that pauses between moves leaves the processor idle, so its games can all run at once.
        let threads = if way_in.is_slow { WAVE } else { settings.jobs };
        records.extend(play_wave(console, &plans, threads)?);
        games_this_second += WAVE;
    }
    Ok(records)
}

/// The open goals lie behind a fault that ends most games, or need moves that the computer never makes.
fn is_hopeless(records: &[Record], evidence: &Evidence) -> bool {
    let faults = records
        .iter()
        .filter(|record| matches!(record.end, End::Fault(_)))
        .count();
    records.len() >= 5 * WAVE && (faults * 2 > records.len() || evidence.complaint().is_some())
}

/// The records up to the first hang. Later games are dropped even if they were played, so timing changes nothing.
fn play_wave(
    console: &dyn Console,
    plans: &[GamePlan],
    threads: usize,
) -> anyhow::Result<Vec<Record>> {
    let (next, first_hang) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let player = || {
        let mut played = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::SeqCst);
            let Some(plan) = plans
                .get(index)
                .filter(|_| index < first_hang.load(Ordering::SeqCst))
            else {
                return played;
            };
            let record = game::play(console, plan);
            if record
                .as_ref()
                .is_ok_and(|record| matches!(&record.end, End::Fault(fault) if fault.verdict == Verdict::Timeout))
            {
                first_hang.fetch_min(index, Ordering::SeqCst);
            }
            played.push((index, record));
        }
    };
    let mut played: Vec<_> = std::thread::scope(|scope| {
        let players: Vec<_> = (0..threads.min(WAVE))
            .map(|_| scope.spawn(player))
            .collect();
        players
            .into_iter()
            .flat_map(|player| {
                player
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });
    played.sort_by_key(|(index, _)| *index);
    let last = first_hang.into_inner();
    played
        .into_iter()
        .filter(|(index, _)| *index <= last)
        .map(|(_, record)| record)
        .collect()
}
