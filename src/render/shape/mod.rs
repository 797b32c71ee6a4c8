//! Mazes of any shape in characters. A `Sketch` holds what goes in each, for the screen and for plain text alike.

mod overview;
mod scale;
mod screen;
mod sketch;
mod text;
mod walls;

pub(crate) use scale::{scales, size_to_fill};
pub(super) use screen::draw;
pub(crate) use text::in_text;
