//! The rows for piped programs, files and interactors.
