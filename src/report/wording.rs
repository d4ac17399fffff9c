//! The sentences that every format shares.

use crate::locale::tr;
use crate::locale::{cases, count, part_of_cases};
use crate::model::{CaseReport, Finding, Report, Summary, Verdict};
use crate::text::{self, shell_word};

pub fn heading(report: &Report) -> String {
    let shard = report
        .run
        .shard
        .as_ref()
        .map(|shard| tr!(", shard {}/{}", ", часть {}/{}", shard.index, shard.count))
        .unwrap_or_default();
    tr!(
        "Cases: {}{shard} · Solution: {}",
        "Тесты: {}{shard} · Решение: {}",
        report.run.cases,
        report.run.solution
    )
}

pub struct TaskLine {
    pub task: String,
    pub text: String,
    pub verdict: Verdict,
}

/// A line for each task, and one more for its games: a file can fail as functions and pass as a program.
pub fn task_lines(report: &Report) -> Vec<TaskLine> {
    let mut lines = Vec::new();
    for task in report.tasks() {
        let of_task = |refereed: bool| {
            report
                .cases
                .iter()
                .filter(move |case| case.task == *task && case.is_refereed() == refereed)
        };
        let [functions, games] = [false, true].map(|refereed| Summary::of(of_task(refereed), []));
        let prefixes = [
            tr!("functions: ", "функции: "),
            tr!("whole game: ", "игра целиком: "),
        ];
        let is_split = functions.total > 0 && games.total > 0;
        for (part, prefix) in [functions, games]
            .into_iter()
            .zip(prefixes)
            .filter(|(part, _)| part.total > 0)
        {
            let share = part_of_cases(part.passed, part.total - part.skipped);
            let (verdict, text) = match part.failed {
                0 if part.passed == 0 => (
                    Verdict::Skipped,
                    tr!("{} skipped", "пропущено: {}", cases(part.skipped)),
                ),
                0 => (Verdict::Pass, tr!("{share} pass", "пройдено {share}")),
                _ => (Verdict::Wrong, tr!("{share} pass", "пройдено {share}")),
            };
            lines.push(TaskLine {
                task: task.to_string(),
                text: if is_split { prefix + &text } else { text },
                verdict,
            });
        }
    }
    lines
}

pub fn conclusion(report: &Report) -> String {
    let Summary {
        passed,
        failed,
        skipped,
        score,
        max_score,
        ..
    } = report.summary;
    let word = match report.passed {
        _ if report.run.interrupted => tr!("INTERRUPTED", "ПРЕРВАНО"),
        true => tr!("PASSED", "ЗАЧТЕНО"),
        false if passed + failed == 0 => tr!("NOTHING WAS CHECKED", "НИЧЕГО НЕ ПРОВЕРЕНО"),
        false => tr!("FAILED", "НЕ ЗАЧТЕНО"),
    };
    let not_run = report
        .cases
        .iter()
        .filter(|case| case.verdict == Verdict::NotRun)
        .count();
    let mut counts = tr!(
        "{passed} passed, {} failed",
        "пройдено {passed}, не пройдено {}",
        failed - not_run
    );
    if not_run > 0 {
        counts += &tr!(", {not_run} not run", ", не запускалось {not_run}");
    }
    if skipped > 0 {
        counts += &tr!(", {skipped} skipped", ", пропущено {skipped}");
    }
    let [earned, possible] = text::score_of(score, max_score);
    tr!(
        "{word}: {counts}. Score: {earned} of {possible}.",
        "{word}: {counts}. Баллы: {earned} из {possible}."
    )
}

