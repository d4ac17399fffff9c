//! A script as a session at an interactive prompt.

use crate::locale::tr;
use crate::model::{Observation, Outcome, Picture, Script, Step, Type, Value};
use crate::text::shorten;

/// How many steps are shown from the start of a long script, and how many up to the failing one.
const FIRST_STEPS: usize = 2;
const LAST_STEPS: usize = 8;
const LONGEST_STEP: usize = 400;
const LONGEST_REPLY: usize = 160;

/// The steps that ran, each with what it gave. The last is the failing one, and other pictures tell
/// what it gave.
pub fn transcript(script: &Script, so_far: &[Observation]) -> Picture {
    let mut entries: Vec<_> = script.steps[..so_far.len()].iter().map(typed).collect();
    let passed = script.steps.iter().zip(&so_far[..so_far.len() - 1]);
    for (entry, (step, seen)) in entries.iter_mut().zip(passed) {
        entry.extend(replies(step, seen).iter().map(|reply| format!("\n{reply}")));
    }
    session(entries)
}

/// The steps alone, for a script that failed as a whole.
pub fn listing(script: &Script) -> Picture {
    session(script.steps.iter().map(typed).collect())
}

fn session(mut entries: Vec<String>) -> Picture {
    if entries.len() > FIRST_STEPS + LAST_STEPS + 1 {
        entries.splice(FIRST_STEPS..entries.len() - LAST_STEPS, ["…".into()]);
    }
    Picture::Text {
        title: tr!("Steps:", "Шаги:"),
        text: entries.join("\n"),
        is_stdin: false,
    }
}

fn typed(step: &Step) -> String {
    let code = shorten(step.code.trim_end(), LONGEST_STEP);
    format!(">>> {}", code.replace('\n', "\n... "))
}

/// What a step printed, and then its answer or its error.
fn replies(step: &Step, seen: &Observation) -> Vec<String> {
    let printed = seen.printed.as_deref().unwrap_or_default().trim_end();
    let result = match (&seen.outcome, seen.written()) {
        (Outcome::Result(_), _) if !step.is_question => String::new(),
        (Outcome::Result(_), Some(written)) => written.into(),
        (Outcome::Result(Value::Null), None) => String::new(),
        (Outcome::Result(answer), None) => seen.notation.write(&Type::Any, answer),
        _ => seen.message.clone(),
    };
    let replies = [printed, &result].into_iter();
    let replies = replies.filter(|reply| !reply.is_empty());
    replies.map(|reply| shorten(reply, LONGEST_REPLY)).collect()
}
