//! The walls of a sketch, in each pen.

use super::sketch::{Ink, Pen, Sketch, Subject};
use crate::render::{Role, Spot};
use crate::world::{Curve, Node, Side};

/// The role of the floor that two cells share.
fn between(a: Role, b: Role) -> Role {
    match a.min(b) {
        Role::Hidden if a != b => Role::Plain,
        low if low.is_region() || low.is_frontier() || low == Role::Hidden => low,
        _ => Role::Plain,
    }
}

fn add_wall(sketch: &mut Sketch, spot: Spot, ink: Ink) {
    let is_boxed = sketch.pen.is_boxed();
    if let Some(character) = sketch.at(spot) {
        character.wall = character.wall.with(ink);
        character.floor = if is_boxed { Role::Plain } else { character.floor };
    }
}

impl Sketch {
    pub(super) fn with_walls(mut self, subject: &Subject<'_>) -> Self {
        let (shaped, cells) = (subject.shaped, std::mem::take(&mut self.cells));
        let is_seen = |cell: Node| !subject.has_fog || (subject.role)(cell) != Role::Hidden;
        // The side of a bridge is the lower cell's to draw.
        let is_own = |cell: Node, side: Side| !shaped.is_crossing(cell) || shaped.sides(cell) & side.bit() != 0;
        let sides = |cell: Node| Side::each_in(shaped.all_sides(cell)).filter(move |&side| is_own(cell, side));
        let beyond = |cell: Node, side: Side| shaped.beyond(cell, side.bit()).next().map(|(beyond, _)| beyond);

        for (cell, side) in cells.iter().flat_map(|&cell| sides(cell).map(move |side| (cell, side))) {
            let role =
                beyond(cell, side).map_or(Role::Plain, |other| between((subject.role)(cell), (subject.role)(other)));
            self.share_floor(shaped.edge(cell, side), role, shaped.is_open(cell, side));
        }
        for &cell in cells.iter().filter(|&&cell| is_seen(cell)) {
            if self.pen == Pen::Corridors {
                shaped.walls(cell, false).into_iter().for_each(|wall| self.ink(wall));
                continue;
            }
            for side in sides(cell) {
                let is_tunnel =
                    [Some(cell), beyond(cell, side)].into_iter().flatten().any(|cell| shaped.is_under(cell));
                match shaped.is_open(cell, side) {
                    true if is_tunnel => self.rail(shaped.edge(cell, side)),
                    true => {}
                    false => self.ink(shaped.edge(cell, side)),
                }
            }
        }
        self.cells = cells;
        self
    }

    /// Colours the characters that an edge runs through, which belong to neither cell alone.
    fn share_floor(&mut self, edge: Curve, role: Role, is_open: bool) {
        let role = if role == Role::Hidden && self.pen.is_boxed() && !is_open { Role::Plain } else { role };
        let [from, to] = [edge.at(0.0), edge.at(1.0)];
        let colour = |sketch: &mut Self, spot, role| sketch.at(spot).into_iter().for_each(|it| it.floor = role);
        match self.pen {
            Pen::Boxes | Pen::Corridors => {
                self.box_line(from, to, &mut |sketch, spot, _| colour(sketch, spot, role));
                [self.spot(from), self.spot(to)].into_iter().for_each(|post| colour(self, post, Role::Plain));
            }
            Pen::Slants => {
                let upright = self.slant(edge).into_iter().filter(|&(_, glyph)| glyph != '_');
                upright.for_each(|(spot, _)| colour(self, spot, role));
            }
            Pen::Braille | Pen::Slopes => {}
        }
    }

    fn ink(&mut self, wall: Curve) {
        match self.pen {
            Pen::Boxes | Pen::Corridors => self.box_line(wall.at(0.0), wall.at(1.0), &mut add_wall),
            Pen::Braille => self.dotted_line(wall, 1.0, &mut add_wall),
            Pen::Slopes => self.slopes(wall),
            Pen::Slants => {
                for (spot, glyph) in self.slant(wall) {
                    let free = self.at(spot).filter(|character| glyph != '_' || character.wall == Ink::Blank);
                    free.into_iter().for_each(|character| character.wall = Ink::Glyph(glyph));
                }
            }
        }
    }

    /// The side of a bridge, between two posts.
    fn rail(&mut self, edge: Curve) {
        let posts = [0.0, 1.0].map(|end| self.spot(edge.at(end)));
        let rail = Ink::Rail { is_level: posts[0].1 == posts[1].1 };
        if self.pen == Pen::Slants {
            let (x, y) = self.spot(edge.at(0.5));
            return add_wall(self, (x, y - i64::from(posts[0].1 == posts[1].1)), rail);
        }
        self.box_line(edge.at(0.0), edge.at(1.0), &mut |sketch, spot, arm| {
            add_wall(sketch, spot, if posts.contains(&spot) { arm } else { rail });
        });
    }

    /// The characters of a straight wall whose ends are at the corners of characters.
    fn slant(&self, wall: Curve) -> Vec<(Spot, char)> {
        // A square's upright wall runs through the middle of a column, and its level walls reach both posts.
        let (left, _) = self.project((0.0, 0.0));
        let is_square = left > 0.25;
        let [a, b] =
            [0.0, 1.0].map(|end| self.project(wall.at(end))).map(|(x, y)| (y as i64, (x - left).round() as i64));
        let ((top, from), (bottom, to)) = (a.min(b), a.max(b));
        if top == bottom {
            return (from..to + i64::from(is_square)).map(|x| ((x, top - 1), '_')).collect();
        }
        let character = |row: i64| match to - from {
            0 => ((from, top + row), '│'),
            1.. => ((from + row, top + row), '╲'),
            _ => ((from - 1 - row, top + row), '╱'),
        };
        (0..bottom - top).map(character).collect()
    }

    /// One character in each row that a steep wall crosses, or in each column that a shallow one does.
    fn slopes(&mut self, wall: Curve) {
        const PIECES: u32 = 8;
        for piece in 0..PIECES {
            let [from, to] = [piece, piece + 1].map(|end| self.project(wall.at(f64::from(end) / f64::from(PIECES))));
            let (dx, dy, (x, y)) = (to.0 - from.0, to.1 - from.1, ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0));
            let (height, slash) = (y.rem_euclid(1.0), if dx * dy > 0.0 { '\\' } else { '/' });
            // A character is twice as high as it is wide.
            let (glyph, [start, end]) = match 2.0 * dy.abs() / dx.abs() {
                ..2.0 if height < 0.3 => ('\'', [from.0, to.0]),
                ..2.0 if height > 0.7 => ('.', [from.0, to.0]),
                ..0.7 => ('-', [from.0, to.0]),
                ..2.0 => (slash, [from.0, to.0]),
                ..5.0 => (slash, [from.1, to.1]),
                _ => ('|', [from.1, to.1]),
            };
            // It must pass the middle of that row or column, or come close to it at a corner.
            let margin = if piece == 0 || piece + 1 == PIECES { 0.05 } else { 0.0 };
            if (start.min(end) - margin).round() != (start.max(end) + margin).round() {
                add_wall(self, (x.floor() as i64, y.floor() as i64), Ink::Glyph(glyph));
            }
        }
    }
}
