//! Whether a program's three endings can be told apart. It may use any words, so games are compared with one another.

use super::engine::Ending;
use crate::locale::tr;
use crate::text::shorten;
use std::collections::{BTreeSet, HashSet};

/// The lines that a program printed only when a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Closing(BTreeSet<String>);

/// The lines that a program printed while games went on, without their numbers.
#[derive(Default)]
pub struct Routine(HashSet<String>);

/// How a game ended, and what the program said then.
pub struct Finish {
    pub ending: Ending,
    pub closing: Closing,
}

/// A game whose closing words do not tell its ending.
pub struct Misleading {
    /// Its index among the games that were compared.
    pub game: usize,
    pub message: String,
}

/// The line without its numbers, which name moves and scores and so change from game to game.
pub fn without_numbers(line: &str) -> String {
    line.split(|character: char| character.is_ascii_digit())
        .filter(|piece| !piece.trim_matches([' ', ',', '.']).is_empty())
        .collect()
}

impl Routine {
    pub fn learn<'a>(&mut self, lines: impl IntoIterator<Item = &'a String>) {
        for line in lines {
            self.0.insert(without_numbers(line));
        }
    }

    /// Those of a game's last lines that are not routine.
    pub fn closing(&self, lines: &[String]) -> Closing {
        let is_special = |line: &&String| !self.0.contains(&without_numbers(line));
        Closing(lines.iter().filter(is_special).cloned().collect())
    }
}

impl Closing {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the two are equal but for numbers.
    pub fn reads_like(&self, other: &Self) -> bool {
        self.wording() == other.wording()
    }

    fn wording(&self) -> BTreeSet<String> {
        self.0.iter().map(|line| without_numbers(line)).collect()
    }

    fn lines(&self) -> Vec<String> {
        self.0.iter().cloned().collect()
    }
}

/// Whether a line says that the user has won, in the exercise's words or nearly so.
pub fn claims_user_won(lines: &[String]) -> bool {
    lines.iter().any(|line| {
        let mut letters = line.to_lowercase();
        letters.retain(char::is_alphanumeric);
        line.contains(Ending::User.words()) || letters == "youwon" || letters == "youwin"
    })
}

/// The ending as a noun phrase for a message.
pub fn describe(ending: Ending) -> String {
    match ending {
        Ending::User => tr!("the user's win", "победа игрока"),
        Ending::Computer => tr!("the computer's win", "победа компьютера"),
        Ending::Tie => tr!("a tie", "ничья"),
    }
}

/// Every game whose closing words mislead, the most plainly wrong first.
pub fn misleading(games: &[Finish]) -> Vec<Misleading> {
    let comparison = Comparison::of(games);
    let mut faults = Vec::new();
    for (game, finish) in games.iter().enumerate() {
        if let Some(message) = comparison.complaint_about(finish) {
            faults.push(Misleading { game, message });
        }
    }
    // Of two games with the same words, the one whose ending has other words elsewhere is the odd one.
    faults.sort_by_key(|fault| comparison.has_fixed_words(games[fault.game].ending));
    faults
}

/// The finishes of all games, against which each is held.
struct Comparison<'a> {
    games: &'a [Finish],
    /// The endings whose games all close with the very same words.
    with_fixed_words: Vec<Ending>,
}

impl<'a> Comparison<'a> {
    fn of(games: &'a [Finish]) -> Self {
        let mut with_fixed_words = Ending::ALL.to_vec();
        with_fixed_words.retain(|&ending| {
            let first = closings_of(games, ending).next();
            closings_of(games, ending).all(|closing| Some(closing) == first)
        });
        Self {
            games,
            with_fixed_words,
        }
    }

    fn has_fixed_words(&self, ending: Ending) -> bool {
        self.with_fixed_words.contains(&ending)
    }

    fn complaint_about(&self, game: &Finish) -> Option<String> {
        let what = describe(game.ending);
        if game.closing.is_empty() {
            return Some(tr!(
                "The game ends in {what}, but the program does not say so.",
                "Исход игры — {what}, но программа об этом не сообщает."
            ));
        }
        let lines = game.closing.lines();
        let said = shorten(&lines.join(" / "), 120);
        if game.ending != Ending::User && claims_user_won(&lines) {
            return Some(tr!(
                "The game ends in {what}, but the program says “{said}”.",
                "Исход игры — {what}, но программа пишет «{said}»."
            ));
        }
        let confusable = self.games.iter().find(|other| {
            other.ending != game.ending
                && (self.sound_alike(game, other) || self.says_both(game, other))
        })?;
        let other = describe(confusable.ending);
        Some(tr!(
            "The game ends in {what}, but the program says “{said}”, as it does after {other}.",
            "Исход игры — {what}, но программа пишет «{said}», как и при исходе «{other}»."
        ))
    }

    fn sound_alike(&self, game: &Finish, other: &Finish) -> bool {
        if self.has_fixed_words(game.ending) && self.has_fixed_words(other.ending) {
            // "Player 1 wins" and "Player 2 wins" differ, although only in a number.
            game.closing == other.closing
        } else {
            game.closing.reads_like(&other.closing)
        }
    }

    /// Whether `game` closes with words of its own ending and, on top of them, with those of the other's.
    fn says_both(&self, game: &Finish, other: &Finish) -> bool {
        if !self.has_fixed_words(other.ending) {
            return false;
        }
        let said = &game.closing.0;
        let foreign = &other.closing.0;
        let own_closings = || closings_of(self.games, game.ending).map(|closing| &closing.0);
        // Words that every game of this ending has too, such as "Bye", announce nothing.
        let is_common = own_closings().all(|own| foreign.is_subset(own));
        !is_common
            && own_closings()
                .any(|own| own != said && !own.is_subset(foreign) && own | foreign == *said)
    }
}

fn closings_of(games: &[Finish], ending: Ending) -> impl Iterator<Item = &Closing> {
    let with_this_ending = games.iter().filter(move |game| game.ending == ending);
    with_this_ending.map(|game| &game.closing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Ending::*;

    /// The indexes of the games that mislead.
    fn faults(games: &[(Ending, &str)]) -> Vec<usize> {
        let finish = |&(ending, text): &(Ending, &str)| Finish {
            ending,
            closing: Closing(text.lines().map(String::from).collect()),
        };
        let finishes: Vec<_> = games.iter().map(finish).collect();
        misleading(&finishes)
            .iter()
            .map(|fault| fault.game)
            .collect()
    }

    #[test]
    fn any_distinct_words_will_do() {
        assert_eq!(
            faults(&[(User, "Player 1"), (Computer, "Player 2"), (Tie, "🤝")]),
            [0; 0]
        );
        assert_eq!(
            faults(&[
                (User, "Yes\nBye"),
                (User, "Great\nBye"),
                (Computer, "No\nBye"),
                (Tie, "Bye")
            ]),
            [0; 0]
        );
    }

    #[test]
    fn the_odd_game_comes_first() {
        assert_eq!(
            faults(&[(Tie, "Tie"), (Computer, "Mine"), (Computer, "Tie")]),
            [2, 0]
        );
        assert_eq!(
            faults(&[(Tie, "Tie"), (Computer, "Mine"), (Computer, "Mine\nTie")]),
            [2]
        );
        assert_eq!(faults(&[(User, "Hooray"), (Computer, "You won!")]), [1]);
    }
}
