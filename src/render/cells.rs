//! The cells of a grid that are on screen, and what all three kinds of grid draw in them.

use std::ops::Range;

use ratatui::style::Style;

use super::canvas::Canvas;
use super::{Role, RouteLine, Spot, Theme, Tone, View, Viewport, Zoom};
use crate::search::Ranking;
use crate::words;
use crate::world::{Direction, Kind, Node, Size};

pub(super) struct VisibleCells<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) size: Size,
    pub(super) viewport: Viewport,
    pub(super) zoom: Zoom,
    pub(super) theme: Theme,
    /// One cell beyond the screen each way, for the walls and lines that reach in from there.
    pub(super) columns: Range<u32>,
    pub(super) rows: Range<u32>,
    /// From one cell to the next.
    pub(super) pitch: Spot,
    roles: Vec<Role>,
}

impl<'a> VisibleCells<'a> {
    pub(super) fn new(view: &'a View<'a>, size: Size, viewport: &Viewport, theme: Theme) -> Self {
        let (low, high) = viewport.bounds();
        let range = |low: f64, high: f64, count: u32| ((low - 1.0) as u32).min(count)..((high + 2.0) as u32).min(count);
        let (columns, rows) = (range(low.0, high.0, size.width()), range(low.1, high.1, size.height()));
        let pitch = (viewport.scale.0 as i64, viewport.scale.1 as i64);
        let mut cells = Self {
            view,
            size,
            viewport: *viewport,
            zoom: viewport.zoom,
            theme,
            columns,
            rows,
            pitch,
            roles: Vec::new(),
        };
        cells.roles = cells.each().map(|(x, y)| view.overlay.role(size.at(x, y))).collect();
        cells
    }

