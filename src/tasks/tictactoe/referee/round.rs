//! One round of a game: a valid entry, and what the program does until it waits again or ends.
//!
//! A program need not show every board, and may word its prompts as it likes. So the referee first follows the boards
//! that were shown, and then works out from the position and the pause whether the game is over.

use super::game::Game;
use super::record::{Cause, End, Fault};
use crate::locale::tr;
use crate::model::{Observation, Outcome, Pause, Turn};
use crate::tasks::tictactoe::endings::{claims_user_won, describe};
use crate::tasks::tictactoe::engine::{Board, Ending, Sign, Square};
use crate::tasks::tictactoe::screen::Screen;

/// How far into the round the boards on the screen have come.
#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Nothing,
    UsersMove,
    ComputersMove,
}

impl Game<'_> {
    /// Plays the user's O on `square`. Gives nothing if the game goes on.
    ///
    /// `refused` is a bad entry made just before, which may have had an unseen effect.
    pub fn round(&mut self, square: Square, refused: Option<&str>) -> anyhow::Result<Option<End>> {
        let before = self.record.last_board();
        let mut end = self.make_move(square)?;
        if let Some(End::Fault(fault)) = &mut end
            && let Some(entry) = refused
        {
            suspect_the_refusal(fault, entry, before);
        }
        Ok(end)
    }

    fn make_move(&mut self, square: Square) -> anyhow::Result<Option<End>> {
        let before = self.record.last_board();
        let after = before.with(square, Sign::O);
        let may_be_over = !self.has_the_move_prompt();
        let earlier_words = self.record.last_words.clone();
        let (mut turn, screen) = self.enter(&square.to_string())?;

        let is_marked = screen.shows(square, Sign::O) || screen.shows(square, Sign::X);
        let could_end_unseen = after.ending().is_some() || final_move(after).is_some();
        if may_be_over && !is_marked && !could_end_unseen {
            // What looked like a prompt for a move was an offer to play again.
            self.record.take_back_entry(earlier_words);
            return Ok(Some(End::Fault(Fault::stopped_early())));
        }

        self.record.boards.push(after);
        let mut progress = self.follow(&screen, before, Seen::Nothing);
        if let Ok(seen) = progress
            && self.may_wait_for_enter(&turn, seen)
        {
            let next_turn = self.probe("")?;
            if Screen::read(&next_turn.text).shows(square, Sign::O) {
                self.record.routine_words.extend(screen.words);
                let next_screen = self.read(&next_turn);
                progress = self.follow(&next_screen, before, seen);
                turn = next_turn;
            }
        }
        match progress {
            Ok(seen) => self.settle(&turn, seen, square),
            Err(fault) => Ok(Some(End::Fault(fault))),
        }
    }

    /// Whether the pause may be a "press Enter for my move".
    fn may_wait_for_enter(&self, turn: &Turn, seen: Seen) -> bool {
        matches!(turn.pause, Pause::WaitsForInput)
            && seen != Seen::ComputersMove
            && !self.has_the_move_prompt()
            && self.record.last_board().ending().is_none()
    }

    /// Walks the boards on the screen, each of which must repeat the position or add the computer's move.
    ///
    /// `before` is the position before the user's move, which the record has already.
    fn follow(&mut self, screen: &Screen, before: Board, mut seen: Seen) -> Result<Seen, Fault> {
        let positions = screen.positions();
        for (index, &shown) in positions.iter().enumerate() {
            let current = self.record.last_board();
            if shown == current {
                if seen == Seen::Nothing {
                    seen = Seen::UsersMove;
                }
                continue;
            }
            let is_the_old_board = shown == before && seen == Seen::Nothing;
            let is_a_key = shown == Board::default();
            if is_the_old_board || is_a_key {
                continue;
            }
            if shown == Board::opening() {
                // A new game has begun by itself, so this one must be over.
                let ended_unseen = seen != Seen::ComputersMove && final_move(current).is_some();
                if current.ending().is_some() || ended_unseen {
                    return Ok(seen);
                }
                return Err(Fault::stopped_early());
            }

            let change = Change {
                before,
                current,
                shown,
                is_last_on_screen: index + 1 == positions.len(),
            };
            change.must_be_the_computers_move(seen)?;
            self.record.boards.push(shown);
            seen = Seen::ComputersMove;
        }
        Ok(seen)
    }

    /// Decides from the position and the pause whether the game goes on, is over, or went wrong.
    fn settle(&mut self, turn: &Turn, seen: Seen, square: Square) -> anyhow::Result<Option<End>> {
        let board = self.record.last_board();
        let waits = matches!(turn.pause, Pause::WaitsForInput);
        let asks_for_a_move = waits && self.has_the_move_prompt();
        let restarted = ends_with_a_new_game(turn);
        let clearly_goes_on = asks_for_a_move && self.has_a_worded_prompt() && !restarted;
        let unseen_move = if seen == Seen::ComputersMove || clearly_goes_on {
            None
        } else {
            final_move(board)
        };

        if let Pause::Failed(failure) = &turn.pause {
            // Some programs end a finished game with an exit code other than 0.
            let is_over = board.ending().is_some() || unseen_move.is_some();
            let is_only_an_exit_code = failure.outcome == Outcome::Error && failure.place.is_none();
            if !(is_over && is_only_an_exit_code) {
                return Ok(Some(End::Fault(self.fault_of(failure, seen))));
            }
        }
        if let Some(ending) = board.ending() {
            if clearly_goes_on || (waits && !restarted && self.takes_another_move(board)?) {
                let fault = Fault::wrong(Cause::WentOn, went_on(ending));
                return Ok(Some(End::Fault(fault)));
            }
            return Ok(Some(End::Finished {
                ending,
                unseen: false,
            }));
        }
        if waits && seen == Seen::ComputersMove && !claims_user_won(&self.record.last_words) {
            return Ok(None);
        }
        if let Some(FinalMove { board, ending }) = unseen_move {
            self.record.boards.push(board);
            return Ok(Some(End::Finished {
                ending,
                unseen: true,
            }));
        }

        let fault = match seen {
            Seen::Nothing if waits => users_move_not_shown(square),
            Seen::UsersMove if asks_for_a_move => computers_move_not_shown(),
            _ => Fault::stopped_early(),
        };
        Ok(Some(End::Fault(fault)))
    }

    /// Lays a crash, hang or excess to the step of the round that was due.
    fn fault_of(&self, failure: &Observation, seen: Seen) -> Fault {
        if let Some(ending) = self.record.last_board().ending() {
            return Fault::failure(Cause::WentOn, &went_on(ending), failure);
        }
        // Once the program has taken one entry, a failure with no board shown is more likely the computer's.
        let is_first_entry = self.record.boards.len() == 2;
        let rule = match seen {
            Seen::ComputersMove => "outcome",
            Seen::Nothing if is_first_entry && failure.outcome != Outcome::Timeout => "user-move",
            _ => "computer-move",
        };
        Fault::failure(Cause::Rule(rule), "", failure)
    }

    /// Tells an offer to play again from a game that goes on, whatever its words.
    fn takes_another_move(&mut self, board: Board) -> anyhow::Result<bool> {
        let Some(&square) = board.free().first() else {
            return Ok(false);
        };
        let reply = self.probe(&square.to_string())?;
        let continues = |shown: Board| {
            shown.at(square) == Some(Sign::O) && shown.free().len() < board.free().len()
        };
        let screen = Screen::read(&reply.text);
        Ok(screen.boards.iter().any(|shown| continues(shown.board)))
    }
}

