//! A small maze on a grid, in a form that is easy to draw at random, turn and cut down.

use rand::RngExt;

use super::promises::{Material, Promises};
use crate::collections::IndirectSort;
use crate::world::{Diagonal, Direction, Jumps, Maze, Size, Tiles, Walls, World};

/// A tile that is blocked; any other holds its cost.
const BLOCK: u8 = 0;
/// The bits of a cell of a wall maze.
const EAST_WALL: u8 = 1;
const SOUTH_WALL: u8 = 2;

type ColumnAndRow = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct GridCase {
    material: Material,
    /// Each cell's cost, walls or jump.
    rows: Vec<Vec<u8>>,
    /// The start and the goal, which differ.
    ends: [ColumnAndRow; 2],
}

impl GridCase {
    /// `density` is the share of tiles, or of walls, that block the way. A number maze is square, as its file is.
    pub(super) fn random(
        material: Material,
        (width, height): ColumnAndRow,
        density: f64,
        rng: &mut impl RngExt,
    ) -> Self {
        let side = (width * height).isqrt().max(2);
        let (width, height) = if material == Material::Jumps { (side, side) } else { (width, height) };
        let rows = (0..height).map(|_| (0..width).map(|_| random_cell(material, side, density, rng)).collect());
        let mut case = Self { material, rows: rows.collect(), ends: [(0, 0); 2] };
        // Bugs live at the edges, so a coordinate is at one more often than not.
        let mut coordinate = |length: usize| [0, length - 1, rng.random_range(0..length)][rng.random_range(0..3)];
        while case.ends[0] == case.ends[1] {
            case.ends = [(); 2].map(|()| (coordinate(width), coordinate(height)));
        }
        case.tidied()
    }

    /// From rows of `#`, `.`, `S`, `G` and costs that slashes part. In a wall maze, `#` is a cell walled in.
    pub(super) fn from_pattern(material: Material, pattern: &str) -> Self {
        let rows: Vec<&[u8]> = pattern.split('/').map(str::as_bytes).collect();
        let is_block = |x: usize, y: usize| rows.get(y).and_then(|row| row.get(x)) == Some(&b'#');
        let cell = |x, y| match material {
            Material::Walls if is_block(x, y) => EAST_WALL | SOUTH_WALL,
            Material::Walls => EAST_WALL * u8::from(is_block(x + 1, y)) + SOUTH_WALL * u8::from(is_block(x, y + 1)),
            _ if rows[y][x].is_ascii_digit() => rows[y][x] - b'0',
            _ => u8::from(!is_block(x, y)),
        };
        let find = |letter| rows.iter().zip(0..).find_map(|(row, y)| Some((row.iter().position(|&c| c == letter)?, y)));
        let ends = [b'S', b'G'].map(|letter| find(letter).expect("a pattern has both ends"));
        let rows = (0..rows.len()).map(|y| (0..rows[0].len()).map(|x| cell(x, y)).collect()).collect();
        Self { material, rows, ends }.tidied()
    }

    fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub(super) fn cells(&self) -> usize {
        self.width() * self.rows.len()
    }

    /// Restores what a format promises, so that equal mazes are equal values.
    fn tidied(mut self) -> Self {
        let (right, bottom) = (self.width() - 1, self.rows.len() - 1);
        match self.material {
            Material::Jumps => self.ends = [(0, 0), (right, bottom)],
            Material::Walls => {
                self.rows.iter_mut().for_each(|row| row[right] &= !EAST_WALL);
                self.rows[bottom].iter_mut().for_each(|cell| *cell &= !SOUTH_WALL);
            }
            _ => self.ends.into_iter().for_each(|(x, y)| self.rows[y][x] = 1),
        }
        self
    }

    pub(super) fn maze(&self) -> Maze {
        let size = Size::counted(self.width() as u64, self.rows.len() as u64).expect("a case is small and not empty");
        let cells = self.rows.iter().flatten().map(|&cell| u32::from(cell));
        let world = match self.material {
            Material::Jumps => World::Jumps(Jumps::new(size, cells.collect())),
            Material::Walls => {
                let mut walls = Walls::open(size);
                for (node, cell) in (0..).zip(self.rows.iter().flatten()) {
                    walls.set_open(node, Direction::East, cell & EAST_WALL == 0);
                    walls.set_open(node, Direction::South, cell & SOUTH_WALL == 0);
                }
                World::Walls(walls)
            }
            _ => {
                let costs = cells.map(|cost| if cost == u32::from(BLOCK) { Tiles::BLOCKED } else { cost });
                World::Tiles(Tiles::new(size, costs.collect(), Diagonal::Never))
            }
        };
        let [start, goal] = self.ends.map(|(x, y)| size.at(x as u32, y as u32));
        Maze::new(world, start, vec![goal]).expect("the ends of a case are open")
    }

