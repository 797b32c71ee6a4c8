//! Theta*, against plain geometry.

use super::mazes::Random;
use super::oracle::{Oracle, is_close, report};
use crate::search::{SearchOptions, Searcher, Solver};
use crate::world::{Diagonal, Maze, Node, Size, Tiles, World};

/// Whether a line between the middles of two tiles meets a wall, and whether it goes inside. Lengths are doubled, so
/// that they are whole.
fn meets(size: Size, [from, to]: [Node; 2], wall: Node) -> (bool, bool) {
    let [a, b, middle] =
        [from, to, wall].map(|tile| size.position(tile)).map(|(x, y)| (2 * i64::from(x), 2 * i64::from(y)));
    let is_within = |at: i64, a: i64, b: i64| (a.min(b)..=a.max(b)).contains(&at);
    let (dx, dy) = (b.0 - a.0, b.1 - a.1);
    let (offset, reach) = ((dx * (middle.1 - a.1) - dy * (middle.0 - a.0)).abs(), dx.abs() + dy.abs());
    let is_beside = is_within(middle.0, a.0, b.0) && is_within(middle.1, a.1, b.1);
    (is_beside && offset <= reach, is_beside && offset < reach)
}

fn is_clear(tiles: &Tiles, line: [Node; 2]) -> bool {
    let size = tiles.size();
    let walls = (0..=size.last()).filter(|&tile| tiles.cost(tile).is_none());
    let touched: Vec<Node> = walls.filter(|&wall| meets(size, line, wall).0).collect();
    let (from, to) = (size.position(line[0]), size.position(line[1]));
    // Two walls that meet at a corner on the line lie one on each side of it.
    let side = |tile: Node| {
        let [x, y, dx, dy] =
            [(size.position(tile).0, from.0), (size.position(tile).1, from.1), (to.0, from.0), (to.1, from.1)]
                .map(|(a, b)| i64::from(a) - i64::from(b));
        (dx * y - dy * x).signum()
    };
    let squeezes = touched.iter().any(|&a| {
        touched.iter().any(|&b| size.span(a, b) == (1, 1) && side(a) != side(b) && shares_corner_on(size, line, a, b))
    });
    let may_touch = tiles.diagonal() == Diagonal::Cut;
    !squeezes && touched.iter().all(|&wall| may_touch && !meets(size, line, wall).1)
}

fn shares_corner_on(size: Size, line: [Node; 2], a: Node, b: Node) -> bool {
    let [from, to, a, b] =
        [line[0], line[1], a, b].map(|tile| size.position(tile)).map(|(x, y)| (i64::from(x), i64::from(y)));
    (to.0 - from.0) * (a.1 + b.1 - 2 * from.1) == (to.1 - from.1) * (a.0 + b.0 - 2 * from.0)
}

#[test]
fn line_of_sight_is_what_geometry_says() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let world = random.tiles();
        let World::Tiles(tiles) = &world else { unreachable!() };
        for _ in (0..30).filter(|_| tiles.diagonal() != Diagonal::Never) {
            let line = [random.open_node(&world), random.open_node(&world)];
            assert_eq!(tiles.has_line_of_sight(line[0], line[1]), is_clear(tiles, line), "seed {seed}: {line:?}");
        }
    }
}

#[test]
fn waypoints_see_each_other_and_cost_their_length_and_are_never_called_shortest() {
    let mut shorter = 0;
    for seed in 0..2500 {
        let maze = Random::new(seed).maze();
        let (World::Tiles(tiles), Ok(())) = (maze.world(), (Solver::THETA_STAR.applies)(maze.world())) else {
            continue;
        };
        let report = report(&maze, Solver::THETA_STAR, &SearchOptions::default());
        let on_grid = Oracle::of(maze.world()).least_cost(maze.start(), maze.goals());
        assert_eq!(report.cost.is_some(), on_grid.is_some(), "seed {seed}");
        let Some((cost, on_grid)) = report.cost.zip(on_grid) else { continue };
        assert!(report.path[0] == maze.start() && maze.is_goal(report.path[report.path.len() - 1]), "seed {seed}");
        assert!(report.path.windows(2).all(|pair| is_clear(tiles, [pair[0], pair[1]])), "seed {seed}");
        let spans = report.path.windows(2).map(|pair| tiles.size().span(pair[0], pair[1]));
        let length: f64 = spans.map(|(dx, dy)| f64::from(dx).hypot(dy.into())).sum();
        assert!(is_close(cost, length * tiles.cost(maze.start()).unwrap(), 1e-12), "seed {seed}");
        assert!(is_close(report.on_grid.unwrap(), on_grid, 1e-9) && cost <= on_grid * (1.0 + 1e-9), "seed {seed}");
        assert!(!report.is_shortest() && !(report.headline() + &report.verdict()).to_lowercase().contains("shortest"));
        shorter += usize::from(cost < on_grid * 0.999);
    }
    assert!(shorter > 40, "{shorter}");
}

#[test]
fn open_ground_is_crossed_in_one_line() {
    let world = World::Tiles(Tiles::new(Size::new(5, 4).unwrap(), vec![1; 20], Diagonal::Clear));
    let path =
        Searcher::new(&world, Solver::THETA_STAR, SearchOptions::default()).unwrap().find(&world, 0, 19).unwrap();
    assert_eq!((path.nodes, path.cost), (vec![0, 19], 5.0));
    let report = report(&Maze::new(world, 0, vec![19]).unwrap(), Solver::THETA_STAR, &SearchOptions::default());
    assert_eq!(report.headline(), "Found 1 line of length 5, 5% under the best grid path (5.24)");
    assert_eq!(report.verdict(), "5% under grid");
}
