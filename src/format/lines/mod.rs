//! Thin walls drawn with lines: box drawing, `+--+`, micromouse `o---o` and underscore art.

mod drawing;
mod glyph;
mod lattice;
mod trace;

use std::borrow::Cow;

use super::descriptor::Fit;
use super::{Claim, Content, Draft, Format, ParseError, Writer, markers, text};
use crate::world::{Kind, Maze, World};
use lattice::Lattice;

pub(super) static FORMAT: Format = Format {
    name: "lines",
    summary: "walls drawn with lines: boxes, +--+, o---o or _|",
    takes: &[],
    recognise,
    read,
    writer: Some(Writer { extensions: &["txt"], kinds: &[Kind::Walls], fit, write }),
};

fn single_spaced(text: &str) -> Cow<'_, str> {
    let from_top_wall =
        text::head(text).find(|line| drawing::is_rule(line)).map_or("", |top| &text[text::offset(text, top)..]);
    if !text::is_double_spaced(from_top_wall.trim_end()) {
        return text.into();
    }
    text::lines(text).filter(|line| !line.trim().is_empty()).flat_map(|line| [line, "\n"]).collect::<String>().into()
}

fn recognise(content: &Content) -> Claim {
    let head = text::head(content.text)
        .last()
        .map_or("", |last| &content.text[..text::offset(content.text, last) + last.len()]);
    Claim::sure_if(
        content.wall().is_none()
            && !is_table(head)
            && drawing::all(&single_spaced(head)).any(|drawing| !drawing.is_banner && !drawing.holds_blocks()),
    )
}

/// Whether the first rule stands under a row of headings.
fn is_table(text: &str) -> bool {
    let mut from_headings = text::filled_lines(text).skip_while(|line| !line.contains('|') && !drawing::is_rule(line));
    from_headings.next().is_some_and(|line| line.contains(char::is_alphanumeric) && !drawing::is_rule(line))
        && from_headings.next().is_some_and(text::is_table_rule)
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let text = single_spaced(content.text);
    let mut drawings = drawing::all(&text).filter(|drawing| !drawing.is_banner);
    let none = || ParseError::new("it has no drawing with a top wall such as +--+--+; check the file and the format");
    let drawing = drawings.next().ok_or_else(none)?;
    if let Some(second) = drawings.next() {
        return Err(ParseError::at(
            second.text,
            "a second drawing begins here; join the two, or keep one maze in a file",
        ));
    }
    if let Some(stray) = drawing.stray(&text) {
        return Err(ParseError::at(stray, "this line is cut off from the rest of the drawing; join it, or remove it"));
    }
    content.notes.pass_over_around(&text, drawing.text);
    trace::trace(&drawing, &Lattice::of(&drawing)?, &content.notes)
}

fn fit(maze: &Maze) -> Fit {
    markers::overlap(maze).map_or(Fit::Whole, Fit::Lacks)
}

/// The middle of cell `x`, `y` is character `4x + 2` of line `2y + 1`.
fn write(maze: &Maze, ascii: bool) -> Vec<u8> {
    let World::Walls(walls) = maze.world() else { return Vec::new() };
    let letter = |cell, other| if cell == other { markers::letter(maze, cell) } else { None };
    walls.in_lines(ascii, |text, cell, other| text.push(letter(cell, other).map_or(' ', char::from))).into_bytes()
}
