//! Finding a street or a corner by its name.

use std::collections::{BTreeMap, HashMap};

use super::street_index::search_key;
use super::{Graph, Names};
use crate::collections::DisjointSet;
use crate::words;
use crate::world::{Node, Point};

/// Roads of one name that come within about this many metres are one street, as a dual carriageway is.
const STREET_GAP: f64 = 250.0;
/// Two streets that meet twice within this many metres have one corner.
const CORNER_GAP: f64 = 100.0;
/// What may stand between the two streets of a corner.
const JOINERS: [&str; 10] = ["&", "/", ",", "+", "@", " and ", " at ", " y ", " et ", " und "];
/// What leads to the street that tells two places of one name apart.
const NEAR: &str = ", near ";
/// No pair of names is longer. It bounds the ways to cut a text in two.
const LONGEST: usize = 600;

/// A place that has a name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    /// Safe to print.
    pub(crate) label: String,
    pub(crate) node: Node,
}

/// How much of a name has been typed, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Typed {
    Whole,
    SomeWords,
    BeginningsOfWords,
}

impl Typed {
    /// Both are search keys.
    fn of(name: &str, text: &str) -> Option<Self> {
        let has_all = |is_like: fn(&str, &str) -> bool| {
            text.split_whitespace().all(|typed| name.split(' ').any(|word| is_like(word, typed)))
        };
        match () {
            _ if name == text => Some(Self::Whole),
            _ if !has_all(|word, typed| word.starts_with(typed)) => None,
            _ if !text.is_empty() && has_all(|word, typed| word == typed) => Some(Self::SomeWords),
            _ => Some(Self::BeginningsOfWords),
        }
    }
}

impl Graph {
    /// All that a street's name, some of its words, or two of those for a corner, could mean.
    pub(crate) fn addresses(&self, text: &str) -> Vec<Address> {
        if let Some((name, _)) = text.split_once(NEAR) {
            let mut found = self.addresses(name);
            found.retain(|address| search_key(&address.label) == search_key(text));
            if !found.is_empty() {
                return found;
            }
        }
        // A number that is no node's id is a mistake, and not part of a name.
        let least = if text.trim().parse::<f64>().is_ok() { Typed::Whole } else { Typed::SomeWords };
        for typed in [Typed::Whole, least] {
            let streets = self.streets_like(text, typed).into_iter().flat_map(|street| self.stretches(street));
            let found: Vec<Address> = streets.collect();
            let found = if found.is_empty() { self.corners_like(text, typed) } else { found };
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }

    /// For a text that is no address: those that it begins, or else the corners of the first street that it names.
    pub(crate) fn near_misses(&self, text: &str, most: usize) -> Vec<Address> {
        let mut found = self.street_completions(text, most);
        for [first, _] in halves(text) {
            if let ([], [street, ..]) = (&found[..], &self.streets_like(first, Typed::SomeWords)[..]) {
                found = self.corners(&[*street], &|_| true);
            }
        }
        found.truncate(most);
        found
    }

    /// What a text may be on its way to: a node, `LAT,LON`, a street or a corner. The likeliest come first.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn completions(&self, text: &str, most: usize) -> Vec<Address> {
        let given = self.node(text.trim()).or_else(|| Some(self.snap(text)?.node));
        let (mut nodes, key) = (Vec::from_iter(given), search_key(text));
        if let Names::Listed(names) = self.names() {
            let is_like = |name: &str| name.parse::<i64>().is_err() && Typed::of(&search_key(name), &key).is_some();
            let named = (0..).zip(names).filter(|&(node, name)| Some(node) != given && is_like(name));
            nodes.extend(named.map(|(node, _)| node).take(most));
        }
        let nodes = nodes.into_iter().map(|node| Address { label: words::printable(&self.name(node)), node });
        nodes.chain(self.street_completions(text, most)).take(most).collect()
    }

    fn street_completions(&self, text: &str, most: usize) -> Vec<Address> {
        let (streets, corners) =
            (self.streets_like(text, Typed::BeginningsOfWords), self.corners_like(text, Typed::BeginningsOfWords));
        let corners = match streets[..] {
            [street] if corners.is_empty() => self.corners(&[street], &|_| true),
            _ => corners,
        };
        let stretches = streets.iter().flat_map(|&street| self.stretches(street));
        match halves(text).is_empty() {
            true => stretches.chain(corners).take(most).collect(),
            false => corners.into_iter().chain(stretches).take(most).collect(),
        }
    }

    /// The streets of which at least so much has been typed: the best first, and then by name.
    fn streets_like(&self, text: &str, least: Typed) -> Vec<usize> {
        let (key, streets) = (search_key(text), self.street_index().streets.iter().enumerate());
        let rated = streets.filter_map(|(index, street)| Some((Typed::of(&street.key, &key)?, &street.key, index)));
        let mut found: Vec<_> = rated.filter(|found| found.0 <= least).collect();
        found.sort_unstable();
        found.into_iter().map(|found| found.2).collect()
    }

