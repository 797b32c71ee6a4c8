//! The public API, on spaces that break its rules too.

use super::mazes::Random;
use super::oracle::{Oracle, is_close};
use crate::{
    AStar, Bfs, Cost, Diagonal, DistanceField, Heuristic, MazeBuilder, Node, Order, SearchOptions, Searcher, Size,
};
use crate::{Path, Solver, Space, Status, Tiles, Walls, World, search_states, shortest_path};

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
        for path in [astar.path(), maze.shortest_path()] {
            assert_eq!(path.is_some(), least.is_some(), "seed {seed}");
            let costs = path.iter().flat_map(|path| [path.cost, oracle.path_cost(&path.nodes).unwrap()]);
            costs.for_each(|cost| assert!(is_close(cost, least.unwrap(), 1e-8), "seed {seed}"));
        }
        assert_eq!(bfs.path().map(|path| path.moves()), oracle.fewest_moves(start, goals), "seed {seed}");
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

#[test]
fn a_short_search_and_a_long_one_agree_in_a_vast_space() {
    /// Steps of 1 for 2, and of 1000 for 1999.
    struct Line;
    impl Space for Line {
        type Cost = u32;

        fn node_count(&self) -> usize {
            200_000
        }

        fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
            visit(from + 1, 2);
            visit(from + 1000, 1999);
        }
    }
    let mut kept = AStar::default();
    for goal in [3, 700, 2500, 30_007, 5] {
        let path = shortest_path(&Line, 0, goal).unwrap();
        assert_eq!(path.cost, goal / 1000 * 1999 + goal % 1000 * 2);
        assert_eq!(kept.find(&Line, 0, goal), Some(path));
    }
}

#[test]
fn states_are_searched_as_numbered_nodes_are() {
    for seed in 0..200 {
        let maze = Random::new(seed).maze();
        let oracle = Oracle::of(maze.world());
        let node = |name: &String| name.parse::<Node>().unwrap();
        let successors = |name: &String| oracle.0[node(name) as usize].iter().map(|&(to, cost)| (to.to_string(), cost));
        let found = search_states(maze.start().to_string(), successors, |_| 0.0, |name| maze.is_goal(node(name)));
        let least = oracle.least_cost(maze.start(), maze.goals());
        assert_eq!(found.is_some(), least.is_some(), "seed {seed}");
        for Path { nodes: names, cost } in found.iter() {
            let walked = oracle.path_cost(&names.iter().map(node).collect::<Vec<_>>()).unwrap();
            assert!(is_close(*cost, least.unwrap(), 1e-9) && is_close(*cost, walked, 1e-9), "seed {seed}");
        }
    }
}

#[test]
fn a_distance_field_has_the_least_costs_and_leads_to_a_source() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let maze = random.maze();
        let (world, goals, oracle) = (maze.world(), maze.goals(), Oracle::of(maze.world()));
        let (inward, outward) =
            (DistanceField::towards(world, goals), DistanceField::away_from(world, &[maze.start(), Node::MAX]));
        for node in [(); 5].map(|()| random.open_node(world)) {
            let way = |field: &DistanceField| {
                std::iter::successors(Some(node), |&at| field.next_step(at)).collect::<Vec<_>>()
            };
            let mut from_start = way(&outward);
            from_start.reverse();
            for (field, path, least) in [
                (&inward, way(&inward), oracle.least_cost(node, goals)),
                (&outward, from_start, oracle.least_cost(maze.start(), &[node])),
            ] {
                assert_eq!(field.distance(node).is_some(), least.is_some(), "seed {seed}");
                for cost in [field.distance(node).unwrap_or(0.0), oracle.path_cost(&path).unwrap()] {
                    assert!(is_close(cost, least.unwrap_or(0.0), 1e-8), "seed {seed}");
                }
            }
        }
    }
}

