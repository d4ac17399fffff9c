//! Sorts what a protocol process prints into replies and other output.

use super::scripts;
use super::wire::Reply;
use crate::language::Adapter;
use crate::model::{Name, Observation};
use crate::process::{Excerpt, MOST_OUTPUT, printed_more_than, printed_too_much};
use crate::solution::limits::MOST_ANSWER;
use std::collections::{BTreeSet, HashMap};
use std::time::Instant;

/// The line that an adapter writes while it loads a file, and the one that it writes when that is done.
const LOADING: &[u8] = b"grader adapter loading";
const READY: &[u8] = b"grader adapter ready";
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The id of the request for the input at `index` of a round. Ids count from 1.
pub fn id_of(index: usize) -> usize {
    index + 1
}

fn index_of(reply: &Reply) -> Option<usize> {
    let id = usize::try_from(reply.id.as_int()?).ok()?;
    id.checked_sub(1)
}

/// What an input gave, and its index in the round.
pub struct Answer {
    pub index: usize,
    pub observation: Observation,
}

/// A script that has no closing reply yet.
struct OpenScript {
    count: usize,
    /// What the adapter has told so far.
    steps: Vec<Observation>,
}

/// Reads the output of one process, in pieces of any size.
pub struct ReplyReader {
    adapter: Option<&'static dyn Adapter>,
    /// The indices of the inputs that have no reply yet.
    pub open: BTreeSet<usize>,
    scripts: HashMap<usize, OpenScript>,
    /// When the work on the next reply began, as far as that shows.
    pub busy_since: Option<Instant>,
    /// The replies that were read and not yet taken.
    pub answers: Vec<Answer>,
    /// When the last reply came, or the adapter said that it was ready.
    pub last_sign_of_life: Option<Instant>,
    /// When the adapter last said that it was loading.
    pub last_loading: Option<Instant>,
    /// Stderr, and all of stdout that is no reply.
    pub other_output: Excerpt,
    /// The size of `other_output` at the last reply. Each input may print as much as the limit allows.
    output_at_last_reply: usize,
    unfinished_line: Vec<u8>,
}

impl ReplyReader {
    pub fn new(open: BTreeSet<usize>, adapter: Option<&'static dyn Adapter>) -> Self {
        Self {
            adapter,
            open,
            scripts: HashMap::new(),
            busy_since: None,
            answers: Vec::new(),
            last_sign_of_life: None,
            last_loading: None,
            other_output: Excerpt::default(),
            output_at_last_reply: 0,
            unfinished_line: Vec::new(),
        }
    }

    /// Notes that the input at `index` is a script of `count` steps.
    pub fn expect_steps(&mut self, index: usize, count: usize) {
        let steps = Vec::new();
        self.scripts.insert(index, OpenScript { count, steps });
    }

    /// The observation of the input at `index`, given its reply or what became of its process.
    pub fn conclude(&mut self, index: usize, mut end: Observation) -> Observation {
        let now = Instant::now();
        let began = self.busy_since.replace(now).unwrap_or(now);
        end.duration = (now - began).as_secs_f32();
        match self.scripts.remove(&index) {
            Some(script) => scripts::concluded(script.steps, script.count, end),
            None => end,
        }
    }

