//! Caves: random rock, smoothed by a cellular automaton, with tunnels between the caverns.

use super::{FLOOR, ROCK, RowScan, finish, from_an_endpoint, noise::Noise, share, tunnels::Tunnels};
use crate::generate::carving::Carving;
use crate::generate::generator::{Generator, Shapes, up_to};
use crate::generate::observer::{BuildObserver, Statistic};
use crate::progress::Cancelled;
use crate::world::{Kind, Size, World};

pub(in crate::generate) static GENERATOR: Generator = Generator {
    name: "caves",
    summary: "Smooths random rock into caverns, then tunnels between them.",
    kind: Kind::Tiles,
    takes_loops: false,
    shapes: Shapes::NoWalls,
    figures: &[("Floor", Statistic::OpenTiles), ("Rock", Statistic::BlockedTiles)],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

/// The start and the goal each have a room of this size that never fills.
const CHAMBER: u32 = 4;

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    let (size, mut rng) = (carving.size, carving.rng.fork());
    // A third round would smooth a small map into one bare room.
    let rounds = if size.cells() < 1500 { 2 } else { 3 };
    let tile = |x, y, is_rock| if is_rock && from_an_endpoint(size, x, y) >= CHAMBER { ROCK } else { FLOOR };
    // Rock is sparse along the lines where a smooth noise is 0, so the caves wind and branch at any size.
    let widest = ((size.cells() as u32).isqrt() / 10 + 6).min(48);
    let [seams, folds] = [widest, widest / 2].map(|spacing| Noise::new(&mut rng, size, spacing));
    let (breadth, contrast) = (0.145 + 0.35 / widest as f32, (100 + 9 * widest) as f32);
    let rock_percent = |x, y| {
        let from_seam = (seams.height(x, y) + 0.45 * folds.height(x, y)).abs();
        (50.0 + (from_seam - breadth) * contrast).max(24.0) as u32
    };
    let scatter = |x, y| tile(x, y, rng.chance(rock_percent(x, y), 100));
    let text = "Scattered rock at random, thickly in some places and thinly in others.";
    carving.run(&mut RowScan::new(text, 0, scatter), share(0, rounds + 1, 50))?;
    let mut before = vec![ROCK; size.cells()];
    for round in 1..=rounds {
        before.copy_from_slice(&carving.cells);
        let smooth = |x, y| tile(x, y, floor_around(&before, size, x, y) < 5);
        let text = "Smoothing, round {n}: a tile becomes what most of the nine around it are.";
        carving.run(&mut RowScan::new(text, round, smooth), share(round, rounds + 1, 50))?;
    }
    carving.run(&mut Tunnels::new(size, FLOOR), 50..75)?;
    finish(carving, 75)
}

/// How many of the nine tiles centred here are floor. Beyond the map all is rock.
fn floor_around(tiles: &[u8], size: Size, x: u32, y: u32) -> u8 {
    let rows = y.saturating_sub(1)..size.height().min(y + 2);
    let across = |row: u32| {
        let at = |column: u32| if column < size.width() { tiles[size.at(column, row) as usize] } else { ROCK };
        at(x.wrapping_sub(1)) + at(x) + at(x + 1)
    };
    rows.map(across).sum()
}
