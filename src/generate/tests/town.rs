use super::*;
use crate::world::{Edge, Graph, Point};

fn towns() -> impl Iterator<Item = (Size, u64, Graph)> {
    let sizes = sizes_up_to(9).chain([size(8, 5); 50]).chain([size(30, 20); 4]).chain([size(200, 3), size(3, 200)]);
    (0..).zip(sizes).map(|(seed, size)| {
        let World::Graph(graph) = build("town", size, seed, 0).world().clone() else { panic!("not a road map") };
        (size, seed, graph)
    })
}

/// Positive if `point` is left of the line, and 0 if it is on it. Exact, as coordinates are small whole numbers.
fn side([from, to]: [Point; 2], point: Point) -> f64 {
    (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)
}

/// Whether two roads have a point in common other than an end that they share.
fn touch(one: [Point; 2], other: [Point; 2]) -> bool {
    let straddles = |line, [a, b]: [Point; 2]| side(line, a) * side(line, b) < 0.0;
    let is_within = |line @ [a, b]: [Point; 2], point: Point| {
        side(line, point) == 0.0 && (a.x - point.x) * (b.x - point.x) + (a.y - point.y) * (b.y - point.y) < 0.0
    };
    let overlaps = |line, [a, b]: [Point; 2]| is_within(line, a) || is_within(line, b) || line == [a, b];
    straddles(one, other) && straddles(other, one) || overlaps(one, other) || overlaps(other, one)
}

#[test]
fn a_town_is_connected_and_has_loops() {
    for (size, seed, graph) in towns() {
        let has_loop = graph.edges().len() >= size.cells();
        assert_eq!(has_loop, size.width() > 1 && size.height() > 1, "{size} seed {seed}");
        assert_eq!(reachable(&World::Graph(graph)), size.cells(), "{size} seed {seed}");
    }
}

#[test]
fn no_roads_cross() {
    for (size, seed, graph) in towns() {
        let ends = |edge: &Edge| [edge.from, edge.to].map(|node| graph.positions()[node as usize]);
        for (index, road) in graph.edges().iter().enumerate() {
            let crossed = graph.edges()[..index].iter().find(|other| touch(ends(road), ends(other)));
            assert_eq!(crossed, None, "{size} seed {seed}: {road:?}");
        }
    }
}

#[test]
fn a_town_runs_from_top_left_to_bottom_right() {
    for (size, seed, graph) in towns().filter(|(size, ..)| size.width() == size.height() && size.cells() > 1) {
        let (start, goal) = (graph.positions()[0], graph.positions()[size.last() as usize]);
        assert!(start.x < goal.x && start.y > goal.y, "{size} seed {seed}");
    }
}
