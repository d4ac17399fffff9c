//! Reads printed text as a person would: boards, however they are drawn, and the words around them.

use super::engine::{BORDER, Board, Sign, Square};
use crate::text::as_displayed;

/// The next row of cells is looked for within this many lines.
const FARTHEST_NEXT_ROW: usize = 8;
/// The exercise's board has a line of padding and a border beyond its outer rows of cells.
const FRAME_LINES: usize = 2;

/// A board that was found in printed text.
#[derive(Clone, Debug)]
pub struct Shown {
    pub board: Board,
    /// Drawn as in the exercise, or with each run of spaces squeezed to one.
    pub exact: bool,
    /// The board alone, without trailing spaces.
    pub text: String,
}

/// Printed text, sorted into boards and words.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub boards: Vec<Shown>,
    /// The lines that are neither blank nor part of a board.
    pub words: Vec<String>,
    /// How many of `words` stand before the end of the last board.
    words_above: usize,
}

impl Screen {
    pub fn read(text: &str) -> Self {
        let text = as_displayed(text);
        let lines: Vec<_> = text
            .split('\n')
            .map(|line| line.trim_end_matches([' ', '\t', '\r']))
            .collect();
        let mut screen = Self::default();
        let mut index = 0;
        while let Some(line) = lines.get(index) {
            if let Some((board, last)) = board_from(&lines, index) {
                screen.boards.push(shown(board, &lines, index, last));
                screen.words_above = screen.words.len();
                index = last;
            } else if !is_frame(line) {
                // After a prompt without a line end, a board's top border shares its line.
                let words = line.strip_suffix(BORDER).unwrap_or(line);
                screen.words.push(words.trim().to_string());
            }
            index += 1;
        }
        screen
    }

    /// The boards of a game, without a key to the squares that is printed along with them.
    pub fn game_boards(&self) -> Vec<&Shown> {
        let marked: Vec<_> = self
            .boards
            .iter()
            .filter(|shown| shown.board != Board::default())
            .collect();
        if marked.is_empty() {
            self.boards.iter().collect()
        } else {
            marked
        }
    }

    /// What [`Self::game_boards`] show, however they are drawn.
    pub fn positions(&self) -> Vec<Board> {
        self.game_boards().iter().map(|shown| shown.board).collect()
    }

    /// The first board of the game that is not drawn as in the exercise.
    pub fn misdrawn_board(&self) -> Option<&Shown> {
        self.game_boards().into_iter().find(|shown| !shown.exact)
    }

    /// Whether any board has this sign on this square.
    pub fn shows(&self, square: Square, sign: Sign) -> bool {
        self.boards
            .iter()
            .any(|shown| shown.board.at(square) == Some(sign))
    }

    /// The last words below the last board.
    pub fn prompt(&self) -> &str {
        self.words[self.words_above..]
            .last()
            .map_or("", String::as_str)
    }
}

/// Whether the line is blank, or has only rules and bars.
fn is_frame(line: &str) -> bool {
    let box_drawing = '\u{2500}'..='\u{257f}';
    line.chars().all(|character| {
        character.is_whitespace()
            || "+-|=_*#~".contains(character)
            || box_drawing.contains(&character)
    })
}

/// Whether the line is a visible part of a frame, perhaps with a prompt before it.
fn is_edge(line: &str) -> bool {
    !line.is_empty() && (is_frame(line) || line.ends_with(BORDER))
}

/// The board whose top row is the line at `first`, and the index of its bottom row.
fn board_from(lines: &[&str], first: usize) -> Option<(Board, usize)> {
    let mut board = with_row(Board::default(), lines[first], 0)?;
    let mut last = first;
    for row in 1..3 {
        let mut below = (last + 1..lines.len()).take(FARTHEST_NEXT_ROW);
        last = below.find(|&index| !is_frame(lines[index]))?;
        board = with_row(board, lines[last], row)?;
    }
    Some((board, last))
}

