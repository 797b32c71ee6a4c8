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
    let corner = |pixel: u32| ((f64::from(pixel) + 0.5) * cells - (side - 1.0) / 2.0) as u32;
    let columns = on_screen(canvas.origin.0, canvas.area.width, 1, size.width());
    let lefts: Vec<u32> = columns.clone().map(corner).collect();
    for y in on_screen(canvas.origin.1, canvas.area.height, 2, size.height()) {
        for (x, role) in columns.clone().zip(sample_row(view, size, &lefts, corner(y), side as u32)) {
            pixels.set((x.into(), y.into()), role);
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

/// Always the same cells, so that a pixel changes only when the search passes over it. On a vast map every sample
/// misses the cache, so each kind of look-up has a short loop of its own, in which the misses overlap.
fn sample_row(view: &View<'_>, size: Size, lefts: &[u32], top: u32, cells: u32) -> Vec<Role> {
    let at = |left: u32, (across, down): (u32, u32)| {
        size.at((left + cells * across / 4).min(size.width() - 1), (top + cells * down / 4).min(size.height() - 1))
    };
    let World::Tiles(grid) = view.world else {
        let roles = lefts.iter().map(|&left| view.overlay.role(at(left, (2, 2))));
        return roles.map(|role| if role == Role::Plain { Role::Faint } else { role }).collect();
    };
    let first = |&left: &u32| (at(left, (1, 1)), grid.is_open(at(left, (1, 1))));
    let mut samples: Vec<(Node, bool)> = lefts.iter().map(first).collect();
    for (sample, &left) in samples.iter_mut().zip(lefts).filter(|(sample, _)| !sample.1) {
        let open = [(3, 3), (3, 1), (1, 3)].into_iter().map(|part| at(left, part)).find(|&tile| grid.is_open(tile));
        *sample = open.map_or(*sample, |tile| (tile, true));
    }
    let mut roles: Vec<Role> = samples.iter().map(|&(tile, _)| view.overlay.role(tile)).collect();
    let walk = view.overlay.walk();
    for ((role, (tile, is_open)), &left) in roles.iter_mut().zip(samples).zip(lefts) {
        let ground = view.density.and_then(|density| density.role((left, top), cells));
        *role = match (ground, is_open, *role) {
            (.., Role::Hidden) => Role::Hidden,
            (_, false, _) if walk.is_some_and(|walk| !walk.known().has_seen(tile)) => Role::Hidden,
            (Some(Role::Wall), ..) | (None, false, _) => Role::Wall,
            (Some(Role::Faint), _, Role::Plain) => Role::Faint,
            (_, true, Role::Plain) => tiles::terrain(grid, tile),
            (.., role) => role,
        };
    }
    roles
}
