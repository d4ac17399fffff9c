//! `grader man`: one manual page, with each command's help in a section of its own.

use crate::cli::output::to_stdout;
use crate::cli::{Exit, help};
use crate::locale::phrase;
use std::io::{self, Write};

const PAGE_WIDTH: usize = 72;

pub fn run() -> anyhow::Result<Exit> {
    let grader = help::command();
    to_stdout(|out| {
        let page = clap_mangen::Man::new(grader.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        write_section(out, phrase("DESCRIPTION", "ОПИСАНИЕ"), &grader)?;
        Ok(write_subcommands(out, "GRADER", &grader)?)
    })?;
    Ok(Exit::Passed)
}

fn write_subcommands(out: &mut dyn Write, title: &str, parent: &clap::Command) -> io::Result<()> {
    for command in parent
        .get_subcommands()
        .filter(|command| command.get_name() != "help")
    {
        let title = format!("{title} {}", command.get_name().to_uppercase());
        write_section(out, &title, command)?;
        write_subcommands(out, &title, command)?;
    }
    Ok(())
}

/// Writes the command's help in roff, so that it is shown as it stands.
fn write_section(out: &mut dyn Write, title: &str, command: &clap::Command) -> io::Result<()> {
    let help = command.clone().term_width(PAGE_WIDTH).render_help();
    let escaped = help.to_string().replace('\\', "\\e").replace('-', "\\-");
    writeln!(out, ".SH \"{title}\"\n.nf")?;
    for line in escaped.lines() {
        // `\&` keeps a line that starts with a dot from being read as a request.
        writeln!(out, "\\&{line}")?;
    }
    writeln!(out, ".fi")
}
