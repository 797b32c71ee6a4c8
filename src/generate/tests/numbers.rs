use pathfinding::prelude::astar_bag_collect;

use super::*;

/// The moves of the only shortest solution, and how many directions they take.
fn only_solution(size: Size, seed: u64) -> (usize, usize) {
    let maze = build("numbers", size, seed, 0);
    let jumps = |&cell: &Node| maze.world().neighbours(cell).into_iter().map(|to| (to, 1));
    let (solutions, moves) = astar_bag_collect(&0, jumps, |_| 0, |&cell| cell == size.last()).unwrap();
    assert_eq!(solutions.len(), 1, "{size} seed {seed}");
    let directions = solutions[0].windows(2).map(|jump| size.heading(jump[0], jump[1]).unwrap().bit());
    (moves, directions.fold(0, |all, bit| all | bit).count_ones() as usize)
}

#[test]
fn puzzles_are_long_and_go_all_four_ways() {
    for (side, seeds, fewest) in [(6, 200, 12), (10, 40, 20), (20, 5, 40)] {
        for seed in 0..seeds {
            let (moves, directions) = only_solution(size(side, side), seed);
            assert!(moves >= fewest && directions == 4, "side {side} seed {seed}: {moves} moves, {directions} ways");
        }
    }
}

#[test]
fn every_size_has_exactly_one_shortest_solution() {
    let large = [size(41, 41), size(200, 150), size(1, 3000), size(3000, 1), size(2, 1000), size(700, 3)];
    for (seed, size) in (0..).zip(sizes_up_to(5).chain(large.repeat(10))) {
        assert_eq!(only_solution(size, seed).0 == 0, size.cells() == 1);
    }
}