    fn corners_like(&self, text: &str, least: Typed) -> Vec<Address> {
        let mut found: Vec<Address> = Vec::new();
        for [first, second] in halves(text) {
            let mut is_second = vec![false; self.street_index().streets.len()];
            self.streets_like(second, least).into_iter().for_each(|street| is_second[street] = true);
            found = self.corners(&self.streets_like(first, least), &|street| is_second[street]);
            if !found.is_empty() {
                break;
            }
        }
        found
    }

    /// Where some streets meet those that `is_wanted` picks.
    fn corners(&self, streets: &[usize], is_wanted: &dyn Fn(usize) -> bool) -> Vec<Address> {
        let (index, mut found) = (self.street_index(), Vec::new());
        let mut is_done = vec![false; index.streets.len()];
        for &street in streets {
            let mut meetings: BTreeMap<(&str, usize), Vec<Node>> = BTreeMap::new();
            for node in self.nodes_of(street) {
                let is_new = |other: usize| other != street && !(is_done[other] && is_wanted(street));
                for other in index.at(node).filter(|&other| is_wanted(other) && is_new(other)) {
                    meetings.entry((&index.streets[other].key, other)).or_default().push(node);
                }
            }
            is_done[street] = true;
            for ((_, other), nodes) in meetings {
                found.extend(self.labelled(&[street, other], self.clusters(&nodes, &[], CORNER_GAP)));
            }
        }
        found
    }

    /// The middle of each separate street of one name.
    fn stretches(&self, street: usize) -> Vec<Address> {
        let roads = &self.street_index().streets[street].roads;
        self.labelled(&[street], self.clusters(&self.nodes_of(street), roads, STREET_GAP))
    }

    /// In ascending order.
    fn nodes_of(&self, street: usize) -> Vec<Node> {
        let roads = self.street_index().streets[street].roads.iter().map(|&road| self.edges()[road as usize]);
        let mut nodes: Vec<Node> = roads.flat_map(|edge| [edge.from, edge.to]).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    /// Parts ascending nodes into groups, joined by these roads or, on the globe, by lying in neighbouring squares.
    fn clusters(&self, nodes: &[Node], roads: &[u32], gap: f64) -> Vec<Vec<Node>> {
        let mut sets = DisjointSet::new(nodes.len() as u32);
        let number = |node| nodes.partition_point(|&each| each < node) as u32;
        for edge in roads.iter().map(|&road| self.edges()[road as usize]) {
            sets.union(number(edge.from), number(edge.to));
        }
        if let Some(points) = self.coordinates().filter(|_| self.projection().is_some()) {
            let mut squares = HashMap::new();
            for (own, &node) in (0..).zip(nodes) {
                let Point { x, y } = points[node as usize];
                let [column, row] = [x, y].map(|metres| (metres / gap).floor() as i64);
                for square in (0..9).map(|near| [column + near % 3 - 1, row + near / 3 - 1]) {
                    squares.get(&square).into_iter().for_each(|&other| _ = sets.union(own, other));
                }
                squares.insert([column, row], own);
            }
        }
        let mut groups: BTreeMap<u32, Vec<Node>> = BTreeMap::new();
        (0..).zip(nodes).for_each(|(own, &node)| groups.entry(sets.find(own)).or_default().push(node));
        groups.into_values().collect()
    }

    /// An address for each group of nodes. If there are several, a street nearby tells them apart.
    fn labelled(&self, streets: &[usize], groups: Vec<Vec<Node>>) -> Vec<Address> {
        let names: Vec<&str> =
            streets.iter().map(|&street| self.street_index().streets[street].name.as_str()).collect();
        let address = |nodes: &Vec<Node>| {
            let node = self.middle(nodes);
            let near = self.street_near(node, streets).filter(|_| groups.len() > 1);
            Address { label: names.join(" & ") + &near.map_or(String::new(), |near| format!("{NEAR}{near}")), node }
        };
        groups.iter().map(address).collect()
    }

    /// The most central of some nodes, of those in the main network if any are.
    fn middle(&self, nodes: &[Node]) -> Node {
        let point = |node: Node| self.coordinates().map_or(Point::default(), |points| points[node as usize]);
        let mean =
            |axis: fn(Point) -> f64| nodes.iter().map(|&node| axis(point(node))).sum::<f64>() / nodes.len() as f64;
        let (centre, network) = (Point { x: mean(|point| point.x), y: mean(|point| point.y) }, self.main_network());
        let remoteness = |&node: &Node| (!network[node as usize], point(node).distance(centre).to_bits());
        nodes.iter().copied().min_by_key(remoteness).unwrap_or_default()
    }
}

/// Each way to read a text as two names.
fn halves(text: &str) -> Vec<[&str; 2]> {
    let lower = if text.len() <= LONGEST { text.to_ascii_lowercase() } else { String::new() };
    let cuts = JOINERS.iter().flat_map(|joiner| lower.match_indices(joiner));
    let halves = cuts.map(|(at, joiner)| [&text[..at], &text[at + joiner.len()..]]);
    halves.filter(|[first, _]| !first.trim().is_empty()).collect()
}
