//! Chooses the user's moves so that a computer that plays at random walks into every situation.

use super::super::engine::{Board, CENTRE, Ending, LINES, Sign, Square, reachable};
use super::record::Record;
use crate::model::random::{self, Rng};
use std::collections::{HashMap, HashSet};

const GAMES_AFTER_A_WRONG_OPENING: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// A win on this line and no other.
    Win(Sign, usize),
    WinOnLastSquare,
    WinWithSquaresFree(Sign),
    UserWinsOnLastTurn,
    Tie,
    /// Three marks that are no line, on a board that nobody has won: a wrong line test takes them for one.
    NoLine(Sign, [Square; 3]),
    OnlyFree(Square),
    UserPlays(Square),
    /// The computer is to move, and this sign has two in an open line.
    Threat(Sign),
}

impl Goal {
    /// The goals that no game has reached, though one could.
    pub fn open(records: &[Record]) -> Vec<Self> {
        let wins = [Sign::X, Sign::O]
            .into_iter()
            .flat_map(|sign| (0..LINES.len()).map(move |line| Self::Win(sign, line)));
        let others = [
            Self::WinOnLastSquare,
            Self::UserWinsOnLastTurn,
            Self::Tie,
            Self::OnlyFree(9),
            Self::OnlyFree(1),
        ];
        let early_wins = [Sign::X, Sign::O].map(Self::WinWithSquaresFree);
        let seen: HashSet<_> = records
            .iter()
            .flat_map(|record| record.boards.iter().copied())
            .collect();
        let triples = (1..=9)
            .flat_map(|a| (a + 1..=9).flat_map(move |b| (b + 1..=9).map(move |c| [a, b, c])));
        // The computer cannot be steered into any three squares, but into two besides the centre it can.
        let no_lines = triples.map(|triple| {
            Self::NoLine(
                if triple.contains(&CENTRE) {
                    Sign::X
                } else {
                    Sign::O
                },
                triple,
            )
        });
        let goals = wins
            .chain(others)
            .chain(early_wins)
            .chain((1..=9).map(Self::UserPlays))
            .chain(no_lines);
        // After a wrong opening the games pass through other boards, and there is nothing to steer by.
        let usual_start = records.iter().all(|record| {
            record
                .boards
                .first()
                .is_none_or(|board| *board == Board::opening())
        });
        let is_open = |goal: &Self| {
            !seen.iter().any(|&board| goal.is_met(board))
                && reachable().iter().any(|&board| goal.is_met(board))
        };
        goals
            .filter(|_| usual_start || records.len() < GAMES_AFTER_A_WRONG_OPENING)
            .filter(is_open)
            .collect()
    }

    fn is_met(self, board: Board) -> bool {
        match self {
            Self::Win(sign, line) => {
                (0..LINES.len()).all(|other| board.fills(&LINES[other], sign) == (other == line))
            }
            Self::WinOnLastSquare => board.has_won(Sign::X) && board.free().is_empty(),
            Self::WinWithSquaresFree(sign) => board.has_won(sign) && board.free().len() > 1,
            Self::UserWinsOnLastTurn => board.has_won(Sign::O) && board.free().len() == 1,
            Self::NoLine(sign, triple) => {
                board.fills(&triple, sign) && !board.has_won(Sign::X) && !board.has_won(Sign::O)
            }
            Self::Tie => board.ending() == Some(Ending::Tie),
            Self::OnlyFree(square) => {
                board.at(square).is_none() && board.turn().is_some() && board.free().len() == 1
            }
            Self::UserPlays(square) => board.at(square) == Some(Sign::O),
            Self::Threat(sign) => {
                let threatens = |sign| !board.winning_squares(sign).is_empty();
                board.turn() == Some(Sign::X)
                    && board.free().len() > 1
                    && threatens(sign)
                    && (sign == Sign::X || !threatens(Sign::X))
            }
        }
    }
}

/// Expectimax toward one goal, and toward the others where that costs little.
pub struct Steering<'a> {
    goals: &'a [Goal],
    target: usize,
    known: HashMap<Board, f64>,
}

impl<'a> Steering<'a> {
    pub fn new(goals: &'a [Goal], game: usize) -> Self {
        Self {
            goals,
            target: game % goals.len().max(1),
            known: HashMap::new(),
        }
    }

    pub fn choose(&mut self, board: Board, rng: &mut Rng) -> Square {
        let mut squares = board.free();
        random::shuffle(rng, &mut squares);
        let rated = squares
            .into_iter()
            .map(|square| (square, self.worth(board.with(square, Sign::O), Sign::X)));
        rated
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(1, |(square, _)| square)
    }

    fn worth(&mut self, board: Board, mover: Sign) -> f64 {
        if let Some(&worth) = self.known.get(&board) {
            return worth;
        }
        let met = self
            .goals
            .iter()
            .enumerate()
            .filter(|(_, goal)| goal.is_met(board));
        let mut worth = met
            .map(|(index, _)| if index == self.target { 1.0 } else { 0.02 })
            .sum();
        if board.ending().is_none() {
            let next = if mover == Sign::O { Sign::X } else { Sign::O };
            let options: Vec<_> = board
                .free()
                .into_iter()
                .map(|square| self.worth(board.with(square, mover), next))
                .collect();
            worth += match mover {
                Sign::O => options.iter().copied().fold(0.0, f64::max),
                Sign::X => options.iter().sum::<f64>() / options.len() as f64,
            };
        }
        self.known.insert(board, worth);
        worth
    }
}
