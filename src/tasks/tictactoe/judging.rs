//! Judges answers where the exercise leaves more open than a plain comparison would accept.

use super::endings::{self, Finish, Routine, claims_user_won, without_numbers};
use super::engine::{Board, COMPLAINT, Ending, Sign};
use super::question::{PlayedGame, Question, read_board, read_field, read_game, read_strict_board};
use super::screen::Screen;
use crate::locale::tr;
use crate::model::Value;

/// An answer accepted, or what is wrong with it.
type Judgement = Result<(), String>;

/// What is wrong with an answer of `play`.
pub struct GameFault {
    pub rule: &'static str,
    message: String,
}

/// Gives nothing where a plain comparison decides.
///
/// That includes a case whose own expected answer is not a right one: it is compared as it stands, and so shows up.
pub fn judge(
    question: &Question,
    expected: &Value,
    actual: &Value,
    strict: bool,
) -> Option<Judgement> {
    let read_actual_board = if strict {
        read_strict_board
    } else {
        read_board
    };
    match question {
        Question::Display(_) if !strict => judge_drawing(expected.as_text()?, actual.as_text()?),
        Question::Enter(..) => accept_if(read_board(expected)? == read_actual_board(actual)?),
        Question::FreeFields(_) if !strict => {
            accept_if(sorted_fields(expected)? == sorted_fields(actual)?)
        }
        Question::Draw(before) => {
            judge_computers_move(*before, read_board(expected)).ok()?;
            Some(judge_computers_move(*before, read_actual_board(actual)))
        }
        Question::Play(..) if strict => accept_if(differs_only_in_complaints(
            read_game(expected)?,
            read_game(actual)?,
        )),
        Question::Play(..) => Some(judge_game(expected, actual)?.map_err(|fault| fault.message)),
        Question::Display(_) | Question::FreeFields(_) | Question::Victory(..) => None,
    }
}

/// Accepts the answer, or leaves it to the plain comparison.
fn accept_if(is_right: bool) -> Option<Judgement> {
    is_right.then_some(Ok(()))
}

pub fn misdrawn_message() -> String {
    tr!(
        "The printed board differs from the exercise's.",
        "Напечатанное поле отличается от образца."
    )
}

/// Any text may stand around the board, and the board may be printed more than once.
fn judge_drawing(expected: &str, actual: &str) -> Option<Judgement> {
    let wanted = Screen::read(expected).boards.pop()?;
    if !wanted.exact {
        return None;
    }
    let boards = Screen::read(actual).boards;
    let all_are_right = boards
        .iter()
        .all(|shown| shown.exact && shown.board == wanted.board);
    if boards.is_empty() || !all_are_right {
        return Some(Err(misdrawn_message()));
    }
    Some(Ok(()))
}

fn sorted_fields(fields: &Value) -> Option<Vec<[i64; 2]>> {
    let mut fields: Vec<_> = fields
        .as_list()?
        .iter()
        .map(read_field)
        .collect::<Option<_>>()?;
    fields.sort_unstable();
    Some(fields)
}

