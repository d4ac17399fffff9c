//! What to show of a failure: what the solution was given, and how its answer departs from the right one.
//!
//! A program's output is let go once it is judged, so its pictures are drawn then and kept in the trial.

mod answers;
mod bytes;
mod program;
mod steps;
mod texts;

pub use answers::errors;
pub use bytes::{is_binary, of_bytes};
pub use program::{screen, stderr, stdout};
pub use steps::transcript;
pub use texts::{of_texts, sought};

use super::Judge;
use super::answer::Attempt;
use crate::model::{Input, Picture, Trial};

impl Judge<'_> {
    /// What a report draws of this failure.
    pub fn pictures(&self, trial: &Trial) -> Vec<Picture> {
        let mut pictures = match &trial.case.input {
            Input::Program(run) => program::given(self.task, run),
            Input::Call(_) | Input::Steps(_) | Input::Test(_) => Vec::new(),
        };
        match (&trial.shortfall, &trial.case.input) {
            (Some(shortfall), _) if !shortfall.pictures.is_empty() => {
                pictures.extend_from_slice(&shortfall.pictures);
            }
            (_, Input::Steps(script)) => pictures.push(steps::listing(script)),
            (_, Input::Test(_)) => {}
            (_, Input::Call(_) | Input::Program(_)) => {
                pictures.push(self.answer_picture(Attempt::of(trial)));
            }
        }
        pictures
    }
}
