//! What the solvers say.

use std::collections::HashSet;

use super::oracle::report;
use crate::search::{Phase, SOLVERS, SearchOptions, Solver, Step};
use crate::world::{Diagonal, Edge, Graph, Maze, Names, Size, Tiles, World};

/// The headline and the verdict.
fn said(maze: &Maze, solver: &str) -> [String; 2] {
    let report = report(maze, Solver::named(solver).unwrap(), &SearchOptions::default());
    [report.headline(), report.verdict()]
}

/// Rows of costs, with `#` for a wall, `S` and `G`.
fn tiles(rows: &[&str]) -> Maze {
    let (size, text) = (Size::new(rows[0].len() as u32, rows.len() as u32).unwrap(), rows.concat());
    let costs = text.chars().map(|tile| if tile == '#' { Tiles::BLOCKED } else { tile.to_digit(10).unwrap_or(1) });
    let world = World::Tiles(Tiles::new(size, costs.collect(), Diagonal::Never));
    Maze::new(world, text.find('S').unwrap() as u32, vec![text.find('G').unwrap() as u32]).unwrap()
}

#[test]
fn headlines_tell_the_truth() {
    let ring = tiles(&["S..", ".#.", ".#.", ".G."]);
    assert_eq!(said(&ring, "bfs"), ["Shortest path is 4 moves", "shortest"]);
    assert_eq!(
        said(&ring, "wall-follower"),
        ["Found a path of 6 moves, 50% longer than the shortest (4)", "50% longer"]
    );

    let swamp = tiles(&["S9G", "111"]);
    assert_eq!(said(&swamp, "astar")[0], "Shortest path is 4 moves, cost 4");
    assert_eq!(said(&swamp, "bfs")[0], "Found a path of 2 moves, cost 10, 150% longer than the shortest (4)");

    let island = tiles(&["S....", ".....", "..G..", ".....", "....."]);
    assert_eq!(said(&island, "wall-follower"), ["Gave up, going in circles; it missed a path of 4 moves", "gave up"]);

    let parted = tiles(&["S.#G"]);
    assert_eq!(said(&parted, "astar"), ["Path not found", "no path"]);
    assert_eq!(said(&parted, "wall-follower")[0], "Gave up, going in circles; it cannot tell whether there is a path");
}

#[test]
fn a_small_excess_is_not_rounded_away_and_rounding_is_not_an_excess() {
    let verdict = |direct: f64, halves: [f64; 2]| {
        let edges = [(0, 2, direct), (0, 1, halves[0]), (1, 2, halves[1])];
        let edges = edges.map(|(from, to, weight)| Edge { from, to, weight, one_way: false }).to_vec();
        let world = World::Graph(Graph::new(Names::Numbered { first: 0, count: 3 }, None, edges));
        said(&Maze::new(world, 0, vec![2]).unwrap(), "bfs")[1].clone()
    };
    assert_eq!(verdict(1003.0, [500.0, 500.0]), "0.3% longer");
    assert_eq!(verdict(1e12 + 1.0, [5e11, 5e11]), "<0.1% longer");
    assert_eq!(verdict(1.0, [0.0, 0.0]), "longer");
    assert_eq!(verdict(0.8, [0.1, 0.7]), "shortest");
}

#[test]
fn a_headline_shows_a_small_difference_and_counts_one_move() {
    let headline = |solver: &str, roads: &[(u32, u32, f64)]| {
        let edges = roads.iter().map(|&(from, to, weight)| Edge { from, to, weight, one_way: true }).collect();
        let world = World::Graph(Graph::new(Names::Numbered { first: 0, count: 4 }, None, edges));
        said(&Maze::new(world, 0, vec![3]).unwrap(), solver)[0].clone()
    };
    assert_eq!(headline("bfs", &[(0, 3, 1.0)]), "Shortest path is 1 move");
    assert_eq!(
        headline("bfs", &[(0, 3, 2.0001), (0, 1, 1.0), (1, 3, 1.0)]),
        "Found a path of 1 move, cost 2.0001, <0.1% longer than the shortest (2)"
    );
    // As floats, 1e16 + 1 is 1e16, so Dijkstra keeps the way that it found first.
    let vast = [(0, 1, 1.0), (1, 3, 1e16), (0, 2, 2.0), (2, 3, 1e16 - 2.0)];
    assert!(headline("dijkstra", &vast).starts_with("Found a path of 2 moves"));
}

#[test]
fn each_row_of_the_table_fits_its_place_and_speaks_for_itself() {
    let mut lines = HashSet::new();
    for solver in SOLVERS {
        assert!(solver.label.len() <= 17 && solver.summary.len() <= 70, "{}", solver.name);
        assert_eq!(Solver::named(solver.name).unwrap().label, solver.label);
        let explain = |phase, opened, rerouted| {
            (solver.explain)(&Step {
                place: "14,18",
                g: 20.0,
                h: 18.0,
                phase,
                opened,
                rerouted,
                revisit: opened == 0,
                is_goal: false,
                saw_goal: false,
                bound: Some((38.0, (rerouted > 0).then_some(40.0))),
            })
        };
        for phase in [Phase::Forward, Phase::Backward, Phase::Filling] {
            for line in [(0, 0), (2, 0), (0, 2), (3, 2)].map(|(opened, rerouted)| explain(phase, opened, rerouted)) {
                assert!(line.len() <= 78 && line.contains("14,18"), "{line}");
            }
        }
        assert!(lines.insert(explain(Phase::Forward, 1, 0)));
    }
    assert!(lines.contains("A* took 14,18, the lowest f: 38 = g 20 + h 18. It opened 1 neighbour."));
}