/// The run's own notes, what passing checks have to say, and how the gate stands.
pub fn notes(report: &Report) -> Vec<String> {
    let remarks = report
        .cases
        .iter()
        .filter(|case| case.verdict == Verdict::Pass && !case.message.is_empty());
    let mut notes: Vec<_> = remarks
        .map(|case| case.message.clone())
        .chain(report.notes.iter().cloned())
        .collect();
    if let Some(least) = report.gate.min_score {
        let percent = report.summary.percent();
        let percent = text::score(percent, if percent < least { least } else { 100.0 });
        notes.push(tr!(
            "The score is {percent}%, and --min-score asks for {least}%.",
            "Набрано {percent}%, а --min-score требует {least}%."
        ));
    }
    if let Some(baseline) = &report.gate.baseline {
        let (known, new): (Vec<_>, Vec<_>) = report.failures().partition(|case| case.known);
        notes.push(tr!(
            "Baseline {baseline}: {} known to fail, {} new.",
            "Список {baseline}: известных ошибок {}, новых {}.",
            known.len(),
            new.len()
        ));
        let listed = |cases: &[&CaseReport]| {
            cases
                .iter()
                .take(5)
                .map(|case| format!("\n  {}", case.id))
                .collect::<String>()
        };
        if !new.is_empty() {
            notes.push(tr!(
                "Not in the baseline:{}",
                "Нет в списке:{}",
                listed(&new)
            ));
        }
        let fixed: Vec<_> = report.fixed().collect();
        if !fixed.is_empty() {
            let command = format!(
                "{} --baseline {} --update-baseline",
                report.run.command,
                shell_word(baseline)
            );
            notes.push(tr!(
                "In the baseline, but passing now: {}{}\nUpdate it: {command}",
                "В списке, но уже проходят: {}{}\nОбновите его: {command}",
                cases(fixed.len()),
                listed(&fixed)
            ));
        }
    }
    notes
}

/// Findings whose failures a baseline does not already list.
pub fn open_findings(report: &Report) -> Vec<&Finding> {
    let known: std::collections::HashSet<_> = report
        .cases
        .iter()
        .filter(|case| case.known)
        .map(|case| &case.id)
        .collect();
    report
        .findings
        .iter()
        .filter(|finding| {
            finding.cases.is_empty() || finding.cases.iter().any(|id| !known.contains(id))
        })
        .collect()
}

/// Failing hidden cases whose details are withheld.
pub fn hidden_failures(report: &Report) -> Vec<&CaseReport> {
    report
        .failures()
        .filter(|case| case.hidden && case.args.is_none())
        .collect()
}

/// How many failures a finding stands for. Only an established cause is said to explain them.
pub fn extent(finding: &Finding) -> String {
    let size = finding.cases.len();
    if finding.established || finding.mistake.is_some() {
        let failures = count(
            size,
            ["failure", "failures"],
            ["ошибка", "ошибки", "ошибок"],
        );
        tr!("That explains {failures}.", "Этим объясняется: {failures}.")
    } else {
        tr!(
            "{} fail in the same way.",
            "Не пройдено таким же образом: {}.",
            cases(size)
        )
    }
}

pub fn location(file: Option<&str>, line: Option<usize>) -> Option<String> {
    file.zip(line).map(|(file, line)| format!("{file}:{line}"))
}

/// A failing case in the shape of a finding, so that both are drawn alike.
pub fn as_finding(report: &Report, case: &CaseReport) -> Finding {
    let call = case
        .function
        .as_ref()
        .zip(case.args.as_ref())
        .filter(|(_, args)| !args.entries().is_empty());
    Finding {
        task: case.task.clone(),
        verdict: case.verdict,
        message: case.message.clone(),
        hint: case.hint.clone(),
        call: case
            .call
            .clone()
            .or(call.map(|(function, args)| text::shorten(&format!("{function} {args}"), 400))),
        stdin: case.stdin.as_deref().map(Vec::from),
        pictures: case.pictures.clone(),
        output: case.output.clone(),
        place: case.place.as_deref().cloned(),
        example: crate::model::Example {
            id: case.id.clone(),
            file: case.file.clone(),
            line: case.line,
            rules: case.rules.clone(),
            simplified: false,
            command: if case.hidden && case.args.is_none() {
                String::new()
            } else {
                format!("{} --filter {}", report.run.command, shell_word(&case.id))
            },
        },
        ..Finding::default()
    }
}

pub fn typed_lines(lines: &[String]) -> String {
    let quoted: Vec<_> = lines.iter().map(|line| format!("{line:?}")).collect();
    tr!(
        "Typed: {}",
        "Ввод: {}",
        crate::text::shorten(&quoted.join(", "), 300)
    )
}

/// Where the example stands and which rules it names.
pub fn origin(finding: &Finding) -> Option<String> {
    let example = &finding.example;
    let rules = if example.rules.is_empty() {
        String::new()
    } else {
        tr!(" (rules: {})", " (правила: {})", example.rules.join(", "))
    };
    location(example.file.as_deref(), example.line).map(|place| {
        if example.simplified {
            tr!(
                "Simplified from a case like {place}{rules}",
                "Упрощено из теста вроде {place}{rules}"
            )
        } else {
            tr!("Case: {place}{rules}", "Тест: {place}{rules}")
        }
    })
}
