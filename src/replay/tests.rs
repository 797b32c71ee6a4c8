//! A replay against the plainest record there is: a copy of everything after each step.

use std::collections::{BTreeMap, BTreeSet};

use super::{Replay, Zone};
use crate::generate::GENERATORS;
use crate::search::{Observer, Opening, Phase, Relaxation, SOLVERS, SearchOptions};
use crate::world::{Node, Size};

#[derive(Clone, Default)]
struct State {
    reached: BTreeMap<Node, Opening>,
    explored: BTreeSet<Node>,
}

struct Copies(Vec<State>);

impl Observer for Copies {
    fn expanded(&mut self, node: Node, _phase: Phase) {
        let mut state = self.0.last().unwrap().clone();
        state.explored.insert(node);
        self.0.push(state);
    }

    fn opened(&mut self, opening: Opening) {
        let state = self.0.last_mut().unwrap();
        state.reached.insert(opening.node, opening);
        if opening.relaxation != Relaxation::Revisited {
            state.explored.remove(&opening.node);
        }
    }

    fn restarted(&mut self, _bound: f64) {
        *self.0.last_mut().unwrap() = State::default();
    }
}

#[test]
fn every_moment_of_every_solver_matches_a_copy_taken_then() {
    for (generator, seed) in GENERATORS.iter().zip(0..) {
        let maze = generator.build(&generator.recipe(Size::new(9, 7).unwrap(), seed, 40), &Default::default()).unwrap();
        let (world, options) =
            (maze.world(), SearchOptions { weight: 1.0 + (seed % 2) as f64, limit: 400, ..SearchOptions::default() });
        for solver in SOLVERS.iter().filter(|solver| (solver.applies)(maze.world()).is_ok()) {
            let mut copies = Copies(vec![State::default()]);
            solver.search(&maze, &options).advance(world, u64::MAX, Some(&mut copies));
            let (replay, mut peak) = (Replay::new(&maze, solver, &options), 0);
            assert_eq!(replay.recorded() + 1, copies.0.len() as u64);
            for (state, step) in copies.0.iter().zip(0..) {
                let (moment, frontier) = (replay.at(step), state.reached.len() - state.explored.len());
                peak = frontier.max(peak);
                assert_eq!(
                    (moment.explored(), moment.frontier(), moment.peak_frontier()),
                    (state.explored.len(), frontier, peak)
                );
                assert!(moment.queue(usize::MAX).len() >= frontier);
                for node in 0..world.node_count() as Node {
                    let visit = moment.visit(node).map(|visit| (visit.parent, visit.g, visit.h, visit.phase));
                    let opening = state.reached.get(&node);
                    assert_eq!(
                        visit,
                        opening.map(|it| (it.parent, it.g as f32, it.h as f32, it.phase)),
                        "{}",
                        solver.name
                    );
                    assert_eq!(moment.zone(node) == Zone::Explored, state.explored.contains(&node));
                    let way = moment.way_back(world, node, usize::MAX);
                    let is_move = |pair: &[Node]| {
                        world.move_cost(pair[0], pair[1]).or(world.move_cost(pair[1], pair[0])).is_some()
                    };
                    let leaps = solver.is_any_angle() || *solver == crate::search::Solver::CONTRACTION_HIERARCHY;
                    assert!(leaps || way.windows(2).all(is_move), "{}", solver.name);
                }
            }
        }
    }
}
