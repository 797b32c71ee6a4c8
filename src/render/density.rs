//! How much of any part of a tile map is blocked. Samples would miss its thin walls, or make false patterns of them.

use super::Role;
use crate::world::{Node, Size, World};

/// The most blocks along a side, which keeps the table small at any size.
const MOST_BLOCKS: u32 = 1024;

#[derive(Clone)]
pub(crate) struct Density {
    size: Size,
    /// Tiles along a block's side.
    block: u32,
    /// For each corner of a block, the blocked tiles above it and to its left.
    sums: Vec<u32>,
    stride: usize,
}

impl Density {
    pub(crate) fn of(world: &World) -> Option<Self> {
        let World::Tiles(tiles) = world else { return None };
        let size = tiles.size();
        let block = size.width().max(size.height()).div_ceil(MOST_BLOCKS);
        let stride = size.width().div_ceil(block) as usize + 1;
        let (mut sums, mut columns) = (vec![0; stride], vec![0; size.width() as usize]);
        for y in 0..size.height() {
            columns.iter_mut().zip(size.at(0, y)..).for_each(|(sum, tile)| *sum += u32::from(!tiles.is_open(tile)));
            if (y + 1).is_multiple_of(block) || y + 1 == size.height() {
                sums.push(0);
                for part in columns.chunks(block as usize) {
                    sums.push(sums[sums.len() - 1] + part.iter().sum::<u32>());
                }
            }
        }
        Some(Self { size, block, sums, stride })
    }

    /// Takes in that one tile has been opened, or else blocked.
    pub(crate) fn flip(&mut self, tile: Node, is_open: bool) {
        let ((x, y), change) = (self.size.position(tile), if is_open { -1 } else { 1 });
        for row in self.sums.chunks_mut(self.stride).skip((y / self.block) as usize + 1) {
            row[(x / self.block) as usize + 1..].iter_mut().for_each(|sum| *sum = sum.wrapping_add_signed(change));
        }
    }

    /// `Wall` for a square more blocked than the map is as a whole, `Faint` for one that a wall still crosses, and
    /// otherwise `Plain`. None if the square is too small to tell.
    #[inline]
    pub(super) fn role(&self, (left, top): (u32, u32), side: u32) -> Option<Role> {
        let span = |from: u32, length: u32| {
            let corner = |at: u32| at.min(length).div_ceil(self.block);
            let (first, last) = (corner(from), corner(from + side));
            (first as usize, last as usize, (last * self.block).min(length).saturating_sub(first * self.block))
        };
        let ((left, right, width), (top, bottom, height)) =
            (span(left, self.size.width()), span(top, self.size.height()));
        if side < self.block || width * height == 0 {
            return None;
        }
        let sum = |x: usize, y: usize| self.sums[y * self.stride + x];
        let blocked = sum(right, bottom) + sum(left, top) - sum(left, bottom) - sum(right, top);
        let (share, usual) = (
            blocked as f32 / (width * height) as f32,
            self.sums[self.sums.len() - 1] as f32 / self.size.cells() as f32,
        );
        Some(match 2 * blocked >= width.min(height) {
            true if share >= (1.5 * usual).min(0.6) => Role::Wall,
            true => Role::Faint,
            false => Role::Plain,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Diagonal, Tiles};

    #[test]
    fn flipping_a_tile_is_the_same_as_counting_again() {
        let size = Size::new(1025, 3).unwrap();
        let blocking = |blocked: Option<Node>| {
            let costs = (0..size.cells() as Node).map(|tile| if Some(tile) == blocked { Tiles::BLOCKED } else { 1 });
            Density::of(&World::Tiles(Tiles::new(size, costs.collect(), Diagonal::Never))).unwrap()
        };
        for tile in [size.at(0, 0), size.at(511, 1), size.at(1024, 2)] {
            let mut density = blocking(None);
            density.flip(tile, false);
            assert_eq!(density.sums, blocking(Some(tile)).sums);
            density.flip(tile, true);
            assert_eq!(density.sums, blocking(None).sums);
        }
    }
}
