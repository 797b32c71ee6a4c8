//! From the nodes, ways and relations of an extract, in any order, to a road map.

use std::collections::HashMap;
use std::ops::Range;

use super::relation::{ABSENT, Members, Road, TurnRestriction};
use crate::format::maps::highway::{self, Exclusion, Passage, Tags};
use crate::format::maps::{limits, local_roads};
use crate::format::{Notes, ParseError, Travel, numbers, text};
use crate::words;
use crate::world::{Edge, GraphParts, LatLon, Names, Node, Restriction, StreetId, Streets};

/// OpenStreetMap keeps degrees to seven decimals.
const UNITS_A_DEGREE: f64 = 1e7;

#[derive(Clone, Copy, PartialEq)]
struct OsmNode {
    id: i64,
    lat: i32,
    lon: i32,
}

struct OsmWay {
    /// Which of the references are its own.
    nodes: Range<usize>,
    passage: Passage,
    street: StreetId,
}

#[derive(Default)]
pub(super) struct Extract {
    travel: Travel,
    nodes: Vec<OsmNode>,
    ways: Vec<OsmWay>,
    /// Where each id is in `ways`.
    way_ids: HashMap<i64, usize>,
    /// The ids of each way's nodes, one way after another.
    references: Vec<i64>,
    streets: Streets,
    /// How many ways there were of each `Exclusion`.
    excluded: [u64; 4],
    repeated: u64,
    /// The ids of the nodes that stop the traveller.
    barriers: Vec<i64>,
    turn_restrictions: Vec<TurnRestriction>,
    /// How many roads and turns have a rule that holds only at some times.
    conditional: u64,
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

    pub(super) fn node_tags(&mut self, id: i64, tags: &Tags) {
        self.barriers.extend(tags.stops(self.travel).then_some(id));
    }

    pub(super) fn way(&mut self, id: i64, tags: &Tags, nodes: &[i64]) {
        match tags.passage(self.travel) {
            Err(exclusion) => self.excluded[exclusion as usize] += 1,
            Ok(_) if self.way_ids.contains_key(&id) => self.repeated += 1,
            Ok(passage) => {
                let (before, street) = (self.references.len(), self.streets.intern(tags.street()));
                self.references.extend(nodes);
                self.way_ids.insert(id, self.ways.len());
                self.ways.push(OsmWay { nodes: before..self.references.len(), passage, street });
                self.conditional += u64::from(tags.is_conditional(self.travel));
            }
        }
    }

    pub(super) fn relation(&mut self, tags: &Tags, members: Members) {
        if self.travel == Travel::Car {
            let restriction = |(kind, is_u_turn)| TurnRestriction { kind, is_u_turn, members };
            self.turn_restrictions.extend(tags.turn_restriction().map(restriction));
            self.conditional += u64::from(tags.is_conditional(self.travel));
        }
    }

    pub(super) fn into_map(mut self, notes: &Notes) -> Result<GraphParts, ParseError> {
        self.sort_nodes()?;
        let indices = indices(&self.nodes, std::mem::take(&mut self.references));
        let (mut edges, is_local) = self.edges(&indices);
        if edges.is_empty() {
            return Err(self.no_roads());
        }
        if self.remark.contains("error") {
            let remark = text::quoted_up_to(self.remark.trim(), 120);
            return Err(ParseError::new(format!("it is incomplete, and says {remark}; run the query again")));
        }
        self.note(indices.iter().filter(|&&index| index == ABSENT).count() as u64, notes);
        let mut restrictions = self.restrictions(&indices, notes);
        drop(indices);
        let (ids, places) = used_nodes(self.nodes, &mut edges, &mut restrictions);
        restrictions.extend(local_roads::restrictions(ids.len(), &edges, &is_local));
        // The same map in another order, or with an element twice, is the same map.
        restrictions.sort_unstable();
        restrictions.dedup();
        let credit = Some(highway::CREDIT.into());
        let mut map =
            GraphParts { streets: self.streets, credit, restrictions, ..GraphParts::new(Names::Ids(ids), edges) };
        map.measure_on_globe(places);
        limits::check_restrictions(&map).map(|()| map)
    }

    /// The barriers and the turn restrictions, in indices of `nodes`.
    fn restrictions(&self, indices: &[Node], notes: &Notes) -> Vec<Restriction> {
        let node = |id: i64| self.nodes.binary_search_by_key(&id, |node| node.id).ok().map(|index| index as Node);
        let road = |id: i64| {
            let way = &self.ways[*self.way_ids.get(&id)?];
            Some(Road { nodes: &indices[way.nodes.clone()], direction: way.passage.direction })
        };
        let mut all: Vec<Restriction> =
            self.barriers.iter().filter_map(|&id| node(id)).map(Restriction::barrier).collect();
        let mut broken = 0;
        for restriction in &self.turn_restrictions {
            match restriction.runs(&node, &road) {
                Ok(runs) => all.extend(runs.into_iter().map(|nodes| Restriction { kind: restriction.kind, nodes })),
                Err(_) => broken += 1,
            }
        }
        if broken > 0 {
            let count = words::counted(broken, "turn restriction");
            notes.add(format!("passed over {count} whose ways do not join end to end, and so name no turn"));
        }
        all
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

    /// A road for each step along a way, between indices of `nodes`, and whether it is for local traffic.
    fn edges(&mut self, indices: &[Node]) -> (Vec<Edge>, Vec<bool>) {
        let (mut edges, mut is_local) = (Vec::with_capacity(indices.len()), Vec::new());
        for way in &self.ways {
            let steps = indices[way.nodes.clone()].windows(2);
            for step in steps.filter(|step| step[0] != step[1] && !step.contains(&ABSENT)) {
                let (from, to, one_way) = way.passage.direction.direct(step[0], step[1]);
                self.streets.set(edges.len(), way.street);
                edges.push(Edge { from, to, weight: 0.0, one_way });
            }
            is_local.resize(edges.len(), way.passage.is_local);
        }
        (edges, is_local)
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
        if self.conditional > 0 {
            let rules = words::counted(self.conditional, "conditional rule");
            notes.add(format!("passed over {rules}, since a route has no date or time"));
        }
        if !self.remark.is_empty() {
            notes.add(format!("it says {}", text::quoted_up_to(self.remark.trim(), 120)));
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

/// The id and the place of each node that has a road. The edges and restrictions are renumbered to match.
fn used_nodes(nodes: Vec<OsmNode>, edges: &mut [Edge], restrictions: &mut Vec<Restriction>) -> (Vec<i64>, Vec<LatLon>) {
    let mut numbers = vec![ABSENT; nodes.len()];
    edges.iter().flat_map(|edge| [edge.from, edge.to]).for_each(|index| numbers[index as usize] = 0);
    let (mut ids, mut places) = (Vec::new(), Vec::new());
    for (node, number) in nodes.into_iter().zip(&mut numbers).filter(|(_, number)| **number != ABSENT) {
        *number = ids.len() as Node;
        ids.push(node.id);
        places.push(LatLon { lat: f64::from(node.lat) / UNITS_A_DEGREE, lon: f64::from(node.lon) / UNITS_A_DEGREE });
    }
    edges.iter_mut().for_each(|edge| (edge.from, edge.to) = (numbers[edge.from as usize], numbers[edge.to as usize]));
    restrictions.iter_mut().flat_map(|each| &mut each.nodes).for_each(|node| *node = numbers[*node as usize]);
    restrictions.retain(|restriction| !restriction.nodes.contains(&ABSENT));
    (ids, places)
}
