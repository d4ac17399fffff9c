//! `--against`, and `--deep` for a piped program.
