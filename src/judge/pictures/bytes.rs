//! Bytes that differ: as text if they are meant as text, and else in hex.

use super::texts::of_texts;
use crate::judge::compare::is_exact;
use crate::locale::tr;
use crate::model::{Comparison, Picture};
use crate::text::{decoded, shared_start};
use crate::wording::{actual_title, expected_title, labelled};

/// How many bytes are shown, and how many of them stand before the first difference.
const SHOWN_BYTES: usize = 20;
const BYTES_BEFORE: usize = 8;

pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.contains(&0) || str::from_utf8(bytes).is_err()
}

pub fn of_bytes(expected: &[u8], actual: &[u8], options: &Comparison) -> Vec<Picture> {
    if !is_binary(expected) || !is_exact(options) {
        return of_texts(&decoded(expected), &decoded(actual), options);
    }
    let offset = shared_start(expected, actual);
    let (wanted, got) = (expected.len(), actual.len());
    vec![Picture::Lines(vec![
        tr!(
            "In hex, around offset {offset} (0x{offset:x}); bytes in all: {wanted} expected, {got} yours",
            "Байты около смещения {offset} (0x{offset:x}); всего байтов: ожидалось {wanted}, у вас {got}"
        ),
        labelled(&expected_title(), &in_hex(expected, offset)),
        labelled(&actual_title(), &in_hex(actual, offset)),
    ])]
}

/// The bytes around `offset`, with the one that stands there in brackets.
fn in_hex(bytes: &[u8], offset: usize) -> String {
    let start = offset.saturating_sub(BYTES_BEFORE);
    let mut cells = Vec::from_iter((start > 0).then(|| "…".to_string()));
    for (index, byte) in bytes.iter().enumerate().skip(start).take(SHOWN_BYTES) {
        cells.push(if index == offset {
            format!("[{byte:02x}]")
        } else {
            format!("{byte:02x}")
        });
    }
    if offset == bytes.len() {
        cells.push(tr!("[end]", "[конец]"));
    } else if bytes.len() > start + SHOWN_BYTES {
        cells.push("…".into());
    }
    cells.join(" ")
}
