//! The references at work: `grader serve` for programs, and `grader play` for people.

use super::Exit;
use super::flags::Cases;
use super::output::to_stdout;
use crate::model::{MistakeSet, Observation, Outcome, Task, Value};
use crate::solution::BuiltIn;
use crate::solution::protocol::wire::{Reply, Request};
use crate::suite::Reading;
use crate::text::suggestion;
use anyhow::Context;
use clap::Args;
use std::io::{BufRead, BufReader, Read};

const LONGEST_REQUEST: u64 = 16 << 20;

#[derive(Args)]
#[command(
    after_help = "Example:\n  grader check --cmd 'grader serve --mistake never-wins' --task 2048"
)]
pub struct Serve {
    /// Make this known mistake, by its id in `grader audit`; may be repeated
    #[arg(long, value_name = "ID")]
    mistake: Vec<String>,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<Exit> {
        let tasks = Cases::default().load(&[], Reading::TasksOnly)?.tasks;
        let ids = |task: &Task| {
            task.engine
                .map(|engine| engine.mistakes.catalogue())
                .unwrap_or_default()
                .iter()
                .map(|mistake| mistake.id)
        };
        if let Some(unknown) = self
            .mistake
            .iter()
            .find(|id| !tasks.iter().flat_map(ids).any(|known| known == *id))
        {
            anyhow::bail!(
                "unknown mistake `{unknown}`; {}",
                suggestion(unknown, tasks.iter().flat_map(ids))
            );
        }
        let solver = |task: &Task| {
            let chosen = ids(task)
                .enumerate()
                .filter(|(_, id)| self.mistake.iter().any(|wanted| wanted == id));
            BuiltIn {
                slips: chosen
                    .map(|(index, _)| index)
                    .fold(None, |slips: Option<MistakeSet>, index| {
                        Some(slips.unwrap_or_default().with(index))
                    }),
            }
        };
        let solvers: Vec<_> = tasks.iter().map(|task| (task, solver(task))).collect();
        let answer = |line: &[u8]| match serde_json::from_slice::<Request>(line) {
            Ok(request) => {
                let solver = solvers.iter().find(|(task, _)| task.name == request.task);
                let observation = solver.map(|(task, solver)| {
                    solver.observe(task, &request.call(), fastrand::usize(..))
                });
                Reply::new(
                    request.id,
                    observation.unwrap_or_else(|| Observation::of(Outcome::Unsupported, "")),
                )
            }
            Err(error) => {
                let id = serde_json::from_slice::<Value>(line)
                    .ok()
                    .and_then(|request| request.get("id").cloned());
                Reply::new(
                    id.unwrap_or_default(),
                    Observation::answer(Err(format!("this is not a request: {error}"))),
                )
            }
        };

        let (mut input, mut line) = (
            BufReader::with_capacity(64 << 10, std::io::stdin()),
            Vec::new(),
        );
        to_stdout(|out| {
            while input
                .by_ref()
                .take(LONGEST_REQUEST)
                .read_until(b'\n', &mut line)?
                > 0
            {
                anyhow::ensure!(
                    (line.len() as u64) < LONGEST_REQUEST,
                    "a request is longer than the limit of 16 MiB"
                );
                let request = line
                    .strip_prefix("\u{feff}".as_bytes())
                    .unwrap_or(&line)
                    .trim_ascii();
                if !request.is_empty() {
                    out.write_all(&serde_json::to_vec(&answer(request))?)?;
                    out.write_all(b"\n")?;
                }
                if input.buffer().is_empty() {
                    out.flush()?;
                }
                line.clear();
            }
            Ok(())
        })?;
        Ok(Exit::Passed)
    }
}

#[derive(Args)]
pub struct Play {
    /// A task that is a game
    task: String,
    /// Repeat the game that this seed gives [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Exit> {
        let games = crate::tasks::ENGINES
            .iter()
            .filter(|(_, engine)| engine.play.is_some())
            .map(|(name, _)| *name);
        let play = crate::tasks::engine(&self.task).and_then(|engine| engine.play);
        let play = play.with_context(|| {
            format!(
                "`{}` is no game to play; {}",
                self.task,
                suggestion(&self.task, games)
            )
        })?;
        to_stdout(|out| {
            Ok(play(
                self.seed.unwrap_or_else(|| fastrand::u64(..)),
                &mut std::io::stdin().lock(),
                out,
            )?)
        })?;
        Ok(Exit::Passed)
    }
}
