//! What the languages share whose adapter is told all it needs through the environment.
//!
//! For calls, `GRADER_SETTINGS` holds the task as JSON, and replies are as `reply/` reads them. A whole program that
//! fails ends its standard error with `FILE:LINE: ENDING DETAIL`, and the code of that line below it.

use super::scanning::{pattern, read_source};
use super::{Adapter, CallSettings, Form, Language, ProgramSettings, Runnable, crash, reply};
use crate::files::temporary_folder;
use crate::locale::tr;
use crate::model::{EndOfInput, Observation, Obstacle, Outcome, Place, Raised, Task, Value};
use crate::process::{Exit, Launch};
use include_dir::Dir;
use serde_json::json;
use std::time::Duration;
use tempfile::TempDir;

/// The form in which a file gets "7" where the cases have 7.
const DIGIT_STRINGS: Form = Form(1);
const LEAST_TIME_TO_LOAD: Duration = Duration::from_secs(3);
/// Stands for the type of the exception where a read found no line left.
const END_OF_INPUT: &str = "end of input";
/// How an adapter tells of a fault of its own.
const BREAKDOWN: &str = "grader adapter failed: ";

/// A source file, with the two ways to start it.
pub struct AdaptedFile {
    pub adapter: &'static CommonAdapter,
    pub calls: Launch,
    pub program: Launch,
}

impl Runnable for AdaptedFile {
    fn for_calls(&self, task: &Task, settings: &CallSettings) -> Launch {
        let described = describe(self.adapter.0, task, settings);
        with_prelude(self.calls.clone(), task).with_env("GRADER_SETTINGS", described)
    }

    fn as_program(&self, settings: &ProgramSettings) -> Launch {
        match settings.seed {
            Some(seed) => self.program.clone().with_env("GRADER_SEED", seed),
            None => self.program.clone(),
        }
    }

    fn for_program_cases(&self, task: &Task, settings: &ProgramSettings) -> Launch {
        with_prelude(self.as_program(settings), task)
    }

    fn adapter(&self) -> &'static dyn Adapter {
        self.adapter
    }
}

/// The text of the task's prelude, if it has one.
pub fn prelude_of(task: &Task) -> anyhow::Result<Option<String>> {
    let (Some(folder), Some(prelude)) = (&task.folder, &task.prelude) else {
        return Ok(None);
    };
    read_source(&folder.join(&prelude.text)).map(Some)
}

/// A prelude that cannot be read has been refused by then, when the task was checked.
fn with_prelude(launch: Launch, task: &Task) -> Launch {
    match prelude_of(task) {
        Ok(Some(text)) => launch.with_env("GRADER_PRELUDE", text),
        Ok(None) | Err(_) => launch,
    }
}

fn describe(language: &dyn Language, task: &Task, settings: &CallSettings) -> serde_json::Value {
    let mut functions = serde_json::Map::new();
    for function in &task.functions {
        let names = if settings.strict {
            language.spellings(&function.name)
        } else {
            super::names_of(language, function)
        };
        let description = json!({
            "names": names,
            "params": function.params,
            "returns": function.returns,
            "options": function.calling,
        });
        functions.insert(function.name.to_string(), description);
    }
    json!({
        "functions": functions,
        "fresh": task.loading.fresh,
        "digit_strings": settings.form == DIGIT_STRINGS,
        "strict": settings.strict,
        "seed": settings.seed.to_string(),
        "load_limit": (settings.case_limit * 2).max(LEAST_TIME_TO_LOAD).as_secs_f64(),
        "most_output": settings.most_output,
    })
}

/// The forms of a language whose values can be numbers or texts, as the solution pleases.
pub fn forms(task: &Task, strict: bool) -> Vec<Form> {
    if task.loading.digit_strings && !strict {
        vec![Form::USUAL, DIGIT_STRINGS]
    } else {
        vec![Form::USUAL]
    }
}

/// Writes an adapter's files to a temporary folder.
pub fn unpack(adapter: &Dir) -> anyhow::Result<TempDir> {
    let folder = temporary_folder("grader-adapter-")?;
    adapter.extract(folder.path())?;
    Ok(folder)
}

/// Understands the processes of an [`AdaptedFile`] in this language.
pub struct CommonAdapter(pub &'static dyn Language);

impl Adapter for CommonAdapter {
    fn language(&self) -> &'static dyn Language {
        self.0
    }

    fn interpret(&self, observation: Observation, report: &Value) -> Observation {
        reply::interpret(observation, report)
    }

    fn check_ending(&self, exit: Exit, stderr: &str) -> anyhow::Result<()> {
        if let (Exit::Code(1), Some((_, why))) = (exit, stderr.split_once(BREAKDOWN)) {
            anyhow::bail!(tr!(
                "the grader's own code for {} has failed: {}",
                "сбой в коде самой проверки для {}: {}",
                self.0.name(),
                why.trim()
            ));
        }
        Ok(())
    }

    fn failure(&self, exit: Exit, stderr: &str) -> Option<Observation> {
        let failure = crash::failure(exit, stderr)?;
        Some(with_last_words(failure, &stderr.replace("\r\n", "\n")))
    }

    fn program_ending(
        &self,
        _: Exit,
        failure: Observation,
        mut answer: Observation,
    ) -> Observation {
        if failure.exception() != Some(END_OF_INPUT) {
            return failure;
        }
        answer.output.clear();
        answer.set_end_of_input(EndOfInput {
            error: failure,
            is_pause: false,
        });
        answer
    }
}

/// Completes a failure with what the adapter said as the program ended, if it said anything.
fn with_last_words(mut failure: Observation, stderr: &str) -> Observation {
    let words = pattern!(
        r"(?m)^(.*):([0-9]+): (uncaught|fatal|unanswered|cannot start): (.*)\n(?:    (.*)\n)?\s*\z"
    );
    let Some(found) = words.captures(stderr) else {
        return failure;
    };
    let (ending, detail) = (&found[3], &found[4]);
    let (exception, text) = detail.split_once(": ").unwrap_or((detail, ""));
    let line = found[2].parse().ok().filter(|&line| line > 0);
    failure.message = detail.into();
    failure.place = line.map(|line| {
        Box::new(Place {
            file: found[1].into(),
            line,
            code: found.get(5).map_or("", |code| code.as_str()).into(),
        })
    });
    if ending == "cannot start" {
        failure.outcome = Outcome::Unusable(Obstacle::FileDoesNotLoad);
    }
    failure.set_raised(Raised {
        exception: Some(match ending {
            "unanswered" => END_OF_INPUT.into(),
            _ => exception.into(),
        }),
        text: text.into(),
        is_slip: matches!(ending, "fatal" | "cannot start"),
        ..Raised::default()
    });
    failure
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ended_with(stderr: &str) -> Observation {
        with_last_words(Observation::of(Outcome::Error, "exit 1"), stderr)
    }

    #[test]
    fn the_last_words_give_the_line_and_tell_a_slip() {
        let refusal = ended_with("debug\na:b.js:3: uncaught: RangeError: too big\n    throw e;\n");
        assert!(refusal.is_refusal());
        assert_eq!(refusal.message, "RangeError: too big");
        let place = refusal.place.unwrap();
        assert_eq!(
            (&*place.file, place.line, &*place.code),
            ("a:b.js", 3, "throw e;")
        );

        let slip = ended_with("a.js:0: fatal: ReferenceError: x\n");
        assert!(!slip.is_refusal() && slip.place.is_none());
        assert_eq!(ended_with("a.js:1: fatal: x\nmore\n").message, "exit 1");
    }
}
