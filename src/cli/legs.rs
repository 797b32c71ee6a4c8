//! A route by street name, for `solve` to print.

use super::console::Console;
use crate::render::plain::Align;
use crate::words;
use crate::world::{Node, World};

/// A longer name is cut, so that it cannot widen every row.
const LONGEST_NAME: usize = 48;

/// A table of the legs and the map's credit, each below a blank line. Empty for a map that has neither.
pub(super) fn report(world: &World, path: &[Node], console: &Console) -> String {
    let World::Graph(graph) = world else { return String::new() };
    let legs = graph.legs(path).filter(|legs| !legs.is_empty()).map(|legs| {
        let cut = |name: String| name.chars().take(LONGEST_NAME).collect();
        let rows = legs.iter().map(|leg| [cut(leg.along()), world.cost_in_words(leg.cost), cut(leg.end(world))]);
        let cost = if world.is_in_metres() { "Length" } else { "Cost" };
        console.table(["Along", cost, "To"], [Align::Left, Align::Right, Align::Left], rows)
    });
    let credit = graph.credit().map(|credit| words::credit(credit, console.ascii) + "\n");
    legs.into_iter().chain(credit).map(|part| format!("\n{part}")).collect()
}
