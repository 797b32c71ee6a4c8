//! The files that a command has read, so that none of its outputs replaces one.
//!
//! A process runs one command, so the list is the process's own. Every command is then covered without asking to be.

use std::fs::{self, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The device and the inode, which are the same by any spelling or link.
type FileId = (u64, u64);

/// None in the app, where saving over the open file is what the user means.
static INPUTS: Mutex<Option<Vec<FileId>>> = Mutex::new(None);

fn inputs() -> MutexGuard<'static, Option<Vec<FileId>>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// None for a pipe or a terminal, which can be both read and written.
fn id(metadata: &Metadata) -> Option<FileId> {
    metadata.is_file().then(|| (metadata.dev(), metadata.ino()))
}

/// From now on, `save` refuses to replace any file that is loaded.
pub(crate) fn protect_inputs() {
    inputs().get_or_insert_default();
}

pub(super) fn add(metadata: &Metadata) {
    inputs().iter_mut().for_each(|inputs| inputs.extend(id(metadata)));
}

/// Counts a file as an input although it is not loaded, such as the script of a program that the command runs.
pub(crate) fn protect(path: &Path) {
    fs::metadata(path).iter().for_each(add);
}

/// Refuses a path that leads to an input. `save` does so too, but this can be asked before any work is done.
pub(crate) fn check_output(path: &Path) -> io::Result<()> {
    fs::metadata(path).map_or(Ok(()), |metadata| check(&metadata))
}

pub(super) fn check(metadata: &Metadata) -> io::Result<()> {
    match id(metadata).zip(inputs().as_ref()) {
        Some((id, inputs)) if inputs.contains(&id) => {
            Err(io::Error::other("this command reads that file, and would destroy what it holds; choose another name"))
        }
        _ => Ok(()),
    }
}
