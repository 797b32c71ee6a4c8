//! The same tree as the stepped algorithm's, found in patches that fit in the cache and can be shared among threads.
//!
//! A patch owns the east and south walls of its cells. The cells that it shares with other patches are gates. Within
//! a patch, taking walls lightest first:
//! - a wall within one set closes a loop of lighter walls, so it stays;
//! - a wall of a set with no gate is that set's lightest way out, so it is removed;
//! - a wall between two sets with gates depends on the rest of the grid, and is deferred.
//!
//! Some 3% of walls are deferred, and one last run of Kruskal's algorithm over the gates alone settles them.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::patch::{DeferredWall, PatchCarver};
use super::patches::Patches;
use super::wall::Wall;
use crate::collections::{DisjointSet, threads};
use crate::generate::area::Area;
use crate::generate::carving::{Carving, report};
use crate::generate::rng::Rng;
use crate::progress::Cancelled;
use crate::world::Size;

/// The most cells to go through before looking whether the work has been cancelled.
const STRETCH: usize = 1 << 16;
pub(super) const PATCH_SIDE: u32 = 128;
/// Below this, waking threads takes longer than it saves.
const FEWEST_CELLS_FOR_THREADS: usize = 60_000;

/// A row of patches.
struct PatchRow<'a> {
    top: u32,
    exits: &'a mut [u8],
    /// Of each cell's east and south wall.
    weights: Vec<[u32; 2]>,
}

pub(super) fn carve(carving: &mut Carving<()>, patch_side: u32) -> Result<(), Cancelled> {
    let (size, patches, share) = (carving.size, Patches::new(carving.size, patch_side), carving.carving_share());
    let Carving { rng, cells, progress, .. } = carving;
    let done = AtomicUsize::new(0);
    let advance = |cells| report(progress, &share, (done.fetch_add(cells, Relaxed), size.cells()));

    // Drawing is sequential, so a thread draws its band's weights as it takes the band.
    let bands = (0..).zip(cells.chunks_mut((patches.patch_height * size.width()) as usize)).map(|(index, exits)| {
        let top = index * patches.patch_height;
        let weights = draw_weights(rng, size, top..size.height().min(top + patches.patch_height), || advance(0))?;
        Ok(PatchRow { top, exits, weights })
    });
    let carve_band = |patch: &mut PatchCarver, band: Result<PatchRow, Cancelled>| {
        let (PatchRow { top, exits, weights }, mut deferred) = (band?, Vec::new());
        let height = exits.len() as u32 / size.width();
        for x in (0..size.width()).step_by(patches.patch_width as usize) {
            let area = Area { x, y: top, width: patches.patch_width.min(size.width() - x), height };
            patch.carve(patches, area, &weights, exits, &mut deferred);
            advance((area.width * height) as usize)?;
        }
        Ok(deferred)
    };
    let deferred: Vec<Vec<DeferredWall>> = if size.cells() < FEWEST_CELLS_FOR_THREADS {
        let mut patch = PatchCarver::default();
        bands.map(|band| carve_band(&mut patch, band)).collect::<Result<_, _>>()?
    } else {
        threads::map_with(bands, PatchCarver::default, carve_band).into_iter().collect::<Result<_, _>>()?
    };
    settle(deferred, patches, cells, || advance(0))?;
    mirror(cells, size, || advance(0))
}

fn draw_weights(
    shared: &mut Rng,
    size: Size,
    rows: Range<u32>,
    check: impl Fn() -> Result<(), Cancelled>,
) -> Result<Vec<[u32; 2]>, Cancelled> {
    let mut weights = Vec::with_capacity(rows.len() * size.width() as usize);
    // A copy can stay in registers.
    let mut rng = shared.clone();
    for has_south in rows.map(|y| y + 1 < size.height()) {
        let mut draw = |is_inner: bool| if is_inner { rng.weight() } else { 0 };
        for left in (1..size.width()).step_by(STRETCH) {
            check()?;
            let start = weights.len();
            weights.resize(start + STRETCH.min((size.width() - left) as usize), [0; 2]);
            weights[start..].fill_with(|| [draw(true), draw(has_south)]);
        }
        weights.push([0, draw(has_south)]);
    }
    *shared = rng;
    Ok(weights)
}

/// Runs Kruskal's algorithm on the deferred walls.
fn settle(
    deferred: Vec<Vec<DeferredWall>>,
    patches: Patches,
    exits: &mut [u8],
    check: impl Fn() -> Result<(), Cancelled>,
) -> Result<(), Cancelled> {
    // Sorting a sixteenth at a time keeps it interruptible.
    let mut by_weight: [Vec<DeferredWall>; 16] = Default::default();
    deferred.into_iter().flatten().for_each(|deferred| by_weight[(deferred.wall.0 >> 60) as usize].push(deferred));
    let mut gates = DisjointSet::new(patches.gate_count());
    for mut deferred in by_weight {
        check()?;
        deferred.sort_unstable_by_key(|deferred| deferred.wall);
        for DeferredWall { wall, gates: [a, b] } in deferred {
            exits[wall.cell() as usize] |= wall.side().bit() * u8::from(gates.union(a, b));
        }
    }
    Ok(())
}

/// Adds the west and north exits that match the east and south ones.
fn mirror(exits: &mut [u8], size: Size, check: impl Fn() -> Result<(), Cancelled>) -> Result<(), Cancelled> {
    for (side, distance) in Wall::SIDES.into_iter().zip([1, size.width() as usize]) {
        for start in (distance..exits.len()).step_by(STRETCH) {
            check()?;
            let end = exits.len().min(start + STRETCH);
            let before = exits[start - distance..end - distance].to_vec();
            for (exits, before) in exits[start..end].iter_mut().zip(before) {
                *exits |= if before & side.bit() != 0 { side.opposite().bit() } else { 0 };
            }
        }
    }
    Ok(())
}
