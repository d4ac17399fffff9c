//! `grader eval`.

use super::Exit;
use super::flags::{Cases, Running};
use super::output::print;
use crate::model::{Input, Outcome, Patience, Value};
use crate::run::Reference;
use crate::suite::Reading;
use crate::text::suggestion;
use anyhow::{Context, anyhow, bail};

const EXAMPLES: &str = r#"Examples:
  grader eval arkanoid '{"myach": [5, 6], "napravlenie": [-1, 1], "kirpichi": [[[4, 6], 1]]}'
  grader eval tictactoe play '{"computer": [2, 6, 3]}' --stdin 1 --stdin 8 --stdin 4 --stdin 7"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "grader eval [OPTIONS] <TASK> [FUNCTION] <ARGS_JSON>")]
pub struct Eval {
    /// A name from `grader list`
    task: String,
    /// The function, if the task has several; then the arguments as a JSON object
    #[arg(num_args = 0..=2, value_name = "ARGS_JSON")]
    call: Vec<String>,
    /// A line of input; may be repeated
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    stdin: Vec<String>,
    #[command(flatten)]
    cases: Cases,
    #[command(flatten)]
    running: Running,
}

impl Eval {
    pub fn run(mut self) -> anyhow::Result<Exit> {
        let suite = self.cases.load(&[], Reading::Drafts)?;
        let task = suite.task(&self.task)?;
        let json = self.call.pop().unwrap_or("{}".into());
        let function = match (self.call.first(), &task.functions[..]) {
            (None, [only]) => only,
            (None, _) => bail!(
                "name the function before the arguments; {}",
                suggestion("", task.function_names())
            ),
            (Some(name), _) => task.function(name).with_context(|| {
                format!(
                    "unknown function `{name}`; {}",
                    suggestion(name, task.function_names())
                )
            })?,
        };
        let args = match serde_json::from_str(&json).context("the arguments are not valid JSON")? {
            Value::List(values) if values.len() == function.params.len() => Value::map(
                function
                    .params
                    .iter()
                    .map(|(name, _)| name.clone())
                    .zip(values.iter().cloned()),
            ),
            named @ Value::Map(_) => named,
            _ => bail!("give the arguments as a JSON object, by name"),
        };
        // The lines may also stand among the arguments, as they do in a request.
        let (lines, args): (Vec<_>, Vec<_>) = args
            .entries()
            .iter()
            .cloned()
            .partition(|(name, _)| function.reads_stdin && &**name == "stdin");
        let lines = lines
            .iter()
            .flat_map(|(_, lines)| lines.as_list().unwrap_or_default());
        self.stdin.extend(lines.map(|line| {
            line.as_text()
                .map_or_else(|| line.to_string(), String::from)
        }));
        let args = function
            .arrange(&Value::map(args))
            .and_then(|args| function.check(&args).map(|()| args))
            .map_err(|why| anyhow!(why))?;
        let call = Input::Call(crate::model::Call {
            function: function.name.clone(),
            args,
            stdin: (function.reads_stdin || !self.stdin.is_empty()).then(|| self.stdin.into()),
            repeat: 0,
        });

        let reference = Reference::open(task, &self.running.setup()?)?
            .with_context(|| format!("the task `{}` has no `reference:` to ask", task.name))?;
        let observation = reference
            .solution
            .ask(task, &[&call], Patience::Full)?
            .pop()
            .unwrap_or_default();
        match observation.outcome {
            Outcome::Result(answer) => print(&(serde_json::to_string(&answer)? + "\n")),
            Outcome::Error if !task.whole_program => {
                bail!("the reference refuses this input: {}", observation.message)
            }
            _ => bail!("the reference gives no answer: {}", observation.message),
        }
    }
}
