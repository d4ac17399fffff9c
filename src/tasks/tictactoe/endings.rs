//! Whether a program's three endings can be told apart. It may use any words, so games are compared with one another.

use super::engine::Ending;
use crate::locale::tr;
use crate::text::shorten;
use std::collections::{BTreeSet, HashSet};

/// The lines that a program printed only when a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Closing(BTreeSet<String>);

/// Lines printed while games went on.
#[derive(Default)]
pub struct Routine(HashSet<String>);

/// Numbers in a line name moves and scores, and so change from game to game.
pub fn without_numbers(line: &str) -> String {
    line.split(|c: char| c.is_ascii_digit())
        .filter(|piece| !piece.trim_matches([' ', ',', '.']).is_empty())
        .collect()
}

impl Routine {
    pub fn learn(&mut self, words: &[String]) {
        self.0
            .extend(words.iter().map(|line| without_numbers(line)));
    }

    pub fn closing(&self, words: &[String]) -> Closing {
        Closing(
            words
                .iter()
                .filter(|line| !self.0.contains(&without_numbers(line)))
                .cloned()
                .collect(),
        )
    }
}

impl Closing {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn reads_like(&self, other: &Self) -> bool {
        let wording = |closing: &Self| {
            closing
                .0
                .iter()
                .map(|line| without_numbers(line))
                .collect::<BTreeSet<_>>()
        };
        wording(self) == wording(other)
    }

    fn quoted(&self) -> String {
        shorten(&self.0.iter().cloned().collect::<Vec<_>>().join(" / "), 120)
    }
}

pub fn claims_user_won(words: &[String]) -> bool {
    words.iter().any(|line| {
        let letters = line
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "");
        line.contains(Ending::User.words()) || ["youwon", "youwin"].contains(&letters.as_str())
    })
}

pub fn describe(ending: Ending) -> String {
    match ending {
        Ending::User => tr!("the user's win", "победа игрока"),
        Ending::Computer => tr!("the computer's win", "победа компьютера"),
        Ending::Tie => tr!("a tie", "ничья"),
    }
}

/// Every game whose closing words mislead, with the reason.
pub fn misleading(games: &[(Ending, Closing)]) -> Vec<(usize, String)> {
    let of = |ending: Ending| {
        games
            .iter()
            .filter(move |game| game.0 == ending)
            .map(|game| &game.1)
    };
    // "Player 1 wins" and "Player 2 wins" differ, although only in a number.
    let constant =
        Ending::ALL.map(|ending| of(ending).all(|closing| Some(closing) == of(ending).next()));
    let fault = |(ending, closing): &(Ending, Closing)| {
        let (what, said) = (describe(*ending), closing.quoted());
        if closing.is_empty() {
            return Some(tr!(
                "The game ends in {what}, but the program does not say so.",
                "Исход игры — {what}, но программа об этом не сообщает."
            ));
        }
        if *ending != Ending::User && claims_user_won(&Vec::from_iter(closing.0.iter().cloned())) {
            return Some(tr!(
                "The game ends in {what}, but the program says “{said}”.",
                "Исход игры — {what}, но программа пишет «{said}»."
            ));
        }
        let (other, _) =
            games
                .iter()
                .filter(|(other, _)| other != ending)
                .find(|(other, words)| {
                    let alike = if constant[*ending as usize] && constant[*other as usize] {
                        words == closing
                    } else {
                        words.reads_like(closing)
                    };
                    let says_both = constant[*other as usize]
                        && !words.0.is_subset(
                            &closing
                                .0
                                .iter()
                                .filter(|line| of(*ending).all(|own| own.0.contains(*line)))
                                .cloned()
                                .collect(),
                        )
                        && of(*ending).any(|own| {
                            !words.0.is_superset(&own.0)
                                && &own.0 | &words.0 == closing.0
                                && own != closing
                        });
                    alike || says_both
                })?;
        let other = describe(*other);
        Some(tr!(
            "The game ends in {what}, but the program says “{said}”, as it does after {other}.",
            "Исход игры — {what}, но программа пишет «{said}», как и при исходе «{other}»."
        ))
    };
    let mut faults: Vec<_> = games
        .iter()
        .enumerate()
        .filter_map(|(index, game)| Some((index, fault(game)?)))
        .collect();
    // Of two games with the same words, the one whose ending has other words elsewhere is the odd one.
    faults.sort_by_key(|(index, _)| constant[games[*index].0 as usize]);
    faults
}

#[cfg(test)]
mod tests {
    use super::*;
    use Ending::*;

    fn faults(games: &[(Ending, &str)]) -> Vec<usize> {
        let closing = |text: &str| {
            Routine::default().closing(&text.lines().map(String::from).collect::<Vec<_>>())
        };
        misleading(
            &games
                .iter()
                .map(|(ending, text)| (*ending, closing(text)))
                .collect::<Vec<_>>(),
        )
        .into_iter()
        .map(|fault| fault.0)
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
