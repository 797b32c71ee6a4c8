//! From a maze to bytes: which format, and whether it can hold the maze.

use super::{FORMATS, Format, MAX_BYTES, either, native, text};
use crate::world::{Kind, Maze};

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
}

/// Why a maze cannot be written in the format asked for. Its message names the formats that would do.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(String);

impl WriteError {
    fn new(cause: &str, maze: &Maze, failed: Option<&Format>) -> Self {
        let able = FORMATS.iter().filter(|&&format| Some(format) != failed && format.can_hold(maze));
        let labels = able.map(|format| match format.writer.as_ref().and_then(|writer| writer.extensions.first()) {
            Some(extension) => format!("{} (.{extension})", format.name),
            None => format.name.to_owned(),
        });
        Self(format!("{cause}; use {}", either(labels)))
    }
}

/// Writes a maze in the format named, or refuses if that cannot hold it.
///
/// `native` holds every maze. The others are `lines`, `wall-list`, `blocks`, `costs`, `movingai`, `image`, `jumps` and
/// `edges`, of which `movingai` and `edges` have no place for the start and goal.
///
/// ```
/// let maze = hedgerow::read_maze(b"s #\n  e\n", None)?;
/// assert_eq!(hedgerow::write_maze(&maze, "blocks")?, b"S.#\n..G\n");
/// assert!(hedgerow::write_maze(&maze, "jumps").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_maze(maze: &Maze, format: &str) -> Result<Vec<u8>, WriteError> {
    let unknown = || WriteError::new(&format!("{} is not a format", text::quoted(format)), maze, None);
    Format::named(format).ok_or_else(unknown)?.write(maze, false)
}

impl Format {
    pub(crate) fn is_writable(&self) -> bool {
        self.writer.is_some()
    }

    pub(crate) fn can_hold(&self, maze: &Maze) -> bool {
        !matches!(self.fit(maze), Fit::Lacks(_))
    }

    /// The format that a file with this extension gets; none is standard output. The error lists those that would do.
    pub(crate) fn for_extension(extension: Option<&str>, maze: &Maze) -> Result<&'static Self, WriteError> {
        let extension = extension.unwrap_or("txt").to_ascii_lowercase();
        let has_extension = |writer: &Writer| writer.extensions.contains(&extension.as_str());
        let mut formats = FORMATS.iter().copied().filter(|format| format.writer.as_ref().is_some_and(has_extension));
        if extension == "txt" {
            return Ok(formats.find(|format| format.fit(maze) == Fit::Whole).unwrap_or(&native::FORMAT));
        }
        let cause = format!("no format has the extension {}", text::quoted(&format!(".{extension}")));
        let format = formats.next().ok_or_else(|| WriteError::new(&cause, maze, None))?;
        format.writer_for(maze).map(|_| format)
    }

    /// A sentence on what writing this maze leaves out or changes, for the user who asked for it.
    pub(crate) fn omits(&self, maze: &Maze) -> Option<String> {
        match self.fit(maze) {
            Fit::Omits(loss) => Some(format!("{} {loss}", self.name)),
            Fit::Unlabelled => Some(format!("the file has only numbers, so open it with --as {}", self.name)),
            Fit::Whole | Fit::Lacks(_) => None,
        }
    }

    pub(crate) fn write(&self, maze: &Maze, ascii: bool) -> Result<Vec<u8>, WriteError> {
        let bytes = (self.writer_for(maze)?.write)(maze, ascii);
        if bytes.len() as u64 > MAX_BYTES {
            let cause = format!("as {} this maze would be past the limit of 1 GiB, and not open again", self.name);
            return Err(WriteError::new(&cause, maze, Some(self)));
        }
        Ok(bytes)
    }

    fn writer_for(&self, maze: &Maze) -> Result<&Writer, WriteError> {
        let cause = match (&self.writer, self.fit(maze)) {
            (None, _) => format!("{} is only read, not written", self.name),
            (_, Fit::Lacks(feature)) => format!("{} cannot hold {feature}", self.name),
            (Some(writer), _) => return Ok(writer),
        };
        Err(WriteError::new(&cause, maze, None))
    }

    fn fit(&self, maze: &Maze) -> Fit {
        let kind = maze.world().kind();
        let Some(writer) = self.writer.as_ref().filter(|writer| writer.kinds.contains(&kind)) else {
            return Fit::Lacks(["a wall maze", "a tile map", "a number maze", "a road map"][kind as usize]);
        };
        (writer.fit)(maze)
    }
}
