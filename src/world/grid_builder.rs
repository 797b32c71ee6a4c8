//! Making and changing grids from a Rust program, with every figure checked.

use super::{Diagonal, Direction, Jumps, Node, Size, Tiles, Walls};

/// Why a grid cannot be made or changed as asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There is no such cell.
    #[error("cell {0} is not on the grid")]
    Outside(Node),
    /// No wall could stand between these two.
    #[error("cells {0} and {1} are not side by side")]
    NotNeighbours(Node, Node),
    /// It is negative, infinite or NaN.
    #[error("a tile cannot cost {0}: a cost must be finite and not negative")]
    Cost(f64),
}

impl Walls {
    /// Builds or removes the wall between two cells that are side by side, in constant time.
    ///
    /// ```
    /// use hedgerow::{Maze, Size, Walls, World};
    ///
    /// let mut walls = Walls::open(Size::new(2, 2)?);
    /// walls.set_wall(0, 1, true)?;
    /// assert_eq!([1, 2, 3].map(|other| walls.has_wall(0, other)), [Some(true), Some(false), None]);
    /// assert_eq!(Maze::new(World::Walls(walls), 0, vec![1])?.shortest_path().unwrap().nodes, [0, 2, 3, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_wall(&mut self, a: Node, b: Node, stands: bool) -> Result<(), GridError> {
        self.set_open(a, self.side_towards(a, b)?, !stands);
        self.revise();
        Ok(())
    }

    /// Whether a wall stands between two cells; none unless they are side by side.
    pub fn has_wall(&self, a: Node, b: Node) -> Option<bool> {
        Some(!self.is_open(a, self.side_towards(a, b).ok()?))
    }

    fn side_towards(&self, a: Node, b: Node) -> Result<Direction, GridError> {
        let size = self.size();
        on_grid(size, a).and(on_grid(size, b))?;
        let side = Direction::STRAIGHT.into_iter().find(|&side| size.neighbour(a, side) == Some(b));
        side.ok_or(GridError::NotNeighbours(a, b))
    }
}

impl Jumps {
    /// A number maze, given the number in column `x` and row `y`.
    pub fn from_fn(size: Size, mut number: impl FnMut(u32, u32) -> u32) -> Self {
        Self::new(size, (0..=size.last()).map(|cell| size.position(cell)).map(|(x, y)| number(x, y)).collect())
    }
}

impl Tiles {
    /// A tile map, given the cost of entering column `x` and row `y`, or none for a wall.
    ///
    /// A cost is any finite number that is not negative. Where all are short decimals, none over 4,000,000 times the
    /// last place that any has, searches add them exactly, and the `f32` nearest to such a decimal counts as that
    /// decimal. Other costs are kept as given, in 8 more bytes a tile, and added as `f64`s. Either way a search takes
    /// √2 to nine digits.
    ///
    /// ```
    /// use hedgerow::{Diagonal, Size, Tiles};
    ///
    /// let mut tiles = Tiles::from_fn(Size::new(3, 1)?, Diagonal::Never, |x, _| (x < 2).then_some(1.0))?;
    /// tiles.set_cost(0, Some(2.5))?;
    /// assert_eq!([0, 1, 2].map(|tile| tiles.cost(tile)), [Some(2.5), Some(1.0), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_fn(
        size: Size,
        diagonal: Diagonal,
        mut cost: impl FnMut(u32, u32) -> Option<f64>,
    ) -> Result<Self, GridError> {
        let costs: Vec<Option<f64>> =
            (0..=size.last()).map(|tile| size.position(tile)).map(|(x, y)| cost(x, y)).collect();
        Self::from_costs(size, diagonal, &costs)
    }

    /// As `from_fn`, with the costs row by row.
    pub(crate) fn from_costs(size: Size, diagonal: Diagonal, costs: &[Option<f64>]) -> Result<Self, GridError> {
        costs.iter().try_for_each(|&cost| check_cost(cost))?;
        let in_decimals = || {
            let decimals = costs.iter().flatten().try_fold(0, |decimals, &cost| decimals_for(cost, decimals))?;
            let units = costs.iter().map(|&cost| in_units(cost, decimals)).collect::<Option<_>>()?;
            Some(Self::new(size, units, diagonal).with_decimals(decimals))
        };
        Ok(in_decimals().unwrap_or_else(|| Self::with_real_costs(size, costs, diagonal)))
    }

    /// Sets what it costs to enter a tile, or with none makes it a wall.
    ///
    /// It takes constant time, but for one pass over the map at the first change, and at a cost that is finer or
    /// several times dearer than any before it.
    pub fn set_cost(&mut self, tile: Node, cost: Option<f64>) -> Result<(), GridError> {
        on_grid(self.size(), tile)?;
        check_cost(cost)?;
        match (cost, in_units(cost, self.decimals())) {
            (Some(cost), _) if self.try_real_cost(tile, cost) => {}
            (_, Some(units)) if cost.is_none() || !self.has_real_costs() => self.set_units(tile, units),
            _ => {
                let costs = (0..=self.size().last()).map(|each| if each == tile { cost } else { self.cost(each) });
                *self = Self::from_costs(self.size(), self.diagonal(), &Vec::from_iter(costs))?;
            }
        }
        Ok(())
    }
}

