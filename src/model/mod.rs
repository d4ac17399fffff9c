//! The data and traits that the stages share. No I/O happens here.

mod audit;
mod case;
mod class;
mod console;
mod engine;
mod fault;
mod finding;
mod json;
pub mod language;
mod notation;
mod observation;
mod picture;
mod python_literal;
pub mod random;
mod report;
mod signature;
mod signature_parser;
mod task;
pub mod text;
mod trial;
mod value;

pub use audit::*;
pub use case::*;
pub use class::*;
pub use console::*;
pub use engine::*;
pub use fault::*;
pub use finding::*;
pub use json::NUMBER_TOKEN;
pub use language::Text;
pub use notation::*;
pub use observation::*;
pub use picture::*;
pub use report::*;
pub use signature::*;
pub use task::*;
pub use trial::*;
pub use value::*;

pub(crate) use engine::catalogue;
pub(crate) use language::tr;
