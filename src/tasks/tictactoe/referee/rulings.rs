//! From the records of all games to one ruling for each rule.

use super::super::endings::{self, Routine, claims_user_won};
use super::super::engine::{Board, Ending, LINES, PROMPT, Sign};
use super::super::picture::{layout_diff, panel, stray_board_title};
use super::randomness::Evidence;
use super::record::{Cause, End, Fault, Record};
use crate::locale::tr;
use crate::model::{Picture, Ruling, Verdict};
use crate::text::{as_displayed, shorten};
use crate::wording::labelled;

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

fn not_reached(rule: &'static str) -> Ruling {
    Ruling::new(
        Some(rule),
        Verdict::NotRun,
        tr!(
            "No game got far enough to test this.",
            "Ни одна партия не дошла до этой проверки."
        ),
    )
}

pub fn without_a_game(ruling: Ruling) -> Vec<Ruling> {
    let mut rulings = RULES.map(not_reached).to_vec();
    match rulings.iter_mut().find(|other| other.rule == ruling.rule) {
        Some(slot) => *slot = ruling,
        None => rulings.push(ruling),
    }
    rulings
}

pub fn rule_on(records: &[Record], evidence: &Evidence, strict: bool) -> Vec<Ruling> {
    let mut broken = faults_in_play(records, evidence);
    broken.extend(
        records
            .iter()
            .filter_map(|record| drawing_fault(record, strict)),
    );
    broken.extend(
        records
            .iter()
            .find(|record| {
                record
                    .boards
                    .first()
                    .is_some_and(|board| *board != Board::opening())
            })
            .map(|record| {
                let message = tr!(
                    "The first board must have the computer's X in the centre, and no other mark.",
                    "На первом поле должен стоять X компьютера в центре, и больше ничего."
                );
                let (wanted, got) = (
                    panel(crate::wording::expected_title(), Board::opening()),
                    panel(crate::wording::actual_title(), record.boards[0]),
                );
                let pictures = vec![Picture::Grids {
                    panels: vec![wanted.clone(), got.against(&wanted)],
                    caption: Vec::new(),
                }];
                Ruling {
                    pictures,
                    ..Ruling::new(Some("first-move"), Verdict::Wrong, message)
                }
            }),
    );
    if broken
        .iter()
        .all(|ruling| ruling.rule != Some("random-move"))
    {
        broken.extend(
            evidence
                .complaint()
                .map(|message| Ruling::new(Some("random-move"), Verdict::Wrong, message)),
        );
    }

    let any = |test: &dyn Fn(&Record) -> bool| records.iter().any(test);
    let ruling = |rule: &'static str| {
        let tested = match rule {
            "layout" | "first-move" => any(&|record| !record.boards.is_empty()),
            "valid-move" => any(&|record| record.refused_entries > 0),
            "victory" | "outcome" => any(&|record| matches!(record.end, End::Finished { .. })),
            _ => any(&|record| record.choices().next().is_some()),
        };
        match broken
            .iter()
            .filter(|ruling| ruling.rule == Some(rule))
            .min_by_key(|ruling| ruling.entries.len())
        {
            Some(shortest) => shortest.clone(),
            None if !tested => not_reached(rule),
            None if rule == "random-move" && !evidence.is_established() => {
                let message = tr!(
                    "random-move is not established: there were too few distinct games, as with a program seeded from the clock. That is no failure.",
                    "Правило random-move не установлено: различных партий слишком мало, как бывает при seed от часов. Это не ошибка."
                );
                Ruling::new(Some(rule), Verdict::Pass, message)
            }
            None => Ruling::new(Some(rule), Verdict::Pass, String::new()),
        }
    };
    RULES.map(ruling).to_vec()
}