    /// Changed as little as will keep the promises. None if its two ends then meet.
    pub(super) fn keeping(&self, promises: &Promises) -> Option<Self> {
        let (mut case, is_walls) = (self.clone(), self.material == Material::Walls);
        if promises.is_square {
            // Walls keep the maze as it was, but would shut in an end that must move to a side.
            let is_shut = promises.sides.iter().all(Vec::is_empty);
            let filler = if is_walls { u8::from(is_shut) * (EAST_WALL | SOUTH_WALL) } else { u8::from(!is_shut) };
            let (side, edge) = (self.width().max(self.rows.len()), if is_walls { filler } else { 0 });
            case.rows.iter_mut().flat_map(|row| row.last_mut()).for_each(|cell| *cell |= edge & EAST_WALL);
            case.rows.last_mut()?.iter_mut().for_each(|cell| *cell |= edge & SOUTH_WALL);
            case.rows.resize(side, Vec::new());
            case.rows.iter_mut().for_each(|row| row.resize(side, filler));
        }
        let (right, bottom) = (case.width() - 1, case.rows.len() - 1);
        for (end, sides) in case.ends.iter_mut().zip(&promises.sides) {
            for side in sides {
                let (dx, dy) = side.offset();
                *end = ([0, end.0, right][(dx + 1) as usize], [0, end.1, bottom][(dy + 1) as usize]);
            }
        }
        for cell in case.rows.iter_mut().flatten() {
            match (*cell, self.material) {
                (0, Material::Costs) if promises.is_all_open => *cell = 9,
                (0, Material::Jumps) if promises.is_all_open => *cell = 1,
                (10.., _) if promises.has_small_numbers => *cell = 9,
                _ => {}
            }
        }
        (case.ends[0] != case.ends[1]).then(|| case.tidied())
    }

    /// Inside a ring of blocks. An end that has a door lies along that side, and moves out into it.
    pub(super) fn walled(&self, doors: [Option<Direction>; 2]) -> Self {
        let edge = [vec![BLOCK; self.width() + 2]];
        let rows: Vec<_> = self.rows.iter().map(|row| [&[BLOCK], &row[..], &[BLOCK]].concat()).collect();
        let ends = [0, 1].map(|end| {
            let ((x, y), (dx, dy)) = (self.ends[end], doors[end].map_or((0, 0), Direction::offset));
            (x + (1 + dx) as usize, y + (1 + dy) as usize)
        });
        Self { material: self.material, rows: [&edge, &rows[..], &edge].concat(), ends }.tidied()
    }

    /// With one cell drawn again, or one end moved.
    pub(super) fn mutated(&self, rng: &mut impl RngExt) -> Self {
        let mut case = self.clone();
        let (x, y) = (rng.random_range(0..self.width()), rng.random_range(0..self.rows.len()));
        match rng.random_range(0..12) {
            end @ 0..2 if !self.ends.contains(&(x, y)) => case.ends[end] = (x, y),
            _ => case.rows[y][x] = random_cell(self.material, self.width(), 0.3, rng),
        }
        case.tidied()
    }

    fn transposed(&self) -> Self {
        let turned =
            |cell: u8| if self.material == Material::Walls { (cell & EAST_WALL) << 1 | cell >> 1 } else { cell };
        let rows = (0..self.width()).map(|x| self.rows.iter().map(|row| turned(row[x])).collect()).collect();
        Self { material: self.material, rows, ends: self.ends.map(|(x, y)| (y, x)) }
    }

