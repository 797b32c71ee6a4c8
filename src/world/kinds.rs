use std::f64::consts::SQRT_2;

use super::{Arithmetic, Diagonal, Graph, Jumps, Node, Revision, Shaped, Size, Space, Tiles, Walls};
use crate::words;

/// The ground of a maze, without its start and goal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "worlds are few, and a box would change the public variants")]
pub enum World {
    /// Thin walls between cells.
    Walls(Walls),
    /// Tiles that are open, blocked or costed.
    Tiles(Tiles),
    /// A number maze.
    Jumps(Jumps),
    /// A road map.
    Graph(Graph),
    /// Thin walls between hexagons, triangles or rings, or between squares that are masked or woven.
    Shaped(Shaped),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Walls,
    Tiles,
    Jumps,
    Graph,
    Shaped,
}

impl Kind {
    /// As in JSON and native files.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn name(self) -> &'static str {
        ["walls", "tiles", "jumps", "graph", "shaped"][self as usize]
    }

    /// As in a sentence.
    pub(crate) fn noun(self) -> &'static str {
        ["wall maze", "tile map", "number maze", "road map", "shaped maze"][self as usize]
    }
}

/// Evaluates `$body` with `$space` bound to the world's own type, so that generic code is compiled for each kind.
macro_rules! with_space {
    ($world:expr, $space:ident => $body:expr) => {
        match $world {
            $crate::world::World::Walls($space) => $body,
            $crate::world::World::Tiles($space) => $body,
            $crate::world::World::Jumps($space) => $body,
            $crate::world::World::Graph($space) => $body,
            $crate::world::World::Shaped($space) => $body,
        }
    };
}
pub(crate) use with_space;

