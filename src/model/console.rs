//! A program as a person at a terminal sees it, and the referee who plays against it there.

use super::{Observation, Picture, Place, Verdict};
use std::io::{self, BufRead, Write};

/// A program that can be started on a terminal any number of times.
pub trait Console: Sync {
    /// Starts the program. `launch` numbers the start, for a console that seeds it.
    fn start(&self, launch: u64) -> anyhow::Result<Box<dyn Session + '_>>;

    /// Whether each launch is given its own random seed.
    fn is_seeded(&self) -> bool;
}

/// One start of a console program. The program ends when this is dropped.
pub trait Session {
    /// Types the line, if there is one, and reads until the program waits or ends.
    fn turn(&mut self, entry: Option<&str>) -> anyhow::Result<Turn>;
}

/// What a program printed in one go, and why it then stopped.
#[derive(Clone, Debug)]
pub struct Turn {
    pub text: String,
    pub pause: Pause,
}

/// Why a program stopped printing.
#[derive(Clone, Debug)]
pub enum Pause {
    WaitsForInput,
    /// It ended well.
    Exited,
    /// It crashed, hung or passed a limit.
    Failed(Observation),
}

/// Judges console programs by playing against them.
pub trait Referee: Sync {
    /// The ids of the rules that it rules on.
    fn rules(&self) -> &'static [&'static str];

    /// One ruling for each of [`Self::rules`], and one more if a fault belongs to none.
    fn judge(&self, console: &dyn Console, settings: &MatchSettings)
    -> anyhow::Result<Vec<Ruling>>;
}

/// The flags of a run that a referee needs.
pub struct MatchSettings {
    pub seed: u64,
    pub strict: bool,
    /// How many games to play at once.
    pub jobs: usize,
}

/// What a referee found about one rule.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// Nothing when no rule is to blame.
    pub rule: Option<&'static str>,
    pub verdict: Verdict,
    pub message: String,
    /// What was typed in the game that shows it.
    pub entries: Vec<String>,
    pub pictures: Vec<Picture>,
    /// The line at which the program failed.
    pub place: Option<Place>,
}

impl Ruling {
    /// A ruling with no game to show.
    pub fn new(rule: Option<&'static str>, verdict: Verdict, message: String) -> Self {
        Self {
            rule,
            verdict,
            message,
            entries: Vec::new(),
            pictures: Vec::new(),
            place: None,
        }
    }
}

/// A task's reference as a game at a terminal. It takes a seed, the keyboard and the screen.
pub type Play = fn(u64, &mut dyn BufRead, &mut dyn Write) -> io::Result<()>;
