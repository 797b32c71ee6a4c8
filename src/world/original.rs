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

impl Placement {
    pub(crate) fn new(columns: Vec<u32>, rows: Vec<u32>) -> Result<Self, SizeError> {
        let count = |edges: &[u32]| edges.len().saturating_sub(1) as u64;
        Ok(Self { size: Size::new(count(&columns), count(&rows))?, columns, rows })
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
        self.size.node(x, y)
    }

    /// The open tile under a pixel, or else the nearest that is up to `reach` columns and rows away.
    pub(crate) fn floor_near(&self, tiles: &Tiles, pixel: (u32, u32), reach: u32) -> Option<Node> {
        let ((x, y), span) = (self.position(pixel), -i64::from(reach)..=reach.into());
        let distance = |tile| {
            let (x, y) = self.centre(tile);
            u64::from(x.abs_diff(pixel.0)).pow(2).saturating_add(u64::from(y.abs_diff(pixel.1)).pow(2))
        };
        // From beyond the grid, every tile of its border is a step away, so the pixels must be near too.
        let is_near = |&tile: &Node| {
            self.tile(pixel).is_some() || distance(tile).isqrt() <= u64::from(self.side(tile)) * u64::from(reach + 1)
        };
        let around = span.clone().flat_map(|dy| span.clone().filter_map(move |dx| self.size.node(x + dx, y + dy)));
        let nearest = || around.filter(|&tile| tiles.is_open(tile)).min_by_key(|&tile| distance(tile)).filter(is_near);
        self.tile(pixel).filter(|&tile| tiles.is_open(tile)).or_else(nearest)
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
