//! Reading a file's bytes, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};

use super::inputs;
use crate::format::{Input, MAX_BYTES, ReadError, ReadErrorKind, Source};
use crate::progress::Progress;

/// How much is read between reports of progress.
const CHUNK: u64 = 4 << 20;

/// The words that tell the two files of a road map apart, in their names.
const PAIRS: [(&str, &str); 5] = [
    ("adjacency_list", "intersections"),
    ("intersections", "adjacency_list"),
    ("adjacency", "intersections"),
    ("intersections", "adjacency"),
    ("intersections", "adjacency-list"),
];

/// Reads a file, or standard input for `-`, up to the size limit of a maze.
pub(crate) fn load_source(path: &Path, progress: &Progress) -> Result<Source, ReadError> {
    load_within(path, MAX_BYTES, progress)
}

/// Reads a file, or standard input for `-`, and stops with `TooLarge` as soon as it is past `limit` bytes.
pub(crate) fn load_within(path: &Path, limit: u64, progress: &Progress) -> Result<Source, ReadError> {
    let (name, file) = if super::is_stream(path) {
        ("standard input".to_owned(), io::stdin().as_fd().try_clone_to_owned().map(File::from))
    } else {
        (path.display().to_string(), File::open(path))
    };
    let file = file.map_err(|error| unreadable(&name, &error))?;
    let length = file.metadata().inspect(inputs::add).map_or(0, |metadata| metadata.len());
    read_all(name, file, length, limit, progress)
}

/// Reads a maze's file, and the other file of its pair if it has one.
pub(crate) fn load(path: &Path, coords: Option<&Path>, progress: &Progress) -> Result<Input, ReadError> {
    let main = load_source(path, progress)?;
    let other = coords.map(Path::to_owned).or_else(|| companion(path));
    Ok(Input { main, companion: other.map(|other| load_source(&other, progress)).transpose()? })
}

fn companion(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?;
    let extensions = [("gr", "co"), ("co", "gr"), ("GR", "CO"), ("CO", "GR")];
    let by_extension = extensions.iter().filter(|(own, _)| path.extension().is_some_and(|found| found == *own));
    let by_name = PAIRS.iter().filter(|(own, _)| name.contains(own));
    let by_name = by_name.map(|(own, other)| path.with_file_name(name.replacen(own, other, 1)));
    by_extension.map(|(_, other)| path.with_extension(other)).chain(by_name).find(|other| other.is_file())
}

/// `length` is 0 where it is not known, as for a pipe.
fn read_all(name: String, mut reader: File, length: u64, limit: u64, progress: &Progress) -> Result<Source, ReadError> {
    if length > limit {
        return Err(too_large(&name, limit));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    loop {
        let done = bytes.len() as u64;
        progress
            .report(done, length)
            .map_err(|stop| ReadError::new(ReadErrorKind::Cancelled, &name, stop.to_string()))?;
        // At the limit, one more byte settles it without growing the buffer.
        let outcome = match limit - done {
            0 => reader.read(&mut [0]),
            room => (&reader).take(room.min(CHUNK)).read_to_end(&mut bytes),
        };
        match outcome.map_err(|error| unreadable(&name, &error))? {
            0 => return Ok(Source { name, bytes }),
            _ if done == limit => return Err(too_large(&name, limit)),
            // A terminal reports its end only once.
            count if (count as u64) < CHUNK && (bytes.len() as u64) < limit => return Ok(Source { name, bytes }),
            _ => {}
        }
    }
}

fn too_large(name: &str, limit: u64) -> ReadError {
    let amount = match limit {
        MAX_BYTES => return ReadError::too_many_bytes(name),
        ..0x10_0000 => format!("{} KiB", limit >> 10),
        _ => format!("{} MiB", limit >> 20),
    };
    ReadError::new(ReadErrorKind::TooLarge, name, format!("it is past the limit of {amount}"))
}

fn unreadable(name: &str, error: &io::Error) -> ReadError {
    let message = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file; check the name and the folder".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder; name a file in it".to_owned(),
        io::ErrorKind::PermissionDenied => "you may not read it; check its permissions".to_owned(),
        _ => format!("it cannot be read: {error}"),
    };
    ReadError::new(ReadErrorKind::Io, name, message)
}
