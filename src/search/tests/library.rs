//! The public API, on spaces that break its rules too.

use super::mazes::Random;
use super::oracle::{Oracle, is_close};
use crate::{AStar, Bfs, Cost, Node, Space, Status, shortest_path};

/// One-way moves, and each node's bound.
struct Listed<C>(Vec<(Node, Node, C)>, Vec<C>);

impl<C: Cost> Space for Listed<C> {
    type Cost = C;

    fn node_count(&self) -> usize {
        self.1.len()
    }

    fn moves(&self, from: Node, mut visit: impl FnMut(Node, C)) {
        self.0.iter().filter(|each| each.0 == from).for_each(|&(_, to, cost)| visit(to, cost));
    }

    fn bound(&self, from: Node, _: Node) -> C {
        self.1[from as usize]
    }
}

#[test]
fn every_way_in_agrees_with_the_oracle() {
    for seed in 0..1500 {
        let maze = Random::new(seed).maze();
        let (world, start, goals) = (maze.world(), maze.start(), maze.goals());
        let (mut astar, mut bfs) = (AStar::new(world, start, goals), Bfs::new(world, start, goals));
        while astar.step(world, &mut ()) == Status::Running {}
        while bfs.step(world, &mut ()) == Status::Running {}

        let oracle = Oracle::of(world);
        let least = oracle.least_cost(start, goals);
        for path in [astar.path().cloned(), maze.shortest_path()] {
            assert_eq!(path.is_some(), least.is_some(), "seed {seed}");
            let costs = path.iter().flat_map(|path| [path.cost, oracle.path_cost(&path.nodes).unwrap()]);
            costs.for_each(|cost| assert!(is_close(cost, least.unwrap(), 1e-8), "seed {seed}"));
        }
        assert_eq!(bfs.path().map(|path| path.len() - 1), oracle.fewest_moves(start, goals), "seed {seed}");
    }
}

#[test]
fn a_bound_need_not_be_consistent() {
    let space = Listed(vec![(0, 1, 1u32), (0, 2, 3), (1, 2, 1), (2, 3, 3)], vec![0, 4, 0, 0]);
    assert_eq!(shortest_path(&space, 0, 3).map(|path| (path.nodes, path.cost)), Some((vec![0, 1, 2, 3], 5)));
}

#[test]
fn nodes_out_of_range_are_never_reached() {
    let space = Listed(vec![(0, 9, 1u64), (9, 1, 1), (0, 1, 5)], vec![0, 0]);
    assert_eq!(shortest_path(&space, 0, 1).unwrap().cost, 5);
    assert_eq!([(0, 9), (9, 1), (9, 9)].map(|(start, goal)| shortest_path(&space, start, goal)), [None, None, None]);
    assert_eq!(Bfs::new(&space, 0, &[]).step(&space, &mut ()), Status::NoPath);
    assert_eq!(Bfs::new(&space, 0, &[Node::MAX, 1]).step(&space, &mut ()), Status::Found);
}

#[test]
fn sums_stop_at_the_largest_cost() {
    let moves = vec![(0, 1, u32::MAX - 1), (1, 2, 5), (2, 3, 5), (0, 3, 70)];
    let space = Listed(moves, vec![0; 4]);
    assert_eq!([2, 3].map(|goal| shortest_path(&space, 0, goal).unwrap().cost), [u32::MAX, 70]);
    let space = Listed(vec![(0, 1, u64::MAX), (1, 2, u64::MAX)], vec![0; 3]);
    assert_eq!(shortest_path(&space, 0, 2).unwrap().cost, u64::MAX);
}

#[test]
fn senseless_costs_are_no_moves_and_senseless_bounds_are_zero() {
    let mut moves = vec![(0, 1, -0.0), (1, 0, -1.0), (1, 2, 2.0)];
    moves.extend([f64::NAN, f64::INFINITY, -5.0].map(|cost| (0, 3, cost)));
    let space = Listed(moves, vec![f64::NAN, -3.0, -0.0, 0.0]);
    assert_eq!([2, 3].map(|goal| shortest_path(&space, 0, goal).map(|path| path.cost)), [Some(2.0), None]);
}
