//! Commands that write files for people to work on: starters, new tasks, handouts, generated and imported cases.

pub mod checksum;
pub mod draft;
pub mod exercism;
pub mod generate;
pub mod generated_file;
pub mod handout;
pub mod kattis;
mod naming;
pub mod new_task;
pub mod schemas;
pub mod spec;
pub mod starter;

/// Paths below some folder, each with its text.
pub type Files = Vec<(String, String)>;
