//! One self-contained page. The templates escape every value, and the page may load nothing.

use super::{text_diff, wording};
use crate::locale::is_russian;
use crate::locale::tr;
use crate::model::{CaseReport, Finding, Panel, Picture, Report};
use crate::text::visible;
use serde_json::{Value, json};

/// More would make the page slow, and nobody reads them.
const MOST_FAILURES: usize = 500;
const MOST_OTHERS: usize = 3000;

/// Fills `page`, which extends the common frame.
pub fn fill(page: &str, context: &Value) -> anyhow::Result<String> {
    let mut templates = minijinja::Environment::new();
    templates.add_template("frame.html", include_str!("templates/frame.html"))?;
    templates.add_template("page.html", page)?;
    templates.add_filter("prose", prose);
    templates.add_global("language", if is_russian() { "ru" } else { "en" });
    // Through our own `Value`, since `serde_json` keeps its numbers in a form that only it can read.
    let context: crate::model::Value = serde_json::from_str(&context.to_string())?;
    Ok(templates
        .get_template("page.html")?
        .render(minijinja::value::Serde(&context))?
        + "\n")
}

/// A sentence as HTML, in which words between backticks are code.
fn prose(text: &str) -> minijinja::Value {
    let pieces: Vec<_> = text.split('`').collect();
    let mut html = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        let escaped = minijinja::HtmlEscape(piece);
        let follows_an_opening_backtick = index % 2 == 1;
        let is_closed = index + 1 < pieces.len();
        html += &match (follows_an_opening_backtick, is_closed) {
            (true, true) => format!("<code>{escaped}</code>"),
            (true, false) => format!("`{escaped}"),
            (false, _) => escaped.to_string(),
        };
    }
    minijinja::Value::from_safe_string(html)
}

fn picture(picture: &Picture) -> Value {
    let panel = |panel: &Panel| {
        let row = |(r, row): (usize, &Vec<String>)| {
            row.iter()
                .enumerate()
                .map(|(c, cell)| json!({"text": visible(cell), "marked": panel.marks.contains(&[r, c])}))
                .collect::<Vec<_>>()
        };
        json!({"title": visible(&panel.title), "rows": panel.rows.iter().enumerate().map(row).collect::<Vec<_>>()})
    };
    match picture {
        Picture::Grids { panels, caption } => {
            json!({"panels": panels.iter().map(panel).collect::<Vec<_>>(), "text": visible(&caption.join("\n"))})
        }
        Picture::Diff { expected, actual } => {
            json!({"diff": text_diff::lines(expected, actual, 60)})
        }
        Picture::Lines(lines) => json!({"text": visible(&lines.join("\n"))}),
    }
}

fn details(finding: &Finding) -> Value {
    let shown = |text: Option<String>| visible(&text.unwrap_or_default());
    json!({
        "title": visible(&format!("{} · {}", finding.task, finding.title())),
        "message": visible(&finding.message),
        "extent": shown((finding.cases.len() > 1).then(|| wording::extent(finding))),
        "hint": shown(finding.hint.clone()),
        "place": shown(finding.place.as_ref().map(|place| format!("{}:{}  {}", place.file, place.line, place.code))),
        "call": shown(finding.call.clone()),
        "typed": shown(finding.stdin.as_deref().filter(|lines| !lines.is_empty()).map(wording::typed_lines)),
        "pictures": finding.pictures.iter().map(picture).collect::<Vec<_>>(),
        "output": visible(&finding.output),
        "origin": shown(wording::origin(finding)),
        "command": visible(&finding.example.command),
    })
}

pub fn render(report: &Report) -> anyhow::Result<String> {
    let case = |case: &CaseReport| {
        let body = case
            .verdict
            .is_failure()
            .then(|| details(&wording::as_finding(report, case)));
        json!({"id": visible(&case.id), "verdict": case.verdict.label(), "rules": visible(&case.rules.join(", ")), "body": body})
    };
    let others = report
        .cases
        .iter()
        .filter(|case| !case.verdict.is_failure());
    let listed: Vec<_> = report
        .failures()
        .take(MOST_FAILURES)
        .chain(others.take(MOST_OTHERS))
        .map(case)
        .collect();
    let unlisted = report.cases.len() - listed.len();
    let tasks: Vec<_> = wording::task_lines(report)
        .iter()
        .map(|line| json!({"task": visible(&line.task), "text": line.text}))
        .collect();
    let context = json!({
        "title": wording::conclusion(report),
        "passed": report.passed,
        "heading": visible(&wording::heading(report)),
        "tasks": tasks,
        "notes": wording::notes(report).iter().map(|note| visible(note)).collect::<Vec<_>>(),
        "findings": report.findings.iter().map(details).collect::<Vec<_>>(),
        "cases": listed,
        "unlisted": (unlisted > 0).then(|| tr!("Not listed here: {unlisted}. The JSON report has every case.", "Не показано: {unlisted}. Все тесты есть в отчёте JSON.")),
        "words": {
            "findings": tr!("Findings", "Причины ошибок"),
            "cases": tr!("Cases", "Тесты"),
            "filter": tr!("Filter by name, rule or verdict", "Фильтр по имени, правилу или вердикту"),
            "only_failing": tr!("Only failing cases", "Только непройденные"),
            "shown": tr!("Shown:", "Показано:"),
            "printed": tr!("It printed:", "Напечатано:"),
            "alone": tr!("Run it alone:", "Запустить отдельно:"),
        },
    });
    fill(include_str!("templates/report.html"), &context)
}
