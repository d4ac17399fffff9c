//! Turns a finished run of a whole program into an observation.

use super::attempt::{Attempt, Printed, Run, Stop};
use super::{replay, text_mode};
use crate::language::{Adapter, crash};
use crate::locale::tr;
use crate::model::{Observation, Outcome, ProgramEnd, ProgramStyle, ProgramTrace};
use crate::process::{Ending, Excerpt, Exit, Process, timed_out};

/// See [`ProgramTrace::files`].
type LeftFiles = Vec<Option<Vec<u8>>>;

/// What is needed to understand a run.
pub struct Observer<'a> {
    pub attempt: Attempt<'a>,
    pub style: ProgramStyle,
    /// Set where a language's adapter runs a source file.
    pub adapter: Option<&'static dyn Adapter>,
    /// Whether the case expects CRLF in something that the program writes.
    pub needs_crlf: bool,
}

impl Observer<'_> {
    pub fn observe(&self, run: Run) -> anyhow::Result<Observation> {
        let Run {
            process,
            printed,
            ending,
        } = run;
        let elapsed = process.started().elapsed();
        let starts = self.attempt.starts;
        if let Some(after) = process.time_to_first_read() {
            starts.note_read(after);
        }
        let mut observation = match ending {
            Ending::Exited(exit) => {
                starts.note_start(elapsed);
                self.after_its_end(Some(exit), process, printed)?
            }
            Ending::Stopped(Stop::Dismissed) => {
                self.after_its_end(Some(Exit::Code(0)), process, printed)?
            }
            Ending::Stopped(Stop::Waiting) => self.after_its_end(None, process, printed)?,
            Ending::PassedALimit(failure) | Ending::Stopped(Stop::Failed(failure)) => {
                self.with_output(*failure, &printed)
            }
            Ending::Late => self.with_output(timed_out(self.attempt.allowance.time), &printed),
            Ending::Interrupted => Observation::default(),
        };
        observation.duration = elapsed.as_secs_f32();
        Ok(observation)
    }

    /// The observation of a program that exited, or else was stopped while it waited for input.
    fn after_its_end(
        &self,
        exit: Option<Exit>,
        process: Process,
        mut printed: Printed,
    ) -> anyhow::Result<Observation> {
        let files = match self.collect_files(process)? {
            Ok(files) => files,
            Err(excess) => return Ok(self.with_output(*excess, &printed)),
        };
        let stderr = printed.stderr.text();
        let (end, failure) = match exit {
            Some(exit) => self.read_exit(exit, &stderr)?,
            None => (ProgramEnd::Waiting, None),
        };
        let failure = failure.map(|failure| self.with_output(failure, &printed));
        // A file that does not load has not run, whatever code its runtime exits with.
        if let Some(
            failure @ Observation {
                outcome: Outcome::Unusable(_),
                ..
            },
        ) = failure
        {
            return Ok(failure);
        }
        let mut trace = ProgramTrace {
            end,
            stdout: Vec::new(),
            stderr: std::mem::take(&mut printed.whole_stderr),
            files,
            without_prompts: None,
            screen: None,
            ruling: None,
        };
        let mut answer = self.answer(printed, &mut trace)?;
        answer.output = stderr;
        self.undo_text_mode(&mut trace.stderr);
        let mut observation = match (failure, exit, self.adapter) {
            (Some(mut failure), Some(exit), adapter) if self.style == ProgramStyle::Typed => {
                failure.dialogue = answer.dialogue.clone();
                match adapter {
                    Some(adapter) => adapter.program_ending(exit, failure, answer),
                    None => failure,
                }
            }
            (failure, ..) => failure.unwrap_or(answer),
        };
        observation.trace = Some(Box::new(trace));
        Ok(observation)
    }

    /// What the observation is if the program ended well. It fills in what `trace` tells of stdout.
    fn answer(&self, printed: Printed, trace: &mut ProgramTrace) -> anyhow::Result<Observation> {
        let mut transcript = printed.stdout;
        if self.style == ProgramStyle::Piped {
            trace.stdout = transcript.printed;
            self.undo_text_mode(&mut trace.stdout);
            let text = String::from_utf8_lossy(&trace.stdout);
            return Ok(Observation::answer(Ok(text.as_ref().into())));
        }
        match trace.end {
            ProgramEnd::Waiting => transcript.end_at_a_prompt(),
            ProgramEnd::Exited(_) => replay::find_buffered_prompts(&mut transcript, self.attempt)?,
            ProgramEnd::Crashed => {}
        }
        trace.stdout = transcript.with_all_prompts();
        self.undo_text_mode(&mut trace.stdout);
        trace.screen = Some(transcript.screen());
        let answer = transcript.into_observation();
        trace.without_prompts = answer.value().cloned();
        Ok(answer)
    }

    /// An adapter keeps the streams out of text mode, though not the files.
    fn undo_text_mode(&self, stream: &mut Vec<u8>) {
        if self.adapter.is_none() {
            text_mode::undo(stream, self.needs_crlf);
        }
    }

    /// How the program ended, and the failure that this is unless the case expects it.
    fn read_exit(
        &self,
        exit: Exit,
        stderr: &str,
    ) -> anyhow::Result<(ProgramEnd, Option<Observation>)> {
        if let Some(adapter) = self.adapter {
            adapter.check_ending(exit, stderr)?;
        }
        let (own_exit, failure) = match self.adapter {
            Some(adapter) => (
                adapter.own_exit(exit, stderr),
                adapter.failure(exit, stderr),
            ),
            None => (exit, crash::failure(exit, stderr)),
        };
        let end = match own_exit.code() {
            Some(code) if code == 0 || !reports_a_crash(stderr) => ProgramEnd::Exited(code),
            _ => ProgramEnd::Crashed,
        };
        Ok((end, failure))
    }

    /// Ends the process. The inner `Err` is the failure of a file that is too large.
    fn collect_files(
        &self,
        mut process: Process,
    ) -> anyhow::Result<Result<LeftFiles, Box<Observation>>> {
        let most = self.attempt.allowance.stdout;
        let mut files = Vec::new();
        for name in &self.attempt.case.files_to_collect {
            let mut file = process.left_file(name, most + 1)?;
            if file.as_ref().is_some_and(|bytes| bytes.len() > most) {
                let size = most >> 20;
                let message = tr!(
                    "It wrote more than {size} MiB to `{name}`.",
                    "В файл `{name}` записано больше {size} МиБ."
                );
                return Ok(Err(Box::new(Observation::of(Outcome::Limit, message))));
            }
            if let Some(bytes) = &mut file {
                text_mode::undo(bytes, self.needs_crlf);
            }
            files.push(file);
        }
        Ok(Ok(files))
    }

    /// Adds to a failure what the program had printed, and what the sandbox had refused it.
    fn with_output(&self, mut failure: Observation, printed: &Printed) -> Observation {
        let mut output = Excerpt::default();
        output.add(&printed.stdout.printed);
        // A report of a crash that named a line has already given its message.
        if failure.place.is_none() {
            output.add(printed.stderr.text().as_bytes());
        }
        failure.output = output.text();
        self.attempt.launch.explain_refusal(&mut failure);
        failure
    }
}

/// Whether these words alone make a crash of an ordinary exit code, as a sanitizer's do.
fn reports_a_crash(stderr: &str) -> bool {
    crash::failure(Exit::Code(1), stderr).is_some_and(|failure| failure.outcome == Outcome::Crash)
}
