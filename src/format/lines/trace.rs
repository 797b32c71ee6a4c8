//! Reading the walls, gaps and markers off a drawing whose spacing is known.

use super::drawing::{self, LineArt};
use super::glyph::{self, EAST, LEVEL, SOUTH, UPRIGHT};
use super::lattice::Lattice;
use crate::format::markers::{self, Hint, Markers};
use crate::format::{Draft, Flag, Notes, ParseError, text};
use crate::world::{Direction, Endpoint, Node, Walls, World};

/// More signs than this are a path or ornaments.
const MOST_SIGNS: usize = 2;

struct Tracer<'a> {
    drawing: &'a LineArt<'a>,
    lattice: &'a Lattice,
    walls: Walls,
    markers: Markers,
    gaps: Vec<Node>,
    /// The first few signs in cells that are not markers, each with its cell.
    signs: Vec<(Node, &'a str)>,
    /// The first text that is neither a line nor a marker.
    ignored: Option<&'a str>,
    line: &'a str,
    /// The line's characters from the left wall to the right one, which may stop short where the rest is blank.
    glyphs: Vec<char>,
}

pub(super) fn trace(drawing: &LineArt, lattice: &Lattice, notes: &Notes) -> Result<Draft, ParseError> {
    let (size, (_, down)) = (lattice.size, lattice.pitch);
    let (walls, markers) = (Walls::closed(size), Markers::default());
    let mut tracer = Tracer {
        drawing,
        lattice,
        walls,
        markers,
        gaps: Vec::new(),
        signs: Vec::new(),
        ignored: None,
        line: "",
        glyphs: Vec::new(),
    };
    for (number, line) in text::lines(drawing.text).enumerate() {
        tracer.line = line;
        tracer.glyphs.clear();
        tracer.glyphs.resize(lattice.columns().min(line.len()), ' ');
        let mut glyphs = line.chars();
        glyphs.by_ref().take(lattice.left).for_each(drop);
        tracer.glyphs.iter_mut().zip(glyphs).for_each(|(slot, c)| *slot = c);
        // Box drawing with no lines between its posts shows each upright as the lower arm of a post.
        let is_compact = down == 1 && !drawing.is_underscored;
        if !is_compact && number > 0 && (number - 1) % down == 0 {
            tracer.uprights(((number - 1) / down) as u32, UPRIGHT)?;
        }
        if number % down == 0 {
            tracer.levels((number / down) as u32)?;
        }
        if is_compact && number < size.height() as usize {
            tracer.uprights(number as u32, SOUTH)?;
        }
        if !text::is_bare(line) {
            tracer.letters(number)?;
        }
    }
    tracer.heed_signs();
    if let Some(piece) = tracer.ignored {
        notes.add_at(piece, format!("ignored {}, and any other text in or beside the drawing", text::quoted(piece)));
    }
    Ok(Draft { gaps: tracer.gaps, ..Draft::new(World::Walls(tracer.walls), tracer.markers) })
}

impl<'a> Tracer<'a> {
    /// The walls left and right of the cells of row `y`.
    fn uprights(&mut self, y: u32, arms: u8) -> Result<(), ParseError> {
        let size = self.lattice.size;
        for x in 0..=size.width() {
            let column = x as usize * self.lattice.pitch.0;
            if glyph::arms(self.glyph(column)) & arms == 0 {
                if self.glyph(column) != ' ' {
                    self.check_gap(column)?;
                }
                self.open(size.at(x.min(size.width() - 1), y), Direction::West, x == 0 || x == size.width());
            }
        }
        Ok(())
    }

    /// The walls above the cells of row `y`.
    fn levels(&mut self, y: u32) -> Result<(), ParseError> {
        let (size, across) = (self.lattice.size, self.lattice.pitch.0);
        for x in 0..size.width() {
            let post = x as usize * across;
            let stretch = self.glyphs.get(post + 1..self.glyphs.len().min(post + across)).unwrap_or_default();
            let drawn = |glyphs: &[char]| glyphs.iter().filter(|&&c| glyph::arms(c) == LEVEL).count();
            let stands = match drawn(stretch) {
                _ if across == 1 => glyph::arms(self.glyph(post)) & EAST != 0,
                0 => false,
                count if count + 1 == across || self.drawing.is_underscored => true,
                count if count + 3 == across && stretch.get(1..=count).is_some_and(|middle| drawn(middle) == count) => {
                    true
                }
                // A marker in a wall's place makes it a door.
                _ if stretch.iter().any(|&c| markers::role(c).is_some()) => false,
                _ => {
                    return Err(ParseError::at(
                        self.piece(post + 1),
                        "this wall is only partly drawn; draw it from post to post, or not at all",
                    ));
                }
            };
            if !stands {
                if stretch.iter().any(|&c| c != ' ') {
                    (post + 1..=post + stretch.len()).try_for_each(|column| self.check_gap(column))?;
                }
                self.open(size.at(x, y.min(size.height() - 1)), Direction::North, y == 0 || y == size.height());
            }
        }
        Ok(())
    }

