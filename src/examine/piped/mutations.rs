//! Changes to the bytes of an input, of the kinds on which programs tend to differ.

use crate::model::random::{self, Rng};
use std::ops::Range;

/// Numbers at which signs, widths and spellings change.
const EXTREMES: [&str; 24] = [
    "0",
    "-1",
    "1",
    "-0",
    "+1",
    "007",
    "255",
    "256",
    "32768",
    "65536",
    "1000000000",
    "2147483647",
    "2147483648",
    "-2147483648",
    "-2147483649",
    "4294967296",
    "9007199254740993",
    "9223372036854775807",
    "9223372036854775808",
    "-9223372036854775808",
    "18446744073709551616",
    "0.5",
    "1e9",
    "",
];

/// Bytes that stored inputs seldom have: controls, other line ends, wide characters, and what is not UTF-8.
const RARE: [&[u8]; 18] = [
    b" ",
    b"\t",
    b"\n",
    b"\r\n",
    b"\r",
    b"\0",
    b"\x0b",
    b"\x0c",
    b"\x1b",
    b"\x7f",
    b"\x80",
    b"\xff",
    "é".as_bytes(),
    "ß".as_bytes(),
    "\u{a0}".as_bytes(),
    "\u{2028}".as_bytes(),
    "\u{feff}".as_bytes(),
    "\u{1f600}".as_bytes(),
];

/// How many of an input's numbers get each extreme in turn.
const NUMBERS_CHANGED: usize = 3;
/// How often a piece may be repeated. The larger counts pass the usual sizes of buffers.
const REPEATS: [usize; 8] = [2, 2, 3, 4, 20, 130, 1100, 4200];
const LONGEST_PIECE: usize = 12;
/// A change that would make an input larger than this is not made.
const LARGEST_INPUT: usize = 32 << 10;

/// The changes that are always worth trying, the likeliest to tell first.
pub fn systematic(bytes: &[u8]) -> Vec<Vec<u8>> {
    let body = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').collect();
    let mut changed = vec![
        Vec::new(),
        body.to_vec(),
        [bytes, b"\n"].concat(),
        [b"\n", bytes].concat(),
        lines.join(&b"\r\n"[..]),
        bytes.repeat(2),
        bytes.to_ascii_uppercase(),
    ];
    // From the end, since the first number is often a count of the others.
    for number in numbers(bytes).into_iter().rev().take(NUMBERS_CHANGED) {
        changed.push(with_other_sign(bytes, number.clone()));
        changed.extend(EXTREMES.map(|extreme| replaced(bytes, number.clone(), extreme.as_bytes())));
    }
    for place in [body.len() / 2, body.len(), 0] {
        changed.extend(RARE.map(|rare| replaced(bytes, place..place, rare)));
    }
    let middle = body.len() / 2;
    changed.extend((b'!'..=b'~').map(|byte| replaced(bytes, middle..middle, &[byte])));
    changed
}

/// The input after one to three changes. Some of them take a part of `other`.
pub fn at_random(bytes: &[u8], other: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random::pick(rng, &[1, 1, 1, 2, 2, 3]) {
        let changed = match rng.u32(..8) {
            0 | 1 => with_another_number(&bytes, rng),
            2 | 3 => with_other_lines(&bytes, other, rng),
            _ => None,
        };
        let changed = changed.unwrap_or_else(|| with_other_bytes(&bytes, other, rng));
        if changed.len() <= LARGEST_INPUT {
            bytes = changed;
        }
    }
    bytes
}

/// Nothing if the input has no number.
fn with_another_number(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let number = any_of(&numbers(bytes), rng)?;
    let value: i64 = str::from_utf8(&bytes[number.clone()])
        .ok()?
        .parse()
        .unwrap_or(0);
    let spelt = match rng.u32(..5) {
        0 => return Some(with_other_sign(bytes, number)),
        1 => value.saturating_add(rng.i64(-2..=2)).to_string(),
        2 => rng.i64(-100..=1000).to_string(),
        _ => random::pick(rng, &EXTREMES).into(),
    };
    Some(replaced(bytes, number, spelt.as_bytes()))
}

/// Nothing if an input has no line.
fn with_other_lines(bytes: &[u8], other: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let own_lines = lines(bytes);
    let line = any_of(&own_lines, rng)?;
    let foreign = any_of(&lines(other), rng)?;
    let before = line.start..line.start;
    Some(match rng.u32(..6) {
        0 => replaced(bytes, line, b""),
        1 => replaced(bytes, before, &bytes[any_of(&own_lines, rng)?]),
        2 => replaced(bytes, before, &other[foreign]),
        3 => replaced(bytes, line, &other[foreign]),
        4 => [&bytes[..line.end], &other[foreign.start..]].concat(),
        _ => [bytes, other].concat(),
    })
}

fn with_other_bytes(bytes: &[u8], other: &[u8], rng: &mut Rng) -> Vec<u8> {
    let part = piece(bytes, rng);
    let before = part.start..part.start;
    let first_byte = part.start..part.end.min(part.start + 1);
    let place = if rng.bool() {
        before
    } else {
        first_byte.clone()
    };
    match rng.u32(..12) {
        0 => replaced(bytes, part, b""),
        1 => replaced(bytes, first_byte, b""),
        2 => bytes[..part.start].to_vec(),
        3 => {
            let repeated = if rng.bool() { part } else { first_byte };
            let times = random::pick(rng, &REPEATS);
            replaced(bytes, repeated.clone(), &bytes[repeated].repeat(times))
        }
        4 => replaced(bytes, part, &other[piece(other, rng)]),
        5 => replaced(bytes, place, &other[piece(other, rng)]),
        6 | 7 => replaced(bytes, place, random::pick(rng, &RARE)),
        8 => replaced(bytes, place, &[rng.u8(..)]),
        _ => replaced(bytes, place, &[rng.u8(b' '..=b'~')]),
    }
}

/// A few bytes from anywhere. It is empty at the end of the input.
fn piece(bytes: &[u8], rng: &mut Rng) -> Range<usize> {
    let start = random::below(rng, bytes.len() + 1);
    start
        ..bytes
            .len()
            .min(start + 1 + random::below(rng, LONGEST_PIECE))
}

fn any_of(ranges: &[Range<usize>], rng: &mut Rng) -> Option<Range<usize>> {
    (!ranges.is_empty()).then(|| random::pick(rng, ranges))
}

/// Where each run of digits stands, with the minus before it.
fn numbers(bytes: &[u8]) -> Vec<Range<usize>> {
    let mut numbers = Vec::new();
    let mut start = 0;
    for run in bytes.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let sign = usize::from(bytes[..start].ends_with(b"-"));
            numbers.push(start - sign..start + run.len());
        }
        start += run.len();
    }
    numbers
}

/// Where each line stands, with its newline.
fn lines(bytes: &[u8]) -> Vec<Range<usize>> {
    let mut end = 0;
    let place_of = |line: &[u8]| {
        end += line.len();
        end - line.len()..end
    };
    bytes
        .split_inclusive(|&byte| byte == b'\n')
        .map(place_of)
        .collect()
}

fn with_other_sign(bytes: &[u8], number: Range<usize>) -> Vec<u8> {
    match bytes[number.start] {
        b'-' => replaced(bytes, number.start..number.start + 1, b""),
        _ => replaced(bytes, number.start..number.start, b"-"),
    }
}

fn replaced(bytes: &[u8], part: Range<usize>, new: &[u8]) -> Vec<u8> {
    [&bytes[..part.start], new, &bytes[part.end..]].concat()
}
