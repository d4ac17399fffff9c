//! Rules on the source.
