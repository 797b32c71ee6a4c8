//! The picture that a maze was read from, and where each tile lies on it.

use std::fmt;
use std::sync::Arc;

use super::grid::{Size, SizeError};
use super::space::Node;
use super::tiles::Tiles;

#[derive(Clone)]
pub(crate) struct Original {
    /// The file, which is far smaller than its pixels.
    pub(crate) bytes: Arc<[u8]>,
    pub(crate) placement: Placement,
    /// The finer tiles that the maze's own were reduced from, on which a route is drawn.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fine: Option<Arc<(Tiles, Placement)>>,
    /// The tiles that the start and the goal were found on, each with its very pixel.
    pub(crate) ends: [Option<(Node, (u32, u32))>; 2],
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Original {
    pub(crate) fn new(bytes: Arc<[u8]>, placement: Placement) -> Self {
        Self { bytes, placement, fine: None, ends: [None; 2] }
    }

    /// Where a route that starts or ends on a tile does so on the picture.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn pixel(&self, tile: Node) -> (u32, u32) {
        self.ends.iter().flatten().find(|end| end.0 == tile).map_or_else(|| self.placement.centre(tile), |end| end.1)
    }

    /// Hands over, a row at a time, how far each pixel is from the nearest wall: Felzenszwalb and Huttenlocher's exact
    /// Euclidean distance transform, in memory for one row.
    pub(crate) fn clearances(is_wall: &[bool], width: usize, take_row: &mut dyn FnMut(&[f32])) {
        const FAR: i64 = 1 << 28;
        let height = (is_wall.len() / width.max(1)) as i64;
        // In each column, the rows of the nearest walls above and below.
        let (mut walls, mut row) = (vec![(-FAR, -1); width], vec![0.0; width]);
        // The lower envelope of each column's parabola: its column, its height, and the first column where it is lowest.
        let mut envelope: Vec<(i64, i64, i64)> = Vec::new();
        for y in 0..height {
            envelope.clear();
            for (x, (above, below)) in (0..).zip(&mut walls) {
                if *below < y {
                    *above = if *below < 0 { -FAR } else { *below };
                    *below = (y..height).find(|&y| is_wall[y as usize * width + x as usize]).unwrap_or(FAR);
                }
                let (square, mut first) = ((y - *above).min(*below - y).pow(2), 0);
                while let Some(&(column, other, from)) = envelope.last() {
                    if (from - column).pow(2) + other < (from - x).pow(2) + square {
                        first = 1 + (x * x - column * column + square - other) / (2 * (x - column));
                        break;
                    }
                    envelope.pop();
                }
                envelope.extend((first < width as i64).then_some((x, square, first)));
            }
            let mut end = width as i64;
            for &(column, square, first) in envelope.iter().rev() {
                (first..end).for_each(|x| row[x as usize] = (((x - column).pow(2) + square) as f32).sqrt());
                end = first;
            }
            take_row(&row);
        }
    }
}

impl fmt::Debug for Original {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a picture of {} bytes", self.bytes.len())
    }
}

/// A grid of tiles laid over a picture's pixels.
#[derive(Clone)]
pub(crate) struct Placement {
    size: Size,
    /// The first pixel of each column, and then the one after the last.
    columns: Vec<u32>,
    rows: Vec<u32>,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Placement {
    pub(crate) fn new(columns: Vec<u32>, rows: Vec<u32>) -> Result<Self, SizeError> {
        let count = |edges: &[u32]| edges.len().saturating_sub(1) as u64;
        Ok(Self { size: Size::counted(count(&columns), count(&rows))?, columns, rows })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The pixel in the middle of a tile.
    pub(crate) fn centre(&self, tile: Node) -> (u32, u32) {
        let (x, y) = self.size.position(tile);
        let middle = |edges: &[u32], at: u32| edges[at as usize].midpoint(edges[at as usize + 1]);
        (middle(&self.columns, x), middle(&self.rows, y))
    }

    /// The length in pixels of the shorter side of a tile.
    pub(crate) fn side(&self, tile: Node) -> u32 {
        let (x, y) = self.size.position(tile);
        let length = |edges: &[u32], at: u32| edges[at as usize + 1] - edges[at as usize];
        length(&self.columns, x).min(length(&self.rows, y))
    }

    /// The column and row that hold a pixel. Either is one step off the grid for a pixel beyond it.
    fn position(&self, (x, y): (u32, u32)) -> (i64, i64) {
        let index = |edges: &[u32], pixel| edges.partition_point(|&edge| edge <= pixel) as i64 - 1;
        (index(&self.columns, x), index(&self.rows, y))
    }

    pub(crate) fn tile(&self, pixel: (u32, u32)) -> Option<Node> {
        let (x, y) = self.position(pixel);
        self.size.node_at(x, y)
    }

    /// The open tile under a pixel, or else the nearest that is up to `reach` columns and rows away.
    pub(crate) fn floor_near(&self, is_open: &dyn Fn(Node) -> bool, pixel: (u32, u32), reach: u32) -> Option<Node> {
        let ((x, y), span) = (self.position(pixel), -i64::from(reach)..=reach.into());
        let distance = |tile| {
            let (x, y) = self.centre(tile);
            u64::from(x.abs_diff(pixel.0)).pow(2).saturating_add(u64::from(y.abs_diff(pixel.1)).pow(2))
        };
        // From beyond the grid, every tile of its border is a step away, so the pixels must be near too.
        let is_near = |&tile: &Node| {
            self.tile(pixel).is_some() || distance(tile).isqrt() <= u64::from(self.side(tile)) * u64::from(reach + 1)
        };
        let around = span.clone().flat_map(|dy| span.clone().filter_map(move |dx| self.size.node_at(x + dx, y + dy)));
        let nearest = || around.filter(|&tile| is_open(tile)).min_by_key(|&tile| distance(tile)).filter(is_near);
        self.tile(pixel).filter(|&tile| is_open(tile)).or_else(nearest)
    }

    /// With each square of `factor` tiles as one.
    pub(crate) fn coarsened(&self, factor: usize) -> Self {
        let fewer = |edges: &[u32]| {
            let (end, starts) = edges.split_last().expect("a grid has edges");
            starts.iter().step_by(factor).chain([end]).copied().collect()
        };
        Self::new(fewer(&self.columns), fewer(&self.rows)).expect("a smaller grid is within the limit")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn clearances_are_the_distances_to_the_nearest_wall(
            width in 1..12usize,
            walls in prop::collection::vec(0..132usize, 1..20),
        ) {
            let walls: Vec<usize> = walls.into_iter().map(|wall| wall % (width * 11)).collect();
            let is_wall: Vec<bool> = (0..width * 11).map(|at| walls.contains(&at)).collect();
            let mut found = Vec::new();
            Original::clearances(&is_wall, width, &mut |row| found.extend_from_slice(row));
            let square = |a: usize, b: usize| (a % width).abs_diff(b % width).pow(2) + (a / width).abs_diff(b / width).pow(2);
            let nearest = |at| (walls.iter().map(|&wall| square(at, wall)).min().unwrap() as f32).sqrt();
            prop_assert_eq!(found, (0..is_wall.len()).map(nearest).collect::<Vec<_>>());
        }
    }
}
