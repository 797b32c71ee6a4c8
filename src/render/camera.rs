//! Which part of the maze is on screen, and how large.

use ratatui::layout::{Position, Rect};

use super::{Extent, Place, Spot, Zoom};
use crate::world::{Direction, Kind, Node, World};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Framing {
    Opening,
    Fit,
    Chosen(Zoom),
}

/// Holds the user's wishes rather than offsets, so that it suits any area and a resize needs no care.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    extent: Extent,
    framing: Framing,
    centre: Place,
    /// Whether it goes where the action is.
    pub(crate) follows: bool,
}

impl Camera {
    pub(crate) fn new(extent: Extent) -> Self {
        Self { extent, framing: Framing::Opening, centre: extent.centre(), follows: true }
    }

    pub(crate) fn fitted(extent: Extent) -> Self {
        Self { framing: Framing::Fit, ..Self::new(extent) }
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }

    pub(crate) fn zoom(&self, area: Rect) -> Zoom {
        match self.framing {
            Framing::Opening => self.extent.opening(area),
            Framing::Fit => self.extent.fit(area),
            Framing::Chosen(zoom) => zoom,
        }
    }

    pub(crate) fn set_zoom(&mut self, zoom: Zoom, towards: Place) {
        (self.framing, self.centre) = (Framing::Chosen(zoom), towards);
    }

    /// Goes one zoom in, towards a place, and says whether there was one.
    pub(crate) fn zoom_in(&mut self, area: Rect, towards: Place) -> bool {
        const DEEPEST_MAP: f64 = 65_536.0;
        let zoom = match (self.zoom(area), self.extent.fit(area)) {
            (Zoom::Close, _) => return false,
            (Zoom::Map(scale), Zoom::Map(whole)) if scale >= whole * DEEPEST_MAP => return false,
            (Zoom::Map(scale), _) => Zoom::Map(scale * 2.0),
            (Zoom::Normal, _) if self.viewport(area).scale.0 < self.extent.scale(Zoom::Normal).0 => Zoom::Normal,
            (Zoom::Normal, _) => Zoom::Close,
            (Zoom::Compact, _) => Zoom::Normal,
            (Zoom::Overview(..=1.0), _) => Zoom::Compact,
            (Zoom::Overview(cells), _) => Zoom::Overview((cells / 2.0).round().max(1.0)),
        };
        self.set_zoom(zoom, towards);
        true
    }

    /// Goes one zoom out, and says whether there was one.
    pub(crate) fn zoom_out(&mut self, area: Rect) -> bool {
        let zoom = match (self.zoom(area), self.extent.fit(area), self.extent.overview(area)) {
            (Zoom::Close, ..) => Zoom::Normal,
            (Zoom::Normal, ..) => Zoom::Compact,
            (Zoom::Compact, Zoom::Overview(whole), _) => Zoom::Overview(whole.min(1.0)),
            (Zoom::Compact, ..) => Zoom::Overview(1.0),
            (Zoom::Overview(cells), _, Zoom::Overview(whole)) if cells < whole => {
                Zoom::Overview(whole.min(cells * 2.0))
            }
            (Zoom::Map(scale), Zoom::Map(whole), _) if scale > whole * 0.75 => Zoom::Map(scale / 2.0),
            _ => return false,
        };
        self.framing = Framing::Chosen(zoom);
        true
    }

    /// Scrolls by columns and rows, and stops following.
    pub(crate) fn pan(&mut self, area: Rect, (columns, rows): Spot) {
        let viewport = self.viewport(area);
        let (x, y) = viewport.centre();
        let Extent { corner, size, .. } = self.extent;
        self.centre = (
            (x + columns as f64 / viewport.scale.0).clamp(corner.0, corner.0 + size.0),
            (y + rows as f64 / viewport.scale.1).clamp(corner.1, corner.1 + size.1),
        );
        self.follows = false;
    }

    /// Brings a place into view. It jumps to the middle, since every scroll repaints the whole pane.
    pub(crate) fn reveal(&mut self, area: Rect, place: Place) {
        let viewport = self.viewport(area);
        let (inside, centre) = (viewport.holds(place), viewport.centre());
        self.centre = (if inside.0 { centre.0 } else { place.0 }, if inside.1 { centre.1 } else { place.1 });
    }

    pub(crate) fn viewport(&self, area: Rect) -> Viewport {
        let zoom = self.zoom(area);
        let (scale, corner) = (self.scale(zoom, area), self.extent.corner);
        let (span, spare_rows) = (self.extent.span(zoom, scale), self.extent.spare_rows(zoom, scale));
        let stretch = self.extent.stretch(area);
        let scale = (scale.0 * stretch.0, scale.1 * stretch.1);
        let origin = |centre: f64, span: f64, spare: f64, room: u16| {
            let (room, wanted) = (f64::from(room), (centre - f64::from(room) / 2.0).round());
            match self.extent.kind {
                Kind::Graph => wanted as i64,
                _ if span - spare <= room => ((span - room) / 2.0).ceil() as i64,
                _ => wanted.clamp(0.0, span - room) as i64,
            }
        };
        let x = origin((self.centre.0 - corner.0) * scale.0, span.0, 0.0, area.width);
        let y = origin((self.centre.1 - corner.1) * scale.1, span.1, spare_rows, area.height);
        // In pixels, the first row is the top wall's, and so the middle of a cell is lower than its scale says.
        let inset = if (self.extent.kind, zoom) == (Kind::Walls, Zoom::Compact) { 0.6 } else { 0.0 };
        Viewport { area, zoom, scale, corner, size: self.extent.size, origin: (x, y), inset }
    }

