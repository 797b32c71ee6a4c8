//! Edges as CSV that a spreadsheet shows and does not run.

use super::{doubts, rows};
use crate::format::descriptor::Fit;
use crate::format::numbers;
use crate::words;
use crate::world::{Graph, Maze, Names, Space, World};

/// A name without the apostrophe that kept it from being a formula.
pub(super) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|name| words::is_formula(name)).unwrap_or(field)
}

pub(super) fn fit(maze: &Maze) -> Fit {
    let World::Graph(graph) = maze.world() else { return Fit::Whole };
    let is_plain = |name: &String| {
        !name.is_empty()
            && rows::unquoted(name) == name
            && words::printable(name) == *name
            && numbers::without_point(name).is_none()
    };
    let mut is_joined = vec![false; graph.node_count()];
    graph.edges().iter().flat_map(|edge| [edge.from, edge.to]).for_each(|node| is_joined[node as usize] = true);
    if graph.edges().iter().any(|edge| edge.one_way) {
        Fit::Lacks("one-way roads")
    } else if matches!(graph.names(), Names::Listed(names) if !names.iter().all(is_plain)) {
        Fit::Lacks("a name that would not read back the same, such as one with outer spaces")
    } else if maze.goals().iter().chain([&maze.start()]).any(|&node| !is_joined[node as usize]) {
        Fit::Lacks("a start or goal that no road reaches")
    } else if graph.estimates().is_some() || !graph.parts().streets.is_empty() {
        Fit::Omits("has only the roads: no start, goal, coordinates, estimates or streets, and no nodes without a road")
    } else if is_joined.contains(&false) {
        Fit::Omits("has only the roads: no start, goal or coordinates, and no nodes without a road")
    } else {
        Fit::Omits("has only the roads: no start, goal or coordinates")
    }
}

pub(super) fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let World::Graph(graph) = maze.world() else { return Vec::new() };
    // Writing to memory cannot fail.
    as_csv(graph).unwrap_or_default()
}

fn as_csv(graph: &Graph) -> Option<Vec<u8>> {
    // Two roads between the same nodes would otherwise look like one-way roads.
    let names: Vec<String> =
        (0..graph.node_count() as u32).map(|node| words::spreadsheet_text(graph.name(node))).collect();
    let is_doubtful = doubts::opposed_roads(graph.edges(), &names).is_some();
    let headings = if is_doubtful { "from,to,weight,oneway\n" } else { "from,to,weight\n" };
    let mut csv = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from(headings));
    for edge in graph.edges() {
        let fields: [&str; 4] = [&names[edge.from as usize], &names[edge.to as usize], &edge.weight.to_string(), "no"];
        csv.write_record(&fields[..3 + usize::from(is_doubtful)]).ok()?;
    }
    csv.into_inner().ok()
}
