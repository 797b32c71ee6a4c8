//! Files on disk, for the commands and the app alike.

mod export;
mod load;
mod save;

pub(crate) use export::{PICTURES, export, print};
pub(crate) use load::{load, load_source};
pub(crate) use save::save;
