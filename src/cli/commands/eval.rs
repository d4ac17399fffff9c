//! `grader eval`: the reference's answer to one input.

use crate::cli::flags::{CaseFlags, RunningFlags};
use crate::cli::output::print;
use crate::cli::{Exit, nearby_task};
use crate::examine::Reference;
use crate::locale::{phrase, tr};
use crate::model::{
    Call, Function, Input, Observation, Outcome, Patience, ProgramRun, ProgramStyle, Script, Step,
    Task, Value,
};
use crate::suite::Reading;
use crate::text::suggestion;
use anyhow::{Context, bail, ensure};
use std::sync::Arc;

const USAGE: &str = "grader eval [OPTIONS] <TASK> [FUNCTION] <ARGS_JSON>";
const EXAMPLES: &str = r#"Examples:
  grader eval arkanoid '{"myach": [5, 6], "napravlenie": [-1, 1], "kirpichi": [[[4, 6], 1]]}'
  grader eval tictactoe play '{"computer": [2, 6, 3]}' --stdin 1 --stdin 8 --stdin 4 --stdin 7
  grader eval jar --cases jar --step 'jar = Jar(3)' --step 'len(jar)'"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub struct Eval {
    /// A name from `grader list`
    task: String,
    /// The function, if the task has several; then the arguments as a JSON object
    #[arg(num_args = 0..=2, value_name = "ARGS_JSON")]
    call: Vec<String>,
    /// A line of input; may be repeated
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    stdin: Vec<String>,
    /// A word for a whole program's command; may be repeated
    #[arg(long, value_name = "WORD", allow_hyphen_values = true)]
    argv: Vec<String>,
    /// A line of code in place of a call; may be repeated, and the last gives the answer
    #[arg(long, value_name = "CODE", conflicts_with_all = ["call", "stdin", "argv"])]
    step: Vec<String>,
    #[command(flatten)]
    cases: CaseFlags,
    #[command(flatten)]
    running: RunningFlags,
}

impl Eval {
    pub fn run(self) -> anyhow::Result<Exit> {
        let suite = self.cases.load(&[], Reading::Drafts)?;
        let advise = |error| nearby_task::explain(error, nearby_task::advice(&self.cases, &[]));
        let task = suite.task(&self.task).map_err(advise)?;
        let input = self.input_for(task)?;
        let reference = Reference::open(task, &self.running.setup()?)?.with_context(|| {
            tr!(
                "the task `{}` has no `reference:` to ask",
                "у задачи `{}` нет эталона (`reference:`), спросить ответ не у кого",
                task.name
            )
        })?;
        let mut observations = reference.solution.ask(task, &[&input], Patience::Full)?;
        let observation = deciding_part(observations.pop().unwrap_or_default());
        match observation.outcome {
            Outcome::Result(answer) => print(&(serde_json::to_string(&answer)? + "\n"))?,
            Outcome::Error if !task.is_whole_program() => {
                bail!(tr!(
                    "the reference refuses this input: {}",
                    "эталон отвергает эти входные данные: {}",
                    observation.message
                ))
            }
            _ => bail!(tr!(
                "the reference gives no answer: {}",
                "эталон не даёт ответа: {}",
                observation.message
            )),
        }
        Ok(Exit::Passed)
    }

    /// The input that the command line describes.
    fn input_for(&self, task: &Task) -> anyhow::Result<Input> {
        let name = &task.name;
        ensure!(
            task.tests.is_none() && task.interactor.is_none(),
            tr!(
                "the task `{name}` is judged by its tests or its interactor, so it has no one answer to print; \
             `grader run` tries its reference",
                "задачу `{name}` проверяют её тесты или интерактор, поэтому единственного ответа у неё нет; проверить её эталон можно командой `grader run`"
            )
        );
        if task.is_whole_program() {
            ensure!(
                self.step.is_empty(),
                tr!(
                    "`{name}` is a whole program; give its input with --stdin",
                    "`{name}` — целая программа; передайте ей ввод через --stdin"
                )
            );
            return self.run_of_the_program(task);
        }
        ensure!(
            self.argv.is_empty(),
            tr!(
                "--argv is for a whole program, and `{name}` is not one",
                "--argv нужен только целой программе, а в задаче `{name}` проверяются функции"
            )
        );
        if !self.step.is_empty() {
            return Ok(self.script());
        }
        ensure!(
            !task.functions.is_empty(),
            tr!(
                "the task `{name}` has no functions; give lines of code with --step",
                "в задаче `{name}` нет функций; передайте строки кода через --step"
            )
        );
        self.call_for(task)
    }

