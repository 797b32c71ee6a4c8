//! Finding the node at a place, or in a direction.

use ratatui::layout::{Position, Rect};

use super::Workspace;
use crate::render::{Place, place_of};
use crate::world::{Direction, Kind, Node, World};

pub(crate) fn nearest_node(world: &World, (x, y): Place) -> Node {
    let under = match world {
        World::Shaped(shaped) => shaped.cell_at((x, y)),
        _ => world.size().map(|size| size.at((x as u32).min(size.width() - 1), (y as u32).min(size.height() - 1))),
    };
    let nearest = || lowest(world, open_nodes(world), |place| Some((place.0 - x).powi(2) + (place.1 - y).powi(2)));
    under.or_else(nearest).unwrap_or(0)
}

fn open_nodes(world: &World) -> impl Iterator<Item = Node> {
    (0..world.node_count() as Node).filter(|&node| world.is_open(node))
}

/// The node of a road map that an arrow key leads to from a place.
pub(crate) fn node_towards(world: &World, from: Place, way: Direction) -> Option<Node> {
    nearest_towards(world, from, way, open_nodes(world))
}

/// The one of some nodes that an arrow key leads to from a place.
pub(crate) fn nearest_towards(
    world: &World,
    (x, y): Place,
    way: Direction,
    nodes: impl Iterator<Item = Node>,
) -> Option<Node> {
    let (dx, dy) = (way.offset().0 as f64, way.offset().1 as f64);
    lowest(world, nodes, |place| {
        let (ahead, aside) = ((place.0 - x) * dx + (place.1 - y) * dy, (place.0 - x) * dy - (place.1 - y) * dx);
        // Within the arrow's quarter of the plane, if any node is.
        (ahead > 0.0).then(|| (ahead + 2.0 * aside.abs()) * if aside.abs() > ahead { 1e3 } else { 1.0 })
    })
}

fn lowest(world: &World, nodes: impl Iterator<Item = Node>, score: impl Fn(Place) -> Option<f64>) -> Option<Node> {
    let scored = nodes.filter_map(|node| Some((score(place_of(world, node))?, node)));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

impl Workspace {
    /// The start or goal of a road map that a press takes hold of. In a town, many nodes share its character.
    pub(crate) fn endpoint_at(&self, canvas: Rect, at: Position) -> Option<Node> {
        let (viewport, maze) = (self.camera.viewport(canvas), self.maze());
        let ((x, y), (across, down)) = (viewport.place_at(at), viewport.scale);
        let ends = maze.goals().iter().copied().chain([maze.start()]).filter(|_| maze.world().kind() == Kind::Graph);
        lowest(maze.world(), ends, |place| {
            let (columns, rows) = ((place.0 - x).abs() * across, (place.1 - y).abs() * down);
            (columns <= 2.0 && rows <= 1.0).then(|| columns.hypot(2.0 * rows))
        })
    }
}
