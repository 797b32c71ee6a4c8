//! Nodes and costs in people's words: streets and kilometres where a map has them.

use super::{Edge, Graph};
use crate::words;
use crate::world::{LatLon, Node, World};

/// How many nodes are looked at for a street that is near.
const NEIGHBOURHOOD: usize = 200;

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl World {
    /// A street or a corner, for a node of a road map that has only a number. Otherwise its `place`. Safe to print.
    pub(crate) fn describe(&self, node: Node) -> String {
        let address = if let Self::Graph(graph) = self { graph.street_or_corner(node) } else { None };
        address.unwrap_or_else(|| self.place(node))
    }

    /// Whether its costs are lengths in metres.
    pub(crate) fn is_in_metres(&self) -> bool {
        matches!(self, Self::Graph(graph) if graph.is_in_metres())
    }

    /// `4.5 km` where costs are metres, and otherwise the bare figure.
    pub(crate) fn cost_in_words(&self, cost: f64) -> String {
        if self.is_in_metres() { metres_in_words(cost) } else { words::decimal(cost) }
    }
}

impl Graph {
    fn is_in_metres(&self) -> bool {
        let (Some(globe), Some(points)) = (self.projection(), self.coordinates()) else { return false };
        are_weights_metres(self.edges(), &|node| globe.unproject(points[node as usize]))
    }

    fn street_or_corner(&self, node: Node) -> Option<String> {
        self.name(node).parse::<i64>().ok()?;
        let index = self.street_index();
        let names: Vec<&str> = index.at(node).take(2).map(|street| index.streets[street].name.as_str()).collect();
        match names.is_empty() {
            true => self.street_near(node, &[]).map(|name| format!("near {name}")),
            false => Some(names.join(" & ")),
        }
    }

    /// The name of the street that is fewest moves away, other than those in `except`.
    pub(super) fn street_near(&self, node: Node, except: &[usize]) -> Option<&str> {
        let (index, mut reached) = (self.street_index(), vec![node]);
        for next in (0..NEIGHBOURHOOD).take_while(|_| !index.streets.is_empty()) {
            let node = *reached.get(next)?;
            if let Some(street) = index.at(node).find(|street| !except.contains(street)) {
                return Some(&index.streets[street].name);
            }
            let roads = Some(self.outgoing.of(node)).filter(|roads| !roads.is_empty());
            for &(to, _) in roads.unwrap_or_else(|| self.arrivals(node)).iter().take(NEIGHBOURHOOD) {
                if reached.len() < NEIGHBOURHOOD && !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        None
    }
}

/// Whether most of a sample of roads weigh about the metres between their ends, or a little more.
pub(crate) fn are_weights_metres(edges: &[Edge], place: &dyn Fn(Node) -> LatLon) -> bool {
    const SAMPLE: usize = 64;
    let sample = edges.iter().step_by(edges.len() / SAMPLE + 1);
    let ratio = |edge: &Edge| edge.weight / place(edge.from).metres_to(place(edge.to));
    sample.clone().filter(|edge| (0.98..2.0).contains(&ratio(edge))).count() * 2 > sample.len()
}

/// As a road sign has it: `450 m`, `4.5 km`, `120 km`.
pub(crate) fn metres_in_words(metres: f64) -> String {
    match metres {
        ..999.5 => format!("{metres:.0} m"),
        ..99_950.0 => format!("{:.1} km", metres / 1e3),
        _ => format!("{} km", words::grouped((metres / 1e3).round() as u64)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_rounded_as_on_a_road_sign() {
        let lengths = [0.0, 444.8, 999.6, 4477.42, 99_960.0, 1.2e6].map(metres_in_words);
        assert_eq!(lengths, ["0 m", "445 m", "1.0 km", "4.5 km", "100 km", "1,200 km"]);
    }
}
