//! Rulings against a program, each with the picture that shows its fault.

use super::record::{End, Fault, Record};
use crate::locale::tr;
use crate::model::{Panel, Picture, Ruling, Verdict};
use crate::tasks::tictactoe::engine::{Board, PROMPT, Sign};
use crate::tasks::tictactoe::judging::misdrawn_message;
use crate::tasks::tictactoe::picture::{layout_diff, panel, stray_board_title};
use crate::tasks::tictactoe::screen::Shown;
use crate::text::{as_displayed, shorten};
use crate::wording::{actual_title, expected_title, labelled};

/// How many of a game's last positions are drawn.
const POSITIONS_SHOWN: usize = 5;
/// How many of its last lines of words are quoted.
const LINES_QUOTED: usize = 2;

/// Shows a game as a strip of small boards, each with its new mark stressed.
pub fn spoilt_game(rule: &'static str, record: &Record, fault: &Fault) -> Ruling {
    let mut panels = Vec::new();
    let mut previous = Board::default();
    for (index, &board) in record.boards.iter().enumerate() {
        if index + POSITIONS_SHOWN >= record.boards.len() {
            let number = index + 1;
            let title = tr!("move {number}", "ход {number}");
            panels.push(panel_of_changes(title, board, previous));
        }
        previous = board;
    }
    if let Some(shown) = fault.shown {
        panels.push(panel_of_changes(stray_board_title(), shown, previous));
    }

    let mut caption = Vec::new();
    let said = quote_the_end(&record.last_words);
    if fault.verdict == Verdict::Wrong && !said.is_empty() {
        caption.push(labelled(&tr!("last words", "в конце"), &said));
    }
    Ruling {
        entries: record.entries.clone(),
        pictures: vec![Picture::Grids { panels, caption }],
        place: fault.place.clone(),
        ..Ruling::new(Some(rule), fault.verdict, fault.message.clone())
    }
}

pub fn wrong_opening(first_board: Board) -> Ruling {
    let message = tr!(
        "The first board must have the computer's X in the centre, and no other mark.",
        "На первом поле должен стоять X компьютера в центре, и больше ничего."
    );
    let panels = vec![
        panel(expected_title(), Board::opening()),
        panel_of_changes(actual_title(), first_board, Board::opening()),
    ];
    let caption = Vec::new();
    breach("first-move", message, Picture::Grids { panels, caption })
}

pub fn misdrawn_board(shown: &Shown) -> Ruling {
    let picture = layout_diff(shown.board, &shown.text);
    breach("layout", misdrawn_message(), picture)
}

/// For `--strict`: how a finished game differs from what the reference prints for the same moves.
///
/// A game with a refused entry is not compared, since the exercise gives no words for a refusal.
pub fn departure_from_the_example(record: &Record) -> Option<Ruling> {
    let End::Finished { ending, .. } = record.end else {
        return None;
    };
    if record.refused_entries > 0 {
        return None;
    }
    let mut expected = String::new();
    for board in &record.boards {
        expected.push_str(&board.display());
        if board.turn() == Some(Sign::O) {
            expected.push_str(PROMPT);
        }
    }
    expected.push_str(ending.words());
    expected.push('\n');

    let actual = as_displayed(&record.transcript);
    if actual == expected {
        return None;
    }
    let message = tr!(
        "--strict asks for the words and boards of the exercise's example game.",
        "С --strict нужны те же слова и поля, что в примере партии."
    );
    Some(breach(
        "layout",
        message,
        Picture::Diff { expected, actual },
    ))
}

fn breach(rule: &'static str, message: String, picture: Picture) -> Ruling {
    Ruling {
        pictures: vec![picture],
        ..Ruling::new(Some(rule), Verdict::Wrong, message)
    }
}

/// `board`, with the squares stressed in which it differs from `other`.
fn panel_of_changes(title: String, board: Board, other: Board) -> Panel {
    panel(title, board).against(&panel("", other))
}

fn quote_the_end(words: &[String]) -> String {
    let last_lines = &words[words.len().saturating_sub(LINES_QUOTED)..];
    let shortened: Vec<_> = last_lines.iter().map(|line| shorten(line, 80)).collect();
    shortened.join(" / ")
}
