//! Number mazes with exactly one shortest solution: a route, decoys around it, and on small grids a search for a
//! better puzzle.

mod decoys;
mod hill_climb;
mod solution;

use super::carving::Carving;
use super::observer::{BuildObserver, Mark, Statistic};
use super::{Generator, up_to};
use crate::progress::Cancelled;
use crate::world::{Jumps, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "numbers",
    summary: "Hides one long shortest route among decoy jumps.",
    kind: Kind::Jumps,
    takes_loops: false,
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

/// The moves to aim for. Much longer, and a puzzle turns into a corridor with nothing to choose.
fn long_enough(size: Size) -> usize {
    3 * (size.width() + size.height()) as usize / 2
}

/// The highest number that has a jump from this cell. One digit at most, so that the grid stays easy to read.
fn highest_number(size: Size, cell: Node) -> u8 {
    let (x, y) = size.position(cell);
    x.max(size.width() - 1 - x).max(y).max(size.height() - 1 - y).min(9) as u8
}

/// Where a cell that holds `number` leads, in the order of `Direction::STRAIGHT`.
#[inline]
fn landings(size: Size, cell: Node, number: u8) -> impl Iterator<Item = Node> + Clone {
    let ((x, y), length, width) = (size.position(cell), u32::from(number), size.width());
    let jumps = [
        (length <= y, cell.wrapping_sub(length * width)),
        (x + length < width, cell + length),
        (y + length < size.height(), cell + length * width),
        (length <= x, cell.wrapping_sub(length)),
    ];
    jumps.into_iter().filter_map(move |(is_inside, landing)| (is_inside && length > 0).then_some(landing))
}
