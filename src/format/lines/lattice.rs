//! The even spacing of a drawing's posts.

use memchr::memchr;

use super::drawing::{self, LineArt};
use super::glyph::{self, LEVEL, UPRIGHT};
use crate::format::{Flag, ParseError, markers, text};
use crate::world::Size;

pub(super) struct Lattice {
    pub(super) size: Size,
    /// The column of the left wall.
    pub(super) left: usize,
    /// The columns and the lines from one post to the next.
    pub(super) pitch: (usize, usize),
}

/// Places along one axis where posts are known to stand.
#[derive(Default)]
struct Ruler {
    range: Option<(usize, usize)>,
    /// The longest step that reaches them all.
    step: usize,
}

impl Ruler {
    #[inline]
    fn add(&mut self, place: usize) {
        let (low, high) = self.range.unwrap_or((place, place));
        self.step = crate::format::numbers::gcd(place.abs_diff(low), self.step);
        self.range = Some((low.min(place), high.max(place)));
    }
}

impl Lattice {
    /// From the left wall to the right one.
    pub(super) fn columns(&self) -> usize {
        self.size.width() as usize * self.pitch.0 + 1
    }

    pub(super) fn of(drawing: &LineArt) -> Result<Self, ParseError> {
        let (columns, mut rows, last) = survey(drawing)?;
        let (left, right) = columns.range.unwrap_or_default();
        let has_bottom = rows.range.is_some_and(|(_, high)| high == last);
        rows.add(0);
        let (mut across, mut down) = (columns.step, rows.step);
        if drawing.is_underscored {
            // So few uprights are no evidence of wider cells.
            if across.is_multiple_of(2) && right - left < 3 * across {
                across = 2;
            }
            if across == 2 || !has_bottom {
                down = 1;
            }
        } else if !has_bottom {
            let bottom = text::lines(drawing.text).next_back().unwrap_or_default();
            return Err(ParseError::at(bottom, "the drawing ends without a bottom wall; check that the file is whole"));
        } else if !has_every_post(drawing) && down.is_multiple_of(2) && !has_letter_between_rows(drawing) {
            // Only the posts that walls meet at are drawn, so the cells may be smaller than those show.
            (across, down) = (if across.is_multiple_of(4) { 4 } else { across }, 2);
        }
        if across == 0 || down == 0 || (across == 1 || down == 1 && !drawing.is_underscored) && drawing.text.is_ascii()
        {
            return Err(uneven(drawing));
        }
        let size = Size::counted(((right - left) / across) as u64, (last / down) as u64)?;
        Ok(Self { size, left, pitch: (across, down) })
    }
}

/// Where posts stand across and down, and the number of the last line.
fn survey(drawing: &LineArt) -> Result<(Ruler, Ruler, usize), ParseError> {
    let (mut columns, mut rows, mut last) = (Ruler::default(), Ruler::default(), 0);
    let has_joints = drawing.post.is_some() || drawing.text.chars().any(|c| glyph::is_joint(glyph::arms(c)));
    let mut has_post = Vec::new();
    for (number, line) in text::lines(drawing.text).enumerate() {
        let inner = line.trim();
        if let Some(tab) = memchr(b'\t', inner.as_bytes()).map(|at| &inner[at..=at]) {
            return Err(ParseError::at(tab, "a tab could be any number of columns; replace it with spaces"));
        }
        let begins_with_post = line.trim_start().starts_with(|c| drawing::is_post(drawing.post, c));
        has_post.resize(has_post.len().max(line.len()), false);
        // A bit for each set of arms that the line has, which spares the loop a branch.
        let mut shapes = 0u16;
        for (has_post, arms) in has_post.iter_mut().zip(line.chars().map(glyph::arms)) {
            *has_post |= (arms != 0) & (arms != LEVEL);
            shapes |= 1 << arms;
        }
        if begins_with_post || number == 0 && !has_joints {
            let mut before = [' '; 2];
            for (column, c) in line.chars().enumerate() {
                let follows_gap = glyph::arms(c) == LEVEL && before[1] == ' ' && glyph::arms(before[0]) == LEVEL;
                if begins_with_post && drawing::is_post(drawing.post, c) && !before[1].is_alphabetic() {
                    has_post[column] = true;
                } else if number == 0 && !has_joints && follows_gap {
                    has_post[column - 1] = true;
                }
                before = [before[1], c];
            }
        }
        // The shaft of an arrow is no wall.
        let has_wall = || shapes & (1 << LEVEL) != 0 && !line.contains("->") && !line.contains("<-");
        let has_joint = (0..16).any(|arms| shapes & (1 << arms) != 0 && glyph::is_joint(arms));
        if begins_with_post && !drawing.is_underscored || has_joint || has_wall() {
            rows.add(number);
        }
        last = number;
    }
    (0..has_post.len()).filter(|&column| has_post[column]).for_each(|column| columns.add(column));
    Ok((columns, rows, last))
}

fn has_every_post(drawing: &LineArt) -> bool {
    drawing.post.is_some() || memchr(b'+', drawing.text.as_bytes()).is_some()
}

fn has_letter_between_rows(drawing: &LineArt) -> bool {
    text::lines(drawing.text)
        .step_by(2)
        .any(|line| !text::is_bare(line) && line.chars().any(|c| markers::role(c).is_some()))
}

/// Points at the first upright that is out of step with the posts of the top wall.
fn uneven(drawing: &LineArt) -> ParseError {
    let is_post = |c| glyph::arms(c) & UPRIGHT != 0 || drawing::is_post(drawing.post, c);
    let posts = |line| text::glyphs(line).enumerate().filter(|&(_, (c, _))| is_post(c));
    let top: Vec<usize> = text::lines(drawing.text).take(1).flat_map(posts).map(|(column, _)| column).collect();
    let stray = text::lines(drawing.text).flat_map(posts).find(|(column, _)| top.binary_search(column).is_err());
    let place = stray.filter(|_| top.len() > 2).map_or(drawing.text, |(_, (_, glyph))| glyph);
    let error = ParseError::at(place, "the walls are not evenly spaced; line them up");
    error.offer("a character a tile", [Flag::As("blocks"), Flag::Wall("+-|".into())])
}
