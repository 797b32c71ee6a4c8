//! A row of the table of formats: what each format's file fills in.

use super::{Claim, Content, Draft, ParseError};
use crate::world::{Kind, Maze};

pub(crate) struct Format {
    pub(crate) name: &'static str,
    /// One phrase of 50 characters at most.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) summary: &'static str,
    /// The flags that it heeds, of `--coords` and those in `ReadOptions::flags`. Any other gets a note.
    pub(super) takes: &'static [&'static str],
    pub(super) recognise: fn(&Content) -> Claim,
    pub(super) read: fn(&Content) -> Result<Draft, ParseError>,
    pub(super) writer: Option<Writer>,
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Format {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

/// How a format is written.
pub(super) struct Writer {
    pub(super) extensions: &'static [&'static str],
    /// The kinds of maze that it holds.
    pub(super) kinds: &'static [Kind],
    pub(super) fit: fn(&Maze) -> Fit,
    /// Takes a maze that fits, and whether to keep to ASCII.
    pub(super) write: fn(&Maze, bool) -> Vec<u8>,
}

/// How well a format holds a maze of its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Whole,
    /// Whole, but it opens again only with `--as`.
    Unlabelled,
    /// With the loss that this sentence tells of.
    Omits(&'static str),
    /// Not at all, because of this.
    Lacks(&'static str),
    /// Not at all, because what this describes is past a limit.
    Exceeds(&'static str),
}

/// A maze whose file could not be opened again.
pub(super) const TOO_LONG: &str = "this maze, whose file would be past the limit of 1 GiB";
