//! What the user says about how to read a file.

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
    Foot,
}

impl Travel {
    pub(crate) fn name(self) -> &'static str {
        ["car", "foot"][self as usize]
    }
}

#[derive(Clone, Default)]
pub(crate) struct ReadOptions {
    /// The name of one of `FORMATS`.
    pub(crate) format: Option<&'static str>,
    pub(crate) wall: Option<String>,
    /// Whether each line of an edge list is a one-way road.
    pub(crate) directed: bool,
    pub(crate) travel: Option<Travel>,
    /// The file with a road map's table of estimates.
    pub(crate) estimates: Option<Source>,
    /// Whether nodes named `S` and `G` are the default endpoints, as they also are with `estimates`.
    pub(crate) textbook_ends: bool,
    pub(crate) from: Option<String>,
    pub(crate) to: Option<String>,
    pub(crate) diagonal: Option<Diagonal>,
    /// Whether the endpoints that `from` and `to` leave open are to be as far apart as can be.
    pub(crate) farthest_ends: bool,
}

impl ReadOptions {
    /// Gives a generated maze the route that the user asked for.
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
        let flags =
            [("--wall", self.wall.is_some()), ("--directed", self.directed), ("--travel", self.travel.is_some())];
        flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag))
    }
}
