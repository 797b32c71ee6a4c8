//! What the user says about how to read a file.

use super::{Flag, LineRange};
use crate::world::{Diagonal, EndpointError, Maze};

/// A file's bytes, and the name that messages call it by.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

/// Whose roads to take from a map of OpenStreetMap's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Travel {
    #[default]
    Car,
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    Foot,
}

impl Travel {
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn name(self) -> &'static str {
        ["car", "foot"][self as usize]
    }
}

#[derive(Clone, Default)]
pub(crate) struct ReadOptions {
    /// The name of one of `FORMATS`.
    pub(crate) format: Option<&'static str>,
    pub(crate) lines: Option<LineRange>,
    /// What each column of a list of roads is, as in `weight,from,to`.
    pub(crate) columns: Option<String>,
    pub(crate) wall: Option<String>,
    /// Whether roads are one-way, or two-way, where the file does not say. At most one is set.
    pub(crate) directed: bool,
    pub(crate) undirected: bool,
    pub(crate) travel: Option<Travel>,
    /// The file with a road map's table of estimates.
    pub(crate) estimates: Option<Source>,
    /// Whether a node named `S` or `G` is a default endpoint even without the other, as it also is with `estimates`.
    pub(crate) textbook_ends: bool,
    pub(crate) from: Option<String>,
    pub(crate) to: Option<String>,
    pub(crate) diagonal: Option<Diagonal>,
    /// Whether the endpoints that `from` and `to` leave open are to be as far apart as can be.
    pub(crate) farthest_ends: bool,
}

impl ReadOptions {
    pub(crate) fn with(&self, flags: &[Flag]) -> Self {
        let mut options = self.clone();
        for flag in flags.iter().cloned() {
            match flag {
                Flag::As(format) => options.format = Some(format),
                Flag::Lines(range) => options.lines = Some(range),
                Flag::Columns(columns) => options.columns = Some(columns),
                Flag::Wall(wall) => options.wall = Some(wall),
                Flag::Directed => (options.directed, options.undirected) = (true, false),
                Flag::Undirected => (options.directed, options.undirected) = (false, true),
                Flag::From(place) => options.from = Some(place),
                Flag::To(place) => options.to = Some(place),
            }
        }
        options
    }

    /// The flags that give these options, of those that choose a reading.
    pub(crate) fn as_flags(&self) -> Vec<Flag> {
        let flags = [
            self.format.map(Flag::As),
            self.lines.map(Flag::Lines),
            self.columns.clone().map(Flag::Columns),
            self.wall.clone().map(Flag::Wall),
            self.directed.then_some(Flag::Directed),
            self.undirected.then_some(Flag::Undirected),
            self.from.clone().map(Flag::From),
            self.to.clone().map(Flag::To),
        ];
        flags.into_iter().flatten().collect()
    }

    pub(super) fn has_direction(&self) -> bool {
        self.directed || self.undirected
    }

    /// Gives a generated maze the route that the user asked for.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn reroute(&self, maze: &mut Maze) -> Result<(), EndpointError> {
        maze.reroute(self.from.as_deref(), self.to.as_deref(), self.diagonal)?;
        self.move_ends_apart(maze);
        Ok(())
    }

    /// Says which of the start and the goal it has moved.
    pub(super) fn move_ends_apart(&self, maze: &mut Maze) -> [bool; 2] {
        if self.farthest_ends { maze.move_ends_apart([self.from.is_some(), self.to.is_some()]) } else { [false; 2] }
    }

    /// The flags that were given, of those that only some formats take.
    pub(super) fn flags(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--wall", self.wall.is_some()),
            ("--columns", self.columns.is_some()),
            ("--directed", self.directed),
            ("--undirected", self.undirected),
            ("--travel", self.travel.is_some()),
        ];
        flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag))
    }
}
