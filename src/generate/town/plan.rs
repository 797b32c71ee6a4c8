//! Where a town's intersections lie, and what may run between them. Lengths are in metres.

use crate::generate::rng::Rng;
use crate::world::{Direction, Node, Point, Size};

/// Every column bends as the others do, and so does every row, which makes each block a parallelogram. The limits
/// below keep it convex when its corners are nudged, so roads along and across blocks never cross.
pub(super) struct StreetPlan {
    size: Size,
    columns: Vec<GridLine>,
    rows: Vec<GridLine>,
}

const NARROWEST_BLOCK: u32 = 80;
const WIDEST_BLOCK: u32 = 125;
const RIVER_WIDTH: i64 = 90;
const STEEPEST_BEND: i32 = 22;
const FURTHEST_SWAY: i32 = 300;
const FURTHEST_NUDGE: u32 = 7;

/// A column or a row of intersections.
#[derive(Clone, Copy)]
struct GridLine {
    /// From the first line.
    distance: i64,
    /// How far sideways the lines that cross this one have drifted by here.
    sway: i32,
    is_main: bool,
    /// Whether a river runs between this line and the next.
    is_bank: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SegmentKind {
    Main,
    Bridge,
    Street,
    Water,
}

impl StreetPlan {
    pub(super) fn new(size: Size, rng: &mut Rng) -> Self {
        let has_rivers = size.width() >= 7 && size.height() >= 3;
        Self { size, columns: lines(size.width(), has_rivers, rng), rows: lines(size.height(), false, rng) }
    }

    fn lines_at(&self, node: Node) -> (GridLine, GridLine) {
        let (x, y) = self.size.position(node);
        (self.columns[x as usize], self.rows[y as usize])
    }

    /// Where an intersection stands. Those on main roads stay in line, and the rest are nudged.
    pub(super) fn place(&self, node: Node, rng: &mut Rng) -> Point {
        let (column, row) = self.lines_at(node);
        let mut nudge = |line: GridLine| if line.is_main { FURTHEST_NUDGE } else { rng.below(2 * FURTHEST_NUDGE + 1) };
        let height = self.rows[self.rows.len() - 1].distance;
        let x = column.distance + i64::from(FURTHEST_SWAY + row.sway) + i64::from(nudge(column));
        let y = height - row.distance + i64::from(FURTHEST_SWAY + column.sway) + i64::from(nudge(row));
        Point { x: x as f64, y: y as f64 }
    }

    /// What may run east or south from an intersection.
    pub(super) fn class(&self, node: Node, way: Direction) -> SegmentKind {
        let (column, row) = self.lines_at(node);
        let (along, is_wet) = if way == Direction::East { (row, column.is_bank) } else { (column, false) };
        match (along.is_main || self.borders_square(node, way), is_wet) {
            (true, false) => SegmentKind::Main,
            (true, true) => SegmentKind::Bridge,
            (false, false) => SegmentKind::Street,
            (false, true) => SegmentKind::Water,
        }
    }

    /// The middle block has roads all round it, so that even the smallest town has a loop.
    fn borders_square(&self, node: Node, way: Direction) -> bool {
        let corner = self.size.at(self.size.width().saturating_sub(2) / 2, self.size.height().saturating_sub(2) / 2);
        node == corner || node == corner + if way == Direction::East { self.size.width() } else { 1 }
    }

    /// Whether there is a river just east of an intersection.
    pub(super) fn is_river(&self, node: Node) -> bool {
        self.lines_at(node).0.is_bank
    }

    pub(super) fn main_roads_at(&self, node: Node) -> u8 {
        let (column, row) = self.lines_at(node);
        u8::from(column.is_main) + u8::from(row.is_main)
    }

    /// The percentage of streets that get built near an intersection: most in the centre, few on the outskirts.
    pub(super) fn street_density(&self, node: Node) -> u32 {
        let (x, y) = self.size.position(node);
        let remoteness = |at: u32, side: u32| (u64::from((2 * at + 1).abs_diff(side)) * 100 / u64::from(side)) as u32;
        let (across, down) = (remoteness(x, self.size.width()), remoteness(y, self.size.height()));
        95 - (across * across + down * down).isqrt() * 40 / 100
    }
}

fn lines(count: u32, has_rivers: bool, rng: &mut Rng) -> Vec<GridLine> {
    let mut next_main = rng.below(count.min(3));
    let mut next_bank = if has_rivers { count.min(40) / 4 + rng.below(count.min(40) / 2 - 1) } else { u32::MAX };
    let (mut distance, mut sway, mut bend) = (0, 0, rng.below(2 * STEEPEST_BEND as u32 + 1) as i32 - STEEPEST_BEND);
    let line = |index: u32| {
        let is_bank = index == next_bank;
        let line = GridLine { distance, sway, is_main: is_bank || index == next_main, is_bank };
        distance += i64::from(NARROWEST_BLOCK + rng.below(WIDEST_BLOCK - NARROWEST_BLOCK + 1));
        if line.is_main {
            next_main += 3 + rng.below(3);
        }
        if is_bank {
            // A main road runs along each bank.
            next_main = index + 1;
            distance += RIVER_WIDTH;
            next_bank += 25 + rng.below(30);
        }
        bend = (bend + rng.below(17) as i32 - 8 - sway / 20).clamp(-STEEPEST_BEND, STEEPEST_BEND);
        sway = (sway + bend).clamp(-FURTHEST_SWAY, FURTHEST_SWAY);
        line
    };
    (0..count).map(line).collect()
}
