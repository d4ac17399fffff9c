//! The rows for steps, typed errors and rules on the source.
