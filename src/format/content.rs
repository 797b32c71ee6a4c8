//! What every reader is given, and how it says whether a file is its own.

use std::cell::OnceCell;

use super::grid::{self, TextGrid};
use super::{Flag, LineRange, Notes, ParseError, ReadOptions};

/// How strongly a file looks like one format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    No,
    /// The format could read the file, but only the user knows whether it should.
    Possible,
    /// It should read the file unless another format is sure of it.
    Likely,
    Sure,
}

impl Claim {
    pub(super) fn sure_if(condition: bool) -> Self {
        if condition { Self::Sure } else { Self::No }
    }
}

/// One file, and what the user said about it.
pub(super) struct Content<'a> {
    pub(super) name: &'a str,
    pub(super) bytes: &'a [u8],
    /// The lines to read. Empty if the bytes are not text.
    pub(super) text: &'a str,
    /// All the lines.
    whole: &'a str,
    /// The text of the other file of a pair.
    pub(super) companion: Option<&'a str>,
    pub(super) options: &'a ReadOptions,
    /// Only the reading adds to these, never the recognising.
    pub(super) notes: Notes,
    grid: OnceCell<Option<TextGrid<'a>>>,
    is_program: OnceCell<bool>,
}

impl<'a> Content<'a> {
    pub(super) fn new(
        name: &'a str,
        bytes: &'a [u8],
        [text, whole]: [&'a str; 2],
        companion: Option<&'a str>,
        options: &'a ReadOptions,
    ) -> Self {
        Self {
            name,
            bytes,
            text,
            whole,
            companion,
            options,
            notes: Notes::default(),
            grid: OnceCell::new(),
            is_program: OnceCell::new(),
        }
    }

    /// The flag that reads only the lines of `piece`, a slice of the text.
    pub(super) fn only(&self, piece: &str) -> Flag {
        Flag::Lines(LineRange::of(self.whole, piece))
    }

    /// Whether the grid is an array in a program, whose other lines are no data.
    pub(super) fn is_program(&self) -> bool {
        *self.is_program.get_or_init(|| grid::has_arrays(self.text, self.wall().unwrap_or_default()))
    }

    /// The grid, if it is such an array.
    pub(super) fn array(&self) -> Option<&TextGrid<'a>> {
        self.is_program().then(|| self.grid().ok()).flatten()
    }

    /// What the user calls walls.
    pub(super) fn wall(&self) -> Option<&'a str> {
        self.options.wall.as_deref()
    }

    /// The grid of characters or numbers in the text, which several formats share.
    pub(super) fn grid(&self) -> Result<&TextGrid<'a>, ParseError> {
        let grid = self.grid.get_or_init(|| TextGrid::find(self.text, self.wall().unwrap_or_default()));
        grid.as_ref()
            .ok_or_else(|| ParseError::new("it has no rows of tiles or numbers; check the file and the format"))
    }
}
