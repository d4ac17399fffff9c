//! One game against the program: the opening, bad entries and moves, until it ends or goes wrong.

use super::super::endings::without_numbers;
use super::super::engine::{Board, Sign, Square};
use super::super::inputs::NEVER_VALID;
use super::super::screen::Screen;
use super::opening::{self, WayIn};
use super::record::{Cause, End, Fault, Record};
use super::steering::{Goal, Steering};
use crate::locale::tr;
use crate::model::{Console, Pause, Session, Turn, random};
use std::time::SystemTime;

/// The first games each try one kind of bad entry, so that a crash on one hides no other.
pub const BAD_ENTRY_GAMES: usize = 16;

pub struct GamePlan<'a> {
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
    fn bad_entries(&self, board: Board, round: usize) -> Vec<String> {
        let taken = |sign| {
            board
                .squares(Some(sign))
                .iter()
                .map(Square::to_string)
                .collect::<Vec<_>>()
        };
        match (self.number, round) {
            (number @ 4..12, 0 | 2) => vec![NEVER_VALID[number - 4].into()],
            (12, 0 | 1) => taken(Sign::X),
            (13, 1 | 2) => taken(Sign::O),
            (14, 0) => NEVER_VALID.map(String::from).to_vec(),
            (15, 1) => [
                taken(Sign::O),
                taken(Sign::X),
                taken(Sign::O),
                vec!["abc".into(), "0".into()],
            ]
            .concat(),
            _ => Vec::new(),
        }
    }
}

pub struct Game<'a> {
    session: Box<dyn Session + 'a>,
    pub record: Record,
    /// The words with which the program first asked for a move, and those with which it last waited.
    pub move_prompt: String,
    pub prompt: String,
}

pub fn play(console: &dyn Console, plan: &GamePlan) -> anyhow::Result<Record> {
    let record = Record {
        boards: Vec::new(),
        entries: Vec::new(),
        refused_entries: 0,
        routine_words: Vec::new(),
        last_words: Vec::new(),
        transcript: String::new(),
        misdrawn: None,
        end: End::Abandoned,
        time: [SystemTime::now(); 2],
    };
    let mut game = Game {
        session: console.start(plan.number as u64)?,
        record,
        move_prompt: String::new(),
        prompt: String::new(),
    };
    game.record.end = game.run(plan)?;
    game.record.time[1] = SystemTime::now();
    Ok(game.record)
}

