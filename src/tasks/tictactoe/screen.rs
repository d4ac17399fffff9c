//! Reads printed text as a person would: boards, however they are drawn, and the words around them.

use super::engine::{BORDER, Board, Sign};
use crate::text::as_displayed;

#[derive(Clone, Debug)]
pub struct Shown {
    pub board: Board,
    /// Drawn as in the exercise, or with each run of spaces squeezed to one.
    pub exact: bool,
    /// The board alone, without trailing spaces.
    pub text: String,
}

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
                screen
                    .words
                    .push(line.strip_suffix(BORDER).unwrap_or(line).trim().to_string());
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

    /// The last words below the last board.
    pub fn prompt(&self) -> &str {
        self.words[self.words_above..]
            .last()
            .map_or("", String::as_str)
    }
}

/// Blank, or only rules and bars.
fn is_frame(line: &str) -> bool {
    line.chars().all(|c| {
        c.is_whitespace() || "+-|=_*#~".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c)
    })
}

/// Three cells and nothing else that could be read: each a mark or its own square's number.
fn with_row(board: Board, line: &str, row: usize) -> Option<Board> {
    let mut cells = line
        .split(|c: char| !c.is_alphanumeric())
        .filter(|cell| !cell.is_empty());
    let board =
        (row * 3 + 1..=row * 3 + 3).try_fold(board, |board, square| match cells.next()? {
            "X" | "x" | "Х" => Some(board.with(square, Sign::X)),
            "O" | "o" | "0" | "О" => Some(board.with(square, Sign::O)),
            cell => (cell == square.to_string()).then_some(board),
        })?;
    cells.next().is_none().then_some(board)
}

/// The board whose top row is at `first`, and the index of its bottom row.
fn board_from(lines: &[&str], first: usize) -> Option<(Board, usize)> {
    (1..3).try_fold(
        (with_row(Board::default(), lines[first], 0)?, first),
        |(board, above), row| {
            let next = (above + 1..lines.len())
                .take(8)
                .find(|&index| !is_frame(lines[index]))?;
            Some((with_row(board, lines[next], row)?, next))
        },
    )
}

fn shown(board: Board, lines: &[&str], first: usize, last: usize) -> Shown {
    let is_edge = |index: &usize| {
        !lines[*index].is_empty() && (is_frame(lines[*index]) || lines[*index].ends_with(BORDER))
    };
    let top = (0..first)
        .rev()
        .take(2)
        .take_while(is_edge)
        .last()
        .unwrap_or(first);
    let bottom = (last + 1..lines.len())
        .take(2)
        .take_while(is_edge)
        .last()
        .unwrap_or(last);
    let mut drawn = lines[top..=bottom].to_vec();
    // A prompt without a line end leaves the top border on its own line.
    if drawn[0].ends_with(BORDER) && !is_frame(drawn[0]) {
        drawn[0] = BORDER;
    }
    let wanted = board.display();
    let matches =
        |form: &dyn Fn(&str) -> String| drawn.iter().copied().eq(wanted.lines().map(form));
    let exact = matches(&str::to_string) || matches(&squeezed);
    Shown {
        board,
        exact,
        text: excerpt(lines, first, last),
    }
}

pub fn squeezed(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The rows of cells from `first` to `last` with their frame, and nothing of what may stand around a board.
fn excerpt(lines: &[&str], first: usize, last: usize) -> String {
    let top = outer_edge(lines, (0..first).rev()).unwrap_or(first);
    let bottom = outer_edge(lines, last + 1..lines.len()).unwrap_or(last);
    let mut drawn = lines[top..=bottom].to_vec();
    if drawn[0].ends_with(BORDER) && !is_frame(drawn[0]) {
        drawn[0] = BORDER;
    }
    drawn.join("\n") + "\n"
}

/// Where a frame ends, going `outward` from a row of cells: at its border, or else at its last padding line.
fn outer_edge(lines: &[&str], outward: impl Iterator<Item = usize>) -> Option<usize> {
    let mut edge = None;
    for index in outward.filter(|&index| !lines[index].is_empty()) {
        let line = lines[index];
        if !is_frame(line) && !line.ends_with(BORDER) {
            break;
        }
        edge = Some(index);
        if !line.chars().all(|c| c.is_whitespace() || c == '|') {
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
