//! What `w` is to write, and where.

use std::path::PathBuf;

#[derive(Clone)]
pub(super) struct WriteOrder {
    pub(super) path: PathBuf,
    pub(super) is_picture: bool,
    pub(super) may_overwrite: bool,
}
