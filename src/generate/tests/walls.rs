use std::collections::HashMap;

use super::*;
use crate::world::{Direction, Walls};

fn walls(maze: &Maze) -> &Walls {
    let World::Walls(walls) = maze.world() else { panic!("not a wall maze") };
    walls
}

fn dead_ends(maze: &Maze) -> usize {
    (0..=walls(maze).size().last()).filter(|&cell| maze.world().neighbours(cell).len() == 1).count()
}

#[test]
fn kruskal_gives_the_published_mazes() {
    let maze = build("kruskal", size(4, 3), 7, 0);
    assert_eq!(walls(&maze).pairs().collect::<Vec<_>>(), [(1, 2), (1, 5), (2, 3), (4, 8), (6, 7), (6, 10)]);
    let moves = [1, 2, 3].map(|seed| fewest_moves(&build("kruskal", size(100, 80), seed, 0)));
    assert_eq!(moves, [398, 412, 320].map(Some));
}

#[test]
fn every_perfect_maze_is_a_spanning_tree() {
    for name in of_kind(Kind::Walls) {
        for (seed, size) in (0..).zip((0..3).flat_map(|_| sizes_up_to(12)).chain([size(150, 140)])) {
            let maze = build(name, size, seed, 0);
            let mut exits = 0;
            for (cell, side) in (0..=size.last()).flat_map(|cell| Direction::STRAIGHT.map(|side| (cell, side))) {
                let way_back = size.neighbour(cell, side).is_some_and(|to| walls(&maze).is_open(to, side.opposite()));
                assert_eq!(walls(&maze).is_open(cell, side), way_back, "{name} {size} seed {seed}");
                exits += usize::from(way_back);
            }
            assert_eq!(exits / 2, size.cells() - 1, "{name} {size} seed {seed}");
            assert_eq!(reachable(maze.world()), size.cells(), "{name} {size} seed {seed}");
        }
    }
}

#[test]
fn a_corridor_of_a_million_cells_has_no_wall() {
    for name in of_kind(Kind::Walls) {
        for size in [size(1, 1_000_000), size(1_000_000, 1)] {
            assert_eq!(walls(&build(name, size, 1, 0)).pairs().next(), None, "{name} {size}");
        }
    }
}

#[test]
fn loops_open_their_share_of_dead_ends_and_build_no_wall() {
    for name in of_kind(Kind::Walls) {
        for (seed, percent) in (0..).zip([1, 10, 25, 50, 75, 99, 100]) {
            let [perfect, braided] = [0, percent].map(|loops| build(name, size(30, 20), seed, loops));
            let wanted = (dead_ends(&perfect) * usize::from(percent)).div_ceil(100);
            let opened = dead_ends(&perfect) - dead_ends(&braided);
            // The last to be opened may have only other dead ends to open into.
            assert!(opened == wanted || opened == wanted + 1, "{name} at {percent}%: {opened}, not {wanted}");
            let standing: Vec<_> = walls(&perfect).pairs().collect();
            assert!(walls(&braided).pairs().all(|wall| standing.binary_search(&wall).is_ok()));
        }
        for size in sizes_up_to(5) {
            let is_corridor = size.cells() > 1 && size.width().min(size.height()) == 1;
            assert_eq!(dead_ends(&build(name, size, 3, 100)), if is_corridor { 2 } else { 0 }, "{name} {size}");
        }
    }
}

/// Pearson's statistic for the 192 spanning trees of a 3x3 grid being equally likely.
fn chi_squared(name: &str) -> f64 {
    const EACH: u64 = 100;
    let mut counts: HashMap<Vec<(Node, Node)>, u64> = HashMap::new();
    for seed in 0..192 * EACH {
        *counts.entry(walls(&build(name, size(3, 3), seed, 0)).pairs().collect()).or_default() += 1;
    }
    assert_eq!(counts.len(), 192, "{name}");
    counts.values().map(|count| count.abs_diff(EACH).pow(2) as f64 / EACH as f64).sum()
}

#[test]
fn the_random_walks_are_unbiased_and_the_test_can_tell() {
    // With 191 degrees of freedom, a fair generator passes 257 once in a thousand runs.
    for (name, is_fair) in [("wilson", true), ("aldous-broder", true), ("kruskal", false)] {
        let statistic = chi_squared(name);
        assert_eq!(statistic < 257.0, is_fair, "{name}: {statistic}");
    }
}
