//! Whether a program's stdout has the pieces that it must, and none that it must not.

use super::Run;
use crate::judge::compare::{Comparer, is_on};
use crate::judge::judgement::{Checked, Judgement, Stop};
use crate::locale::tr;
use crate::model::{Content, ProgramEnd, Unmet};
use crate::text::shorten;
use std::borrow::Cow;

/// How many characters a message spends on a piece of binary data.
const LONGEST_BYTES: usize = 96;

/// The pieces under one key of a case.
struct Pieces {
    texts: Vec<String>,
    /// If so, each character of `texts` stands for one byte.
    are_binary: bool,
}

impl Run<'_> {
    pub(super) fn check_pieces(&self) -> Checked {
        let wanted = self.read_pieces(&self.demands.contains)?;
        let forbidden = self.read_pieces(&self.demands.absent)?;
        if !wanted.texts.is_empty() {
            self.check_wanted(&wanted)?;
        }
        if !forbidden.texts.is_empty() {
            self.check_forbidden(&forbidden)?;
        }
        Ok(())
    }

    fn comparer(&self) -> Comparer<'_> {
        Comparer::of_text(&self.options)
    }

    fn read_pieces(&self, contents: &[Content]) -> Checked<Pieces> {
        let bytes = contents.iter().map(|content| self.read(content));
        let bytes = bytes.collect::<Checked<Vec<_>>>()?;
        let are_binary = bytes.iter().any(|piece| str::from_utf8(piece).is_err());
        let mut texts = Vec::new();
        for piece in bytes {
            let text = match are_binary {
                true => one_character_a_byte(&piece),
                false => self.expected_text(&piece),
            };
            if let Some(fault) = self.comparer().fault_in_pattern(&text) {
                return Err(Stop::fault_of(self.case, fault));
            }
            texts.push(text);
        }
        Ok(Pieces { texts, are_binary })
    }

    fn check_wanted(&self, wanted: &Pieces) -> Checked {
        let readings = match wanted.are_binary {
            true => vec![one_character_a_byte(&self.trace.stdout).into()],
            false => self.readings(&wanted.texts.join("\n")),
        };
        let mut index = 0;
        for reading in &readings {
            match self.comparer().first_missing(&wanted.texts, reading) {
                Some(missing) => index = index.max(missing),
                None => return Ok(()),
            }
        }
        let message = self.why_missing(wanted, index, &readings);
        Err(Judgement::wrong(message)
            .showing(Unmet::MissingPiece, self.printed())
            .into())
    }

    fn why_missing(&self, wanted: &Pieces, index: usize, readings: &[Cow<str>]) -> String {
        let stands_in = |text: &str| self.comparer().finds(&wanted.texts[index], text);
        let with_prompts = self.seen.with_prompts().and_then(|all| all.as_text());
        let piece = self.name(wanted, index);
        if index > 0 && readings.iter().any(|reading| stands_in(reading)) {
            let earlier = self.name(wanted, index - 1);
            tr!(
                "The output must have {piece} after {earlier}.",
                "В выводе {piece} должно стоять после {earlier}."
            )
        } else if with_prompts.is_some_and(stands_in) {
            tr!(
                "The output must have {piece}. It stands only in a prompt, which does not count.",
                "В выводе должно быть {piece}. Оно есть только в приглашении ко вводу, а это не считается."
            )
        } else {
            tr!(
                "The output must have {piece}, but does not.",
                "В выводе должно быть {piece}, а его нет."
            )
        }
    }

    fn check_forbidden(&self, forbidden: &Pieces) -> Checked {
        let is_waiting = self.trace.end == ProgramEnd::Waiting && !self.is_piped();
        let text = match self.without_last_prompt() {
            _ if forbidden.are_binary => one_character_a_byte(&self.trace.stdout).into(),
            Some(text) if is_waiting && !is_on(self.options.prompts) => text.into(),
            _ => self.readings("").swap_remove(0),
        };
        let is_there = |piece: &String| self.comparer().finds(piece, &text);
        let Some(index) = forbidden.texts.iter().position(is_there) else {
            return Ok(());
        };
        let piece = self.name(forbidden, index);
        let message = tr!(
            "The output must not have {piece}, but does.",
            "В выводе не должно быть {piece}, а оно есть."
        );
        Err(Judgement::wrong(message)
            .showing(Unmet::ForbiddenPiece, self.printed())
            .into())
    }

    /// A piece as a message names it.
    fn name(&self, pieces: &Pieces, index: usize) -> String {
        let piece = &pieces.texts[index];
        if pieces.are_binary {
            let bytes = piece.chars().map(|byte| format!("{:02x}", u32::from(byte)));
            let bytes = shorten(&Vec::from_iter(bytes).join(" "), LONGEST_BYTES);
            return tr!("the bytes {bytes}", "сочетание байтов {bytes}");
        }
        self.comparer().name_piece(piece)
    }
}

/// Lets binary data be searched as text.
fn one_character_a_byte(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}
