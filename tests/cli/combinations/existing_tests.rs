//! The rows for tasks whose tests exist already.
