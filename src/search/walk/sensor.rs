//! The only part of a walk that touches the real maze.

use std::ops::Range;

use super::known_map::SensorReading;
use crate::world::{Node, Size, World};

pub(crate) struct Sensor {
    size: Size,
    /// How many cells it reads each way from the explorer's own.
    radius: u32,
    /// The columns and rows that it read last, which need no reading again while the maze stays as it is.
    last: (Range<u32>, Range<u32>),
}

impl Sensor {
    /// A sight of 1 is the four walls of the explorer's cell, or the eight tiles around it.
    pub(crate) fn new(world: &World, size: Size, sight: u32) -> Self {
        let radius = sight.max(1) - u32::from(matches!(world, World::Walls(_)));
        Self { size, radius, last: (0..0, 0..0) }
    }

    /// Makes the next reading a whole one.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn forget(&mut self) {
        self.last = (0..0, 0..0);
    }

    pub(crate) fn read(&mut self, world: &World, at: Node, mut tell: impl FnMut(SensorReading)) {
        let (x, y) = self.size.position(at);
        let around =
            |at: u32, length: u32| at.saturating_sub(self.radius)..at.saturating_add(self.radius).min(length - 1) + 1;
        let (columns, rows) = (around(x, self.size.width()), around(y, self.size.height()));
        if (&columns, &rows) == (&self.last.0, &self.last.1) {
            return;
        }
        for row in rows.clone() {
            let old = if self.last.1.contains(&row) { self.last.0.clone() } else { 0..0 };
            let fresh = (columns.start..columns.end.min(old.start)).chain(columns.start.max(old.end)..columns.end);
            fresh.filter_map(|column| SensorReading::of(world, self.size.at(column, row))).for_each(&mut tell);
        }
        self.last = (columns, rows);
    }
}
