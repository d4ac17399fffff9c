//! `grader play`: a person plays a built-in game at the terminal.

use crate::cli::Exit;
use crate::cli::output::to_stdout;
use crate::locale::tr;
use crate::tasks;
use crate::text::suggestion;
use anyhow::bail;

#[derive(clap::Args)]
pub struct Play {
    /// A task that is a game
    task: String,
    /// Repeat the game that this seed gives [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Exit> {
        let Some(play) = tasks::engine(&self.task).and_then(|engine| engine.play) else {
            let advice = suggestion(&self.task, game_names());
            bail!(tr!(
                "`{}` is no game to play; {advice}",
                "`{}` — не игра; {advice}",
                self.task
            ));
        };
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let mut keyboard = std::io::stdin().lock();
        to_stdout(|screen| Ok(play(seed, &mut keyboard, screen)?))?;
        Ok(Exit::Passed)
    }
}

fn game_names() -> impl Iterator<Item = &'static str> {
    tasks::ENGINES
        .iter()
        .filter(|(_, engine)| engine.play.is_some())
        .map(|(name, _)| *name)
}
