//! Questions about boards that games reach. Nothing else is defined, so nothing else is asked.

use super::engine::{Board, CENTRE, Ending, LINES, SQUARES, Sign, Square, reachable};
use super::question::Question;
use crate::model::random;
use std::cmp::Reverse;

/// Entries that every program must refuse on every board.
pub const NEVER_VALID: [&str; 8] = ["0", "10", "-1", "abc", "3.5", "", "12", "99"];

/// Whether the exercise says what the answer to this question is.
pub fn is_defined(question: &Question) -> bool {
    if question
        .board()
        .is_some_and(|board| !reachable().contains(&board))
    {
        return false;
    }
    match question {
        Question::Enter(board, entries) => {
            board.turn() == Some(Sign::O) && are_unambiguous(entries)
        }
        Question::Draw(board) => board.turn() == Some(Sign::X),
        Question::Play(_, entries) => are_unambiguous(entries),
        Question::Display(_) | Question::FreeFields(_) | Question::Victory(..) => true,
    }
}

/// Whether all reasonable programs read these entries alike, as they do not ` 7` or `07`.
fn are_unambiguous(entries: &[String]) -> bool {
    entries.iter().all(|entry| {
        let is_a_square = entry.len() == 1 && Board::default().accept(entry).is_some();
        is_a_square || NEVER_VALID.contains(&entry.as_str())
    })
}

/// The boards that games reach and that pass the test.
fn boards(test: impl Fn(Board) -> bool) -> Vec<Board> {
    reachable()
        .iter()
        .copied()
        .filter(|&board| test(board))
        .collect()
}

/// `count` of those boards: the emptiest, the fullest, and evenly spaced ones between.
fn spread(count: usize, test: impl Fn(Board) -> bool) -> Vec<Board> {
    let mut boards = boards(test);
    boards.sort_by_key(|board| Reverse(board.free().len()));
    let last = boards.len().saturating_sub(1);
    let steps = (count - 1).max(1);
    (0..count)
        .filter_map(|step| boards.get(step * last / steps).copied())
        .collect()
}

fn is_a_tie(board: Board) -> bool {
    board.ending() == Some(Ending::Tie)
}

/// A valid entry at once.
fn enter(board: Board, square: Square) -> Question {
    Question::Enter(board, vec![square.to_string()])
}

/// Entries that must be refused, and then a valid one.
fn enter_after(board: Board, refused: &[impl ToString], square: Square) -> Question {
    let mut entries: Vec<_> = refused.iter().map(ToString::to_string).collect();
    entries.push(square.to_string());
    Question::Enter(board, entries)
}

/// The questions of `generated.yaml`.
pub fn stored() -> Vec<Question> {
    let variety = spread(16, |_| true);
    let mut questions: Vec<_> = variety.iter().copied().map(Question::Display).collect();
    questions.extend(stored_entries());

    questions.extend(variety.into_iter().map(Question::FreeFields));
    for square in SQUARES {
        let with_one_free = spread(1, |board| board.free() == [square]);
        questions.extend(with_one_free.into_iter().map(Question::FreeFields));
    }

    for sign in Sign::BOTH {
        questions.extend(stored_victories(sign));
    }

    // The written cases have the boards with one free square: each costs a timeout when it is never drawn.
    let with_a_choice = spread(20, |board| {
        board.turn() == Some(Sign::X) && board.free().len() > 1
    });
    questions.extend(with_a_choice.into_iter().map(Question::Draw));
    questions.extend(games());
    questions
}

/// Every square, every kind of bad entry, runs of bad entries, and boards later in a game.
fn stored_entries() -> Vec<Question> {
    let opening = Board::opening();
    let midgame = opening.with(2, Sign::O).with(4, Sign::X);
    let mut questions = Vec::new();
    for square in opening.free() {
        questions.push(enter(opening, square));
    }
    for board in [opening, midgame] {
        questions.extend(NEVER_VALID.map(|entry| enter_after(board, &[entry], 7)));
    }
    questions.extend([2, 4, 5].map(|taken| enter_after(midgame, &[taken], 9)));
    questions.extend([
        enter_after(opening, &NEVER_VALID, 6),
        enter_after(midgame, &[2, 2, 4, 5], 1),
        enter_after(midgame, &["5", "abc", "abc", "0"], 3),
        // The second entry must be left unread.
        Question::Enter(opening, vec!["1".into(), "2".into()]),
    ]);
    for board in spread(8, |board| board.turn() == Some(Sign::O) && board != opening) {
        let free = board.free();
        questions.push(enter(board, free[0]));
        questions.push(enter_after(board, &board.squares(Some(Sign::O)), free[1]));
    }
    questions
}

/// Each line of this sign, each line with a mark missing, and marks that form no line.
fn stored_victories(sign: Sign) -> Vec<Question> {
    let ask = |board| Question::Victory(board, sign);
    let mut questions = Vec::new();
    for line in &LINES {
        for board in spread(2, |board| board.fills_only(line, sign)) {
            questions.extend(Sign::BOTH.map(|either| Question::Victory(board, either)));
        }
        for &missing in line {
            let is_one_short =
                |board: Board| !board.has_won(sign) && board.with(missing, sign).fills(line, sign);
            questions.extend(spread(2, is_one_short).into_iter().map(ask));
        }
    }
    // Three marks that form no line: all sixteen ties, and a sample of the open boards.
    let has_no_line =
        |board: Board| board.ending().is_none() && board.squares(Some(sign)).len() >= 3;
    questions.extend(boards(is_a_tie).into_iter().map(ask));
    questions.extend(spread(10, has_no_line).into_iter().map(ask));
    questions
}

