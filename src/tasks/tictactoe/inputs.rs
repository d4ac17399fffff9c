//! Questions about boards that games reach. Nothing else is defined, so nothing else is asked.

use super::engine::{Board, CENTRE, Ending, LINES, Sign, Square, reachable};
use super::question::Question;
use crate::model::random;

/// Entries that every program must refuse on every board.
pub const NEVER_VALID: [&str; 8] = ["0", "10", "-1", "abc", "3.5", "", "12", "99"];

pub fn is_defined(question: &Question) -> bool {
    let unambiguous = |entry: &String| {
        NEVER_VALID.contains(&entry.as_str())
            || Board::default().accept(entry).is_some() && entry.len() == 1
    };
    question
        .board()
        .is_none_or(|board| reachable().contains(&board))
        && match question {
            Question::Enter(board, entries) => {
                board.turn() == Some(Sign::O) && entries.iter().all(unambiguous)
            }
            Question::Draw(board) => board.turn() == Some(Sign::X),
            Question::Play(_, entries) => entries.iter().all(unambiguous),
            _ => true,
        }
}

fn boards(test: impl Fn(Board) -> bool) -> Vec<Board> {
    reachable()
        .iter()
        .copied()
        .filter(|&board| test(board))
        .collect()
}

/// The emptiest of the boards, the fullest, and evenly spaced ones between.
fn spread(mut boards: Vec<Board>, count: usize) -> Vec<Board> {
    boards.sort_by_key(|board| std::cmp::Reverse(board.free().len()));
    let last = boards.len().saturating_sub(1);
    (0..count)
        .filter_map(|index| boards.get(index * last / (count - 1).max(1)).copied())
        .collect()
}

fn only_line(board: Board, line: &[Square; 3], sign: Sign) -> bool {
    LINES
        .iter()
        .all(|other| board.fills(other, sign) == (other == line))
}

fn enter<S: ToString>(board: Board, refused: &[S], square: Square) -> Question {
    Question::Enter(
        board,
        refused
            .iter()
            .map(S::to_string)
            .chain([square.to_string()])
            .collect(),
    )
}

pub fn stored() -> Vec<Question> {
    let variety = || spread(boards(|_| true), 16);
    let mut questions: Vec<_> = variety().into_iter().map(Question::Display).collect();

    let opening = Board::opening();
    let midgame = opening.with(2, Sign::O).with(4, Sign::X);
    questions.extend(
        opening
            .free()
            .into_iter()
            .map(|square| enter(opening, &[""; 0], square)),
    );
    for board in [opening, midgame] {
        questions.extend(NEVER_VALID.map(|entry| enter(board, &[entry], 7)));
    }
    questions.extend([2, 4, 5].map(|taken| enter(midgame, &[taken], 9)));
    questions.extend([
        enter(opening, &NEVER_VALID, 6),
        enter(midgame, &[2, 2, 4, 5], 1),
        enter(midgame, &["5", "abc", "abc", "0"], 3),
    ]);
    questions.push(Question::Enter(opening, vec!["1".into(), "2".into()]));
    for board in spread(
        boards(|board| board.turn() == Some(Sign::O) && board != opening),
        8,
    ) {
        questions.extend([
            enter(board, &[""; 0], board.free()[0]),
            enter(board, &board.squares(Some(Sign::O)), board.free()[1]),
        ]);
    }

    let one_free = (1..=9).flat_map(|square| spread(boards(|board| board.free() == [square]), 1));
    questions.extend(
        variety()
            .into_iter()
            .chain(one_free)
            .map(Question::FreeFields),
    );

    for sign in [Sign::X, Sign::O] {
        for line in &LINES {
            for board in spread(boards(|board| only_line(board, line, sign)), 2) {
                questions.extend([
                    Question::Victory(board, Sign::X),
                    Question::Victory(board, Sign::O),
                ]);
            }
            for missing in line {
                let near = |board: Board| {
                    !board.has_won(sign) && board.with(*missing, sign).fills(line, sign)
                };
                questions.extend(
                    spread(boards(near), 2)
                        .into_iter()
                        .map(|board| Question::Victory(board, sign)),
                );
            }
        }
        // Three marks that form no line: all sixteen ties, and a sample of the open boards.
        let no_line =
            |board: Board| board.ending().is_none() && board.squares(Some(sign)).len() >= 3;
        let misses = boards(|board| board.ending() == Some(Ending::Tie))
            .into_iter()
            .chain(spread(boards(no_line), 10));
        questions.extend(misses.map(|board| Question::Victory(board, sign)));
    }

    // The written cases have the boards with one free square: each costs a timeout when it is never drawn.
    questions.extend(
        spread(
            boards(|board| board.turn() == Some(Sign::X) && board.free().len() > 1),
            20,
        )
        .into_iter()
        .map(Question::Draw),
    );
    questions.extend(games());
    questions
}

