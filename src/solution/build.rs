//! Builds a submission, and tells whose fault it is when that fails.

use super::Setup;
use crate::locale::{phrase, tr};
use crate::model::Interrupted;
use crate::process::files::free_bytes;
use crate::process::{Launch, find_on_path, is_interrupted, run_to_end, through_the_shell};
use anyhow::{Context, bail};
use std::time::Duration;

const TIME_TO_BUILD: Duration = Duration::from_secs(300);
/// In bytes. A compiler may need far more than the program that it makes.
const LEAST_MEMORY: u64 = 4 << 30;
/// What a student's Makefile or script may count on. Any other name that it misses is its own misspelling.
const BUILD_TOOLS: [&str; 18] = [
    "cc", "c++", "gcc", "g++", "clang", "clang++", "as", "ld", "make", "cmake", "javac", "mvn",
    "gradle", "rustc", "cargo", "go", "npm", "dotnet",
];
/// In bytes. A compiler removes what it could not finish, so a full disk has some room when we look.
const NEARLY_FULL: u64 = 64 << 20;
/// What separates the words of a shell's line.
const WORD_BREAKS: &str = " \t\n;&|()'\"";

/// Runs the shell's `line` in a submission's folder.
///
/// The inner `Err` tells the student why their build failed. The outer one is not their fault.
pub fn build(line: &str, setup: &Setup) -> anyhow::Result<Result<(), String>> {
    let launch = launch_of(line, setup)?;
    let Err(mut why) = run_to_end(&launch, TIME_TO_BUILD)? else {
        return Ok(Ok(()));
    };
    if is_interrupted() {
        return Err(Interrupted.into());
    }
    ensure_machine_is_blameless(&why, line, setup)?;
    if let Some(refusal) = launch.refusal_in(&why) {
        why = format!("{why}\n{refusal}");
    }
    let message = tr!("The build failed. {why}", "Сборка не удалась. {why}");
    Ok(Err(message))
}

fn launch_of(line: &str, setup: &Setup) -> anyhow::Result<Launch> {
    let words = through_the_shell(line);
    let memory = setup.limits.memory.max(LEAST_MEMORY);
    let mut launch = Launch::new(&words, &setup.folder, memory).context(phrase(
        "cannot run the build",
        "не удалось запустить сборку",
    ))?;
    // The failure is told from what the tools print, so they must print it in English.
    launch = launch.with_env("LANGUAGE", "en");
    if let Some(policy) = &setup.sandbox {
        launch = policy.confine(launch, std::slice::from_ref(&setup.folder), &[])?;
        launch.may_write_folder = true;
    }
    Ok(launch)
}

/// Fails if a build that printed this lacked a tool or room on a disk.
fn ensure_machine_is_blameless(printed: &str, line: &str, setup: &Setup) -> anyhow::Result<()> {
    for tool in tools_not_found(printed, line) {
        if find_on_path(tool).is_none() {
            bail!(tr!(
                "cannot build: there is no `{tool}` on the PATH",
                "сборка невозможна: в PATH нет `{tool}`"
            ));
        }
    }
    for folder in [&setup.folder, &std::env::temp_dir()] {
        let name = folder.display();
        let free = free_bytes(folder).with_context(|| {
            tr!(
                "cannot look at `{name}`",
                "не удалось получить сведения о `{name}`"
            )
        })?;
        if is_disk_to_blame(printed, free) {
            bail!(tr!(
                "cannot build: the disk that holds `{name}` is full",
                "сборка невозможна: на диске с `{name}` нет места"
            ));
        }
    }
    Ok(())
}

/// The programs that a build missed, of those that the teacher's `line` names or any build may use.
fn tools_not_found<'a>(printed: &'a str, line: &'a str) -> impl Iterator<Item = &'a str> {
    let is_in_line = |name: &str| {
        let mut words = line.split(|letter| WORD_BREAKS.contains(letter));
        words.any(|word| word == name)
    };
    printed
        .lines()
        .filter_map(|message| program_missed_in(message, printed))
        .filter(|name| !name.contains(std::path::is_separator))
        .filter(move |name| BUILD_TOOLS.contains(name) || is_in_line(name))
}

/// The program named in a shell's or `make`'s complaint such as `sh: 1: cc: not found`.
fn program_missed_in<'a>(message: &'a str, all_printed: &str) -> Option<&'a str> {
    if let Some((name, _)) = message.split_once("' is not recognized as an internal") {
        return name.strip_prefix('\'');
    }
    let (before, complaint) = message.rsplit_once(": ")?;
    let (speaker, name) = before.rsplit_once(": ")?;
    let is_missed = match complaint.to_lowercase().as_str() {
        "not found" | "command not found" => true,
        // `make` says the same of a missing Makefile, but then gives no exit code 127.
        "no such file or directory" => {
            speaker.starts_with("make") && all_printed.contains("Error 127")
        }
        _ => false,
    };
    is_missed.then_some(name)
}

/// The words alone prove nothing: a build can print them, or pass the sandbox's own cap.
fn is_disk_to_blame(printed: &str, free_bytes: u64) -> bool {
    let complains = printed.contains("No space left on device");
    free_bytes == 0 || (free_bytes < NEARLY_FULL && complains)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_tool_is_told_from_a_missing_file_or_a_misspelling() {
        for (printed, line, tool) in [
            ("sh: 1: ghc: not found", "cd src&&ghc a.hs", Some("ghc")),
            (
                "build.sh: line 2: javac: command not found",
                "bash build.sh",
                Some("javac"),
            ),
            (
                "make: g++: No such file or directory\nmake: *** [Makefile:2: a] Error 127",
                "make",
                Some("g++"),
            ),
            (
                "make: gccc: No such file or directory\nmake: *** [Makefile:2: a] Error 127",
                "make",
                None,
            ),
            (
                "make: Makefile: No such file or directory",
                "make -f Makefile",
                None,
            ),
            (
                "cc1: fatal error: a.c: No such file or directory",
                "cc a.c",
                None,
            ),
            (
                "'make' is not recognized as an internal or external command,",
                "make",
                Some("make"),
            ),
            ("sh: 1: ./build.sh: not found", "./build.sh", None),
        ] {
            assert_eq!(tools_not_found(printed, line).next(), tool, "{printed}");
        }
    }

    #[test]
    fn a_disk_is_blamed_only_when_it_is_full() {
        let complaint = "ld: final link failed: No space left on device";
        assert!(is_disk_to_blame(complaint, 1 << 20));
        assert!(!is_disk_to_blame(complaint, 1 << 30));
        assert!(!is_disk_to_blame("a.c:1: error: expected `;`", 1 << 20));
    }
}
