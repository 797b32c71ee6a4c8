//! A route as the streets that it follows.

use std::collections::HashMap;

use super::{Graph, Node, World};
use crate::words;

/// A stretch of a route along one street.
#[derive(Debug, PartialEq)]
pub(crate) struct Leg<'a> {
    /// As its file writes it; none where the roads have no name.
    pub(crate) street: Option<&'a str>,
    pub(crate) from: Node,
    pub(crate) to: Node,
    pub(crate) cost: f64,
}

impl Leg<'_> {
    /// Its street, safe to print.
    pub(crate) fn along(&self) -> String {
        self.street.map_or("(no name)".to_owned(), words::printable)
    }

    /// Where it ends, without its own street's name if that is a corner.
    pub(crate) fn end(&self, world: &World) -> String {
        let (end, own) = (world.describe(self.to), self.along());
        let other = end.strip_prefix(&format!("{own} & ")).or_else(|| end.strip_suffix(&format!(" & {own}")));
        other.unwrap_or(&end).to_owned()
    }
}

impl Graph {
    /// The legs of a path, which takes the cheapest road at each move. None if no road of the map has a name.
    pub(crate) fn legs(&self, path: &[Node]) -> Option<Vec<Leg<'_>>> {
        (0..self.edges().len()).find_map(|edge| self.street_name(edge))?;
        let mut roads: HashMap<[Node; 2], Option<usize>> =
            path.windows(2).map(|step| ([step[0], step[1]], None)).collect();
        let mut is_on_path = vec![false; self.names().count()];
        path.iter().for_each(|&node| is_on_path[node as usize] = true);
        for (index, edge) in self.edges().iter().enumerate().filter(|(_, edge)| is_on_path[edge.from as usize]) {
            for step in edge.arcs() {
                if let Some(road) =
                    roads.get_mut(&step).filter(|road| road.is_none_or(|road| edge.weight < self.edges()[road].weight))
                {
                    *road = Some(index);
                }
            }
        }
        let mut legs: Vec<Leg> = Vec::new();
        for step in path.windows(2) {
            let road = roads[step]?;
            let (street, cost) = (self.street_name(road), self.edges()[road].weight);
            match legs.last_mut().filter(|leg| leg.street == street) {
                Some(leg) => (leg.to, leg.cost) = (step[1], leg.cost + cost),
                None => legs.push(Leg { street, from: step[0], to: step[1], cost }),
            }
        }
        Some(legs)
    }
}
