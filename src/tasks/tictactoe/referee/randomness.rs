//! Whether the computer picks at random.
//!
//! Each sign of chance has a known probability at each move. While one has not appeared, the chances that it
//! would not are multiplied. For a fair program that product falls below `DOUBT` with a probability of at most `DOUBT`.

use super::super::engine::{Board, Sign, Square};
use super::record::Record;
use super::steering::Goal;
use crate::locale::tr;
use std::collections::{HashMap, HashSet};
use std::time::{Duration, SystemTime};

const DOUBT: f64 = 1e-12;
/// C's `time` may run this far behind the precise clock.
pub const CLOCK_LAG: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Event {
    NotLowest,
    NotHighest,
    EdgeBeforeCorner,
    PassesUpWin,
    LeavesThreat,
    TakesWin,
    Picks(Square),
    FirstReply(Square),
}

impl Event {
    /// A program that never does one of these follows a plan, whatever its seed.
    fn is_about_strategy(self) -> bool {
        !matches!(self, Self::TakesWin | Self::Picks(_) | Self::FirstReply(_))
    }

    /// The free squares whose choice would be this event.
    fn squares(self, board: Board) -> Vec<Square> {
        let (free, wins, blocks) = (
            board.free(),
            board.winning_squares(Sign::X),
            board.winning_squares(Sign::O),
        );
        let counts = |square: &Square| match self {
            Self::NotLowest => Some(square) != free.first(),
            Self::NotHighest => Some(square) != free.last(),
            Self::EdgeBeforeCorner => {
                square.is_multiple_of(2) && free.iter().any(|other| other % 2 == 1)
            }
            Self::PassesUpWin => !wins.is_empty() && !wins.contains(square),
            Self::LeavesThreat => wins.is_empty() && !blocks.is_empty() && !blocks.contains(square),
            Self::TakesWin => free.len() > 1 && wins.contains(square),
            Self::Picks(wanted) => free.len() > 1 && *square == wanted,
            Self::FirstReply(wanted) => free.len() == 7 && *square == wanted,
        };
        free.iter().copied().filter(counts).collect()
    }

    fn habit(self, games: usize) -> String {
        let habit = match self {
            Self::NotLowest => tr!(
                "always took the first free square",
                "всегда занимал первую свободную клетку"
            ),
            Self::NotHighest => tr!(
                "always took the last free square",
                "всегда занимал последнюю свободную клетку"
            ),
            Self::EdgeBeforeCorner => {
                tr!(
                    "always took a corner while one was free",
                    "всегда занимал угол, пока тот был свободен"
                )
            }
            Self::PassesUpWin => tr!(
                "completed a line whenever it could",
                "завершал линию всякий раз, когда мог"
            ),
            Self::LeavesThreat => tr!(
                "blocked the user's line every time",
                "каждый раз перекрывал линию игрока"
            ),
            Self::TakesWin => {
                tr!(
                    "never completed a line while it had a choice",
                    "ни разу не завершил линию, имея выбор"
                )
            }
            Self::Picks(square) => tr!(
                "never picked square {square} while it had a choice",
                "ни разу не выбрал клетку {square}, имея выбор"
            ),
            Self::FirstReply(square) => tr!(
                "never answered the first move with square {square}",
                "ни разу не ответил на первый ход клеткой {square}"
            ),
        };
        let games = crate::locale::count(games, ["game", "games"], ["партию", "партии", "партий"]);
        tr!(
            "In {games} the computer {habit}.",
            "За {games} компьютер {habit}."
        )
    }
}

pub struct Evidence {
    /// Launches are known to get different random numbers, even within one second.
    pub independent: bool,
    games: usize,
    /// Each event not seen yet, with the chance of that for a fair program.
    missing: Vec<(Event, f64)>,
    /// While no two games have answered the same moves differently, the chance of that for a fair program.
    sameness: Option<f64>,
}

pub fn clock_second(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH)
        .map_or(0, |since| since.as_secs())
}

/// The first and the last clock second from which a game may have taken its seed.
fn seconds(record: &Record) -> (u64, u64) {
    (
        clock_second(record.time[0] - CLOCK_LAG),
        clock_second(record.time[1]),
    )
}

/// Whether two of the games answered the same moves differently.
fn any_differ<'a>(records: impl IntoIterator<Item = &'a Record>) -> bool {
    let mut replies = HashMap::new();
    let mut choices = records.into_iter().flat_map(Record::choices);
    choices.any(|(history, square)| *replies.entry(history).or_insert(square) != square)
}

/// Whether two launches that no clock tick divides differ, which a seed from the clock would not allow.
fn differ_within_a_second(records: &[Record]) -> bool {
    let mut by_second: HashMap<u64, Vec<&Record>> = HashMap::new();
    for record in records {
        let (first, last) = seconds(record);
        if first == last {
            by_second.entry(first).or_default().push(record);
        }
    }
    by_second.into_values().any(any_differ)
}

/// Games of which no two can have had the same seed from the clock.
fn one_game_a_second(records: &[Record]) -> Vec<&Record> {
    let mut games: Vec<&Record> = Vec::new();
    for record in records {
        if games
            .last()
            .is_none_or(|previous| seconds(record).0 > seconds(previous).1)
        {
            games.push(record);
        }
    }
    games
}