    fn run_of_the_program(&self, task: &Task) -> anyhow::Result<Input> {
        let lines = self.call_for(task)?.lines().to_vec();
        let mut run = ProgramRun {
            argv: self.argv.clone(),
            ..ProgramRun::default()
        };
        if task.program == Some(ProgramStyle::Piped) {
            let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
            run.exact_stdin = Some(text.as_str().into());
        } else {
            run.stdin = lines.into();
        }
        Ok(run.into())
    }

    fn script(&self) -> Input {
        let steps = self.step.iter().zip(1..).map(|(code, line)| Step {
            code: code.clone(),
            is_question: line == self.step.len(),
            line,
        });
        Input::Steps(Arc::new(Script {
            steps: steps.collect(),
            file: "--step".into(),
            time_limit: None,
        }))
    }

    fn call_for(&self, task: &Task) -> anyhow::Result<Input> {
        let function = match &self.call[..] {
            [name, _json] => named_function(task, name)?,
            _ => only_function(task)?,
        };
        let json = self.call.last().map_or("{}", String::as_str);

        let mut lines = self.stdin.clone();
        let mut args = Vec::new();
        for (name, value) in args_by_name(function, json)?.entries() {
            // The lines may also stand among the arguments, as they do in a request.
            if function.reads_stdin && &**name == "stdin" {
                lines.extend(value.as_list().unwrap_or_default().iter().map(as_line));
            } else {
                args.push((name.clone(), value.clone()));
            }
        }
        let args = function
            .arrange(&Value::map(args))
            .map_err(anyhow::Error::msg)?;
        function.check(&args).map_err(anyhow::Error::msg)?;

        let has_stdin = function.reads_stdin || !lines.is_empty();
        Ok(Input::Call(Call {
            function: function.name.clone(),
            args,
            stdin: has_stdin.then(|| lines.into()),
            repeat: 0,
            time_limit: None,
        }))
    }
}

/// For a script, the first step that failed, or else the last. Any other observation as it is.
fn deciding_part(whole: Observation) -> Observation {
    let failed = whole.steps.iter().find(|step| step.value().is_none());
    match failed {
        Some(step) => step.clone(),
        None if whole.value().is_none() => whole,
        None => whole.steps.last().unwrap_or(&whole).clone(),
    }
}

fn named_function<'a>(task: &'a Task, name: &str) -> anyhow::Result<&'a Function> {
    task.function(name).with_context(|| {
        let advice = suggestion(name, task.function_names());
        tr!(
            "unknown function `{name}`; {advice}",
            "нет функции `{name}`; {advice}"
        )
    })
}

fn only_function(task: &Task) -> anyhow::Result<&Function> {
    match &task.functions[..] {
        [only] => Ok(only),
        _ => {
            let advice = suggestion("", task.function_names());
            bail!(tr!(
                "name the function before the arguments; {advice}",
                "перед аргументами укажите функцию; {advice}"
            ))
        }
    }
}

/// Parses an object of arguments, or a list of all of them in calling order.
fn args_by_name(function: &Function, json: &str) -> anyhow::Result<Value> {
    match serde_json::from_str(json).context(phrase(
        "the arguments are not valid JSON",
        "аргументы не читаются как JSON",
    ))? {
        Value::List(values) if values.len() == function.params.len() => {
            let names = function.params.iter().map(|(name, _)| name.clone());
            Ok(Value::map(names.zip(values.iter().cloned())))
        }
        named @ Value::Map(_) => Ok(named),
        _ => bail!(tr!(
            "give the arguments as a JSON object, by name",
            "передайте аргументы по именам, в объекте JSON"
        )),
    }
}

fn as_line(value: &Value) -> String {
    match value.as_text() {
        Some(text) => text.into(),
        None => value.to_string(),
    }
}
