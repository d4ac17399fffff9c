//! Finds out which tests a task has, by running them on its reference.

use super::attempt::{Attempt, Sitting};
use super::journal::TimeLimits;
use super::results::{TestEnd, TestResult};
use super::stage::{module_of, visible_files};
use super::test_list::{self, ListedTest, TEST_LIST};
use super::{Group, TestedFile, USUAL_TIME, fault, time_limit};
use crate::files;
use crate::locale::{phrase, tr};
use crate::model::{Case, ExistingTests, Expectation, Input, Task};
use crate::solution::{Limits, Setup};
use crate::text::visible;
use anyhow::Context;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Gives a task with `tests` a case for each test that its reference passes. Any other task is left as it is.
pub fn discover(task: &mut Task, setup: &Setup) -> anyhow::Result<()> {
    let is_a_test = |case: &Case| matches!(case.input, Input::Test(_));
    let Some(tests) = task.tests.as_ref() else {
        return Ok(());
    };
    if task.cases.iter().any(is_a_test) {
        return Ok(());
    }
    let list = in_folder(task, TEST_LIST);
    let (visible, hidden) = if task.reference.is_none() && list.exists() {
        (test_list::read(&list)?, Vec::new())
    } else {
        tests_of_the_reference(task, tests, &trusting(task, setup))?
    };
    if visible.is_empty() && hidden.is_empty() {
        return Err(fault(
            tests,
            phrase(
                "the command runs no test that is not skipped",
                "команда пропускает все тесты",
            ),
        ));
    }
    let mut cases: Vec<_> = visible
        .iter()
        .map(|test| case_of(test, task, tests))
        .collect();
    for (index, test) in hidden.iter().enumerate() {
        cases.push(Case {
            hidden_id: Some(format!("{}/hidden/#{}", task.name, index + 1)),
            ..case_of(test, task, tests)
        });
    }
    task.cases.extend(cases);
    Ok(())
}

/// The task's reference, to be asked like any solution.
pub fn of_reference(task: &Task, setup: &Setup) -> anyhow::Result<TestedFile> {
    let path = reference_file(task).context(phrase(
        "the task's reference is not a file",
        "эталон задачи — не файл",
    ))?;
    let label = path.display().to_string();
    Ok(TestedFile::new(&path, &label, &trusting(task, setup)))
}

/// Nothing for a task whose reference is not named, or not there.
pub fn reference_file(task: &Task) -> Option<PathBuf> {
    Some(in_folder(task, task.reference.as_ref()?)).filter(|path| path.is_file())
}

fn in_folder(task: &Task, name: &str) -> PathBuf {
    task.folder.clone().unwrap_or_default().join(name)
}

/// The conditions for the reference. It is never sandboxed, and a limit that is tightened for students does not hold.
fn trusting(task: &Task, setup: &Setup) -> Setup {
    let limits = Limits {
        case: time_limit(task, setup).max(task.timeout.unwrap_or(USUAL_TIME)),
        is_case_forced: true,
        memory: setup.limits.memory.max(Limits::default().memory),
        ..setup.limits
    };
    Setup {
        limits,
        sandbox: None,
        ..setup.clone()
    }
}

/// The visible tests, then the hidden: those that are there only with the hidden files.
fn tests_of_the_reference(
    task: &Task,
    tests: &ExistingTests,
    setup: &Setup,
) -> anyhow::Result<(Vec<ListedTest>, Vec<ListedTest>)> {
    let reference = reference_file(task).ok_or_else(|| lack_of_reference(task, tests))?;
    ensure_reference_stays_behind(task, tests, &reference)?;
    let limits = TimeLimits {
        whole: setup.limits.case,
        one_test: setup.limits.case,
    };
    let run = |group, left_out: &[String]| {
        let sitting = Sitting {
            task,
            tests,
            group,
            solution: &reference,
            setup,
        };
        let mut attempt = sitting.attempt(left_out, limits)?;
        ensure_flawless(&attempt).map_err(|why| fault(tests, why))?;
        attempt
            .results
            .retain(|test| !left_out.contains(&test.name));
        anyhow::Ok(attempt.results)
    };

    let are_all_hidden = !tests.hidden.is_empty() && visible_files(tests).next().is_none();
    let visible = match are_all_hidden {
        true => Vec::new(),
        false => run(Group::Visible, &[])?,
    };
    let mut hidden = Vec::new();
    if !tests.hidden.is_empty() {
        let names: Vec<_> = visible.iter().map(|test| test.name.clone()).collect();
        hidden = run(Group::Hidden, &names)?;
        if hidden.is_empty() {
            let cause = phrase(
                "the command runs no test of the `hidden` files; name them in it",
                "команда не запускает ни одного теста из файлов `hidden`; укажите их в ней",
            );
            return Err(fault(tests, cause));
        }
    }
    Ok((listed(visible), listed(hidden)))
}

