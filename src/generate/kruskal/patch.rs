//! Kruskal's algorithm within one patch of the grid.

use std::hint::select_unpredictable;

use super::patches::Patches;
use super::wall::Wall;
use crate::generate::area::Area;
use crate::world::Direction;

/// A wall that is removed unless lighter ones elsewhere connect these gates.
pub(super) struct DeferredWall {
    pub(super) wall: Wall,
    pub(super) gates: [u32; 2],
}

/// Buffers that are reused from patch to patch. Cells are numbered within the patch, which has one more column
/// and row for the cells beyond its own east and south walls.
#[derive(Default)]
pub(super) struct PatchCarver {
    stride: u32,
    /// Each cell's east and south wall, after a row of padding.
    grid: Vec<[Wall; 2]>,
    walls: Vec<Wall>,
    spare: Vec<Wall>,
    parents: Vec<u16>,
    /// How many cells each root has, or `GATE`, so that a set with a gate always has one as its root.
    sizes: Vec<u32>,
    exits: Vec<u8>,
}

const GATE: u32 = 1 << 16;
/// Heavier than any wall.
const NO_WALL: Wall = Wall(u64::MAX);

impl PatchCarver {
    /// Sets the east and south exits of `area`. The weights and the exits begin at its top row.
    pub(super) fn carve(
        &mut self,
        patches: Patches,
        area: Area,
        weights: &[[u32; 2]],
        exits: &mut [u8],
        deferred: &mut Vec<DeferredWall>,
    ) {
        self.reset(area);
        self.weigh(patches, area, weights);
        self.take_lightest(area);
        self.list_undecided(area);
        self.sort_walls();
        let stride = self.stride;
        let position = |cell: u32| (area.x + cell % stride, area.y + cell / stride);
        for index in 0..self.walls.len() {
            let wall = self.walls[index];
            let beyond = wall.cell() + wall.reach(stride);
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
                let gates = [a, b].map(|root| position(root as u32)).map(|(x, y)| patches.gate(x, y));
                deferred
                    .push(DeferredWall { wall: Wall::new(wall.weight(), patches.size.at(x, y), wall.side()), gates });
            }
        }
        let (left, width) = (area.x as usize, area.width as usize);
        for (row, own) in exits.chunks_mut(patches.size.width() as usize).zip(self.exits.chunks(stride as usize)) {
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

    fn weigh(&mut self, patches: Patches, area: Area, weights: &[[u32; 2]]) {
        self.grid.clear();
        self.grid.resize(self.stride as usize, [NO_WALL; 2]);
        for y in 0..area.height {
            let row = &weights[patches.size.at(area.x, y) as usize..][..area.width as usize];
            let is_inner = area.y + y + 1 < patches.size.height();
            self.grid.extend((y * self.stride..).zip(row).map(|(cell, &[east, south])| {
                let south = if is_inner { Wall::new(south, cell, Direction::South) } else { NO_WALL };
                [Wall::new(east, cell, Direction::East), south]
            }));
            if area.x + area.width == patches.size.width()
                && let Some([east, _]) = self.grid.last_mut()
            {
                *east = NO_WALL;
            }
            self.grid.push([NO_WALL; 2]);
        }
    }

    /// A cell's lightest wall is always removed. That finds two thirds of the tree with no sorting and no searching.
    fn take_lightest(&mut self, area: Area) {
        let stride = self.stride as usize;
        for y in u32::from(area.y > 0)..area.height {
            let row = y as usize * stride;
            for cell in row + usize::from(area.x > 0)..row + area.width as usize {
                let ([_, north], [west, _]) = (self.grid[cell], self.grid[cell + stride - 1]);
                let [east, south] = self.grid[cell + stride];
                let wall = Wall(north.0.min(west.0).min(east.0.min(south.0)));
                if wall == NO_WALL {
                    continue;
                }
                let owner = wall.cell() as usize;
                let beyond = 2 * owner + wall.reach(self.stride) as usize - cell;
                // When two cells choose the same wall, the second stays a root.
                let is_taken = self.exits[owner] & wall.side().bit() != 0;
                self.parents[cell] = select_unpredictable(is_taken, cell, beyond) as u16;
                self.exits[owner] |= wall.side().bit();
            }
        }
    }

    /// Leaves out the walls already removed, and the heaviest of each four that meet at a post, which must stay.
    fn list_undecided(&mut self, area: Area) {
        let (stride, mut count) = (self.stride as usize, 0);
        // The heaviest wall at the post south-east of each cell of the row above, and then of this row.
        let mut heaviest = vec![NO_WALL; stride];
        self.grid.resize(self.grid.len() + stride, [NO_WALL; 2]);
        self.walls.resize(2 * self.grid.len(), NO_WALL);
        for row in (0..area.height as usize).map(|y| y * stride) {
            let mut to_the_west = NO_WALL;
            for (cell, above) in (row..row + area.width as usize).zip(&mut heaviest) {
                let [east, south] = self.grid[cell + stride];
                let ([_, further_east], [further_south, _]) =
                    (self.grid[cell + stride + 1], self.grid[cell + 2 * stride]);
                let here = Wall(east.0.max(south.0).max(further_east.0.max(further_south.0)));
                for (wall, other_post, side) in
                    [(east, *above, Direction::East), (south, to_the_west, Direction::South)]
                {
                    self.walls[count] = wall;
                    count += usize::from((wall != here) & (wall != other_post) & (self.exits[cell] & side.bit() == 0));
                }
                (*above, to_the_west) = (here, here);
            }
        }
        self.walls.truncate(count);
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
