//! The order in which a node's successors are generated.

use std::fmt;
use std::str::FromStr;

use crate::world::{Direction, Names, Node, World};

/// The order of a node's successors: [`Order::NAME`] or [`Order::FILE`] on a road map, and on a grid one parsed from
/// letters such as `NSEW` or `UDLR`. Diagonal moves come last, unless all eight are listed, as in `N,NE,E,SE,S,SW,W,NW`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(Sequence);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sequence {
    Name,
    File,
    /// Each direction's place, in the order of `Direction::ALL`.
    Compass([u8; 8]),
}

/// The text is not an [`Order`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give each of N, E, S and W once, as in NSEW; or for a road map, name or file")]
#[non_exhaustive]
pub struct OrderError;

const COMPASS: [&str; 8] = ["N", "E", "S", "W", "NE", "SE", "SW", "NW"];

impl Order {
    /// By the names of the successors. Numbers come first, in their own order.
    pub const NAME: Self = Self(Sequence::Name);
    /// As the roads stand in the file.
    pub const FILE: Self = Self(Sequence::File);

    pub(crate) const NESW: Self = Self(Sequence::Compass([0, 1, 2, 3, 4, 5, 6, 7]));
    pub(crate) const NSEW: Self = Self(Sequence::Compass([0, 2, 1, 3, 4, 5, 6, 7]));
    pub(crate) const NSWE: Self = Self(Sequence::Compass([0, 3, 1, 2, 4, 5, 6, 7]));

    pub(crate) fn suits(self, world: &World) -> bool {
        matches!(self.0, Sequence::Compass(_)) == world.size().is_some()
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let text = text.trim().to_ascii_uppercase();
        let ways: Vec<&str> = match text.as_str() {
            "NAME" => return Ok(Self::NAME),
            "FILE" => return Ok(Self::FILE),
            _ if text.contains([',', ' ']) => text.split([',', ' ']).filter(|way| !way.is_empty()).collect(),
            _ => text.matches(|_| true).collect(),
        };
        let place = |way: usize| {
            let spellings = [COMPASS[way], ["U", "R", "D", "L"].get(way).unwrap_or(&"")];
            let listed = ways.iter().position(|given| spellings.contains(given));
            listed.or((way >= 4 && ways.len() == 4).then_some(way)).map(|place| place as u8)
        };
        let places: Option<Vec<u8>> = (0..8).map(place).collect();
        let places = places.filter(|_| ways.len() <= 8).and_then(|places| places.try_into().ok());
        places.map(|places| Self(Sequence::Compass(places))).ok_or(OrderError)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = match self.0 {
            Sequence::Name => return formatter.write_str("name"),
            Sequence::File => return formatter.write_str("file"),
            Sequence::Compass(places) => places,
        };
        let mut ways = COMPASS;
        places.iter().zip(COMPASS).for_each(|(&place, way)| ways[usize::from(place)] = way);
        formatter.write_str(&if ways[4..] == COMPASS[4..] { ways[..4].concat() } else { ways.join(",") })
    }
}

/// Puts the moves from a node in an `Order`.
pub(super) struct Sorter {
    order: Order,
    name_ranks: Vec<u32>,
}

impl Sorter {
    pub(crate) fn new(world: &World, order: Order) -> Self {
        Self { order, name_ranks: if order == Order::NAME { name_ranks(world) } else { Vec::new() } }
    }

    /// `moves` must be in the order that the world gives them.
    pub(crate) fn sort(&self, world: &World, from: Node, moves: &mut [(Node, f64)]) {
        match (self.order.0, world.size()) {
            (Sequence::Name, _) => {
                moves.sort_by_key(|(to, _)| self.name_ranks.get(*to as usize).copied().unwrap_or(*to))
            }
            (Sequence::Compass(places), Some(size)) if self.order != Order::NESW => {
                moves.sort_by_key(|(to, _)| size.heading(from, *to).map(|way: Direction| places[way as usize]));
            }
            _ => {}
        }
    }
}

/// Each node's place in the order of names: numbers first, and then the alphabet, whatever the case. It is empty where
/// that is the order of the nodes themselves.
pub(super) fn name_ranks(world: &World) -> Vec<u32> {
    let World::Graph(graph) = world else { return Vec::new() };
    if matches!(graph.names(), Names::Numbered { .. }) {
        return Vec::new();
    }
    let mut nodes: Vec<Node> = (0..world.node_count() as Node).collect();
    nodes.sort_by_cached_key(|&node| {
        let name = graph.name(node);
        (name.parse::<i128>().unwrap_or(i128::MAX), name.to_lowercase(), name)
    });
    let mut ranks = vec![0; nodes.len()];
    nodes.into_iter().zip(0..).for_each(|(node, rank)| ranks[node as usize] = rank);
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_order_is_each_direction_once() {
        let read = |text: &str| text.parse::<Order>().map(|order| order.to_string()).ok();
        for (text, written) in [("nswe", "NSWE"), ("UDLR", "NSWE"), ("W, S, E, N", "WSEN"), ("Name", "name")] {
            assert_eq!(read(text).as_deref(), Some(written));
        }
        assert_eq!(read("n,ne,e,se,s,sw,w,nw").as_deref(), Some("N,NE,E,SE,S,SW,W,NW"));
        assert_eq!([Order::NESW, Order::NSEW, Order::NSWE].map(|order| order.to_string()), ["NESW", "NSEW", "NSWE"]);
        for text in ["", "NSE", "NSEE", "NSEWN", "NUEW", "N,E,S,W,NE", "N,E,S,NE", "north"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
