//! One game against the program: the opening, bad entries and moves, until it ends or goes wrong.

use super::opening::{self, Opening, WayIn};
use super::record::{Cause, End, Fault, Record};
use super::steering::{Goal, Steering};
use crate::locale::tr;
use crate::model::{Console, Pause, Session, Turn, random};
use crate::tasks::tictactoe::endings::without_numbers;
use crate::tasks::tictactoe::engine::{Board, Sign, Square};
use crate::tasks::tictactoe::inputs::NEVER_VALID;
use crate::tasks::tictactoe::screen::Screen;

/// The first games each try one kind of bad entry, so that a crash on one hides no other.
pub const BAD_ENTRY_GAMES: usize = 16;
/// A game that wanders makes one move in this many at random.
const WANDER_ONE_IN: u32 = 4;
/// A first board with more than one mark is no start of a game.
const FEWEST_FREE_AT_THE_START: usize = 8;

/// All that decides the user's entries in one game.
pub struct GamePlan<'a> {
    /// The game's place in the series, from 0.
    pub number: usize,
    pub seed: u64,
    pub way_in: WayIn,
    pub goals: &'a [Goal],
    /// Sets of free squares on which the program is known to hang.
    pub avoid: &'a [Vec<Square>],
    /// Stray from the best move at times: a program that repeats itself would repeat its answer to it.
    pub wander: bool,
}

impl GamePlan<'_> {
    /// The entries that must be refused before the user's move in this round, which counts from 0.
    fn bad_entries(&self, board: Board, round: usize) -> Vec<String> {
        let taken_by = |sign| -> Vec<String> {
            let squares = board.squares(Some(sign));
            squares.iter().map(Square::to_string).collect()
        };
        match (self.number, round) {
            // Games 0 to 3 are clean. The next eight each try one entry that is never valid.
            (number @ 4..12, 0 | 2) => vec![NEVER_VALID[number - 4].into()],
            (12, 0 | 1) => taken_by(Sign::X),
            (13, 1 | 2) => taken_by(Sign::O),
            // The last two try long runs of refusals.
            (14, 0) => NEVER_VALID.map(String::from).to_vec(),
            (15, 1) => {
                let no_squares = vec!["abc".into(), "0".into()];
                [
                    taken_by(Sign::O),
                    taken_by(Sign::X),
                    taken_by(Sign::O),
                    no_squares,
                ]
                .concat()
            }
            _ => Vec::new(),
        }
    }
}

/// A game under way.
pub struct Game<'a> {
    session: Box<dyn Session + 'a>,
    pub record: Record,
    /// The words with which the program first asked for a move, without their numbers.
    move_prompt: String,
    /// The words with which it last waited, likewise.
    prompt: String,
}

/// Starts the program and plays one game against it.
pub fn play(console: &dyn Console, plan: &GamePlan) -> anyhow::Result<Record> {
    let record = Record::starting_now();
    let mut game = Game {
        session: console.start(plan.number as u64)?,
        record,
        move_prompt: String::new(),
        prompt: String::new(),
    };
    game.record.end = game.run(plan)?;
    game.record.seconds.extend_to_now();
    Ok(game.record)
}

