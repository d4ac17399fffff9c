//! The data and traits that the stages share. No I/O happens here.

mod audit;
mod case;
mod class;
mod console;
mod engine;
mod fault;
mod finding;
mod input;
mod json;
mod notation;
mod observation;
mod picture;
pub mod random;
mod report;
mod signature;
mod signature_parser;
mod task;
mod trial;
mod value;

pub use crate::locale::Text;
pub use audit::*;
pub use case::*;
pub use class::*;
pub use console::*;
pub use engine::*;
pub use fault::*;
pub use finding::*;
pub use input::*;
pub use json::NUMBER_TOKEN;
pub use notation::*;
pub use observation::*;
pub use picture::*;
pub use report::*;
pub use signature::*;
pub use task::*;
pub use trial::*;
pub use value::*;

pub(crate) use engine::catalogue;