fn faults_in_play(records: &[Record], evidence: &Evidence) -> Vec<Ruling> {
    let mut routine = Routine::default();
    let is_fault =
        |record: &Record, cause| matches!(&record.end, End::Fault(fault) if fault.cause == cause);
    records
        .iter()
        .for_each(|record| routine.learn(&record.routine_words));
    // Where games stop early, one that ended on an unseen move may have stopped early too.
    let trust_unseen = !records
        .iter()
        .any(|record| is_fault(record, Cause::StoppedEarly));
    let (finished, closings): (Vec<_>, Vec<_>) = records
        .iter()
        .filter_map(|record| match record.end {
            End::Finished { ending, unseen } if trust_unseen || !unseen => {
                Some((record, (ending, routine.closing(&record.last_words))))
            }
            _ => None,
        })
        .unzip();
    let misleading = endings::misleading(&closings);
    let announced: Vec<_> = (0..finished.len())
        .filter(|index| misleading.iter().all(|(other, _)| other != index))
        .map(|index| finished[index].last_board())
        .collect();

    // A game that is over and not announced: a line was missed if the same sign's other lines are seen, and this one never.
    let unannounced = |board: Board| {
        let sign = if board.has_won(Sign::O) {
            Sign::O
        } else {
            Sign::X
        };
        let same_line = |other: &Board| {
            LINES.iter().any(|line| {
                board.fills(line, sign)
                    && *other != board
                    && LINES
                        .iter()
                        .all(|each| other.fills(each, sign) == (each == line))
            })
        };
        let other_lines_seen = announced.iter().any(|other| other.has_won(sign));
        if board.has_won(sign) && other_lines_seen && !announced.iter().any(same_line) {
            "victory"
        } else {
            "outcome"
        }
    };
    let stopped_early = |record: &Record| {
        let closing = routine.closing(&record.last_words);
        let sounds_like = |wanted: &[Ending]| {
            closings
                .iter()
                .any(|(ending, words)| wanted.contains(ending) && words.reads_like(&closing))
        };
        let as_a_win = claims_user_won(&record.last_words)
            || !closing.is_empty() && sounds_like(&[Ending::User, Ending::Computer]);
        // A false line may spoil some ties too, so the words must be those of all ties to mean one.
        let ties = || closings.iter().filter(|(ending, _)| *ending == Ending::Tie);
        let as_a_tie =
            ties().next().is_some() && ties().all(|(_, words)| words.reads_like(&closing));
        if as_a_win && !as_a_tie {
            "victory"
        } else {
            "outcome"
        }
    };

    let moves_go_astray = records
        .iter()
        .any(|record| is_fault(record, Cause::Rule("user-move")));
    let mut rulings = Vec::new();
    for record in records {
        let End::Fault(fault) = &record.end else {
            continue;
        };
        let is_stuck =
            fault.cause == Cause::Rule("computer-move") && fault.verdict == Verdict::Timeout;
        if let Some(reason) = evidence
            .reason_for_a_hang(record.last_board())
            .filter(|_| is_stuck)
        {
            let message = format!("{} {reason}", fault.message);
            rulings.push(Ruling {
                message,
                ..show_game("random-move", record, fault)
            });
            continue;
        }
        let rule = match fault.cause {
            // Where the user's mark goes astray, the board that follows cannot be laid to the computer.
            Cause::Rule("computer-move") if moves_go_astray && fault.verdict == Verdict::Wrong => {
                continue;
            }
            Cause::AfterRefusal if moves_go_astray => continue,
            Cause::AfterRefusal => "valid-move",
            Cause::Rule(rule) => rule,
            Cause::WentOn => unannounced(record.last_board()),
            Cause::StoppedEarly => stopped_early(record),
        };
        rulings.push(show_game(rule, record, fault));
    }
    let misses_lines = rulings.iter().any(|ruling| ruling.rule == Some("victory"));
    if misses_lines {
        // A line that goes unseen, or is seen where there is none, spoils endings too. One cause is enough.
        rulings.retain(|ruling| ruling.rule != Some("outcome") || ruling.verdict != Verdict::Wrong);
    } else if let Some((index, message)) = misleading.into_iter().next() {
        // Where some ties are announced rightly, one that is called a win has a line seen in it.
        let is_a_tie = |board: &Board| board.ending() == Some(Ending::Tie);
        let own = &closings[index].1;
        let other_ties_differ = closings
            .iter()
            .any(|(ending, words)| *ending == Ending::Tie && !words.reads_like(own));
        let is_called_a_win = is_a_tie(&finished[index].last_board())
            && other_ties_differ
            && closings
                .iter()
                .any(|(ending, words)| *ending != Ending::Tie && words.reads_like(own));
        rulings.push(show_game(
            if is_called_a_win {
                "victory"
            } else {
                "outcome"
            },
            finished[index],
            &Fault::wrong(Cause::WentOn, message, None),
        ));
    }
    rulings
}

fn drawing_fault(record: &Record, strict: bool) -> Option<Ruling> {
    let (picture, message) = match (&record.misdrawn, &record.end) {
        (Some(shown), _) => (
            layout_diff(shown.board, &shown.text),
            tr!(
                "The printed board differs from the exercise's.",
                "Напечатанное поле отличается от образца."
            ),
        ),
        (None, End::Finished { ending, .. }) if strict && record.refused_entries == 0 => {
            let told = |board: &Board| {
                board.display()
                    + if board.turn() == Some(Sign::O) {
                        PROMPT
                    } else {
                        ""
                    }
            };
            let expected = format!(
                "{}{}\n",
                record.boards.iter().map(told).collect::<String>(),
                ending.words()
            );
            let message = tr!(
                "--strict asks for the words and boards of the exercise's example game.",
                "С --strict нужны те же слова и поля, что в примере партии."
            );
            let actual = as_displayed(&record.transcript);
            if expected == actual {
                return None;
            }
            (Picture::Diff { expected, actual }, message)
        }
        _ => return None,
    };
    Some(Ruling {
        pictures: vec![picture],
        ..Ruling::new(Some("layout"), Verdict::Wrong, message)
    })
}

/// The game as a strip of small boards, each with its new mark stressed.
fn show_game(rule: &'static str, record: &Record, fault: &Fault) -> Ruling {
    let mut panels = Vec::new();
    for (moves, &board) in record
        .boards
        .iter()
        .enumerate()
        .skip(record.boards.len().saturating_sub(5))
    {
        let before = moves
            .checked_sub(1)
            .map_or(Board::default(), |earlier| record.boards[earlier]);
        let number = moves + 1;
        panels.push(panel(tr!("move {number}", "ход {number}"), board).against(&panel("", before)));
    }
    panels.extend(
        fault.shown.map(|shown| {
            panel(stray_board_title(), shown).against(&panel("", record.last_board()))
        }),
    );
    let said = record
        .last_words
        .iter()
        .rev()
        .take(2)
        .rev()
        .map(|line| shorten(line, 80))
        .collect::<Vec<_>>()
        .join(" / ");
    let caption = (fault.verdict == Verdict::Wrong && !said.is_empty())
        .then(|| labelled(&tr!("last words", "в конце"), &said));
    Ruling {
        entries: record.entries.clone(),
        pictures: vec![Picture::Grids {
            panels,
            caption: caption.into_iter().collect(),
        }],
        place: fault.place.clone(),
        ..Ruling::new(Some(rule), fault.verdict, fault.message.clone())
    }
}
