//! The extent of a world, and how large it is on screen at each zoom.

use ratatui::layout::Rect;

use crate::world::{Cells, Kind, Node, Point, Size, World};

/// A road map with no more nodes than this is a diagram of places.
pub(super) const MOST_PLACES: usize = 64;

/// The columns and rows that a cell of a wall maze may have, the most first: between box-drawn walls, and in pixels.
const BOXED_SCALES: [(f64, f64); 4] = [(6.0, 3.0), (4.0, 2.0), (3.0, 2.0), (2.0, 2.0)];
const PIXEL_SCALES: [(f64, f64); 3] = [(3.0, 1.5), (3.0, 1.0), (2.0, 1.0)];

/// A place in a world's own units, with y growing downwards. A cell is one unit wide.
pub(crate) type Place = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    Close,
    Normal,
    Compact,
    /// A pixel, which is half a character, stands for this many cells each way. It is above a half.
    Overview(f64),
    /// A road map, at this many columns to a unit.
    Map(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    pub(super) kind: Kind,
    pub(super) corner: Place,
    pub(super) size: Place,
    /// Whether it is a diagram, which reads better filling the pane than true to scale.
    is_elastic: bool,
    cells: Cells,
}

impl Extent {
    pub(crate) fn of(world: &World) -> Self {
        match (world, world.size()) {
            (World::Graph(graph), _) => {
                let is_elastic = world.node_count() <= MOST_PLACES && graph.projection().is_none();
                Self { is_elastic, ..Self::around(graph.positions()) }
            }
            (World::Shaped(shaped), _) => Self {
                kind: Kind::Shaped,
                corner: (0.0, 0.0),
                size: shaped.extent(),
                is_elastic: false,
                cells: shaped.cells(),
            },
            (_, size) => {
                let size = size.map_or((1.0, 1.0), |size| (size.width().into(), size.height().into()));
                Self { kind: world.kind(), corner: (0.0, 0.0), size, is_elastic: false, cells: Cells::Square }
            }
        }
    }

