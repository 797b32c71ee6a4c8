//! What the solvers find.

use std::cell::Cell;
use std::collections::HashSet;
use std::time::Duration;

use super::mazes::{Case, Random, each_case};
use super::oracle::{is_close, report};
use crate::progress::{Cancelled, Progress};
use crate::search::{Heuristic, Report, SOLVERS, SearchOptions, Searcher, Solver, Status, Structure};
use crate::world::{Diagonal, Direction, Edge, Graph, Maze, Names, Node, Size, Tiles, Walls, World};

#[test]
fn paths_are_legal_promises_are_kept_and_verdicts_are_true() {
    let mut verdicts = HashSet::new();
    each_case(6000, |Case { maze, solver, options, oracle, name }| {
        if solver.is_any_angle() {
            return;
        }
        let report = report(maze, solver, options);
        let least = oracle.least_cost(maze.start(), maze.goals());
        verdicts.insert(report.verdict().rsplit(' ').next().unwrap().to_owned());
        if let Some(better) = report.better {
            assert!(is_close(better.cost, least.unwrap(), 1e-12), "{name}");
        }
        match report.status {
            Status::Found => {
                assert_eq!(report.path[0], maze.start(), "{name}");
                assert!(maze.is_goal(*report.path.last().unwrap()), "{name}");
                let has_loop = report.path.iter().collect::<HashSet<_>>().len() < report.path.len();
                assert!(!has_loop || *solver == Solver::D_STAR_LITE, "{name}: a loop");
                let cost = oracle.path_cost(&report.path).unwrap_or_else(|| panic!("{name}: an illegal move"));
                assert_eq!(report.cost, Some(cost), "{name}");
                assert_eq!(report.is_shortest(), is_close(cost, least.unwrap(), 1e-12), "{name}: {cost} and {least:?}");
            }
            Status::NoPath => assert_eq!((least, report.path.len()), (None, 0), "{name}"),
            _ => {
                assert!(*solver == Solver::WALL_FOLLOWER || report.limit.is_some(), "{name}");
                assert_eq!(report.better.is_some(), least.is_some(), "{name}");
            }
        }
    });
    assert_eq!(verdicts, ["shortest", "longer", "path", "up"].map(String::from).into());
}

#[test]
fn a_kept_searcher_answers_as_a_fresh_search_does() {
    each_case(60, |Case { maze, solver, options, name, .. }| {
        let (mut random, mut fresh) = (Random::new(1), (*maze).clone());
        fresh.set_goals([maze.goals()[0]]).unwrap();
        let (world, mut searcher) = (maze.world(), Searcher::unchecked(maze.world(), solver, *options));
        // Enough for the marks of earlier queries to wrap around.
        for _ in 0..if solver.explorer.is_some() { 3 } else { 140 } {
            let (start, goal) = (random.open_node(maze.world()), random.open_node(maze.world()));
            fresh.set_start(start).and(fresh.set_goals([goal])).unwrap();
            let (path, expected) = (searcher.find(world, start, goal), report(&fresh, solver, options));
            assert_eq!(
                (path.map(|path| path.nodes).unwrap_or_default(), searcher.expanded()),
                (expected.path, expected.expanded),
                "{name}"
            );
            assert!(is_close(searcher.cost(world).unwrap_or(0.0), expected.cost.unwrap_or(0.0), 1e-8), "{name}");
        }
        assert_eq!((searcher.find(world, 0, Node::MAX), searcher.finish(world)), (None, Status::NoPath));
    });
}

#[test]
fn jump_points_find_a_path_however_much_they_overestimate() {
    let (mut random, size) = (Random::new(1), Size::new(24, 24).unwrap());
    for map in 0..600 {
        let costs = (0..size.cells()).map(|tile| if tile > 0 && random.below(100) < 30 { Tiles::BLOCKED } else { 1 });
        let world = World::Tiles(Tiles::new(size, costs.collect(), Diagonal::ALL[1 + map % 2]));
        let options = SearchOptions {
            heuristic: random.pick(&Heuristic::ALL),
            weight: random.pick(&[3.0, 100.0]),
            ..<_>::default()
        };
        let mut searchers =
            [Solver::JUMP_POINTS, Solver::BFS].map(|solver| Searcher::unchecked(&world, solver, options));
        for _ in 0..50 {
            let (start, goal) = (random.open_node(&world), random.open_node(&world));
            let [jps, bfs] = searchers.each_mut().map(|searcher| searcher.find(&world, start, goal).is_some());
            assert_eq!(jps, bfs, "map {map}, from {start} to {goal}");
        }
    }
}

