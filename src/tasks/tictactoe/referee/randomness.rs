//! Whether the computer picks at random.
//!
//! Each [`Event`] has a known probability at each move. While one has not happened, the chances that it would not are
//! multiplied. For a fair program that product falls below `DOUBT` with a probability of at most `DOUBT`.
//!
//! A program seeded from the clock repeats itself within a second, so of such games only one counts.

use super::events::Event;
use super::record::{Choice, Record};
use super::steering::Goal;
use crate::locale::tr;
use crate::tasks::tictactoe::engine::{Board, Sign};
use std::collections::{HashMap, HashSet};

/// What a fair program would do with a smaller chance than this proves a program unfair.
const DOUBT: f64 = 1e-12;

/// What the games so far say about the computer's randomness.
pub struct Evidence {
    /// Launches are known to get different random numbers, even within one second.
    pub independent: bool,
    games: usize,
    missing: Vec<MissingEvent>,
    /// While no two games have answered the same moves differently, the chance of that for a fair program.
    sameness: Option<f64>,
}

/// An event that no game has shown.
struct MissingEvent {
    event: Event,
    /// The chance that a fair program would not have shown it either.
    chance: f64,
}

impl MissingEvent {
    /// Whether any counted move could have been this event.
    fn was_possible(&self) -> bool {
        self.chance < 1.0
    }
}

impl Evidence {
    /// `seeded` says whether each launch was handed a seed of its own.
    pub fn weigh(records: &[Record], seeded: bool) -> Self {
        let varies = any_differ(records);
        // A program that is handed a seed may still read the clock, so this is asked of it too.
        let every_game_counts = differ_within_a_second(records);
        let counted = if every_game_counts {
            records.iter().collect()
        } else {
            one_game_a_second(records)
        };
        let has_moved = records.iter().any(Record::has_a_computers_move);
        Self {
            independent: every_game_counts || (seeded && varies),
            games: records.len(),
            missing: missing_events(&counted, records),
            sameness: (has_moved && !varies).then(|| chance_of_repeating(&counted, records)),
        }
    }

    /// What proves that the computer does not pick at random, if anything does.
    pub fn complaint(&self) -> Option<String> {
        let is_proof = |missing: &&MissingEvent| {
            missing.chance < DOUBT && (self.independent || missing.event.is_about_strategy())
        };
        if let Some(missing) = self.missing.iter().find(is_proof) {
            let habit = missing.event.describe_absence(self.games);
            return Some(tr!(
                "{habit} That is no chance.",
                "{habit} Это не случайность."
            ));
        }
        if self.sameness.is_some_and(|chance| chance < DOUBT) {
            return Some(tr!(
                "The computer plays the same game every time: it always answered the same moves in the same way. It follows a plan, or its random numbers have a fixed seed, as after `random.seed(1)` or with `rand()` and no `srand`.",
                "Компьютер каждый раз играет одну и ту же партию: на те же ходы он всегда отвечал одинаково. Он следует плану, или у случайных чисел постоянный seed, как после `random.seed(1)` или при `rand()` без `srand`."
            ));
        }
        None
    }

    /// Explains a hang on a board whose one free square the computer could have picked in other games, and never did.
    pub fn reason_for_a_hang(&self, board: Board) -> Option<String> {
        let [square] = board.free()[..] else {
            return None;
        };
        let shunned = self
            .missing
            .iter()
            .find(|missing| missing.event == Event::Picks(square) && missing.was_possible())?;
        Some(tr!(
            "Only square {square} is free. {}",
            "Свободна только клетка {square}. {}",
            shunned.event.describe_absence(self.games)
        ))
    }

    /// Whether the computer has shown every sign of chance.
    pub fn is_established(&self) -> bool {
        self.missing.is_empty() && self.sameness.is_none()
    }

    /// Whether more games would tell. An event that no game gave a chance to is not waited for.
    pub fn is_undecided(&self) -> bool {
        self.complaint().is_none() && self.missing.iter().any(MissingEvent::was_possible)
    }

    /// Whether games in later seconds may prove a strategy or a fixed seed.
    pub fn is_suspicious(&self) -> bool {
        let hints_at_a_plan = self
            .missing
            .iter()
            .any(|missing| missing.event.is_about_strategy() && missing.was_possible());
        self.complaint().is_none() && (hints_at_a_plan || self.sameness.is_some())
    }

    /// Positions in which a missing event can happen.
    pub fn goals(&self) -> Vec<Goal> {
        let goal_for = |missing: &MissingEvent| match missing.event {
            Event::PassesUpWin | Event::TakesWin => Some(Goal::Threat(Sign::X)),
            Event::LeavesThreat => Some(Goal::Threat(Sign::O)),
            _ => None,
        };
        self.missing.iter().filter_map(goal_for).collect()
    }
}

/// The events that none of the `records` shows, each with the chance of its absence from the `counted` games.
fn missing_events(counted: &[&Record], records: &[Record]) -> Vec<MissingEvent> {
    let all_choices: Vec<Choice> = records.iter().flat_map(Record::choices).collect();
    let counted_choices: Vec<Choice> = counted.iter().flat_map(|game| game.choices()).collect();
    let opens_wrongly = records.iter().any(Record::opens_wrongly);

    let mut missing = Vec::new();
    for event in Event::all() {
        // After a wrong opening, no move is the first reply that the exercise means.
        let is_moot = opens_wrongly && matches!(event, Event::FirstReply(_));
        if is_moot || all_choices.iter().any(|&choice| event.happens_in(choice)) {
            continue;
        }
        let chance = counted_choices
            .iter()
            .map(|choice| 1.0 - event.chance_on(choice.board()))
            .product();
        missing.push(MissingEvent { event, chance });
    }
    missing
}

/// Whether two of the games answered the same moves differently.
fn any_differ<'a>(records: impl IntoIterator<Item = &'a Record>) -> bool {
    let mut first_replies = HashMap::new();
    for choice in records.into_iter().flat_map(Record::choices) {
        let first_reply = *first_replies.entry(choice.history).or_insert(choice.square);
        if first_reply != choice.square {
            return true;
        }
    }
    false
}

/// Whether two launches that no clock tick divides differ, which a seed from the clock would not allow.
fn differ_within_a_second(records: &[Record]) -> bool {
    let mut by_second: HashMap<u64, Vec<&Record>> = HashMap::new();
    for record in records {
        if record.seconds.first == record.seconds.last {
            by_second
                .entry(record.seconds.first)
                .or_default()
                .push(record);
        }
    }
    by_second.into_values().any(any_differ)
}

/// Games of which no two can have had the same seed from the clock.
fn one_game_a_second(records: &[Record]) -> Vec<&Record> {
    let mut games: Vec<&Record> = Vec::new();
    for record in records {
        let has_a_new_seed = games
            .last()
            .is_none_or(|previous| previous.seconds.are_before(record.seconds));
        if has_a_new_seed {
            games.push(record);
        }
    }
    games
}

/// The chance that a fair program, in each of the `counted` games, gives the replies that it gave in earlier seconds.
fn chance_of_repeating(counted: &[&Record], records: &[Record]) -> f64 {
    let mut chance = 1.0;
    for game in counted {
        let answered_before: HashSet<_> = records
            .iter()
            .filter(|other| other.seconds.are_before(game.seconds))
            .flat_map(Record::choices)
            .map(|choice| choice.history)
            .collect();
        for choice in game.choices() {
            if answered_before.contains(choice.history) {
                chance /= choice.board().free().len() as f64;
            }
        }
    }
    chance
}
