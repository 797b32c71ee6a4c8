//! The named values that DOT, GraphML and JSON give to a graph, its nodes and its edges.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::format::edges::direction::{DirectionColumn, RoadDirection};
use crate::format::{Notes, ParseError, text};

/// What the weight of an edge may be called. The first that a file uses is taken.
pub(super) const WEIGHT_KEYS: [&str; 17] = [
    "weight",
    "length",
    "cost",
    "distance",
    "dist",
    "len",
    "w",
    "value",
    "km",
    "miles",
    "metres",
    "meters",
    "time",
    "traveltime",
    "minutes",
    "duration",
    "price",
];

/// The key of the attribute that the user has named as the weight, whatever the file calls it.
pub(super) const CHOSEN: &str = "chosen";

/// Longer than any name or number. A default is looked at once for each edge, so it must be short.
const MAX_VALUE_BYTES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Graph,
    Node,
    Edge,
}

impl Owner {
    /// The key that an attribute is kept under, if it is of any use.
    fn key(self, name: &str) -> Option<&'static str> {
        let among = |keys: &[&'static str]| keys.iter().copied().find(|&key| key == name);
        match (self, name) {
            (Self::Graph, _) => among(&["crs", "credit", "createdwith", "restrictions"]),
            (Self::Node, "latitude") => Some("lat"),
            (Self::Node, "longitude" | "lng" | "long") => Some("lon"),
            (Self::Node, "position" | "coords" | "coordinates") => Some("pos"),
            (Self::Node, "heuristic" | "estimate") => Some("h"),
            (Self::Node, "name") => Some("label"),
            (Self::Node, _) => among(&["x", "y", "lat", "lon", "pos", "h", "label", "start", "goal"]),
            (Self::Edge, "oneway" | "isoneway" | "directed" | "isdirected" | "isdirect") => Some("oneway"),
            (Self::Edge, "twoway" | "bidirectional" | "isbidirectional" | "undirected") => Some("twoway"),
            (Self::Edge, _) => among(&WEIGHT_KEYS).or_else(|| among(&["label", "name", "highway", "osmid", "dir"])),
        }
    }
}

/// A node's or an edge's attributes, and where the file first has it.
pub(super) struct Declaration<'a> {
    pub(super) attributes: Attributes,
    pub(super) place: &'a str,
}

/// The useful attributes of one graph, node or edge.
#[derive(Clone, Default)]
pub(super) struct Attributes(Vec<(&'static str, Rc<str>)>);

impl Attributes {
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(each, _)| *each == key).map(|(_, value)| &**value)
    }

    /// The direction that an edge's own attribute gives it. OSMnx's `oneway` is the street's, and not the edge's.
    pub(super) fn direction(&self) -> Result<Option<RoadDirection>, ParseError> {
        let stated = [("oneway", false), ("twoway", true)].into_iter().find_map(|(key, is_inverted)| {
            let value = self.get(key).filter(|value| !value.is_empty() && self.get("osmid").is_none())?;
            Some(DirectionColumn::new(is_inverted, [value.to_owned()].into_iter()).read(value))
        });
        Ok(stated.transpose()?.flatten())
    }

    /// Whether both have some attribute, with different values.
    pub(super) fn contradict(&self, other: &Self) -> bool {
        self.0.iter().any(|(key, value)| other.get(key).is_some_and(|theirs| theirs != &**value))
    }

    /// Those of `other` replace any with the same key.
    pub(super) fn merge(&mut self, other: &Self) {
        self.0.retain(|(key, _)| other.get(key).is_none());
        self.0.extend(other.0.iter().cloned());
    }
}

/// The names of all the attributes in a file, so that those that go unused can be noted.
#[derive(Default)]
pub(super) struct Keys {
    /// For each owner.
    unused: [BTreeSet<String>; 3],
    /// Each set of names, such as `lon` and `longitude`, that were used as one attribute.
    synonyms: Vec<Vec<String>>,
    /// The name of the edges' attribute to keep as `CHOSEN`.
    pub(super) chosen: Option<String>,
}

impl Keys {
    pub(super) fn set(&mut self, owner: Owner, attributes: &mut Attributes, name: &str, value: &str) {
        // These only tell parallel edges apart, or lay out the drawing of a file that `dot::write` made.
        if matches!((owner, name), (Owner::Edge, "id" | "key") | (Owner::Graph, "inputscale" | "concentrate")) {
            return;
        }
        let is_chosen = owner == Owner::Edge && self.chosen.as_deref() == Some(name);
        if !is_chosen && !self.unused[owner as usize].contains(name) {
            self.unused[owner as usize].insert(name.to_owned());
        }
        if let Some(key) = is_chosen.then_some(CHOSEN).or_else(|| owner.key(&text::folded(name))) {
            let is_too_long = owner != Owner::Graph && value.len() > MAX_VALUE_BYTES;
            attributes.0.retain(|(each, _)| *each != key);
            attributes.0.push((key, if is_too_long { text::quoted(value).into() } else { value.into() }));
        }
    }

    /// What the file calls an attribute that has not been used yet.
    pub(super) fn names(&self, owner: Owner, key: &str) -> Vec<String> {
        self.unused[owner as usize].iter().filter(|name| owner.key(&text::folded(name)) == Some(key)).cloned().collect()
    }

    pub(super) fn unused(&self, owner: Owner) -> &BTreeSet<String> {
        &self.unused[owner as usize]
    }

    pub(super) fn mark_used(&mut self, owner: Owner, keys: &[&str]) {
        for &key in keys {
            let names = self.names(owner, key);
            names.iter().for_each(|name| _ = self.unused[owner as usize].remove(name));
            // Many programs give a node both a name and a label.
            self.synonyms.extend((names.len() > 1 && (owner, key) != (Owner::Node, "label")).then_some(names));
        }
    }

    pub(super) fn note_unused(&self, notes: &Notes) {
        for names in self.synonyms.iter().map(text::listed) {
            notes.add(format!("took {names} for one attribute, whose last value counts; if they differ, rename one"));
        }
        let owners = ["the graph's", "the nodes'", "the edges'"].into_iter().zip(&self.unused);
        let lists = owners.filter(|(_, names)| !names.is_empty());
        let lists: Vec<String> = lists.map(|(owner, names)| format!("{owner} {}", text::listed(names))).collect();
        if !lists.is_empty() {
            notes.add(format!("ignored {}", lists.join("; ")));
        }
    }
}
