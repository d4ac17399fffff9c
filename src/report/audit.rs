//! An audit for a person at a terminal.

use super::terminal::{BAD, BOLD, FAINT, GOOD, one_line, paint, separate};
use crate::locale::{cases, tr};
use crate::model::{Attempt, TaskAudit};
use crate::text::{points, visible};

/// `description` says which cases were audited.
pub fn render(description: &str, audits: &[TaskAudit]) -> String {
    let heading = paint(FAINT, &tr!("Cases: {description}", "Тесты: {description}"));
    let mut blocks = vec![vec![heading]];
    blocks.extend(audits.iter().map(task_lines));
    blocks.push(vec![total(audits)]);
    separate(blocks).join("\n") + "\n"
}

fn task_lines(audit: &TaskAudit) -> Vec<String> {
    let mut lines = vec![paint(
        BOLD,
        &format!("{}: {}", audit.task, cases(audit.cases)),
    )];
    if !audit.rules.is_empty() {
        let columns = tr!(
            "  rule                  tested by  named by",
            "  правило               проверяют  называют"
        );
        lines.push(paint(FAINT, &columns));
    }
    for rule in &audit.rules {
        let name = one_line(&rule.rule);
        lines.push(format!(
            "  {name:<22}{:>9}{:>10}",
            rule.tested_by, rule.exercised_by
        ));
    }
    if audit.mistakes.is_empty() {
        lines.push(tr!(
            "  No wrong solutions were tried; name a folder of them with --wrong.",
            "  Неверные решения не запускались; укажите папку с ними в --wrong."
        ));
    }
    for attempt in &audit.mistakes {
        lines.push(attempt_line(attempt));
        if let Some(witness) = &attempt.witness {
            lines.extend(visible(witness).lines().map(|line| format!("      {line}")));
        }
    }
    lines
}

fn attempt_line(attempt: &Attempt) -> String {
    let (sign, fate) = if attempt.caught {
        (
            paint(GOOD, "✓"),
            tr!(
                "caught, fails {}",
                "поймано, не пройдено: {}",
                cases(attempt.failed)
            ),
        )
    } else {
        (paint(BAD, "✗"), tr!("survives", "не поймано"))
    };
    let id = one_line(&attempt.id);
    let score = points(attempt.score.round());
    tr!(
        "  {sign} {id:<40} score {score:>5}%  {fate}",
        "  {sign} {id:<40} баллы {score:>5}%  {fate}"
    )
}

fn total(audits: &[TaskAudit]) -> String {
    let attempts = || audits.iter().flat_map(|audit| &audit.mistakes);
    let caught = attempts().filter(|attempt| attempt.caught).count();
    let all = attempts().count();
    let text = tr!(
        "The suite catches {caught} of {all} wrong solutions.",
        "Поймано неверных решений: {caught} из {all}."
    );
    paint(if caught == all { GOOD } else { BAD }, &text)
}
