//! What each character in a window on the maze shows, before it has a glyph or a colour.

use crate::render::{Role, RouteLine, Spot};
use crate::world::{Cells, Curve, Direction, Node, Place, Shaped};

/// The characters that walls are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pen {
    /// Box-drawing characters, with a column and a row to themselves.
    Boxes,
    /// The same, round corridors that are narrower than their cells.
    Corridors,
    /// `╱`, `╲` and `│`, and `_` in the last row of the floor above.
    Slants,
    Braille,
    /// Whichever ASCII character is nearest to a wall's slope.
    Slopes,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Ink {
    #[default]
    Blank,
    /// A `Direction::bit` for each arm.
    Arms(u8),
    /// The side of a bridge, which a passage runs under.
    Rail {
        is_level: bool,
    },
    Glyph(char),
    Dots(u8),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Character {
    pub(super) floor: Role,
    pub(super) wall: Ink,
    /// The route that passes through, if not `Plain`, and its line.
    pub(super) route: (Role, Ink),
}

/// A maze and what lies on it.
pub(super) struct Subject<'a> {
    pub(super) shaped: &'a Shaped,
    pub(super) role: &'a dyn Fn(Node) -> Role,
    /// Whether `Hidden` cells keep their walls secret.
    pub(super) has_fog: bool,
    pub(super) routes: &'a [RouteLine<'a>],
}

pub(super) struct Sketch {
    pub(super) pen: Pen,
    scale: Place,
    /// Where the drawing's top left corner is, in columns and rows.
    offset: Place,
    origin: Spot,
    pub(super) width: usize,
    pub(super) characters: Vec<Character>,
    /// The cells that show, or that have a wall that does. Ascending.
    pub(super) cells: Vec<Node>,
}

impl Pen {
    pub(super) fn for_cells(cells: Cells, has_braille: bool) -> Self {
        match cells {
            Cells::Square => Self::Boxes,
            Cells::Hex | Cells::Triangle => Self::Slants,
            Cells::Polar if has_braille => Self::Braille,
            Cells::Polar => Self::Slopes,
        }
    }

    pub(super) fn is_boxed(self) -> bool {
        matches!(self, Self::Boxes | Self::Corridors)
    }
}

impl Sketch {
    /// The floors and the routes of a window of so many columns and rows, whose top left is at `origin`.
    pub(super) fn new(subject: &Subject<'_>, pen: Pen, scale: Place, origin: Spot, size: (usize, usize)) -> Self {
        let offset = match pen {
            Pen::Slants if subject.shaped.cells() == Cells::Square => (0.5, 1.0),
            Pen::Slants => (0.0, 1.0),
            _ => (0.5, 0.5),
        };
        let characters = vec![Character::default(); size.0 * size.1];
        let mut sketch = Self { pen, scale, offset, origin, width: size.0.max(1), characters, cells: Vec::new() };
        sketch.lay_floors(subject, size);
        subject.routes.iter().for_each(|route| sketch.trace(subject.shaped, route));
        sketch
    }

    /// In columns and rows, with their fractions. A place on the line between two characters is in the later.
    pub(super) fn project(&self, (x, y): Place) -> Place {
        (x * self.scale.0 + self.offset.0 + 1e-6, y * self.scale.1 + self.offset.1 + 1e-6)
    }

    pub(super) fn spot(&self, place: Place) -> Spot {
        let (x, y) = self.project(place);
        (x.floor() as i64, y.floor() as i64)
    }

    /// Where a cell's sign goes, which is clear of the row that its floor wall is in if it can be.
    pub(super) fn middle(&self, shaped: &Shaped, cell: Node) -> Spot {
        self.spot(self.raised(shaped.centre(cell)))
    }

    fn raised(&self, (x, y): Place) -> Place {
        (x, if self.pen == Pen::Slants { y - 0.25 / self.scale.1 } else { y })
    }

    fn index(&self, (x, y): Spot) -> Option<usize> {
        let (x, y) = (usize::try_from(x - self.origin.0).ok()?, usize::try_from(y - self.origin.1).ok()?);
        (x < self.width).then_some(y * self.width + x)
    }

    pub(super) fn get(&self, spot: Spot) -> Option<&Character> {
        self.characters.get(self.index(spot)?)
    }

    pub(super) fn at(&mut self, spot: Spot) -> Option<&mut Character> {
        self.index(spot).and_then(|index| self.characters.get_mut(index))
    }

    pub(super) fn each(&self) -> impl Iterator<Item = (Spot, Character)> {
        let rows = self.characters.chunks(self.width).zip(self.origin.1..);
        rows.flat_map(|(row, y)| row.iter().zip(self.origin.0..).map(move |(&character, x)| ((x, y), character)))
    }

