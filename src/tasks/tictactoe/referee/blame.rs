//! Which rule each spoilt game broke.
//!
//! One game seldom tells. A game that goes on past a win breaks `victory` if the program does not see that line, and
//! `outcome` if it sees the line and plays on. So each is compared with the games that finished.

use super::exhibits::spoilt_game;
use super::randomness::Evidence;
use super::record::{Cause, End, Fault, Record};
use crate::model::{Ruling, Verdict};
use crate::tasks::tictactoe::endings::{self, Finish, Misleading, Routine, claims_user_won};
use crate::tasks::tictactoe::engine::{Board, Ending, LINES, Sign};

/// A ruling for each game that went wrong, but for those that another fault explains.
pub fn breaches_in_play(records: &[Record], evidence: &Evidence) -> Vec<Ruling> {
    let finished = FinishedGames::among(records);
    let moves_go_astray = records
        .iter()
        .any(|record| record.failed_by(Cause::Rule("user-move")));

    let mut breaches = Vec::new();
    for record in records {
        let Some(fault) = record.fault() else {
            continue;
        };
        if let Some(breach) = hang_on_a_shunned_square(record, fault, evidence) {
            breaches.push(breach);
            continue;
        }
        let rule = match fault.cause {
            // Where the user's mark goes astray, the board that follows cannot be laid to the computer.
            Cause::Rule("computer-move") if moves_go_astray && fault.verdict == Verdict::Wrong => {
                continue;
            }
            Cause::Rule(rule) => rule,
            Cause::AfterRefusal if moves_go_astray => continue,
            Cause::AfterRefusal => "valid-move",
            Cause::WentOn if finished.miss_the_line_of(record.last_board()) => "victory",
            Cause::StoppedEarly if finished.sound_like_a_win(&record.last_words) => "victory",
            Cause::WentOn | Cause::StoppedEarly => "outcome",
        };
        breaches.push(spoilt_game(rule, record, fault));
    }

    if breaches.iter().any(|breach| breach.rule == Some("victory")) {
        // A line that goes unseen, or is seen where there is none, spoils endings too. One cause is enough.
        breaches
            .retain(|breach| breach.rule != Some("outcome") || breach.verdict != Verdict::Wrong);
    } else {
        breaches.extend(finished.first_misleading_game());
    }
    breaches
}

/// A computer that never picks some square hangs when only that one is free, which is a fault of its randomness.
fn hang_on_a_shunned_square(record: &Record, fault: &Fault, evidence: &Evidence) -> Option<Ruling> {
    if fault.cause != Cause::Rule("computer-move") || fault.verdict != Verdict::Timeout {
        return None;
    }
    let reason = evidence.reason_for_a_hang(record.last_board())?;
    Some(Ruling {
        message: format!("{} {reason}", fault.message),
        ..spoilt_game("random-move", record, fault)
    })
}

/// The games that were played to their end, and what the program said then.
struct FinishedGames<'a> {
    routine: Routine,
    records: Vec<&'a Record>,
    /// One for each of `records`.
    finishes: Vec<Finish>,
    misleading: Vec<Misleading>,
}

impl<'a> FinishedGames<'a> {
    fn among(all_records: &'a [Record]) -> Self {
        let mut routine = Routine::default();
        for record in all_records {
            routine.learn(&record.routine_words);
        }
        // Where games stop early, one that ended on an unseen move may have stopped early too.
        let some_stop_early = all_records
            .iter()
            .any(|record| record.failed_by(Cause::StoppedEarly));

        let mut records = Vec::new();
        let mut finishes = Vec::new();
        for record in all_records {
            if let End::Finished { ending, unseen } = record.end
                && !(unseen && some_stop_early)
            {
                let closing = routine.closing(&record.last_words);
                records.push(record);
                finishes.push(Finish { ending, closing });
            }
        }
        Self {
            misleading: endings::misleading(&finishes),
            routine,
            records,
            finishes,
        }
    }

    /// The last boards of the games whose ending was announced rightly.
    fn announced_boards(&self) -> Vec<Board> {
        let is_announced = |&game: &usize| self.misleading.iter().all(|other| other.game != game);
        (0..self.records.len())
            .filter(is_announced)
            .map(|game| self.records[game].last_board())
            .collect()
    }

    /// Whether the winner of `board` was announced for other lines, and never for this one.
    fn miss_the_line_of(&self, board: Board) -> bool {
        let winner = match board.ending() {
            Some(Ending::User) => Sign::O,
            Some(Ending::Computer) => Sign::X,
            Some(Ending::Tie) | None => return false,
        };
        let has_the_same_line = |other: Board| {
            let is_shared = |line| board.fills(line, winner) && other.fills_only(line, winner);
            other != board && LINES.iter().any(is_shared)
        };
        let announced = self.announced_boards();
        let sees_other_lines = announced.iter().any(|other| other.has_won(winner));
        sees_other_lines && !announced.into_iter().any(has_the_same_line)
    }

    /// Whether these last words of a game that stopped early announce a win, so that the program saw a false line.
    fn sound_like_a_win(&self, last_words: &[String]) -> bool {
        let closing = self.routine.closing(last_words);
        let is_alike = |finish: &Finish| finish.closing.reads_like(&closing);
        let like_a_win =
            claims_user_won(last_words) || (!closing.is_empty() && self.wins().any(is_alike));
        // A false line may spoil some ties too, so the words must be those of all ties to mean one.
        let like_a_tie = self.ties().next().is_some() && self.ties().all(is_alike);
        like_a_win && !like_a_tie
    }

    /// The ruling on the game whose closing words are most plainly wrong, if any are.
    fn first_misleading_game(&self) -> Option<Ruling> {
        let Misleading { game, message } = self.misleading.first()?;
        let record = self.records[*game];
        let is_alike = |finish: &Finish| finish.closing.reads_like(&self.finishes[*game].closing);
        // Where some ties are announced rightly, one that is called a win has a line seen in it.
        let sees_a_false_line = record.last_board().ending() == Some(Ending::Tie)
            && !self.ties().all(is_alike)
            && self.wins().any(is_alike);
        let rule = if sees_a_false_line {
            "victory"
        } else {
            "outcome"
        };
        let fault = Fault::wrong(Cause::Rule(rule), message.clone());
        Some(spoilt_game(rule, record, &fault))
    }

    fn wins(&self) -> impl Iterator<Item = &Finish> {
        self.finishes
            .iter()
            .filter(|finish| finish.ending != Ending::Tie)
    }

    fn ties(&self) -> impl Iterator<Item = &Finish> {
        self.finishes
            .iter()
            .filter(|finish| finish.ending == Ending::Tie)
    }
}
