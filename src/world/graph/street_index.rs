//! The named streets of a map, and which of them meet at each node.

use std::collections::HashMap;

use super::parts::GraphParts;
use crate::words;
use crate::world::Node;

const NONE: u32 = u32::MAX;

/// All the roads whose names differ at most in case, accents and punctuation.
#[derive(Debug)]
pub(super) struct NamedStreet {
    /// Safe to print.
    pub(super) name: String,
    pub(super) key: String,
    /// Indices of edges.
    pub(super) roads: Vec<u32>,
}

#[derive(Debug, Default)]
pub(super) struct StreetIndex {
    pub(super) streets: Vec<NamedStreet>,
    /// One street of each node, which is all that most have.
    first: Vec<u32>,
    /// A node and another of its streets, in ascending order.
    others: Vec<[u32; 2]>,
}

impl StreetIndex {
    pub(super) fn new(map: &GraphParts) -> Self {
        let (mut index, mut numbers, mut latest) = (Self::default(), HashMap::new(), ("", NONE));
        for (road, edge) in map.edges.iter().enumerate() {
            let name = map.streets.of(road).name.as_str();
            if name.is_empty() {
                continue;
            }
            if name != latest.0 {
                let number = numbers.entry(search_key(name)).or_insert_with_key(|key| {
                    index.streets.push(NamedStreet {
                        name: words::printable(name),
                        key: key.clone(),
                        roads: Vec::new(),
                    });
                    index.streets.len() as u32 - 1
                });
                latest = (name, *number);
                index.first.resize(map.names.count(), NONE);
            }
            let street = latest.1;
            index.streets[street as usize].roads.push(road as u32);
            for node in [edge.from, edge.to] {
                match &mut index.first[node as usize] {
                    first @ &mut NONE => *first = street,
                    first if *first != street => index.others.push([node, street]),
                    _ => {}
                }
            }
        }
        index.others.sort_unstable();
        index.others.dedup();
        index
    }

    /// The streets at a node, as indices of `streets`.
    pub(super) fn at(&self, node: Node) -> impl Iterator<Item = usize> {
        let first = self.first.get(node as usize).copied().filter(|&street| street != NONE);
        let others = &self.others[self.others.partition_point(|pair| pair[0] < node)..];
        let others = others.iter().take_while(move |pair| pair[0] == node).map(|pair| pair[1]);
        first.into_iter().chain(others).map(|street| street as usize)
    }
}

/// A name in lower case without accents, as its words with one space between them.
pub(super) fn search_key(name: &str) -> String {
    #[cfg(feature = "unicode")]
    let name: String = unicode_normalization::UnicodeNormalization::nfkd(name).collect();
    let mut key = String::new();
    for letter in name.chars().flat_map(char::to_lowercase) {
        match letter {
            '\u{300}'..='\u{36f}' | '\'' | '’' => {}
            // Unicode has no way to take these apart.
            'ß' => key.push_str("ss"),
            'æ' => key.push_str("ae"),
            'œ' => key.push_str("oe"),
            'ø' => key.push('o'),
            'ł' => key.push('l'),
            'đ' | 'ð' => key.push('d'),
            'ħ' => key.push('h'),
            'ı' => key.push('i'),
            'ς' => key.push('σ'),
            _ if letter.is_ascii_punctuation() || letter == '–' => key.push(' '),
            _ => key.push(letter),
        }
    }
    key.split_whitespace().collect::<Vec<_>>().join(" ")
}
