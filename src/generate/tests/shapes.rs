//! Every shape by every generator. The drawing is checked by plain geometry, which knows nothing of sides.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::collections::threads;
use crate::world::{Arrow, Cells, Direction, Mask, Place, Shape, ShapeError, Shaped, Space};

fn shape(cells: Cells, mask: Option<Mask>, weave: u8) -> Shape {
    Shape { cells, mask, weave }
}

fn carve(generator: &Generator, shape: &Shape, size: Size, seed: u64, loops: u8) -> Result<Maze, GenerateError> {
    Ok(generator.build(&generator.shaped_recipe(shape, size, seed, loops)?, &Progress::default()).unwrap())
}

fn shaped(maze: &Maze) -> &Shaped {
    let World::Shaped(shaped) = maze.world() else { panic!("not a shaped maze") };
    shaped
}

fn passages(maze: &Maze) -> Vec<(Node, Node)> {
    shaped(maze)
        .each_cell()
        .flat_map(|cell| maze.world().neighbours(cell).into_iter().map(move |to| (cell, to)))
        .collect()
}

fn assert_spanning_tree(maze: &Maze) {
    let (all, cells) = (HashSet::<_>::from_iter(passages(maze)), shaped(maze).each_cell().count());
    assert!(all.iter().all(|&(from, to)| all.contains(&(to, from)) && shaped(maze).contains(to)));
    assert_eq!((all.len(), shaped(maze).cell_count()), (2 * (cells - 1), cells));
    assert_eq!(bfs_reach(maze.start(), |&cell| maze.world().neighbours(cell)).count(), cells);
}

