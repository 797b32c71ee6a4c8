//! Worlds and replays, drawn into a terminal buffer or a picture.

mod look;
pub(crate) mod picture;
pub(crate) mod plain;

pub(crate) use look::{Colours, Look};
