//! `--help`, in both languages.
