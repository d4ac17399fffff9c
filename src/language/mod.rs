//! The languages whose plain source files can be graded, a folder each.

pub mod python;