impl Game<'_> {
    fn run(&mut self, plan: &GamePlan) -> anyhow::Result<End> {
        if let Some(fault) = self.open(plan.way_in)? {
            return Ok(End::Fault(fault));
        }
        let mut rng = random::stream(plan.seed, plan.number as u64);
        let mut steering = Steering::new(plan.goals, plan.number);
        for round in 0.. {
            let board = self.record.last_board();
            let bad_entries = plan.bad_entries(board, round);
            for entry in &bad_entries {
                if let Some(fault) = self.try_bad_entry(entry)? {
                    return Ok(End::Fault(fault));
                }
            }
            let wanders = plan.wander && rng.u32(..4) == 0;
            let square = if wanders {
                random::pick(&mut rng, &board.free())
            } else {
                steering.choose(board, &mut rng)
            };
            if plan.avoid.contains(&board.with(square, Sign::O).free()) {
                self.record.boards.push(board.with(square, Sign::O));
                break;
            }
            if let Some(end) = self.round(square, bad_entries.last())? {
                return Ok(end);
            }
        }
        Ok(End::Abandoned)
    }

    /// Types a line, and keeps what follows as the game's latest words.
    pub fn enter(&mut self, entry: &str) -> anyhow::Result<(Turn, Screen)> {
        let turn = self.session.turn(Some(entry))?;
        self.record.entries.push(entry.into());
        let earlier = std::mem::take(&mut self.record.last_words);
        self.record.routine_words.extend(earlier);
        let screen = self.read(&turn);
        Ok((turn, screen))
    }

    /// Types a line only to see what the program is waiting for.
    pub fn probe(&mut self, entry: &str) -> anyhow::Result<Turn> {
        self.session.turn(Some(entry))
    }

    pub fn read(&mut self, turn: &Turn) -> Screen {
        let screen = Screen::read(&turn.text);
        self.record.transcript.push_str(&turn.text);
        self.record.last_words.clone_from(&screen.words);
        self.prompt = without_numbers(screen.prompt());
        if self.record.misdrawn.is_none() {
            self.record.misdrawn = screen
                .game_boards()
                .into_iter()
                .find(|shown| !shown.exact)
                .cloned();
        }
        screen
    }

    fn open(&mut self, way_in: WayIn) -> anyhow::Result<Option<Fault>> {
        let (turn, answers) = opening::enter(self.session.as_mut(), way_in)?;
        self.record.entries = answers;
        let screen = self.read(&turn);
        self.move_prompt.clone_from(&self.prompt);
        // Boards above the last one may be a key to the squares or a sample, drawn in any way.
        let shown = screen.game_boards().pop();
        self.record.misdrawn = shown.filter(|shown| !shown.exact).cloned();
        self.record.boards.extend(shown.map(|shown| shown.board));
        let context = tr!(
            "The game stops before the user's first move.",
            "Игра останавливается до первого хода игрока."
        );
        let playable = shown.is_some_and(|shown| shown.board.free().len() >= 8);
        Ok(match &turn.pause {
            Pause::Failed(failure) => {
                Some(Fault::failure(Cause::Rule("user-move"), &context, failure))
            }
            Pause::Exited => Some(Fault::wrong(Cause::Rule("outcome"), context, None)),
            Pause::WaitsForInput if playable => None,
            Pause::WaitsForInput => {
                let message = tr!(
                    "The board with the computer's X in the centre must be shown before the user's first move.",
                    "Поле с X компьютера в центре должно быть показано до первого хода игрока."
                );
                Some(Fault::wrong(Cause::Rule("first-move"), message, None))
            }
        })
    }

    fn try_bad_entry(&mut self, entry: &str) -> anyhow::Result<Option<Fault>> {
        let board = self.record.last_board();
        let maybe_over = self.prompt != self.move_prompt;
        let (turn, screen) = self.enter(entry)?;
        self.record.refused_entries += 1;
        let context = tr!(
            "The entry “{entry}” must be refused and asked for again.",
            "Ввод «{entry}» нужно отклонить и спросить снова."
        );
        let cause = Cause::Rule("valid-move");
        let changed = screen
            .game_boards()
            .into_iter()
            .map(|shown| shown.board)
            .find(|shown| ![board, Board::default()].contains(shown));
        // Words that follow a refusal need not be those of the first prompt.
        self.prompt.clone_from(&self.move_prompt);
        Ok(match (&turn.pause, changed) {
            (Pause::Exited, None) if maybe_over => Some(self.stopped_early()),
            (_, Some(shown)) if shown.squares(Some(Sign::O)) == board.squares(Some(Sign::O)) => {
                let message = tr!(
                    "{context} Instead the computer moved, and the user lost the turn.",
                    "{context} Вместо этого пошёл компьютер, а игрок потерял ход."
                );
                Some(Fault::wrong(cause, message, changed))
            }
            (_, Some(_)) => Some(Fault::wrong(
                cause,
                tr!(
                    "{context} Instead the board changed.",
                    "{context} Вместо этого поле изменилось."
                ),
                changed,
            )),
            (Pause::Failed(failure), _) => Some(Fault::failure(cause, &context, failure)),
            (Pause::Exited, _) => Some(Fault::wrong(
                cause,
                tr!(
                    "{context} Instead the program ended.",
                    "{context} Вместо этого программа завершилась."
                ),
                None,
            )),
            (Pause::WaitsForInput, None) => None,
        })
    }

    pub fn stopped_early(&self) -> Fault {
        let message = tr!(
            "The game ends here, although nobody has a line and a square is free.",
            "Игра здесь заканчивается, хотя линии ни у кого нет и есть свободная клетка."
        );
        Fault::wrong(Cause::StoppedEarly, message, None)
    }
}
