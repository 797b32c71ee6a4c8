//! A route by street name, for `solve` to print.

use super::console::Console;
use crate::render::picture::street_legs;
use crate::words;
use crate::world::{Node, World};

/// A table of the legs and the map's credit, each below a blank line. Empty for a map that has neither.
pub(super) fn report(world: &World, path: &[Node], console: &Console) -> String {
    let World::Graph(graph) = world else { return String::new() };
    let legs = street_legs(world, path).map(|table| {
        let (heading, body) = table.split_once('\n').unwrap_or_default();
        format!("{}\n{body}", console.bold(heading))
    });
    let credit = graph.credit().map(|credit| words::credit(credit, console.ascii) + "\n");
    legs.into_iter().chain(credit).map(|part| format!("\n{part}")).collect()
}
