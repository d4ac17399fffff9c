//! Plain Rust files, which `rustc` compiles with a harness that leads into the library in `adapter/`.

mod harness;
mod rustc;
mod writing;

use super::scanning::{all_captured, code_of, pattern, top_level_of, usual_spellings};
use super::{Language, Runtime};
use crate::model::{Notation, Task};
use std::sync::Arc;

pub struct Rust;

impl Language for Rust {
    fn id(&self) -> &'static str {
        "rust"
    }

    fn name(&self) -> &'static str {
        "Rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn notation(&self) -> Notation {
        writing::NOTATION
    }

    fn find_runtime(&self, _program: Option<&str>) -> anyhow::Result<Arc<dyn Runtime>> {
        Ok(Arc::new(rustc::Rustc::default()))
    }

    fn command_to_run(&self, _file: &str) -> String {
        "./main".into()
    }

    fn starter(&self, task: &Task) -> String {
        writing::starter(task)
    }

    fn spellings(&self, name: &str) -> Vec<String> {
        let mut spellings = usual_spellings(name);
        spellings.push(writing::function_name(name));
        spellings
    }

    fn seems_to_define(&self, text: &str, name: &str) -> bool {
        functions_in(&code_of(text))
            .iter()
            .any(|defined| defined == name)
    }

    fn top_level_functions(&self, text: &str) -> Vec<String> {
        functions_in(&top_level_of(&code_of(text)))
    }

    fn runs_steps(&self) -> bool {
        false
    }

    fn seeds_programs(&self) -> bool {
        false
    }
}

fn functions_in(code: &str) -> Vec<String> {
    all_captured(pattern!(r"(?-u:\b)fn +(?:r#)?([^ (<]+)"), code)
}
