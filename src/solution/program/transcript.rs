//! Tells a whole program's prompts from its answer.
//!
//! A prompt is the unfinished line that stands before a read that gets a line.

use super::screen::{Aside, take_marked_prompts, woven};
use crate::model::{Dialogue, Observation, Value};
use crate::process::printed_text;
use std::ops::Range;

/// Lines are typed one at a time, to find the prompts. An input longer than this goes at once instead.
const MOST_TYPED_LINES: usize = 200;
/// The same for a program that seems to ask for each line.
const MOST_PROMPTED_LINES: usize = 1000;
const PROMPT_MARKS: [char; 4] = [':', '>', '?', '='];

/// A stretch of [`Transcript::printed`].
type Span = Range<usize>;

/// What a program printed, and where in that it waited for input.
#[derive(Default)]
pub struct Transcript {
    pub printed: Vec<u8>,
    /// The unfinished line, which may be empty, before each read that got a line.
    prompts: Vec<Span>,
    /// The same before the read that found the input at its end.
    unanswered: Option<Span>,
    asides: Vec<Aside>,
    /// How much had been printed when a line was last typed. That part stays as it is.
    settled: usize,
}

/// What to give a program that waits for input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typing {
    OneLine,
    /// All the lines that are left, if any, and then the end of the input.
    TheRest,
}

impl Transcript {
    /// Notes that the program waits for input, with `lines_left` to give it.
    pub fn note_read(&mut self, lines_left: usize) -> Typing {
        self.set_marked_prompts_aside();
        let unfinished = self.unfinished_line();
        if lines_left == 0 {
            self.unanswered = Some(unfinished);
            return Typing::TheRest;
        }
        let most_lines = if self.ends_like_a_prompt(&unfinished) {
            MOST_PROMPTED_LINES
        } else {
            MOST_TYPED_LINES
        };
        self.prompts.push(unfinished);
        if lines_left > most_lines {
            Typing::TheRest
        } else {
            Typing::OneLine
        }
    }

    /// Notes that these bytes are typed now.
    pub fn note_typed(&mut self, bytes: &[u8]) {
        self.set_marked_prompts_aside();
        self.asides.push(Aside::typed(self.printed.len(), bytes));
        self.settled = self.printed.len();
    }

    /// Takes out of `printed` the prompts that an adapter has marked.
    pub fn set_marked_prompts_aside(&mut self) {
        self.asides
            .extend(take_marked_prompts(&mut self.printed, self.settled));
    }

    /// Notes that the run ended at the read that got no line, so that the text before it is a prompt like the others.
    pub fn end_at_a_prompt(&mut self) {
        self.prompts.extend(self.unanswered.take());
    }

    /// All that the program would have printed with no adapter around it.
    pub fn with_all_prompts(&self) -> Vec<u8> {
        woven(
            &self.printed,
            self.asides.iter().filter(|aside| aside.is_prompt),
        )
    }

    /// The dialogue as a person would have seen it.
    pub fn screen(&self) -> String {
        printed_text(&woven(&self.printed, &self.asides)).replace("\r\n", "\n")
    }

    /// What was printed since the last line end or the last read, whichever is later.
    fn unfinished_line(&self) -> Span {
        let last_read = self.prompts.last().map_or(0, |prompt| prompt.end);
        let start = match memchr::memrchr(b'\n', &self.printed[last_read..]) {
            Some(line_end) => last_read + line_end + 1,
            None => last_read,
        };
        start..self.printed.len()
    }

    /// How many reads were seen to get a line.
    pub fn answered_reads(&self) -> usize {
        self.prompts.len()
    }

    /// How many reads the program may have made of an input of `lines` lines.
    pub fn possible_reads(&self, lines: usize) -> usize {
        // Input that was sent at once hid whether the program reads past its end.
        let may_read_on = self.unanswered.is_some() || self.prompts.len() < lines;
        lines + usize::from(may_read_on)
    }

    /// Whether some of these `reads` showed no prompt, though the text has words that could be one.
    pub fn may_hide_prompts(&self, reads: usize) -> bool {
        let before_reads = self.prompts.iter().chain(&self.unanswered);
        let prompts_seen = before_reads.filter(|span| !span.is_empty()).count();
        prompts_seen != reads && has_words(&self.printed)
    }

    /// Takes over the prompts of `replay`, a run that printed the start of the same text on a terminal.
    ///
    /// A program may print its answers between reads too. What asks has words, and either ends in a
    /// mark or comes from a program that spoke before its first read.
    pub fn adopt_prompts(&mut self, mut replay: Self) {
        let speaks_first = replay.prompts.first().is_some_and(|first| first.end > 0);
        replay.prompts.retain(|span| {
            self.prompts.contains(span)
                || self.ends_like_a_prompt(span)
                || (speaks_first && has_words(self.text_of(span)))
        });
        self.prompts = replay.prompts;
        self.unanswered = replay.unanswered;
        self.asides = replay.asides;
        self.settled = self.printed.len();
    }

