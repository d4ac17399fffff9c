//! `timeout` and `tags`, which several levels may give.

use super::problem::{Complaint, Fault, quoted};
use super::yaml::Node;
use crate::locale::{phrase, tr};
use crate::model::Name;
use std::sync::Arc;
use std::time::Duration;

/// A day, in seconds.
const LONGEST_TIMEOUT: f64 = 86_400.0;

/// `owner` is the map that holds the key.
pub fn timeout(seconds: Option<f64>, owner: &Node, faults: &mut Vec<Fault>) -> Option<Duration> {
    let seconds = seconds?;
    if seconds > 0.0 && seconds <= LONGEST_TIMEOUT {
        return Some(Duration::from_secs_f64(seconds));
    }
    let advice = tr!(
        "write seconds, more than 0 and at most {LONGEST_TIMEOUT}",
        "укажите число секунд: больше 0 и не больше {LONGEST_TIMEOUT}"
    );
    let offset = owner.offset_of(&["timeout"]);
    faults.push(Fault::at(
        offset,
        phrase(
            "this `timeout` is out of range",
            "такой `timeout` недопустим",
        ),
        advice,
    ));
    None
}

/// The `inherited` tags, and after them those that `owner` adds.
pub fn tags(
    own: &[String],
    inherited: &Arc<[Name]>,
    owner: &Node,
    faults: &mut Vec<Fault>,
) -> Arc<[Name]> {
    if own.is_empty() {
        return inherited.clone();
    }
    let mut tags = inherited.to_vec();
    for tag in own.iter().map(|tag| tag.trim()) {
        if tag.is_empty() || tag.contains(breaks_a_line) {
            let complaint = Complaint::new(
                tr!("{} is no tag", "{} — не тег", quoted(tag)),
                phrase("write a word", "напишите одно слово"),
            );
            faults.push(complaint.at(owner.offset_of(&["tags"])));
        } else if !tags.iter().any(|known| &**known == tag) {
            tags.push(tag.into());
        }
    }
    tags.into()
}

pub fn breaks_a_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}
