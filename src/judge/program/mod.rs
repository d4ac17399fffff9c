//! Judges a run of a whole program: how it ended, what it printed and which files it left.

mod ending;
mod pieces;
mod stdout;

use super::judgement::{Checked, Judgement, Stop};
use super::{Judge, pictures};
use crate::locale::tr;
use crate::model::{
    Case, Comparison, Content, Demands, Observation, Outcome, Picture, ProgramEnd, ProgramRun,
    ProgramStyle, ProgramTrace, Unmet,
};
use crate::text::{decoded, shorten};
use std::borrow::Cow;

/// How many characters are kept of what an interactor or a validator says.
const LONGEST_RULING: usize = 1000;

/// One run of a program, with all that is needed to judge it.
pub(super) struct Run<'r> {
    judge: &'r Judge<'r>,
    case: &'r Case,
    given: &'r ProgramRun,
    demands: &'r Demands,
    options: Comparison,
    seen: &'r Observation,
    trace: &'r ProgramTrace,
}

impl Judge<'_> {
    pub(super) fn check_program(
        &self,
        case: &Case,
        given: &ProgramRun,
        seen: &Observation,
    ) -> Checked {
        let Some(trace) = trace_of(seen) else {
            return Err(self.without_answer(case, seen).into());
        };
        let run = Run {
            judge: self,
            case,
            given,
            demands: &case.expect.demands().cloned().unwrap_or_default(),
            options: self.comparison_for(case),
            seen,
            trace: &trace,
        };
        if let Err(stop) = run.check_ending() {
            // A fault of the task is told whatever the solution does.
            run.check_stored_stdout()?;
            return Err(stop);
        }
        run.check_interactors_ruling()?;
        run.check_stdout()?;
        run.check_pieces()?;
        run.check_stderr()?;
        run.check_files()
    }
}

/// What the program left behind. One that speaks the protocol leaves only its reply.
fn trace_of(seen: &Observation) -> Option<Cow<'_, ProgramTrace>> {
    if let Some(trace) = &seen.trace {
        return Some(Cow::Borrowed(trace));
    }
    let (code, stdout, stderr) = match &seen.outcome {
        Outcome::Result(answer) => (0, stdout::text_of(answer), String::new()),
        Outcome::Error => (1, String::new(), seen.message.clone()),
        _ => return None,
    };
    Some(Cow::Owned(ProgramTrace {
        end: ProgramEnd::Exited(code),
        stdout: stdout.into(),
        stderr: stderr.into(),
        files: Vec::new(),
        without_prompts: None,
        screen: None,
        ruling: None,
    }))
}

impl Run<'_> {
    fn is_piped(&self) -> bool {
        self.judge.task.program == Some(ProgramStyle::Piped)
    }

    fn read<'c>(&self, content: &'c Content) -> Checked<Cow<'c, [u8]>> {
        (content.read()).map_err(|error| Stop::fault_of(self.case, error))
    }

    fn check_interactors_ruling(&self) -> Checked {
        match &self.trace.ruling {
            Some(Err(why)) => Err(rejection(why)
                .showing(Unmet::Ruling, pictures::screen(self.trace))
                .into()),
            // It failed before the interactor could rule, which no expected exit code makes right.
            None if self.judge.task.interactor.is_some() => {
                Err(Judgement::of_ending(self.seen).into())
            }
            _ => Ok(()),
        }
    }

    fn check_stderr(&self) -> Checked {
        let Some(expected) = &self.demands.stderr else {
            return Ok(());
        };
        let expected = self.read(expected)?;
        let options = self.options_for(&expected);
        self.check_bytes(
            &expected,
            &self.trace.stderr,
            &options,
            Unmet::Stderr,
            |what| tr!("Stderr is wrong: {what}.", "Stderr неверен: {what}."),
        )
    }

    fn check_files(&self) -> Checked {
        for (index, file) in self.demands.files.iter().enumerate() {
            let name = &file.name;
            let expected = self.read(&file.content)?;
            let Some(Some(actual)) = self.trace.files.get(index) else {
                let message = tr!(
                    "The program must leave a file `{name}`, but there is none.",
                    "Программа должна оставить файл `{name}`, а его нет."
                );
                let judgement = Judgement::wrong(message);
                return Err(judgement.showing(Unmet::File, self.printed()).into());
            };
            let options = Comparison {
                last_line: None,
                ..self.options_for(&expected)
            };
            self.check_bytes(&expected, actual, &options, Unmet::File, |what| {
                tr!(
                    "The file `{name}` is wrong: {what}.",
                    "Файл `{name}` неверен: {what}."
                )
            })?;
        }
        Ok(())
    }

    /// The options for stderr or a file. Binary data has no white space to ignore.
    fn options_for(&self, expected: &[u8]) -> Comparison {
        if pictures::is_binary(expected) {
            return Comparison::default();
        }
        (self.judge).options_beside_the_answer(self.case, &decoded(expected))
    }

    /// Compares bytes exactly, or as text where the options loosen that. `sentence` words a failure.
    fn check_bytes(
        &self,
        expected: &[u8],
        actual: &[u8],
        options: &Comparison,
        unmet: Unmet,
        sentence: impl Fn(String) -> String,
    ) -> Checked {
        let Some(what) = (self.judge).byte_difference(self.case, options, expected, actual)? else {
            return Ok(());
        };
        let shown = pictures::of_bytes(expected, actual, options);
        Err(Judgement::wrong(sentence(what))
            .showing(unmet, shown)
            .into())
    }

    /// What a person saw of the run: the dialogue, or else its stdout.
    fn printed(&self) -> Vec<Picture> {
        match self.trace.screen {
            Some(_) => pictures::screen(self.trace),
            None => vec![pictures::stdout(&self.trace.stdout)],
        }
    }
}

/// What an interactor or a validator said against the solution.
fn rejection(why: &str) -> Judgement {
    Judgement::wrong(match why.trim() {
        "" => tr!(
            "The task's own judge does not accept this output.",
            "Проверяющая программа не принимает этот вывод."
        ),
        why => shorten(why, LONGEST_RULING),
    })
}