    /// The observation of a program that ended well. Its answer is what it printed, less the prompts.
    pub fn into_observation(self) -> Observation {
        let mut answer = self.without(&self.prompts);
        let mut without_last_prompt = None;
        if let Some(last) = self.unanswered.as_ref().filter(|span| !span.is_empty()) {
            let shorter = self.without(self.prompts.iter().chain([last]));
            if self.repeats_a_prompt(last) {
                answer = shorter.clone();
            }
            without_last_prompt = Some(shorter);
        }
        let dialogue = Dialogue {
            with_prompts: Some(self.without([])),
            without_last_prompt,
            end_of_input: None,
        };
        Observation {
            dialogue: Some(Box::new(dialogue)),
            ..Observation::answer(Ok(answer))
        }
    }

    /// Whether this is an earlier prompt once more, as from a loop that reads to the end of its input.
    fn repeats_a_prompt(&self, span: &Span) -> bool {
        let is_the_same = |prompt| self.text_of(prompt) == self.text_of(span);
        self.ends_like_a_prompt(span) && self.prompts.iter().any(is_the_same)
    }

    fn ends_like_a_prompt(&self, span: &Span) -> bool {
        let text = String::from_utf8_lossy(self.text_of(span));
        text.trim_end().ends_with(PROMPT_MARKS)
    }

    fn text_of(&self, span: &Span) -> &[u8] {
        &self.printed[span.clone()]
    }

    /// The printed text less these spans, which are in order.
    fn without<'a>(&self, left_out: impl IntoIterator<Item = &'a Span>) -> Value {
        let mut kept = Vec::with_capacity(self.printed.len());
        let mut from = 0;
        for span in left_out {
            kept.extend_from_slice(&self.printed[from..span.start]);
            from = span.end;
        }
        kept.extend_from_slice(&self.printed[from..]);
        printed_text(&kept).replace("\r\n", "\n").into()
    }
}

/// Whether the text has a letter or a prompt's mark, and so is more than numbers.
fn has_words(text: &[u8]) -> bool {
    let is_of_a_word = |letter: char| letter.is_alphabetic() || PROMPT_MARKS.contains(&letter);
    String::from_utf8_lossy(text).contains(is_of_a_word)
}

/// The bytes that typing these lines sends.
pub fn typed(lines: &[&[u8]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for line in lines {
        bytes.extend_from_slice(line);
        bytes.push(b'\n');
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The transcript of a program with `lines` of input, which reads at each `|` of `script`.
    fn transcript(script: &str, mut lines: usize) -> Transcript {
        let mut transcript = Transcript::default();
        for byte in script.bytes() {
            if byte == b'|' {
                transcript.note_read(lines);
                lines = lines.saturating_sub(1);
            } else {
                transcript.printed.push(byte);
            }
        }
        transcript
    }

    fn answer(transcript: Transcript) -> Value {
        transcript.into_observation().value().unwrap().clone()
    }

    #[test]
    fn only_the_unfinished_line_before_a_read_is_a_prompt() {
        let observation = transcript("Hello\na: |b: |3\n", 2).into_observation();
        assert_eq!(observation.value(), Some(&"Hello\n3\n".into()));
        assert_eq!(observation.with_prompts(), Some(&"Hello\na: b: 3\n".into()));
        assert_eq!(observation.without_last_prompt(), None);
    }

    #[test]
    fn text_before_a_read_past_the_end_is_left_out_only_if_it_repeats_a_prompt() {
        assert_eq!(answer(transcript("> |1\n> |", 1)), "1\n".into());
        let pausing = transcript("> |1\nPress Enter|", 1).into_observation();
        assert_eq!(pausing.value(), Some(&"1\nPress Enter".into()));
        assert_eq!(pausing.without_last_prompt(), Some(&"1\n".into()));
    }

    #[test]
    fn a_replay_shows_buffered_prompts_but_not_answers_between_reads() {
        for (on_pipes, on_a_terminal, expected) in [
            ("||a: b: 3\n", "a: |b: |", "3\n"),
            ("||yes no ", "|yes |", "yes no "),
        ] {
            let mut buffered = transcript(on_pipes, 2);
            assert!(buffered.may_hide_prompts(2));
            buffered.adopt_prompts(transcript(on_a_terminal, 2));
            assert_eq!(answer(buffered), expected.into());
        }
    }
}
