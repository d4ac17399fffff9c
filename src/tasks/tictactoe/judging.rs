//! Accepts every answer that the exercise leaves open, and finds the rule that another breaks.

use super::endings::{self, Routine, claims_user_won};
use super::engine::{Board, COMPLAINT, Sign};
use super::question::{Question, read_board, read_game};
use super::screen::Screen;
use crate::locale::tr;
use crate::model::{Blame, Value};

pub fn exercised(question: &Question) -> Vec<&'static str> {
    match question {
        Question::Display(_) => vec!["layout"],
        Question::Enter(board, entries)
            if entries
                .first()
                .is_some_and(|entry| board.accept(entry).is_some()) =>
        {
            vec!["user-move"]
        }
        Question::Enter(..) => vec!["valid-move", "user-move"],
        Question::FreeFields(_) => vec!["free-fields"],
        Question::Victory(..) => vec!["victory"],
        Question::Draw(_) => vec!["computer-move"],
        Question::Play(computer, entries) if entries.len() > computer.len() + 1 => {
            vec!["outcome", "first-move", "valid-move"]
        }
        Question::Play(..) => vec!["outcome", "first-move"],
    }
}

/// Nothing where a plain comparison decides.
pub fn judge(
    question: &Question,
    expected: &Value,
    actual: &Value,
    strict: bool,
) -> Option<Result<(), String>> {
    match question {
        Question::Display(_) if !strict => {
            let wanted = Screen::read(expected.as_text()?)
                .boards
                .pop()
                .filter(|shown| shown.exact)?
                .board;
            let boards = Screen::read(actual.as_text()?).boards;
            let right = !boards.is_empty()
                && boards
                    .iter()
                    .all(|shown| shown.exact && shown.board == wanted);
            Some(if right {
                Ok(())
            } else {
                Err(tr!(
                    "The printed board differs from the exercise's.",
                    "Напечатанное поле отличается от образца."
                ))
            })
        }
        Question::Enter(..) => {
            (read_board(expected, true)? == read_board(actual, !strict)?).then_some(Ok(()))
        }
        Question::FreeFields(_) if !strict => {
            let sorted = |fields: &Value| {
                let field = |field: &Value| {
                    field
                        .as_array()
                        .and_then(|[row, column]| row.as_int().zip(column.as_int()))
                };
                let mut fields = fields
                    .as_list()?
                    .iter()
                    .map(field)
                    .collect::<Option<Vec<_>>>()?;
                fields.sort_unstable();
                Some(fields)
            };
            (sorted(expected)? == sorted(actual)?).then_some(Ok(()))
        }
        // A case whose own answer is no legal move is compared as it stands, and so shows up.
        Question::Draw(board) => computer_move(*board, expected, false)
            .ok()
            .map(|()| computer_move(*board, actual, strict)),
        Question::Play(..) if strict => exact_but_for_complaints(expected, actual),
        Question::Play(..) => Some(game(expected, actual)?.map_err(|(_, message)| message)),
        _ => None,
    }
}

fn computer_move(before: Board, actual: &Value, strict: bool) -> Result<(), String> {
    let after = read_board(actual, !strict).ok_or_else(|| {
        tr!(
            "The result is not a board of X, O and square numbers.",
            "Результат — не поле из X, O и номеров клеток."
        )
    })?;
    let changed: Vec<_> = (1..=9)
        .filter(|&square| after.at(square) != before.at(square))
        .collect();
    match changed[..] {
        [square] if before.at(square).is_some() => Err(tr!(
            "Square {square} was taken already.",
            "Клетка {square} уже была занята."
        )),
        [square] if after.at(square) == Some(Sign::X) => Ok(()),
        [_] => Err(tr!(
            "The computer's mark is X, not O.",
            "Компьютер ставит X, а не O."
        )),
        [] => Err(tr!(
            "The board did not change: no X was placed.",
            "Поле не изменилось: X не поставлен."
        )),
        _ => Err(tr!(
            "More than one square changed.",
            "Изменилось больше одной клетки."
        )),
    }
}

/// The exercise gives no words for refusing an entry, so not even `--strict` asks for ours.
fn exact_but_for_complaints(expected: &Value, actual: &Value) -> Option<Result<(), String>> {
    let ((wanted, ending), (got, claimed)) = (read_game(expected)?, read_game(actual)?);
    let kept: Vec<_> = wanted.lines().filter(|line| *line != COMPLAINT).collect();
    let same = got
        .lines()
        .filter(|line| kept.contains(line))
        .eq(kept.iter().copied());
    (wanted.contains(COMPLAINT) && same && ending == claimed).then_some(Ok(()))
}