#[test]
fn a_kept_searcher_follows_a_map_that_changes() {
    let landmarks = SearchOptions { heuristic: Heuristic::Landmarks, ..SearchOptions::default() };
    let solvers = [Solver::A_STAR, Solver::DIJKSTRA, Solver::BI_A_STAR, Solver::JUMP_POINTS];
    for (seed, solver) in (0..40).zip(solvers.into_iter().cycle()) {
        let (mut random, size) = (Random::new(seed), Size::new(9, 7).unwrap());
        let is_jps = solver == Solver::JUMP_POINTS;
        let diagonal = if is_jps { Diagonal::Clear } else { random.pick(&Diagonal::ALL) };
        let mut world = World::Tiles(Tiles::from_fn(size, diagonal, |_, _| Some(2.0)).unwrap());
        let options = if solver.uses_heuristic() && random.chance(50) { landmarks } else { SearchOptions::default() };
        let mut searcher = Searcher::new(&world, solver, options).unwrap();
        for _ in 0..30 {
            let (start, goal) = (random.open_node(&world), random.open_node(&world));
            searcher.restart(&world, start, &[goal]);
            searcher.step(&world, &mut ());
            let cost = random.pick(&[None, Some(2.0), Some(0.5), Some(7.0)][..if is_jps { 2 } else { 4 }]);
            let World::Tiles(tiles) = &mut world else { unreachable!() };
            tiles.set_cost(random.below(63), cost).unwrap();
            searcher.finish(&world);
            let least = Oracle::of(&world).least_cost(start, &[goal]).filter(|_| world.is_open(start));
            let cost = searcher.path(&world).map(|path| path.cost);
            assert!(is_close(cost.unwrap_or(1e9), least.unwrap_or(1e9), 1e-8), "{solver:?} on seed {seed}");
        }
    }
}

#[test]
fn a_searcher_gives_up_on_a_map_that_its_solver_no_longer_suits() {
    for solver in [Solver::JUMP_POINTS, Solver::THETA_STAR] {
        let mut tiles = Tiles::from_fn(Size::new(3, 3).unwrap(), Diagonal::Clear, |_, _| Some(1.0)).unwrap();
        let mut searcher = Searcher::new(&World::Tiles(tiles.clone()), solver, SearchOptions::default()).unwrap();
        for (cost, status) in [(9.0, Status::GaveUp), (1.0, Status::Found)] {
            tiles.set_cost(4, Some(cost)).unwrap();
            let world = World::Tiles(tiles.clone());
            searcher.restart(&world, 0, &[8]);
            assert_eq!(searcher.finish(&world), status, "{solver:?}");
        }
    }
}

#[test]
fn a_searcher_refuses_what_cannot_apply() {
    let world = World::Walls(Walls::open(Size::new(2, 2).unwrap()));
    let refusal = |solver, options| Searcher::new(&world, solver, options).unwrap_err().to_string();
    let usual = SearchOptions::default();
    assert!(refusal(Solver::JUMP_POINTS, usual).starts_with("jps needs a tile map"));
    assert_eq!(refusal(Solver::BFS, SearchOptions { weight: 2.0, ..usual }), "bfs has no use for weight");
    assert!(refusal(Solver::A_STAR, SearchOptions { weight: f64::NAN, ..usual }).contains("from 0 to 100"));
    assert!(
        refusal(Solver::DFS, SearchOptions { order: Some(Order::NAME), ..usual }).contains("does not suit a wall maze")
    );
}

#[test]
fn landmarks_guide_astar_where_geometry_says_nothing() {
    for generator in ["backtracker", "town", "numbers"] {
        let maze = MazeBuilder::new(Size::new(40, 40).unwrap(), 3)
            .generator(crate::Generator::named(generator).unwrap())
            .build()
            .unwrap();
        let (world, mut random) = (maze.world(), Random::new(1));
        let pairs = [(); 20].map(|()| [(); 2].map(|()| random.open_node(world)));
        let [zero, guided] = [Heuristic::Zero, Heuristic::Landmarks].map(|heuristic| {
            let mut searcher =
                Searcher::new(world, Solver::A_STAR, SearchOptions { heuristic, ..<_>::default() }).unwrap();
            pairs
                .iter()
                .filter_map(|&[start, goal]| searcher.find(world, start, goal).map(|_| searcher.expanded()))
                .sum::<u64>()
        });
        assert!(guided * 3 < zero * 2, "{generator}: {guided} against {zero}");
    }
}
