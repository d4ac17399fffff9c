//! A right solution of the three built-in tasks that speaks the protocol.
//!
//! ```text
//! cargo build --example solution
//! grader check --bin target/debug/examples/solution
//! ```

mod arkanoid;
mod game2048;
mod tictactoe;

use std::io::{self, Write};

use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The request's result, or `None` if its function is not implemented here.
fn answer(request: &Value) -> Result<Option<Value>> {
    let args = &request["args"];
    match (request["task"].as_str(), request["function"].as_str()) {
        (Some("2048"), Some("move2048")) => game2048::answer(args).map(Some),
        (Some("arkanoid"), Some("udar")) => arkanoid::answer(args).map(Some),
        (Some("tictactoe"), Some(function)) => tictactoe::answer(function, args, &request["stdin"]),
        _ => Ok(None),
    }
}

fn main() -> Result<()> {
    let mut stdout = io::stdout().lock();
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let id = &request["id"];
        let reply = match answer(&request) {
            Ok(Some(result)) => json!({"id": id, "result": result}),
            Ok(None) => json!({"id": id, "unsupported": true}),
            Err(error) => json!({"id": id, "error": error.to_string()}),
        };
        writeln!(stdout, "{reply}")?;
    }
    Ok(())
}
