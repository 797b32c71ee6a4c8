//! Unsaved edits, kept in the state folder when the app is cut off. Each file is an ordinary native maze, named
//! `SECONDS-PROCESS-NAME.maze` so that two apps never write the same one.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use color_eyre::Result;

use super::document::Document;
use crate::disk;

pub(super) fn rescue(folder: &Path, document: &mut Document) -> Result<PathBuf> {
    const LONGEST_NAME: usize = 50;
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let name: String = document.stem().chars().take(LONGEST_NAME).collect();
    let path = folder.join(format!("{seconds}-{}-{name}.maze", std::process::id()));
    fs::create_dir_all(folder)?;
    disk::export(&path, None, &document.maze, None, false)?;
    if document.recovered_from.as_ref() != Some(&path) {
        settle(document);
    }
    Ok(path)
}

/// The latest recovery file.
pub(super) fn find(folder: &Path) -> Option<PathBuf> {
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "maze")).max()
}

/// What the maze in a recovery file was called.
pub(super) fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.splitn(3, '-').last().unwrap_or_default().to_owned()
}

/// Notes that a maze's edits are safe in a file, or that the user has let them go.
pub(super) fn settle(document: &mut Document) {
    document.mark_saved();
    // At worst it is offered once more.
    document.recovered_from.take().map(fs::remove_file);
}
