//! What a line, a rectangle or a fill would change.

use std::collections::BTreeSet;

use crate::render::{Place, place_of};
use crate::world::{Direction, Edit, Node, Tiles, World};

/// So that one key cannot keep the app waiting, or fill its memory with what to undo.
pub(super) const MOST_CELLS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Pen,
    Line,
    Rectangle,
    Fill,
}

impl Tool {
    pub(super) const ALL: [Self; 4] = [Self::Pen, Self::Line, Self::Rectangle, Self::Fill];

    pub(super) fn name(self) -> &'static str {
        ["pen", "line", "rectangle", "fill"][self as usize]
    }
}

/// What the tools lay down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Brush {
    #[default]
    Wall,
    /// A tile of this cost. Between thin walls, a passage.
    Floor(u8),
}

impl Brush {
    pub(super) fn units(self, tiles: &Tiles) -> u32 {
        match self {
            Self::Wall => Tiles::BLOCKED,
            Self::Floor(cost) => ((f64::from(cost) * tiles.units_in_one()) as u32).min(Tiles::MAX_COST),
        }
    }
}

/// The cells that touch one, through walls too, each with the side that it is on.
pub(super) fn touching(world: &World, cell: Node) -> Vec<(Node, Direction)> {
    if let World::Shaped(shaped) = world {
        return shaped.beyond(cell, u8::MAX).collect();
    }
    let beside = |side| Some((world.size()?.neighbour(cell, side)?, side));
    Direction::STRAIGHT.into_iter().filter_map(beside).collect()
}

/// How far a place is to the right of the line from `a` to `b`, times that line's length.
fn aside(a: Place, b: Place, place: Place) -> f64 {
    (b.0 - a.0) * (place.1 - a.1) - (b.1 - a.1) * (place.0 - a.0)
}

/// Cells that touch side to side, so that no diagonal move slips through. It stops at a gap in a mask.
pub(super) fn line(world: &World, from: Node, to: Node) -> Vec<Node> {
    let (a, b) = (place_of(world, from), place_of(world, to));
    let left = |cell: Node| (place_of(world, cell).0 - b.0).hypot(place_of(world, cell).1 - b.1);
    let off = |cell: &Node| aside(a, b, place_of(world, *cell)).abs();
    let next = |&here: &Node| {
        let closer = touching(world, here).into_iter().map(|(cell, _)| cell).filter(|&cell| left(cell) < left(here));
        closer.min_by(|one, other| off(one).total_cmp(&off(other)))
    };
    std::iter::successors(Some(from), next).collect()
}

/// The cells that can be come to from one. None if they are too many.
fn region(world: &World, from: Node, joins: impl Fn(Node, Node) -> bool) -> Option<BTreeSet<Node>> {
    let (mut cells, mut waiting) = (BTreeSet::from([from]), vec![from]);
    while let Some(cell) = waiting.pop().filter(|_| cells.len() <= MOST_CELLS) {
        let beyond = touching(world, cell).into_iter().map(|(beyond, _)| beyond);
        waiting.extend(beyond.filter(|&beyond| joins(cell, beyond) && cells.insert(beyond)));
    }
    (cells.len() <= MOST_CELLS).then_some(cells)
}

/// One use of a tool, from one cell to another.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) tool: Tool,
    pub(super) brush: Brush,
    pub(super) ends: [Node; 2],
}

impl Stroke {
    /// None if they are too many. On tiles, a rectangle is its border alone.
    pub(super) fn cells(self, world: &World) -> Option<BTreeSet<Node>> {
        let [from, to] = self.ends;
        let (a, b) = (place_of(world, from), place_of(world, to));
        let is_between = |value: f64, a: f64, b: f64| (a.min(b) - 0.3..=a.max(b) + 0.3).contains(&value);
        match (self.tool, world) {
            (Tool::Pen | Tool::Line, _) => Some(line(world, from, to).into_iter().collect()),
            (Tool::Rectangle, World::Tiles(tiles)) => {
                let [(left, top), (right, bottom)] = self.ends.map(|end| tiles.size().position(end));
                let corners = [from, tiles.size().at(right, top), to, tiles.size().at(left, bottom), from];
                Some(corners.windows(2).flat_map(|pair| line(world, pair[0], pair[1])).collect())
            }
            (Tool::Rectangle, _) => region(world, from, |_, cell| {
                let (x, y) = place_of(world, cell);
                is_between(x, a.0, b.0) && is_between(y, a.1, b.1)
            }),
            (Tool::Fill, World::Tiles(tiles)) => region(world, to, |_, tile| tiles.units(tile) == tiles.units(to)),
            (Tool::Fill, _) => region(world, to, |cell, beyond| world.move_cost(cell, beyond).is_some()),
        }
    }

    /// The changes to those cells, without those that would change nothing.
    pub(super) fn edits(self, cells: &BTreeSet<Node>, world: &World) -> Vec<Edit> {
        if let World::Tiles(tiles) = world {
            let units = self.brush.units(tiles);
            return cells
                .iter()
                .filter(|&&tile| tiles.units(tile) != units)
                .map(|&tile| Edit::Tile { tile, units })
                .collect();
        }
        let (open, path) = (self.brush != Brush::Wall, line(world, self.ends[0], self.ends[1]));
        let steps: BTreeSet<_> = path.windows(2).map(|pair| (pair[0], pair[1])).collect();
        let is_changed = |cell: Node, beyond: Node| match (self.tool, open) {
            (Tool::Pen | Tool::Line, true) => steps.contains(&(cell, beyond)),
            (Tool::Pen | Tool::Line, false) => self.fences(world, cell, beyond),
            (Tool::Rectangle, false) => !cells.contains(&beyond),
            (Tool::Rectangle | Tool::Fill, _) => cell < beyond && cells.contains(&beyond),
        };
        let mut edits = Vec::new();
        for &cell in cells {
            let mut sides = touching(world, cell);
            sides.retain(|&(beyond, _)| is_changed(cell, beyond) && world.move_cost(cell, beyond).is_some() != open);
            edits.extend(sides.into_iter().map(|(_, side)| Edit::Wall { cell, side, open }));
        }
        edits
    }

    /// Whether a line of wall parts two cells. It runs just above, or just left of, the middles of its cells.
    fn fences(self, world: &World, cell: Node, beyond: Node) -> bool {
        let [mut a, mut b] = self.ends.map(|end| place_of(world, end));
        if (b.0 - a.0) - (b.1 - a.1) < 0.0 {
            std::mem::swap(&mut a, &mut b);
        }
        let margin = 0.01 * (b.0 - a.0).hypot(b.1 - a.1);
        let is_above = |cell| aside(a, b, place_of(world, cell)) < -margin;
        is_above(cell) != is_above(beyond)
    }
}
