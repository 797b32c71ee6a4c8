//! Routes on a grid, as unbroken lines from the middle of one cell to the next.

use std::collections::BTreeMap;

use ratatui::style::Color;

use super::canvas::Canvas;
use super::cells::VisibleCells;
use super::{Role, Spot, WallStyle, Zoom};
use crate::world::{Direction, Kind, Node};

pub(super) fn draw(cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let walls = if cells.view.world.kind() == Kind::Walls { cells.theme.0.walls } else { WallStyle::Light };
    for trace in &cells.view.traces {
        let mut arms: BTreeMap<Node, u8> = BTreeMap::new();
        for (node, place) in cells.visits(trace) {
            let beside = [place.wrapping_sub(1), place + 1].into_iter().filter(|place| trace.shown.contains(place));
            let ways = beside.filter_map(|place| cells.size.heading(node, trace.route.nodes()[place]));
            *arms.entry(node).or_default() |= ways.fold(0, |arms, way| arms | way.bit());
        }
        if cells.view.world.kind() == Kind::Walls && cells.zoom == Zoom::Normal {
            arms.iter().for_each(|(&node, &arms)| darken_passage(cells, node, arms, trace.role, canvas));
        }
        let mut put = |spot: Spot, arms: u8| {
            let style = cells.theme.line(trace.role, canvas.background(spot));
            canvas.put(spot, glyph(trace.role, arms, walls), style);
        };
        for (node, arms) in arms {
            let (x, y) = cells.middle(node);
            put((x, y), arms);
            for way in Direction::ALL.into_iter().filter(|way| arms & way.bit() != 0) {
                let ((dx, dy), (across, down)) = (way.offset(), cells.pitch);
                let parts = if dy == 0 { across } else { down };
                for part in 1..parts {
                    put(
                        (x + dx * part * across / parts, y + dy * part * down / parts),
                        way.bit() | way.opposite().bit(),
                    );
                }
            }
        }
    }
}

/// A line darkens the fill under it. Done to the whole width of a passage, that leaves no stripe.
fn darken_passage(cells: &VisibleCells<'_>, node: Node, arms: u8, role: Role, canvas: &mut Canvas<'_>) {
    let ((x, y), (width, height)) = (cells.size.position(node), (cells.pitch.0 - 1, cells.pitch.1 - 1));
    let ((left, top), goes) = (cells.inside(x, y), |way: Direction| i64::from(arms & way.bit() != 0));
    let mut last = (Color::Reset, Color::Reset);
    for row in 0..height + goes(Direction::South) {
        for column in 0..width + if row < height { goes(Direction::East) } else { 0 } {
            let Some(cell) = canvas.cell((left + column, top + row)) else { continue };
            if cell.bg != last.0 {
                last = (cell.bg, cells.theme.line(role, cell.bg).bg.unwrap_or(cell.bg));
            }
            cell.bg = last.1;
        }
    }
}

fn glyph(role: Role, arms: u8, walls: WallStyle) -> char {
    let pair = |way: Direction| way.bit() | way.opposite().bit();
    match arms {
        1..16 => walls.for_route(role).glyph(arms),
        _ if arms == pair(Direction::NorthEast) => '╱',
        _ if arms == pair(Direction::SouthEast) => '╲',
        _ => role.glyph(),
    }
}
