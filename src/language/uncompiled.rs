//! A file that its compiler refuses.

use super::Language;
use crate::model::{
    Console, Input, Observation, Obstacle, Outcome, Patience, Pause, Place, Session, Solution,
    Task, Turn,
};

/// The compiler's complaint about a file. It stands in for the solution, and fails everything alike.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{message}", .place.as_ref().map(position).unwrap_or_default())]
pub struct Uncompiled {
    pub language: &'static dyn Language,
    pub(super) message: String,
    pub(super) place: Option<Place>,
}

fn position(place: &Place) -> String {
    format!("{}:{}: ", place.file, place.line)
}

impl Uncompiled {
    fn observation(&self) -> Observation {
        let outcome = Outcome::Unusable(Obstacle::FileDoesNotLoad);
        let mut observation = Observation::of(outcome, &self.message);
        observation.place = self.place.clone().map(Box::new);
        observation.notation = self.language.notation();
        observation
    }
}

impl Solution for Uncompiled {
    fn ask(&self, _: &Task, inputs: &[&Input], _: Patience) -> anyhow::Result<Vec<Observation>> {
        Ok(vec![self.observation(); inputs.len()])
    }
}

impl Console for Uncompiled {
    fn start(&self, _launch: u64) -> anyhow::Result<Box<dyn Session + '_>> {
        Ok(Box::new(self.clone()))
    }

    fn is_seeded(&self) -> bool {
        true
    }
}

impl Session for Uncompiled {
    fn turn(&mut self, _entry: Option<&str>) -> anyhow::Result<Turn> {
        Ok(Turn {
            text: String::new(),
            pause: Pause::Failed(self.observation()),
        })
    }
}
