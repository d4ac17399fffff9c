//! Tells a whole program's prompts from its answer. A prompt is an unfinished line before a read that gets a line.

use super::console::Watch;
use super::limits::TIME_TO_START;
use crate::model::{Observation, Outcome, Value};
use crate::process::child::{Event, Process, Stream};
use crate::process::launch::Launch;
use crate::process::streams::Streams;
use std::ops::Range;
use std::time::{Duration, Instant};

/// Lines are typed one at a time to find the prompts. A long input goes at once, unless each line is asked for.
const MOST_TYPED_LINES: usize = 200;
const MOST_PROMPTED_LINES: usize = 1000;
const PROMPT_MARKS: [char; 4] = [':', '>', '?', '='];
/// These print the same before a read on a pipe as on a terminal.
const RUNTIMES_THAT_NEED_NO_TERMINAL: [&str; 3] = ["python", "node", "java"];

/// What a program printed, and where in that it waited for input.
#[derive(Default)]
pub struct Transcript {
    pub printed: Vec<u8>,
    /// The unfinished line, which may be empty, before each read that got a line.
    prompts: Vec<Range<usize>>,
    /// The same before the read that found the input at its end.
    unanswered: Option<Range<usize>>,
}

impl Transcript {
    /// Notes that the program waits, with `lines_left` to give it. Returns how many of them to type.
    pub fn note_read(&mut self, lines_left: usize) -> usize {
        let since = self.prompts.last().map_or(0, |prompt| prompt.end);
        let line_end = self.printed[since..]
            .iter()
            .rposition(|&byte| byte == b'\n');
        let unfinished = line_end.map_or(since, |end| since + end + 1)..self.printed.len();
        if lines_left == 0 {
            self.unanswered = Some(unfinished);
            return 0;
        }
        let most = if self.ends_like_a_prompt(&unfinished) {
            MOST_PROMPTED_LINES
        } else {
            MOST_TYPED_LINES
        };
        self.prompts.push(unfinished);
        if lines_left > most { lines_left } else { 1 }
    }

    pub fn into_observation(self) -> Observation {
        let mut prompts = self.prompts.clone();
        let unanswered = self.unanswered.clone().filter(|text| !text.is_empty());
        // A loop that reads to the end of its input asks once more than it is answered.
        let asks_again = |text: &Range<usize>| {
            self.ends_like_a_prompt(text)
                && self
                    .prompts
                    .iter()
                    .any(|prompt| self.printed[prompt.clone()] == self.printed[text.clone()])
        };
        prompts.extend(unanswered.clone().filter(asks_again));
        Observation {
            with_prompts: Some(self.without(&[])),
            without_last_prompt: unanswered
                .map(|last| self.without(&[&self.prompts[..], &[last]].concat())),
            ..Observation::of(Outcome::Result(self.without(&prompts)), "")
        }
    }

    /// Finds the prompts that the program kept in its buffer, as C does unless it is on a terminal.
    ///
    /// A terminal makes other programs echo and colour, so the answer always comes from the run on pipes. A second
    /// run, on a terminal and only as far as its last read, shows where the prompts stand in the same text.
    pub fn find_buffered_prompts(
        &mut self,
        launch: &Launch,
        lines: &[String],
        limit: Duration,
    ) -> anyhow::Result<()> {
        // Input that was sent at once hid whether the program reads past its end.
        let may_read_on = self.unanswered.is_some() || self.prompts.len() < lines.len();
        let reads = lines.len() + usize::from(may_read_on);
        let prompts_seen = self
            .prompts
            .iter()
            .chain(&self.unanswered)
            .filter(|text| !text.is_empty())
            .count();
        let name = launch
            .program
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        if prompts_seen == reads
            || !has_words(&self.printed)
            || RUNTIMES_THAT_NEED_NO_TERMINAL.contains(&name)
        {
            return Ok(());
        }
        let Some(mut seen) = self.replay_on_a_terminal(launch, lines, reads, limit)? else {
            return Ok(());
        };

        // Answers too are printed between reads, as in `printf("%d ", x)`. What asks has words, and either ends in
        // a mark or comes from a program that spoke before its first read.
        let speaks_first = seen.prompts.first().is_some_and(|first| first.end > 0);
        seen.prompts.retain(|text| {
            self.prompts.contains(text)
                || self.ends_like_a_prompt(text)
                || speaks_first && has_words(&self.printed[text.clone()])
        });
        self.prompts = seen.prompts;
        self.unanswered = seen.unanswered;
        Ok(())
    }

    /// The transcript up to read number `reads`. Nothing if the program prints something else on a terminal.
    fn replay_on_a_terminal(
        &self,
        launch: &Launch,
        mut lines: &[String],
        reads: usize,
        limit: Duration,
    ) -> anyhow::Result<Option<Self>> {
        let mut process = Process::start(launch, Streams::raw_terminal()?)?;
        let deadline = Instant::now() + TIME_TO_START + limit;
        let mut seen = Self::default();
        let mut watch = Watch::new();
        while Instant::now() < deadline {
            match process.next(watch.interval()) {
                Event::Output(Stream::Out, bytes) => {
                    if !self.printed[seen.printed.len()..].starts_with(&bytes) {
                        return Ok(None);
                    }
                    seen.printed.extend_from_slice(&bytes);
                    watch = Watch::new();
                }
                Event::Exited(status) => return Ok(status.success().then_some(seen)),
                Event::Stopped(_) => return Ok(None),
                Event::Idle if watch.is_waiting(&process) => {
                    if seen.note_read(lines.len()) != 1 || seen.prompts.len() == reads {
                        return Ok(Some(seen));
                    }
                    process.send(typed(&lines[..1]).as_bytes(), false);
                    lines = &lines[1..];
                    watch = Watch::new();
                }
                Event::Output(Stream::Err, _) | Event::Idle => {}
            }
        }
        process.ensure_watched()?;
        Ok(None)
    }

    fn ends_like_a_prompt(&self, text: &Range<usize>) -> bool {
        String::from_utf8_lossy(&self.printed[text.clone()])
            .trim_end()
            .ends_with(PROMPT_MARKS)
    }

    /// `left_out` is in order.
    fn without(&self, left_out: &[Range<usize>]) -> Value {
        let mut kept = Vec::with_capacity(self.printed.len());
        let mut from = 0;
        for text in left_out {
            kept.extend_from_slice(&self.printed[from..text.start]);
            from = text.end;
        }
        kept.extend_from_slice(&self.printed[from..]);
        String::from_utf8_lossy(&kept).replace("\r\n", "\n").into()
    }
}

fn has_words(text: &[u8]) -> bool {
    String::from_utf8_lossy(text)
        .contains(|letter: char| letter.is_alphabetic() || PROMPT_MARKS.contains(&letter))
}

pub fn typed(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
