//! Builds one map of the tree, with its merged entries and without duplicate keys.

use super::node::{Entry, Node};
use crate::locale::{phrase, tr};
use crate::model::Name;
use crate::suite::problem::{Fault, quoted};
use std::collections::HashSet;

/// Gathers the entries of a map: its own, and those that `<<` brings from other maps.
#[derive(Default)]
pub struct MapBuilder {
    entries: Vec<Entry>,
    inherited: Vec<Entry>,
    keys: HashSet<Name>,
}

impl MapBuilder {
    pub fn add(&mut self, entry: Entry, faults: &mut Vec<Fault>) {
        if self.keys.insert(entry.key.clone()) {
            self.entries.push(entry);
        } else {
            let cause = tr!(
                "duplicate key {}",
                "ключ {} повторяется",
                quoted(&entry.key)
            );
            faults.push(Fault::at(
                entry.offset,
                cause,
                phrase("keep one of the two", "оставьте один из двух"),
            ));
        }
    }

    /// Inherits the entries of a map, or of a list of maps. They all get the offset of the `<<`.
    pub fn merge(&mut self, node: Node, offset: usize, faults: &mut Vec<Fault>) {
        let sources = match node {
            Node::List(sources) => sources,
            single => vec![single],
        };
        for source in sources {
            let Node::Map(entries) = source else {
                faults.push(Fault::at(
                    offset,
                    phrase("`<<` merges maps only", "`<<` объединяет только словари"),
                    phrase(
                        "give it a map or an alias of one",
                        "укажите словарь или ссылку на него",
                    ),
                ));
                continue;
            };
            self.inherited
                .extend(entries.into_iter().map(|entry| Entry { offset, ..entry }));
        }
    }

    /// A map's own key wins over an inherited one, and an earlier source over a later.
    pub fn finish(mut self) -> Node {
        for entry in self.inherited {
            if self.keys.insert(entry.key.clone()) {
                self.entries.push(entry);
            }
        }
        self.entries.sort_by_key(|entry| entry.offset);
        Node::Map(self.entries)
    }
}
