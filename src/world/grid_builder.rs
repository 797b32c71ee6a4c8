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
    /// Costs are kept exactly, as whole numbers of their last decimal place, and this one does not fit.
    #[error("a tile cannot cost {0}: costs run from 0 to 4,000,000 times the last decimal place that any of them has")]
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
    /// assert_eq!(Maze::new(World::Walls(walls), 0, vec![1])?.shortest_path().unwrap().nodes, [0, 2, 3, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_wall(&mut self, a: Node, b: Node, stands: bool) -> Result<(), GridError> {
        let size = self.size();
        [a, b].into_iter().try_for_each(|cell| on_grid(size, cell))?;
        let side = Direction::STRAIGHT.into_iter().find(|&side| size.neighbour(a, side) == Some(b));
        self.set_open(a, side.ok_or(GridError::NotNeighbours(a, b))?, !stands);
        self.revise();
        Ok(())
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
        let decimals = costs.iter().flatten().try_fold(0, |decimals, &cost| decimals_for(cost, decimals))?;
        let units = costs.into_iter().map(|cost| in_units(cost, decimals)).collect::<Result<_, _>>()?;
        Ok(Self::new(size, units, diagonal).with_decimals(decimals))
    }

    /// Sets what it costs to enter a tile, or with none makes it a wall.
    ///
    /// It takes constant time, but for one pass over the map at the first change, and at a cost with more decimal
    /// places than any before it.
    pub fn set_cost(&mut self, tile: Node, cost: Option<f64>) -> Result<(), GridError> {
        on_grid(self.size(), tile)?;
        let decimals = cost.map_or(Ok(self.decimals()), |cost| decimals_for(cost, self.decimals()))?;
        let units = in_units(cost, decimals)?;
        if decimals > self.decimals() {
            let costs = (0..=self.size().last()).map(|tile| in_units(self.cost(tile), decimals).ok());
            let costs = costs.collect::<Option<_>>().ok_or(GridError::Cost(cost.unwrap_or_default()))?;
            *self = Self::new(self.size(), costs, self.diagonal()).with_decimals(decimals);
        }
        self.set_units(tile, units);
        Ok(())
    }
}

fn on_grid(size: Size, cell: Node) -> Result<(), GridError> {
    if cell <= size.last() { Ok(()) } else { Err(GridError::Outside(cell)) }
}

/// The fewest decimal places, from `least` up, that hold a cost but for the rounding of an `f32`.
fn decimals_for(cost: f64, least: u8) -> Result<u8, GridError> {
    let holds = |&decimals: &u8| {
        let units = cost * 10f64.powi(decimals.into());
        (units - units.round()).abs() <= units * f64::from(f32::EPSILON) / 2.0
    };
    (least..=9).find(holds).ok_or(GridError::Cost(cost))
}

fn in_units(cost: Option<f64>, decimals: u8) -> Result<u32, GridError> {
    let Some(cost) = cost else { return Ok(Tiles::BLOCKED) };
    let units = (cost * 10f64.powi(decimals.into())).round();
    (0.0..=Tiles::MAX_COST.into()).contains(&units).then_some(units as u32).ok_or(GridError::Cost(cost))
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
    fn what_does_not_fit_is_refused_and_changes_nothing() {
        let size = Size::new(2, 2).unwrap();
        let mut tiles = Tiles::from_fn(size, Diagonal::Never, |_, _| Some(1e6)).unwrap();
        let before = tiles.clone();
        for cost in [-1.0, f64::NAN, f64::INFINITY, 4e6 + 1.0, 0.5, 1.0 / 3.0] {
            assert!(matches!(tiles.set_cost(0, Some(cost)), Err(GridError::Cost(_))), "{cost}");
        }
        assert_eq!((tiles.set_cost(4, None), &tiles), (Err(GridError::Outside(4)), &before));
        assert_eq!(Walls::open(size).set_wall(1, 2, true), Err(GridError::NotNeighbours(1, 2)));
        let from_f32 = Tiles::from_fn(size, Diagonal::Never, |_, _| Some(1.1f32.into())).unwrap();
        assert_eq!(from_f32.cost(0), Some(1.1));
    }
}