impl Game<'_> {
    fn run(&mut self, plan: &GamePlan) -> anyhow::Result<End> {
        if let Some(fault) = self.open(plan.way_in)? {
            return Ok(End::Fault(fault));
        }
        let mut rng = random::stream(plan.seed, plan.number as u64);
        let mut steering = Steering::new(plan.goals, plan.number);
        let mut round = 0;
        loop {
            let board = self.record.last_board();
            let bad_entries = plan.bad_entries(board, round);
            for entry in &bad_entries {
                if let Some(fault) = self.try_bad_entry(entry)? {
                    return Ok(End::Fault(fault));
                }
            }

            let square = if plan.wander && rng.u32(..WANDER_ONE_IN) == 0 {
                random::pick(&mut rng, &board.free())
            } else {
                steering.choose(board, &mut rng)
            };
            let after = board.with(square, Sign::O);
            if plan.avoid.contains(&after.free()) {
                // The position is recorded as reached, so that later games do not aim at it.
                self.record.boards.push(after);
                return Ok(End::Abandoned);
            }
            let last_refused = bad_entries.last().map(String::as_str);
            if let Some(end) = self.round(square, last_refused)? {
                return Ok(end);
            }
            round += 1;
        }
    }

    /// Whether the program last spoke as it did when it first asked for a move.
    pub fn has_the_move_prompt(&self) -> bool {
        self.prompt == self.move_prompt
    }

    /// Whether the last prompt has letters. A bare `>` may ask for anything.
    pub fn has_a_worded_prompt(&self) -> bool {
        self.prompt.contains(char::is_alphabetic)
    }

    /// Types a line, and keeps what follows as the game's latest words.
    pub fn enter(&mut self, entry: &str) -> anyhow::Result<(Turn, Screen)> {
        let turn = self.session.turn(Some(entry))?;
        self.record.add_entry(entry);
        let screen = self.read(&turn);
        Ok((turn, screen))
    }

    /// Types a line only to see what the program is waiting for. Nothing is recorded.
    pub fn probe(&mut self, entry: &str) -> anyhow::Result<Turn> {
        self.session.turn(Some(entry))
    }

    /// Reads what the program printed, and records its words and any misdrawn board.
    pub fn read(&mut self, turn: &Turn) -> Screen {
        let screen = Screen::read(&turn.text);
        self.record.transcript.push_str(&turn.text);
        self.record.last_words.clone_from(&screen.words);
        self.prompt = without_numbers(screen.prompt());
        if self.record.misdrawn.is_none() {
            self.record.misdrawn = screen.misdrawn_board().cloned();
        }
        screen
    }

    /// Brings the program to where it asks for the user's first move.
    fn open(&mut self, way_in: WayIn) -> anyhow::Result<Option<Fault>> {
        let Opening { turn, answers } = opening::reach_a_board(self.session.as_mut(), way_in)?;
        self.record.entries = answers;
        let screen = self.read(&turn);
        self.move_prompt.clone_from(&self.prompt);

        // Boards above the last one may be a key to the squares or a sample, drawn in any way.
        let shown = screen.game_boards().pop();
        self.record.misdrawn = shown.filter(|shown| !shown.exact).cloned();
        let board = shown.map(|shown| shown.board);
        self.record.boards.extend(board);

        let is_playable = board.is_some_and(|board| board.free().len() >= FEWEST_FREE_AT_THE_START);
        let stops = tr!(
            "The game stops before the user's first move.",
            "Игра останавливается до первого хода игрока."
        );
        let fault = match &turn.pause {
            Pause::WaitsForInput if is_playable => return Ok(None),
            Pause::WaitsForInput => {
                let message = tr!(
                    "The board with the computer's X in the centre must be shown before the user's first move.",
                    "Поле с X компьютера в центре должно быть показано до первого хода игрока."
                );
                Fault::wrong(Cause::Rule("first-move"), message)
            }
            Pause::Failed(failure) => Fault::failure(Cause::Rule("user-move"), &stops, failure),
            Pause::Exited => Fault::wrong(Cause::Rule("outcome"), stops),
        };
        Ok(Some(fault))
    }

    /// Types an entry that must leave the board as it is and be asked for again.
    fn try_bad_entry(&mut self, entry: &str) -> anyhow::Result<Option<Fault>> {
        let board = self.record.last_board();
        let may_be_over = !self.has_the_move_prompt();
        let (turn, screen) = self.enter(entry)?;
        self.record.refused_entries += 1;
        // Words that follow a refusal need not be those of the first prompt.
        self.prompt.clone_from(&self.move_prompt);

        let cause = Cause::Rule("valid-move");
        let demand = tr!(
            "The entry “{entry}” must be refused and asked for again.",
            "Ввод «{entry}» нужно отклонить и спросить снова."
        );
        let is_a_change = |&shown: &Board| shown != board && shown != Board::default();
        if let Some(changed) = screen.positions().into_iter().find(is_a_change) {
            let message = if changed.has_the_same(Sign::O, board) {
                tr!(
                    "{demand} Instead the computer moved, and the user lost the turn.",
                    "{demand} Вместо этого пошёл компьютер, а игрок потерял ход."
                )
            } else {
                tr!(
                    "{demand} Instead the board changed.",
                    "{demand} Вместо этого поле изменилось."
                )
            };
            return Ok(Some(Fault::wrong_board(cause, message, changed)));
        }

        let fault = match &turn.pause {
            Pause::WaitsForInput => return Ok(None),
            Pause::Failed(failure) => Fault::failure(cause, &demand, failure),
            // The entry has declined an offer to play again.
            Pause::Exited if may_be_over => Fault::stopped_early(),
            Pause::Exited => {
                let message = tr!(
                    "{demand} Instead the program ended.",
                    "{demand} Вместо этого программа завершилась."
                );
                Fault::wrong(cause, message)
            }
        };
        Ok(Some(fault))
    }
}