/// `after` is nothing if the answer is no board.
fn judge_computers_move(before: Board, after: Option<Board>) -> Judgement {
    let Some(after) = after else {
        return Err(tr!(
            "The result is not a board of X, O and square numbers.",
            "Результат — не поле из X, O и номеров клеток."
        ));
    };
    match after.differences(before)[..] {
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
fn differs_only_in_complaints(expected: PlayedGame, actual: PlayedGame) -> bool {
    let required: Vec<_> = expected
        .output
        .lines()
        .filter(|&line| line != COMPLAINT)
        .collect();
    let printed: Vec<_> = actual
        .output
        .lines()
        .filter(|line| required.contains(line))
        .collect();
    expected.output.contains(COMPLAINT) && printed == required && actual.ending == expected.ending
}

/// Judges a whole game by its boards and its ending, whatever its words. Gives nothing if `expected` is no proper game.
pub fn judge_game(expected: &Value, actual: &Value) -> Option<Result<(), GameFault>> {
    let expected = read_game(expected)?;
    let Some(actual) = read_game(actual) else {
        let message = tr!(
            "The result needs `output`, a text, and `outcome`: user, computer or tie.",
            "В результате нужны `output` (текст) и `outcome`: user, computer или tie."
        );
        return Some(breaks("outcome", message));
    };
    let drawings = Screen::read(expected.output).boards;
    let due: Vec<_> = drawings.iter().map(|shown| shown.board).collect();
    let is_proper =
        due.first() == Some(&Board::opening()) && drawings.iter().all(|shown| shown.exact);
    is_proper.then(|| follow_game(&due, expected.ending, actual))
}

/// `due` holds every position of the game. Only those before the user's turns must be shown.
fn follow_game(due: &[Board], ending: Ending, actual: PlayedGame) -> Result<(), GameFault> {
    let screen = Screen::read(actual.output);
    if screen.boards.is_empty() || screen.misdrawn_board().is_some() {
        let message = tr!(
            "The boards are not printed as in the exercise.",
            "Поля напечатаны не так, как в образце."
        );
        return breaks("layout", message);
    }

    let mut shown = screen.positions();
    shown.dedup();
    let mut shown = shown.into_iter().peekable();
    for (index, &board) in due.iter().enumerate() {
        let was_shown = shown.next_if_eq(&board).is_some();
        if was_shown || board.turn() != Some(Sign::O) {
            continue;
        }
        let rule = match shown.peek() {
            _ if index == 0 => "first-move",
            None => "outcome",
            Some(instead) if instead.has_the_same(Sign::O, board) => "computer-move",
            Some(_) => "user-move",
        };
        let number = index + 1;
        let message = tr!(
            "The board after move {number} is wrong or missing.",
            "Поле после хода {number} неверно или не показано."
        );
        return breaks(rule, message);
    }

    let what = endings::describe(ending);
    if shown.next().is_some() {
        let message = tr!(
            "The game ends in {what}, but your boards go another way.",
            "Исход игры — {what}, но ваши поля показывают другое."
        );
        return breaks("outcome", message);
    }
    let has_a_false_claim = ending != Ending::User && claims_user_won(&screen.words);
    if actual.ending != ending || has_a_false_claim {
        let message = tr!(
            "The game ends in {what}, but your solution says otherwise.",
            "Исход игры — {what}, но ваше решение сообщает другое."
        );
        return breaks("outcome", message);
    }
    Ok(())
}

fn breaks(rule: &'static str, message: String) -> Result<(), GameFault> {
    Err(GameFault { rule, message })
}

/// Compares the closing words of several answers of `play`, and says if they do not tell the endings apart.
pub fn endings_fault(answers: &[&Value]) -> Option<String> {
    let games: Vec<(Ending, Vec<String>)> = answers
        .iter()
        .filter_map(|answer| read_game(answer))
        .map(|game| (game.ending, Screen::read(game.output).words))
        .collect();
    let comes_with = |line: &str, wanted: Ending| {
        let wording = without_numbers(line);
        let with_this_ending = games.iter().filter(|(ending, _)| *ending == wanted);
        let mut lines = with_this_ending.flat_map(|(_, words)| words);
        lines.any(|other| without_numbers(other) == wording)
    };
    // A line that games of every ending print says nothing about any one of them.
    let is_routine = |line: &&String| Ending::ALL.iter().all(|&ending| comes_with(line, ending));
    let mut routine = Routine::default();
    for (_, words) in &games {
        routine.learn(words.iter().filter(is_routine));
    }

    let mut finishes = Vec::new();
    for (ending, words) in &games {
        finishes.push(Finish {
            ending: *ending,
            closing: routine.closing(words),
        });
    }
    let first_fault = endings::misleading(&finishes).into_iter().next()?;
    Some(first_fault.message)
}
