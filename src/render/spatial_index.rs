//! The roads of a large map, sorted by where they are, so that a frame visits only those in view.

use super::{Extent, Place, Viewport, place_of};
use crate::world::{Node, World};

/// How many roads a frame draws at most.
const BUDGET: usize = 12_000;

pub(crate) struct SpatialIndex {
    extent: Extent,
    /// Squares along each side.
    side: usize,
    /// For each square, the roads with an end in it, as indices of `Graph::edges`.
    squares: Vec<Vec<u32>>,
    /// The last of the nodes that no road would bring into view.
    pub(super) strays: Vec<Node>,
}

impl SpatialIndex {
    /// None for a world that can be drawn whole.
    pub(crate) fn of(world: &World) -> Option<Self> {
        let World::Graph(graph) = world else { return None };
        if graph.edges().len() <= BUDGET && world.node_count() <= BUDGET {
            return None;
        }
        let side = (graph.edges().len() / 32).isqrt().clamp(1, 2048);
        let mut has_road = vec![false; world.node_count()];
        graph.edges().iter().flat_map(|edge| [edge.from, edge.to]).for_each(|end| has_road[end as usize] = true);
        let strays = (0..has_road.len() as Node).rev().filter(|&node| !has_road[node as usize]).take(BUDGET).collect();
        let mut spatial_index =
            Self { extent: Extent::of(world), side, squares: vec![Vec::new(); side * side], strays };
        for (edge, index) in graph.edges().iter().zip(0..) {
            let [from, to] = [edge.from, edge.to].map(|end| spatial_index.square(place_of(world, end)));
            for (x, y) in [from, to].into_iter().take(if from == to { 1 } else { 2 }) {
                spatial_index.squares[y * side + x].push(index);
            }
        }
        Some(spatial_index)
    }

    /// The roads in view, evenly thinned where there are too many to tell apart.
    pub(super) fn roads(&self, viewport: &Viewport) -> Vec<usize> {
        let (low, high) = viewport.bounds();
        let ((left, top), (right, bottom)) = (self.square(low), self.square(high));
        let stride = ((right - left + 1) * (bottom - top + 1) / BUDGET).isqrt() + 1;
        let rows = (top..=bottom).step_by(stride);
        let squares = rows.flat_map(|y| self.squares[y * self.side..][left..=right].iter().step_by(stride));
        let thinning = squares.clone().map(Vec::len).sum::<usize>() / BUDGET + 1;
        squares.flat_map(|roads| roads.iter().step_by(thinning)).map(|&index| index as usize).collect()
    }

    fn square(&self, (x, y): Place) -> (usize, usize) {
        let Extent { corner, size, .. } = self.extent;
        let index = |offset: f64, size: f64| ((offset / size * self.side as f64) as usize).min(self.side - 1);
        (index(x - corner.0, size.0), index(y - corner.1, size.1))
    }
}
