//! A shape from afar: each pixel shows the cell at its middle, and routes are thin lines.

use crate::render::canvas::Canvas;
use crate::render::dots::Dots;
use crate::render::pixels::Pixels;
use crate::render::{Role, Theme, View, Viewport};
use crate::world::{Node, Shaped};

/// How many points of one route are plotted at most.
const ROUTE_POINTS: usize = 20_000;

pub(super) fn draw(shaped: &Shaped, view: &View<'_>, viewport: &Viewport, theme: Theme, canvas: &mut Canvas<'_>) {
    let (mut pixels, (left, top), scale) = (Pixels::new(canvas), canvas.origin, viewport.scale.0);
    for y in 2 * top..2 * (top + i64::from(canvas.area.height)) {
        for x in left..left + i64::from(canvas.area.width) {
            if let Some(cell) = shaped.cell_at(((x as f64 + 0.5) / scale, (y as f64 + 0.5) / scale)) {
                pixels.set((x, y), view.overlay.role(cell).max(Role::Faint));
            }
        }
    }
    let pixel = |cell: Node| ((shaped.centre(cell).0 * scale) as i64, (shaped.centre(cell).1 * scale) as i64);
    view.overlay.highlights().into_iter().for_each(|cell| pixels.set(pixel(cell), view.overlay.role(cell)));
    let mut dots = Dots::new(viewport);
    for trace in &view.traces {
        let stride = ((0.5 / scale) as usize).max(trace.route.nodes().len() / ROUTE_POINTS).max(1);
        let points = trace.nodes().iter().rev().step_by(stride).chain(trace.nodes().first()).copied();
        if theme.has_braille() {
            let places = points.map(|cell| shaped.centre(cell));
            places.clone().zip(places.skip(1)).for_each(|(from, to)| dots.stroke(from, to, trace.role, false));
        } else {
            points.for_each(|cell| pixels.set(pixel(cell), trace.role));
        }
    }
    dots.inked().for_each(|(spot, ..)| pixels.merge(spot));
    pixels.paint(theme, canvas);
    dots.paint(theme, canvas);
    let character = |cell: Node| viewport.spot(shaped.centre(cell));
    view.markers().for_each(|(cell, marker)| canvas.put(character(cell), marker.glyph(), theme.fill(marker)));
    if let Some(cursor) = view.cursor {
        canvas.put(character(cursor), '+', theme.fill(Role::Choice));
        canvas.invert(character(cursor), 1);
    }
}
