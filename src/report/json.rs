//! The JSON report.

use super::runner_commands::QUOTED;
use crate::model::Report;
use std::io::Write;

/// A line for each case, so that a stored report stays small and diffs well.
pub fn write(report: &Report, out: &mut dyn Write) -> anyhow::Result<()> {
    Ok(serde::Serialize::serialize(
        report,
        &mut serde_json::Serializer::with_formatter(out, TwoLevels(0)),
    )
    .map_err(std::io::Error::from)?)
}

/// Breaks lines in the two outer levels only. It holds the current depth.
struct TwoLevels(usize);

impl TwoLevels {
    fn separate<W: ?Sized + Write>(
        &self,
        out: &mut W,
        first: bool,
        deepest: usize,
    ) -> std::io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        if self.0 <= deepest {
            write!(out, "\n{}", "  ".repeat(self.0))
        } else {
            Ok(())
        }
    }
}

impl serde_json::ser::Formatter for TwoLevels {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> std::io::Result<()> {
        if fragment.contains('#') {
            return out.write_all(QUOTED.defuse(fragment).as_bytes());
        }
        out.write_all(fragment.as_bytes())
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        self.0 += 1;
        out.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        self.0 -= 1;
        out.write_all(if self.0 == 0 { b"\n}\n" } else { b"}" })
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        self.0 += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        self.0 -= 1;
        out.write_all(b"]")
    }

    fn begin_object_key<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> std::io::Result<()> {
        self.separate(out, first, 1)
    }

    fn begin_array_value<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> std::io::Result<()> {
        self.separate(out, first, 2)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        out.write_all(b": ")
    }
}