    fn mirrored(&self) -> Self {
        let right = self.width() - 1;
        let cell = |row: &[u8], x: usize| match self.material {
            Material::Walls if x > 0 => row[x] & SOUTH_WALL | row[x - 1] & EAST_WALL,
            _ => row[x],
        };
        let rows = self.rows.iter().map(|row| (0..=right).rev().map(|x| cell(row, x)).collect()).collect();
        Self { material: self.material, rows, ends: self.ends.map(|(x, y)| (right - x, y)) }.tidied()
    }

    /// The same maze in each orientation, so that it meets every order of successors.
    pub(super) fn orientations(&self) -> Vec<Self> {
        let count = if self.material == Material::Jumps { 2 } else { 8 };
        let turn = |(case, turns): &(Self, u8)| {
            Some((if turns % 2 == 0 { case.transposed() } else { case.mirrored() }, turns + 1))
        };
        std::iter::successors(Some((self.clone(), 0)), turn).take(count).map(|(case, _)| case).collect()
    }

    /// An end in a row that goes moves to the nearest that stays. None if the two ends then meet.
    fn without_rows(&self, first: usize, count: usize) -> Option<Self> {
        let mut case = self.clone();
        case.rows.drain(first..first + count);
        let bottom = case.rows.len().checked_sub(1)?;
        case.ends =
            self.ends.map(|(x, y)| (x, if y < first { y } else { y.saturating_sub(count).max(first).min(bottom) }));
        (case.ends[0] != case.ends[1]).then(|| case.tidied())
    }

    fn without_columns(&self, first: usize, count: usize) -> Option<Self> {
        self.transposed().without_rows(first, count).map(|case| case.transposed())
    }

    /// Each way to cut out rows or columns, the largest cut first.
    pub(super) fn smaller(&self, is_square: bool) -> Vec<Self> {
        let cuts = |length: usize| {
            let counts =
                std::iter::successors(Some(length / 2), |count| Some(count / 2)).take_while(|&count| count > 0);
            counts.flat_map(move |count| (0..=length - count).rev().step_by(count).map(move |first| (first, count)))
        };
        let mut found = Vec::new();
        if self.material == Material::Jumps {
            let shortened = |mut case: Self| {
                case.rows.iter_mut().flatten().filter(|jump| **jump > 1).for_each(|jump| *jump -= 1);
                case
            };
            let square = |(first, count)| self.without_rows(first, count)?.without_columns(first, count);
            found.extend(cuts(self.width()).filter_map(square).flat_map(|case| [case.clone(), shortened(case)]));
        } else if is_square {
            let square = |(first, count): (usize, usize)| {
                [first, self.width() - count - first]
                    .map(|left| self.without_rows(first, count)?.without_columns(left, count))
            };
            found.extend(cuts(self.width()).flat_map(square).flatten());
        } else {
            found.extend(cuts(self.rows.len()).filter_map(|(first, count)| self.without_rows(first, count)));
            found.extend(cuts(self.width()).filter_map(|(first, count)| self.without_columns(first, count)));
        }
        found.sort_indirect_by_key(Self::cells);
        found
    }

    /// Each way to make it plainer at the same size: all floor, then one cell at a time.
    pub(super) fn plainer(&self) -> Vec<Self> {
        let plain = u8::from(self.material != Material::Walls);
        let mut found = vec![Self { rows: vec![vec![plain; self.width()]; self.rows.len()], ..self.clone() }];
        for (x, y) in (0..self.rows.len()).flat_map(|y| (0..self.width()).map(move |x| (x, y))) {
            let cell = self.rows[y][x];
            let values =
                if self.material == Material::Walls { vec![cell & EAST_WALL, cell & SOUTH_WALL] } else { vec![plain] };
            for value in values {
                let mut case = self.clone();
                case.rows[y][x] = value;
                found.push(case);
            }
        }
        found.retain(|case| case != self);
        found
    }
}

fn random_cell(material: Material, side: usize, density: f64, rng: &mut impl RngExt) -> u8 {
    match material {
        Material::Walls => {
            EAST_WALL * u8::from(rng.random_bool(density)) + SOUTH_WALL * u8::from(rng.random_bool(density))
        }
        Material::Jumps if rng.random_bool(density / 4.0) => 0,
        Material::Jumps => rng.random_range(1..side.clamp(3, 12) as u8),
        _ if rng.random_bool(density) => BLOCK,
        Material::Costs if rng.random_bool(0.5) => rng.random_range(2..=9),
        _ => 1,
    }
}