fn on_grid(size: Size, cell: Node) -> Result<(), GridError> {
    if cell <= size.last() { Ok(()) } else { Err(GridError::Outside(cell)) }
}

fn check_cost(cost: Option<f64>) -> Result<(), GridError> {
    cost.filter(|cost| !(0.0..f64::INFINITY).contains(cost)).map_or(Ok(()), |cost| Err(GridError::Cost(cost)))
}

/// The fewest decimal places, from `least` up, that hold a cost.
fn decimals_for(cost: f64, least: u8) -> Option<u8> {
    (least..=9).find(|&decimals| in_units(Some(cost), decimals).is_some())
}

/// None unless the cost is a decimal of this many places, but for the rounding of a float.
fn in_units(cost: Option<f64>, decimals: u8) -> Option<u32> {
    let Some(cost) = cost else { return Some(Tiles::BLOCKED) };
    let scale = 10f64.powi(decimals.into());
    let units = (cost * scale).round();
    let decimal = units / scale;
    let is_held = (decimal - cost).abs() <= cost * 2.0 * f64::EPSILON || f64::from(decimal as f32) == cost;
    (is_held && units <= Tiles::MAX_COST.into()).then_some(units as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_map_equals_one_made_that_way() {
        let (size, palette) =
            (Size::new(5, 4).unwrap(), [None, Some(0.0), Some(1.0), Some(1.0), Some(7.0), None, Some(3.0)]);
        let mut costs = [Some(1.0); 20];
        let make =
            |costs: &[Option<f64>]| Tiles::from_fn(size, Diagonal::Cut, |x, y| costs[size.at(x, y) as usize]).unwrap();
        let mut tiles = make(&costs);
        for turn in 0..600 {
            let (tile, cost) = (turn * 7 % 20, palette[(turn / 23 + turn % 2) % 7]);
            costs[tile] = cost;
            tiles.set_cost(tile as Node, cost).unwrap();
            let fresh = make(&costs);
            assert_eq!(
                (&tiles, tiles.cost_range(), tiles.open_count()),
                (&fresh, fresh.cost_range(), fresh.open_count())
            );
        }
    }

    #[test]
    fn any_finite_cost_is_kept_as_it_was_given() {
        let size = Size::new(3, 3).unwrap();
        let costs = [1.0 / 3.0, 2f64.sqrt(), 0.5, 1e6 + 0.05, 4e6 + 1.0, 1e300, 1e-310, 0.0, (5.0f32 / 7.0).into()];
        for first in costs {
            let mut tiles = Tiles::from_fn(size, Diagonal::Clear, |_, _| Some(first)).unwrap();
            assert_eq!((tiles.cost(8), tiles.has_one_cost()), (Some(first), first != 1e-310));
            for (tile, cost) in (0..).zip(costs) {
                tiles.set_cost(tile, Some(cost)).unwrap();
            }
            assert_eq!(Vec::from_iter((0..9).filter_map(|tile| tiles.cost(tile))), costs);
            assert_eq!(
                tiles,
                Tiles::from_fn(size, Diagonal::Clear, |x, y| Some(costs[size.at(x, y) as usize])).unwrap()
            );
        }
    }

    #[test]
    fn what_is_no_cost_is_refused_and_changes_nothing() {
        let size = Size::new(2, 2).unwrap();
        let mut tiles = Tiles::from_fn(size, Diagonal::Never, |_, _| Some(1e6)).unwrap();
        let before = tiles.clone();
        for cost in [-1.0, f64::NAN, f64::INFINITY] {
            assert!(matches!(tiles.set_cost(0, Some(cost)), Err(GridError::Cost(_))), "{cost}");
        }
        assert_eq!((tiles.set_cost(4, None), &tiles), (Err(GridError::Outside(4)), &before));
        assert_eq!(Walls::open(size).set_wall(1, 2, true), Err(GridError::NotNeighbours(1, 2)));
        let from_f32 = Tiles::from_fn(size, Diagonal::Never, |_, _| Some(1.1f32.into())).unwrap();
        assert_eq!(from_f32.cost(0), Some(1.1));
    }
}
