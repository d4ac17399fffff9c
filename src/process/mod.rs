//! Child processes: starting, talking, limiting, confining and ending them.

pub mod child;
pub mod confinement;
pub mod interrupt;
pub mod launch;
pub mod mirror;
pub mod os;
pub mod refusal;
pub mod sandbox_policy;
pub mod streams;
