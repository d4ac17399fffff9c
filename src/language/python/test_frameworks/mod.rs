//! The harness for pytest and unittest. It is the package in `grader_tests/`, and needs nothing installed.

use super::{Python, SANDBOX_SUPPORT, environment};
use crate::language::Runtimes;
use crate::language::test_harness::{TestCommand, TestHarness};
use crate::process::{Launch, find_on_path};
use crate::text::shell_word;
use include_dir::{Dir, include_dir};
use regex::Regex;
use std::path::Path;
use std::sync::LazyLock;

static PACKAGE: Dir =
    include_dir!("$CARGO_MANIFEST_DIR/src/language/python/test_frameworks/grader_tests");
static UNITTEST: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\s-m\s*unittest\b").expect("a valid pattern"));
static PYTEST: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(^|[\s/]|-m)pytest(\s|$)").expect("a valid pattern"));

/// We keep and limit what each test prints, and a file that does not load must not stop the tests of the others.
const PYTEST_OPTIONS: &str = "--capture=no --continue-on-collection-errors --rootdir=.";

pub struct Harness;

impl TestHarness for Harness {
    fn adapt(&self, line: &str, runtimes: &Runtimes) -> anyhow::Result<TestCommand> {
        let is_unittest = UNITTEST.is_match(line);
        let adapted = UNITTEST.replace(line, " -m grader_tests.in_unittest");
        Ok(TestCommand {
            line: with_the_python_of_the_run(&adapted, runtimes)?,
            is_harnessed: is_unittest || PYTEST.is_match(line),
            writes_junit: !is_unittest,
        })
    }

    fn equip(&self, launch: Launch, folder: &Path) -> anyhow::Result<Launch> {
        let package = folder.join("grader_tests");
        std::fs::create_dir(&package)?;
        for file in PACKAGE.files() {
            std::fs::write(package.join(file.path()), file.contents())?;
        }
        // It ends pytest's search for settings, which would go on through the folders above.
        std::fs::write(folder.join("pytest.ini"), "")?;

        let mut import_path = vec![folder.to_path_buf()];
        if launch.sandbox.is_some() {
            for (name, text) in SANDBOX_SUPPORT.files {
                std::fs::write(folder.join(name), text)?;
            }
        } else if let Some(inherited) = std::env::var_os("PYTHONPATH") {
            import_path.extend(std::env::split_paths(&inherited));
        }
        Ok(environment::made_uniform(launch)
            .with_env("PYTHONPATH", std::env::join_paths(import_path)?.display())
            .with_env("PYTEST_PLUGINS", "grader_tests.in_pytest")
            .with_env("PYTEST_ADDOPTS", PYTEST_OPTIONS))
    }
}

/// A command that starts with `python3` gets the Python that runs solutions, so that `--python` holds for it too.
fn with_the_python_of_the_run(line: &str, runtimes: &Runtimes) -> anyhow::Result<String> {
    let (program, rest) = line.split_once(' ').unwrap_or((line, ""));
    if program != "python3" && (program != "python" || find_on_path(program).is_some()) {
        return Ok(line.into());
    }
    let python = runtimes.executable(&Python)?;
    Ok(format!("{} {rest}", shell_word(&python.to_string_lossy())))
}
