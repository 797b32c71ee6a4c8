//! What every generator in the table must do. Answers are checked by the `pathfinding` crate, not by our solvers.

mod numbers;
mod pins;
mod shapes;
mod town;
mod walls;

use pathfinding::prelude::{bfs, bfs_reach};

use super::*;
use crate::progress::{Cancelled, Progress};
use crate::world::Diagonal;
use crate::world::{Kind, Maze, Node, Size, World};

fn size(width: u64, height: u64) -> Size {
    Size::counted(width, height).unwrap()
}

fn build(name: &str, size: Size, seed: u64, loops: u8) -> Maze {
    let generator = Generator::named(name).unwrap();
    generator.build(&generator.recipe(size, seed, loops), &Progress::default()).unwrap()
}

fn of_kind(kind: Kind) -> impl Iterator<Item = &'static str> {
    GENERATORS.iter().filter(move |generator| generator.kind == kind).map(|generator| generator.name)
}

/// Every size up to `side` each way.
fn sizes_up_to(side: u64) -> impl Iterator<Item = Size> {
    (1..=side).flat_map(move |width| (1..=side).map(move |height| size(width, height)))
}

fn reachable(world: &World) -> usize {
    bfs_reach(0, |&node| world.neighbours(node)).count()
}

fn fewest_moves(maze: &Maze) -> Option<usize> {
    bfs(&maze.start(), |&node| maze.world().neighbours(node), |&node| maze.is_goal(node)).map(|path| path.len() - 1)
}

#[test]
fn rows_fit_the_menus() {
    for generator in GENERATORS {
        assert!(generator.summary.len() <= 60, "{}", generator.name);
        assert!(generator.figures.iter().all(|(label, _)| label.len() <= 13), "{}", generator.name);
        assert_eq!(generator.takes_loops, generator.kind == Kind::Walls, "{}", generator.name);
    }
}

#[test]
fn the_first_cell_leads_to_the_last_at_every_size() {
    let odd_sizes = [size(26, 18), size(2, 150), size(150, 3), size(1, 20_000), size(20_000, 1)];
    for generator in GENERATORS {
        for (seed, size) in (0..).zip(sizes_up_to(8).chain(odd_sizes)) {
            let maze = build(generator.name, size, seed, 0);
            assert_eq!(maze.world().kind(), generator.kind);
            assert_eq!((maze.start(), maze.goals()), (0, &[size.last()][..]));
            assert_eq!(maze.recipe(), Some(&generator.recipe(size, seed, 0)));
            assert!(fewest_moves(&maze).is_some(), "{} {size} seed {seed}", generator.name);
        }
    }
}

#[test]
fn every_open_tile_can_be_reached_without_diagonal_moves() {
    for name in of_kind(Kind::Tiles) {
        let sizes = sizes_up_to(14).chain([size(26, 18); 100]).chain([size(80, 44); 20]).chain([size(300, 200)]);
        for (seed, size) in (0..).zip(sizes) {
            let mut maze = build(name, size, seed, 0);
            maze.set_diagonal(Diagonal::Never);
            assert_eq!(reachable(maze.world()), maze.world().open_count(), "{name} {size} seed {seed}");
        }
    }
}

#[test]
fn only_terrain_has_costs_and_all_tile_maps_have_both_rock_and_room() {
    for name in of_kind(Kind::Tiles) {
        for seed in 0..20 {
            let maze = build(name, size(80, 44), seed, 0);
            let World::Tiles(tiles) = maze.world() else { unreachable!() };
            assert_eq!(tiles.diagonal(), Diagonal::Clear);
            assert_eq!(tiles.cost_range(), if name == "terrain" { (1, 9) } else { (1, 1) });
            assert!((40..100).contains(&(tiles.open_count() * 100 / (80 * 44))), "{name} seed {seed}");
        }
    }
}

#[test]
fn a_build_ends_at_full_progress_unless_it_is_cancelled() {
    for generator in GENERATORS {
        for loops in [0, 50] {
            let (recipe, progress) = (generator.recipe(size(30, 20), 1, loops), Progress::default());
            generator.build(&recipe, &progress).unwrap();
            assert_eq!(progress.fraction(), Some(1.0), "{}", generator.name);
            progress.cancel();
            assert_eq!(generator.build(&recipe, &progress), Err(Cancelled), "{}", generator.name);
            assert!(generator.record(&recipe, &progress).is_err(), "{}", generator.name);
        }
    }
}