    /// A zoom that the user has chosen has its usual scale. Any other makes the most of the area.
    fn scale(&self, zoom: Zoom, area: Rect) -> (f64, f64) {
        let suited = match self.framing {
            Framing::Chosen(_) => None,
            _ if zoom == Zoom::Normal => self.extent.fitting_scale(zoom, area).or(self.extent.scrolling_scale(area)),
            _ => self.extent.fitting_scale(zoom, area),
        };
        suited.unwrap_or(self.extent.scale(zoom))
    }
}

/// A camera applied to an area: it turns places into characters and back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    pub(crate) area: Rect,
    pub(crate) zoom: Zoom,
    /// Columns and rows to a unit.
    pub(crate) scale: (f64, f64),
    corner: Place,
    size: Place,
    pub(super) origin: Spot,
    /// The rows of the drawing above the world's top edge.
    inset: f64,
}

impl Viewport {
    /// In columns and rows of the whole drawing, with their fractions.
    pub(super) fn project(&self, (x, y): Place) -> (f64, f64) {
        ((x - self.corner.0) * self.scale.0, (y - self.corner.1) * self.scale.1 + self.inset)
    }

    pub(crate) fn spot(&self, place: Place) -> Spot {
        // Far enough to be off any screen, and near enough for arithmetic.
        const FAR: f64 = 1e15;
        let (x, y) = self.project(place);
        (x.clamp(-FAR, FAR).floor() as i64, y.clamp(-FAR, FAR).floor() as i64)
    }

    /// The middle of the character that a place falls in, where a line meets a sign.
    pub(super) fn snapped(&self, place: Place) -> Place {
        let (x, y) = self.project(place);
        (self.corner.0 + (x.floor() + 0.45) / self.scale.0, self.corner.1 + (y.floor() + 0.45) / self.scale.1)
    }

    /// The place in the middle of a character on screen.
    pub(crate) fn place_at(&self, at: Position) -> Place {
        let offset = |at: u16, start: u16| f64::from(at) - f64::from(start) + 0.5;
        self.place_from_origin(offset(at.x, self.area.x), offset(at.y, self.area.y))
    }

    pub(crate) fn centre(&self) -> Place {
        self.place_from_origin(f64::from(self.area.width) / 2.0, f64::from(self.area.height) / 2.0)
    }

    /// How many blank rows lie above a grid that does not fill the area.
    pub(crate) fn headroom(&self) -> u16 {
        if matches!(self.zoom, Zoom::Map(_)) { 0 } else { (-self.origin.1).max(0) as u16 }
    }

    /// The top left and bottom right of what shows.
    pub(super) fn bounds(&self) -> (Place, Place) {
        (self.place_from_origin(0.0, 0.0), self.place_from_origin(self.area.width.into(), self.area.height.into()))
    }

    /// How far the world goes on above, to the right of, below and to the left of what shows, in its own units.
    pub(super) fn overflow(&self) -> [f64; 4] {
        let ((low, high), (left, top)) = (self.bounds(), self.corner);
        [low.1 - top, left + self.size.0 - high.0, top + self.size.1 - high.1, low.0 - left]
    }

    pub(crate) fn shows(&self, place: Place) -> bool {
        let (low, high) = self.bounds();
        (low.0..high.0).contains(&place.0) && (low.1..high.1).contains(&place.1)
    }

    /// Across and down, whether a place shows with room around it.
    fn holds(&self, place: Place) -> (bool, bool) {
        let (low, high) = self.bounds();
        let within = |value: f64, low: f64, high: f64, scale: f64| {
            let margin = if matches!(self.zoom, Zoom::Map(_)) { 0.5 / scale } else { (high - low) / 8.0 };
            (low + margin..high - margin).contains(&value)
        };
        (within(place.0, low.0, high.0, self.scale.0), within(place.1, low.1, high.1, self.scale.1))
    }

    fn place_from_origin(&self, columns: f64, rows: f64) -> Place {
        let (x, y) = (self.origin.0 as f64 + columns, self.origin.1 as f64 + rows - self.inset);
        (self.corner.0 + x / self.scale.0, self.corner.1 + y / self.scale.1)
    }
}

/// The inner wall, standing or not, that is drawn at a position.
pub(crate) fn wall_at(world: &World, viewport: &Viewport, at: Position) -> Option<(Node, Direction)> {
    let (World::Walls(walls), Zoom::Close | Zoom::Normal) = (world, viewport.zoom) else { return None };
    let (x, y) = viewport.place_at(at);
    let side = match (x.fract() * viewport.scale.0 < 1.0, y.fract() * viewport.scale.1 < 1.0) {
        (true, false) => Direction::West,
        (false, true) => Direction::North,
        _ => return None,
    };
    let cell = walls.size().node_at(x.floor() as i64, y.floor() as i64)?;
    walls.size().neighbour(cell, side).map(|_| (cell, side))
}