/// A board on the screen that differs from the position.
struct Change {
    /// The position before the user's move.
    before: Board,
    /// The position with that move, and with the computer's if that was seen.
    current: Board,
    shown: Board,
    is_last_on_screen: bool,
}

impl Change {
    /// Accepts one new X on a free square when it is the computer's turn, and says what else the change is.
    fn must_be_the_computers_move(&self, seen: Seen) -> Result<(), Fault> {
        let fault = |cause, message| Err(Fault::wrong_board(cause, message, self.shown));
        let new_x = match self.shown.differences(self.current)[..] {
            [square] if self.shown.at(square) == Some(Sign::X) => Some(square),
            _ => None,
        };
        if let Some(ending) = self.current.ending()
            && (seen != Seen::Nothing || new_x.is_some())
        {
            return fault(Cause::WentOn, went_on(ending));
        }

        let x_in_turn = new_x.filter(|_| seen != Seen::ComputersMove);
        if x_in_turn.is_some_and(|square| self.current.at(square).is_none()) {
            return Ok(());
        }
        if seen == Seen::Nothing && !self.is_the_computers_doing() {
            let message = tr!(
                "The entry must put an O on that square and change nothing else.",
                "Ввод должен поставить O в эту клетку и больше ничего не менять."
            );
            return fault(Cause::Rule("user-move"), message);
        }
        let message = if x_in_turn.is_some() {
            tr!(
                "The computer put its X on a square that was taken.",
                "Компьютер поставил X в занятую клетку."
            )
        } else {
            tr!(
                "The computer must add exactly one X.",
                "Компьютер должен добавить ровно один X."
            )
        };
        fault(Cause::Rule("computer-move"), message)
    }

