//! Bytes to mazes and back, one file a format.

use crate::world::{Diagonal, Maze};

pub(crate) struct Format {
    pub(crate) name: &'static str,
    /// One phrase of 50 characters at most.
    pub(crate) summary: &'static str,
}

pub(crate) static FORMATS: &[&Format] = &[];

impl Format {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        FORMATS.iter().copied().find(|format| format.name == name)
    }

    pub(crate) fn is_writable(&self) -> bool {
        todo!()
    }

    /// The format that a file with this extension gets; none is standard output. The error lists those that would do.
    pub(crate) fn for_extension(_extension: Option<&str>, _maze: &Maze) -> Result<&'static Self, WriteError> {
        todo!()
    }

    pub(crate) fn write(&self, _maze: &Maze, _ascii: bool) -> Result<Vec<u8>, WriteError> {
        todo!()
    }
}

/// A file's bytes, and the name that messages call it by.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

/// All that one maze is read from.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub(crate) main: Source,
    /// The other file of a road map's pair.
    pub(crate) companion: Option<Source>,
}

#[derive(Clone, Default)]
pub(crate) struct ReadOptions {
    pub(crate) format: Option<&'static Format>,
    pub(crate) wall: Option<String>,
    pub(crate) from: Option<String>,
    pub(crate) to: Option<String>,
    pub(crate) diagonal: Option<Diagonal>,
}

pub(crate) struct Opened {
    pub(crate) maze: Maze,
    pub(crate) format: &'static Format,
}

impl Opened {
    /// The format and the endpoints taken, as in `blocks 21x9, from 1,0 (marker) to 19,8 (last opening)`.
    pub(crate) fn describe(&self) -> String {
        todo!()
    }
}

/// Names the file, the place, the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[error("unreadable")]
pub struct ReadError {}

impl ReadError {
    /// The formats that the content could equally be; empty unless that is the trouble.
    pub(crate) fn candidates(&self) -> Vec<&'static Format> {
        todo!()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("unwritable")]
pub(crate) struct WriteError {}

pub(crate) fn read(_input: &Input, _options: &ReadOptions) -> Result<Opened, ReadError> {
    todo!()
}

/// One query of a Moving AI scenario.
pub(crate) struct Query {
    /// Where it stands in the file.
    pub(crate) line: usize,
    /// Index into `Scenario::maps`.
    pub(crate) map: usize,
    pub(crate) map_size: (u32, u32),
    pub(crate) start: (u32, u32),
    pub(crate) goal: (u32, u32),
    pub(crate) length: f64,
}

pub(crate) struct Scenario {
    /// Base names, each once.
    pub(crate) maps: Vec<String>,
    pub(crate) queries: Vec<Query>,
}

pub(crate) fn read_scenario(_source: &Source) -> Result<Scenario, ReadError> {
    todo!()
}
