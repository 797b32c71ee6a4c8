//! Bytes to mazes and back, one file a format.

mod adjacency;
mod adjacency_list;
mod blocks;
mod cell_walls;
mod content;
mod coordinates;
mod costs;
mod decode;
mod descriptor;
mod dimacs;
mod edges;
mod endpoints;
mod error;
mod estimates;
mod flag;
mod foreign;
mod grid;
mod image;
mod jumps;
mod lines;
mod literal;
mod map_ends;
#[cfg(feature = "maps")]
mod maps;
mod markers;
mod matrix;
mod movingai;
mod names;
mod native;
mod node_table;
mod notes;
mod numbers;
mod opened;
mod options;
mod read;
mod readings;
mod scenario;
mod sections;
mod stated_ends;
mod text;
mod tile_rows;
mod tiling;
mod wall_list;
mod write;

use content::{Claim, Content};
pub(crate) use descriptor::Format;
use descriptor::{Fit, TOO_LONG, Writer};
use endpoints::Draft;
pub(crate) use error::MAX_BYTES;
use error::ParseError;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use flag::{Flag, LineRange, Reading};
#[cfg(feature = "app")]
pub(crate) use image::{original_picture, pixels_of};
#[cfg(feature = "app")]
pub(crate) use literal::wrapped_number;
use notes::Notes;
pub use opened::Opened;
#[cfg(feature = "maps")]
pub(crate) use options::Travel;
pub(crate) use options::{ReadOptions, Source};
pub use read::read_maze;
#[cfg(feature = "app")]
pub(crate) use read::{Input, read};
#[cfg(feature = "app")]
pub(crate) use scenario::{Query, read_scenario};
pub use write::{WriteError, WriteErrorKind, write_maze};

/// The first that is sure of a file reads it, so those with a signature come before those known only by their shape.
pub(crate) static FORMATS: &[&Format] = &[
    &native::FORMAT,
    &image::FORMAT,
    #[cfg(feature = "maps")]
    &maps::osm::FORMAT,
    #[cfg(feature = "maps")]
    &maps::graphml::FORMAT,
    #[cfg(feature = "maps")]
    &maps::dot::FORMAT,
    #[cfg(feature = "maps")]
    &maps::geojson::FORMAT,
    #[cfg(feature = "maps")]
    &maps::node_link::FORMAT,
    &tile_rows::JSON,
    &cell_walls::objects::FORMAT,
    #[cfg(feature = "maps")]
    &maps::neighbours::FORMAT,
    &movingai::FORMAT,
    &dimacs::FORMAT,
    &wall_list::FORMAT,
    &adjacency::FORMAT,
    &cell_walls::pyamaze::FORMAT,
    &cell_walls::micromouse::FORMAT,
    &lines::FORMAT,
    &cell_walls::digits::FORMAT,
    &jumps::FORMAT,
    &matrix::FORMAT,
    &adjacency_list::FORMAT,
    &edges::FORMAT,
    &blocks::FORMAT,
    &costs::FORMAT,
    &tile_rows::CSV,
];

impl Format {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        FORMATS.iter().copied().find(|format| format.name == name)
    }
}
