//! Getting past whatever a program asks before its game.

use super::super::engine::{Board, Sign};
use super::super::picture::{layout_diff, unreadable_board};
use super::super::screen::Screen;
use super::record::{Cause, Fault};
use crate::locale::tr;
use crate::model::{Console, Pause, Picture, Ruling, Session, Turn, Verdict};
use crate::text::{as_displayed, shorten};
use std::time::{Duration, Instant};

const MOST_ANSWERS: usize = 12;
const ATTEMPTS: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct WayIn {
    /// Which of the possible answers to a question is tried first.
    first_answer: usize,
    /// A question follows the first board, too.
    asks_below_board: bool,
    pub is_slow: bool,
}

/// The answers that a question offers itself, then those that suit most questions.
fn answers(question: &str) -> Vec<String> {
    let words = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let question = question.replace(" / ", "/");
    let mut answers: Vec<_> = question
        .split_whitespace()
        .filter(|word| word.contains(['/', '|']))
        .flat_map(words)
        .take(2)
        .collect();
    let quoted = question
        .split(['\'', '"', '(', ')', '[', ']', '«', '»'])
        .skip(1)
        .step_by(2)
        .filter(|piece| words(piece).len() <= 3);
    answers.extend(quoted.flat_map(words).take(2));
    answers.extend(["", "y", "Alex", "yes", "1", "Y"].map(String::from));
    answers.extend(
        words(&question)
            .into_iter()
            .rev()
            .filter(|word| word.chars().count() <= 5)
            .take(3),
    );
    let mut seen = std::collections::HashSet::new();
    answers.retain(|answer| seen.insert(answer.clone()));
    answers
}

/// Answers questions until the board of a game is shown. Gives all the text so far, and the answers.
pub fn enter(session: &mut dyn Session, way_in: WayIn) -> anyhow::Result<(Turn, Vec<String>)> {
    let mut turn = session.turn(None)?;
    let (mut entries, mut asked, mut board_to_pass) =
        (Vec::new(), Vec::new(), way_in.asks_below_board);
    let mut screen = Screen::read(&turn.text);
    while matches!(turn.pause, Pause::WaitsForInput) && entries.len() < MOST_ANSWERS {
        if !screen.boards.is_empty() && !std::mem::take(&mut board_to_pass) {
            break;
        }
        let question = screen.words[screen.words.len().saturating_sub(3)..].join(" ");
        let times_asked = asked
            .iter()
            .filter(|earlier| *earlier == screen.prompt())
            .count();
        let answers = answers(&question);
        let answer = answers[(way_in.first_answer + times_asked) % answers.len()].clone();
        asked.push(screen.prompt().to_string());
        let next = session.turn(Some(&answer))?;
        entries.push(answer);
        turn = Turn {
            text: format!("{}\n{}", turn.text, next.text),
            pause: next.pause,
        };
        let board_is_up = !screen.boards.is_empty();
        screen = Screen::read(&next.text);
        if board_is_up
            && screen.boards.is_empty()
            && Screen::read(&turn.text)
                .game_boards()
                .last()
                .is_some_and(|shown| shown.board != Board::default())
        {
            break;
        }
    }
    Ok((turn, entries))
}

/// Tries ways in until a first move is taken. Failing that, any way to a board will do: the games will show what is wrong.
pub fn find_way_in(console: &dyn Console) -> anyhow::Result<Result<WayIn, Ruling>> {
    let (mut to_a_board, mut first_try) = (None, None);
    let mut ways: Vec<_> = (0..ATTEMPTS)
        .map(|first_answer| WayIn {
            first_answer,
            ..WayIn::default()
        })
        .collect();
    ways.extend((0..ATTEMPTS).map(|first_answer| WayIn {
        first_answer,
        asks_below_board: true,
        is_slow: false,
    }));
    let (mut asks_above_board, mut any_move) = (true, false);
    for (launch, mut way_in) in ways.into_iter().enumerate() {
        if !way_in.asks_below_board && !asks_above_board
            || way_in.asks_below_board && to_a_board.is_none()
        {
            continue;
        }
        let started = Instant::now();
        let mut session = console.start(u64::MAX - launch as u64)?;
        let (turn, entries) = enter(session.as_mut(), way_in)?;
        asks_above_board &= !entries.is_empty();
        let board = Screen::read(&turn.text)
            .game_boards()
            .last()
            .map(|shown| shown.board);
        let mut pause = turn.pause.clone();
        if let (Some(board), Pause::WaitsForInput) = (board, &turn.pause) {
            let square = board.free().first().copied().unwrap_or(1);
            let reply = session.turn(Some(&square.to_string()))?;
            way_in.is_slow = started.elapsed() > Duration::from_millis(400);
            let moved = Screen::read(&reply.text)
                .boards
                .iter()
                .any(|shown| shown.board.at(square) == Some(Sign::O));
            if moved && (board == Board::opening() || entries.is_empty()) {
                return Ok(Ok(way_in));
            }
            if moved && !std::mem::replace(&mut any_move, true) {
                to_a_board = Some(way_in);
            }
            pause = reply.pause;
        }
        to_a_board = to_a_board.or(board.map(|_| way_in));
        first_try.get_or_insert((turn, entries));
        if matches!(pause, Pause::Failed(failure) if failure.outcome == crate::model::Outcome::Timeout)
        {
            break;
        }
    }
    Ok(match (to_a_board, first_try) {
        (None, Some((turn, entries))) => Err(no_board(&turn, entries)),
        (way_in, _) => Ok(way_in.unwrap_or_default()),
    })
}

fn no_board(turn: &Turn, entries: Vec<String>) -> Ruling {
    let text = as_displayed(&turn.text);
    let mut ruling = if text
        .lines()
        .filter(|line| line.matches('|').count() >= 2)
        .count()
        >= 3
    {
        let message = tr!(
            "The program prints something like a board, but its cells cannot be read.",
            "Программа печатает что-то похожее на поле, но его клетки не читаются."
        );
        let drawn: String = unreadable_board(&text)
            .split_inclusive('\n')
            .take(13)
            .collect();
        let diff = layout_diff(Board::opening(), &drawn);
        return Ruling {
            pictures: vec![diff],
            ..Ruling::new(Some("layout"), Verdict::Wrong, message)
        };
    } else if let (true, Pause::Failed(failure)) = (entries.is_empty(), &turn.pause) {
        let fault = Fault::failure(
            Cause::StoppedEarly,
            &tr!("No board was shown.", "Поле не было показано."),
            failure,
        );
        Ruling {
            place: fault.place,
            ..Ruling::new(None, fault.verdict, fault.message)
        }
    } else if entries.is_empty() {
        let message = tr!(
            "The program ends without showing a board: nothing in it starts a game.",
            "Программа завершается, не показав поля: в ней ничто не начинает игру."
        );
        Ruling::new(Some("first-move"), Verdict::Wrong, message)
    } else {
        let message = tr!(
            "The program asks something before it shows a board, and no answer got past it: not Enter, y, a name or one that it offers.",
            "Программа что-то спрашивает до показа поля, и ни один ответ не подошёл: ни Enter, ни y, ни имя, ни предложенные ею."
        );
        Ruling::new(None, Verdict::Protocol, message)
    };
    let lines: Vec<_> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(4)
        .map(|line| shorten(line, 100))
        .collect();
    ruling
        .pictures
        .extend((!lines.is_empty() && ruling.place.is_none()).then_some(Picture::Lines(lines)));
    ruling
}