    pub fn read_stdout(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.unfinished_line.extend_from_slice(piece);
            if piece.ends_with(b"\n") && self.excess().is_none() {
                let mut line = std::mem::take(&mut self.unfinished_line);
                self.read_line(&line);
                // The buffer is put back, so that its memory serves the next line.
                line.clear();
                self.unfinished_line = line;
            }
        }
    }

    /// Reads a last line that has no line end, once the process has ended.
    pub fn read_last_line(&mut self) {
        if !self.unfinished_line.is_empty() {
            self.read_stdout(b"\n");
        }
    }

    /// Counts a line that will never be finished as other output.
    pub fn abandon_last_line(&mut self) {
        let line = std::mem::take(&mut self.unfinished_line);
        self.other_output.add(&line);
    }

    /// The limit on output that the process has passed, if any.
    pub fn excess(&self) -> Option<Observation> {
        if self.other_output.total() - self.output_at_last_reply > MOST_OUTPUT {
            return Some(printed_too_much());
        }
        // An unfinished line may yet turn out to be a reply, so it may be as long as an answer.
        if self.unfinished_line.len() > MOST_ANSWER {
            return Some(printed_more_than(MOST_ANSWER));
        }
        None
    }

    fn read_line(&mut self, line: &[u8]) {
        let is_adapted = self.adapter.is_some();
        match line.trim_ascii_end() {
            READY if is_adapted => {
                self.busy_since.get_or_insert_with(Instant::now);
                self.last_sign_of_life = Some(Instant::now());
            }
            LOADING if is_adapted => self.last_loading = Some(Instant::now()),
            _ => {
                if self.read_reply(line).is_none() {
                    self.other_output.add(line);
                }
            }
        }
    }

    /// Takes the reply to an open request that ends this line, if there is one.
    fn read_reply(&mut self, line: &[u8]) -> Option<()> {
        let (start, reply) = Reply::find(line)?;
        let index = index_of(&reply).filter(|index| self.open.contains(index))?;
        let mut observation = reply.observation()?;
        if let Some(adapter) = self.adapter {
            if let Some(report) = &reply.adapter {
                observation = adapter.interpret(observation, report);
            }
            if observation.printed.is_none() {
                observation.printed = Some(name_of(&observation.output));
            }
            if let Some(step) = &reply.step {
                return self.accept_step(index, step.as_int()?, observation);
            }
        }
        self.accept(Answer { index, observation }, &line[..start]);
        Some(())
    }

    /// Takes what a script's step did, if that step is the next.
    fn accept_step(&mut self, index: usize, step: i64, observation: Observation) -> Option<()> {
        let script = self.scripts.get_mut(&index)?;
        let next = script.steps.len();
        if usize::try_from(step) != Ok(next) || next == script.count {
            return None;
        }
        script.steps.push(observation);
        self.last_sign_of_life = Some(Instant::now());
        Some(())
    }

    /// Closes a request, unless what stands `before` its reply on the line passes the limit.
    fn accept(&mut self, mut answer: Answer, before: &[u8]) {
        let before = before.strip_prefix(BYTE_ORDER_MARK).unwrap_or(before);
        self.other_output.add(before);
        if self.excess().is_some() {
            return;
        }
        self.output_at_last_reply = self.other_output.total();
        self.open.remove(&answer.index);
        answer.observation = self.conclude(answer.index, answer.observation);
        self.answers.push(answer);
        self.last_sign_of_life = Some(Instant::now());
    }
}

/// The empty name, which most calls have printed, takes no memory.
fn name_of(text: &str) -> Name {
    if text.is_empty() {
        Name::default()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Outcome;

    fn reader_of_three() -> ReplyReader {
        ReplyReader::new(BTreeSet::from([0, 1, 2]), None)
    }

    fn answered(reader: &ReplyReader) -> Vec<usize> {
        reader.answers.iter().map(|answer| answer.index).collect()
    }

    #[test]
    fn replies_are_read_in_any_order_and_in_pieces_of_any_size() {
        let printed = b"dbg{\"id\": 3, \"result\": 1}\nhello\n{\"id\": 1, \"result\": 2}";
        for size in [1, 7, printed.len()] {
            let mut reader = reader_of_three();
            for piece in printed.chunks(size) {
                reader.read_stdout(piece);
            }
            assert_eq!(answered(&reader), [2]);
            reader.read_last_line();
            assert_eq!(answered(&reader), [2, 0]);
            assert_eq!(reader.open, BTreeSet::from([1]));
            assert_eq!(reader.other_output.text(), "dbghello\n");
        }
    }

    #[test]
    fn a_line_that_answers_no_open_request_is_other_output() {
        let strays =
            "{\"id\": 1, \"result\": 2}\n{\"id\": 0, \"result\": 3}\ngrader adapter ready\n";
        let mut reader = reader_of_three();
        reader.read_stdout(format!("{{\"id\": 1, \"result\": 1}}\n{strays}").as_bytes());
        assert_eq!(answered(&reader), [0]);
        assert_eq!(reader.other_output.text(), strays);
    }

    #[test]
    fn the_limit_on_output_starts_anew_with_each_reply() {
        let mut reader = reader_of_three();
        for (id, noise) in [(1, MOST_OUTPUT), (2, MOST_OUTPUT), (3, MOST_OUTPUT + 1)] {
            assert!(reader.excess().is_none());
            let line = format!("{}{{\"id\": {id}, \"result\": 1}}\n", "x".repeat(noise));
            reader.read_stdout(line.as_bytes());
        }
        assert_eq!(answered(&reader), [0, 1]);
        assert_eq!(reader.excess().unwrap().outcome, Outcome::Limit);
    }
}
