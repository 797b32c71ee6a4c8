//! What the user says about how to read a file.

use super::Format;
use crate::world::Diagonal;

#[derive(Clone, Default)]
pub(crate) struct ReadOptions {
    pub(crate) format: Option<&'static Format>,
    pub(crate) wall: Option<String>,
    /// Whether each line of an edge list is a one-way road.
    pub(crate) directed: bool,
    pub(crate) from: Option<String>,
    pub(crate) to: Option<String>,
    pub(crate) diagonal: Option<Diagonal>,
}

impl ReadOptions {
    /// The flags that were given, of those that only some formats take.
    pub(super) fn flags(&self) -> impl Iterator<Item = &'static str> {
        let flags = [("--wall", self.wall.is_some()), ("--directed", self.directed)];
        flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag))
    }
}
