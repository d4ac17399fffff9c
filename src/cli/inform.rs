//! Commands that only describe: `list`, `show`, `schema`, `completions` and `man`.

use super::flags::{Cases, Global};
use super::output::{print, to_stdout};
use super::{Cli, Exit};
use crate::author::schemas::Subject;
use crate::model::Observation;
use crate::report::tasks;
use crate::solution::protocol::wire::{Reply, Request};
use crate::suite::Reading;
use clap::{Args, CommandFactory, ValueEnum};
use std::path::PathBuf;

#[derive(Args)]
pub struct List {
    /// Case files or folders [default: the built-in cases]
    #[arg(value_name = "CASES")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    cases: Cases,
}

impl List {
    pub fn run(self, global: &Global) -> anyhow::Result<Exit> {
        let suite = self.cases.load(&self.paths, Reading::Everything)?;
        print(
            &global
                .style()
                .apply(tasks::list(&suite.description, &suite.tasks)),
        )
    }
}

#[derive(Args)]
pub struct Show {
    /// A name from `grader list`
    task: String,
    #[command(flatten)]
    cases: Cases,
}

impl Show {
    pub fn run(self, global: &Global) -> anyhow::Result<Exit> {
        let suite = self.cases.load(&[], Reading::Everything)?;
        let task = suite.task(&self.task)?;
        let answered = task
            .visible_cases()
            .filter_map(|case| Some((case, case.expect.answers().first()?)));
        let sample = answered
            .take(50)
            .find(|(_, answer)| answer.to_string().len() < 200)
            .or(task
                .visible_cases()
                .find_map(|case| Some((case, case.expect.answers().first()?))));
        let lines = sample.map(|(case, answer)| {
            let request = Request::new(1, &task.name, &case.input);
            anyhow::Ok([
                serde_json::to_string(&request)?,
                serde_json::to_string(&Reply::new(
                    request.id,
                    Observation::answer(Ok(answer.clone())),
                ))?,
            ])
        });
        print(
            &global
                .style()
                .apply(tasks::show(&suite.description, task, lines.transpose()?)),
        )
    }
}

#[derive(Args)]
pub struct Schema {
    /// Which format [default: all, in one object by name]
    subject: Option<Subject>,
}

impl Schema {
    pub fn run(self) -> anyhow::Result<Exit> {
        let named = |subject: &Subject| {
            (
                format!("{subject:?}").to_lowercase(),
                subject.schema().to_value(),
            )
        };
        let all = || {
            format!(
                "{:#}\n",
                serde_json::Value::Object(Subject::value_variants().iter().map(named).collect())
            )
        };
        print(&self.subject.map_or_else(all, Subject::text))
    }
}

#[derive(Args)]
#[command(
    after_help = "Example:\n  grader completions bash > ~/.local/share/bash-completion/completions/grader"
)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "grader", &mut script);
        print(&String::from_utf8_lossy(&script))
    }
}

/// One page, with each command's help in a section of its own.
pub fn man() -> anyhow::Result<Exit> {
    let mut grader = Cli::command().disable_help_subcommand(true);
    grader.build();
    to_stdout(|out| {
        let page = clap_mangen::Man::new(grader.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        let commands = grader.get_subcommands().map(|command| {
            (
                format!("GRADER {}", command.get_name().to_uppercase()),
                command,
            )
        });
        for (title, command) in [("DESCRIPTION".into(), &grader)]
            .into_iter()
            .chain(commands)
        {
            let help = command
                .clone()
                .term_width(72)
                .render_help()
                .to_string()
                .replace('\\', "\\e")
                .replace('-', "\\-");
            write!(
                out,
                ".SH \"{title}\"\n.nf\n{}.fi\n",
                help.lines()
                    .map(|line| format!("\\&{line}\n"))
                    .collect::<String>()
            )?;
        }
        Ok(())
    })?;
    Ok(Exit::Passed)
}
