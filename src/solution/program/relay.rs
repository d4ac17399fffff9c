//! Carries what a solution and an interactor say to each other, and writes the dialogue down.
//!
//! For a piped program every byte passes as it comes. A typed program gets a line when it waits for one, and its
//! prompts stay with us.

use super::screen::take_marked_prompts;
use crate::model::ProgramStyle;
use crate::process::{Activity, Excerpt, HAS_TERMINALS, Process, Wiring};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const SHORTEST_LOOK_INTERVAL: Duration = Duration::from_micros(100);
/// How long silence must last to count as waiting for input, where the system leaves a doubt.
const DOUBTFUL_SILENCE: Duration = Duration::from_millis(100);
const CONTROL_D: &[u8] = b"\x04";

pub struct Relay {
    style: ProgramStyle,
    wiring: Wiring,
    /// What a typed program has printed since its last line end.
    unfinished_line: Vec<u8>,
    /// What the interactor has said, and a typed program has not yet asked for.
    untyped: VecDeque<u8>,
    has_interactor_finished: bool,
    last_word: Instant,
    dialogue: Excerpt,
    /// Whose line is unfinished in the dialogue.
    speaker: Option<Speaker>,
}

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    Solution,
    Interactor,
}

impl Relay {
    pub fn new(style: ProgramStyle, wiring: Wiring) -> Self {
        Self {
            style,
            wiring,
            unfinished_line: Vec::new(),
            untyped: VecDeque::new(),
            has_interactor_finished: false,
            last_word: Instant::now(),
            dialogue: Excerpt::default(),
            speaker: None,
        }
    }

    pub fn pass_to_interactor(&mut self, bytes: &[u8], interactor: &mut Process) {
        self.last_word = Instant::now();
        if self.style == ProgramStyle::Piped {
            self.write_down(Speaker::Solution, bytes);
            return interactor.send(bytes, false);
        }
        self.unfinished_line.extend_from_slice(bytes);
        take_marked_prompts(&mut self.unfinished_line, 0);
        if let Some(end) = memchr::memrchr(b'\n', &self.unfinished_line) {
            let lines: Vec<u8> = self.unfinished_line.drain(..=end).collect();
            self.write_down(Speaker::Solution, &lines);
            interactor.send(&lines, false);
        }
    }

    pub fn end_interactors_input(&mut self, interactor: &mut Process) {
        let last_line = std::mem::take(&mut self.unfinished_line);
        self.write_down(Speaker::Solution, &last_line);
        interactor.send(&last_line, true);
    }

    pub fn pass_to_solution(&mut self, bytes: &[u8], solution: &mut Process) {
        self.last_word = Instant::now();
        self.write_down(Speaker::Interactor, bytes);
        match self.style {
            ProgramStyle::Piped => solution.send(bytes, false),
            ProgramStyle::Typed => self.untyped.extend(bytes),
        }
    }

    pub fn end_solutions_input(&mut self, solution: &mut Process) {
        self.has_interactor_finished = true;
        if self.style == ProgramStyle::Piped {
            solution.send(&[], true);
        }
    }

    fn has_something_to_type(&self) -> bool {
        self.style == ProgramStyle::Typed
            && (self.has_interactor_finished || !self.untyped.is_empty())
    }

    /// How soon [`Self::sees_waiting`] should be asked again.
    pub fn longest_wait(&self) -> Duration {
        match self.has_something_to_type() {
            true => SHORTEST_LOOK_INTERVAL + self.last_word.elapsed() / 4,
            false => Duration::MAX,
        }
    }

    /// Whether the solution waits for a line that we have.
    pub fn sees_waiting(&self, solution: &mut Process) -> std::io::Result<bool> {
        if !self.has_something_to_type() {
            return Ok(false);
        }
        Ok(match solution.look_at_activity()? {
            Activity::Reading => true,
            Activity::ReadingOrPausing | Activity::Idle | Activity::Unknown => {
                self.last_word.elapsed() > DOUBTFUL_SILENCE
            }
            Activity::Busy => false,
        })
    }

    /// Answers a typed program that waits. The unfinished line before that is its prompt.
    pub fn type_a_line(&mut self, solution: &mut Process) {
        if !HAS_TERMINALS {
            solution.note_doubt(solution.activity().rest_before_a_guess());
        }
        self.last_word = Instant::now();
        self.unfinished_line.clear();
        let line_end = self.untyped.iter().position(|&byte| byte == b'\n');
        let length = line_end.map_or(self.untyped.len(), |end| end + 1);
        let line: Vec<u8> = self.untyped.drain(..length).collect();
        match (line.is_empty(), self.wiring) {
            (true, Wiring::LineTerminal) => solution.send(CONTROL_D, false),
            (is_the_end, _) => solution.send(&line, is_the_end),
        }
    }

    fn write_down(&mut self, speaker: Speaker, bytes: &[u8]) {
        let mut text = Vec::new();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.speaker != Some(speaker) {
                text.extend(self.speaker.map(|_| b'\n'));
                text.extend(match speaker {
                    Speaker::Solution => b"> ",
                    Speaker::Interactor => b"< ",
                });
            }
            text.extend_from_slice(line);
            self.speaker = (!line.ends_with(b"\n")).then_some(speaker);
        }
        self.dialogue.add(&text);
    }

    /// The start and the end of all that was said: `>` stands before the solution's lines, and `<` before the others.
    pub fn into_dialogue(self) -> String {
        self.dialogue.text()
    }
}
