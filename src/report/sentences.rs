//! The sentences that every format shares.

use crate::locale::{cases, count, part_of_cases, tr};
use crate::model::{CaseReport, Finding, Name, Picture, Report, Summary, Verdict};
use crate::text::{self, shorten};

const LONGEST_TYPED_TEXT: usize = 300;

/// Which cases and which solution the report is about.
pub fn heading(report: &Report) -> String {
    let shard = match &report.run.shard {
        Some(shard) => tr!(", shard {}/{}", ", часть {}/{}", shard.index, shard.count),
        None => String::new(),
    };
    let (cases, solution) = (&report.run.cases, &report.run.solution);
    tr!(
        "Cases: {cases}{shard} · Solution: {solution}",
        "Тесты: {cases}{shard} · Решение: {solution}"
    )
}

/// How one task went, in a line.
pub struct TaskLine {
    pub task: String,
    pub text: String,
    pub verdict: Verdict,
}

impl TaskLine {
    fn new(task: &Name, prefix: &str, counts: &Summary) -> Self {
        let verdict = match (counts.passed, counts.failed) {
            (0, 0) => Verdict::Skipped,
            (_, 0) => Verdict::Pass,
            _ => Verdict::Wrong,
        };
        let text = if verdict == Verdict::Skipped {
            tr!(
                "{prefix}{} skipped",
                "{prefix}пропущено: {}",
                cases(counts.skipped)
            )
        } else {
            let share = part_of_cases(counts.passed, counts.total - counts.skipped);
            tr!("{prefix}{share} pass", "{prefix}пройдено {share}")
        };
        Self {
            task: task.to_string(),
            text,
            verdict,
        }
    }
}

/// A line for each task, and one more for its games: a file can fail as functions and pass as a program.
pub fn task_lines(report: &Report) -> Vec<TaskLine> {
    let mut lines = Vec::new();
    for task in report.tasks() {
        let of_task = || report.cases.iter().filter(|case| case.task == *task);
        let functions = Summary::of(of_task().filter(|case| !case.is_refereed()), []);
        let games = Summary::of(of_task().filter(|case| case.is_refereed()), []);
        if games.total == 0 {
            lines.push(TaskLine::new(task, "", &functions));
        } else if functions.total == 0 {
            lines.push(TaskLine::new(task, "", &games));
        } else {
            lines.push(TaskLine::new(
                task,
                &tr!("functions: ", "функции: "),
                &functions,
            ));
            lines.push(TaskLine::new(
                task,
                &tr!("whole game: ", "игра целиком: "),
                &games,
            ));
        }
    }
    lines
}

/// The report's last line: whether it passed, the counts and the score.
pub fn conclusion(report: &Report) -> String {
    let Summary {
        passed,
        failed,
        skipped,
        score,
        max_score,
        ..
    } = report.summary;
    let word = if report.run.interrupted {
        tr!("INTERRUPTED", "ПРЕРВАНО")
    } else if report.passed {
        tr!("PASSED", "ЗАЧТЕНО")
    } else if passed + failed == 0 {
        tr!("NOTHING WAS CHECKED", "НИЧЕГО НЕ ПРОВЕРЕНО")
    } else {
        tr!("FAILED", "НЕ ЗАЧТЕНО")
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

/// What passing checks have to say, the run's own notes, and how the gate stands.
pub fn notes(report: &Report) -> Vec<String> {
    let has_a_remark =
        |case: &&CaseReport| case.verdict == Verdict::Pass && !case.message.is_empty();
    let mut notes: Vec<_> = report
        .cases
        .iter()
        .filter(has_a_remark)
        .map(|case| case.message.clone())
        .collect();
    notes.extend_from_slice(&report.notes);
    if let Some(least) = report.gate.min_score {
        notes.push(least_score_note(report.summary.percent(), least));
    }
    if let Some(baseline) = &report.gate.baseline {
        notes.extend(super::baseline::notes(report, baseline));
    }
    notes
}

fn least_score_note(percent: f64, least: f64) -> String {
    let not_reached = if percent < least { least } else { 100.0 };
    let percent = text::score(percent, not_reached);
    tr!(
        "The score is {percent}%, and --min-score asks for {least}%.",
        "Набрано {percent}%, а --min-score требует {least}%."
    )
}

pub fn hidden_failures_title(number: usize) -> String {
    tr!(
        "Hidden cases that fail: {number}",
        "Скрытых тестов не пройдено: {number}"
    )
}

/// All that may be told of a hidden case.
pub fn hidden_failure(case: &CaseReport) -> String {
    let hint = case.hint.as_deref().unwrap_or_default();
    format!("{}: {}. {hint}", case.id, case.verdict.label())
        .trim_end()
        .into()
}

/// How many failures a finding stands for, if several. Only an established cause is said to explain them.
pub fn extent(finding: &Finding) -> Option<String> {
    let size = finding.cases.len();
    if size < 2 {
        None
    } else if finding.established || finding.mistake.is_some() {
        let failures = count(
            size,
            ["failure", "failures"],
            ["ошибка", "ошибки", "ошибок"],
        );
        Some(tr!(
            "That explains {failures}.",
            "Этим объясняется: {failures}."
        ))
    } else {
        Some(tr!(
            "{} fail in the same way.",
            "Не пройдено таким же образом: {}.",
            cases(size)
        ))
    }
}

/// Such as `cases.yaml:12`.
pub fn location(file: Option<&str>, line: Option<usize>) -> Option<String> {
    Some(format!("{}:{}", file?, line?))
}

/// The lines that a program was given.
pub fn typed_lines(lines: &[String]) -> String {
    let quoted: Vec<_> = lines.iter().map(|line| format!("{line:?}")).collect();
    tr!(
        "Typed: {}",
        "Ввод: {}",
        shorten(&quoted.join(", "), LONGEST_TYPED_TEXT)
    )
}

/// The lines that were typed for a finding's input, if any were.
pub fn typed_for(finding: &Finding) -> Option<String> {
    let is_drawn = |picture: &Picture| matches!(picture, Picture::Text { is_stdin: true, .. });
    if finding.pictures.iter().any(is_drawn) {
        return None;
    }
    finding
        .stdin
        .as_deref()
        .filter(|lines| !lines.is_empty())
        .map(typed_lines)
}

/// Where a finding's example stands, and which rules it names.
pub fn origin(finding: &Finding) -> Option<String> {
    let example = &finding.example;
    let mut place = location(example.file.as_deref(), example.line)?;
    if !example.rules.is_empty() {
        place += &tr!(" (rules: {})", " (правила: {})", example.rules.join(", "));
    }
    Some(if example.simplified {
        tr!(
            "Simplified from a case like {place}",
            "Упрощено из теста вроде {place}"
        )
    } else {
        tr!("Case: {place}", "Тест: {place}")
    })
}
