//! Source files in JavaScript, Java, Rust, C and C++, through the real binary.
//!
//! These tests need those compilers, so `cargo test` leaves them out and `.ci/languages.sh` runs them.

#[allow(dead_code, reason = "it serves the tests of the command line too")]
#[path = "../cli/support.rs"]
mod support;

#[allow(dead_code, reason = "it serves the tests of the command line too")]
#[macro_use]
#[path = "../cli/combinations/cells.rs"]
mod cells;

mod built_in;
mod c;
mod class;
mod combinations;
mod compiling;
mod java;
mod javascript;
mod rust;
mod starters;
mod tasks;
