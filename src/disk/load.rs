use std::path::Path;

use crate::format::{Input, ReadError, Source};
use crate::progress::Progress;

/// Reads a file, or standard input for `-`, up to the size limit.
pub(crate) fn load_source(_path: &Path, _progress: &Progress) -> Result<Source, ReadError> {
    todo!()
}

/// Reads a maze's file, and the other file of its pair if it has one.
pub(crate) fn load(_path: &Path, _coords: Option<&Path>, _progress: &Progress) -> Result<Input, ReadError> {
    todo!()
}
