//! Every file format, through the program and through the library.

mod accounting;
mod bad;
mod damage;
#[cfg(unix)]
mod disk;
mod endpoints;
mod manual;
#[cfg(feature = "maps")]
mod maps;
mod mazes;
mod round_trip;
mod same;
mod support;
mod writing;