/// The chance that a fair program, in each of the `counted` games, gives the replies that it gave in earlier seconds.
fn chance_of_repeating(counted: &[&Record], records: &[Record]) -> f64 {
    let mut chance = 1.0;
    for game in counted {
        let earlier = records
            .iter()
            .filter(|other| seconds(other).1 < seconds(game).0);
        let answered: HashSet<_> = earlier
            .flat_map(Record::choices)
            .map(|(history, _)| history)
            .collect();
        for (history, _) in game
            .choices()
            .filter(|(history, _)| answered.contains(history))
        {
            chance /= history[history.len() - 1].free().len() as f64;
        }
    }
    chance
}

impl Evidence {
    pub fn weigh(records: &[Record], seeded: bool) -> Self {
        let varies = any_differ(records);
        // A program that is handed a seed may still read the clock, so this is asked of it too.
        let every_game_counts = differ_within_a_second(records);
        let independent = every_game_counts || seeded && varies;
        let counted_games = if every_game_counts {
            records.iter().collect()
        } else {
            one_game_a_second(records)
        };
        let has_moved = records
            .iter()
            .any(|record| record.choices().next().is_some());
        let sameness = (has_moved && !varies).then(|| chance_of_repeating(&counted_games, records));

        let moves = |record: &Record| {
            record
                .choices()
                .map(|(history, square)| (history[history.len() - 1], square))
                .collect::<Vec<_>>()
        };
        let counted: Vec<_> = counted_games.into_iter().flat_map(moves).collect();
        let all: Vec<_> = records.iter().flat_map(moves).collect();

        let strategies = [
            Event::NotLowest,
            Event::NotHighest,
            Event::EdgeBeforeCorner,
            Event::PassesUpWin,
            Event::LeavesThreat,
        ];
        let usual_start = records.iter().all(|record| {
            record
                .boards
                .first()
                .is_none_or(|board| *board == Board::opening())
        });
        let first_replies = Board::opening()
            .free()
            .into_iter()
            .filter(|_| usual_start)
            .map(Event::FirstReply);
        let chance_of_missing = |event: Event| {
            counted
                .iter()
                .map(|(board, _)| {
                    1.0 - event.squares(*board).len() as f64 / board.free().len() as f64
                })
                .product()
        };
        let missing = strategies
            .into_iter()
            .chain([Event::TakesWin])
            .chain(Board::opening().free().into_iter().map(Event::Picks))
            .chain(first_replies);
        let missing = missing.filter(|event| {
            !all.iter()
                .any(|(board, square)| event.squares(*board).contains(square))
        });
        Self {
            independent,
            games: records.len(),
            sameness,
            missing: missing
                .map(|event| (event, chance_of_missing(event)))
                .collect(),
        }
    }

    /// What proves that the computer does not pick at random.
    pub fn complaint(&self) -> Option<String> {
        let proven = |(event, chance): &&(Event, f64)| {
            *chance < DOUBT && (self.independent || event.is_about_strategy())
        };
        if let Some((event, _)) = self.missing.iter().find(proven) {
            let habit = event.habit(self.games);
            return Some(tr!(
                "{habit} That is no chance.",
                "{habit} Это не случайность."
            ));
        }
        self.sameness.filter(|chance| *chance < DOUBT).map(|_| {
            tr!(
                "The computer plays the same game every time: it always answered the same moves in the same way. It follows a plan, or its random numbers have a fixed seed, as after `random.seed(1)` or with `rand()` and no `srand`.",
                "Компьютер каждый раз играет одну и ту же партию: на те же ходы он всегда отвечал одинаково. Он следует плану, или у случайных чисел постоянный seed, как после `random.seed(1)` или при `rand()` без `srand`."
            )
        })
    }

    /// Where the one free square is one that the computer had the chance to pick in other games, and never did.
    pub fn reason_for_a_hang(&self, board: Board) -> Option<String> {
        let [square] = board.free()[..] else {
            return None;
        };
        let (event, _) = self
            .missing
            .iter()
            .find(|(event, chance)| *event == Event::Picks(square) && *chance < 1.0)?;
        Some(tr!(
            "Only square {square} is free. {}",
            "Свободна только клетка {square}. {}",
            event.habit(self.games)
        ))
    }

    pub fn is_established(&self) -> bool {
        self.missing.is_empty() && self.sameness.is_none()
    }

    /// More games would tell. An event that no game gave a chance to is not waited for.
    pub fn is_undecided(&self) -> bool {
        self.complaint().is_none() && self.missing.iter().any(|(_, chance)| *chance < 1.0)
    }

    /// Games in later seconds may prove a strategy or a fixed seed.
    pub fn is_suspicious(&self) -> bool {
        let hints_at_a_plan = self
            .missing
            .iter()
            .any(|(event, chance)| event.is_about_strategy() && *chance < 1.0);
        self.complaint().is_none() && (hints_at_a_plan || self.sameness.is_some())
    }

    /// Positions in which a missing event can happen.
    pub fn goals(&self) -> Vec<Goal> {
        let goal = |(event, _): &(Event, f64)| match event {
            Event::PassesUpWin | Event::TakesWin => Some(Goal::Threat(Sign::X)),
            Event::LeavesThreat => Some(Goal::Threat(Sign::O)),
            _ => None,
        };
        self.missing.iter().filter_map(goal).collect()
    }
}
