//! A file's bytes as text, whether it was saved as UTF-8 or UTF-16, and with any line ends.

use crate::locale::{phrase, tr};
use anyhow::{Context, bail};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// What is wrong with a file that cannot be decoded, and what to do about it.
pub fn not_unicode() -> (&'static str, &'static str) {
    (
        phrase(
            "this is neither UTF-8 nor UTF-16",
            "файл записан не в UTF-8 и не в UTF-16",
        ),
        phrase("save the file as UTF-8", "сохраните его в UTF-8"),
    )
}

/// The text of a file, with no byte order mark and with lines that end in LF.
pub struct Decoded {
    pub text: String,
    /// The offset in `text` of the first U+FFFD, if some bytes could not be decoded.
    pub first_damage: Option<usize>,
}

/// A file's bytes. A file of more than `limit` bytes is refused as `FileTooLarge`.
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let message = tr!(
            "the file is larger than the limit of {} MiB",
            "файл больше допустимых {} МиБ",
            limit >> 20
        );
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// A file's text as [`decode`] gives it, or an error that names the file.
pub fn read_text(path: &Path, limit: u64) -> anyhow::Result<String> {
    let name = path.display();
    let bytes = read_limited(path, limit)
        .with_context(|| tr!("cannot read `{name}`", "не удалось прочитать `{name}`"))?;
    let Decoded { text, first_damage } = decode(&bytes);
    if let Some(offset) = first_damage {
        let line = text[..offset].split('\n').count();
        let (cause, advice) = not_unicode();
        bail!("{name}:{line}: {cause}; {advice}");
    }
    Ok(text)
}

/// UTF-16 shows by its byte order mark, or else by the zero byte beside a first ASCII character.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => UTF_16LE,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let (stored, is_damaged) = encoding_of(bytes).decode_without_bom_handling(bytes);
    let mut text = stored.trim_start_matches(BYTE_ORDER_MARK).to_string();
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let first_damage = if is_damaged {
        text.find(char::REPLACEMENT_CHARACTER)
    } else {
        None
    };
    Decoded { text, first_damage }
}

/// A file's bytes with texts added in its own encoding and with its own line ends.
///
/// Each text comes with an offset in what [`decode`] gives. The offsets are in rising order.
pub fn with_additions(bytes: &[u8], additions: &[(usize, String)]) -> Vec<u8> {
    let encoding = encoding_of(bytes);
    let (stored, _) = encoding.decode_without_bom_handling(bytes);
    let line_end = ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| stored.contains(end))
        .unwrap_or("\n");

    let mut rest = stored.trim_start_matches(BYTE_ORDER_MARK);
    let mut result = stored[..stored.len() - rest.len()].to_string();
    let mut previous_offset = 0;
    for (offset, addition) in additions {
        let (before, after) =
            rest.split_at(stored_length(rest, offset.saturating_sub(previous_offset)));
        result.push_str(before);
        result.push_str(&addition.replace('\n', line_end));
        rest = after;
        previous_offset = previous_offset.max(*offset);
    }
    result.push_str(rest);
    encode(result, encoding)
}

/// How many bytes at the start of `stored` come to `decoded_length` once each CRLF is an LF.
fn stored_length(stored: &str, decoded_length: usize) -> usize {
    let mut length = 0;
    for _ in 0..decoded_length {
        match stored.as_bytes()[length..] {
            [] => break,
            [b'\r', b'\n', ..] => length += 2,
            _ => length += 1,
        }
    }
    length
}

/// `encoding_rs` reads UTF-16, but does not write it.
fn encode(text: String, encoding: &Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.into_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_save_a_text_reads_the_same_and_survives_an_addition() {
        for encoding in [UTF_8, UTF_16LE, UTF_16BE] {
            for mark in ["", "\u{feff}"] {
                for line_end in ["\n", "\r\n", "\r"] {
                    let saved = |text: &str| {
                        encode(format!("{mark}{}", text.replace('\n', line_end)), encoding)
                    };
                    let bytes = saved("a: я\nc: 😀\n");
                    let decoded = decode(&bytes);
                    assert_eq!(decoded.text, "a: я\nc: 😀\n");
                    assert_eq!(decoded.first_damage, None);

                    let additions = [(6, "b: 1\n".into()), (14, "d: 2\n".into())];
                    assert_eq!(
                        with_additions(&bytes, &additions),
                        saved("a: я\nb: 1\nc: 😀\nd: 2\n")
                    );
                }
            }
        }
    }

    #[test]
    fn only_bytes_that_do_not_decode_are_damage() {
        assert_eq!(decode(b"a\r\n\xf5").first_damage, Some(2));
        assert_eq!(decode(b"a\0b").first_damage, Some(1));
        assert_eq!(decode("a\u{fffd}".as_bytes()).first_damage, None);
    }
}
