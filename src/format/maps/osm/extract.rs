//! From the nodes and ways of an extract, in any order, to a road map.

use std::collections::HashSet;

use crate::format::edges::direction::RoadDirection;
use crate::format::maps::highway::{self, Exclusion, Tags};
use crate::format::{Notes, ParseError, Travel, numbers, text};
use crate::words;
use crate::world::{Edge, GraphParts, LatLon, Names, Node, Street, StreetId, Streets};

/// OpenStreetMap keeps degrees to seven decimals.
const UNITS_A_DEGREE: f64 = 1e7;

/// Stands for a node that the file lacks, or that no road uses.
const ABSENT: Node = Node::MAX;

#[derive(Clone, Copy, PartialEq)]
struct OsmNode {
    id: i64,
    lat: i32,
    lon: i32,
}

struct OsmWay {
    /// How many of the references are its own.
    length: usize,
    direction: RoadDirection,
    street: StreetId,
}

#[derive(Default)]
pub(super) struct Extract {
    travel: Travel,
    nodes: Vec<OsmNode>,
    ways: Vec<OsmWay>,
    way_ids: HashSet<i64>,
    /// The ids of each way's nodes, one way after another.
    references: Vec<i64>,
    streets: Streets,
    /// How many ways there were of each `Exclusion`.
    excluded: [u64; 4],
    repeated: u64,
    turn_restrictions: u64,
    /// What Overpass says when a query fails part of the way.
    pub(super) remark: String,
}

impl Extract {
    pub(super) fn new(travel: Travel) -> Self {
        Self { travel, ..Self::default() }
    }

    pub(super) fn node(&mut self, id: i64, lat: f64, lon: f64) -> Result<(), ParseError> {
        let outside =
            || ParseError::new(format!("node {id} is not on the globe; give a lat within 90 and a lon within 180"));
        let place = LatLon::new(lat, lon).ok_or_else(outside)?;
        let [lat, lon] = [place.lat, place.lon].map(|degrees| (degrees * UNITS_A_DEGREE).round() as i32);
        self.nodes.push(OsmNode { id, lat, lon });
        numbers::node_count(self.nodes.len() as u64, "").map(drop)
    }

    pub(super) fn way(&mut self, id: i64, tags: Tags, nodes: impl IntoIterator<Item = i64>) {
        match tags.direction(self.travel) {
            Err(exclusion) => self.excluded[exclusion as usize] += 1,
            Ok(_) if !self.way_ids.insert(id) => self.repeated += 1,
            Ok(direction) => {
                let (before, class) = (self.references.len(), Some(highway::class(&tags.highway)));
                self.references.extend(nodes);
                let street = self.streets.intern(Street { name: tags.into_name(), class });
                self.ways.push(OsmWay { length: self.references.len() - before, direction, street });
            }
        }
    }

    pub(super) fn relation_tag(&mut self, key: &str, value: &str) {
        self.turn_restrictions += u64::from((key, value) == ("type", "restriction"));
    }

    pub(super) fn into_map(mut self, notes: &Notes) -> Result<GraphParts, ParseError> {
        self.sort_nodes()?;
        let indices = indices(&self.nodes, std::mem::take(&mut self.references));
        let mut edges = self.edges(&indices);
        let missing = indices.into_iter().filter(|&index| index == ABSENT).count();
        if edges.is_empty() {
            return Err(self.no_roads());
        }
        self.note(missing as u64, notes);
        let (ids, places) = used_nodes(self.nodes, &mut edges);
        edges.iter_mut().for_each(|edge| edge.weight = places[edge.from as usize].metres_to(places[edge.to as usize]));
        let mut map = GraphParts::new(Names::Ids(ids), edges);
        map.place_on_globe(places);
        Ok(GraphParts { streets: self.streets, credit: Some(highway::CREDIT.into()), ..map })
    }

    /// Overpass may give a node twice, and in no order.
    fn sort_nodes(&mut self) -> Result<(), ParseError> {
        self.nodes.sort_unstable_by_key(|node| node.id);
        self.nodes.dedup();
        match self.nodes.windows(2).find(|pair| pair[0].id == pair[1].id) {
            Some(pair) => Err(ParseError::new(format!(
                "node {} is in two places; keep one moment of the map, as osmium time-filter does",
                pair[0].id
            ))),
            None => Ok(()),
        }
    }

