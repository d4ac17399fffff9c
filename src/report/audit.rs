//! An audit for a person at a terminal.

use super::terminal::{BAD, BOLD, FAINT, GOOD, one_line, paint};
use crate::locale::cases;
use crate::locale::tr;
use crate::model::TaskAudit;
use crate::text::{points, visible};

pub fn render(description: &str, audits: &[TaskAudit]) -> String {
    let mut lines = vec![paint(
        FAINT,
        &tr!("Cases: {description}", "Тесты: {description}"),
    )];
    for audit in audits {
        lines.extend([
            String::new(),
            paint(BOLD, &format!("{}: {}", audit.task, cases(audit.cases))),
        ]);
        lines.extend((!audit.rules.is_empty()).then(|| {
            paint(
                FAINT,
                &tr!(
                    "  rule                  tested by  named by",
                    "  правило               проверяют  называют"
                ),
            )
        }));
        lines.extend(audit.rules.iter().map(|rule| {
            format!(
                "  {:<22}{:>9}{:>10}",
                one_line(&rule.rule),
                rule.tested_by,
                rule.exercised_by
            )
        }));
        if audit.mistakes.is_empty() {
            lines.push(tr!(
                "  No wrong solutions were tried; name a folder of them with --wrong.",
                "  Неверные решения не запускались; укажите папку с ними в --wrong."
            ));
        }
        for attempt in &audit.mistakes {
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
            lines.push(tr!(
                "  {sign} {:<40} score {:>5}%  {fate}",
                "  {sign} {:<40} баллы {:>5}%  {fate}",
                one_line(&attempt.id),
                points(attempt.score.round())
            ));
            lines.extend(attempt.witness.iter().flat_map(|witness| {
                visible(witness)
                    .lines()
                    .map(|line| format!("      {line}"))
                    .collect::<Vec<_>>()
            }));
        }
    }
    let attempts = || audits.iter().flat_map(|audit| &audit.mistakes);
    let (caught, all) = (
        attempts().filter(|attempt| attempt.caught).count(),
        attempts().count(),
    );
    let total = tr!(
        "The suite catches {caught} of {all} wrong solutions.",
        "Поймано неверных решений: {caught} из {all}."
    );
    lines.extend([
        String::new(),
        paint(if caught == all { GOOD } else { BAD }, &total),
        String::new(),
    ]);
    lines.join("\n")
}
