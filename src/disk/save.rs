use std::io;
use std::path::Path;

/// Replaces a file, or leaves the old one whole.
pub(crate) fn save(_path: &Path, _bytes: &[u8]) -> io::Result<()> {
    todo!()
}
