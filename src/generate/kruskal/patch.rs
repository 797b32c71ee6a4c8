//! Kruskal's algorithm within one patch of the grid.

use super::Wall;
use super::tiled::Quilt;
use crate::generate::area::Area;
use crate::world::Direction;

/// A wall that falls unless lighter ones elsewhere connect these gates.
pub(super) struct Waiting {
    pub(super) wall: Wall,
    pub(super) gates: [u32; 2],
}

/// Memory for one patch after another. Cells are numbered within the patch, which has one more column and row for
/// the cells beyond its own east and south walls.
#[derive(Default)]
pub(super) struct Patch {
    stride: u32,
    walls: Vec<Wall>,
    spare: Vec<Wall>,
    parents: Vec<u16>,
    /// How many cells each root has, or `GATE`, so that a set with a gate always has one as its root.
    sizes: Vec<u32>,
    exits: Vec<u8>,
}

const GATE: u32 = 1 << 16;

impl Patch {
    /// Sets the east and south exits of `area`. The weights and the exits begin at its top row.
    pub(super) fn carve(
        &mut self,
        quilt: Quilt,
        area: Area,
        weights: &[[u32; 2]],
        exits: &mut [u8],
        waiting: &mut Vec<Waiting>,
    ) {
        self.reset(area);
        self.list_walls(quilt, area, weights);
        self.sort_walls();
        let stride = self.stride;
        let position = |cell: u32| (area.x + cell % stride, area.y + cell / stride);
        for index in 0..self.walls.len() {
            let wall = self.walls[index];
            let beyond = wall.cell() + if wall.side() == Direction::East { 1 } else { stride };
            let (a, b) = (self.find(wall.cell()), self.find(beyond));
            if a == b {
                continue;
            }
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large as u16;
            if self.sizes[small] < GATE {
                self.sizes[large] += self.sizes[small];
                self.exits[wall.cell() as usize] |= wall.side().bit();
            } else {
                let (x, y) = position(wall.cell());
                let gates = [a, b].map(|root| position(root as u32)).map(|(x, y)| quilt.gate(x, y));
                waiting.push(Waiting { wall: Wall::new(wall.weight(), quilt.size.at(x, y), wall.side()), gates });
            }
        }
        let (left, width) = (area.x as usize, area.width as usize);
        for (row, own) in exits.chunks_mut(quilt.size.width() as usize).zip(self.exits.chunks(stride as usize)) {
            row[left..left + width].copy_from_slice(&own[..width]);
        }
    }

    fn reset(&mut self, area: Area) {
        self.stride = area.width + 1;
        let (stride, count) = (self.stride as usize, (self.stride * (area.height + 1)) as usize);
        self.parents.clear();
        self.parents.extend(0..count as u16);
        self.exits.clear();
        self.exits.resize(count, 0);
        self.sizes.clear();
        self.sizes.resize(count, 1);
        self.sizes[count - stride..].fill(GATE);
        if area.y > 0 {
            self.sizes[..stride].fill(GATE);
        }
        for row in self.sizes.chunks_mut(stride) {
            row[stride - 1] = GATE;
            if area.x > 0 {
                row[0] = GATE;
            }
        }
    }

    fn list_walls(&mut self, quilt: Quilt, area: Area, weights: &[[u32; 2]]) {
        self.walls.clear();
        for y in 0..area.height {
            let row = &weights[quilt.size.at(area.x, y) as usize..][..area.width as usize];
            for (x, &[east, south]) in (0..).zip(row) {
                let cell = y * self.stride + x;
                if area.x + x + 1 < quilt.size.width() {
                    self.walls.push(Wall::new(east, cell, Direction::East));
                }
                if area.y + y + 1 < quilt.size.height() {
                    self.walls.push(Wall::new(south, cell, Direction::South));
                }
            }
        }
    }

    /// Two radix passes order the top bits of the weights, which leaves next to nothing for an insertion sort.
    fn sort_walls(&mut self) {
        const BITS: u32 = 10;
        self.spare.resize(self.walls.len(), Wall::default());
        for shift in [64 - 2 * BITS, 64 - BITS] {
            let digit = |wall: &Wall| (wall.0 >> shift) as usize % (1 << BITS);
            let mut starts = [0u32; 1 << BITS];
            self.walls.iter().for_each(|wall| starts[digit(wall)] += 1);
            starts.iter_mut().fold(0, |sum, count| sum + std::mem::replace(count, sum));
            for wall in &self.walls {
                self.spare[starts[digit(wall)] as usize] = *wall;
                starts[digit(wall)] += 1;
            }
            std::mem::swap(&mut self.walls, &mut self.spare);
        }
        for mut index in 1..self.walls.len() {
            while index > 0 && self.walls[index] < self.walls[index - 1] {
                self.walls.swap(index, index - 1);
                index -= 1;
            }
        }
    }

    #[inline]
    fn find(&mut self, cell: u32) -> usize {
        let parent = |cell: usize| usize::from(self.parents[cell]);
        let first = parent(cell as usize);
        let mut root = parent(parent(first));
        while parent(root) != root {
            root = parent(root);
        }
        self.parents[cell as usize] = root as u16;
        self.parents[first] = root as u16;
        root
    }
}
