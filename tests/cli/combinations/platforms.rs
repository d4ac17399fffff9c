//! Rows for a learning platform's export.
