//! `grader serve`: the built-in engines as a solution that speaks the protocol.

use crate::cli::Exit;
use crate::cli::flags::load_suite;
use crate::cli::output::to_stdout;
use crate::locale::tr;
use crate::model::{MistakeSet, Observation, Outcome, Task, Value};
use crate::solution::BuiltIn;
use crate::solution::protocol::wire::{Reply, Request};
use crate::suite::Reading;
use crate::text::suggestion;
use anyhow::ensure;
use std::io::{BufRead, BufReader, Read, Write};

const LONGEST_REQUEST: u64 = 16 << 20;
const STDIN_BUFFER_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

const EXAMPLE: &str = "\
Example:
  grader check --cmd 'grader serve --mistake never-wins' --task 2048";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Serve {
    /// Make this known mistake, by its id in `grader audit`; may be repeated
    #[arg(long, value_name = "ID")]
    mistake: Vec<String>,
}

/// A built-in task, with what answers its requests.
struct ServedTask<'a> {
    task: &'a Task,
    solver: BuiltIn,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<Exit> {
        let tasks = load_suite(&[], Reading::TasksOnly)?.tasks;
        let known: Vec<&str> = tasks.iter().flat_map(mistake_ids).collect();
        for id in &self.mistake {
            ensure!(
                known.contains(&id.as_str()),
                tr!(
                    "unknown mistake `{id}`; {}",
                    "нет типичной ошибки `{id}`; {}",
                    suggestion(id, known.iter().copied())
                )
            );
        }
        let served: Vec<_> = tasks.iter().map(|task| self.served(task)).collect();
        to_stdout(|out| answer_requests(&served, out))?;
        Ok(Exit::Passed)
    }

    /// The task, solved with those of the wanted mistakes that are its own.
    fn served<'a>(&self, task: &'a Task) -> ServedTask<'a> {
        let mut mistakes: Option<MistakeSet> = None;
        for (index, id) in mistake_ids(task).enumerate() {
            if self.mistake.iter().any(|wanted| wanted == id) {
                mistakes = Some(mistakes.unwrap_or_default().with(index));
            }
        }
        let solver = BuiltIn { slips: mistakes };
        ServedTask { task, solver }
    }
}

fn mistake_ids(task: &Task) -> impl Iterator<Item = &'static str> {
    let catalogue = task.engine.map(|engine| engine.mistakes.catalogue());
    catalogue.into_iter().flatten().map(|mistake| mistake.id)
}

/// Answers each line of stdin until it ends.
fn answer_requests(served: &[ServedTask], out: &mut dyn Write) -> anyhow::Result<()> {
    let mut input = BufReader::with_capacity(STDIN_BUFFER_BYTES, std::io::stdin());
    let mut line = Vec::new();
    loop {
        line.clear();
        let mut limited = input.by_ref().take(LONGEST_REQUEST);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        ensure!(
            (line.len() as u64) < LONGEST_REQUEST,
            "a request is longer than the limit of 16 MiB"
        );
        let request = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line);
        let request = request.trim_ascii();
        if !request.is_empty() {
            out.write_all(&serde_json::to_vec(&reply_to(request, served))?)?;
            out.write_all(b"\n")?;
        }
        // Replies are held back only while more requests are at hand, since the asker may be waiting.
        if input.buffer().is_empty() {
            out.flush()?;
        }
    }
}

fn reply_to(line: &[u8], served: &[ServedTask]) -> Reply {
    let request: Request = match serde_json::from_slice(line) {
        Ok(request) => request,
        Err(error) => return refuse(line, &error),
    };
    let observation = match served.iter().find(|one| one.task.name == request.task) {
        Some(ServedTask { task, solver }) => {
            solver.observe(task, &request.call(), fastrand::usize(..))
        }
        None => Observation::of(Outcome::Unsupported, ""),
    };
    Reply::new(request.id, observation)
}

/// The reply to a line that is no request, under the line's `id` if it has one.
fn refuse(line: &[u8], error: &serde_json::Error) -> Reply {
    let json: Value = serde_json::from_slice(line).unwrap_or_default();
    let id = json.get("id").cloned().unwrap_or_default();
    let complaint = format!("this is not a request: {error}");
    Reply::new(id, Observation::answer(Err(complaint)))
}
