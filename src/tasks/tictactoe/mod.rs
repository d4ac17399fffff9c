//! The task `tictactoe`: five functions, a scripted game, and a referee for console programs.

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

use crate::model::{
    Blame, Call, Calls, CrossCheck, Engine, Expectation, Mistake, Picture, Play, Referee, Slips, Symptom, Value,
};
use engine::{Board, Sign, row_and_column};
use question::{Question, write_board, write_fields, write_game};
use tables::Script;

pub struct TicTacToe;

#[cfg(fuzzing)]
pub fn fuzz_screen(text: &str) {
    screen::Screen::read(text);
}

fn replies(board: Board) -> Result<Vec<Value>, String> {
    if board.ending().is_some() {
        return Err("`board` shows a finished game, so there is no move to make".into());
    }
    Ok(board.free().into_iter().map(|square| write_board(board.with(square, Sign::X))).collect())
}

fn answer(question: &Question) -> Result<Value, String> {
    Ok(match question {
        Question::Display(board) => board.display().into(),
        Question::Enter(board, entries) => {
            replies(*board)?;
            write_board(engine::enter_move(*board, &mut Script::new(entries, &[]))?)
        }
        Question::FreeFields(board) => write_fields(board.free().into_iter().map(row_and_column)),
        Question::Victory(board, sign) => board.has_won(*sign).into(),
        Question::Draw(board) => crate::model::random::pick(&mut fastrand::Rng::new(), &replies(*board)?),
        Question::Play(computer, entries) => {
            let mut script = Script::new(entries, computer);
            let ending = engine::play(&mut script)?;
            write_game(script.output, ending)
        }
    })
}

impl Engine for TicTacToe {
    fn answer(&self, call: &Call) -> Result<Value, String> {
        answer(&Question::read(call)?)
    }

    fn expectation(&self, call: &Call) -> Result<Expectation, String> {
        match Question::read(call)? {
            Question::Draw(board) => replies(board).map(Expectation::Any),
            question => answer(&question).map(Expectation::One),
        }
    }

    fn in_scope(&self, call: &Call) -> bool {
        Question::read(call).is_ok_and(|question| inputs::is_defined(&question) && answer(&question).is_ok())
    }

    fn rules(&self, call: &Call) -> Vec<&'static str> {
        Question::read(call).map(|question| judging::exercised(&question)).unwrap_or_default()
    }

    fn judge(&self, call: &Call, expected: &Value, actual: &Value, strict: bool) -> Option<Result<(), String>> {
        judging::judge(&Question::read(call).ok()?, expected, actual, strict)
    }

    fn blame(&self, call: &Call, actual: &Value) -> Blame {
        Question::read(call).map_or(Blame::new("functions", false), |question| judging::broken(&question, actual))
    }

    fn generated(&self) -> Vec<(String, Call)> {
        inputs::stored().iter().map(|question| (question.name(), question.call())).collect()
    }

    fn explore(&self, function: &str, seed: u64) -> Calls {
        Box::new(inputs::deep(function, seed).into_iter().map(|question| question.call()))
    }

    fn sample(&self, function: &str, count: usize) -> Vec<Call> {
        let all = inputs::deep(function, 0);
        all.iter().step_by((all.len() / count.min(100)) | 1).map(Question::call).collect()
    }

    fn simpler(&self, call: &Call) -> Vec<Call> {
        Question::read(call)
            .map(|question| inputs::simpler(&question))
            .unwrap_or_default()
            .iter()
            .map(Question::call)
            .collect()
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn mistaken(&self, call: &Call, slips: Slips) -> Vec<Value> {
        Question::read(call).map(|question| variant::answers(&question, slips)).unwrap_or_default()
    }

    fn picture(&self, call: &Call, expected: &Value, actual: Option<&Value>) -> Option<Picture> {
        picture::draw(&Question::read(call).ok()?, expected, actual)
    }

    fn helper_calls(&self, symptom: &Symptom) -> Vec<Call> {
        echoes::helper_questions(symptom).iter().map(Question::call).collect()
    }

    fn follows_from(&self, symptom: &Symptom, helper: &Call, answer: &Value) -> bool {
        Question::read(helper).is_ok_and(|helper| echoes::follows_from(symptom, &helper, answer))
    }

    fn repeats(&self) -> Option<(&'static str, Vec<Call>)> {
        Some(("random-move", inputs::repeated().iter().map(Question::call).collect()))
    }

    fn cross_check(&self) -> Option<CrossCheck> {
        Some(CrossCheck {
            rule: "outcome",
            calls: inputs::games().iter().map(Question::call).collect(),
            fault: judging::endings_fault,
        })
    }

    fn referee(&self) -> Option<&'static dyn Referee> {
        Some(&referee::ConsoleReferee)
    }

    fn play(&self) -> Option<Play> {
        Some(tables::play_at_terminal)
    }
}
