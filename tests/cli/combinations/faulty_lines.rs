//! Rows for the faulty line.