    pub(super) fn each(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    /// A cell's role; `Hidden` beyond the screen or the grid.
    #[inline]
    pub(super) fn role(&self, x: u32, y: u32) -> Role {
        if !self.columns.contains(&x) || !self.rows.contains(&y) {
            return Role::Hidden;
        }
        self.roles[(y - self.rows.start) as usize * self.columns.len() + (x - self.columns.start) as usize]
    }

    /// The top left of the inside of a cell.
    #[inline]
    pub(super) fn inside(&self, x: u32, y: u32) -> Spot {
        let wall = i64::from(self.view.world.kind() == Kind::Walls);
        (i64::from(x) * self.pitch.0 + wall, (f64::from(y) * self.viewport.scale.1) as i64 + wall)
    }

    pub(super) fn middle(&self, node: Node) -> Spot {
        let (x, y) = self.size.position(node);
        let (left, top) = self.inside(x, y);
        (left + (self.pitch.0 - 2) / 2, top + (self.pitch.1 - 1) / 2)
    }

    /// Each visit of a trace to a cell on screen, with its place along the route.
    pub(super) fn visits(&self, trace: &'a RouteLine<'a>) -> impl Iterator<Item = (Node, usize)> {
        let rows = self.rows.clone().filter(|_| !self.columns.is_empty());
        let along_row =
            |y| trace.route.visits(self.size.at(self.columns.start, y), self.size.at(self.columns.end - 1, y));
        rows.flat_map(along_row).filter(|(_, place)| trace.shown.contains(place))
    }

    /// The markers on screen.
    pub(super) fn markers(&self) -> impl Iterator<Item = (Node, Role)> {
        self.each().map(|(x, y)| self.size.at(x, y)).filter_map(|node| Some((node, self.view.marker(node)?)))
    }

    /// Draws what lies over the cells' colours: figures, markers and the cursor.
    pub(super) fn finish(&self, canvas: &mut Canvas<'_>) {
        let reach = i64::from(self.pitch.0 > 3);
        let width = (self.pitch.0 - i64::from(self.view.world.kind() == Kind::Walls)).min(3);
        for (node, marker) in self.markers() {
            let (x, y) = self.middle(node);
            canvas.fill((x - reach, y), (width, 1), ' ', self.theme.fill(marker));
            canvas.put((x, y), self.sign(marker), Style::new());
        }
        self.write_notes(canvas);
        self.write_distances(canvas);
        self.draw_cursor(canvas);
    }

    /// An explorer's sign points the way that it faces.
    fn sign(&self, marker: Role) -> char {
        match self.view.overlay.walk().and_then(|walk| walk.heading()).filter(|_| marker == Role::Player) {
            Some(way) => ['▲', '▶', '▼', '◀'].get(way as usize).copied().unwrap_or(arrow(way)),
            None => marker.glyph(),
        }
    }

    /// Writes the explorer's distance in each cell that has room for it.
    fn write_distances(&self, canvas: &mut Canvas<'_>) {
        let Some(walk) = self.view.overlay.walk().filter(|_| matches!(self.zoom, Zoom::Close | Zoom::Normal)) else {
            return;
        };
        for (x, y) in self.each() {
            let (node, role, (left, top)) = (self.size.at(x, y), self.role(x, y), self.inside(x, y));
            let Some(distance) = walk.distance(node).filter(|_| walk.world().is_open(node)) else { continue };
            let style = if role == Role::Plain { self.theme.tone(Tone::Quiet) } else { self.theme.fill(role) };
            if self.zoom == Zoom::Close {
                canvas.text(
                    (left, top),
                    &words::brief(distance),
                    if role == Role::Plain { <_>::default() } else { style },
                );
                continue;
            }
            // One row is all that there is, so the lines of the plan and the markers come first.
            let (text, middle) = (format!("{distance:.0}"), self.middle(node));
            let is_free = canvas.cell(middle).is_some_and(|cell| [" ", "·", "○"].contains(&cell.symbol()));
            let spare = self.pitch.0 - 1 - text.len() as i64;
            if is_free && spare >= 0 {
                canvas.text((left + (spare + 1) / 2, middle.1), &text, style);
            }
        }
    }

    pub(super) fn draw_cursor(&self, canvas: &mut Canvas<'_>) {
        let Some(node) = self.view.cursor else { return };
        let (x, y) = self.size.position(node);
        let (left, row) = (self.inside(x, y).0, self.middle(node).1);
        let bold = Style::new().bold();
        match (self.zoom, self.view.world.kind()) {
            (_, Kind::Walls) if self.pitch.0 < 4 => canvas.invert((left, row), self.pitch.0 - 1),
            (Zoom::Compact, Kind::Tiles) if self.view.marker(node).is_none() => {
                canvas.text((left, row), "[]", bold);
                canvas.invert((left, row), 2);
            }
            (Zoom::Compact, _) => canvas.invert((left, row), self.pitch.0),
            (_, Kind::Jumps) => canvas.invert((left, row), self.pitch.0 - 1),
            _ => {
                canvas.put((left, row), '[', bold);
                canvas.put((left + self.pitch.0 - 2, row), ']', bold);
                canvas.invert((left, row), self.pitch.0 - 1);
            }
        }
    }

    /// At the Close zoom: g, h and f or the layer, and an arrow to the parent.
    pub(super) fn write_notes(&self, canvas: &mut Canvas<'_>) {
        const ROOM: usize = 7;
        for (x, y) in self.each().filter(|_| self.zoom == Zoom::Close) {
            let node = self.size.at(x, y);
            let Some((visit, ranking)) = self.view.overlay.notes(node) else { continue };
            // The corner has the cell's own colours, which a line or a marker in the middle may have changed.
            let (left, top) = self.inside(x, y);
            let style = canvas.cell((left, top)).map_or(self.theme.fill(self.role(x, y)), |cell| cell.style());
            let mut write =
                |column: usize, row: i64, text: &str| canvas.text((left + column as i64, top + row), text, style);
            let figure = |name: char, value: f32| format!("{name}{}", words::brief(value.into()));
            let (g, h) = (figure('g', visit.g), figure('h', visit.h));
            match ranking {
                Ranking::Layer | Ranking::Unranked => write(0, 0, &g[1..]),
                Ranking::LowestG => write(0, 0, &g),
                Ranking::LowestH => write(0, 0, &h),
                Ranking::LowestF => {
                    write(0, 0, &g);
                    write(0, 2, &figure('f', visit.g + visit.h));
                    if g.len() + h.len() < ROOM {
                        write(ROOM - h.len(), 0, &h);
                    } else {
                        write(0, 1, &h);
                    }
                }
            }
            // A long h has covered the marker in the middle.
            if let Some(marker) = self.view.marker(node).filter(|_| h.len() > 3 && g.len() + h.len() >= ROOM) {
                write(ROOM - 1, 0, marker.glyph().encode_utf8(&mut [0; 4]));
            }
            if let Some(way) = visit.parent.and_then(|parent| self.size.heading(node, parent)) {
                write(ROOM - 1, 2, arrow(way).encode_utf8(&mut [0; 4]));
            }
        }
    }
}

pub(crate) fn arrow(way: Direction) -> char {
    ['↑', '→', '↓', '←', '↗', '↘', '↙', '↖'][way as usize]
}
