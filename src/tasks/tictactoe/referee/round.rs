//! One round: a valid entry, and what the program does until it waits again or ends.

use super::super::endings::{claims_user_won, describe};
use super::super::engine::{Board, Ending, Sign, Square};
use super::super::screen::Screen;
use super::game::Game;
use super::record::{Cause, End, Fault};
use crate::locale::tr;
use crate::model::{Outcome, Pause, Turn};

/// How far into the round the boards on the screen have come.
#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Nothing,
    UsersMove,
    ComputersMove,
}

impl Game<'_> {
    /// Nothing if the game goes on. `refused` is a bad entry made just before, which may have had an unseen effect.
    pub fn round(
        &mut self,
        square: Square,
        refused: Option<&String>,
    ) -> anyhow::Result<Option<End>> {
        let before = self.record.last_board();
        let maybe_over = self.prompt != self.move_prompt;
        let earlier_words = self.record.last_words.clone();
        let (mut turn, mut screen) = self.enter(&square.to_string())?;
        if maybe_over
            && !screen
                .boards
                .iter()
                .any(|shown| shown.board.at(square).is_some())
            && !self.could_end_unseen(before, square)
        {
            // What looked like a prompt for a move was an offer to play again.
            let mut routine = std::mem::take(&mut self.record.routine_words);
            routine.truncate(routine.len() - earlier_words.len());
            (self.record.routine_words, self.record.last_words) = (routine, earlier_words);
            self.record.entries.pop();
            return Ok(Some(End::Fault(self.stopped_early())));
        }
        self.record.boards.push(before.with(square, Sign::O));
        let mut seen = self.follow(&screen, before, Seen::Nothing);
        if let (Ok(so_far @ (Seen::Nothing | Seen::UsersMove)), Pause::WaitsForInput) =
            (&seen, &turn.pause)
            && self.prompt != self.move_prompt
            && self.record.last_board().ending().is_none()
        {
            // It may be "press Enter for my move".
            let next = self.probe("")?;
            if Screen::read(&next.text)
                .boards
                .iter()
                .any(|shown| shown.board.at(square) == Some(Sign::O))
            {
                self.record.routine_words.append(&mut screen.words);
                screen = self.read(&next);
                (seen, turn) = (self.follow(&screen, before, *so_far), next);
            }
        }
        let end = match seen {
            Ok(seen) => self.settle(&turn, seen, square)?,
            Err(fault) => Some(End::Fault(fault)),
        };
        Ok(match (end, refused) {
            (Some(End::Fault(fault)), Some(_))
                if fault.shown.is_some_and(|shown| has_o_over_x(before, shown)) =>
            {
                let message = tr!(
                    "An entry for a taken square seemed refused, but later put an O on that square.",
                    "Ввод занятой клетки как будто отклонён, но позже в этой клетке появился O."
                );
                Some(End::Fault(Fault {
                    cause: Cause::AfterRefusal,
                    message,
                    ..fault
                }))
            }
            (Some(End::Fault(fault)), Some(entry)) if fault.cause == Cause::Rule("user-move") => {
                let message = tr!(
                    "After the refused entry “{entry}”: {}",
                    "После отклонённого ввода «{entry}»: {}",
                    fault.message
                );
                Some(End::Fault(Fault {
                    cause: Cause::AfterRefusal,
                    message,
                    ..fault
                }))
            }
            (end, _) => end,
        })
    }

    fn could_end_unseen(&self, before: Board, square: Square) -> bool {
        let board = before.with(square, Sign::O);
        board.ending().is_some() || last_move(board).is_some()
    }

    /// Walks the boards on the screen, each of which must repeat the position or add the next move.
    fn follow(&mut self, screen: &Screen, before: Board, mut seen: Seen) -> Result<Seen, Fault> {
        let boards = screen.game_boards();
        for (index, shown) in boards.iter().map(|shown| shown.board).enumerate() {
            let current = self.record.last_board();
            let new_marks: Vec<_> = (1..=9)
                .filter(|&square| shown.at(square) != current.at(square))
                .collect();
            let one_new_x = matches!(new_marks[..], [square] if shown.at(square) == Some(Sign::X));
            let fault = |cause, message| Err(Fault::wrong(cause, message, Some(shown)));
            if shown == current {
                seen = if seen == Seen::Nothing {
                    Seen::UsersMove
                } else {
                    seen
                };
            } else if shown == before && seen == Seen::Nothing || shown == Board::default() {
                continue;
            } else if shown == Board::opening() {
                // A new game has begun by itself.
                let is_over = current.ending().is_some()
                    || seen != Seen::ComputersMove && last_move(current).is_some();
                return if is_over {
                    Ok(seen)
                } else {
                    Err(self.stopped_early())
                };
            } else if let Some(ending) = current
                .ending()
                .filter(|_| seen != Seen::Nothing || one_new_x)
            {
                return fault(Cause::WentOn, went_on(ending));
            } else if one_new_x && seen != Seen::ComputersMove && current.at(new_marks[0]).is_none()
            {
                self.record.boards.push(shown);
                seen = Seen::ComputersMove;
            } else if seen == Seen::Nothing
                && !is_computers_doing(before, current, shown, index + 1 == boards.len())
            {
                return fault(
                    Cause::Rule("user-move"),
                    tr!(
                        "The entry must put an O on that square and change nothing else.",
                        "Ввод должен поставить O в эту клетку и больше ничего не менять."
                    ),
                );
            } else if one_new_x && seen != Seen::ComputersMove {
                return fault(
                    Cause::Rule("computer-move"),
                    tr!(
                        "The computer put its X on a square that was taken.",
                        "Компьютер поставил X в занятую клетку."
                    ),
                );
            } else {
                return fault(
                    Cause::Rule("computer-move"),
                    tr!(
                        "The computer must add exactly one X.",
                        "Компьютер должен добавить ровно один X."
                    ),
                );
            }
        }
        Ok(seen)
    }

    /// Decides from the position and the pause whether the game goes on, is over, or went wrong.
    fn settle(&mut self, turn: &Turn, seen: Seen, square: Square) -> anyhow::Result<Option<End>> {
        let board = self.record.last_board();
        let asks_for_move =
            matches!(turn.pause, Pause::WaitsForInput) && self.prompt == self.move_prompt;
        let clearly_asks = asks_for_move && self.prompt.contains(char::is_alphabetic);
        let restarted = Screen::read(&turn.text)
            .boards
            .last()
            .is_some_and(|shown| shown.board == Board::opening());
        let last_move = last_move(board)
            .filter(|_| seen != Seen::ComputersMove && (restarted || !clearly_asks));
        let fault = match (&turn.pause, board.ending()) {
            // Some programs end a finished game with an exit code other than 0.
            (Pause::Failed(failure), ending)
                if failure.outcome != Outcome::Error
                    || failure.place.is_some()
                    || ending.is_none() && last_move.is_none() =>
            {
                let cause = match (ending, seen) {
                    (Some(_), _) => Cause::WentOn,
                    (_, Seen::ComputersMove) => Cause::Rule("outcome"),
                    (_, Seen::Nothing)
                        if failure.outcome != Outcome::Timeout && self.record.boards.len() == 2 =>
                    {
                        Cause::Rule("user-move")
                    }
                    _ => Cause::Rule("computer-move"),
                };
                Fault::failure(cause, &ending.map(went_on).unwrap_or_default(), failure)
            }
            (Pause::WaitsForInput, Some(ending))
                if !restarted && (clearly_asks || self.takes_another_move(board)?) =>
            {
                Fault::wrong(Cause::WentOn, went_on(ending), None)
            }
            (_, Some(ending)) => {
                return Ok(Some(End::Finished {
                    ending,
                    unseen: false,
                }));
            }
            (Pause::WaitsForInput, None)
                if seen == Seen::ComputersMove && !claims_user_won(&self.record.last_words) =>
            {
                return Ok(None);
            }
            (_, None) => {
                match last_move.and_then(|after| after.ending().map(|ending| (after, ending))) {
                    Some((after, ending)) => {
                        self.record.boards.push(after);
                        return Ok(Some(End::Finished {
                            ending,
                            unseen: true,
                        }));
                    }
                    None if seen == Seen::Nothing && matches!(turn.pause, Pause::WaitsForInput) => {
                        let message = tr!(
                            "Square {square} is free, but no board with an O on it followed.",
                            "Клетка {square} свободна, но поле с O в ней не появилось."
                        );
                        Fault::wrong(Cause::Rule("user-move"), message, None)
                    }
                    None if seen == Seen::UsersMove && asks_for_move => {
                        let message = tr!(
                            "The user is asked again, but the computer's move was not shown.",
                            "Игрока спрашивают снова, а ход компьютера не показан."
                        );
                        Fault::wrong(Cause::Rule("computer-move"), message, None)
                    }
                    None => self.stopped_early(),
                }
            }
        };
        Ok(Some(End::Fault(fault)))
    }

    /// Tells an offer to play again from a game that goes on, whatever its words.
    fn takes_another_move(&mut self, board: Board) -> anyhow::Result<bool> {
        let Some(&square) = board.free().first() else {
            return Ok(false);
        };
        let continues = |shown: Board| {
            shown.at(square) == Some(Sign::O) && shown.free().len() < board.free().len()
        };
        Ok(Screen::read(&self.probe(&square.to_string())?.text)
            .boards
            .iter()
            .any(|shown| continues(shown.board)))
    }
}

fn has_o_over_x(before: Board, shown: Board) -> bool {
    before
        .squares(Some(Sign::X))
        .into_iter()
        .any(|square| shown.at(square) == Some(Sign::O))
}

/// The board after a move with which the computer would end the game. A program need not show that board.
fn last_move(board: Board) -> Option<Board> {
    board
        .free()
        .into_iter()
        .map(|square| board.with(square, Sign::X))
        .find(|after| after.ending().is_some())
}

/// Whether a wrong first board of a round has the user's move right, or an X in its place.
fn is_computers_doing(before: Board, expected: Board, shown: Board, is_last: bool) -> bool {
    let changed: Vec<_> = (1..=9)
        .filter(|&square| shown.at(square) != before.at(square))
        .collect();
    let has_users_move = changed
        .iter()
        .any(|&square| shown.at(square) == expected.at(square));
    is_last
        && (has_users_move && changed.len() > 1
            || matches!(changed[..], [square] if expected.at(square) == Some(Sign::O)))
}

fn went_on(ending: Ending) -> String {
    let what = describe(ending);
    tr!(
        "This board is {what}, but the game does not end.",
        "На этом поле {what}, но игра не заканчивается."
    )
}