/// The moves that lead to a finished board, if some order of them does.
fn game_to(end: Board) -> Option<Question> {
    fn extend(board: Board, end: Board, moves: &mut Vec<Square>) -> bool {
        let Some(sign) = board.turn() else {
            return board == end;
        };
        board
            .free()
            .into_iter()
            .filter(|&square| end.at(square) == Some(sign))
            .any(|square| {
                moves.push(square);
                extend(board.with(square, sign), end, moves) || moves.pop().is_none()
            })
    }
    let mut moves = Vec::new();
    extend(Board::opening(), end, &mut moves).then(|| {
        Question::Play(
            moves.iter().skip(1).step_by(2).copied().collect(),
            moves.iter().step_by(2).map(Square::to_string).collect(),
        )
    })
}

/// A win on every line for either sign, wins on the last square, ties, and refused entries.
pub fn games() -> Vec<Question> {
    let mut ends = Vec::new();
    for sign in [Sign::O, Sign::X] {
        ends.extend(
            LINES
                .iter()
                .flat_map(|line| spread(boards(|board| only_line(board, line, sign)), 1)),
        );
    }
    ends.extend(spread(
        boards(|board| board.has_won(Sign::O) && board.free().len() == 1),
        1,
    ));
    ends.extend(spread(
        boards(|board| board.has_won(Sign::X) && board.free().is_empty()),
        2,
    ));
    ends.extend(spread(
        boards(|board| board.ending() == Some(Ending::Tie)),
        2,
    ));
    let mut games: Vec<_> = ends.into_iter().filter_map(game_to).collect();
    games.push(Question::Play(
        vec![7, 9],
        ["5", "abc", "1", "1", "0", "2", "", "3"]
            .map(String::from)
            .to_vec(),
    ));
    games
}

/// The first reply, a chance to win, and a need to block: a strategy shows on one of them.
pub fn repeated() -> Vec<Question> {
    let after = |moves: &[Square]| {
        let signs = [Sign::O, Sign::X].into_iter().cycle();
        Question::Draw(
            moves
                .iter()
                .zip(signs)
                .fold(Board::opening(), |board, (&square, sign)| {
                    board.with(square, sign)
                }),
        )
    };
    vec![
        after(&[2]),
        after(&[9]),
        after(&[1, 2, 6]),
        after(&[1, 9, 2]),
        after(&[1, 9, 3, 2, 8]),
    ]
}

pub fn deep(function: &str, seed: u64) -> Vec<Question> {
    let mut rng = random::stream(seed, 0);
    let all = reachable().iter().copied();
    match function {
        "display_board" => all.map(Question::Display).collect(),
        "make_list_of_free_fields" => all.map(Question::FreeFields).collect(),
        "victory_for" => all
            .flat_map(|board| [Sign::X, Sign::O].map(|sign| Question::Victory(board, sign)))
            .collect(),
        "draw_move" => all
            .filter(|board| board.turn() == Some(Sign::X))
            .map(Question::Draw)
            .collect(),
        "enter_move" => {
            let entries = || {
                (1..=9)
                    .map(|square| square.to_string())
                    .chain(NEVER_VALID.map(String::from))
            };
            let pairs = all
                .filter(|board| board.turn() == Some(Sign::O))
                .flat_map(|board| entries().map(move |entry| (board, entry)));
            let question = |(board, entry): (Board, String)| match board.accept(&entry) {
                Some(_) => Question::Enter(board, vec![entry]),
                None => enter(board, &[entry], random::pick(&mut rng, &board.free())),
            };
            pairs.map(question).collect()
        }
        _ => all
            .filter(|board| board.turn().is_none())
            .filter_map(game_to)
            .collect(),
    }
}

/// The same question with one or two marks fewer.
pub fn simpler(question: &Question) -> Vec<Question> {
    let Some(board) = question.board() else {
        return Vec::new();
    };
    let marked: Vec<_> = (1..=9)
        .filter(|&square| square != CENTRE && board.at(square).is_some())
        .collect();
    let emptier = marked.iter().flat_map(|&first| {
        marked
            .iter()
            .filter(move |&&second| second >= first)
            .map(move |&second| (first, second))
    });
    let on = |board: Board| match question {
        Question::Enter(_, entries) => Question::Enter(board, entries.clone()),
        Question::FreeFields(_) => Question::FreeFields(board),
        Question::Victory(_, sign) => Question::Victory(board, *sign),
        Question::Draw(_) => Question::Draw(board),
        _ => Question::Display(board),
    };
    emptier
        .map(|(first, second)| on(board.with(first, None).with(second, None)))
        .collect()
}
