//! The task `tictactoe`: five functions, a scripted game, and a referee for console programs.

mod blame;
mod echoes;
mod endings;
mod engine;
mod inputs;
mod judging;
mod mistakes;
mod picture;
mod question;
mod referee;
mod screen;
mod tables;
mod variant;

use crate::locale::{phrase, tr};
use crate::model::{
    Blame, Chance, CrossCheck, Engine, Expectation, Input, InputStream, InvalidInput, Mistake,
    MistakeSet, Picture, Symptom, Value,
};
use crate::model::{Helpers, Inputs, Mistakes, Rulebook, Solver};
use engine::{Board, Sign, row_and_column};
use question::{Question, write_board, write_fields, write_game};
use tables::Script;

/// About this many inputs of one function are sampled, however many are asked for.
const LARGEST_SAMPLE: usize = 100;

/// Implements the engine's traits, by reading each input as a [`Question`].
struct TicTacToe;

pub static ENGINE: Engine = Engine {
    solver: &TicTacToe,
    inputs: &TicTacToe,
    rules: &TicTacToe,
    mistakes: &TicTacToe,
    helpers: Some(&TicTacToe),
    chance: Some(random_moves),
    cross_check: Some(distinct_endings),
    referee: Some(&referee::ConsoleReferee),
    play: Some(tables::play_at_terminal),
};

/// Reads any text as a screen, for the fuzzer.
#[cfg(fuzzing)]
pub fn fuzz_screen(text: &str) {
    screen::Screen::read(text);
}

/// The computer must be able to pick every free square.
fn random_moves() -> Chance {
    Chance {
        rule: "random-move",
        calls: inputs::repeated().iter().map(Question::call).collect(),
        // If each of 25 answers has a chance of 1/9 or more, one stays away this long with a chance below
        // 25 × (8/9)^240 = 1.3e-11.
        most_repeats: 240,
        same_at_every_start: tr!(
            "Every start of your solution gives the same answers, so it plays the same game every time. It follows a plan, or its random numbers have a fixed seed.",
            "При каждом запуске ваше решение даёт те же ответы, то есть играет одну и ту же партию. Оно следует плану, или у случайных чисел постоянный seed."
        ),
    }
}

/// The three endings must be announced in different words.
fn distinct_endings() -> CrossCheck {
    CrossCheck {
        rule: "outcome",
        calls: inputs::games().iter().map(Question::call).collect(),
        fault: judging::endings_fault,
    }
}

fn must_be_unfinished(board: Board) -> Result<(), InvalidInput> {
    match board.ending() {
        Some(_) => Err(InvalidInput::in_argument(
            "board",
            phrase(
                "`board` shows a finished game, so there is no move to make",
                "в `board` игра уже окончена, ходить некуда",
            ),
        )),
        None => Ok(()),
    }
}

/// Every board that the computer's move may leave.
fn replies(board: Board) -> Result<Vec<Value>, InvalidInput> {
    must_be_unfinished(board)?;
    let reply = |square| write_board(board.with(square, Sign::X));
    Ok(board.free().into_iter().map(reply).collect())
}

/// The reference's answer, or why the question has none.
fn answer(question: &Question) -> Result<Value, InvalidInput> {
    Ok(match question {
        Question::Display(board) => board.display().into(),
        Question::Enter(board, entries) => {
            must_be_unfinished(*board)?;
            write_board(engine::enter_move(*board, &mut Script::new(entries, &[]))?)
        }
        Question::FreeFields(board) => write_fields(board.free().into_iter().map(row_and_column)),
        Question::Victory(board, sign) => board.has_won(*sign).into(),
        Question::Draw(board) => {
            crate::model::random::pick(&mut fastrand::Rng::new(), &replies(*board)?)
        }
        Question::Play(computer, entries) => {
            let mut script = Script::new(entries, computer);
            let ending = engine::play(&mut script)?;
            write_game(script.output, ending)
        }
    })
}

impl Solver for TicTacToe {
    fn solve(&self, call: &Input) -> Result<Value, InvalidInput> {
        answer(&Question::read(call)?)
    }

    fn expectation(&self, call: &Input) -> Result<Expectation, String> {
        let expectation = Question::read(call).and_then(|question| match question {
            Question::Draw(board) => replies(board).map(Expectation::Any),
            question => answer(&question).map(Expectation::One),
        });
        expectation.map_err(|invalid| invalid.reason)
    }
}

impl Inputs for TicTacToe {
    fn in_scope(&self, call: &Input) -> bool {
        Question::read(call)
            .is_ok_and(|question| inputs::is_defined(&question) && answer(&question).is_ok())
    }

    fn generated(&self) -> Vec<(String, Input)> {
        inputs::stored()
            .iter()
            .map(|question| (question.name(), question.call()))
            .collect()
    }

    fn explore(&self, function: &str, seed: u64) -> InputStream {
        Box::new(
            inputs::deep(function, seed)
                .into_iter()
                .map(|question| question.call()),
        )
    }

    fn sample(&self, function: &str, count: usize) -> Vec<Input> {
        let all = inputs::deep(function, 0);
        // The stride is odd, since questions about X and about O alternate.
        let stride = (all.len() / count.min(LARGEST_SAMPLE)) | 1;
        all.iter().step_by(stride).map(Question::call).collect()
    }

    fn simpler(&self, call: &Input) -> Vec<Input> {
        let Ok(question) = Question::read(call) else {
            return Vec::new();
        };
        inputs::simpler(&question)
            .iter()
            .map(Question::call)
            .collect()
    }
}

impl Rulebook for TicTacToe {
    fn exercised_by(&self, call: &Input) -> Vec<&'static str> {
        Question::read(call)
            .map(|question| blame::exercised(&question))
            .unwrap_or_default()
    }

    fn judge(
        &self,
        call: &Input,
        expected: &Value,
        actual: &Value,
        strict: bool,
    ) -> Option<Result<(), String>> {
        judging::judge(&Question::read(call).ok()?, expected, actual, strict)
    }

    /// A free cell may be a number or a digit string, so quotes do not count.
    fn same_answer(&self, first: &Value, second: &Value) -> bool {
        let unquoted = |answer: &Value| answer.to_string().replace('"', "");
        first == second || unquoted(first) == unquoted(second)
    }

    fn blame(&self, call: &Input, actual: &Value) -> Blame {
        Question::read(call).map_or(Blame::likely("functions"), |question| {
            blame::broken(&question, actual)
        })
    }

    fn picture(&self, call: &Input, expected: &Value, actual: Option<&Value>) -> Option<Picture> {
        picture::draw(&Question::read(call).ok()?, expected, actual)
    }
}

impl Mistakes for TicTacToe {
    fn catalogue(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn mistaken(&self, call: &Input, mistakes: MistakeSet) -> Vec<Value> {
        Question::read(call)
            .map(|question| variant::answers(&question, mistakes))
            .unwrap_or_default()
    }
}

impl Helpers for TicTacToe {
    fn helper_calls(&self, symptom: &Symptom) -> Vec<Input> {
        echoes::helper_questions(symptom)
            .iter()
            .map(Question::call)
            .collect()
    }

    fn follows_from(&self, symptom: &Symptom, helper: &Input, answer: &Value) -> bool {
        Question::read(helper).is_ok_and(|helper| echoes::follows_from(symptom, &helper, answer))
    }
}
