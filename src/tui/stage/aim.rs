//! The camera and the cursor.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Mode, Stage};
use crate::render::{Place, Viewport, Zoom, place_of};
use crate::tui::keys::Context;
use crate::tui::notice::Notice;
use crate::world::{Direction, Node, World};

/// A scroll repaints the whole pane, so the camera rests between them.
const CAMERA_REST: Duration = Duration::from_millis(1200);
/// The action is on screen if any of this many last steps is.
const RECENT_STEPS: usize = 64;

impl Stage {
    /// Where the maze is drawn; in a race, the first lane.
    pub(in crate::tui) fn area(&self) -> Rect {
        match &self.mode {
            Mode::Race(race) => race.areas(self.document.extent, self.layout.body)[0],
            _ => self.layout.canvas(),
        }
    }

    pub(in crate::tui) fn viewport(&self) -> Viewport {
        self.camera.viewport(self.area())
    }

    /// The node that the cursor is on, when there is a cursor.
    pub(in crate::tui) fn pointed(&self) -> Option<Node> {
        match &self.mode {
            Mode::Edit(editor) => editor.pointed(self.cursor),
            _ => (self.context() == Context::Cursor).then_some(self.cursor),
        }
    }

    /// The place that the user is looking at, if it is theirs to move.
    fn handle(&self) -> Option<Place> {
        let world = self.maze().world();
        match &self.mode {
            Mode::Play(game) => Some(place_of(world, game.player())),
            Mode::Edit(editor) => Some(editor.pen().map_or_else(|| place_of(world, self.cursor), |pen| pen.0)),
            _ => self.pointed().map(|node| place_of(world, node)),
        }
    }

    /// The nodes of the last few steps, the latest first.
    fn action(&self) -> Vec<Node> {
        let search = match &self.mode {
            Mode::Watch => &self.search,
            Mode::Race(race) => {
                race.lanes.iter().find(|lane| lane.result(self.step()).is_none()).unwrap_or(&race.lanes[0])
            }
            Mode::Build(job) if self.paused => return job.get().map(|built| built.heads()).unwrap_or_default(),
            _ => return Vec::new(),
        };
        let steps = search.moment(self.step()).map_or(&[][..], |moment| moment.expansions());
        let recent = if self.paused || self.is_at_end() { 1 } else { RECENT_STEPS };
        steps.iter().rev().copied().chain([self.maze().start()]).take(recent).collect()
    }

    pub(super) fn follow(&mut self) {
        if !self.camera.follows || !(self.camera_rest.is_zero() || self.is_at_end()) {
            return;
        }
        let (viewport, world) = (self.viewport(), self.maze().world());
        let places: Vec<Place> = self.action().into_iter().map(|node| place_of(world, node)).collect();
        if let Some(&latest) = places.first().filter(|_| !places.iter().any(|&place| viewport.shows(place))) {
            self.camera.reveal(viewport.area, latest);
            self.camera_rest = CAMERA_REST;
        }
    }

    /// Keeps the cursor, the pen or the player in view.
    pub(in crate::tui) fn reveal_handle(&mut self) {
        if let Some(place) = self.handle() {
            self.camera.reveal(self.area(), place);
        }
    }

    pub(super) fn zoom(&mut self, inwards: bool) -> Option<Notice> {
        let (viewport, latest) = (self.viewport(), self.action().first().copied().filter(|_| self.camera.follows));
        let latest = latest.map(|node| place_of(self.maze().world(), node));
        let towards = self.handle().or(latest).unwrap_or_else(|| viewport.centre());
        let moved =
            if inwards { self.camera.zoom_in(viewport.area, towards) } else { self.camera.zoom_out(viewport.area) };
        (!moved).then(|| Notice::refusal(if inwards { "This is the closest zoom" } else { "This is the widest zoom" }))
    }

    /// Comes close enough to tell one cell from the next.
    pub(super) fn zoom_to_work_at(&mut self, node: Node) {
        const ROOMY_NODES: f64 = 40.0;
        let (place, count) = (place_of(self.maze().world(), node), self.maze().world().node_count() as f64);
        match (self.camera.zoom(self.area()), self.camera.extent().fit(self.area())) {
            (Zoom::Overview(_), _) => self.camera.set_zoom(Zoom::Compact, place),
            (Zoom::Map(scale), Zoom::Map(whole)) => {
                let roomy = whole * (count * ROOMY_NODES / f64::from(self.area().area())).sqrt();
                if roomy > scale * 1.5 {
                    self.camera.set_zoom(Zoom::Map(roomy), place);
                }
            }
            _ => {}
        }
        self.reveal_handle();
    }

    /// Brings the cursor to what is on screen, rather than the screen to the cursor.
    pub(super) fn summon_cursor(&mut self) {
        let (viewport, world) = (self.viewport(), self.maze().world());
        if !viewport.shows(place_of(world, self.cursor)) {
            self.cursor = nearest_node(world, viewport.centre());
        }
    }

    pub(super) fn move_cursor(&mut self, way: Direction, by_page: bool) {
        let (viewport, (dx, dy)) = (self.viewport(), way.offset());
        let page = (dx * i64::from(viewport.area.width), dy * i64::from(viewport.area.height));
        if let Mode::Race(_) = self.mode {
            return self.camera.pan(viewport.area, if by_page { page } else { (page.0 / 4, page.1 / 4) });
        }
        let world = self.maze().world();
        let (x, y) = place_of(world, self.cursor);
        let cells = if let Zoom::Overview(cells) = viewport.zoom { cells.ceil() } else { 1.0 };
        self.cursor = match world {
            _ if by_page => {
                nearest_node(world, (x + page.0 as f64 / viewport.scale.0, y + page.1 as f64 / viewport.scale.1))
            }
            World::Graph(_) => node_towards(world, (x, y), way).unwrap_or(self.cursor),
            _ => nearest_node(world, (x + dx as f64 * cells, y + dy as f64 * cells)),
        };
        self.camera.follows = false;
        self.reveal_handle();
    }
}

pub(in crate::tui) fn nearest_node(world: &World, (x, y): Place) -> Node {
    match world.size() {
        Some(size) => size.at((x as u32).min(size.width() - 1), (y as u32).min(size.height() - 1)),
        None => lowest(world, |place| Some((place.0 - x).powi(2) + (place.1 - y).powi(2))).unwrap_or(0),
    }
}

/// The node of a road map that an arrow key leads to from a place.
pub(in crate::tui) fn node_towards(world: &World, (x, y): Place, way: Direction) -> Option<Node> {
    let (dx, dy) = (way.offset().0 as f64, way.offset().1 as f64);
    lowest(world, |place| {
        let (ahead, aside) = ((place.0 - x) * dx + (place.1 - y) * dy, (place.0 - x) * dy - (place.1 - y) * dx);
        // Within the arrow's quarter of the plane, if any node is.
        (ahead > 0.0).then(|| (ahead + 2.0 * aside.abs()) * if aside.abs() > ahead { 1e3 } else { 1.0 })
    })
}

fn lowest(world: &World, score: impl Fn(Place) -> Option<f64>) -> Option<Node> {
    let scored = (0..world.node_count() as Node).filter_map(|node| Some((score(place_of(world, node))?, node)));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
