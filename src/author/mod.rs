//! Commands that write files for people to work on: starters, new tasks, generated and imported cases.

pub mod checksum;
pub mod exercism;
pub mod generate;
pub mod generated_file;
pub mod new_task;
pub mod schemas;
pub mod starter;

/// Paths below some folder, each with its text.
pub type Files = Vec<(String, String)>;