    /// Whether a round's only board, which shows both moves at once, has the user's move right or an X in its place.
    fn is_the_computers_doing(&self) -> bool {
        if !self.is_last_on_screen {
            return false;
        }
        let is_as_due = |&square: &Square| self.shown.at(square) == self.current.at(square);
        match &self.shown.differences(self.before)[..] {
            [square] => self.current.at(*square) == Some(Sign::O),
            squares => squares.iter().any(is_as_due),
        }
    }
}

/// The result of a move with which the computer ends the game. A program need not show that board.
struct FinalMove {
    board: Board,
    ending: Ending,
}

/// The first such move that the computer has on this board.
fn final_move(before: Board) -> Option<FinalMove> {
    before.free().into_iter().find_map(|square| {
        let board = before.with(square, Sign::X);
        let ending = board.ending()?;
        Some(FinalMove { board, ending })
    })
}

fn ends_with_a_new_game(turn: &Turn) -> bool {
    let last_shown = Screen::read(&turn.text).boards.pop();
    last_shown.is_some_and(|shown| shown.board == Board::opening())
}

/// Lays a fault to the entry that was refused just before it, if it is of a kind that such an entry can cause.
fn suspect_the_refusal(fault: &mut Fault, entry: &str, before: Board) {
    let has_o_over_x = |shown: Board| {
        let crosses = before.squares(Some(Sign::X));
        crosses
            .iter()
            .any(|&square| shown.at(square) == Some(Sign::O))
    };
    if fault.shown.is_some_and(has_o_over_x) {
        fault.cause = Cause::AfterRefusal;
        fault.message = tr!(
            "An entry for a taken square seemed refused, but later put an O on that square.",
            "Ввод занятой клетки как будто отклонён, но позже в этой клетке появился O."
        );
    } else if fault.cause == Cause::Rule("user-move") {
        fault.cause = Cause::AfterRefusal;
        fault.message = tr!(
            "After the refused entry “{entry}”: {}",
            "После отклонённого ввода «{entry}»: {}",
            fault.message
        );
    }
}

fn users_move_not_shown(square: Square) -> Fault {
    let message = tr!(
        "Square {square} is free, but no board with an O on it followed.",
        "Клетка {square} свободна, но поле с O в ней не появилось."
    );
    Fault::wrong(Cause::Rule("user-move"), message)
}

fn computers_move_not_shown() -> Fault {
    let message = tr!(
        "The user is asked again, but the computer's move was not shown.",
        "Игрока спрашивают снова, а ход компьютера не показан."
    );
    Fault::wrong(Cause::Rule("computer-move"), message)
}

/// The message for a game that goes on past this ending.
fn went_on(ending: Ending) -> String {
    let what = describe(ending);
    tr!(
        "This board is {what}, but the game does not end.",
        "На этом поле {what}, но игра не заканчивается."
    )
}
