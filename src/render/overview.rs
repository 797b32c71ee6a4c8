//! Any grid from afar: each pixel samples the cells that it covers, and routes are thin lines of Braille dots.

use super::canvas::Canvas;
use super::dots::Dots;
use super::pixels::Pixels;
use super::{Role, Spot, Theme, View, Viewport, place_of, tiles};
use crate::world::{Kind, Node, Size, World};

/// How many points of one route are plotted at most.
const ROUTE_POINTS: usize = 20_000;

pub(super) fn draw(view: &View<'_>, size: Size, viewport: &Viewport, theme: Theme, canvas: &mut Canvas<'_>) {
    let cells = 1.0 / viewport.scale.0;
    let pixel = |node: Node| -> Spot {
        let (x, y) = size.position(node);
        (((f64::from(x) + 0.5) / cells) as i64, ((f64::from(y) + 0.5) / cells) as i64)
    };
    let on_screen = |origin: i64, length: u16, scale: i64, count: u32| {
        let bound = |value: i64| (value * scale).clamp(0, (f64::from(count) / cells - 1e-6).ceil() as i64) as u32;
        bound(origin)..bound(origin + i64::from(length))
    };
    let (mut pixels, side) = (Pixels::new(canvas), cells.round().max(1.0));
    for y in on_screen(canvas.origin.1, canvas.area.height, 2, size.height()) {
        for x in on_screen(canvas.origin.0, canvas.area.width, 1, size.width()) {
            let corner = |pixel: u32| ((f64::from(pixel) + 0.5) * cells - (side - 1.0) / 2.0) as u32;
            pixels.set((x.into(), y.into()), sample(view, size, (corner(x), corner(y)), side as u32));
        }
    }
    // A pixel that stands for one cell has missed nothing.
    for node in if cells > 1.0 { view.overlay.highlights() } else { Vec::new() } {
        pixels.set(pixel(node), view.overlay.role(node));
    }
    // Half a pixel between points leaves no gap, where a move goes to the next cell.
    let unbroken = if view.world.kind() == Kind::Jumps { 1 } else { (cells as usize / 2).max(1) };
    let mut dots = Dots::new(viewport);
    for trace in &view.traces {
        let stride = if size.has_leaps(trace.route.nodes()) { 1 } else { unbroken };
        let stride = stride.max(trace.route.nodes().len() / ROUTE_POINTS);
        let points = trace.nodes().iter().rev().step_by(stride).chain(trace.nodes().first()).copied();
        if theme.has_braille() {
            let places = points.map(|node| place_of(view.world, node));
            places.clone().zip(places.skip(1)).for_each(|(from, to)| dots.stroke(from, to, trace.role, false));
        } else {
            let points: Vec<Node> = points.collect();
            let cells = if view.world.kind() == Kind::Tiles { size.cells_under(&points) } else { points };
            cells.into_iter().for_each(|node| pixels.set(pixel(node), trace.role));
        }
    }
    dots.inked().for_each(|(spot, ..)| pixels.merge(spot));
    pixels.paint(theme, canvas);
    dots.paint(theme, canvas);
    let character = |node: Node| (pixel(node).0, pixel(node).1 / 2);
    for (node, marker) in view.markers() {
        canvas.put(character(node), marker.glyph(), theme.fill(marker));
    }
    if let Some(cursor) = view.cursor {
        canvas.put(character(cursor), '+', theme.fill(Role::Choice));
        canvas.invert(character(cursor), 1);
    }
}

/// Always the same cells, so that a pixel changes only when the search passes over it.
#[inline]
fn sample(view: &View<'_>, size: Size, (left, top): (u32, u32), cells: u32) -> Role {
    let at = |(across, down): (u32, u32)| {
        size.at((left + cells * across / 4).min(size.width() - 1), (top + cells * down / 4).min(size.height() - 1))
    };
    let World::Tiles(grid) = view.world else {
        return match view.overlay.role(at((2, 2))) {
            Role::Plain => Role::Faint,
            role => role,
        };
    };
    let samples = [(1, 1), (3, 3), (3, 1), (1, 3)].map(at);
    let tile = samples.into_iter().find(|&tile| grid.is_open(tile));
    let ground = view.density.and_then(|density| density.role((left, top), cells));
    match (ground, tile, view.overlay.role(tile.unwrap_or(samples[0]))) {
        (.., Role::Hidden) => Role::Hidden,
        (_, None, _) if view.overlay.walk().is_some_and(|walk| !walk.known().has_seen(samples[0])) => Role::Hidden,
        (Some(Role::Wall), ..) | (None, None, _) => Role::Wall,
        (Some(Role::Faint), _, Role::Plain) => Role::Faint,
        (_, Some(tile), Role::Plain) => tiles::terrain(grid, tile),
        (.., role) => role,
    }
}
