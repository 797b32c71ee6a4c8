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
        let rows = legs.into_iter().map(|leg| {
            let street = leg
                .street
                .map_or("(no name)".to_owned(), |name| words::printable(name).chars().take(LONGEST_NAME).collect());
            [street, words::decimal(leg.cost), world.place(leg.to)]
        });
        console.table(["Along", "Cost", "To"], [Align::Left, Align::Right, Align::Left], rows)
    });
    let credit = graph.credit().map(|credit| words::credit(credit, console.ascii) + "\n");
    legs.into_iter().chain(credit).map(|part| format!("\n{part}")).collect()
}
