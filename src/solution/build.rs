//! A submission's build, and whose fault it is when that fails.

use super::task_programs::run_to_end;
use super::{Interrupted, Setup, is_interrupted};
use crate::locale::tr;
use crate::process::launch::{Launch, find_on_path};
use anyhow::{Context, bail};
use std::path::Path;
use std::time::Duration;

const TIME_TO_BUILD: Duration = Duration::from_secs(300);
/// What a student's Makefile or script may count on. Any other name that it misses is its own misspelling.
const BUILD_TOOLS: [&str; 18] = [
    "cc", "c++", "gcc", "g++", "clang", "clang++", "as", "ld", "make", "cmake", "javac", "mvn",
    "gradle", "rustc", "cargo", "go", "npm", "dotnet",
];
/// A compiler removes what it could not finish, so a full disk has some room again when we look.
const NEARLY_FULL: u64 = 64 << 20;

/// Builds a submission in its folder. The inner `Err` is the submission's fault.
pub fn build(line: &str, setup: &Setup) -> anyhow::Result<Result<(), String>> {
    let words = ["sh", "-c", line].map(String::from);
    let mut launch = Launch::new(&words, &setup.folder, setup.limits.memory.max(4 << 30))
        .context("cannot run the build")?;
    // The failure is told from what the tools print, so they must print it in English.
    launch = launch.with_env("LANGUAGE", "en");
    if let Some(policy) = &setup.sandbox {
        launch = policy.confine(launch, std::slice::from_ref(&setup.folder), &[])?;
        launch.may_write_folder = true;
    }
    let Err(mut why) = run_to_end(&launch, TIME_TO_BUILD)? else {
        return Ok(Ok(()));
    };
    if is_interrupted() {
        return Err(Interrupted.into());
    }
    if let Some(tool) = tools_not_found(&why, line).find(|tool| find_on_path(tool).is_none()) {
        bail!("cannot build: there is no `{tool}` on the PATH");
    }
    for folder in [&setup.folder, &std::env::temp_dir()] {
        if is_disk_to_blame(&why, free_bytes(folder)?) {
            bail!(
                "cannot build: the disk that holds `{}` is full",
                folder.display()
            );
        }
    }
    if let Some(refusal) = launch.refusal_in(&why) {
        why = format!("{why}\n{refusal}");
    }
    Ok(Err(tr!(
        "The build failed. {why}",
        "Сборка не удалась. {why}"
    )))
}

/// The programs that a shell or `make` missed, of those that the teacher's `line` names or that any build may use.
fn tools_not_found<'a>(printed: &'a str, line: &'a str) -> impl Iterator<Item = &'a str> {
    let missed = printed.lines().filter_map(|message| {
        let (before, complaint) = message.rsplit_once(": ")?;
        let (speaker, name) = before.rsplit_once(": ")?;
        let is_missed = match complaint.to_lowercase().as_str() {
            "not found" | "command not found" => true,
            // `make` says the same of a missing Makefile, but then gives no exit code 127.
            "no such file or directory" => {
                speaker.starts_with("make") && printed.contains("Error 127")
            }
            _ => false,
        };
        is_missed.then_some(name)
    });
    let is_in_line = |name: &str| {
        line.split(|letter: char| " \t\n;&|()'\"".contains(letter))
            .any(|word| word == name)
    };
    missed
        .filter(move |name| !name.contains('/') && (BUILD_TOOLS.contains(name) || is_in_line(name)))
}

/// The words alone prove nothing: a build can print them, or pass the sandbox's own cap.
fn is_disk_to_blame(printed: &str, free_bytes: u64) -> bool {
    free_bytes < NEARLY_FULL && (free_bytes == 0 || printed.contains("No space left on device"))
}

fn free_bytes(folder: &Path) -> anyhow::Result<u64> {
    let disk = rustix::fs::statvfs(folder)
        .with_context(|| format!("cannot look at `{}`", folder.display()))?;
    // A file system with no size, such as ramfs, reports no blocks at all.
    Ok(if disk.f_blocks == 0 {
        u64::MAX
    } else {
        disk.f_bavail.saturating_mul(disk.f_frsize)
    })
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