impl World {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Walls(_) => Kind::Walls,
            Self::Tiles(_) => Kind::Tiles,
            Self::Jumps(_) => Kind::Jumps,
            Self::Graph(_) => Kind::Graph,
            Self::Shaped(_) => Kind::Shaped,
        }
    }

    /// The columns and rows; none for a road map or a shaped maze.
    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Walls(walls) => Some(walls.size()),
            Self::Tiles(tiles) => Some(tiles.size()),
            Self::Jumps(jumps) => Some(jumps.size()),
            Self::Graph(_) | Self::Shaped(_) => None,
        }
    }

    pub(crate) fn node_count(&self) -> usize {
        with_space!(self, space => space.node_count())
    }

    /// How many nodes are not blocked.
    pub(crate) fn open_count(&self) -> usize {
        match self {
            Self::Tiles(tiles) => tiles.open_count(),
            Self::Shaped(shaped) => shaped.cell_count(),
            _ => self.node_count(),
        }
    }

    pub(crate) fn is_open(&self, node: Node) -> bool {
        match self {
            Self::Tiles(tiles) => tiles.is_open(node),
            Self::Shaped(shaped) => shaped.contains(node),
            _ => true,
        }
    }

    /// Whether all moves cost the same, so that the fewest moves are also the cheapest.
    pub(crate) fn has_equal_moves(&self) -> bool {
        match self {
            Self::Walls(_) | Self::Jumps(_) | Self::Shaped(_) => true,
            Self::Tiles(tiles) => tiles.diagonal() == Diagonal::Never && tiles.has_one_cost(),
            Self::Graph(graph) => graph.edges().windows(2).all(|pair| pair[0].weight == pair[1].weight),
        }
    }

    /// Whether a node is in the world, and not blocked.
    pub(crate) fn has_open(&self, node: Node) -> bool {
        (node as usize) < self.node_count() && self.is_open(node)
    }

    /// Whether every move can be taken back at the same cost.
    pub(crate) fn is_symmetric(&self) -> bool {
        match self {
            Self::Walls(_) | Self::Shaped(_) => true,
            Self::Tiles(tiles) => tiles.has_one_cost(),
            Self::Jumps(_) => false,
            Self::Graph(graph) => graph.edges().iter().all(|edge| !edge.one_way),
        }
    }

    /// No move costs less, in the units of the world's own kind.
    pub(crate) fn cheapest_move(&self) -> f64 {
        match self {
            Self::Walls(_) | Self::Jumps(_) | Self::Shaped(_) => 1.0,
            Self::Tiles(tiles) => (u64::from(tiles.cost_range().0) * Tiles::STRAIGHT) as f64,
            Self::Graph(graph) => graph.edges().iter().map(|edge| edge.weight).reduce(f64::min).unwrap_or(1.0),
        }
    }

    pub(crate) fn revision(&self) -> Revision {
        with_space!(self, space => space.revision)
    }

    /// How much of the cost of the world's own kind makes 1 in the user's units.
    pub(crate) fn unit(&self) -> f64 {
        if let Self::Tiles(tiles) = self { tiles.cost_of_one() } else { 1.0 }
    }

    /// The nodes that one move reaches. Solvers use `Space::moves`, which does not allocate.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn neighbours(&self, from: Node) -> Vec<Node> {
        let mut found = Vec::new();
        with_space!(self, space => space.moves(from, |to, _| found.push(to)));
        // Only a road map has two moves to one node, and a hub may have millions, so a flag a node is the quickest set.
        const FEW: usize = 64;
        if found.len() > FEW {
            let mut is_found = vec![false; self.node_count()];
            found.retain(|&to| !std::mem::replace(&mut is_found[to as usize], true));
            return found;
        }
        (0..found.len()).filter(|&index| !found[..index].contains(&found[index])).map(|index| found[index]).collect()
    }

    /// The cost, in the user's units, of the cheapest single move; none if there is no such move.
    pub(crate) fn move_cost(&self, from: Node, to: Node) -> Option<f64> {
        let mut lowest: Option<f64> = None;
        let mut offer = |node: Node, cost: f64| {
            if node == to && lowest.is_none_or(|lowest| cost < lowest) {
                lowest = Some(cost);
            }
        };
        match self {
            Self::Graph(graph) => graph.moves(from, offer),
            Self::Tiles(tiles) => {
                let way = tiles.size().heading(from, to)?;
                let length = if way.is_diagonal() { SQRT_2 } else { 1.0 };
                tiles.steps(from, way.bit()).for_each(|(node, _)| offer(node, tiles.cost_of_open(node) * length));
            }
            Self::Walls(walls) => walls.moves(from, |node, _| offer(node, 1.0)),
            Self::Shaped(shaped) => shaped.moves(from, |node, _| offer(node, 1.0)),
            Self::Jumps(jumps) => jumps.moves(from, |node, _| offer(node, 1.0)),
        }
        lowest
    }

    /// The cost of a path in the user's units; none if one of its moves is not legal.
    pub(crate) fn path_cost(&self, path: &[Node]) -> Option<f64> {
        path.windows(2).try_fold(0.0, |sum, pair| Some(sum + self.move_cost(pair[0], pair[1])?))
    }

    /// `X,Y` on a grid, or the node's name, safe to print.
    pub(crate) fn place(&self, node: Node) -> String {
        match (self, self.size()) {
            (Self::Graph(graph), _) => words::printable(&graph.name(node)),
            (Self::Shaped(shaped), _) => shaped.name(node),
            (_, size) => size.map(|size| size.position(node)).map(|(x, y)| format!("{x},{y}")).unwrap_or_default(),
        }
    }
}

/// Any kind of maze, with costs in the units that its file or generator gives.
impl Space for World {
    type Cost = f64;

    fn node_count(&self) -> usize {
        World::node_count(self)
    }

    fn moves(&self, from: Node, mut visit: impl FnMut(Node, f64)) {
        with_space!(self, space => space.moves(from, |to, cost| visit(to, cost.to_f64())));
    }

    fn bound(&self, from: Node, to: Node) -> f64 {
        with_space!(self, space => space.bound(from, to).to_f64())
    }

    fn restricted(&self) -> Option<(Self, &dyn super::PlaceMap)> {
        let Self::Graph(graph) = self else { return None };
        graph.restricted().map(|(routes, places)| (Self::Graph(routes), places))
    }
}