fn segments(points: impl Iterator<Item = Place>) -> Vec<[Place; 2]> {
    Vec::from_iter(points).windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

fn meet([a, b]: [Place; 2], [c, d]: [Place; 2]) -> bool {
    let turn = |p: Place, q: Place, r: Place| (q.0 - p.0) * (r.1 - p.1) - (q.1 - p.1) * (r.0 - p.0);
    let is_parallel = (turn(a, b, c) - turn(a, b, d)).abs() < 1e-9;
    !is_parallel && turn(a, b, c) * turn(a, b, d) < 1e-12 && turn(c, d, a) * turn(c, d, b) < 1e-12
}

/// Specks and blobs, so that there are many parts and holes.
fn scatter(seed: u64) -> Mask {
    let mut rng = rng::Rng::new(seed);
    Mask::from_fn(size(7, 6), |_, _| rng.chance(1, 2))
}

/// A maze of any shape by any generator that can carve it.
fn any_maze() -> impl Strategy<Value = Maze> {
    let choices = (0..10usize, 0..4usize, 0..7usize, 0..=100u8, 1..17u64, 1..14u64, any::<u64>());
    choices.prop_filter_map("it cannot be made", |(generator, cells, mask, weave, width, height, seed)| {
        let mask = Mask::BUILT_IN.into_iter().chain([scatter(seed)]).nth(mask);
        let weaves = cells == 0 && (mask.is_none() || generator < 3);
        let shape = shape(Cells::ALL[cells], mask, if weaves { weave.max(1) } else { 0 });
        carve(GENERATORS[if weaves { 0 } else { generator }], &shape, size(width, height), seed, 0).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(27),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_maze_is_a_spanning_tree_whose_walls_cross_no_passage_and_block_every_other_way(maze in any_maze()) {
        assert_spanning_tree(&maze);
        let shaped = shaped(&maze);
        let walls = shaped.each_cell().flat_map(|cell| shaped.walls(cell, false).into_iter().map(move |wall| (cell, wall)));
        let walls: Vec<_> = walls.flat_map(|(cell, wall)| segments(wall.points()).into_iter().map(move |line| (cell, line))).collect();
        for cell in shaped.each_cell() {
            let centre = shaped.centre(cell);
            let near: Vec<_> = walls.iter().filter(|(_, [end, _])| (end.0 - centre.0).hypot(end.1 - centre.1) < 3.0).collect();
            for (to, _) in shaped.beyond(cell, u8::MAX) {
                // A tunnel passes under the walls of the cell above it.
                let above = [cell, to].into_iter().find(|&end| shaped.is_under(end)).map(|end| shaped.upper(end));
                let line = segments(shaped.passage(cell, to).points());
                let is_blocked = near.iter().any(|&&(owner, wall)| Some(owner) != above && line.iter().any(|&part| meet(part, wall)));
                prop_assert_eq!(is_blocked, !maze.world().neighbours(cell).contains(&to), "{} to {}", cell, to);
                prop_assert_eq!(shaped.has_wall(cell, to), Some(is_blocked));
            }
        }
    }

    #[test]
    fn a_cell_is_found_by_its_centre_and_its_name_and_lies_within_the_extent(maze in any_maze()) {
        let (shaped, (width, height)) = (shaped(&maze), shaped(&maze).extent());
        for cell in shaped.each_cell() {
            prop_assert_eq!(shaped.cell_at(shaped.centre(cell)), Some(shaped.upper(cell)));
            prop_assert_eq!(shaped.locate(&shaped.name(cell)), Some(cell));
            let is_within = |(x, y): Place| (-1e-6..width + 1e-6).contains(&x) && (-1e-6..height + 1e-6).contains(&y);
            prop_assert!(shaped.polygon(cell).into_iter().all(is_within));
        }
        prop_assert!(shaped.gap(maze.start()).is_some());
        prop_assert!(shaped.gap(maze.goals()[0]).is_some() || (shaped.cells(), maze.goals()) == (Cells::Polar, &[0]));
    }

    /// With every wall down, since no maze has shorter ways or more of them.
    #[test]
    fn the_bound_is_consistent_and_the_arrows_reach_every_passage(maze in any_maze()) {
        let (open, goal) = (shaped(&maze).opened(), maze.goals()[0]);
        prop_assert_eq!(open.bound(goal, goal), 0);
        for (shaped, cell) in open.each_cell().flat_map(|cell| [(&open, cell), (shaped(&maze), cell)]) {
            let mut unreached = HashSet::new();
            shaped.moves(cell, |to, _| { unreached.insert(to); });
            prop_assert!(unreached.iter().all(|&to| shaped.bound(cell, goal) <= shaped.bound(to, goal) + 1));
            for key in Direction::STRAIGHT {
                let along = |key: Direction, from: Node, to: Node| {
                    let ((from, to), (dx, dy)) = ((shaped.centre(from), shaped.centre(to)), key.offset());
                    (to.0 - from.0) * dx as f64 + (to.1 - from.1) * dy as f64
                };
                let reached = match shaped.arrow(cell, key) {
                    Arrow::Blocked => vec![],
                    Arrow::Go(to) => vec![to],
                    Arrow::Fork([(picks_a, a), (picks_b, b)]) => {
                        prop_assert!(along(picks_a, b, a) > 0.0 && along(picks_b, a, b) > 0.0);
                        vec![a, b]
                    }
                };
                prop_assert!(reached.iter().all(|&to| along(key, cell, to) > 0.3 && shaped.has_wall(cell, to) == Some(false)));
                unreached.retain(|to| !reached.contains(to));
            }
            prop_assert!(unreached.is_empty());
        }
    }
}

#[test]
fn six_generators_carve_every_shape_and_the_rest_carve_it_or_say_why_not() {
    for (shape, generator) in
        Shape::presets()[1..].iter().flat_map(|shape| GENERATORS.iter().map(move |it| (shape, it)))
    {
        let is_general =
            "kruskal prim backtracker wilson aldous-broder hunt-and-kill".split(' ').any(|name| name == generator.name);
        match carve(generator, shape, size(41, 33), 3, 0) {
            Ok(maze) => {
                assert_spanning_tree(&maze);
                let braided = carve(generator, shape, size(41, 33), 3, 50).unwrap();
                assert!(passages(&braided).len() > passages(&maze).len());
            }
            Err(error) => {
                assert!(matches!(error, GenerateError::CannotCarve { .. }), "{error}");
                assert!(if shape.weave > 0 { generator.name != "kruskal" } else { !is_general }, "{error}");
            }
        }
    }
}

#[test]
fn bands_on_any_number_of_threads_give_the_stepped_tree() {
    let shapes = [
        (Cells::Hex, None, 0),
        (Cells::Polar, None, 0),
        (Cells::Triangle, Some(Mask::STAR), 0),
        (Cells::Square, None, 30),
    ];
    for (cells, mask, weave) in shapes {
        let recipe = Generator::KRUSKAL.shaped_recipe(&shape(cells, mask, weave), size(301, 230), 5, 0).unwrap();
        let (stepped, ()) = Generator::KRUSKAL.observe(&recipe, &Progress::default(), |_| ()).unwrap();
        for count in [1, 3] {
            let banded = threads::limited(Some(count), || Generator::KRUSKAL.build(&recipe, &Progress::default()));
            assert!(banded.unwrap().world() == &stepped, "{cells:?} on {count} threads");
        }
    }
}

#[test]
fn both_passages_of_every_crossing_lead_right_through() {
    let counts = [1, 30, 100].map(|weave| {
        let maze = carve(Generator::KRUSKAL, &shape(Cells::Square, None, weave), size(20, 15), 1, 0).unwrap();
        let layers = shaped(&maze).each_cell().filter(|&cell| shaped(&maze).is_crossing(cell));
        assert!(layers.into_iter().all(|cell| maze.world().neighbours(cell).len() == 2));
        shaped(&maze).cell_count() - 300
    });
    assert!(0 < counts[0] && counts[0] < counts[1] && counts[1] < counts[2], "{counts:?}");
}

#[test]
fn a_picture_of_the_same_size_keeps_its_pixels_and_its_parts_are_joined_by_the_shortest_way() {
    let is_dark = |x: u32, y: u32| !(3..=6).contains(&x) && (1..4).contains(&y);
    let mask = Mask::from_fn(size(10, 5), is_dark);
    let maze = carve(Generator::PRIM, &shape(Cells::Square, Some(mask), 0), size(10, 5), 1, 0).unwrap();
    let added: Vec<_> =
        shaped(&maze).each_cell().map(|cell| shaped(&maze).position(cell)).filter(|&(x, y)| !is_dark(x, y)).collect();
    assert_eq!((shaped(&maze).cell_count(), added), (22, vec![(3, 1), (4, 1), (5, 1), (6, 1)]));
}

#[test]
fn a_size_that_is_too_small_is_refused_with_one_that_is_not() {
    let mut shapes = Shape::presets().split_off(2);
    #[cfg(feature = "app")]
    shapes.push(shape(Cells::Hex, Some(text_mask("Happy birthday").unwrap()), 0));
    shapes.push(shape(Cells::Triangle, Some(scatter(1)), 0));
    for shape in shapes {
        let error = carve(Generator::KRUSKAL, &shape, size(1, 3), 1, 0).unwrap_err();
        let GenerateError::Shape(ShapeError::TooSmall { least, .. }) = error else { panic!("{shape}: {error}") };
        assert_spanning_tree(&carve(Generator::KRUSKAL, &shape, size(least.0, least.1), 1, 0).unwrap());
    }
    let blank = shape(Cells::Hex, Some(Mask::from_fn(size(9, 9), |_, _| false)), 0);
    assert_eq!(carve(Generator::KRUSKAL, &blank, size(20, 20), 1, 0), Err(ShapeError::EmptyMask.into()));
}

/// The files are never written again: they pin both version 3 of the format and the mazes that these seeds give.
#[test]
fn stored_files_open_as_the_mazes_of_their_seeds() {
    for (stored, shape, size) in [
        (include_str!("fixtures/hex.maze"), shape(Cells::Hex, None, 0), size(5, 3)),
        (include_str!("fixtures/triangle-heart.maze"), shape(Cells::Triangle, Some(Mask::HEART), 0), size(15, 8)),
        (include_str!("fixtures/rings.maze"), shape(Cells::Polar, None, 0), size(7, 7)),
        (include_str!("fixtures/woven.maze"), shape(Cells::Square, None, 100), size(6, 5)),
    ] {
        let maze = carve(Generator::KRUSKAL, &shape, size, 7, 0).unwrap();
        assert!(crate::read_maze(stored.as_bytes(), None).unwrap().maze == maze, "{shape}");
        assert_eq!(crate::write_maze(&maze, "native").unwrap(), stored.as_bytes());
    }
}
