//! Getting past whatever a program asks before its game, such as a name or "Ready? (y/n)".

use super::record::{Cause, Fault};
use crate::locale::tr;
use crate::model::{Console, Outcome, Pause, Picture, Ruling, Session, Turn, Verdict};
use crate::tasks::tictactoe::engine::{Board, Sign};
use crate::tasks::tictactoe::picture::{layout_diff, unreadable_board};
use crate::tasks::tictactoe::screen::Screen;
use crate::text::{as_displayed, shorten};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// How many questions of one launch are answered.
const MOST_ANSWERS: usize = 12;
/// How many different first answers are tried, each in a launch of its own.
const FIRST_ANSWERS: usize = 8;
const USUAL_ANSWERS: [&str; 6] = ["", "y", "Alex", "yes", "1", "Y"];
/// A question is taken to be the last lines before the program waits.
const LINES_OF_A_QUESTION: usize = 3;
const LINES_OF_A_BOARD: usize = 13;
/// A program that needs longer to start and take a move probably sleeps between moves.
const SLOW_START: Duration = Duration::from_millis(400);

/// Whether a game can be started at all.
pub enum Entrance {
    Found(WayIn),
    /// No launch showed a board, for this reason.
    Barred(Ruling),
}

/// How to answer a program's questions so that its game starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct WayIn {
    /// Which of the possible answers to a question is tried first.
    first_answer: usize,
    /// A question follows the first board, too.
    asks_below_board: bool,
    /// The program took long over its first move.
    pub is_slow: bool,
}

/// What happened before the user's first move.
pub struct Opening {
    /// All the text so far, and the last pause.
    pub turn: Turn,
    pub answers: Vec<String>,
}

/// Tries ways in until a first move is taken. Failing that, any way to a board will do: the games will show what is wrong.
pub fn find_entrance(console: &dyn Console) -> anyhow::Result<Entrance> {
    let mut first_to_a_move = None;
    let mut first_to_a_board = None;
    let mut first_opening = None;
    let mut asks_above_board = true;
    for launch in 0..2 * FIRST_ANSWERS {
        let way_in = WayIn {
            first_answer: launch % FIRST_ANSWERS,
            asks_below_board: launch >= FIRST_ANSWERS,
            is_slow: false,
        };
        let is_worth_trying = if way_in.asks_below_board {
            first_to_a_board.is_some()
        } else {
            asks_above_board
        };
        if !is_worth_trying {
            continue;
        }

        let attempt = Attempt::make(console, launch, way_in)?;
        let was_asked = !attempt.opening.answers.is_empty();
        if attempt.move_was_taken {
            // After a question, another first board may come of the answer, as with "Who starts?".
            if attempt.board == Some(Board::opening()) || !was_asked {
                return Ok(Entrance::Found(attempt.way_in));
            }
            first_to_a_move.get_or_insert(attempt.way_in);
        }
        if attempt.board.is_some() {
            first_to_a_board.get_or_insert(attempt.way_in);
        }
        asks_above_board &= was_asked;
        first_opening.get_or_insert(attempt.opening);
        if attempt.hung {
            break;
        }
    }
    Ok(
        match (first_to_a_move.or(first_to_a_board), first_opening) {
            (None, Some(opening)) => Entrance::Barred(why_no_board(&opening)),
            (way_in, _) => Entrance::Found(way_in.unwrap_or_default()),
        },
    )
}

/// One launch that tries a way in, and then a first move.
struct Attempt {
    way_in: WayIn,
    opening: Opening,
    /// The board before the move, if one was shown.
    board: Option<Board>,
    move_was_taken: bool,
    hung: bool,
}

impl Attempt {
    fn make(console: &dyn Console, launch: usize, mut way_in: WayIn) -> anyhow::Result<Self> {
        let started = Instant::now();
        // Games number their launches up from 0, so these count down from the other end.
        let mut session = console.start(u64::MAX - launch as u64)?;
        let opening = reach_a_board(session.as_mut(), way_in)?;
        let board = Screen::read(&opening.turn.text).positions().pop();

        let mut move_was_taken = false;
        let mut pause = opening.turn.pause.clone();
        if let Some(board) = board
            && matches!(pause, Pause::WaitsForInput)
        {
            let square = board.free().first().copied().unwrap_or(1);
            let reply = session.turn(Some(&square.to_string()))?;
            way_in.is_slow = started.elapsed() > SLOW_START;
            move_was_taken = Screen::read(&reply.text).shows(square, Sign::O);
            pause = reply.pause;
        }
        Ok(Self {
            way_in,
            opening,
            board,
            move_was_taken,
            hung: matches!(pause, Pause::Failed(failure) if failure.outcome == Outcome::Timeout),
        })
    }
}