    fn lay_floors(&mut self, subject: &Subject<'_>, (width, height): (usize, usize)) {
        // Walls reach in from cells that lie just beyond the window.
        const MARGIN: i64 = 2;
        let mut last = None;
        for y in self.origin.1 - MARGIN..self.origin.1 + height as i64 + MARGIN {
            for x in self.origin.0 - MARGIN..self.origin.0 + width as i64 + MARGIN {
                let (across, down) = (x as f64 + 0.5 - self.offset.0, y as f64 + 0.5 - self.offset.1);
                let Some(cell) = subject.shaped.cell_at((across / self.scale.0, down / self.scale.1)) else { continue };
                let (_, role) = *last.insert(last.filter(|&(known, _)| known == cell).unwrap_or_else(|| {
                    self.cells.extend([cell].into_iter().chain(subject.shaped.below(cell)));
                    (cell, (subject.role)(cell))
                }));
                self.at((x, y)).into_iter().for_each(|character| character.floor = role);
            }
        }
        self.cells.sort_unstable();
        self.cells.dedup();
    }

    /// Each cell draws its own half of a move, but for one under a bridge.
    fn trace(&mut self, shaped: &Shaped, line: &RouteLine<'_>) {
        for cell in self.cells.clone().into_iter().filter(|&cell| !shaped.is_under(cell)) {
            let places =
                line.route.visits(cell, cell).map(|(_, place)| place).filter(|place| line.shown.contains(place));
            let beside = places.flat_map(|place| [place.wrapping_sub(1), place + 1]);
            let mut others: Vec<Node> =
                beside.filter(|place| line.shown.contains(place)).map(|place| line.route.nodes()[place]).collect();
            others.sort_unstable();
            others.dedup();
            for other in others.into_iter().filter(|&other| shaped.side_towards(cell, other).is_some()) {
                let passage = shaped.passage(cell, other);
                let mut add = |sketch: &mut Self, spot: Spot, ink: Ink| {
                    if let Some(Character { route, .. }) = sketch.at(spot) {
                        *route = (line.role, if route.0 == line.role { route.1.with(ink) } else { ink });
                    }
                };
                if self.pen.is_boxed() {
                    self.box_line(passage.at(0.0), passage.at(0.5), &mut add);
                } else if self.pen == Pen::Slants {
                    let [from, to] = [0.0, 1.0].map(|end| self.raised(passage.at(end)));
                    self.dotted_line(Curve::Line(from, to), 0.5, &mut add);
                } else {
                    self.dotted_line(passage, 0.5, &mut add);
                }
            }
        }
    }

    /// Calls `add` with the arms of each character on a level or upright line.
    pub(super) fn box_line(&mut self, from: Place, to: Place, add: &mut dyn FnMut(&mut Self, Spot, Ink)) {
        let (from, to) = (self.spot(from), self.spot(to));
        let (mut spot, last) = (from.min(to), from.max(to));
        let way = if spot.1 == last.1 { Direction::East } else { Direction::South };
        for _ in 0..(last.0 - spot.0).max(last.1 - spot.1) {
            add(self, spot, Ink::Arms(way.bit()));
            spot = (spot.0 + way.offset().0, spot.1 + way.offset().1);
            add(self, spot, Ink::Arms(way.opposite().bit()));
        }
    }

    /// Calls `add` with each Braille dot on the first `share` of a curve. A character has two across and four down.
    pub(super) fn dotted_line(&mut self, curve: Curve, share: f64, add: &mut dyn FnMut(&mut Self, Spot, Ink)) {
        const BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        let [from, to] = [0.0, share].map(|share| self.project(curve.at(share)));
        let steps = (2.0 * (to.0 - from.0).abs()).max(4.0 * (to.1 - from.1).abs()).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let (x, y) = self.project(curve.at(share * f64::from(step) / steps));
            let (x, y) = ((2.0 * x).floor() as i64, (4.0 * y).floor() as i64);
            add(self, (x >> 1, y >> 2), Ink::Dots(BITS[x as usize % 2][y as usize % 4]));
        }
    }
}

impl Ink {
    /// Both inks if they can share a character, and otherwise the new one.
    pub(super) fn with(self, new: Self) -> Self {
        match (self, new) {
            (Self::Arms(old), Self::Arms(new)) => Self::Arms(old | new),
            (Self::Dots(old), Self::Dots(new)) => Self::Dots(old | new),
            _ => new,
        }
    }
}

pub(super) fn braille(dots: u8) -> char {
    char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' ')
}
