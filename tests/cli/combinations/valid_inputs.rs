//! The rows for tasks with preconditions.
