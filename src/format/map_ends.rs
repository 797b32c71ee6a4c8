//! The ways of choosing endpoints that only road maps have.

use super::{Flag, Notes, ParseError, ReadErrorKind, text};
use crate::world::{Endpoint, Graph, Node, Point, World, metres_in_words};

/// How far `LAT,LON` may be from its node without a note, in metres.
const NEAR: f64 = 200.0;
/// One that is farther than this, and than the map is wide, is off the map.
const FAR: f64 = 1000.0;

/// From the start and the goal that are already chosen, to those that the rule would have.
pub(super) type Rule = fn(&World, [Option<Node>; 2]) -> [Option<Node>; 2];

/// The nodes `S` and `G` of a textbook's exercise.
pub(super) fn named(world: &World, chosen: [Option<Node>; 2]) -> [Option<Node>; 2] {
    let World::Graph(graph) = world else { return [None; 2] };
    ["S", "G"].map(|name| graph.node(name).filter(|&node| !chosen.contains(&Some(node))))
}

/// Like `World::locate`, but a node also answers to its alias, and a place far from every road is noted or refused.
pub(super) fn locate(
    world: &World,
    aliases: &[String],
    role: Endpoint,
    place: &str,
    notes: &Notes,
) -> Result<Node, ParseError> {
    let World::Graph(graph) = world else { return Ok(world.locate(role, place)?) };
    if let Some(node) = graph.node(place) {
        return Ok(node);
    }
    let Some(snap) = graph.snap(place) else {
        let mut aliased = (0..).zip(aliases).filter(|(_, alias)| *alias == place).map(|(node, _)| node);
        return Ok(aliased
            .next()
            .filter(|_| aliased.next().is_none())
            .map_or_else(|| world.locate(role, place), Ok)?);
    };
    let (shown, distance) = (text::quoted_up_to(place, 40), metres_in_words(snap.metres));
    let remark = format!("the {} {shown} is {distance} from the nearest node", role.name());
    if snap.metres <= FAR || snap.metres <= breadth(graph) {
        if snap.metres > NEAR {
            notes.add(remark);
        }
        return Ok(snap.node);
    }
    let error = ParseError::new(remark + ", and so off the map; give LAT,LON on it").of_kind(ReadErrorKind::Endpoint);
    let swapped = place.split_once(',').map(|(first, second)| format!("{},{}", second.trim(), first.trim()));
    let flag = if role == Endpoint::Start { Flag::From } else { Flag::To };
    Err(match swapped.filter(|swapped| graph.snap(swapped).is_some_and(|other| other.metres < snap.metres / 10.0)) {
        Some(swapped) => error.offer("the latitude first", [flag(swapped)]),
        None => error,
    })
}

/// Twice the distance from the middle of a map of the globe to its farthest node, in metres.
fn breadth(graph: &Graph) -> f64 {
    graph.coordinates().into_iter().flatten().map(|point| 2.0 * point.distance(Point::default())).fold(0.0, f64::max)
}