    fn around(points: &[Point]) -> Self {
        let range = |value: fn(&Point) -> f64| {
            let values = points.iter().map(value);
            let (low, high) = (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max));
            (low, (high - low).clamp(0.0, f64::MAX))
        };
        let ((left, width), (top, height)) = (range(|point| point.x), range(|point| -point.y));
        // Nodes all in one place still need a scale.
        let pad = if width.max(height) > f64::MIN_POSITIVE.sqrt() { 0.0 } else { 1.0 };
        let (corner, size) = ((left - pad, top - pad), (width + 2.0 * pad, height + 2.0 * pad));
        Self { kind: Kind::Graph, corner, size, is_elastic: false, cells: Cells::Square }
    }

    /// The size of a new maze that fills an area.
    pub(crate) fn size_to_fill(kind: Kind, area: Rect) -> Size {
        let (width, height) = (u64::from(area.width), u64::from(area.height));
        let (columns, rows) = match kind {
            Kind::Walls | Kind::Shaped => (width.saturating_sub(1) / 4, height.saturating_sub(1) / 2),
            Kind::Tiles => (width / 2, height),
            Kind::Jumps => ((width / 5).min(20), (height / 2).min(20)),
            Kind::Graph => (width / 9, height / 4),
        };
        Size::counted(columns.clamp(2, 1000), rows.clamp(2, 1000)).expect("the sides are clamped")
    }

    pub(super) fn centre(self) -> Place {
        (self.corner.0 + self.size.0 / 2.0, self.corner.1 + self.size.1 / 2.0)
    }

    /// Columns and rows to a unit.
    pub(super) fn scale(self, zoom: Zoom) -> (f64, f64) {
        // Room for any number that can jump within the grid.
        let digits = (self.size.0.max(self.size.1) - 1.0).max(1.0).log10().floor() + 1.0;
        match (zoom, self.kind) {
            (Zoom::Close, Kind::Shaped) => super::shape::scales(self.cells)[0],
            (Zoom::Normal, Kind::Shaped) => super::shape::scales(self.cells)[1],
            (Zoom::Compact, Kind::Shaped) => super::shape::scales(self.cells)[2],
            (Zoom::Close, _) => (8.0, 4.0),
            (Zoom::Normal, Kind::Jumps) => (digits.max(2.0) + 3.0, 2.0),
            (Zoom::Normal, _) => (4.0, 2.0),
            (Zoom::Compact, Kind::Jumps) => (digits + 1.0, 1.0),
            (Zoom::Compact, _) => (2.0, 1.0),
            (Zoom::Overview(cells), _) => (1.0 / cells, 0.5 / cells),
            (Zoom::Map(columns), _) => (columns, columns / 2.0),
        }
    }

    /// The largest scale of a zoom at which all of a grid shows in an area. A wall maze has several to choose from.
    pub(crate) fn fitting_scale(self, zoom: Zoom, area: Rect) -> Option<(f64, f64)> {
        let fits = |&scale: &(f64, f64)| {
            let (columns, rows) = self.span(zoom, scale);
            columns <= area.width.into() && rows - self.spare_rows(zoom, scale) <= area.height.into()
        };
        match (self.kind, zoom) {
            (Kind::Walls, Zoom::Normal) => BOXED_SCALES.into_iter().find(fits),
            (Kind::Walls, Zoom::Compact) => PIXEL_SCALES.into_iter().find(fits),
            _ => Some(self.scale(zoom)).filter(fits),
        }
    }

    /// The rows of a drawing that hold only an outer wall, for which the pane's border can stand.
    pub(super) fn spare_rows(self, zoom: Zoom, scale: (f64, f64)) -> f64 {
        match (self.kind, zoom) {
            (Kind::Walls, Zoom::Normal) if scale.1 == 2.0 => 2.0,
            (Kind::Walls, Zoom::Compact) if scale.1 == 1.0 => 1.0,
            _ => 0.0,
        }
    }

    /// The box-drawn scale for a wall maze that is only a little too tall for an area, and so is scrolled.
    pub(super) fn scrolling_scale(self, area: Rect) -> Option<(f64, f64)> {
        let taller = Rect { height: area.height + area.height / 4, ..area };
        self.fitting_scale(Zoom::Normal, taller).filter(|_| self.kind == Kind::Walls)
    }

    /// The columns and rows of a grid's whole drawing.
    pub(super) fn span(self, zoom: Zoom, (columns, rows): (f64, f64)) -> (f64, f64) {
        let far_wall = f64::from(matches!(self.kind, Kind::Walls | Kind::Shaped) && !matches!(zoom, Zoom::Overview(_)));
        // A reciprocal's rounding must not add a column.
        let whole = |length: f64| (length - 1e-6).ceil().max(1.0) + far_wall;
        (whole(self.size.0 * columns), whole(self.size.1 * rows))
    }

    /// The closest zoom that shows everything.
    pub(crate) fn fit(self, area: Rect) -> Zoom {
        if self.kind == Kind::Graph {
            let (across, down) = self.filling_scales(area);
            return Zoom::Map(across.min(down));
        }
        let fits = |zoom: &Zoom| self.fitting_scale(*zoom, area).is_some();
        [Zoom::Close, Zoom::Normal, Zoom::Compact].into_iter().find(fits).unwrap_or_else(|| self.overview(area))
    }

    /// The zooms at which a road map fills an area's width, and its height, but for a margin for labels.
    fn filling_scales(self, area: Rect) -> (f64, f64) {
        let (across, down) = ((f64::from(area.width) - 8.0).max(1.0), (f64::from(area.height) - 2.5).max(1.0));
        (across / self.size.0, 2.0 * down / self.size.1)
    }

    /// How much a diagram is stretched across and down, to use an area of another shape.
    pub(super) fn stretch(self, area: Rect) -> (f64, f64) {
        const MOST: f64 = 1.45;
        let (across, down) = self.filling_scales(area);
        if self.is_elastic { ((across / down).clamp(1.0, MOST), (down / across).clamp(1.0, MOST)) } else { (1.0, 1.0) }
    }

    /// The overview that fills an area's width or height.
    pub(super) fn overview(self, area: Rect) -> Zoom {
        // Any closer would be the Compact zoom.
        const CLOSEST: f64 = 0.51;
        let (width, height) = (f64::from(area.width.max(1)), f64::from(area.height.max(1)));
        Zoom::Overview((self.size.0 / width).max(self.size.1 / height / 2.0).max(CLOSEST))
    }

    /// The zoom that a maze opens at: scrolling is better than an overview for up to four screens.
    pub(super) fn opening(self, area: Rect) -> Zoom {
        let (columns, rows) = self.span(Zoom::Compact, self.scale(Zoom::Compact));
        let screens = (columns / f64::from(area.width)).max(1.0) * (rows / f64::from(area.height)).max(1.0);
        match self.fit(area) {
            Zoom::Compact if self.scrolling_scale(area).is_some() => Zoom::Normal,
            Zoom::Overview(_) if screens <= 4.0 => Zoom::Compact,
            zoom => zoom,
        }
    }
}

/// The middle of a cell, or a road map's node.
pub(crate) fn place_of(world: &World, node: Node) -> Place {
    if let World::Shaped(shaped) = world {
        return shaped.centre(node);
    }
    if let World::Graph(graph) = world {
        let point = graph.positions()[node as usize];
        return (point.x, -point.y);
    }
    let (x, y) = world.size().map_or((0, 0), |size| size.position(node));
    (f64::from(x) + 0.5, f64::from(y) + 0.5)
}
