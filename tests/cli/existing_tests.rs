//! A pytest or unittest file as a task.
