//! How a run stands to its baseline, in sentences.

use crate::locale::{cases, tr};
use crate::model::{CaseReport, Report};
use crate::text::shell_word;

/// How many ids or entries a note lists.
const MOST_LISTED: usize = 5;

/// `baseline` is the name of the file.
pub fn notes(report: &Report, baseline: &str) -> Vec<String> {
    let (known, new): (Vec<_>, Vec<_>) = report.failures().partition(|case| case.known);
    let mut notes = vec![tr!(
        "Baseline {baseline}: {} known to fail, {} new.",
        "Список {baseline}: известных ошибок {}, новых {}.",
        known.len(),
        new.len()
    )];
    if !new.is_empty() {
        let ids = first_of(new.iter().map(|case| case.id.clone()));
        notes.push(tr!("Not in the baseline:{ids}", "Нет в списке:{ids}"));
    }
    notes.extend(fixed(report, baseline));
    let unmatched = &report.gate.unmatched;
    if !unmatched.is_empty() {
        notes.push(tr!(
            "Entries of the baseline that match no case: {}{}",
            "Записей списка, которым не отвечает ни один тест: {}{}",
            unmatched.len(),
            first_of(unmatched.iter().cloned())
        ));
    }
    notes
}

/// What the baseline lists although it no longer fails, and the command that mends that.
fn fixed(report: &Report, baseline: &str) -> Option<String> {
    let fixed_cases: Vec<_> = report.fixed().collect();
    let globs: Vec<_> = report.gate.fixed_globs().collect();
    let count = fixed_cases.len() + globs.iter().map(|glob| glob.passed).sum::<usize>();
    if count == 0 {
        return None;
    }
    let globs = globs.iter().map(|glob| glob.glob.clone());
    let entries = first_of(globs.chain(fixed_cases.into_iter().map(with_reason)));
    let command = format!(
        "{} --baseline {} --update-baseline",
        report.run.command,
        shell_word(baseline)
    );
    Some(tr!(
        "In the baseline, but passing now: {}{entries}\nUpdate it: {command}",
        "В списке, но уже проходят: {}{entries}\nОбновите его: {command}",
        cases(count)
    ))
}

fn with_reason(case: &CaseReport) -> String {
    match &case.reason {
        Some(reason) => format!("{} # {reason}", case.id),
        None => case.id.clone(),
    }
}

fn first_of(entries: impl Iterator<Item = String>) -> String {
    let listed = entries.take(MOST_LISTED);
    listed.map(|entry| format!("\n  {entry}")).collect()
}
