//! The ways of choosing endpoints that only road maps have.

use super::{Notes, text};
use crate::words;
use crate::world::{Endpoint, EndpointError, Node, World};

/// How far `LAT,LON` may be from its node without a note, in metres.
const NEAR: f64 = 200.0;

/// From the start and the goal that are already chosen, to those that the rule would have.
pub(super) type Rule = fn(&World, [Option<Node>; 2]) -> [Option<Node>; 2];

/// The nodes `S` and `G` of a textbook's exercise.
pub(super) fn named(world: &World, chosen: [Option<Node>; 2]) -> [Option<Node>; 2] {
    let World::Graph(graph) = world else { return [None; 2] };
    ["S", "G"].map(|name| graph.node(name).filter(|&node| !chosen.contains(&Some(node))))
}

/// Like `World::locate`, but a node also answers to its alias, and a place far from every road gets a note.
pub(super) fn locate(
    world: &World,
    aliases: &[String],
    role: Endpoint,
    place: &str,
    notes: &Notes,
) -> Result<Node, EndpointError> {
    let World::Graph(graph) = world else { return world.locate(role, place) };
    let Some(snap) = graph.node(place).is_none().then(|| graph.snap(place)).flatten() else {
        let mut aliased = (0..).zip(aliases).filter(|(_, alias)| *alias == place).map(|(node, _)| node);
        return world
            .locate(role, place)
            .or_else(|error| aliased.next().filter(|_| aliased.next().is_none()).ok_or(error));
    };
    if snap.metres > NEAR {
        let swapped = place.split_once(',').and_then(|(first, second)| graph.snap(&format!("{second},{first}")));
        let hint = if swapped.is_some_and(|other| other.metres < snap.metres / 10.0) {
            "; give the latitude first"
        } else {
            ""
        };
        let (place, metres) = (text::quoted_up_to(place, 40), words::grouped(snap.metres.round() as u64));
        notes
            .add(format!("the {} {place} is far from every road, {metres} m from the nearest node{hint}", role.name()));
    }
    Ok(snap.node)
}
