//! The names of a road map's nodes: which spellings are one name, and which only look alike.

use std::collections::HashMap;

use super::{Notes, text};
use crate::words;
use crate::world::Node;

/// Numbers each name as it first appears. Two Unicode forms of a name are one node, which keeps the first spelling.
#[derive(Default)]
pub(super) struct NameTable {
    /// By `words::canonical`.
    nodes: HashMap<String, Node>,
    /// The few first spellings that are not canonical.
    spellings: Vec<(Node, String)>,
}

impl NameTable {
    /// The node of this name, which is added if it is new.
    pub(super) fn node(&mut self, name: &str) -> Node {
        let key = words::canonical(name);
        if let Some(&node) = self.nodes.get(key.as_ref()) {
            return node;
        }
        let node = self.nodes.len() as Node;
        if key != name {
            self.spellings.push((node, name.to_owned()));
        }
        self.nodes.insert(key.into_owned(), node);
        node
    }

    pub(super) fn contains(&self, name: &str) -> bool {
        self.nodes.contains_key(words::canonical(name).as_ref())
    }

    /// The canonical names, in no order.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.nodes.keys().map(String::as_str)
    }

    /// Each node's name, in order.
    pub(super) fn into_names(self) -> Vec<String> {
        let mut names = vec![String::new(); self.nodes.len()];
        let canonical = self.nodes.into_iter().map(|(name, node)| (node, name));
        canonical.chain(self.spellings).for_each(|(node, name)| names[node as usize] = name);
        names
    }
}

/// Notes names that differ only in case, spacing or punctuation, since one is probably a slip for the other.
pub(super) fn note_lookalikes(names: &[String], notes: &Notes) {
    let mut seen = HashMap::new();
    // 1.5 and 15 are not alike.
    for name in names.iter().filter(|name| name.contains(char::is_alphabetic)) {
        let first = *seen.entry(text::folded(&words::canonical(name))).or_insert(name);
        if first != name {
            let (first, name) = (text::quoted(first), text::quoted(name));
            notes.add(format!("{first} and {name} are two nodes; if they are one, spell them alike"));
        }
    }
}
