//! Tic-tac-toe: the exercise's five functions and a whole game.

use serde_json::{Value, from_value, json};

use crate::Result;

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

pub fn answer(function: &str, args: &Value, stdin: &Value) -> Result<Option<Value>> {
    let board = || Board::from_json(&args["board"]);
    let lines = stdin.as_array().into_iter().flatten();
    let mut entries = lines.filter_map(Value::as_str);

    Ok(Some(match function {
        "display_board" => json!(board()?.display()),
        "make_list_of_free_fields" => {
            let free = board()?.free();
            free.iter().map(|i| json!([i / 3, i % 3])).collect()
        }
        "victory_for" => json!(board()?.has_won(from_value(args["sign"].clone())?)),
        "enter_move" => {
            let mut board = board()?;
            board.enter_move(&mut entries)?;
            board.to_json()
        }
        "draw_move" => {
            let mut board = board()?;
            let index = fastrand::choice(board.free()).ok_or("the board is full")?;
            board.0[index] = Some('X');
            board.to_json()
        }
        "play" => play(from_value(args["computer"].clone())?, entries)?,
        _ => return Ok(None),
    }))
}

fn play<'a>(computer: Vec<usize>, mut entries: impl Iterator<Item = &'a str>) -> Result<Value> {
    let mut squares = computer.into_iter();
    let mut board = Board::default();
    board.place(5, 'X');
    let mut output = board.display();
    let mut users_turn = true;

    let (outcome, closing_words) = loop {
        if board.has_won('O') {
            break ("user", "You won!\n");
        } else if board.has_won('X') {
            break ("computer", "I won!\n");
        } else if board.free().is_empty() {
            break ("tie", "Tie!\n");
        }

        if users_turn {
            output += &board.enter_move(&mut entries)?;
        } else if !squares.next().is_some_and(|n| board.place(n, 'X')) {
            return Err("the computer was not given a free square".into());
        }
        output += &board.display();
        users_turn = !users_turn;
    };
    Ok(json!({"output": output + closing_words, "outcome": outcome}))
}

/// The signs row by row: square `n` is at index `n - 1`, and is `None` while free.
#[derive(Default)]
struct Board([Option<char>; 9]);

impl Board {
    fn from_json(rows: &Value) -> Result<Self> {
        let rows: [[Value; 3]; 3] = from_value(rows.clone())?;
        Ok(Self(std::array::from_fn(|i| {
            match rows[i / 3][i % 3].as_str() {
                Some("X") => Some('X'),
                Some("O") => Some('O'),
                _ => None,
            }
        })))
    }

    fn to_json(&self) -> Value {
        let cell = |i: usize| self.0[i].map_or(json!(i + 1), |sign| json!(sign));
        json!([0, 3, 6].map(|i| [i, i + 1, i + 2].map(cell)))
    }

    fn display(&self) -> String {
        const BORDER: &str = "+-------+-------+-------+\n";
        const PADDING: &str = "|       |       |       |\n";
        let label = |i: usize| self.0[i].map_or((i + 1).to_string(), String::from);

        let mut text = String::from(BORDER);
        for i in [0, 3, 6] {
            let [a, b, c] = [i, i + 1, i + 2].map(label);
            text += &format!("{PADDING}|   {a}   |   {b}   |   {c}   |\n{PADDING}{BORDER}");
        }
        text
    }

    /// The indices of the free squares.
    fn free(&self) -> Vec<usize> {
        (0..9).filter(|&i| self.0[i].is_none()).collect()
    }

    fn has_won(&self, sign: char) -> bool {
        LINES
            .iter()
            .any(|line| line.iter().all(|&i| self.0[i] == Some(sign)))
    }

    /// Puts the sign on the numbered square, or returns false if it is not a free one.
    fn place(&mut self, square: usize, sign: char) -> bool {
        let is_free = (1..=9).contains(&square) && self.0[square - 1].is_none();
        if is_free {
            self.0[square - 1] = Some(sign);
        }
        is_free
    }

    /// Takes entries until one is valid, and returns what a terminal would show.
    fn enter_move<'a>(&mut self, entries: impl Iterator<Item = &'a str>) -> Result<String> {
        let mut dialogue = String::new();
        for entry in entries {
            dialogue += &format!("Enter your move: {entry}\n");
            if entry.trim().parse().is_ok_and(|n| self.place(n, 'O')) {
                return Ok(dialogue);
            }
            dialogue += "Pick a free square from 1 to 9.\n";
        }
        Err("the entries ran out before a valid move".into())
    }
}
