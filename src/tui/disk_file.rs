//! The file that a document was read from or saved to.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(super) struct DiskFile {
    pub(super) path: PathBuf,
    /// As it was when the app last read or wrote it.
    version: Option<FileVersion>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct FileVersion {
    /// The device and the inode.
    identity: (u64, u64),
    length: u64,
    modified: (i64, i64),
}

fn version(path: &Path) -> Option<FileVersion> {
    let file = fs::metadata(path).ok()?;
    Some(FileVersion {
        identity: (file.dev(), file.ino()),
        length: file.len(),
        modified: (file.mtime(), file.mtime_nsec()),
    })
}

impl DiskFile {
    /// To be called before reading the file, so that a change during the read is noticed too.
    pub(super) fn at(path: PathBuf) -> Self {
        Self { version: version(&path), path }
    }

    /// Whether a path leads to this file, however it is spelt or linked.
    pub(super) fn is(&self, path: &Path) -> bool {
        version(path).zip(version(&self.path)).is_some_and(|(other, own)| other.identity == own.identity)
    }

    pub(super) fn has_changed(&self) -> bool {
        version(&self.path) != self.version
    }
}
