//! From the records of all games to one ruling for each rule.

use super::randomness::Evidence;
use super::record::{End, Record};
use super::{blame, exhibits};
use crate::locale::tr;
use crate::model::{Ruling, Verdict};

/// The rules that games can test, in the order of the report.
pub const RULES: [&str; 8] = [
    "layout",
    "first-move",
    "valid-move",
    "user-move",
    "computer-move",
    "random-move",
    "victory",
    "outcome",
];

/// The rulings when no game could be started, for the reason that `obstacle` gives.
pub fn without_a_game(obstacle: Ruling) -> Vec<Ruling> {
    let mut rulings = RULES.map(not_reached).to_vec();
    match rulings.iter_mut().find(|other| other.rule == obstacle.rule) {
        Some(slot) => *slot = obstacle,
        None => rulings.push(obstacle),
    }
    rulings
}

/// One ruling for each of [`RULES`]. A rule that several games break is shown by the shortest of them.
pub fn rule_on(records: &[Record], evidence: &Evidence, strict: bool) -> Vec<Ruling> {
    let breaches = all_breaches(records, evidence, strict);
    let ruling_on = |rule: &'static str| {
        let of_this_rule = breaches.iter().filter(|breach| breach.rule == Some(rule));
        match of_this_rule.min_by_key(|breach| breach.entries.len()) {
            Some(shortest) => shortest.clone(),
            None => unbroken(rule, records, evidence),
        }
    };
    RULES.map(ruling_on).to_vec()
}

/// A ruling for every time that a rule was broken.
fn all_breaches(records: &[Record], evidence: &Evidence, strict: bool) -> Vec<Ruling> {
    let mut breaches = blame::breaches_in_play(records, evidence);
    for record in records {
        if let Some(shown) = &record.misdrawn {
            breaches.push(exhibits::misdrawn_board(shown));
        } else if strict {
            breaches.extend(exhibits::departure_from_the_example(record));
        }
    }
    if let Some(record) = records.iter().find(|record| record.opens_wrongly()) {
        breaches.push(exhibits::wrong_opening(record.boards[0]));
    }

    // A game that shows the fault tells more than a count of games does.
    let random_move = Some("random-move");
    if breaches.iter().all(|breach| breach.rule != random_move)
        && let Some(complaint) = evidence.complaint()
    {
        breaches.push(Ruling::new(random_move, Verdict::Wrong, complaint));
    }
    breaches
}

/// The ruling on a rule that no game broke.
fn unbroken(rule: &'static str, records: &[Record], evidence: &Evidence) -> Ruling {
    if !records.iter().any(|record| tests(record, rule)) {
        return not_reached(rule);
    }
    let remark = if rule == "random-move" && !evidence.is_established() {
        tr!(
            "random-move is not established: there were too few distinct games, as with a program seeded from the clock. That is no failure.",
            "Правило random-move не установлено: различных партий слишком мало, как бывает при seed от часов. Это не ошибка."
        )
    } else {
        String::new()
    };
    Ruling::new(Some(rule), Verdict::Pass, remark)
}

/// Whether this game got far enough to test the rule.
fn tests(record: &Record, rule: &str) -> bool {
    match rule {
        "layout" | "first-move" => !record.boards.is_empty(),
        "valid-move" => record.refused_entries > 0,
        "victory" | "outcome" => matches!(record.end, End::Finished { .. }),
        _ => record.has_a_computers_move(),
    }
}

fn not_reached(rule: &'static str) -> Ruling {
    let message = tr!(
        "No game got far enough to test this.",
        "Ни одна партия не дошла до этой проверки."
    );
    Ruling::new(Some(rule), Verdict::NotRun, message)
}
