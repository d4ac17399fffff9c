//! Boards for failures of the tic-tac-toe functions.

use super::endings::claims_user_won;
use super::engine::{Board, Ending, Sign};
use super::judging;
use super::question::{PlayedGame, Question, read_game};
use super::screen::{Screen, squeezed};
use crate::locale::tr;
use crate::model::{Panel, Picture, Value};
use crate::tasks::boards::{before_and_after, needs_a_notation};
use crate::text::as_displayed;
use crate::wording::{actual_title, answer_lines, labelled};

/// A board as a small grid.
pub fn panel(title: impl Into<String>, board: Board) -> Panel {
    Panel::new(title, board.labels().map(Vec::from).to_vec())
}

/// A cell of a solution's board, without the quotes of a text.
fn cell(value: &Value) -> String {
    value
        .as_text()
        .map_or_else(|| value.to_string(), String::from)
}

/// The title of a board that a game showed in place of a possible one.
pub fn stray_board_title() -> String {
    tr!("then shown", "затем")
}

/// The last position that a pictured game came to.
pub fn last_position(pictures: &[Picture]) -> Option<Board> {
    let [Picture::Grids { panels, .. }] = pictures else {
        return None;
    };
    let last = panels
        .iter()
        .rfind(|panel| panel.title != stray_board_title())?;
    let rows: Vec<_> = last.rows.iter().map(|row| row.join(" ")).collect();
    Some(Screen::read(&rows.join("\n")).boards.pop()?.board)
}

/// A drawing against the accepted form of `board` that it is closer to, so that only what is wrong is marked.
pub fn layout_diff(board: Board, drawn: &str) -> Picture {
    let wide = board.display();
    let narrow: String = wide.lines().map(|line| squeezed(line) + "\n").collect();
    let lines_in_common = |form: &str| {
        drawn
            .lines()
            .filter(|line| form.lines().any(|other| other == *line))
            .count()
    };
    let expected = if lines_in_common(&narrow) > lines_in_common(&wide) {
        narrow
    } else {
        wide
    };
    Picture::Diff {
        expected,
        actual: drawn.into(),
    }
}

/// What there is of a board in text where none can be read.
pub fn unreadable_board(text: &str) -> String {
    let text = as_displayed(text);
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    let has_frame = lines.iter().any(|line| line.contains(['|', '+']));
    let belongs = |line: &&str| {
        if has_frame {
            line.contains(['|', '+'])
        } else {
            !line.is_empty()
        }
    };
    let first = lines.iter().position(belongs).unwrap_or_default();
    let end = lines.iter().rposition(belongs).map_or(0, |last| last + 1);
    lines[first..end]
        .iter()
        .map(|line| format!("{line}\n"))
        .collect()
}

/// The first wrong board in `text`, against the right drawing of `board`.
fn printed_board(board: Board, text: &str) -> Picture {
    let misdrawn = Screen::read(text)
        .boards
        .into_iter()
        .find(|shown| !shown.exact || shown.board != board);
    layout_diff(
        board,
        &misdrawn.map_or_else(|| unreadable_board(text), |shown| shown.text),
    )
}

/// Two games as their positions, one a line, since the words between them are the solution's own.
fn course_of_game(expected: PlayedGame, actual: PlayedGame) -> Picture {
    let screen = Screen::read(actual.output);
    if screen.boards.is_empty() {
        return printed_board(Board::opening(), actual.output);
    }
    if let Some(shown) = screen.misdrawn_board() {
        return layout_diff(shown.board, &shown.text);
    }
    let mut shown = screen.positions();
    shown.dedup();
    // Only the boards before the user's turns must be shown, so the others are no difference.
    let drawings = Screen::read(expected.output).boards;
    let mut due: Vec<_> = drawings.iter().map(|drawing| drawing.board).collect();
    due.retain(|board| board.turn() == Some(Sign::O) || shown.contains(board));

    let mut course = one_a_line(&shown);
    let is_a_claim = |line: &&String| claims_user_won(std::slice::from_ref(line));
    if expected.ending != Ending::User
        && let Some(false_claim) = screen.words.iter().find(is_a_claim)
    {
        course.push_str(&format!("{false_claim}\n"));
    }
    Picture::Diff {
        expected: with_outcome(&one_a_line(&due), expected.ending),
        actual: with_outcome(&course, actual.ending),
    }
}

fn one_a_line(boards: &[Board]) -> String {
    let line = |board: &Board| board.labels().map(|row| row.join(" ")).join(" / ") + "\n";
    boards.iter().map(line).collect()
}

fn with_outcome(game: &str, ending: Ending) -> String {
    format!("{game}(outcome: {})\n", ending.name())
}

/// Any free square is right, so there is no expected board to show.
fn computers_move(before: Panel, actual: Option<&Value>) -> Picture {
    let drawable = actual.filter(|actual| !needs_a_notation(actual));
    match drawable.and_then(|actual| Panel::of_grid(actual_title(), actual, cell)) {
        Some(after) => Picture::Grids {
            panels: vec![before.clone(), after.against(&before)],
            caption: Vec::new(),
        },
        None => {
            let caption = actual.map(|actual| labelled(&actual_title(), &actual.to_string()));
            Picture::Grids {
                panels: vec![before],
                caption: caption.into_iter().collect(),
            }
        }
    }
}

/// The picture of a failed question. `actual` is nothing if the solution gave no answer.
pub fn draw(question: &Question, expected: &Value, actual: Option<&Value>) -> Option<Picture> {
    // An answer that fails only under `--strict` is shown to the letter.
    let fails_anyway = actual.is_some_and(|actual| {
        matches!(
            judging::judge(question, expected, actual, false),
            Some(Err(_))
        )
    });
    let Some(board) = question.board() else {
        let wanted = read_game(expected)?;
        let got = read_game(actual?)?;
        if fails_anyway {
            return Some(course_of_game(wanted, got));
        }
        return Some(Picture::Diff {
            expected: with_outcome(wanted.output, wanted.ending),
            actual: with_outcome(got.output, got.ending),
        });
    };
    let before = panel("board", board);
    Some(match question {
        Question::Display(_) if fails_anyway => printed_board(board, actual?.as_text()?),
        Question::Display(_) => Picture::Diff {
            expected: expected.as_text()?.into(),
            actual: actual?.as_text()?.into(),
        },
        Question::Enter(..) => before_and_after(before, expected, actual, cell),
        Question::Draw(_) => computers_move(before, actual),
        _ => Picture::Grids {
            panels: vec![before],
            caption: answer_lines(&expected.to_string(), actual.map(Value::to_string)),
        },
    })
}
