use super::path::Path;
use crate::search::walk::{Planner, RepairScope, downhill};
use crate::world::{Diagonal, Direction, Node, Size, Tiles};

/// A shortest path to one goal that is repaired, rather than searched for again, as tiles change and the start moves.
///
/// It borrows nothing, so many units can share a map. Tell it of each tile that you change, and ask again. Costs that are
/// not short decimals it tells apart to a ten-billionth of the dearest.
///
/// ```
/// use hedgerow::{DStarLite, Diagonal, Size, Tiles};
///
/// let mut tiles = Tiles::from_fn(Size::new(9, 3)?, Diagonal::Never, |_, _| Some(1.0))?;
/// let mut planner = DStarLite::new(8);
/// assert_eq!(planner.path(&tiles, 0).unwrap().cost, 8.0);
///
/// tiles.set_cost(4, None)?;
/// planner.tile_changed(4);
/// assert_eq!(planner.path(&tiles, 3).unwrap().cost, 7.0);
/// assert_eq!(planner.next_step(&tiles, 3), Some(12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DStarLite {
    goal: Node,
    /// With the size, the rule for diagonals and the scale of costs of the map that it was made for.
    planner: Option<(Planner, (Size, Diagonal, f64))>,
    changed: Vec<Node>,
}

impl DStarLite {
    /// Nothing is searched until the first question. It then takes 16 bytes for each tile.
    pub fn new(goal: Node) -> Self {
        Self { goal, planner: None, changed: Vec::new() }
    }

    /// Says that a tile has been blocked, opened or given another cost. If one goes untold, later paths are still
    /// legal, but may be longer than they need be, or missed.
    pub fn tile_changed(&mut self, tile: Node) {
        self.changed.push(tile);
    }

    /// There is no path from or to a tile that is blocked or outside the map.
    pub fn path(&mut self, tiles: &Tiles, start: Node) -> Option<Path> {
        let mut nodes = vec![start];
        let mut cost = 0.0;
        for (way, tile) in downhill(tiles, self.repair(tiles, start)?, start, Direction::North) {
            nodes.push(tile);
            cost += tiles.cost(tile)? * if way.is_diagonal() { std::f64::consts::SQRT_2 } else { 1.0 };
        }
        (nodes.last() == Some(&self.goal)).then_some(Path { nodes, cost })
    }

    /// The second tile of that path, without the work of listing the rest. None at the goal, or if there is no path.
    pub fn next_step(&mut self, tiles: &Tiles, start: Node) -> Option<Node> {
        downhill(tiles, self.repair(tiles, start)?, start, Direction::North).next().map(|(_, tile)| tile)
    }

    /// How many tiles it has expanded for this map, in the first search and every repair.
    pub fn expanded(&self) -> u64 {
        self.planner.as_ref().map_or(0, |(planner, _)| planner.expanded())
    }

    fn repair(&mut self, tiles: &Tiles, start: Node) -> Option<&[u64]> {
        let exists = |tile: &Node| (*tile as usize) < tiles.size().cells();
        if ![start, self.goal].iter().all(|tile| exists(tile) && tiles.is_open(*tile)) {
            return None;
        }
        let shape = (tiles.size(), tiles.diagonal(), tiles.units_in_one());
        self.planner.take_if(|(_, old)| *old != shape);
        let (planner, _) = self.planner.get_or_insert_with(|| (first_planner(tiles, start, self.goal), shape));
        planner.move_start(tiles, start);
        self.changed.drain(..).filter(exists).for_each(|tile| planner.cell_changed(tiles, tile));
        planner.repair(tiles, |_, _| {});
        Some(planner.distances())
    }
}

/// A map that is all but open, as an unexplored one is, begins as open ground and is repaired from there.
fn first_planner(tiles: &Tiles, start: Node, goal: Node) -> Planner {
    const TILES_FOR_EACH_WALL: usize = 1000;
    let (cheapest, dearest) = tiles.cost_range();
    let count = tiles.size().cells();
    if cheapest == 0 || cheapest < dearest || count - tiles.open_count() > count / TILES_FOR_EACH_WALL {
        return Planner::new(tiles, start, &[goal], RepairScope::Start);
    }
    let mut planner = Planner::on_open_ground(tiles, start, goal);
    (0..count as Node).filter(|&tile| !tiles.is_open(tile)).for_each(|wall| planner.cell_changed(tiles, wall));
    planner
}
