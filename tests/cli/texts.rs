//! Comparing texts, and showing where they differ.
