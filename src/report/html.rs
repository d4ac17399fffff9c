//! A report as one self-contained page.

mod highlight;
pub mod listing;
mod points;

use super::terminal::one_line;
use super::{drawing, failures, faulty_line, page, sentences, text_diff};
use crate::locale::tr;
use crate::model::{CaseReport, Finding, Panel, Picture, Report, Student};
use crate::text::visible;
use listing::Spot;
use serde_json::{Value, json};

/// How many cases are listed. More would make the page slow, and nobody reads them.
const MOST_FAILURES: usize = 500;
const MOST_OTHERS: usize = 3000;
const MOST_DIFF_LINES: usize = 60;

pub fn render(report: &Report) -> anyhow::Result<String> {
    render_for(report, None)
}

/// In a class the page is a `student`'s own, who may have no score.
pub fn render_for(report: &Report, student: Option<&Student>) -> anyhow::Result<String> {
    let has_a_score = student.is_none_or(Student::has_a_score);
    let conclusion = if has_a_score {
        sentences::conclusion(report)
    } else {
        tr!("NOT GRADED", "НЕ ПРОВЕРЕНО")
    };
    let others = report
        .cases
        .iter()
        .filter(|case| !case.verdict.is_failure());
    let listed = report
        .failures()
        .take(MOST_FAILURES)
        .chain(others.take(MOST_OTHERS));
    let cases: Vec<_> = listed.map(|case| case_row(report, case)).collect();
    let unlisted = report.cases.len() - cases.len();
    let unlisted = (unlisted > 0).then(|| {
        tr!(
            "Not listed here: {unlisted}. The JSON report has every case.",
            "Не показано: {unlisted}. Все тесты есть в отчёте JSON."
        )
    });
    let task_line =
        |line: sentences::TaskLine| json!({"task": visible(&line.task), "text": line.text});
    let tasks: Vec<_> = sentences::task_lines(report)
        .into_iter()
        .map(task_line)
        .collect();
    let notes: Vec<_> = sentences::notes(report)
        .iter()
        .map(|note| visible(note))
        .collect();
    let findings: Vec<_> = report
        .findings
        .iter()
        .map(|finding| placed(report, finding))
        .collect();
    let hidden_failures = failures::withheld(report).len();
    let context = json!({
        "title": conclusion,
        "name": one_line(&report.run.solution),
        "mark": points::mark(report, has_a_score),
        "late": student.is_some_and(|student| student.late),
        "points": points::rows(report),
        "files": listing::files(report),
        "hidden_failures": (hidden_failures > 0).then(|| sentences::hidden_failures_title(hidden_failures)),
        "passed": report.passed,
        "heading": visible(&sentences::heading(report)),
        "tasks": tasks,
        "notes": notes,
        "findings": findings,
        "cases": cases,
        "unlisted": unlisted,
        "detail_words": detail_words(),
        "words": {
            "findings": tr!("Findings", "Причины ошибок"),
            "points": tr!("Points", "Баллы"),
            "for": tr!("For", "За что"),
            "lost": tr!("Lost, and why", "Потери"),
            "source": tr!("Source", "Код"),
            "late": tr!("Handed in late", "Сдано с опозданием"),
            "cases": tr!("Cases", "Тесты"),
            "filter": tr!("Filter by name, rule or verdict", "Фильтр по имени, правилу или вердикту"),
            "only_failing": tr!("Only failing cases", "Только непройденные"),
            "shown": tr!("Shown:", "Показано:"),
        },
    });
    page::fill("report.html", &context)
}

/// A finding as [`details`] gives it. One that stands at its line of the source needs no quote.
fn placed(report: &Report, finding: &Finding) -> Value {
    let mut item = details(finding);
    let Some(spot) = Spot::of(report, finding) else {
        return item;
    };
    item["line"] = tr!("line {}", "строка {}", spot.line).into();
    if finding.quote.is_some() {
        item["advice"] = faulty_line::advice(finding).into();
        item["code"]["quote"] = Value::Null;
    }
    if finding
        .place
        .as_ref()
        .is_some_and(|place| Spot::find(report, &place.file, place.line) == Some(spot))
    {
        item["place"] = Value::Null;
    }
    item
}

fn case_row(report: &Report, case: &CaseReport) -> Value {
    let body = case
        .verdict
        .is_failure()
        .then(|| details(&failures::as_finding(report, case)));
    json!({
        "id": visible(&case.id),
        "verdict": case.verdict.label(),
        "rules": visible(&case.rules.join(", ")),
        "body": body,
    })
}

/// The fixed words of the macro in `details.html`.
pub fn detail_words() -> Value {
    json!({
        "printed": tr!("It printed:", "Напечатано:"),
        "alone": tr!("Run it alone:", "Запустить отдельно:"),
    })
}

/// A finding as that macro takes it.
pub fn details(finding: &Finding) -> Value {
    let shown = |text: Option<String>| visible(&text.unwrap_or_default());
    let place = faulty_line::unquoted_place(finding)
        .map(|place| format!("{}:{}  {}", place.file, place.line, place.code));
    let pictures: Vec<_> = finding.pictures.iter().map(picture).collect();
    json!({
        "title": visible(&format!("{} · {}", finding.task, finding.title())),
        "message": visible(&finding.message),
        "extent": shown(sentences::extent(finding)),
        "hint": shown(finding.hint.clone()),
        "place": shown(place),
        "code": faulty_line::for_a_page(finding),
        "call": shown(finding.call.clone()),
        "typed": shown(sentences::typed_for(finding)),
        "pictures": pictures,
        "output": visible(&finding.output),
        "origin": shown(sentences::origin(finding)),
        "command": visible(&finding.example.command),
    })
}

fn picture(picture: &Picture) -> Value {
    match picture {
        Picture::Grids { panels, caption } => {
            let panels: Vec<_> = panels.iter().map(panel).collect();
            json!({"panels": panels, "text": visible(&caption.join("\n"))})
        }
        Picture::Diff { expected, actual } => {
            json!({"diff": text_diff::lines(expected, actual, MOST_DIFF_LINES)})
        }
        Picture::Text { title, text, .. } => {
            let text = if text.is_empty() {
                drawing::nothing()
            } else {
                visible(text)
            };
            json!({"title": visible(title), "text": text})
        }
        Picture::Lines(lines) => json!({"text": visible(&lines.join("\n"))}),
    }
}

fn panel(panel: &Panel) -> Value {
    let mut rows = Vec::new();
    for (row, cells) in panel.rows.iter().enumerate() {
        let cell = |(column, text): (usize, &String)| json!({"text": visible(text), "marked": panel.marks.contains(&[row, column])});
        rows.push(Value::from_iter(cells.iter().enumerate().map(cell)));
    }
    json!({"title": visible(&panel.title), "rows": rows})
}
