//! Moving the camera and the cursor. `canvas` is where the mode draws the maze.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::Workspace;
use super::nearest::{nearest_node, node_towards};
use crate::render::{Place, Zoom, place_of};
use crate::world::{Direction, Kind, Node, World};

/// A scroll repaints the whole pane, so the camera rests between them.
const CAMERA_REST: Duration = Duration::from_millis(1200);

impl Workspace {
    /// Scrolls to the first of these nodes if none of them is on screen.
    pub(crate) fn follow(&mut self, canvas: Rect, latest: &[Node], elapsed: Duration) {
        self.camera_rest = self.camera_rest.saturating_sub(elapsed);
        if !self.camera.follows || !(self.camera_rest.is_zero() || self.timeline.is_at_end()) {
            return;
        }
        let (viewport, world) = (self.camera.viewport(canvas), self.maze().world());
        let places: Vec<Place> = latest.iter().map(|&node| place_of(world, node)).collect();
        if let Some(&place) = places.first().filter(|_| !places.iter().any(|&place| viewport.shows(place))) {
            self.camera.reveal(canvas, place);
            self.camera_rest = CAMERA_REST;
        }
    }

    /// Comes close enough to tell one cell from the next.
    pub(crate) fn zoom_to_work_at(&mut self, node: Node) {
        const ROOMY_NODES: f64 = 40.0;
        let (canvas, world) = (self.layout.canvas(), self.maze().world());
        let (place, count) = (place_of(world, node), world.node_count() as f64);
        match (self.camera.zoom(canvas), self.camera.extent().fit(canvas)) {
            (Zoom::Overview(_), _) => self.camera.set_zoom(Zoom::Compact, place),
            (Zoom::Map(scale), Zoom::Map(whole)) => {
                let roomy = whole * (count * ROOMY_NODES / f64::from(canvas.area())).sqrt();
                if roomy > scale * 1.5 {
                    self.camera.set_zoom(Zoom::Map(roomy), place);
                }
            }
            _ => {}
        }
        self.camera.reveal(canvas, place);
    }

    /// Brings the cursor to what is on screen, rather than the screen to the cursor.
    pub(crate) fn bring_cursor_on_screen(&mut self, canvas: Rect) {
        let (viewport, world) = (self.camera.viewport(canvas), self.maze().world());
        if !viewport.shows(place_of(world, self.cursor)) {
            self.cursor = nearest_node(world, viewport.centre());
        }
    }

    pub(crate) fn move_cursor(&mut self, canvas: Rect, way: Direction, by_page: bool) {
        let (viewport, world) = (self.camera.viewport(canvas), self.maze().world());
        let ((x, y), (dx, dy)) = (place_of(world, self.cursor), (way.offset().0 as f64, way.offset().1 as f64));
        let cells = if let Zoom::Overview(cells) = viewport.zoom { cells.ceil() } else { 1.0 };
        let page = (f64::from(canvas.width) / viewport.scale.0, f64::from(canvas.height) / viewport.scale.1);
        self.cursor = match world {
            _ if by_page => nearest_node(world, (x + dx * page.0, y + dy * page.1)),
            World::Shaped(shaped) if cells <= 1.0 => shaped.cursor_towards(self.cursor, way).unwrap_or(self.cursor),
            World::Graph(_) => node_towards(world, (x, y), way).unwrap_or(self.cursor),
            _ => nearest_node(world, (x + dx * cells, y + dy * cells)),
        };
        self.camera.follows = false;
    }

    /// The cell under a position, or the road map's node at or beside it.
    pub(crate) fn node_at(&self, canvas: Rect, at: Position) -> Option<Node> {
        let (viewport, world) = (self.camera.viewport(canvas), self.maze().world());
        let (place, reach) = (viewport.place_at(at), if world.kind() == Kind::Graph { 2.0 } else { 1.0 });
        if let World::Shaped(shaped) = world {
            return shaped.cell_at(place);
        }
        let node = nearest_node(world, place);
        let (x, y) = place_of(world, node);
        let is_near = |gap: f64, scale: f64, reach: f64| {
            gap.abs() * scale <= reach + if world.size().is_some() { scale / 2.0 } else { 0.0 }
        };
        (is_near(x - place.0, viewport.scale.0, reach) && is_near(y - place.1, viewport.scale.1, 1.0)).then_some(node)
    }
}
