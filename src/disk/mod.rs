//! Files on disk, for the commands and the app alike.

mod export;
mod inputs;
mod load;
mod save;

use std::path::Path;

pub(crate) use export::{
    PICTURES, Written, encode, export, extension, extension_for, format_for, print, stand_in, write,
};
pub(crate) use inputs::{check_output, protect, protect_inputs};
pub(crate) use load::{load, load_source, load_within};
pub(crate) use save::save;

/// Whether a path stands for standard input or output.
pub(crate) fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}
