//! Keeps a CI runner from obeying what a solution printed.
//!
//! GitHub's runner takes `##[` anywhere in a line of its log for a command, and `::` at the start of one. Any report may
//! end up in that log, so each format spells those marks in a way that its own readers decode to the same text.

/// How a format writes the two marks.
pub struct Spelling {
    hashes: &'static str,
    colons: &'static str,
}

/// For JSON and TAP, whose texts are quoted and so never start a line.
pub const QUOTED: Spelling = Spelling {
    hashes: r"#\u0023[",
    colons: "::",
};
pub const MARKUP: Spelling = Spelling {
    hashes: "#&#35;[",
    colons: ":&#58;",
};
/// Plain text has no escapes, so the backslash stays in view.
pub const PLAIN: Spelling = Spelling {
    hashes: r"##\[",
    colons: r"\::",
};

impl Spelling {
    pub fn defuse(&self, text: &str) -> String {
        let defuse_line = |line: &str| {
            let line = line.replace("##[", self.hashes);
            if line.trim_start().starts_with("::") {
                line.replacen("::", self.colons, 1)
            } else {
                line
            }
        };
        text.split_inclusive('\n').map(defuse_line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_reads_back_as_it_was() {
        let text = "###[error] ##[group]";
        let defused = QUOTED.defuse(&serde_json::to_string(text).unwrap());
        assert!(!defused.contains("##["), "{defused}");
        assert_eq!(serde_json::from_str::<String>(&defused).unwrap(), text);
    }

    #[test]
    fn colons_count_only_at_the_start_of_a_line() {
        assert_eq!(MARKUP.defuse("a::b\n  ::c::d\n"), "a::b\n  :&#58;c::d\n");
    }
}
