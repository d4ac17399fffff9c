//! Puts every text of the commands and flags into Russian.

use clap::builder::StyledStr;
use clap::{Arg, Command};
use std::collections::HashMap;
use std::sync::LazyLock;

/// Keyed by the English, so that flags with one text share a translation, and rewording one fails a test.
static RUSSIAN: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("russian.yaml")).expect("russian.yaml is a map of texts")
});

/// `grader` must be built already, so that clap's own flags are translated too.
pub fn to_russian(grader: Command) -> Command {
    let look_up = |english: &str| RUSSIAN.get(english).map(String::as_str);
    Translator { look_up: &look_up }.command(grader)
}

/// Walks over a command's texts. One that `look_up` lacks stays in English.
struct Translator<'a> {
    look_up: &'a dyn Fn(&str) -> Option<&'static str>,
}

impl Translator<'_> {
    fn text(&self, english: impl ToString) -> String {
        let english = english.to_string();
        (self.look_up)(&english).map_or(english, String::from)
    }

    fn command(&self, mut command: Command) -> Command {
        if let Some(about) = command.get_about().map(|about| self.text(about)) {
            command = command.about(about);
        }
        if let Some(about) = command.get_long_about().map(|about| self.text(about)) {
            command = command.long_about(about);
        }
        if let Some(examples) = command.get_after_help().map(|text| self.examples(text)) {
            command = command.after_help(examples);
        }
        let usage = self.usage(&mut command);
        let heading = *command.get_styles().get_usage();
        command
            .override_usage(usage)
            .help_template(format!(
                "{{about-with-newline}}\n{heading}Использование:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
            .subcommand_help_heading("Команды")
            .mut_args(|arg| self.arg(arg))
            .mut_subcommands(|subcommand| self.command(subcommand))
    }

    /// The usage line without its heading. Its words in capitals are placeholders.
    fn usage(&self, command: &mut Command) -> String {
        let english = command.render_usage().to_string();
        let mut usage = english.trim_start_matches("Usage: ").to_string();
        for placeholder in english.split(['[', ']', '<', '>']) {
            if !placeholder.is_empty() && !placeholder.contains([' ', '.', '|']) {
                usage = usage.replacen(placeholder, &self.text(placeholder), 1);
            }
        }
        usage
    }

    /// The text below the flags. Its command lines stay; two spaces part one from its comment.
    fn examples(&self, english: &StyledStr) -> String {
        let piece = |piece: &str| match piece.trim() {
            words if words.is_empty() || words.starts_with("grader ") => piece.to_string(),
            words => piece.replace(words, &self.text(words)),
        };
        let line = |line: &str| Vec::from_iter(line.split("  ").map(piece)).join("  ");
        Vec::from_iter(english.to_string().lines().map(line)).join("\n")
    }

    fn arg(&self, mut arg: Arg) -> Arg {
        let usual_heading = if arg.is_positional() {
            "Arguments"
        } else {
            "Options"
        };
        let heading = (self.look_up)(arg.get_help_heading().unwrap_or(usual_heading));
        arg = arg.help_heading(heading);

        let help = arg.get_help().map(|help| self.text(help));
        let long_help = arg.get_long_help().map(|help| self.text(help));
        if !arg.get_action().takes_values() {
            return with_help(arg, help, long_help);
        }

        let names = arg.get_value_names().unwrap_or_default().iter();
        if let Some(names) = names
            .map(|name| (self.look_up)(name))
            .collect::<Option<Vec<_>>>()
        {
            arg = arg.value_names(names);
        }
        // clap would list the values and the default in English, so the help itself does.
        let (help, remarks) = (help.unwrap_or_default(), remarks_on_values(&arg));
        let meanings = self.meanings_of_values(&arg);
        let long_help = (long_help.is_some() || !meanings.is_empty())
            .then(|| format!("{}{remarks}{meanings}", long_help.as_ref().unwrap_or(&help)));
        let help = format!("{help}{remarks}").trim_start().to_string();
        with_help(arg, Some(help), long_help)
            .hide_default_value(true)
            .hide_possible_values(true)
    }

    /// A line for each value that has a help of its own.
    fn meanings_of_values(&self, arg: &Arg) -> String {
        let values = arg.get_possible_values();
        let lines = values.iter().filter_map(|value| {
            Some(format!(
                "\n- {}: {}",
                value.get_name(),
                self.text(value.get_help()?)
            ))
        });
        lines.collect()
    }
}

fn with_help(mut arg: Arg, help: Option<String>, long_help: Option<String>) -> Arg {
    if let Some(help) = help {
        arg = arg.help(help);
    }
    if let Some(long_help) = long_help {
        arg = arg.long_help(long_help);
    }
    arg
}

/// The default and the choices, each in brackets after a space.
fn remarks_on_values(arg: &Arg) -> String {
    let mut remarks = String::new();
    if let Some(default) = arg.get_default_values().first() {
        remarks += &format!(" [по умолчанию: {}]", default.to_string_lossy());
    }
    let values = arg.get_possible_values();
    let shown = values.iter().filter(|value| !value.is_hide_set());
    let names = Vec::from_iter(shown.map(|value| value.get_name()));
    if !names.is_empty() {
        remarks += &format!(" [варианты: {}]", names.join(", "));
    }
    remarks
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::RefCell;
    use std::collections::BTreeSet;

    #[test]
    fn the_translation_has_every_text_of_the_help_and_no_other() {
        let asked = RefCell::new(BTreeSet::new());
        let look_up = |english: &str| {
            asked.borrow_mut().insert(english.to_string());
            None
        };
        Translator { look_up: &look_up }.command(crate::cli::help::as_declared());

        let (asked, known) = (asked.into_inner(), RUSSIAN.keys().cloned().collect());
        let missing = Vec::from_iter(asked.difference(&known));
        let unused = Vec::from_iter(known.difference(&asked));
        assert!(
            missing.is_empty() && unused.is_empty(),
            "src/cli/help/russian.yaml lacks {missing:#?}\nand no longer needs {unused:#?}"
        );
    }
}