    fn open(&mut self, cell: Node, side: Direction, is_border: bool) {
        if is_border { self.gaps.push(cell) } else { self.walls.set_open(cell, side, true) }
    }

    fn check_gap(&self, column: usize) -> Result<(), ParseError> {
        let c = self.glyph(column);
        if c.is_whitespace() || glyph::arms(c) != 0 || glyph::is_trail(c) || markers::role(c).is_some() {
            return Ok(());
        }
        Err(ParseError::about(
            self.piece(column),
            "stands where a wall or a gap belongs; draw a line there, or a space",
        ))
    }

    fn letters(&mut self, number: usize) -> Result<(), ParseError> {
        let mut before = ' ';
        for (column, (c, piece)) in text::glyphs(self.line).enumerate() {
            let begins_word = !text::is_letter(std::mem::replace(&mut before, c));
            let role = markers::role(c).filter(|_| begins_word);
            if let Some(role) = role
                && let Some(cell) = self.cell_of(piece, column, number)?
            {
                self.markers.mark(role, cell, piece);
                continue;
            } else if matches!(c, '#' | '█') && Some(c) != self.drawing.post && self.is_inside(column) {
                let error = ParseError::about(piece, "fills a cell, which lines cannot; wall the cell in");
                return Err(error.offer("a character a tile", [Flag::As("blocks")]));
            } else if begins_word && role.is_none() && self.signs.len() <= MOST_SIGNS && self.is_sign(c, column) {
                self.add_sign(piece, column, number);
            }
            let is_drawn = c.is_whitespace() || glyph::arms(c) != 0 || drawing::is_post(self.drawing.post, c);
            if self.ignored.is_none() && begins_word && !is_drawn {
                let rest = &self.line[text::offset(self.line, piece)..];
                self.ignored =
                    rest.split(|c: char| !c.is_alphanumeric()).next().filter(|word| !word.is_empty()).or(Some(piece));
            }
        }
        Ok(())
    }

    /// Numbers label cells, and arrows point the way in.
    fn is_sign(&self, c: char, column: usize) -> bool {
        let is_plain = c.is_whitespace() || c.is_ascii_digit() || glyph::arms(c) != 0 || "<>^vV←↑→↓".contains(c);
        !is_plain && !drawing::is_post(self.drawing.post, c) && self.is_inside(column)
    }

    fn add_sign(&mut self, piece: &'a str, column: usize, number: usize) {
        if !text::after(self.line, piece).starts_with(text::is_letter)
            && let Ok(Some(cell)) = self.cell_of(piece, column, number)
        {
            self.signs.push((cell, piece));
        }
    }

    /// One or two signs in a maze without two openings are likely its endpoints, so no default may replace them.
    fn heed_signs(&mut self) {
        let lacks_only_goal =
            matches!(self.markers.start, Ok(Some(_))) && self.markers.goals.as_ref().is_ok_and(Vec::is_empty);
        match self.signs[..] {
            [(cell, sign)] if lacks_only_goal && markers::RARE_GOALS.contains(sign) => {
                self.markers.mark(Endpoint::Goal, cell, sign);
                self.ignored = self.ignored.filter(|piece| piece.as_ptr() != sign.as_ptr());
            }
            [(_, sign), ..] if self.signs.len() <= MOST_SIGNS && self.gaps.len() < 2 => {
                self.markers
                    .suspect(ParseError::about(sign, "may mark the start or the goal"), Hint::of_signs(&self.signs));
            }
            _ => {}
        }
    }

    /// A marker counts in a cell, in a gap of the border, or alone just outside such a gap.
    fn cell_of(&self, piece: &str, column: usize, number: usize) -> Result<Option<Node>, ParseError> {
        let (size, (across, down), last) = (self.lattice.size, self.lattice.pitch, self.lattice.columns() - 1);
        let place = column.saturating_sub(self.lattice.left).min(last);
        let is_on_posts = number.is_multiple_of(down) && !self.drawing.is_underscored;
        let word = self.line[text::offset(self.line, piece)..].split(|c| !text::is_letter(c)).next().unwrap_or(piece);
        let is_word = word.len() > piece.len();
        if is_word && !drawing::is_label(word) {
            return Ok(None);
        }
        if !self.is_inside(column) && (is_word || is_on_posts || glyph::arms(self.glyph(place)) != 0) {
            return Ok(None);
        }
        let (place, y) = (place.min(last - 1).max(1), (number.saturating_sub(1) / down) as u32);
        if is_on_posts && number > 0 && y + 1 < size.height() || place.is_multiple_of(across) {
            return Err(ParseError::about(piece, "is between two cells; move it into one of them"));
        }
        Ok(Some(size.at((place / across) as u32, y)))
    }

    fn is_inside(&self, column: usize) -> bool {
        (self.lattice.left..self.lattice.left + self.lattice.columns()).contains(&column)
    }

    #[inline]
    fn glyph(&self, column: usize) -> char {
        self.glyphs.get(column).copied().unwrap_or(' ')
    }

    fn piece(&self, column: usize) -> &str {
        text::glyphs(self.line).nth(self.lattice.left + column).map_or(self.line, |(_, piece)| piece)
    }
}
