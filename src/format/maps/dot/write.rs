//! DOT that Graphviz draws at a size fit to look at, and networkx reads.

use crate::format::maps::export::{Attribute, Export};
use crate::world::{Kind, Maze, Point};

/// A road map with more nodes than this is drawn as dots and lines, without names or weights.
const MOST_LABELLED: usize = 200;

pub(super) fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let (export, world) = (Export::of(maze), maze.world());
    let (keyword, arrow) = if export.is_directed { ("digraph", "->") } else { ("graph", "--") };
    let is_labelled = world.kind() == Kind::Graph && world.node_count() <= MOST_LABELLED;
    let frame = frame(&export, is_labelled);
    let mut text = format!("{keyword} {{\n");
    text.extend(export.graph_attributes().iter().map(|attribute| format!("  {};\n", assignment(attribute))));
    // neato reads `pos` in inches without this, and `neato -n` always in points.
    text.extend(frame.map(|_| "  inputscale=72;\n"));
    text.extend((!is_labelled).then_some("  node [shape=point];\n"));
    text.extend((!is_labelled && export.is_directed).then_some("  concentrate=true;\n  edge [arrowsize=0.3];\n"));
    let name = |node| quoted(&world.place(node));
    for (node, mut attributes) in export.nodes() {
        if let Some((Point { x, y }, (corner, scale))) = export.point(node).zip(frame) {
            let position = format!("{:.1},{:.1}!", (x - corner.x) * scale, (y - corner.y) * scale);
            attributes.push(("pos", "string", position));
        }
        text += &format!("  {}{};\n", name(node), list(&attributes));
    }
    for ([from, to], mut attributes) in export.edges() {
        if is_labelled {
            // Graphviz shows a label, and not a weight.
            attributes.insert(1, ("label", "double", attributes[0].2.clone()));
        }
        text += &format!("  {} {arrow} {}{};\n", name(from), name(to), list(&attributes));
    }
    (text + "}\n").into_bytes()
}

/// The drawing's bottom left corner, and how many points one of its units is. None if the nodes have no places.
fn frame(export: &Export, is_labelled: bool) -> Option<(Point, f64)> {
    const LARGEST_SIDE: f64 = 40.0 * 72.0;
    let points = export.each_node().filter_map(|node| export.point(node));
    let corner =
        |pick: fn(f64, f64) -> f64| points.clone().reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) });
    let (low, high) = (corner(f64::min)?, corner(f64::max)?);
    let room_for_a_node = if is_labelled { 200.0 } else { 40.0 };
    let side = (room_for_a_node * (points.count() as f64).sqrt()).min(LARGEST_SIDE);
    Some((low, side / (high.x - low.x).max(high.y - low.y).max(1e-100)))
}

fn list(attributes: &[Attribute]) -> String {
    let assignments: Vec<String> = attributes.iter().map(assignment).collect();
    if assignments.is_empty() { String::new() } else { format!(" [{}]", assignments.join(", ")) }
}

fn assignment((name, kind, value): &Attribute) -> String {
    if *kind == "string" { format!("{name}={}", quoted(value)) } else { format!("{name}={value}") }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
