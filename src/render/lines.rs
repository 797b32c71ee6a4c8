//! Routes on a grid, as unbroken lines from the middle of one cell to the next.

use std::collections::HashMap;

use super::canvas::Canvas;
use super::cells::VisibleCells;
use super::{Role, Spot, WallStyle};
use crate::world::{Direction, Kind, Node};

pub(super) fn draw(cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    let walls = if cells.view.world.kind() == Kind::Walls { cells.theme.0.walls } else { WallStyle::Light };
    for trace in &cells.view.traces {
        let mut arms: HashMap<Node, u8> = HashMap::new();
        for (node, place) in cells.visits(trace) {
            let beside = [place.wrapping_sub(1), place + 1].into_iter().filter(|place| trace.shown.contains(place));
            let ways = beside.filter_map(|place| cells.size.heading(node, trace.route.nodes()[place]));
            *arms.entry(node).or_default() |= ways.fold(0, |arms, way| arms | way.bit());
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

fn glyph(role: Role, arms: u8, walls: WallStyle) -> char {
    let pair = |way: Direction| way.bit() | way.opposite().bit();
    match arms {
        1..16 => walls.for_route(role).glyph(arms),
        _ if arms == pair(Direction::NorthEast) => '╱',
        _ if arms == pair(Direction::SouthEast) => '╲',
        _ => role.glyph(),
    }
}
