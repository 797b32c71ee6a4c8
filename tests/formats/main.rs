//! Every file format, through the program and through the library.

mod accounting;
mod adjacency_lists;
mod bad;
mod cell_walls;
mod damage;
#[cfg(unix)]
mod disk;
mod endpoints;
mod manual;
#[cfg(feature = "maps")]
mod maps;
mod matrix;
mod mazes;
mod one_line;
mod programs;
mod remedies;
mod round_trip;
mod same;
mod support;
mod tile_rows;
mod writing;