/// Adds a row to the board, if the line has just three cells: each a mark or its own square's number.
fn with_row(mut board: Board, line: &str, row: usize) -> Option<Board> {
    let mut cells = line
        .split(|character: char| !character.is_alphanumeric())
        .filter(|cell| !cell.is_empty());
    for square in row * 3 + 1..=row * 3 + 3 {
        // The last spelling of each mark is the Cyrillic letter.
        match cells.next()? {
            "X" | "x" | "Х" => board = board.with(square, Sign::X),
            "O" | "o" | "0" | "О" => board = board.with(square, Sign::O),
            cell if cell == square.to_string() => {}
            _ => return None,
        }
    }
    cells.next().is_none().then_some(board)
}

/// Describes the drawing of a board whose rows of cells are the lines from `first` to `last`.
fn shown(board: Board, lines: &[&str], first: usize, last: usize) -> Shown {
    let top = outer_edge(lines, (0..first).rev()).unwrap_or(first);
    let bottom = outer_edge(lines, last + 1..lines.len()).unwrap_or(last);
    Shown {
        board,
        exact: is_exact(board, lines, first, last),
        text: without_a_prompt(&lines[top..=bottom]).join("\n") + "\n",
    }
}

/// Whether those rows and the frame next to them are the exercise's drawing, in either of its forms.
fn is_exact(board: Board, lines: &[&str], first: usize, last: usize) -> bool {
    let above = lines[..first].iter().rev().take(FRAME_LINES);
    let below = lines[last + 1..].iter().take(FRAME_LINES);
    let top = first - above.take_while(|line| is_edge(line)).count();
    let bottom = last + below.take_while(|line| is_edge(line)).count();
    let drawn = without_a_prompt(&lines[top..=bottom]);

    let wanted = board.display();
    drawn.iter().copied().eq(wanted.lines())
        || drawn.iter().copied().eq(wanted.lines().map(squeezed))
}

/// A drawing without the prompt that may stand before its top border.
fn without_a_prompt<'a>(drawing: &[&'a str]) -> Vec<&'a str> {
    let mut lines = drawing.to_vec();
    if lines[0].ends_with(BORDER) && !is_frame(lines[0]) {
        lines[0] = BORDER;
    }
    lines
}

/// The line with each run of spaces squeezed to one, as copies of the exercise show it.
pub fn squeezed(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Where a frame ends, going `outward` from a row of cells: at its border, or else at its last padding line.
fn outer_edge(lines: &[&str], outward: impl Iterator<Item = usize>) -> Option<usize> {
    let mut edge = None;
    for index in outward.filter(|&index| !lines[index].is_empty()) {
        let line = lines[index];
        if !is_edge(line) {
            break;
        }
        edge = Some(index);
        let is_padding = line
            .chars()
            .all(|character| character.is_whitespace() || character == '|');
        if !is_padding {
            break;
        }
    }
    edge
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_surrounds_a_board_does_not_count() {
        let board = Board::opening().with(1, Sign::O);
        let drawn = board
            .display()
            .replace('\n', "  \r\n")
            .replace('X', "\x1b[31mX\x1b[0m");
        let screen = Screen::read(&format!("Hello\nMove: {drawn}{drawn}\nAgain? "));
        assert_eq!(
            screen
                .boards
                .iter()
                .map(|shown| (shown.board, shown.exact))
                .collect::<Vec<_>>(),
            [(board, true); 2]
        );
        assert_eq!(screen.words, ["Hello", "Move:", "Again?"]);
        assert_eq!(screen.prompt(), "Again?");
    }

    #[test]
    fn other_drawings_are_read_but_not_exact() {
        let narrow = Board::opening().display().replace("-------", "---");
        let no_break = Board::opening().display().replace(" X", "\u{a0}X");
        for text in [
            "1|2|3\n-+-+-\n4|X|6\n-+-+-\n7|8|9",
            "[1, 2, 3]\n[4, 'X', 6]\n[7, 8, 9]",
            &narrow,
            &no_break,
        ] {
            let boards = Screen::read(text).boards;
            assert_eq!(
                (boards[0].board, boards[0].exact),
                (Board::opening(), false),
                "{text}"
            );
        }
    }
}
