//! Number mazes: each cell's number, and routes as numbered hops.

use super::canvas::Canvas;
use super::cells::{VisibleCells, arrow};
use super::{Role, Zoom};
use crate::world::{Jumps, Node};

pub(super) fn draw(jumps: &Jumps, cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    for (x, y) in cells.each() {
        draw_cell(jumps, cells, cells.size.at(x, y), cells.role(x, y), canvas);
    }
    for trace in &cells.view.traces {
        cells.visits(trace).for_each(|(node, _)| draw_cell(jumps, cells, node, trace.role, canvas));
    }
    cells.markers().for_each(|(node, marker)| draw_cell(jumps, cells, node, marker, canvas));
    cells.write_notes(canvas);
    for trace in cells.view.traces.iter().filter(|_| cells.zoom != Zoom::Compact) {
        for (node, hop) in cells.visits(trace) {
            let next = trace.route.nodes().get(hop + 1).and_then(|&next| cells.size.heading(node, next));
            let Some(way) = next else { continue };
            let (label, (x, y)) = (format!("{}{}", hop + 1, arrow(way)), cells.size.position(node));
            let ((left, top), width) = (cells.inside(x, y), cells.pitch.0 - 1);
            let spot = (left + width - label.chars().count() as i64, top + cells.pitch.1 - 1);
            canvas.text(spot, &label, cells.theme.ink(trace.role));
        }
    }
    cells.draw_cursor(canvas);
}

fn draw_cell(jumps: &Jumps, cells: &VisibleCells<'_>, node: Node, role: Role, canvas: &mut Canvas<'_>) {
    let ((x, y), style) = (cells.size.position(node), cells.theme.fill(role));
    let ((left, top), row) = (cells.inside(x, y), cells.middle(node).1);
    let face = match cells.zoom {
        Zoom::Compact => cells.pitch,
        Zoom::Close => (cells.pitch.0 - 1, cells.pitch.1 - 1),
        _ => (cells.pitch.0 - 1, 1),
    };
    canvas.fill((left, top), face, ' ', style);
    // Colour says enough where a sign would run into the number beside it.
    let has_room = cells.zoom != Zoom::Compact && !role.is_wash();
    if has_room || role >= Role::Current || role == Role::Hidden || !cells.theme.has_colour() {
        canvas.put((left, row), role.glyph(), style);
    }
    if role == Role::Hidden {
        return canvas.fill((left, row), (face.0, 1), role.glyph(), style);
    }
    let number = jumps.number(node).to_string();
    let text = if number.len() < face.0 as usize { number.as_str() } else { "…" };
    let width = text.chars().count() as i64;
    let column = if cells.zoom == Zoom::Compact { face.0 - width } else { ((face.0 - width + 1) / 2).max(1) };
    let style = if cells.zoom == Zoom::Close { cells.theme.emboldened(style) } else { style };
    canvas.text((left + column, row), text, style);
}
