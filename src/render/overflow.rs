//! Signs at the edges of a pane that the maze goes on beyond.

use ratatui::style::Style;

use super::canvas::Canvas;
use super::{Spot, Theme, Tone, View, Viewport, Zoom, place_of};
use crate::words;
use crate::world::Kind;

pub(super) fn draw(view: &View<'_>, viewport: &Viewport, theme: Theme, canvas: &mut Canvas<'_>) {
    let (width, height) = (i64::from(canvas.area.width), i64::from(canvas.area.height));
    let [above, right, below, left] = viewport.overflow();
    let (across, down) = viewport.scale;
    // Each with where it stands, in halves of the room that it leaves.
    let edges = [
        ('▲', above, down, (1, 0)),
        ('▶', right, across, (2, 1)),
        ('▼', below, down, (1, 2)),
        ('◀', left, across, (0, 1)),
    ];
    let pointed = view.cursor.into_iter().chain(view.player).chain(view.start).chain(view.goals.first().copied());
    let pointed: Vec<Spot> = pointed.map(|node| viewport.spot(place_of(view.world, node))).collect();
    for (arrow, beyond, scale, halves) in edges {
        let text = match viewport.zoom {
            Zoom::Map(_) if beyond * scale >= 1.0 => format!(" {arrow} "),
            Zoom::Map(_) => continue,
            _ if beyond > 0.5 => format!(" {arrow} {} ", words::grouped(beyond.round() as u64)),
            _ => continue,
        };
        let length = text.chars().count() as i64;
        let x = canvas.origin.0 + (width - length) * halves.0 / 2;
        let y = canvas.origin.1 + (height - 1) * halves.1 / 2;
        let y = if viewport.zoom == Zoom::Close { between_figures(view, y, halves.1 == 0) } else { y };
        let is_in_the_way = |spot: &Spot| (x - 1..=x + length).contains(&spot.0) && spot.1.abs_diff(y) <= 1;
        if width >= 3 * length && height >= 3 && !pointed.iter().any(is_in_the_way) {
            canvas.text((x, y), &text, Style::reset().patch(theme.tone(Tone::Accent)).reversed());
        }
    }
}

/// The nearest row, downwards or upwards, that lies between two rows of cells at the Close zoom.
fn between_figures(view: &View<'_>, y: i64, downwards: bool) -> i64 {
    const PITCH: i64 = 4;
    let gap = if view.world.kind() == Kind::Walls { 0 } else { PITCH - 1 };
    if downwards { y + (gap - y).rem_euclid(PITCH) } else { y - (y - gap).rem_euclid(PITCH) }
}
