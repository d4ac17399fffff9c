//! The functions and the game as a solution with some of the known mistakes has them.

use super::engine::{
    self, BORDER, Board, COMPLAINT, Ending, LINES, PADDING, PROMPT, Sign, Square, Table,
    row_and_column,
};
use super::mistakes::MistakeKind::*;
use super::question::{Question, write_board, write_fields, write_game};
use super::tables::Script;
use crate::model::{MistakeSet, Value};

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

fn enter_move(board: Board, script: &mut Script, mistakes: MistakeSet) -> Option<Board> {
    loop {
        script.print(PROMPT).ok()?;
        let square = match script.entry().ok()?.trim().parse::<i64>() {
            Err(_) if mistakes.has(CrashOnText) => return None,
            Ok(10..) if mistakes.has(CrashOnLarge) => return None,
            Ok(9) if mistakes.has(NineRefused) => None,
            Ok(number @ -8..=0) if mistakes.has(ZeroAccepted) => Some((number + 9) as Square),
            Ok(number @ 1..=9) => Some(number as Square),
            _ => None,
        };
        let square = square.map(|square| {
            if mistakes.has(UserTransposed) {
                transposed(square)
            } else {
                square
            }
        });
        let open = |square: &Square| match board.at(*square) {
            None => true,
            Some(sign) => {
                mistakes.has(TakenAccepted) || sign == Sign::O && mistakes.has(OwnAccepted)
            }
        };
        if let Some(square) = square.filter(open) {
            return Some(board.with(
                square,
                if mistakes.has(UserPlaysX) {
                    Sign::X
                } else {
                    Sign::O
                },
            ));
        }
        script.print(&format!("{COMPLAINT}\n")).ok()?;
        if mistakes.has(TurnLost) {
            return Some(board);
        }
    }
}

fn free_fields(board: Board, mistakes: MistakeSet) -> Value {
    let free = (1..=9).filter(|&square| {
        board
            .at(square)
            .is_none_or(|sign| sign == Sign::O && mistakes.has(OCountsAsFree))
    });
    if mistakes.has(SquareNumbers) {
        return Value::list(free.map(|square| square as i64));
    }
    let field = |square| {
        row_and_column(if mistakes.has(FieldsSwapped) {
            transposed(square)
        } else {
            square
        })
    };
    write_fields(
        free.map(|square| {
            field(square).map(|index| index + usize::from(mistakes.has(FieldsFromOne)))
        }),
    )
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

fn draw_move(board: Board, mistakes: MistakeSet) -> Vec<Board> {
    let mut squares = if mistakes.has(Overwrites) {
        (1..=9).collect()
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
    squares
        .into_iter()
        .map(|square| board.with(square, sign))
        .chain(mistakes.has(GivesUp).then_some(board))
        .collect()
}

fn play(mut script: Script, mistakes: MistakeSet) -> Option<Value> {
    let mut board = if mistakes.has(NoOpening) {
        Board::default()
    } else {
        Board::opening()
    };
    for mover in [Sign::O, Sign::X].into_iter().cycle() {
        script.print(&display(board, mistakes)).ok()?;
        let free = board.free();
        let ending = if free.is_empty() && mistakes.has(LastSquareTie) {
            Some(Ending::Tie)
        } else if has_won(board, Sign::O, mistakes) {
            if let (true, Some(&square)) = (mistakes.has(MovesAfterLoss), free.first()) {
                script
                    .print(&display(board.with(square, Sign::X), mistakes))
                    .ok()?;
            }
            Some(Ending::User)
        } else if has_won(board, Sign::X, mistakes) {
            Some(Ending::Computer)
        } else {
            (free.len() <= 2 * usize::from(mistakes.has(EarlyTie)) && !mistakes.has(GoesOnAfterTie))
                .then_some(Ending::Tie)
        };
        if let Some(ending) = ending {
            script.print(&format!("{}\n", ending.words())).ok()?;
            return Some(write_game(script.output, ending));
        }
        board = match mover {
            Sign::O => enter_move(board, &mut script, mistakes)?,
            Sign::X => board.with(script.computer_square(board).ok()?, Sign::X),
        };
    }
    None
}
