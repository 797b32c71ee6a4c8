//! Unsaved edits, kept in the state folder in case the app is cut off. Each file is an ordinary native maze, named
//! `SECONDS-PROCESS-NAME.maze` so that two apps never write the same one. While its app runs, that holds a lock on a
//! `.lock` file beside it, so that another app does not offer it.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::{Duration, SystemTime};

use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;

use super::document::Document;
use super::job::Job;
use crate::world::Maze;
use crate::{disk, words};

/// From the end of one write to the start of the next.
const INTERVAL: Duration = Duration::from_secs(1);
const PRIVATE: u32 = 0o700;

/// Keeps one recovery file in step with the document on show, for as long as that has unsaved edits.
pub(super) struct Autosave {
    folder: Option<PathBuf>,
    file: Option<RecoveryFile>,
    /// The maze of the last write. An edit always moves a maze that is weakly held, so its address tells versions apart.
    written: Weak<Maze>,
    job: Option<Job<Result<(), String>>>,
    due: Duration,
    /// Why the last write failed.
    failure: Option<String>,
}

struct RecoveryFile {
    path: PathBuf,
    /// The document's, when the file was named.
    stem: String,
    _lock: File,
}

impl Autosave {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, file: None, written: Weak::new(), job: None, due: Duration::ZERO, failure: None }
    }

    fn is_stale(&self, document: &Document) -> bool {
        document.has_unsaved_edits() && self.written.as_ptr() != Arc::as_ptr(&document.maze)
    }

    pub(super) fn is_busy(&self, document: &Document) -> bool {
        self.job.is_some() || self.is_stale(document)
    }

    /// Returns a warning when writes begin to fail.
    pub(super) fn tick(&mut self, document: &mut Document, now: Duration, patience: Duration) -> Option<String> {
        let had_failed = self.failure.is_some();
        if self.job.is_none() {
            self.remove_unless_needed(document);
            if self.is_stale(document) && now >= self.due {
                self.begin(document);
            }
        }
        if self.poll(document, patience) {
            self.due = now + INTERVAL;
        }
        let failure = self.failure.as_ref().filter(|_| !had_failed)?;
        Some(format!("Your edits will be lost if the app is cut off: {failure}"))
    }

    /// Brings the file up to date and lets go of it. Returns what to tell the user about it.
    pub(super) fn close(&mut self, document: &mut Document) -> Option<String> {
        self.finish(document);
        self.remove_unless_needed(document);
        if !document.has_unsaved_edits() {
            return None;
        }
        self.begin(document);
        self.finish(document);
        let path = self.file.take().map(|file| file.path.clone());
        Some(words::printable(&match (path, &self.failure) {
            (_, Some(failure)) => format!("Your unsaved edits could not be kept: {failure}"),
            (Some(path), _) => format!("Your unsaved edits are in {}; the next start offers them.", path.display()),
            (None, _) => "Your unsaved edits could not be kept: there is no home folder".to_owned(),
        }))
    }

    fn remove_unless_needed(&mut self, document: &Document) {
        if let Some(file) = self.file.take_if(|file| !document.has_unsaved_edits() || file.stem != document.stem()) {
            // At worst it is offered once more.
            _ = fs::remove_file(&file.path);
            self.written = Weak::new();
        }
    }

    fn begin(&mut self, document: &Document) {
        self.written = Arc::downgrade(&document.maze);
        let Some(folder) = &self.folder else { return };
        let file = self.file.take().map_or_else(|| RecoveryFile::create(folder, document.stem()), Ok);
        self.job = Some(match file {
            Ok(file) => {
                let (path, maze) = (self.file.insert(file).path.clone(), document.maze.clone());
                Job::new(move |_| {
                    Ok(disk::export(&path, None, &maze, None, false).map(drop).map_err(|e| e.to_string()))
                })
            }
            Err(error) => Job::done(Err(words::printable(&format!("cannot write in {}: {error}", folder.display())))),
        });
    }

    /// Says whether a write has ended.
    fn poll(&mut self, document: &mut Document, patience: Duration) -> bool {
        let Some(outcome) = self.job.as_mut().and_then(|job| job.take(patience)) else { return false };
        (self.job, self.failure) = (None, outcome.err());
        // A recovered maze is now in the new file, so the one that it came from can go.
        if self.failure.is_none() && self.written.as_ptr() == Arc::as_ptr(&document.maze) {
            let own = self.file.as_ref().map(|file| &file.path);
            document.recovered_from.take().filter(|old| Some(old) != own).map(delete);
        }
        true
    }

    fn finish(&mut self, document: &mut Document) {
        self.job.iter_mut().for_each(|job| job.wait(Duration::MAX));
        self.poll(document, Duration::ZERO);
    }
}

impl RecoveryFile {
    fn create(folder: &Path, stem: String) -> io::Result<Self> {
        const LONGEST_NAME: usize = 50;
        DirBuilder::new().recursive(true).mode(PRIVATE).create(folder)?;
        // It may be older than this rule. A file system without modes is no reason to lose the edits.
        _ = fs::set_permissions(folder, Permissions::from_mode(PRIVATE));
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let name: String = words::printable(&stem).chars().take(LONGEST_NAME).collect();
        let path = folder.join(format!("{seconds}-{}-{name}.maze", std::process::id()));
        let lock = File::create(lock_of(&path))?;
        // Without locks, another app merely offers the file too soon.
        _ = flock(&lock, FlockOperation::NonBlockingLockExclusive);
        Ok(Self { path, stem, _lock: lock })
    }
}

impl Drop for RecoveryFile {
    fn drop(&mut self) {
        _ = fs::remove_file(lock_of(&self.path));
    }
}

fn lock_of(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

fn is_in_use(path: &Path) -> bool {
    let locking = |lock: File| flock(lock, FlockOperation::NonBlockingLockShared);
    File::open(lock_of(path)).is_ok_and(|lock| locking(lock) == Err(Errno::WOULDBLOCK))
}

/// The latest recovery file whose app has ended.
pub(super) fn find(folder: &Path) -> Option<PathBuf> {
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "maze") && !is_in_use(path)).max()
}

/// Removes a recovery file that an earlier app has left.
pub(super) fn delete(path: PathBuf) -> io::Result<()> {
    _ = fs::remove_file(lock_of(&path));
    fs::remove_file(path)
}

/// What the maze in a recovery file was called.
pub(super) fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.splitn(3, '-').last().unwrap_or_default().to_owned()
}

/// Notes that a maze's edits are safe in a file, or that the user has let them go.
pub(super) fn settle(document: &mut Document) {
    document.mark_saved();
    document.recovered_from.take().map(delete);
}
