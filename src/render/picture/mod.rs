//! A maze and its search as a PNG, an SVG, a PDF, an animated GIF or plain text.
//!
//! One file a kind of maze describes the picture as a `Drawing`, which `png`, `svg` and `pdf` each turn into bytes.

mod animation;
mod centre_line;
mod drawing;
mod font;
mod gif;
mod grid;
mod hops;
mod layers;
mod map;
mod original;
mod overview;
mod page;
mod palette;
mod pdf;
mod plot;
mod png;
mod roads;
mod scene;
mod search;
mod shaped;
mod svg;
mod text;
mod trace;
mod values;
mod worksheet;
mod zones;

pub(crate) use animation::animate_carving;
pub(crate) use centre_line::centre_line;
pub(crate) use drawing::Drawing;
pub(crate) use original::draw_on_original;
pub(crate) use page::draw;
pub(crate) use plot::{Plot, Series, Spread};
pub(crate) use scene::{Annotation, Scene};
pub(crate) use search::{Detail, SearchPictures, Show};
pub(crate) use text::{Lettering, street_legs};
pub(crate) use trace::{Trace, TraceFormat};
pub(crate) use worksheet::{Paper, Puzzle, puzzle_page, worksheet};
