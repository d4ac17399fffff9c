//! Tells apart the faults of a piped program that show in the same way, such as two wrong outputs.
//!
//! A shrunk input is little more than what sets off its fault. So a failing input in which its [`Shape`] does not
//! occur probably fails for another reason.

use crate::model::Input;

/// Of a larger input only the start counts.
const MOST_BYTES: usize = 64 << 10;

/// An input, with all digits alike, all letters alike, and all bytes past ASCII alike.
pub struct Shape(Vec<u8>);

impl Shape {
    /// It is empty for an input that has no exact bytes.
    pub fn of(input: &Input) -> Self {
        let bytes = input.exact_stdin().and_then(|content| content.read().ok());
        let bytes = bytes.unwrap_or_default();
        let class = |byte: &u8| match byte {
            b'0'..=b'9' => b'0',
            b'a'..=b'z' | b'A'..=b'Z' => b'a',
            0x80.. => 0x80,
            _ => *byte,
        };
        Self(bytes.iter().take(MOST_BYTES).map(class).collect())
    }

    /// Whether all of it stands in `other`, in order, with anything in between.
    pub fn occurs_in(&self, other: &Self) -> bool {
        let mut rest = other.0.iter();
        self.0.iter().all(|class| rest.any(|other| other == class))
    }

    /// Whether they differ only in how long their numbers, words and other runs are.
    pub fn is_like(&self, other: &Self) -> bool {
        self.runs().eq(other.runs())
    }

    fn runs(&self) -> impl Iterator<Item = u8> {
        self.0.chunk_by(u8::eq).map(|run| run[0])
    }
}
