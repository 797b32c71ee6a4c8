//! Every file format, through the program and through the library.

mod accounting;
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
mod round_trip;
mod same;
mod support;
mod writing;
