//! Terrain: level valleys that are cheap to cross, between hills that are dear and peaks that are blocked.

use super::{FLOOR, ROCK, RowScan, finish, from_an_endpoint, noise::Noise, share, tunnels::Tunnels};
use crate::generate::carving::Carving;
use crate::generate::generator::{Generator, Shapes, up_to};
use crate::generate::observer::{BuildObserver, Statistic};
use crate::progress::Cancelled;
use crate::world::{Kind, World};

pub(in crate::generate) static GENERATOR: Generator = Generator {
    name: "terrain",
    summary: "Raises hills that cost more to cross, with valleys between.",
    kind: Kind::Tiles,
    takes_loops: false,
    shapes: Shapes::NoWalls,
    figures: &[("Passable", Statistic::OpenTiles), ("Peaks", Statistic::BlockedTiles)],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

const STEEPEST: u8 = 9;
/// Land lower than this is valley floor.
const FOOTHILLS: f32 = 0.11;
/// The rise that adds 1 to a tile's cost.
const CONTOUR: f32 = 0.036;

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    let size = carving.size;
    let widest = ((size.cells() as u32).isqrt() / 5 + 5).min(96);
    let layers = (widest / 3).ilog2() + 1;
    let mut heights = vec![0.0; size.cells()];
    carving.cells.fill(FLOOR);
    for layer in 0..layers {
        let (spacing, strength) = (widest >> layer, 1.0 / (1 << layer) as f32);
        let noise = Noise::new(&mut carving.rng, size, spacing);
        let raise = |x, y| {
            // The land levels out towards the start and the goal.
            let relief = from_an_endpoint(size, x, y).min(widest) as f32 / widest as f32;
            let height = &mut heights[size.at(x, y) as usize];
            *height += noise.height(x, y) * strength * relief;
            cost(*height)
        };
        let text = if layer == 0 {
            "Raising hills about {n} tiles across. Higher ground costs more to enter."
        } else {
            "Roughening the land with lower bumps, about {n} tiles across."
        };
        carving.run(&mut RowScan::new(text, spacing, raise), share(layer, layers, 70))?;
    }
    drop(heights);
    carving.run(&mut Tunnels::new(size, STEEPEST), 70..85)?;
    finish(carving, 85)
}

/// Hollows count as hills too, which leaves the land in between as one network of valleys.
fn cost(height: f32) -> u8 {
    let cost = FLOOR + ((height.abs() - FOOTHILLS + CONTOUR) / CONTOUR) as u8;
    if cost > STEEPEST { ROCK } else { cost }
}
