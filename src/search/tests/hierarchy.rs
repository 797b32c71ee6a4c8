//! Contraction hierarchies on maps larger and denser than the other tests', and preparation as a step of its own.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::mazes::Random;
use super::oracle::{Oracle, is_close, report};
use crate::collections::threads;
use crate::generate::{Generator, MazeBuilder};
use crate::search::{Heuristic, Preparation, SearchOptions, Searcher, Solver};
use crate::world::{Edge, Graph, Maze, Names, Size, World};

const CH: &Solver = Solver::CONTRACTION_HIERARCHY;

fn generated(generator: &'static Generator) -> Maze {
    MazeBuilder::new(Size::new(40, 40).unwrap(), 3).generator(generator).build().unwrap()
}

fn prepared(world: &World) -> Preparation {
    Preparation::new(world, CH, SearchOptions::default()).unwrap()
}

fn agrees_with_the_oracle(world: &World, random: &mut Random, name: &str) {
    let oracle = Oracle::of(world);
    let mut searcher = Searcher::new(world, CH, SearchOptions::default()).unwrap();
    for _ in 0..60 {
        let (start, goal) = (random.open_node(world), random.open_node(world));
        let path = searcher.find(world, start, goal);
        let least = oracle.least_cost(start, &[goal]);
        assert_eq!(path.is_some(), least.is_some(), "{name}");
        if let Some((path, least)) = path.zip(least) {
            assert_eq!([path.nodes[0], path.nodes[path.moves()]], [start, goal], "{name}");
            let walked = oracle.path_cost(&path.nodes).unwrap();
            assert!(is_close(walked, least, 1e-12) && is_close(path.cost, least, 1e-12), "{name}");
        }
    }
}

#[test]
fn a_grid_of_streets_with_many_ties_keeps_its_distances() {
    for seed in 0..24 {
        let mut random = Random::new(seed);
        let weights = random.pick::<&[f64]>(&[&[1.0], &[0.0, 1.0, 2.0], &[0.1, 0.2, 0.3], &[1.0, 5.0, 1e9]]);
        let one_way = random.pick(&[0, 20]);
        let streets = (0..400).flat_map(|from| [(from, from + 1), (from + 20, from)]);
        let edges =
            streets.map(|(from, to)| Edge { from, to, weight: random.pick(weights), one_way: random.chance(one_way) });
        let world = World::Graph(Graph::new(Names::Numbered { first: 0, count: 420 }, None, edges.collect()));
        agrees_with_the_oracle(&world, &mut random, &format!("seed {seed}"));
    }
}

#[test]
fn nodes_with_too_many_roads_to_remove_are_searched_as_they_are() {
    let mut random = Random::new(1);
    let dense = (0..160).flat_map(|from| (0..from).map(move |to| (from, to)));
    let outskirts = (160..400).flat_map(|from| [(from, from - 160), (from * 7 % 400, from)]);
    let edges = dense.chain(outskirts);
    let edges = edges.map(|(from, to)| Edge { from, to, weight: random.below(500).into(), one_way: random.chance(30) });
    let world = World::Graph(Graph::new(Names::Numbered { first: 0, count: 400 }, None, edges.collect()));
    agrees_with_the_oracle(&world, &mut random, "a dense middle");
}

#[test]
fn long_shortcuts_unfold_into_the_one_path_of_a_perfect_maze() {
    let maze = generated(Generator::BACKTRACKER);
    agrees_with_the_oracle(maze.world(), &mut Random::new(1), "a perfect maze");
    let report = report(&maze, CH, &SearchOptions::default());
    assert!(report.path.len() > 300 && report.expanded < 40 && report.preparation_time.is_some());
}

#[test]
fn any_number_of_threads_prepares_the_same() {
    let maze = generated(Generator::TOWN);
    let landmarks = SearchOptions { heuristic: Heuristic::Landmarks, ..SearchOptions::default() };
    let [one, several] = [1, 5].map(|limit| {
        threads::limited(Some(limit), || {
            let guided = report(&maze, Solver::A_STAR, &landmarks);
            (prepared(maze.world()).story(&maze), crate::search::landmarks(maze.world()), guided.expanded)
        })
    });
    assert!(one == several);
}

#[test]
fn a_story_unfolds_from_the_summit_to_the_path() {
    for seed in 0..300 {
        let maze = if seed == 0 { generated(Generator::TOWN) } else { Random::new(seed).maze() };
        if (CH.applies)(maze.world()).is_err() {
            continue;
        }
        let story = prepared(maze.world()).story(&maze).unwrap();
        let rank = |node: u32| story.ranks[node as usize];
        assert!((0..).zip(&story.order).all(|(index, &node)| rank(node) == index), "seed {seed}");
        assert!(
            story.shortcuts.iter().all(|it| it.made < it.gone && it.gone == rank(it.from).min(rank(it.to))),
            "seed {seed}"
        );
        let path = report(&maze, CH, &SearchOptions::default()).path;
        assert_eq!(story.unfolding.last().cloned().unwrap_or_default(), path, "seed {seed}");
        assert!(story.unfolding.iter().all(|level| level.contains(&story.summit.unwrap())), "seed {seed}");
    }
}

#[test]
fn every_preparation_reports_progress_and_can_be_called_off() {
    let usual = SearchOptions::default();
    let landmarks = SearchOptions { heuristic: Heuristic::Landmarks, ..usual };
    let (town, caves) = (generated(Generator::TOWN), generated(Generator::CAVES));
    for (maze, solver, options) in
        [(&town, CH, usual), (&town, Solver::A_STAR, landmarks), (&caves, Solver::JUMP_POINTS, usual)]
    {
        let calls = AtomicUsize::new(0);
        let count = |share| {
            assert!((0.0..=1.0).contains(&share));
            calls.fetch_add(1, Relaxed);
            ControlFlow::Continue(())
        };
        assert!(Preparation::with_progress(maze.world(), solver, options, count).unwrap().is_some());
        assert!(calls.into_inner() > 1, "{solver:?}");
        assert!(
            Preparation::with_progress(maze.world(), solver, options, |_| ControlFlow::Break(())).unwrap().is_none()
        );
    }
}

#[test]
fn a_preparation_serves_only_the_world_that_it_was_made_for() {
    let usual = SearchOptions::default();
    let mut world = generated(Generator::KRUSKAL).into_world();
    let preparation = prepared(&world);
    let mut searcher = Searcher::with_preparation(&world, CH, usual, &preparation).unwrap();
    let World::Walls(walls) = &mut world else { unreachable!() };
    let (a, b) = walls.pairs().next().unwrap();
    walls.set_wall(a, b, false).unwrap();
    assert!(Searcher::with_preparation(&world, CH, usual, &preparation).is_err());
    assert_eq!(searcher.find(&world, a, b).unwrap().nodes, [a, b]);
}
