//! Shrinks the input of a piped program: by lines, and then by bytes.

use super::identity::hash;
use crate::model::{Examiner, Patience, Trial, Verdict};
use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

/// How many small inputs one search may try.
const MOST_WORK: usize = 500;
/// An input counts once more for every so many bytes, and so many times if the program hangs on it.
const BYTES_OF_A_UNIT_OF_WORK: usize = 64 << 10;
const WORK_OF_A_HANG: usize = 20;
/// So many inputs are asked at once. It does not depend on the machine, so that runs agree.
const INPUTS_A_ROUND: usize = 4;
/// From an input of at most so many parts, every run of parts and every two of them are tried as well.
const FEW_PARTS: usize = 14;
/// Only a slow program meets this. For the others the work decides.
const LONGEST_SEARCH: Duration = Duration::from_secs(120);

/// The ranges of bytes to leave out of an input, in order.
type Cut = Vec<Range<usize>>;
/// Gives the offset of each part of an input, and then its length.
type Division = fn(&[u8]) -> Vec<usize>;

/// The search for one smallest input.
struct Search<'s, 'a> {
    examiner: &'s dyn Examiner,
    start: &'s Trial<'a>,
    fails_alike: &'s dyn Fn(&Trial) -> bool,
    smallest: Trial<'a>,
    /// The input of `smallest`.
    bytes: Vec<u8>,
    tried: HashSet<u64>,
    work: usize,
    deadline: Instant,
}

/// The smallest input found on which the program fails as on `start`, by the reference's answers.
pub fn shrink_bytes<'a>(
    examiner: &dyn Examiner,
    start: &Trial<'a>,
    fails_alike: &dyn Fn(&Trial) -> bool,
) -> anyhow::Result<Trial<'a>> {
    let Some(content) = start.case.input.exact_stdin() else {
        return Ok(start.clone());
    };
    let mut search = Search {
        examiner,
        start,
        fails_alike,
        smallest: start.clone(),
        bytes: content.read()?.into_owned(),
        tried: HashSet::new(),
        work: 0,
        deadline: Instant::now() + LONGEST_SEARCH,
    };
    // If the reference sides with the solution against a stored case, any smaller failure is another one.
    if start.is_stored() && search.first_that_fails(vec![Cut::new()])?.is_none() {
        return Ok(start.clone());
    }
    let whole = search.bytes.len();
    search.cut_by(lines)?;
    loop {
        let before = search.bytes.len();
        search.cut_by(characters)?;
        if search.bytes.len() == before && !search.cut_anything_of(characters)? {
            break;
        }
    }
    Ok(if search.bytes.len() < whole {
        search.smallest
    } else {
        start.clone()
    })
}

impl Search<'_, '_> {
    /// Leaves out all the parts, each half, each quarter, and so on down to single ones.
    fn cut_by(&mut self, division: Division) -> anyhow::Result<()> {
        let mut size = (division(&self.bytes).len() - 1).next_power_of_two();
        while size > 0 {
            // The parts before this one have been tried.
            let mut next = 0;
            loop {
                let offsets = division(&self.bytes);
                let parts = offsets.len() - 1;
                let starts = (next..parts).step_by(size).take(MOST_WORK);
                let cuts = starts
                    .map(|start| Vec::from([offsets[start]..offsets[parts.min(start + size)]; 1]));
                match self.first_that_fails(cuts.collect())? {
                    Some(index) => next += index * size,
                    None => break,
                }
            }
            size /= 2;
        }
        Ok(())
    }

    /// Leaves out one run of parts from anywhere, or two parts, such as a pair of brackets. Tells whether it could.
    fn cut_anything_of(&mut self, division: Division) -> anyhow::Result<bool> {
        let offsets = division(&self.bytes);
        let parts = offsets.len() - 1;
        let is_few = parts <= FEW_PARTS;
        let mut cuts = Vec::new();
        for size in (2..if is_few { parts } else { 4 }).rev() {
            let runs = offsets.windows(size + 1).take(MOST_WORK);
            cuts.extend(runs.map(|run| Vec::from([run[0]..run[size]; 1])));
        }
        let part = |index: usize| offsets[index]..offsets[index + 1];
        for first in (0..parts).take_while(|_| is_few) {
            cuts.extend((first + 2..parts).map(|second| vec![part(first), part(second)]));
        }
        Ok(self.first_that_fails(cuts)?.is_some())
    }

    /// Takes the first of the cuts after which the program still fails alike, and gives its index.
    fn first_that_fails(&mut self, cuts: Vec<Cut>) -> anyhow::Result<Option<usize>> {
        let mut cuts = cuts.into_iter().enumerate().peekable();
        while cuts.peek().is_some() && self.work < MOST_WORK && Instant::now() < self.deadline {
            let candidates = cuts
                .by_ref()
                .map(|(index, cut)| (index, without(&self.bytes, &cut)));
            let untried = candidates.filter(|(_, bytes)| !self.tried.contains(&hash(bytes)));
            let round: Vec<_> = untried.take(INPUTS_A_ROUND).collect();
            let trials = self.ask(round.iter().map(|(_, bytes)| &bytes[..]))?;
            for (index, bytes) in round {
                self.tried.insert(hash(&bytes));
                let content = bytes[..].into();
                let own = trials
                    .iter()
                    .find(|trial| trial.case.input.exact_stdin() == Some(&content));
                if let Some(failure) = own.filter(|trial| (self.fails_alike)(trial)) {
                    self.smallest = failure.clone();
                    self.bytes = bytes;
                    return Ok(Some(index));
                }
            }
        }
        Ok(None)
    }

    fn ask<'b>(
        &mut self,
        inputs: impl Iterator<Item = &'b [u8]>,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        let case = &self.start.case;
        let mut asked = Vec::new();
        for bytes in inputs {
            self.work += 1 + bytes.len() / BYTES_OF_A_UNIT_OF_WORK;
            asked.push(case.input.piping(bytes));
        }
        // On a busy machine a brief wait would turn answers into timeouts, and reports would differ.
        let patience = match self.start.verdict {
            Verdict::Timeout => Patience::Brief,
            _ => Patience::UntilFirstTimeout,
        };
        let trials = self.examiner.examine(asked, case, patience)?;
        if trials.iter().any(|trial| trial.verdict == Verdict::Timeout) {
            self.work += WORK_OF_A_HANG;
        }
        Ok(trials)
    }
}

fn without(bytes: &[u8], cut: &Cut) -> Vec<u8> {
    let mut kept = bytes.to_vec();
    for range in cut.iter().rev() {
        kept.drain(range.clone());
    }
    kept
}

fn lines(bytes: &[u8]) -> Vec<usize> {
    offsets(
        bytes
            .split_inclusive(|&byte| byte == b'\n')
            .map(<[u8]>::len),
    )
}

/// A character of UTF-8 stays whole, since half of one would be a new fault in the input. Any other byte is a part.
fn characters(bytes: &[u8]) -> Vec<usize> {
    offsets(bytes.utf8_chunks().flat_map(|chunk| {
        let whole = chunk.valid().chars().map(char::len_utf8);
        whole.chain(chunk.invalid().iter().map(|_| 1))
    }))
}

fn offsets(lengths: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut offsets = vec![0];
    for length in lengths {
        offsets.push(offsets[offsets.len() - 1] + length);
    }
    offsets
}
