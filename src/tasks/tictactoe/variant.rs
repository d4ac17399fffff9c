//! The functions and the game as a solution with some of the known mistakes has them.

use super::engine::{
    self, BORDER, Board, COMPLAINT, Ending, LINES, PADDING, PROMPT, SQUARES, Sign, Square, Table,
    row_and_column,
};
use super::mistakes::MistakeKind::*;
use super::question::{Question, write_board, write_fields, write_game};
use super::tables::Script;
use crate::model::{MistakeSet, Value};

/// Every answer that such a solution may give: none if it crashes or hangs.
pub fn answers(question: &Question, mistakes: MistakeSet) -> Vec<Value> {
    let answer = match question {
        Question::Draw(board) => {
            return draw_move(*board, mistakes)
                .into_iter()
                .map(write_board)
                .collect();
        }
        Question::Display(board) => Some(display(*board, mistakes).into()),
        Question::Enter(board, entries) => {
            enter_move(*board, &mut Script::new(entries, &[]), mistakes).map(write_board)
        }
        Question::FreeFields(board) => Some(free_fields(*board, mistakes)),
        Question::Victory(board, sign) => Some(has_won(*board, *sign, mistakes).into()),
        Question::Play(computer, entries) => play(Script::new(entries, computer), mistakes),
    };
    answer.into_iter().collect()
}

/// The square with row and column swapped.
fn transposed(square: Square) -> Square {
    let [row, column] = row_and_column(square);
    column * 3 + row + 1
}

fn display(board: Board, mistakes: MistakeSet) -> String {
    let label = |square| {
        board.label(if mistakes.has(Transposed) {
            transposed(square)
        } else {
            square
        })
    };
    let mut text = engine::draw([1, 4, 7].map(|first| [first, first + 1, first + 2].map(label)));
    if mistakes.has(NoPadding) {
        text = text.replace(&format!("{PADDING}\n"), "");
    }
    if mistakes.has(NoBottomBorder) {
        text.truncate(text.len() - BORDER.len() - 1);
    }
    text
}

/// Gives nothing if the solution crashes or runs out of entries.
fn enter_move(board: Board, script: &mut Script, mistakes: MistakeSet) -> Option<Board> {
    let mark = if mistakes.has(UserPlaysX) {
        Sign::X
    } else {
        Sign::O
    };
    let seems_free = |square: Square| match board.at(square) {
        None => true,
        Some(Sign::X) => mistakes.has(TakenAccepted),
        Some(Sign::O) => mistakes.has(TakenAccepted) || mistakes.has(OwnAccepted),
    };
    loop {
        script.print(PROMPT).ok()?;
        let mut named = match script.entry().ok()?.trim().parse::<i64>() {
            Err(_) if mistakes.has(CrashOnText) => return None,
            Ok(10..) if mistakes.has(CrashOnLarge) => return None,
            Ok(9) if mistakes.has(NineRefused) => None,
            // A negative index counts from the end of the board.
            Ok(number @ -8..=0) if mistakes.has(ZeroAccepted) => Some((number + 9) as Square),
            Ok(number @ 1..=9) => Some(number as Square),
            _ => None,
        };
        if mistakes.has(UserTransposed) {
            named = named.map(transposed);
        }
        if let Some(square) = named
            && seems_free(square)
        {
            return Some(board.with(square, mark));
        }
        script.print(&format!("{COMPLAINT}\n")).ok()?;
        if mistakes.has(TurnLost) {
            return Some(board);
        }
    }
}

fn free_fields(board: Board, mistakes: MistakeSet) -> Value {
    let free = SQUARES.filter(|&square| match board.at(square) {
        None => true,
        Some(sign) => sign == Sign::O && mistakes.has(OCountsAsFree),
    });
    if mistakes.has(SquareNumbers) {
        return Value::list(free.map(|square| square as i64));
    }
    let first_index = usize::from(mistakes.has(FieldsFromOne));
    write_fields(free.map(|square| {
        let mut field = row_and_column(square).map(|index| first_index + index);
        if mistakes.has(FieldsSwapped) {
            field.reverse();
        }
        field
    }))
}

fn has_won(board: Board, sign: Sign, mistakes: MistakeSet) -> bool {
    let skipped = |line: &[Square; 3]| match line {
        [1, 5, 9] => mistakes.has(NoMainDiagonal) || mistakes.has(NoDiagonals),
        [3, 5, 7] => mistakes.has(NoSecondDiagonal) || mistakes.has(NoDiagonals),
        [3, 6, 9] => mistakes.has(NoColumns) || mistakes.has(NoLastLines),
        [1, 4, 7] | [2, 5, 8] => mistakes.has(NoColumns),
        [7, 8, 9] => mistakes.has(NoLastLines),
        _ => false,
    };
    let signs = if mistakes.has(AnySign) {
        [Sign::X, Sign::O]
    } else {
        [sign; 2]
    };
    LINES
        .iter()
        .any(|line| !skipped(line) && signs.iter().any(|&sign| board.fills(line, sign)))
}

/// Every board that the computer's move may leave.
fn draw_move(board: Board, mistakes: MistakeSet) -> Vec<Board> {
    let mut squares = if mistakes.has(Overwrites) {
        SQUARES.collect()
    } else {
        board.free()
    };
    if mistakes.has(NeverNine) {
        squares.retain(|&square| square != 9);
    }
    if mistakes.has(NeverLast) && squares.len() > 1 {
        squares.pop();
    }
    if mistakes.has(TakesWins) && !board.winning_squares(Sign::X).is_empty() {
        squares = board.winning_squares(Sign::X);
    }
    if mistakes.has(FirstFree) {
        squares.truncate(1);
    }
    let sign = if mistakes.has(ComputerPlaysO) {
        Sign::O
    } else {
        Sign::X
    };
    let mut boards: Vec<_> = squares
        .iter()
        .map(|&square| board.with(square, sign))
        .collect();
    if mistakes.has(GivesUp) {
        boards.push(board);
    }
    boards
}

/// Gives nothing if the solution crashes, or needs moves that the script does not have.
fn play(mut script: Script, mistakes: MistakeSet) -> Option<Value> {
    let mut board = if mistakes.has(NoOpening) {
        Board::default()
    } else {
        Board::opening()
    };
    let mut mover = Sign::O;
    let ending = loop {
        script.print(&display(board, mistakes)).ok()?;
        if let Some(ending) = ending_of(board, mistakes) {
            break ending;
        }
        board = match mover {
            Sign::O => enter_move(board, &mut script, mistakes)?,
            Sign::X => board.with(script.computer_square(board).ok()?, Sign::X),
        };
        mover = mover.other();
    };
    if ending == Ending::User
        && mistakes.has(MovesAfterLoss)
        && let Some(&square) = board.free().first()
    {
        script
            .print(&display(board.with(square, Sign::X), mistakes))
            .ok()?;
    }
    script.print(&format!("{}\n", ending.words())).ok()?;
    Some(write_game(script.output, ending))
}

/// The ending that the solution sees on this board.
fn ending_of(board: Board, mistakes: MistakeSet) -> Option<Ending> {
    let free = board.free().len();
    let free_at_a_tie = if mistakes.has(EarlyTie) { 2 } else { 0 };
    if free == 0 && mistakes.has(LastSquareTie) {
        Some(Ending::Tie)
    } else if has_won(board, Sign::O, mistakes) {
        Some(Ending::User)
    } else if has_won(board, Sign::X, mistakes) {
        Some(Ending::Computer)
    } else if free <= free_at_a_tie && !mistakes.has(GoesOnAfterTie) {
        Some(Ending::Tie)
    } else {
        None
    }
}
