//! From a maze to bytes: which format, and whether it can hold the maze.

use super::{FORMATS, Fit, Format, MAX_BYTES, TOO_LONG, Writer, native, text};
use crate::words;
use crate::world::{Maze, World};

/// The sort of trouble that stopped a maze from being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteErrorKind {
    /// No format has that name.
    Unrecognised,
    /// The format is only read.
    ReadOnly,
    /// The format has no place for this kind of maze, or for something in it.
    Unsuitable,
    /// In this format the maze would be past the limits, and not open again.
    TooLarge,
}

/// Why a maze cannot be written in the format asked for. Its message names the formats that would do.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct WriteError {
    kind: WriteErrorKind,
    message: String,
}

impl WriteError {
    fn new(kind: WriteErrorKind, cause: &str, maze: &Maze, failed: Option<&Format>) -> Self {
        let able = FORMATS.iter().filter(|&&format| Some(format) != failed && format.can_hold(maze));
        let labels = able.map(|format| match format.extension() {
            Some(extension) => format!("{} (.{extension})", format.name),
            None => format.name.to_owned(),
        });
        let remedy = if Format::can_hold(&native::FORMAT, maze) {
            format!("use {}", words::either(labels))
        } else {
            "round them".into()
        };
        Self { kind, message: format!("{cause}; {remedy}") }
    }

    /// The sort of trouble.
    pub fn kind(&self) -> WriteErrorKind {
        self.kind
    }
}

/// Writes a maze in the format named, or refuses if that cannot hold it.
///
/// `native` holds every maze whose costs are short decimals. The others are `lines`, `wall-list`, `blocks`, `costs`, `movingai`, `image`, `tiles`,
/// `tile-rows`, `jumps` and `edges`, of which `movingai`, `tile-rows` and `edges` have no place for the start and goal.
///
/// ```
/// let maze = hedgerow::read_maze(b"s #\n  e\n", None)?.maze;
/// assert_eq!(hedgerow::write_maze(&maze, "blocks")?, b"S.#\n..G\n");
/// assert_eq!(hedgerow::write_maze(&maze, "jumps").unwrap_err().kind(), hedgerow::WriteErrorKind::Unsuitable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_maze(maze: &Maze, format: &str) -> Result<Vec<u8>, WriteError> {
    let cause = format!("{} is not a format", text::quoted(format));
    let unknown = || WriteError::new(WriteErrorKind::Unrecognised, &cause, maze, None);
    Format::named(format).ok_or_else(unknown)?.write(maze, false)
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Format {
    pub(crate) fn is_writable(&self) -> bool {
        self.writer.is_some()
    }

    /// The usual one for its files.
    pub(crate) fn extension(&self) -> Option<&'static str> {
        self.writer.as_ref()?.extensions.first().copied()
    }

    pub(crate) fn can_hold(&self, maze: &Maze) -> bool {
        !matches!(self.fit(maze), Fit::Lacks(_) | Fit::Exceeds(_))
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
        let has_kind = |format: &&Self| format.writer.iter().any(|writer| writer.kinds.contains(&maze.world().kind()));
        let format = formats
            .clone()
            .find(has_kind)
            .or(formats.next())
            .ok_or_else(|| WriteError::new(WriteErrorKind::Unrecognised, &cause, maze, None))?;
        format.writer_for(maze).map(|_| format)
    }

    /// A sentence on what writing this maze leaves out or changes, for the user who asked for it.
    pub(crate) fn omits(&self, maze: &Maze) -> Option<String> {
        match self.fit(maze) {
            Fit::Omits(loss) => Some(format!("{} {loss}", self.name)),
            Fit::Unlabelled => Some(format!("the file has only numbers, so open it with --as {}", self.name)),
            Fit::Whole | Fit::Lacks(_) | Fit::Exceeds(_) => None,
        }
    }

    /// A sentence for the user who asked for this extension, if this format stands in for those that have it.
    pub(crate) fn stands_in(&self, extension: Option<&str>) -> Option<String> {
        let extension = extension.filter(|extension| *extension == "txt" && *self == native::FORMAT)?;
        Some(format!("no plain .{extension} format holds all of this maze, so the file is in hedgerow's own, native"))
    }

    pub(crate) fn write(&self, maze: &Maze, ascii: bool) -> Result<Vec<u8>, WriteError> {
        let bytes = (self.writer_for(maze)?.write)(maze, ascii);
        if bytes.len() as u64 > MAX_BYTES {
            return Err(self.refusal(WriteErrorKind::TooLarge, TOO_LONG, maze));
        }
        Ok(bytes)
    }

    fn writer_for(&self, maze: &Maze) -> Result<&Writer, WriteError> {
        let Some(writer) = &self.writer else {
            let cause = format!("{} is only read, not written", self.name);
            return Err(WriteError::new(WriteErrorKind::ReadOnly, &cause, maze, None));
        };
        match self.fit(maze) {
            Fit::Lacks(feature) => Err(self.refusal(WriteErrorKind::Unsuitable, feature, maze)),
            Fit::Exceeds(excess) => Err(self.refusal(WriteErrorKind::TooLarge, excess, maze)),
            _ => Ok(writer),
        }
    }

    fn refusal(&self, kind: WriteErrorKind, what: &str, maze: &Maze) -> WriteError {
        WriteError::new(kind, &format!("{} cannot hold {what}", self.name), maze, Some(self))
    }

    fn fit(&self, maze: &Maze) -> Fit {
        let kind = maze.world().kind();
        let Some(writer) = self.writer.as_ref().filter(|writer| writer.kinds.contains(&kind)) else {
            return Fit::Lacks(
                ["a wall maze", "a tile map", "a number maze", "a road map", "a shaped maze"][kind as usize],
            );
        };
        match maze.world() {
            World::Tiles(tiles) if tiles.has_real_costs() => Fit::Lacks("costs that are not short decimals"),
            _ => (writer.fit)(maze),
        }
    }
}
