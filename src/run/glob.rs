//! Patterns for the ids and tags of cases.

/// Whether the whole of `text` fits `glob`, in which `*` stands for any text, slashes included.
///
/// No other character is special, since the names of cases are full of `?`, `[` and `{`.
pub fn fits_glob(glob: &str, text: &str) -> bool {
    let Some((start, after_start)) = glob.split_once('*') else {
        return glob == text;
    };
    let (middle, end) = after_start.rsplit_once('*').unwrap_or(("", after_start));
    let inner = text
        .strip_prefix(start)
        .and_then(|rest| rest.strip_suffix(end));
    let Some(mut rest) = inner else {
        return false;
    };
    for piece in middle.split('*') {
        match rest.split_once(piece) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::fits_glob;

    #[test]
    fn a_star_is_any_text_and_nothing_else_is_wild() {
        for glob in ["*", "t/*", "*/a?", "t/*/[x]/*", "t**?", "t/f/[x]/a?*"] {
            assert!(fits_glob(glob, "t/f/[x]/a?"), "{glob}");
        }
        for (glob, text) in [
            ("a?", "ab"),
            ("[a]*", "a"),
            ("ab*ba", "aba"),
            ("*b*a*", "ab"),
            ("a", "ab"),
        ] {
            assert!(!fits_glob(glob, text), "{glob}");
        }
    }
}
