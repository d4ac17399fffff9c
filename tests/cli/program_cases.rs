//! The keys of a program's case, and `each`.
