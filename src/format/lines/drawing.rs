//! Finding a drawing among titles, banners and notes.

use std::iter::Peekable;

use super::glyph::{self, LEVEL, UPRIGHT};
use crate::format::{grid, markers, text};

pub(super) struct LineArt<'a> {
    /// From the top wall to the bottom one.
    pub(super) text: &'a str,
    /// Whether the walls between rows are underscores, which share a line with the cells above them.
    pub(super) is_underscored: bool,
    /// The character of the posts, if it is not one that draws lines.
    pub(super) post: Option<char>,
    /// Whether it is a box around words.
    pub(super) is_banner: bool,
}

/// Whether a character is the drawing's post. Dots along the top go with colons below.
pub(super) fn is_post(post: Option<char>, c: char) -> bool {
    post == Some(c) || post == Some('.') && c == ':'
}

/// Whether a word in a cell spells out a marker.
pub(super) fn is_label(word: &str) -> bool {
    ["start", "goal", "end", "exit", "finish"].iter().any(|label| word.eq_ignore_ascii_case(label))
}

fn has_prose(line: &str) -> bool {
    grid::has_words(line, "") && !line.split(|c| !text::is_letter(c)).all(|word| word.len() < 2 || is_label(word))
}

/// Whether a line could be the top or bottom wall.
pub(super) fn is_rule(line: &str) -> bool {
    let fits = |c| glyph::arms(c) != 0 || glyph::may_be_post(c) || glyph::is_trail(c) || markers::role(c).is_some();
    let mut words = line.split_whitespace().filter(|word| word.chars().any(|c| glyph::arms(c) != 0));
    line.chars().any(|c| glyph::arms(c) == LEVEL)
        && words.all(|word| word.chars().all(fits))
        && !grid::has_words(line.trim_matches(|c| glyph::arms(c) == 0), "")
}

fn has_upright(line: &str) -> bool {
    line.chars().any(|c| glyph::arms(c) & UPRIGHT != 0 && c != '+')
}

/// An underline of a title or the like, which has no posts and no gaps.
fn is_plain(line: &str) -> bool {
    line.trim().chars().all(|c| glyph::arms(c) == LEVEL)
}

pub(super) fn all(text: &str) -> impl Iterator<Item = LineArt<'_>> {
    let mut lines = text::lines(text).peekable();
    std::iter::from_fn(move || {
        loop {
            let top = lines.find(|line| is_rule(line))?;
            if lines.peek().is_some_and(|&below| has_upright(below) && !(is_plain(top) && is_top(below))) {
                return Some(take(text, top, &mut lines));
            }
        }
    })
}

/// The drawing that begins at `top`, whose other lines come next.
fn take<'a>(text: &'a str, top: &'a str, lines: &mut Peekable<impl Iterator<Item = &'a str>>) -> LineArt<'a> {
    let has_joints = top.chars().any(|c| glyph::is_joint(glyph::arms(c)));
    let post = top.chars().find(|&c| glyph::may_be_post(c) && !has_joints);
    let is_underscored = top.contains('_') && !top.contains(['+', 'o', '-']);
    let is_part = |line: &&str| {
        let has_posts = || line.trim_start().starts_with(|c| glyph::arms(c) != 0 || is_post(post, c));
        has_upright(line) || !is_underscored && (is_rule(line) || has_posts() && !grid::has_words(line, ""))
    };
    let (mut bottom, mut has_words, mut has_walls) = (top, false, false);
    while let Some(line) = lines.next_if(is_part).filter(|line| !is_underline(line, bottom)) {
        let inside = line.trim_matches(|c| glyph::arms(c) == 0);
        if has_prose(inside) {
            has_words = true;
        } else if !has_walls {
            let between_sides = inside.trim_matches(|c| glyph::arms(c) != 0);
            has_walls = between_sides.contains(|c| glyph::arms(c) != 0);
        }
        bottom = line;
        // A box around a title may touch the maze below it.
        if has_words && !is_underscored && is_rule(line) && lines.peek().is_some_and(|below| is_rule(below)) {
            break;
        }
    }
    LineArt { text: text::span(text, top, bottom), is_underscored, post, is_banner: has_words && !has_walls }
}

/// Whether a line is a rule below the drawing, which has ended with the line above.
fn is_underline(line: &str, above: &str) -> bool {
    is_plain(line) && is_rule(above) && (!has_upright(above) || line.chars().count() != above.chars().count())
}

/// Whether a line begins with the top left corner of a box.
fn is_top(line: &str) -> bool {
    line.trim_start().starts_with(|c| glyph::arms(c) == glyph::EAST | glyph::SOUTH)
}

impl<'a> LineArt<'a> {
    /// Whether it is only a frame around a maze of blocks.
    pub(super) fn holds_blocks(&self) -> bool {
        let insides = text::lines(self.text).map(|line| line.trim_matches(|c| glyph::arms(c) == 0));
        self.post != Some('#') && insides.flat_map(|inside| inside.matches(['#', '█'])).nth(2).is_some()
    }

    /// A piece of the drawing that a blank line or a note has parted from it.
    pub(super) fn stray(&self, text: &'a str) -> Option<&'a str> {
        let is_piece =
            |line: &&str| has_upright(line) && (self.is_underscored || !is_rule(line)) && !grid::has_words(line, "");
        let above = text::filled_lines(&text[..text::offset(text, self.text)]).rev().take(1);
        let below = text::filled_lines(text::after(text, self.text)).take(3);
        above.chain(below).find(is_piece)
    }
}
