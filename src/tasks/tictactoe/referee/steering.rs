//! Chooses the user's moves so that a computer that plays at random walks into every situation.

use super::record::Record;
use crate::model::random::{self, Rng};
use crate::tasks::tictactoe::engine::{
    Board, CENTRE, Ending, LINES, SQUARES, Sign, Square, reachable,
};
use std::collections::{HashMap, HashSet};

/// After a wrong opening the games pass through other boards, so goals are given up after this many.
const GAMES_AFTER_A_WRONG_OPENING: usize = 48;
/// What it is worth to meet the goal that a game aims at, and to meet another on the way.
const WORTH_OF_THE_TARGET: f64 = 1.0;
const WORTH_OF_ANOTHER_GOAL: f64 = 0.02;

/// A kind of position that some game should reach, since a known mistake shows only there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// A win on this line and no other.
    Win(Sign, [Square; 3]),
    WinOnLastSquare,
    WinWithSquaresFree(Sign),
    UserWinsOnLastTurn,
    Tie,
    /// Three marks that are no line, on a board that nobody has won: a wrong line test takes them for one.
    NoLine(Sign, [Square; 3]),
    /// The computer is left with only this square.
    OnlyFree(Square),
    UserPlays(Square),
    /// The computer is to move, and this sign has two in an open line.
    Threat(Sign),
}

impl Goal {
    /// The goals that no game has reached, though one could.
    pub fn open(records: &[Record]) -> Vec<Self> {
        let opens_wrongly = records.iter().any(Record::opens_wrongly);
        if opens_wrongly && records.len() >= GAMES_AFTER_A_WRONG_OPENING {
            return Vec::new();
        }
        let seen: HashSet<&Board> = records.iter().flat_map(|record| &record.boards).collect();
        let mut goals = Self::for_every_program();
        goals.retain(|goal| !seen.iter().any(|&&board| goal.is_met(board)));
        goals.retain(|goal| reachable().iter().any(|&board| goal.is_met(board)));
        goals
    }

    /// The order decides which game aims at which goal.
    fn for_every_program() -> Vec<Self> {
        let mut goals = Vec::new();
        for sign in Sign::BOTH {
            goals.extend(LINES.map(|line| Self::Win(sign, line)));
        }
        goals.extend([
            Self::WinOnLastSquare,
            Self::UserWinsOnLastTurn,
            Self::Tie,
            Self::OnlyFree(9),
            Self::OnlyFree(1),
        ]);
        goals.extend(Sign::BOTH.map(Self::WinWithSquaresFree));
        goals.extend(SQUARES.map(Self::UserPlays));
        for triple in triples_of_squares() {
            // The computer cannot be steered into any three squares, but into two besides the centre it can.
            let sign = if triple.contains(&CENTRE) {
                Sign::X
            } else {
                Sign::O
            };
            goals.push(Self::NoLine(sign, triple));
        }
        goals
    }

    fn is_met(self, board: Board) -> bool {
        match self {
            Self::Win(sign, line) => board.fills_only(&line, sign),
            Self::WinOnLastSquare => board.free_count() == 0 && board.has_won(Sign::X),
            Self::WinWithSquaresFree(sign) => board.has_won(sign) && board.free_count() > 1,
            Self::UserWinsOnLastTurn => board.free_count() == 1 && board.has_won(Sign::O),
            Self::Tie => board.ending() == Some(Ending::Tie),
            Self::NoLine(sign, triple) => {
                board.fills(&triple, sign) && !board.has_won(Sign::X) && !board.has_won(Sign::O)
            }
            Self::OnlyFree(square) => {
                board.free_count() == 1 && board.at(square).is_none() && board.turn().is_some()
            }
            Self::UserPlays(square) => board.at(square) == Some(Sign::O),
            Self::Threat(sign) => {
                let threatens = |sign| !board.winning_squares(sign).is_empty();
                let computer_has_a_choice = board.turn() == Some(Sign::X) && board.free_count() > 1;
                // A computer that can win has no need to block.
                computer_has_a_choice && threatens(sign) && (sign == Sign::X || !threatens(Sign::X))
            }
        }
    }
}

fn triples_of_squares() -> Vec<[Square; 3]> {
    let mut triples = Vec::new();
    for first in SQUARES {
        for second in first + 1..=9 {
            for third in second + 1..=9 {
                triples.push([first, second, third]);
            }
        }
    }
    triples
}

/// Plays toward one goal, and toward the others where that costs little.
///
/// It searches the whole game, taking the best of the user's moves and the mean of the computer's (expectimax).
pub struct Steering<'a> {
    goals: &'a [Goal],
    /// The index of the goal that this game aims at.
    target: usize,
    known_worths: HashMap<Board, f64>,
}

impl<'a> Steering<'a> {
    /// Games take the goals in turn, by their numbers.
    pub fn new(goals: &'a [Goal], game_number: usize) -> Self {
        Self {
            goals,
            target: game_number % goals.len().max(1),
            known_worths: HashMap::new(),
        }
    }

    /// The user's best move. Chance decides between equally good ones.
    pub fn choose(&mut self, board: Board, rng: &mut Rng) -> Square {
        let mut squares = board.free();
        random::shuffle(rng, &mut squares);
        let rate = |square| (square, self.worth(board.with(square, Sign::O), Sign::X));
        let rated = squares.into_iter().map(rate);
        let best = rated.max_by(|(_, first), (_, second)| first.total_cmp(second));
        best.map_or(1, |(square, _)| square)
    }

    /// The expected worth of the goals that are met on this board and after it, when `mover` is to move.
    fn worth(&mut self, board: Board, mover: Sign) -> f64 {
        if let Some(&worth) = self.known_worths.get(&board) {
            return worth;
        }
        let mut worth = self.worth_of_goals_met(board);
        if board.ending().is_none() {
            let mut options = Vec::new();
            for square in board.free() {
                options.push(self.worth(board.with(square, mover), mover.other()));
            }
            worth += match mover {
                Sign::O => options.iter().copied().fold(0.0, f64::max),
                Sign::X => options.iter().sum::<f64>() / options.len() as f64,
            };
        }
        self.known_worths.insert(board, worth);
        worth
    }

    fn worth_of_goals_met(&self, board: Board) -> f64 {
        let worth_of = |index| {
            if index == self.target {
                WORTH_OF_THE_TARGET
            } else {
                WORTH_OF_ANOTHER_GOAL
            }
        };
        let met = (0..self.goals.len()).filter(|&index| self.goals[index].is_met(board));
        met.map(worth_of).sum()
    }
}
