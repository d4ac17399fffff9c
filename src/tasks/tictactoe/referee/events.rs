//! Things that a computer which picks at random does sooner or later, and one with a plan may never do.

use super::record::Choice;
use crate::locale::{count, tr};
use crate::tasks::tictactoe::engine::{Board, Sign, Square};

/// How many squares are free after the centre and the user's first move.
const FREE_AT_THE_FIRST_REPLY: usize = 7;

/// A kind of move by the computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// It takes a square other than the first free one.
    NotLowest,
    /// It takes a square other than the last free one.
    NotHighest,
    /// It takes the middle of a side while a corner is free.
    EdgeBeforeCorner,
    /// It could complete a line, and does not.
    PassesUpWin,
    /// It cannot win, and does not block the user's line.
    LeavesThreat,
    /// It completes a line, although another square is free.
    TakesWin,
    /// It takes this square, although another is free.
    Picks(Square),
    /// It answers the user's first move with this square.
    FirstReply(Square),
}

impl Event {
    /// A program that never does one of these follows a plan, whatever its seed.
    const ABOUT_STRATEGY: [Self; 5] = [
        Self::NotLowest,
        Self::NotHighest,
        Self::EdgeBeforeCorner,
        Self::PassesUpWin,
        Self::LeavesThreat,
    ];

    /// Every event, in the order in which its absence is best told.
    pub fn all() -> Vec<Self> {
        let outer_squares = Board::opening().free();
        let mut events = Self::ABOUT_STRATEGY.to_vec();
        events.push(Self::TakesWin);
        events.extend(outer_squares.iter().copied().map(Self::Picks));
        events.extend(outer_squares.iter().copied().map(Self::FirstReply));
        events
    }

    pub fn is_about_strategy(self) -> bool {
        Self::ABOUT_STRATEGY.contains(&self)
    }

    pub fn happens_in(self, choice: Choice) -> bool {
        self.squares(choice.board()).contains(&choice.square)
    }

    /// The chance that a fair move on this board is this event.
    pub fn chance_on(self, board: Board) -> f64 {
        self.squares(board).len() as f64 / board.free().len() as f64
    }

    /// The free squares whose choice would be this event.
    fn squares(self, board: Board) -> Vec<Square> {
        let free = board.free();
        let wins = board.winning_squares(Sign::X);
        let blocks = board.winning_squares(Sign::O);
        let has_a_choice = free.len() > 1;
        let is_an_edge = |square: &Square| square.is_multiple_of(2);
        let is_this_event = |square: &Square| match self {
            Self::NotLowest => Some(square) != free.first(),
            Self::NotHighest => Some(square) != free.last(),
            Self::EdgeBeforeCorner => is_an_edge(square) && !free.iter().all(is_an_edge),
            Self::PassesUpWin => !wins.is_empty() && !wins.contains(square),
            Self::LeavesThreat => wins.is_empty() && !blocks.is_empty() && !blocks.contains(square),
            Self::TakesWin => has_a_choice && wins.contains(square),
            Self::Picks(wanted) => has_a_choice && *square == wanted,
            Self::FirstReply(wanted) => free.len() == FREE_AT_THE_FIRST_REPLY && *square == wanted,
        };
        free.iter().copied().filter(is_this_event).collect()
    }

    /// Says that this never happened in so many games.
    pub fn describe_absence(self, games: usize) -> String {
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
        let games = count(games, ["game", "games"], ["партию", "партии", "партий"]);
        tr!(
            "In {games} the computer {habit}.",
            "За {games} компьютер {habit}."
        )
    }
}
