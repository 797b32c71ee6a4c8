//! Number mazes: the numbers, and the path as numbered hops.

use super::drawing::{Drawing, Label, Piece, Vec2, vec2};
use super::grid::{CellGrid, endpoints};
use super::scene::Scene;
use super::{font, palette};
use crate::world::{Jumps, Maze};

/// The narrowest and the widest cells, in pixels.
pub(super) const CELLS: [u32; 2] = [20, 112];
/// The radius of the ring round a cell of the path, as a share of the cell.
const RING: f32 = 0.29;

pub(super) fn draw(jumps: &Jumps, maze: &Maze, scene: &Scene) -> Option<Drawing> {
    let cells = CellGrid::fit(jumps.size(), scene, CELLS)?;
    let (pitch, holds_values) = (cells.pitch, cells.holds_values(scene));
    // Values take the corners of a cell, so all else in it is smaller.
    let unit = if holds_values { pitch * 0.72 } else { pitch };
    let mut drawing = cells.painted(|cell| scene.colour(cell));
    drawing.fill(cells.lines(2.0, |_, _, _| true), palette::ROAD);
    cells.frame(&mut drawing);

    let stops: Vec<Vec2> = scene.path.iter().map(|&cell| cells.centre(cell)).collect();
    stops.windows(2).for_each(|hop| draw_hop(&mut drawing, hop[0], hop[1], unit));
    let rings = stops.iter().map(|&centre| Piece::Circle { centre, radius: unit * RING });
    drawing.fill(rings.clone(), palette::PAPER);
    drawing.stroke(rings, palette::PATH, unit * 0.04);
    let current = scene.current.map(|cell| Piece::Circle { centre: cells.centre(cell), radius: unit * RING });
    drawing.stroke(current, palette::PATH, unit * 0.1);

    for cell in (0..=cells.size.last()).filter(|&cell| !maze.is_goal(cell) && !scene.is_uncarved(cell)) {
        let number = jumps.number(cell).to_string();
        let size = font::fitted(&number, unit * 0.38, unit * 0.48);
        drawing.write(Label::new(&number, cells.centre(cell), size, palette::INK));
    }
    for hop in (1..stops.len()).filter(|_| !holds_values) {
        let (centre, number, radius) = (badge(&stops, hop, pitch), hop.to_string(), pitch * 0.15);
        drawing.fill([Piece::Circle { centre, radius }], palette::PATH);
        drawing.write(Label::new(&number, centre, font::fitted(&number, radius * 1.4, radius * 1.6), palette::PAPER));
    }
    for (role, cell) in endpoints(maze) {
        // The start's number matters, and a goal's does not.
        let first = [cells.centre(cell), stops.get(1).copied().unwrap_or(cells.centre(cell))];
        let (centre, share) = match cell == maze.start() {
            true if holds_values => (first[0] - vec2(0.33 * pitch, 0.0), 0.17),
            true => (badge(&first, 0, pitch), 0.17),
            false => (first[0], 0.19),
        };
        drawing.endpoint(role, centre, (unit * share).max(9.0));
    }
    cells.annotate(&mut drawing, scene, |cell| scene.colour(cell));
    Some(drawing)
}

/// A corner of a stop's cell that neither of its arrows crosses.
fn badge(stops: &[Vec2], index: usize, pitch: f32) -> Vec2 {
    let way =
        |other: Option<usize>| other.and_then(|other| stops.get(other)).map(|&other| (other - stops[index]).unit());
    let arrival = way(index.checked_sub(1)).map(|back| back - back.turned());
    let departure = way(Some(index + 1)).map(|on| on + on.turned());
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
    let is_free = |corner: &Vec2| [arrival, departure].iter().flatten().all(|taken| taken.dot(*corner) < 1.0);
    stops[index] + corners.into_iter().find(is_free).unwrap_or_default() * (0.29 * pitch)
}

/// An arrow that bows to its left, so that it passes beside the numbers and beside a hop the other way.
fn draw_hop(drawing: &mut Drawing, from: Vec2, to: Vec2, pitch: f32) {
    let (along, head) = ((to - from).unit(), pitch * 0.17);
    let bow = if (to - from).length() < pitch * 1.5 { 0.0 } else { pitch * 0.36 };
    let shoulder = along * (pitch * 0.55).min((to - from).length() / 2.0);
    let (rise, fall) = (from + shoulder + along.turned() * bow, to - shoulder + along.turned() * bow);
    let heading = (to - fall).unit();
    let tip = to - heading * (pitch * RING);
    let level = along * (bow * 0.5);
    let line = [
        Piece::Move(from),
        Piece::Curve { towards: rise, to: rise + level },
        Piece::Line(fall - level),
        Piece::Curve { towards: fall, to: tip - heading * (head * 0.8) },
    ];
    drawing.stroke(line, palette::PATH, pitch * 0.04);
    drawing.fill(Piece::arrowhead(tip, heading, head), palette::PATH);
}
