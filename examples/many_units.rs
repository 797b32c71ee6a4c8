//! Many units on a map that changes: `cargo run --example many_units`.
//!
//! A crowd that shares a goal follows one distance field. A scout with a goal of its own asks a kept searcher.

use std::error::Error;

use hedgerow::{Diagonal, DistanceField, Node, SearchOptions, Searcher, Size, Solver, Tiles, World};

const WALL_COLUMN: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let size = Size::new(40, 12)?;
    let tile = |x: u32, y: u32| -> Node { y * size.width() + x };
    let (north_gate, south_gate, camp, lookout) =
        (tile(WALL_COLUMN, 1), tile(WALL_COLUMN, 10), tile(38, 2), tile(39, 0));
    let ground =
        |x: u32, y: u32| (x != WALL_COLUMN || tile(x, y) == north_gate).then_some(if y == 6 { 3.0 } else { 1.0 });
    let mut world = World::Tiles(Tiles::from_fn(size, Diagonal::Clear, ground)?);

    let (mut crowd, mut scout): (Vec<Node>, Node) =
        ((0..48).map(|unit| tile(unit / 12, unit % 12)).collect(), tile(0, 11));
    let mut field = DistanceField::towards(&world, &[camp]);
    let mut searcher = Searcher::new(&world, Solver::A_STAR, SearchOptions::default())?;

    for turn in 1..=100 {
        if turn == 10
            && let World::Tiles(tiles) = &mut world
        {
            println!("Turn {turn}: the north gate shuts, and the south gate opens.");
            tiles.set_cost(north_gate, None)?;
            tiles.set_cost(south_gate, Some(1.0))?;
            // The searcher sees the change for itself. A field is a snapshot, and is made again.
            field = DistanceField::towards(&world, &[camp]);
        }
        for unit in &mut crowd {
            *unit = field.next_step(*unit).unwrap_or(*unit);
        }
        scout = searcher.find(&world, scout, lookout).and_then(|path| path.nodes.get(1).copied()).unwrap_or(scout);

        let arrived = crowd.iter().filter(|&&unit| unit == camp).count();
        if turn % 10 == 0 || arrived == crowd.len() {
            println!(
                "Turn {turn}: {arrived} of {} are in camp, and the scout is at {:?}.",
                crowd.len(),
                size.position(scout)
            );
        }
        if arrived == crowd.len() {
            break;
        }
    }
    Ok(())
}