fn corner_to_corner(world: World) -> Maze {
    let last = world.node_count() as Node - 1;
    Maze::new(world, 0, vec![last]).unwrap()
}

fn open_tiles(width: u64, height: u64, diagonal: Diagonal) -> World {
    let size = Size::counted(width, height).unwrap();
    World::Tiles(Tiles::new(size, vec![1; size.cells()], diagonal))
}

fn each_report(maze: &Maze) -> impl Iterator<Item = (&'static str, Report)> {
    let solvers =
        SOLVERS.iter().filter(|solver| (solver.applies)(maze.world()).is_ok() && solver.structure != Structure::Rounds);
    solvers.map(|solver| (solver.name, report(maze, solver, &SearchOptions::default())))
}

#[test]
fn a_corridor_of_a_million_cells_is_fine() {
    let walls = World::Walls(Walls::open(Size::new(1_000_000, 1).unwrap()));
    for maze in [walls, open_tiles(1, 1_000_000, Diagonal::Clear)].map(corner_to_corner) {
        for (name, report) in each_report(&maze) {
            let expected = if name == "theta-star" { (Some(1), false) } else { (Some(999_999), true) };
            assert_eq!((report.moves(), report.is_shortest()), expected, "{name}");
        }
    }
}

#[test]
fn a_hub_with_very_many_roads_is_fine() {
    let count = 200_000;
    let edges = (0..count).map(|to| Edge { from: 7, to, weight: (to % 3).into(), one_way: false }).collect();
    let maze = corner_to_corner(World::Graph(Graph::new(Names::Numbered { first: 0, count }, None, edges)));
    for (name, report) in each_report(&maze) {
        assert_eq!(report.path, [0, 7, count - 1], "{name}");
    }
}

#[test]
fn thousands_of_goals_still_guide_astar() {
    let goals = (0..300 * 300).filter(|node| node % 300 >= 280).collect();
    let maze = Maze::new(open_tiles(300, 300, Diagonal::Clear), 150 * 300, goals).unwrap();
    let report = report(&maze, Solver::named("astar").unwrap(), &SearchOptions::default());
    assert_eq!((report.moves(), report.expanded), (Some(280), 281));
}

#[test]
fn only_what_can_overestimate_is_said_to() {
    let risky = |diagonal, weight| {
        let maze = corner_to_corner(open_tiles(5, 5, diagonal));
        let risky = Heuristic::ALL.into_iter().filter(|&heuristic| {
            Solver::A_STAR.can_overestimate(&maze, &SearchOptions { heuristic, weight, ..<_>::default() })
        });
        risky.map(Heuristic::name).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(risky(Diagonal::Never, 1.0), "");
    assert_eq!(risky(Diagonal::Clear, 1.0), "manhattan");
    assert_eq!(risky(Diagonal::Clear, 0.7), "");
    assert_eq!(risky(Diagonal::Never, 1.1), "auto manhattan octile euclidean chebyshev landmarks");
}

#[test]
fn the_wall_follower_solves_every_maze_without_loops() {
    for seed in 0..200 {
        let (mut random, size) = (Random::new(seed), Size::new(7, 6).unwrap());
        let mut walls = Walls::closed(size);
        for cell in 1..=size.last() {
            let ways =
                [Direction::North, Direction::West].into_iter().filter(|&way| size.neighbour(cell, way).is_some());
            walls.set_open(cell, random.pick(&ways.collect::<Vec<_>>()), true);
        }
        let maze = Maze::new(World::Walls(walls), random.below(42), vec![random.below(42)]).unwrap();
        assert!(
            report(&maze, Solver::named("wall-follower").unwrap(), &SearchOptions::default()).is_shortest(),
            "seed {seed}"
        );
    }
}

#[test]
fn a_report_reports_progress_keeps_time_and_can_be_cancelled() {
    let (maze, progress) = (corner_to_corner(open_tiles(400, 400, Diagonal::Never)), Progress::default());
    let now = Cell::new(Duration::ZERO);
    let clock = || now.replace(now.get() + Duration::from_secs(3));
    let run = || Report::run(&maze, SOLVERS[0], &SearchOptions::default(), &progress, &clock).map(|report| report.time);
    assert_eq!(run(), Ok(Duration::from_secs(3)));
    assert!(progress.fraction().unwrap() > 0.5);
    progress.cancel();
    assert_eq!(run(), Err(Cancelled));
}