/// Fails if the reference is one of the tests' files, where a solution could import it.
fn ensure_reference_stays_behind(
    task: &Task,
    tests: &ExistingTests,
    reference: &Path,
) -> anyhow::Result<()> {
    let reference = files::resolve(reference);
    let mut names = tests.files.iter().chain(&tests.hidden);
    let Some(name) = names.find(|name| files::resolve(&in_folder(task, name)) == reference) else {
        return Ok(());
    };
    let cause = tr!(
        "the reference `{name}` is among the tests' files, where a solution could import it; keep it apart",
        "эталон `{name}` лежит среди файлов тестов, откуда решение может его импортировать; уберите его оттуда"
    );
    Err(fault(tests, cause))
}

fn lack_of_reference(task: &Task, tests: &ExistingTests) -> anyhow::Error {
    let lack = match &task.reference {
        Some(name) => tr!(
            "there is no file `{}`",
            "нет файла `{}`",
            in_folder(task, name).display()
        ),
        None => phrase("the task has no `reference`", "у задачи нет `reference`").into(),
    };
    let cause = tr!(
        "the reference's run says which tests there are, but {lack}; \
         for students, `grader handout` writes a folder that needs none",
        "список тестов берётся из запуска эталона, но {lack}; для учеников `grader handout` создаёт папку, которой эталон не нужен"
    );
    fault(tests, cause)
}

/// `Err` says what is wrong with a run of the reference.
fn ensure_flawless(attempt: &Attempt) -> Result<(), String> {
    let with_output = |cause: String| format!("{cause}\n{}", attempt.printed).trim_end().into();
    if let Some(failure) = &attempt.load_failure {
        let why = failure.headline();
        return Err(tr!(
            "the tests do not load with the reference: {why}",
            "с эталоном тесты не загружаются: {why}"
        ));
    }
    for test in &attempt.results {
        let why = match &test.end {
            TestEnd::Passed | TestEnd::Skipped => continue,
            TestEnd::Failed(failure) => failure.headline(),
            TestEnd::Cut(cut) => cut.observation.message.clone(),
        };
        return Err(tr!(
            "the reference fails the test `{}`: {why}",
            "эталон не проходит тест `{}`: {why}",
            test.name
        ));
    }
    if let Some(cut) = attempt.cut.as_ref().filter(|cut| cut.is_by_a_limit()) {
        let why = &cut.observation.message;
        return Err(with_output(tr!(
            "the tests do not end with the reference: {why}",
            "с эталоном тесты не завершаются: {why}"
        )));
    }
    match &attempt.lack_of_report {
        Some(lack) => Err(with_output(tr!(
            "the command wrote no JUnit report to `{{junit}}` ({lack})",
            "команда не записала отчёт JUnit в `{{junit}}` ({lack})"
        ))),
        None if !attempt.has_begun => Err(with_output(
            phrase(
                "the command ran no tests",
                "команда не запустила ни одного теста",
            )
            .into(),
        )),
        None => Ok(()),
    }
}

/// The tests that passed, each once.
fn listed(results: Vec<TestResult>) -> Vec<ListedTest> {
    let mut seen = HashSet::new();
    results
        .into_iter()
        .filter(|test| matches!(test.end, TestEnd::Passed) && seen.insert(test.name.clone()))
        .map(|test| {
            let (file, line) = test.source.unwrap_or_default();
            ListedTest {
                name: test.name,
                file,
                line,
            }
        })
        .collect()
}

fn case_of(test: &ListedTest, task: &Task, tests: &ExistingTests) -> Case {
    let files = || tests.files.iter().chain(&tests.hidden);
    let (file, line) = if files().any(|file| Path::new(file) == Path::new(&test.file)) {
        let path = in_folder(task, &test.file);
        (files::label_of(&path).into(), test.line.max(1))
    } else {
        (tests.command.file.clone(), tests.command.line)
    };
    // As with a case file, the file's name is the middle part of the id.
    let in_a_file = files().map(|file| module_of(file)).find_map(|module| {
        let rest = test.name.strip_prefix(&module)?.strip_prefix('.')?;
        Some(format!("{module}/{rest}"))
    });
    let name = in_a_file.unwrap_or_else(|| format!("tests/{}", test.name));
    Case {
        id: format!("{}/{}", task.name, visible(&name).replace('\n', " ")),
        points: 1.0,
        file,
        line,
        ..Case::unstored(Input::Test(test.name.as_str().into()), Expectation::Open)
    }
}