/// `Err` holds the rule and the reason.
fn game(expected: &Value, actual: &Value) -> Option<Result<(), (&'static str, String)>> {
    let (wanted, ending) = read_game(expected)?;
    let Some((output, claimed)) = read_game(actual) else {
        let message = tr!(
            "The result needs `output`, a text, and `outcome`: user, computer or tie.",
            "В результате нужны `output` (текст) и `outcome`: user, computer или tie."
        );
        return Some(Err(("outcome", message)));
    };
    let (wanted, screen) = (Screen::read(wanted).boards, Screen::read(output));
    if wanted.iter().any(|shown| !shown.exact) || wanted.first()?.board != Board::opening() {
        return None;
    }
    let mut shown: Vec<_> = screen
        .game_boards()
        .iter()
        .map(|shown| shown.board)
        .collect();
    shown.dedup();
    if shown.is_empty() || screen.game_boards().iter().any(|shown| !shown.exact) {
        return Some(Err((
            "layout",
            tr!(
                "The boards are not printed as in the exercise.",
                "Поля напечатаны не так, как в образце."
            ),
        )));
    }
    let mut shown = shown.into_iter().peekable();
    for (moves, board) in wanted.iter().map(|shown| shown.board).enumerate() {
        if shown.next_if_eq(&board).is_none() && board.turn() == Some(Sign::O) {
            let rule = match shown.peek() {
                _ if moves == 0 => "first-move",
                None => "outcome",
                Some(other) if other.squares(Some(Sign::O)) == board.squares(Some(Sign::O)) => {
                    "computer-move"
                }
                Some(_) => "user-move",
            };
            let number = moves + 1;
            return Some(Err((
                rule,
                tr!(
                    "The board after move {number} is wrong or missing.",
                    "Поле после хода {number} неверно или не показано."
                ),
            )));
        }
    }
    let what = endings::describe(ending);
    Some(if shown.next().is_some() {
        Err((
            "outcome",
            tr!(
                "The game ends in {what}, but your boards go another way.",
                "Исход игры — {what}, но ваши поля показывают другое."
            ),
        ))
    } else if claimed != ending
        || ending != super::engine::Ending::User && claims_user_won(&screen.words)
    {
        Err((
            "outcome",
            tr!(
                "The game ends in {what}, but your solution says otherwise.",
                "Исход игры — {what}, но ваше решение сообщает другое."
            ),
        ))
    } else {
        Ok(())
    })
}

pub fn broken(question: &Question, actual: &Value) -> Blame {
    let rule = exercised(question)[0];
    match question {
        Question::Play(..) => {
            let fault = super::answer(question)
                .ok()
                .and_then(|expected| game(&expected, actual)?.err());
            Blame::new(fault.map_or(rule, |(rule, _)| rule), false)
        }
        // A board left as it was means that a valid entry was refused.
        Question::Enter(board, _)
            if read_board(actual, true) == Some(*board) && rule == "user-move" =>
        {
            Blame::new(rule, false)
        }
        Question::Enter(..) => Blame::new(rule, rule == "user-move"),
        _ => Blame::new(rule, true),
    }
}

/// Compares the closing words of whole games.
pub fn endings_fault(answers: &[&Value]) -> Option<String> {
    let games: Vec<_> = answers
        .iter()
        .filter_map(|answer| read_game(answer))
        .map(|(text, ending)| (ending, Screen::read(text).words))
        .collect();
    // A line that games of every ending print says nothing about any one of them.
    let mut routine = Routine::default();
    for (_, words) in &games {
        let in_game_of = |line: &String, ending| {
            games.iter().any(|game| {
                game.0 == ending
                    && game.1.iter().any(|other| {
                        endings::without_numbers(other) == endings::without_numbers(line)
                    })
            })
        };
        routine.learn(
            &words
                .iter()
                .filter(|line| {
                    super::engine::Ending::ALL
                        .iter()
                        .all(|&ending| in_game_of(line, ending))
                })
                .cloned()
                .collect::<Vec<_>>(),
        );
    }
    let closings: Vec<_> = games
        .iter()
        .map(|(ending, words)| (*ending, routine.closing(words)))
        .collect();
    endings::misleading(&closings)
        .into_iter()
        .next()
        .map(|(_, message)| message)
}