/// A win on every line for either sign, wins on the last square, ties, and refused entries.
pub fn games() -> Vec<Question> {
    let mut ends = Vec::new();
    for sign in [Sign::O, Sign::X] {
        for line in &LINES {
            ends.extend(spread(1, |board| board.fills_only(line, sign)));
        }
    }
    ends.extend(spread(1, |board| {
        board.has_won(Sign::O) && board.free().len() == 1
    }));
    ends.extend(spread(2, |board| {
        board.has_won(Sign::X) && board.free().is_empty()
    }));
    ends.extend(spread(2, is_a_tie));

    let mut games: Vec<_> = ends.into_iter().filter_map(game_to).collect();
    let with_refusals = ["5", "abc", "1", "1", "0", "2", "", "3"].map(String::from);
    games.push(Question::Play(vec![7, 9], with_refusals.to_vec()));
    games
}

/// A game that ends on this board, if some order of its moves does.
fn game_to(end: Board) -> Option<Question> {
    let moves = moves_between(Board::opening(), end)?;
    let users = moves.iter().step_by(2).map(Square::to_string);
    let computers = moves.iter().skip(1).step_by(2).copied();
    Some(Question::Play(computers.collect(), users.collect()))
}

/// The first order of moves that leads from `board` to `end` without ending the game sooner.
fn moves_between(board: Board, end: Board) -> Option<Vec<Square>> {
    let Some(sign) = board.turn() else {
        return (board == end).then(Vec::new);
    };
    for square in board.free() {
        if end.at(square) == Some(sign)
            && let Some(mut moves) = moves_between(board.with(square, sign), end)
        {
            moves.insert(0, square);
            return Some(moves);
        }
    }
    None
}

/// The first reply, a chance to win, and a need to block: a strategy shows on one of them.
pub fn repeated() -> Vec<Question> {
    let openings: [&[Square]; 5] = [&[2], &[9], &[1, 2, 6], &[1, 9, 2], &[1, 9, 3, 2, 8]];
    openings
        .map(|moves| Question::Draw(board_after(moves)))
        .to_vec()
}

/// The board after these moves, of which the first is the user's.
fn board_after(moves: &[Square]) -> Board {
    let mut board = Board::opening();
    let mut mover = Sign::O;
    for &square in moves {
        board = board.with(square, mover);
        mover = mover.other();
    }
    board
}

/// A question about every board on which the function is defined.
pub fn deep(function: &str, seed: u64) -> Vec<Question> {
    let all = reachable().iter().copied();
    match function {
        "display_board" => all.map(Question::Display).collect(),
        "make_list_of_free_fields" => all.map(Question::FreeFields).collect(),
        "victory_for" => all
            .flat_map(|board| Sign::BOTH.map(|sign| Question::Victory(board, sign)))
            .collect(),
        "draw_move" => all
            .filter(|board| board.turn() == Some(Sign::X))
            .map(Question::Draw)
            .collect(),
        "enter_move" => every_entry_on_every_board(seed),
        _ => all
            .filter(|board| board.ending().is_some())
            .filter_map(game_to)
            .collect(),
    }
}

/// An entry that must be refused is followed by a free square, picked at random.
fn every_entry_on_every_board(seed: u64) -> Vec<Question> {
    let mut rng = random::stream(seed, 0);
    let mut entries: Vec<_> = SQUARES.map(|square| square.to_string()).collect();
    entries.extend(NEVER_VALID.map(String::from));

    let mut questions = Vec::new();
    for board in boards(|board| board.turn() == Some(Sign::O)) {
        for entry in &entries {
            questions.push(match board.accept(entry) {
                Some(square) => enter(board, square),
                None => enter_after(board, &[entry], random::pick(&mut rng, &board.free())),
            });
        }
    }
    questions
}

/// The same question with one or two marks fewer.
pub fn simpler(question: &Question) -> Vec<Question> {
    let Some(board) = question.board() else {
        return Vec::new();
    };
    let ask_about = |board: Board| match question {
        Question::Enter(_, entries) => Question::Enter(board, entries.clone()),
        Question::FreeFields(_) => Question::FreeFields(board),
        Question::Victory(_, sign) => Question::Victory(board, *sign),
        Question::Draw(_) => Question::Draw(board),
        _ => Question::Display(board),
    };
    let removable: Vec<_> = SQUARES
        .filter(|&square| square != CENTRE && board.at(square).is_some())
        .collect();
    let mut questions = Vec::new();
    for (index, &first) in removable.iter().enumerate() {
        // The second square starts as the first one, which removes a single mark.
        for &second in &removable[index..] {
            questions.push(ask_about(board.with(first, None).with(second, None)));
        }
    }
    questions
}
