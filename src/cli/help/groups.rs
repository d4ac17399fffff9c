//! The first page of `--help`, which lists the commands by who uses them.

use crate::cli::commands::{MaintainerCommand, StudentCommand, TeacherCommand};
use crate::locale::phrase;
use clap::{Command, Subcommand};

/// Gives `grader` a page of its own, since clap would put all commands under one heading.
pub fn list_by_group(grader: Command) -> Command {
    let heading = *grader.get_styles().get_header();
    let usage = phrase("Usage", "Использование");
    let options = phrase("Options", "Параметры");
    let commands = listing(&grader);
    grader.help_template(format!(
        "{{about}}\n\n{heading}{usage}:{heading:#} {{usage}}\n\
         {commands}\n\
         {heading}{options}:{heading:#}\n{{options}}{{after-help}}"
    ))
}

fn listing(grader: &Command) -> String {
    let heading = grader.get_styles().get_header();
    let literal = grader.get_styles().get_literal();
    let commands = Vec::from_iter(grader.get_subcommands());
    let name_lengths = commands.iter().map(|command| command.get_name().len());
    let width = name_lengths.max().unwrap_or_default();

    let mut text = String::new();
    for group in commands.chunk_by(|one, next| audience(one) == audience(next)) {
        text += &format!("\n{heading}{}:{heading:#}\n", audience(group[0]));
        for command in group {
            let name = command.get_name();
            let about = command.get_about().cloned().unwrap_or_default();
            text += &format!("  {literal}{name:width$}{literal:#}  {about}\n");
        }
    }
    text
}

/// The heading that a command stands under.
fn audience(command: &Command) -> &'static str {
    let name = command.get_name();
    if StudentCommand::has_subcommand(name) {
        phrase("For students", "Ученикам")
    } else if TeacherCommand::has_subcommand(name) {
        phrase("For teachers", "Преподавателям")
    } else if MaintainerCommand::has_subcommand(name) {
        phrase("For maintainers", "Разработчикам")
    } else {
        phrase("For everyone", "Всем")
    }
}
