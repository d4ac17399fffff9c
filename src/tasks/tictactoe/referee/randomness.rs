//! Whether the computer picks at random.
//!
//! Each sign of chance has a known probability at each move. While one has not appeared, the chances that it
//! would not are multiplied. For a fair program that product falls below `DOUBT` with a probability of at most `DOUBT`.

use super::super::engine::{Board, Sign, Square};
use super::record::Record;
use super::steering::Goal;
use crate::model::tr;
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
        let (free, wins, blocks) = (board.free(), board.winning_squares(Sign::X), board.winning_squares(Sign::O));
        let counts = |square: &Square| match self {
            Self::NotLowest => Some(square) != free.first(),
            Self::NotHighest => Some(square) != free.last(),
            Self::EdgeBeforeCorner => square.is_multiple_of(2) && free.iter().any(|other| other % 2 == 1),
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
            Self::NotLowest => tr!("always took the first free square", "всегда занимал первую свободную клетку"),
            Self::NotHighest => tr!("always took the last free square", "всегда занимал последнюю свободную клетку"),
            Self::EdgeBeforeCorner => {
                tr!("always took a corner while one was free", "всегда занимал угол, пока тот был свободен")
            }
            Self::PassesUpWin => tr!("completed a line whenever it could", "завершал линию всякий раз, когда мог"),
            Self::LeavesThreat => tr!("blocked the user's line every time", "каждый раз перекрывал линию игрока"),
            Self::TakesWin => {
                tr!("never completed a line while it had a choice", "ни разу не завершил линию, имея выбор")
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
        let games = crate::model::language::count(games, ["game", "games"], ["партию", "партии", "партий"]);
        tr!("In {games} the computer {habit}.", "За {games} компьютер {habit}.")
    }
}

pub struct Evidence {
    /// Launches are known to get different random numbers, even within one second.
    pub independent: bool,
    games: usize,
    /// Each event not seen yet, with the chance of that for a fair program.
    missing: Vec<(Event, f64)>,
}

pub fn clock_second(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

/// The first and the last clock second from which a game may have taken its seed.
fn seconds(record: &Record) -> (u64, u64) {
    (clock_second(record.time[0] - CLOCK_LAG), clock_second(record.time[1]))
}

/// Two launches that no clock tick divides, and that answered the same moves differently.
fn differ_within_a_second(records: &[Record], seeded: bool) -> bool {
    let mut replies = HashMap::new();
    records.iter().filter(|record| seeded || seconds(record).0 == seconds(record).1).any(|record| {
        let second = if seeded { 0 } else { seconds(record).0 };
        record.choices().any(|(history, square)| *replies.entry((second, history)).or_insert(square) != square)
    })
}

impl Evidence {
    pub fn weigh(records: &[Record], seeded: bool) -> Self {
        let independent = differ_within_a_second(records, seeded);
        let (mut distinct, mut last_second) = (HashSet::new(), 0);
        let mut counts = |record: &&Record| match (independent, seeded) {
            (true, _) => true,
            (false, true) => distinct.insert(record.boards.clone()),
            (false, false) => {
                let is_later = seconds(record).0 > last_second;
                last_second = if is_later { seconds(record).1 } else { last_second };
                is_later
            }
        };
        let moves = |record: &Record| {
            record.choices().map(|(history, square)| (history[history.len() - 1], square)).collect::<Vec<_>>()
        };
        let counted: Vec<_> = records.iter().filter(&mut counts).flat_map(moves).collect();
        let all: Vec<_> = records.iter().flat_map(moves).collect();

        let strategies =
            [Event::NotLowest, Event::NotHighest, Event::EdgeBeforeCorner, Event::PassesUpWin, Event::LeavesThreat];
        let usual_start =
            records.iter().all(|record| record.boards.first().is_none_or(|board| *board == Board::opening()));
        let first_replies = Board::opening().free().into_iter().filter(|_| usual_start).map(Event::FirstReply);
        let chance_of_missing = |event: Event| {
            counted
                .iter()
                .map(|(board, _)| 1.0 - event.squares(*board).len() as f64 / board.free().len() as f64)
                .product()
        };
        let missing = strategies
            .into_iter()
            .chain([Event::TakesWin])
            .chain(Board::opening().free().into_iter().map(Event::Picks))
            .chain(first_replies);
        let missing = missing.filter(|event| !all.iter().any(|(board, square)| event.squares(*board).contains(square)));
        Self {
            independent,
            games: records.len(),
            missing: missing.map(|event| (event, chance_of_missing(event))).collect(),
        }
    }

    /// What proves that the computer does not pick at random.
    pub fn complaint(&self) -> Option<String> {
        let proven =
            |(event, chance): &&(Event, f64)| *chance < DOUBT && (self.independent || event.is_about_strategy());
        let habit = self.missing.iter().find(proven)?.0.habit(self.games);
        Some(tr!("{habit} That is no chance.", "{habit} Это не случайность."))
    }

    /// Where the one free square is one that the computer had the chance to pick in other games, and never did.
    pub fn reason_for_a_hang(&self, board: Board) -> Option<String> {
        let [square] = board.free()[..] else { return None };
        let (event, _) = self.missing.iter().find(|(event, chance)| *event == Event::Picks(square) && *chance < 1.0)?;
        Some(tr!("Only square {square} is free. {}", "Свободна только клетка {square}. {}", event.habit(self.games)))
    }

    pub fn is_established(&self) -> bool {
        self.missing.is_empty()
    }

    /// More games would tell. An event that no game gave a chance to is not waited for.
    pub fn is_undecided(&self) -> bool {
        self.complaint().is_none() && self.missing.iter().any(|(_, chance)| *chance < 1.0)
    }

    pub fn suspects_strategy(&self) -> bool {
        self.complaint().is_none()
            && self.missing.iter().any(|(event, chance)| event.is_about_strategy() && *chance < 1.0)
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
