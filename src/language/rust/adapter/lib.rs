//! The library that is linked into every Rust solution. It is compiled on the user's machine, with no other crate.

mod calling;
mod conversions;
mod json;
mod kinds;
mod own_types;
mod panics;
mod serving;
mod stage;

pub use calling::{Call, Functions};
pub use conversions::{FromJson, ToJson};
pub use json::Json;
pub use own_types::*;

/// Serves calls and ends the process, if the grader asks for that. Otherwise the program goes on as it would.
pub fn enter(list_functions: fn(&mut Functions)) {
    static FIRST_TIME: std::sync::Once = std::sync::Once::new();
    FIRST_TIME.call_once(|| match std::env::var("GRADER_SETTINGS") {
        Ok(settings) => {
            let mut functions = Functions::default();
            list_functions(&mut functions);
            serving::serve(&functions, &Json::parse(&settings))
        }
        Err(_) => panics::print_as_last_words(),
    });
}

/// Stands for the `main` of a file that has none.
pub fn lacks_main() {
    let file = std::env::var("GRADER_LABEL").unwrap_or_default();
    eprintln!("{file}:1: cannot start: `main` function not found");
    std::process::exit(1);
}
