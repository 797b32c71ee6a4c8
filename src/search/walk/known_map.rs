//! The map as an explorer believes it to be: what it has sensed, and open ground everywhere else.

use crate::world::{Direction, Node, Size, Space, Tiles, Walls, World};

/// A grid on which every move can be made both ways, though perhaps at different costs.
pub(crate) trait Grid {
    fn size(&self) -> Size;

    /// A `Direction::bit` for each legal move.
    fn exits(&self, cell: Node) -> u8;

    /// Of a legal move into a cell. It is never 0, or a repair could go round a free loop for ever.
    fn cost(&self, to: Node, way: Direction) -> u64;

    /// No path between two cells costs less.
    fn bound(&self, from: Node, to: Node) -> u64;
}

impl Grid for Tiles {
    fn size(&self) -> Size {
        self.size()
    }

    #[inline]
    fn exits(&self, tile: Node) -> u8 {
        self.exits(tile)
    }

    #[inline]
    fn cost(&self, to: Node, way: Direction) -> u64 {
        let whole = u64::from(self.units(to)) * Self::length(way);
        if self.is_rounded() { whole.max(self.unrounded_cost_to_enter(to, way) as u64) } else { whole }.max(1)
    }

    #[inline]
    fn bound(&self, from: Node, to: Node) -> u64 {
        self.whole_bound(from, to)
    }
}

/// What the sensor says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SensorReading {
    pub(crate) cell: Node,
    /// The open sides of a cell of a wall maze, or the stored cost of a tile.
    pub(crate) value: u32,
}

impl SensorReading {
    /// None on a world that is not explored on foot.
    pub(crate) fn of(world: &World, cell: Node) -> Option<Self> {
        match world {
            World::Walls(walls) => Some(Self { cell, value: walls.exits(cell).into() }),
            World::Tiles(tiles) => Some(Self { cell, value: tiles.units(cell) }),
            _ => None,
        }
    }

    /// Makes a world agree with it.
    pub(crate) fn write_into(self, world: &mut World) {
        match world {
            World::Walls(walls) => {
                for side in Direction::STRAIGHT {
                    walls.set_open(self.cell, side, self.value as u8 & side.bit() != 0);
                }
            }
            World::Tiles(tiles) => tiles.set_units(self.cell, self.value),
            _ => {}
        }
    }
}

#[derive(Clone)]
pub(crate) struct KnownMap {
    /// A wall maze or a tile map.
    world: World,
    size: Size,
    seen: Vec<bool>,
}

impl KnownMap {
    /// Takes only the size and the rules of a world. An unseen tile is supposed to cost 1, or no more than the
    /// cheapest if it `is_optimistic`.
    pub(super) fn blank(like: &World, is_optimistic: bool) -> Option<Self> {
        let size = like.size()?;
        let world = match like {
            World::Walls(_) => World::Walls(Walls::open(size)),
            World::Tiles(tiles) => {
                let one = tiles.units_in_one().clamp(1.0, Tiles::MAX_COST.into()) as u32;
                World::Tiles(tiles.open_ground(if is_optimistic { one.min(tiles.cost_range().0) } else { one }))
            }
            _ => return None,
        };
        Some(Self { world, size, seen: vec![false; size.cells()] })
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn has_seen(&self, cell: Node) -> bool {
        self.seen[cell as usize]
    }

    /// Whether a move that it believes in rests on nothing unseen.
    pub(crate) fn is_sure_of(&self, from: Node, way: Direction) -> bool {
        let to = self.size.shifted(from, way);
        let (dx, _) = way.offset();
        match self.world {
            World::Walls(_) => self.has_seen(from) || self.has_seen(to),
            _ => [from, to, from.wrapping_add_signed(dx as i32), to.wrapping_add_signed(-dx as i32)]
                .iter()
                .all(|&tile| self.has_seen(tile)),
        }
    }

    /// What it now believes of a cell.
    pub(crate) fn belief(&self, cell: Node) -> SensorReading {
        SensorReading::of(&self.world, cell).unwrap_or(SensorReading { cell, value: 0 })
    }

    pub(crate) fn set(&mut self, reading: SensorReading, is_seen: bool) {
        self.seen[reading.cell as usize] = is_seen;
        if self.belief(reading.cell) != reading {
            reading.write_into(&mut self.world);
        }
    }

    /// A planner's cost as users count it.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn real_cost(&self, cost: u64) -> f64 {
        match &self.world {
            World::Tiles(tiles) => cost as f64 / tiles.cost_of_one(),
            _ => cost as f64,
        }
    }
}

impl Grid for KnownMap {
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn exits(&self, cell: Node) -> u8 {
        match &self.world {
            World::Tiles(tiles) => tiles.exits(cell),
            World::Walls(walls) => walls.exits(cell),
            _ => 0,
        }
    }

    #[inline]
    fn cost(&self, to: Node, way: Direction) -> u64 {
        if let World::Tiles(tiles) = &self.world { Grid::cost(tiles, to, way) } else { 1 }
    }

    #[inline]
    fn bound(&self, from: Node, to: Node) -> u64 {
        match &self.world {
            World::Tiles(tiles) => tiles.whole_bound(from, to),
            World::Walls(walls) => walls.bound(from, to).into(),
            _ => 0,
        }
    }
}
