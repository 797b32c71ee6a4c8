//! Number mazes with exactly one shortest solution: a route, decoys around it, and on small grids a search for a
//! better puzzle.

mod decoys;
mod hill_climb;
mod rules;
mod solution;

use super::carving::Carving;
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Jumps, Kind, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "numbers",
    summary: "Hides one long shortest route among decoy jumps.",
    kind: Kind::Jumps,
    takes_loops: false,
    shapes: Shapes::NoWalls,
    figures: &[("Solution", Statistic::Noted), ("Still blank", Statistic::Marked(Mark::Untouched))],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    if carving.size.cells() > 1 {
        let is_small = carving.size.cells() <= hill_climb::MOST_CELLS;
        let mut route = solution::SolutionPath::new(carving.size);
        carving.run(&mut route, 0..2)?;
        carving.run(&mut decoys::Decoys::new(carving.size, route.cells()), 2..if is_small { 5 } else { 100 })?;
        if is_small {
            let mut hill_climb = hill_climb::HillClimb::new(carving);
            carving.run(&mut hill_climb, 5..100)?;
        }
    }
    Ok(World::Jumps(Jumps::new(carving.size, carving.cells.iter().map(|&number| number.into()).collect())))
}
