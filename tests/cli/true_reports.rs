//! Reports say only what is true.