    /// A road for each step along a way, between indices of `nodes`.
    fn edges(&mut self, mut indices: &[Node]) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(indices.len());
        for way in &self.ways {
            let steps = indices.split_off(..way.length).unwrap_or_default().windows(2);
            for step in steps.filter(|step| step[0] != step[1] && !step.contains(&ABSENT)) {
                let (from, to, one_way) = way.direction.direct(step[0], step[1]);
                self.streets.set(edges.len(), way.street);
                edges.push(Edge { from, to, weight: 0.0, one_way });
            }
        }
        edges
    }

    fn no_roads(&self) -> ParseError {
        ParseError::new(match self.travel {
            _ if !self.remark.is_empty() => {
                format!("it has no roads, and says {}", text::quoted_up_to(self.remark.trim(), 120))
            }
            _ if !self.ways.is_empty() => {
                "its roads lack their nodes; in Overpass, end the query with \"out geom;\"".into()
            }
            Travel::Car if self.excluded[Exclusion::OtherTravel as usize] > 0 => {
                "it has no roads for cars; try --travel foot".into()
            }
            travel => format!("it has no highway that --travel {} takes; export an area with streets", travel.name()),
        })
    }

    fn note(&self, missing: u64, notes: &Notes) {
        let other_travel = format!("not for --travel {}", self.travel.name());
        let reasons = [
            "with no highway tag",
            &other_travel,
            "private or closed",
            "with a oneway that gives no direction",
            "given twice",
        ];
        let counts = self.excluded.into_iter().chain([self.repeated]);
        let ways = counts.clone().zip(reasons).filter(|&(count, _)| count > 0);
        let ways: Vec<String> = ways.map(|(count, reason)| format!("{} {reason}", words::grouped(count))).collect();
        if !ways.is_empty() {
            notes.add(format!("passed over {}: {}", words::counted(counts.sum(), "way"), ways.join(", ")));
        }
        if missing > 0 {
            notes.add(format!("roads are cut at {} that the file lacks", words::counted(missing, "node")));
        }
        if self.turn_restrictions > 0 && self.travel == Travel::Car {
            notes.add(format!("ignored {}", words::counted(self.turn_restrictions, "turn restriction")));
        }
        if !self.remark.is_empty() {
            notes.add(format!(
                "the map may be incomplete, since it says {}",
                text::quoted_up_to(self.remark.trim(), 120)
            ));
        }
    }
}

/// Where each id is among the sorted nodes.
fn indices(nodes: &[OsmNode], ids: Vec<i64>) -> Vec<Node> {
    let mut next = 0;
    let index = |&id: &i64| {
        // A way's nodes were often made one after another.
        let guess = Some(next).filter(|&next| nodes.get(next).is_some_and(|node: &OsmNode| node.id == id));
        let found = guess.or_else(|| nodes.binary_search_by_key(&id, |node| node.id).ok());
        found.inspect(|index| next = index + 1).map_or(ABSENT, |index| index as Node)
    };
    ids.iter().map(index).collect()
}

/// The id and the place of each node that has a road. The edges are renumbered to match.
fn used_nodes(nodes: Vec<OsmNode>, edges: &mut [Edge]) -> (Vec<i64>, Vec<LatLon>) {
    let mut numbers = vec![ABSENT; nodes.len()];
    edges.iter().flat_map(|edge| [edge.from, edge.to]).for_each(|index| numbers[index as usize] = 0);
    let (mut ids, mut places) = (Vec::new(), Vec::new());
    for (node, number) in nodes.into_iter().zip(&mut numbers).filter(|(_, number)| **number != ABSENT) {
        *number = ids.len() as Node;
        ids.push(node.id);
        places.push(LatLon { lat: f64::from(node.lat) / UNITS_A_DEGREE, lon: f64::from(node.lon) / UNITS_A_DEGREE });
    }
    edges.iter_mut().for_each(|edge| (edge.from, edge.to) = (numbers[edge.from as usize], numbers[edge.to as usize]));
    (ids, places)
}
