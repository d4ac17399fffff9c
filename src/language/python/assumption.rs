//! A function's `assume`, evaluated by a Python that is kept for it.

use super::asking::{Answerer, NoAnswer};
use crate::language::Assumption;
use crate::locale::tr;
use crate::model::{Function, Name, Setting, TaskFault, Type, Value};
use crate::process::Launch;
use crate::work_queue::lock;
use serde_json::json;
use std::sync::Mutex;
use std::time::Duration;

const INPUTS_IN_A_QUESTION: usize = 250;
const TIME_FOR_A_QUESTION: Duration = Duration::from_secs(20);
/// A process is replaced after this many inputs, since all that was sent to it stays in our memory.
const INPUTS_FOR_A_PROCESS: usize = 100_000;

pub struct Condition {
    launch: Launch,
    expression: Setting,
    params: Vec<(Name, Type)>,
    session: Mutex<Session>,
}

/// A process that has the expression compiled.
struct Session {
    answerer: Answerer,
    inputs_sent: usize,
}

impl Condition {
    /// Fails with a `TaskFault` if the expression has a syntax error or an unknown name.
    pub fn new(launch: Launch, function: &Function, expression: &Setting) -> anyhow::Result<Self> {
        let session = Session::start(&launch, expression, &function.params)?;
        Ok(Self {
            launch,
            expression: expression.clone(),
            params: function.params.clone(),
            session: Mutex::new(session),
        })
    }

    fn new_session(&self) -> anyhow::Result<Session> {
        Session::start(&self.launch, &self.expression, &self.params)
    }

    fn ask(&self, session: &mut Session, inputs: &[&Value]) -> anyhow::Result<Vec<bool>> {
        if session.inputs_sent >= INPUTS_FOR_A_PROCESS {
            *session = self.new_session()?;
        }
        session.inputs_sent += inputs.len();
        let answer: Result<Vec<bool>, String> = match session.answerer.ask("holds", inputs) {
            // A process that is not forked from a warm one ends with the thread that started it.
            Err(error) if matches!(error.downcast_ref(), Some(NoAnswer::Ended(_))) => {
                *session = self.new_session()?;
                session.answerer.ask("holds", inputs)?
            }
            answer => answer?,
        };
        answer.map_err(|why| fault(&self.expression, &why))
    }
}

impl Session {
    fn start(
        launch: &Launch,
        expression: &Setting,
        params: &[(Name, Type)],
    ) -> anyhow::Result<Self> {
        let mut answerer = Answerer::start(launch.clone(), TIME_FOR_A_QUESTION)?;
        let details = json!({"expression": expression.text, "params": params});
        match answerer.ask::<Option<String>>("assume", details)? {
            Some(why) => Err(fault(expression, &why)),
            None => Ok(Self {
                answerer,
                inputs_sent: 0,
            }),
        }
    }
}

impl Assumption for Condition {
    fn holds_for(&self, arguments: &[&Value]) -> anyhow::Result<Vec<bool>> {
        let mut session = lock(&self.session);
        let mut answers = Vec::with_capacity(arguments.len());
        for inputs in arguments.chunks(INPUTS_IN_A_QUESTION) {
            match self.ask(&mut session, inputs) {
                Ok(more) => answers.extend(more),
                Err(error) if error.is::<NoAnswer>() => {
                    // It may still be busy, and its answer must not pass for the next.
                    *session = self.new_session()?;
                    return Err(fault(&self.expression, &error.to_string()));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(answers)
    }
}

fn fault(expression: &Setting, why: &str) -> anyhow::Error {
    let Setting { file, line, .. } = expression;
    TaskFault(tr!(
        "{file}:{line}: `assume` cannot be evaluated: {why}",
        "{file}:{line}: не удалось вычислить `assume`: {why}"
    ))
    .into()
}
