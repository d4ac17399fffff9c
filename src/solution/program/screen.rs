//! What stands on a person's screen besides a program's stdout: the lines typed, and prompts that are kept apart.
//!
//! An adapter knows which text is a prompt. It prints that between two marks, so that we need not guess.

use memchr::memmem::find;

const PROMPT_START: &[u8] = b"\x1b_prompt:";
const PROMPT_END: &[u8] = b"\x1b\\";
/// In bytes: how much is shown of what is typed in one go.
const LONGEST_ECHO: usize = 16 << 10;

/// Text that a person sees at some point of stdout, though it is no part of the answer.
pub struct Aside {
    /// How many bytes of stdout come before it.
    at: usize,
    text: Vec<u8>,
    pub is_prompt: bool,
}

impl Aside {
    pub fn typed(at: usize, text: &[u8]) -> Self {
        let text = match text.get(..LONGEST_ECHO) {
            Some(start) => [start, "…\n".as_bytes()].concat(),
            None => text.to_vec(),
        };
        Self {
            at,
            text,
            is_prompt: false,
        }
    }
}

/// Takes the marked prompts out of `printed`, looking no further back than `from`.
pub fn take_marked_prompts(printed: &mut Vec<u8>, from: usize) -> Vec<Aside> {
    let mut prompts = Vec::new();
    let Some(first) = find(&printed[from..], PROMPT_START) else {
        return prompts;
    };
    let marked = printed.split_off(from + first);
    let mut rest = &marked[..];
    while let Some(start) = find(rest, PROMPT_START)
        && let Some(length) = find(&rest[start + PROMPT_START.len()..], PROMPT_END)
    {
        printed.extend_from_slice(&rest[..start]);
        let (text, after) = rest[start + PROMPT_START.len()..].split_at(length);
        prompts.push(Aside {
            at: printed.len(),
            text: text.to_vec(),
            is_prompt: true,
        });
        rest = &after[PROMPT_END.len()..];
    }
    printed.extend_from_slice(rest);
    prompts
}

/// `printed` with these asides, which are in order, each at its place.
pub fn woven<'a>(printed: &[u8], asides: impl IntoIterator<Item = &'a Aside>) -> Vec<u8> {
    let mut whole = Vec::with_capacity(printed.len());
    let mut from = 0;
    for aside in asides {
        whole.extend_from_slice(&printed[from..aside.at]);
        whole.extend_from_slice(&aside.text);
        from = aside.at;
    }
    whole.extend_from_slice(&printed[from..]);
    whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marked_prompt_leaves_the_answer_and_stays_on_the_screen() {
        let mut printed =
            b"Hi\n\x1b_prompt:a:\n\x1b\\1\x1b_prompt:b: \x1b\\2\x1b_prompt:open".to_vec();
        let prompts = take_marked_prompts(&mut printed, 1);
        assert_eq!(printed, b"Hi\n12\x1b_prompt:open");
        assert_eq!(woven(&printed, &prompts), b"Hi\na:\n1b: 2\x1b_prompt:open");
    }
}
