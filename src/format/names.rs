//! The names of a road map's nodes: which spellings are one name, and which only look alike.

use foldhash::{HashMap, HashMapExt};

use super::{Content, Notes, text};
use crate::words;
use crate::world::{Edge, Names, Node};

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
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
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

/// The names of `count` nodes numbered from `first`, as `line` states them.
///
/// A short file can claim millions of nodes. If its edges could not reach most of them, those without a road are left
/// out and the edges renumbered, so that time and memory follow what is in the file.
pub(super) fn numbered(first: u32, count: u32, edges: &mut [Edge], line: &str, content: &Content) -> Names {
    const MOST_UNJOINED: usize = 1 << 16;
    if count as usize <= 2 * edges.len() + MOST_UNJOINED {
        return Names::Numbered { first, count };
    }
    let chosen = [&content.options.from, &content.options.to].into_iter().flatten();
    let chosen = chosen.filter_map(|id| id.trim().parse::<u32>().ok()?.checked_sub(first).filter(|&node| node < count));
    let mut kept: Vec<Node> =
        edges.iter().flat_map(|edge| [edge.from, edge.to]).chain([0, count - 1]).chain(chosen).collect();
    kept.sort_unstable();
    kept.dedup();
    let renumbered = |node| kept.partition_point(|&other| other < node) as Node;
    for edge in edges {
        (edge.from, edge.to) = (renumbered(edge.from), renumbered(edge.to));
    }
    let left_out = words::grouped(u64::from(count) - kept.len() as u64);
    content.notes.add_at(line, format!("left out {left_out} of these nodes, which have no road"));
    Names::Listed(kept.iter().map(|&node| (u64::from(first) + u64::from(node)).to_string()).collect())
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
