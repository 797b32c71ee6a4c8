//! Routes on a grid, as unbroken lines from the middle of one cell to the next.

use std::collections::HashMap;

use super::canvas::Canvas;
use super::cells::VisibleCells;
use super::{Role, Spot};
use crate::world::{Direction, Node};

/// Indexed by `Direction::bit`s. Neither is the weight of a wall, so they differ from walls without colour.
const HEAVY: [char; 16] = ['◆', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
const DOUBLE: [char; 16] = ['•', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];

pub(super) fn draw(cells: &VisibleCells<'_>, canvas: &mut Canvas<'_>) {
    for trace in &cells.view.traces {
        let mut arms: HashMap<Node, u8> = HashMap::new();
        for (node, place) in cells.visits(trace) {
            let beside = [place.wrapping_sub(1), place + 1].into_iter().filter(|place| trace.shown.contains(place));
            let ways = beside.filter_map(|place| cells.size.heading(node, trace.route.nodes()[place]));
            *arms.entry(node).or_default() |= ways.fold(0, |arms, way| arms | way.bit());
        }
        let mut put = |spot: Spot, arms: u8| {
            let style = cells.theme.line(trace.role, canvas.background(spot));
            canvas.put(spot, glyph(trace.role, arms), style);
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

fn glyph(role: Role, arms: u8) -> char {
    let pair = |way: Direction| way.bit() | way.opposite().bit();
    let glyphs = if role == Role::Path { HEAVY } else { DOUBLE };
    match arms {
        0..16 => glyphs[usize::from(arms)],
        _ if arms == pair(Direction::NorthEast) => '╱',
        _ if arms == pair(Direction::SouthEast) => '╲',
        _ => glyphs[0],
    }
}