/// Answers questions until the board of a game is shown, or the program stops asking.
pub fn reach_a_board(session: &mut dyn Session, way_in: WayIn) -> anyhow::Result<Opening> {
    let mut turn = session.turn(None)?;
    let mut screen = Screen::read(&turn.text);
    let mut answers = Vec::new();
    let mut prompts_so_far: Vec<String> = Vec::new();
    let mut must_pass_a_board = way_in.asks_below_board;
    while matches!(turn.pause, Pause::WaitsForInput) && answers.len() < MOST_ANSWERS {
        let board_is_up = !screen.boards.is_empty();
        if board_is_up {
            if !must_pass_a_board {
                break;
            }
            must_pass_a_board = false;
        }

        // A question that comes again gets the next of its possible answers.
        let prompt = screen.prompt().to_string();
        let times_asked = prompts_so_far
            .iter()
            .filter(|earlier| **earlier == prompt)
            .count();
        prompts_so_far.push(prompt);
        let question =
            screen.words[screen.words.len().saturating_sub(LINES_OF_A_QUESTION)..].join(" ");
        let possible = possible_answers(&question);
        let answer = &possible[(way_in.first_answer + times_asked) % possible.len()];

        let reply = session.turn(Some(answer))?;
        answers.push(answer.clone());
        screen = Screen::read(&reply.text);
        turn = Turn {
            text: format!("{}\n{}", turn.text, reply.text),
            pause: reply.pause,
        };
        // The board above the question was the game's own, and is not drawn again.
        if board_is_up && screen.boards.is_empty() && has_a_marked_board(&turn.text) {
            break;
        }
    }
    Ok(Opening { turn, answers })
}

fn has_a_marked_board(text: &str) -> bool {
    let last_position = Screen::read(text).positions().pop();
    last_position.is_some_and(|board| board != Board::default())
}

/// The answers that a question offers itself, then those that suit most questions, then its last short words.
fn possible_answers(question: &str) -> Vec<String> {
    let question = question.replace(" / ", "/");
    // As in `si/no`.
    let alternatives = question
        .split_whitespace()
        .filter(|word| word.contains(['/', '|']))
        .flat_map(words);
    // As in `type "go"`. Every second piece stands between quotes or brackets.
    let quoted = question
        .split(['\'', '"', '(', ')', '[', ']', '«', '»'])
        .skip(1)
        .step_by(2)
        .filter(|piece| words(piece).count() <= 3)
        .flat_map(words);
    let last_short_words = words(&question)
        .rev()
        .filter(|word| word.chars().count() <= 5);

    let mut answers: Vec<&str> = alternatives.take(2).collect();
    answers.extend(quoted.take(2));
    answers.extend(USUAL_ANSWERS);
    answers.extend(last_short_words.take(3));
    let mut seen = HashSet::new();
    answers.retain(|&answer| seen.insert(answer));
    answers.into_iter().map(String::from).collect()
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// The ruling on a program that showed no board that can be read.
fn why_no_board(opening: &Opening) -> Ruling {
    let text = as_displayed(&opening.turn.text);
    let rows_with_bars = text.lines().filter(|line| line.matches('|').count() >= 2);
    if rows_with_bars.count() >= 3 {
        return board_cannot_be_read(&text);
    }

    let mut ruling = if !opening.answers.is_empty() {
        let message = tr!(
            "The program asks something before it shows a board, and no answer got past it: not Enter, y, a name or one that it offers.",
            "Программа что-то спрашивает до показа поля, и ни один ответ не подошёл: ни Enter, ни y, ни имя, ни предложенные ею."
        );
        Ruling::new(None, Verdict::Protocol, message)
    } else if let Pause::Failed(failure) = &opening.turn.pause {
        let context = tr!("No board was shown.", "Поле не было показано.");
        let fault = Fault::failure(Cause::StoppedEarly, &context, failure);
        Ruling {
            place: fault.place,
            ..Ruling::new(None, fault.verdict, fault.message)
        }
    } else {
        let message = tr!(
            "The program ends without showing a board: nothing in it starts a game.",
            "Программа завершается, не показав поля: в ней ничто не начинает игру."
        );
        Ruling::new(Some("first-move"), Verdict::Wrong, message)
    };

    // With no faulty line to show, the program's first words are the best clue.
    let printed = text.lines().filter(|line| !line.trim().is_empty());
    let first_lines: Vec<_> = printed.take(4).map(|line| shorten(line, 100)).collect();
    if ruling.place.is_none() && !first_lines.is_empty() {
        ruling.pictures.push(Picture::Lines(first_lines));
    }
    ruling
}

fn board_cannot_be_read(text: &str) -> Ruling {
    let message = tr!(
        "The program prints something like a board, but its cells cannot be read.",
        "Программа печатает что-то похожее на поле, но его клетки не читаются."
    );
    let drawn: String = unreadable_board(text)
        .split_inclusive('\n')
        .take(LINES_OF_A_BOARD)
        .collect();
    Ruling {
        pictures: vec![layout_diff(Board::opening(), &drawn)],
        ..Ruling::new(Some("layout"), Verdict::Wrong, message)
    }
}

#[cfg(test)]
mod tests {
    use super::possible_answers;

    #[test]
    fn the_answers_that_a_question_offers_come_first() {
        assert_eq!(
            possible_answers("Empezamos? si / no")[..3],
            ["si", "no", ""]
        );
        assert_eq!(possible_answers("Type 'go' to begin")[..2], ["go", ""]);
    }
}
