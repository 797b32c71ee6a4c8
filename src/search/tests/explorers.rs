//! The explorers, and the library's D* Lite.

use super::mazes::Random;
use super::oracle::{Oracle, is_close, report};
use crate::search::walk::{Decision, SensorReading, Trip, UNREACHED, Walker, downhill};
use crate::search::{DStarLite, SearchOptions, Searcher, Solver, Status};
use crate::world::{Diagonal, Direction, Maze, Node, Size, Tiles, Walls, World};

/// Each explorer on each of the first `count` seeded mazes that it can walk, with a sight.
fn each_walk(count: u64, mut check: impl FnMut(&'static Solver, &Maze, u32, &mut Random, &str)) {
    for seed in 0..count {
        let mut random = Random::new(seed);
        let (maze, sight) = (random.maze(), random.pick(&[1, 1, 2, 4]));
        for solver in
            [Solver::FLOOD_FILL, Solver::D_STAR_LITE].into_iter().filter(|it| (it.applies)(maze.world()).is_ok())
        {
            check(solver, &maze, sight, &mut random, &format!("{} on seed {seed}", solver.name));
        }
    }
}

fn walker(solver: &Solver, maze: &Maze, sight: u32) -> Walker {
    Walker::new(solver.explorer.unwrap(), maze.world(), maze.start(), maze.goals(), sight).unwrap()
}

/// A free tile costs the planner a little, so that its plans end.
fn is_about(a: f64, b: f64) -> bool {
    is_close(a, b, 1e-8) || (a - b).abs() < 0.05
}

/// Any other walls for a cell, or any other cost for a tile.
fn any_reading(world: &World, cell: Node, random: &mut Random) -> SensorReading {
    let value = if let World::Walls(_) = world { random.below(16) } else { random.pick(&[0, 1, 7, Tiles::BLOCKED]) };
    SensorReading { cell, value }
}

#[test]
fn after_every_repair_the_plan_costs_what_a_fresh_astar_finds_even_as_walls_come_and_go() {
    let mut repairs = 0;
    each_walk(500, |solver, maze, sight, random, name| {
        let (mut world, mut walker, mut changes) = (maze.world().clone(), walker(solver, maze, sight), 6);
        loop {
            let (step, robot) = (walker.step(&world, &mut ()), walker.robot());
            if step.surprises > 0 || step.begins_trip {
                let (known, start) = (robot.known.world(), [maze.start()]);
                let mut astar = Searcher::new(known, Solver::A_STAR, SearchOptions::default()).unwrap();
                astar.restart(known, step.at, if step.trip == Trip::Back { &start } else { maze.goals() });
                assert_eq!(astar.finish(known) == Status::NoPath, step.distance == UNREACHED, "{name}");
                let ahead = downhill(&robot.known, robot.distances(), step.at, step.heading).map(|(_, cell)| cell);
                let plan: Vec<Node> = [step.at].into_iter().chain(ahead).collect();
                assert!(is_about(known.path_cost(&plan).unwrap(), astar.cost(known).unwrap_or(0.0)), "{name}");
                repairs += 1;
            }
            let Decision::Go(way) = step.decision else { break };
            let next = maze.world().size().unwrap().shifted(step.at, way);
            assert!(world.move_cost(step.at, next).is_some(), "{name}: it walks into a wall");
            let cell = random.pick(&[next, maze.world().node_count() as Node / 2]);
            if changes > 0 && random.chance(15) && ![step.at, maze.start()].contains(&cell) && !maze.is_goal(cell) {
                any_reading(&world, cell, random).write_into(&mut world);
                walker.disturb();
                changes -= 1;
            }
        }
    });
    assert!(repairs > 3000, "{repairs}");
}

#[test]
fn changing_what_was_never_sensed_never_changes_the_walk() {
    let mut changed = 0;
    each_walk(600, |solver, maze, sight, random, name| {
        let options = SearchOptions { sight, ..SearchOptions::default() };
        let (first, size, mut world) =
            (report(maze, solver, &options), maze.world().size().unwrap(), maze.world().clone());
        // A cell of a wall maze shares its walls with its neighbours, so both kinds are safe beyond the same distance.
        let is_sensed =
            |cell: Node| first.walk.iter().flatten().map(|&at| size.span(at, cell)).any(|(dx, dy)| dx.max(dy) <= sight);
        for cell in (0..=size.last()).filter(|&cell| !is_sensed(cell) && !maze.is_goal(cell)) {
            any_reading(&world, cell, random).write_into(&mut world);
            changed += 1;
        }
        // The mouse is told the lowest cost, as it is told the size.
        let lowest = |world: &World| world.cheapest_move().min(world.unit());
        if solver == Solver::FLOOD_FILL && lowest(&world) != lowest(maze.world()) {
            return;
        }
        let second = report(&Maze::new(world, maze.start(), maze.goals().to_vec()).unwrap(), solver, &options);
        assert_eq!((first.walk, first.path, first.expanded), (second.walk, second.path, second.expanded), "{name}");
    });
    assert!(changed > 5000, "{changed}");
}

#[test]
fn a_walk_is_legal_and_ends_with_the_path_and_the_mouse_runs_a_shortest_route() {
    each_walk(800, |solver, maze, sight, _, name| {
        let options = SearchOptions { sight, ..SearchOptions::default() };
        let (report, oracle) = (report(maze, solver, &options), Oracle::of(maze.world()));
        let (walk, least) = (report.walk.as_ref().unwrap(), oracle.least_cost(maze.start(), maze.goals()));
        assert!(walk[0] == maze.start() && oracle.path_cost(walk).is_some() && walk.ends_with(&report.path), "{name}");
        assert_eq!(report.status, if least.is_some() { Status::Found } else { Status::NoPath }, "{name}");
        if let Some(cost) = report.cost {
            assert!(*solver == *Solver::FLOOD_FILL || *walk == report.path, "{name}");
            assert!(!solver.promises_shortest(maze, &options) || is_close(cost, least.unwrap(), 1e-8), "{name}");
        }
    });
}

#[test]
fn an_explorer_that_sees_everything_walks_a_shortest_path() {
    each_walk(300, |solver, maze, _, _, name| {
        let report = report(maze, solver, &SearchOptions { sight: u32::MAX, ..SearchOptions::default() });
        let least = Oracle::of(maze.world()).least_cost(maze.start(), maze.goals());
        assert!(is_about(report.cost.unwrap_or(-1.0), least.unwrap_or(-1.0)), "{name}");
    });
}

#[test]
fn the_mouse_repairs_a_large_maze_only_as_far_as_it_needs_and_still_proves_its_route() {
    let maze = crate::MazeBuilder::new(Size::new(70, 60).unwrap(), 5).loops(30).build().unwrap();
    let least = Oracle::of(maze.world()).least_cost(maze.start(), maze.goals());
    assert_eq!(report(&maze, Solver::FLOOD_FILL, &SearchOptions::default()).cost, least);
}

#[test]
fn the_mouse_finds_a_cheap_way_round_that_it_could_not_see() {
    let cost = |_, y| Some(if y == 4 { 0.1 } else { 1.0 });
    let tiles = Tiles::from_fn(Size::new(20, 5).unwrap(), Diagonal::Never, cost).unwrap();
    let maze = Maze::new(World::Tiles(tiles), 0, vec![19]).unwrap();
    assert!(is_close(report(&maze, Solver::FLOOD_FILL, &SearchOptions::default()).cost.unwrap(), 9.0, 1e-12));
}

#[test]
fn an_explorer_gives_up_at_its_limit_and_does_not_begin_on_a_maze_larger_than_that() {
    let mut walls = Walls::open(Size::new(10, 10).unwrap());
    walls.set_open(50, Direction::South, false);
    let maze = Maze::new(World::Walls(walls), 0, vec![99]).unwrap();
    let within = |work_limit| report(&maze, Solver::FLOOD_FILL, &SearchOptions { work_limit, ..<_>::default() });
    assert_eq!(within(110).headline(), "Gave up at its limit of 110; it missed a path of 18 moves");
    assert_eq!((within(99).status, within(99).expanded), (Status::GaveUp, 0));
    assert!(within(1000).headline().starts_with("Shortest path is 18 moves, after a walk of "));
}

#[test]
fn the_library_planner_keeps_up_with_changed_tiles_costs_and_starts() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let World::Tiles(mut tiles) = random.tiles() else { unreachable!() };
        let count = tiles.size().cells() as Node;
        let goal = random.below(count);
        let mut planner = DStarLite::new(goal);
        for _ in 0..25 {
            for _ in 0..random.below(4) {
                let tile = random.below(count);
                if tiles.set_cost(tile, random.pick(&[None, None, Some(1.0), Some(4.0), Some(0.25)])).is_ok() {
                    planner.tile_changed(tile);
                }
            }
            let (start, oracle) = (random.below(count), Oracle::of(&World::Tiles(tiles.clone())));
            let least = oracle.least_cost(start, &[goal]).filter(|_| tiles.is_open(start));
            let path = planner.path(&tiles, start);
            assert!(is_about(path.as_ref().map_or(-1.0, |path| path.cost), least.unwrap_or(-1.0)), "seed {seed}");
            assert!(path.iter().all(|path| is_close(oracle.path_cost(&path.nodes).unwrap(), path.cost, 1e-12)));
            assert_eq!(planner.next_step(&tiles, start), path.and_then(|path| path.nodes.get(1).copied()));
        }
        assert_eq!(planner.path(&tiles, count), None);
    }
}

#[test]
fn open_ground_needs_no_search_and_a_wall_beside_the_start_a_small_repair() {
    let mut tiles = Tiles::new(Size::new(200, 200).unwrap(), vec![1; 40_000], Diagonal::Clear);
    let mut planner = DStarLite::new(100 * 200 + 199);
    let next = planner.next_step(&tiles, 100 * 200).unwrap();
    assert_eq!(planner.expanded(), 0);
    tiles.set_cost(next + 1, None).unwrap();
    planner.tile_changed(next + 1);
    assert!(planner.path(&tiles, 100 * 200).is_some() && planner.expanded() < 20, "{}", planner.expanded());
}
