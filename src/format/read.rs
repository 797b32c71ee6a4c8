//! From bytes to a maze: which format, then which endpoints.

use std::cell::OnceCell;

use super::sheet::Sheet;
use super::{FORMATS, Format, MAX_BYTES, ParseError, ReadError, ReadErrorKind, blocks, costs, either, image, text};
use crate::words;
use crate::world::{Diagonal, Maze, World};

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
    /// The rules that chose the start and the goal.
    reasons: [&'static str; 2],
}

impl Opened {
    /// The format and the endpoints taken, as in `blocks 21x9, from 1,0 (marker) to 19,8 (last opening)`.
    pub(crate) fn describe(&self) -> String {
        let (world, [start_reason, goal_reason]) = (self.maze.world(), self.reasons);
        let nodes = || format!("of {}", words::counted(world.node_count() as u64, "node"));
        let extent = world.size().map_or_else(nodes, |size| size.to_string());
        let goal = match self.maze.goals() {
            [goal] => format!("{} ({goal_reason})", world.place(*goal)),
            goals => format!("the nearest of {}", words::counted(goals.len() as u64, "goal")),
        };
        format!("{} {extent}, from {} ({start_reason}) to {goal}", self.format.name, world.place(self.maze.start()))
    }
}

/// What a format makes of a file at a glance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    No,
    /// It could read the file, but only the user knows whether it should.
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

/// What the readers are given.
pub(super) struct Content<'a> {
    pub(super) name: &'a str,
    pub(super) bytes: &'a [u8],
    /// Empty for a picture.
    pub(super) text: &'a str,
    /// The text of the other file of a pair.
    pub(super) companion: Option<&'a str>,
    /// The characters that the user calls walls.
    pub(super) wall: Option<&'a str>,
    sheet: OnceCell<Option<Sheet<'a>>>,
}

impl<'a> Content<'a> {
    /// The grid of characters or numbers in the text, which several formats share.
    pub(super) fn sheet(&self) -> Result<&Sheet<'a>, ParseError> {
        let sheet = self.sheet.get_or_init(|| Sheet::find(self.text, self.wall.unwrap_or_default()));
        sheet
            .as_ref()
            .ok_or_else(|| ParseError::new("it has no rows of tiles or numbers; check the file and the format"))
    }
}

/// Reads a maze from a file's bytes, in the format named or else the one that they look like.
///
/// The formats are `native`, `lines`, `wall-list`, `blocks`, `costs`, `movingai`, `image`, `jumps`, `dimacs` and
/// `edges`.
///
/// ```
/// use hedgerow::{ReadErrorKind, read_maze};
///
/// let maze = read_maze(b"S.#\n..G\n", None)?;
/// assert_eq!((maze.start(), maze.goals()), (0, &[5][..]));
///
/// // Bare digits could be jumps, costs or walls.
/// assert_eq!(read_maze(b"21\n13\n", None).unwrap_err().kind(), ReadErrorKind::Ambiguous);
/// assert!(read_maze(b"21\n13\n", Some("costs")).is_ok());
/// # Ok::<(), hedgerow::ReadError>(())
/// ```
pub fn read_maze(bytes: &[u8], format: Option<&str>) -> Result<Maze, ReadError> {
    let unknown = |name| {
        let known = either(FORMATS.iter().map(|format| format.name));
        ReadError::new(ReadErrorKind::Unrecognised, "", format!("{} is not a format; use {known}", text::quoted(name)))
    };
    let format = format.map(|name| Format::named(name).ok_or_else(|| unknown(name))).transpose()?;
    Ok(read_bytes("", bytes, None, &ReadOptions { format, ..ReadOptions::default() })?.maze)
}

pub(crate) fn read(input: &Input, options: &ReadOptions) -> Result<Opened, ReadError> {
    read_bytes(&input.main.name, &input.main.bytes, input.companion.as_ref(), options)
}

fn read_bytes(name: &str, bytes: &[u8], other: Option<&Source>, options: &ReadOptions) -> Result<Opened, ReadError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::too_many_bytes(name));
    }
    let is_picture = image::is_picture(bytes);
    let text = if is_picture { "".into() } else { text::decode(name, bytes)? };
    let companion = other.map(|other| text::decode(&other.name, &other.bytes)).transpose()?;
    let content = Content {
        name,
        bytes,
        text: &text,
        companion: companion.as_deref(),
        wall: options.wall.as_deref(),
        sheet: OnceCell::new(),
    };
    if text.trim_start().is_empty() && !is_picture && other.is_none() {
        return Err(ReadError::new(ReadErrorKind::Unrecognised, name, "it is empty; give a file with a maze in it"));
    }
    let format = options.format.map_or_else(|| recognise(&content), Ok)?;
    open(format, &content, options).map_err(|fault| match other.zip(content.companion) {
        Some((other, text)) if fault.points_into(text) => fault.in_file(&other.name, text),
        _ => fault.in_file(name, &text),
    })
}

fn recognise(content: &Content) -> Result<&'static Format, ReadError> {
    let (mut candidates, mut likely) = (Vec::new(), None);
    for &format in FORMATS {
        match (format.recognise)(content) {
            Claim::Sure => return Ok(format),
            Claim::Likely => likely = likely.or(Some(format)),
            Claim::Possible => candidates.push(format),
            Claim::No => {}
        }
    }
    if let Some(format) = likely {
        return Ok(format);
    }
    if candidates.is_empty() {
        let message = "it looks like no maze that hedgerow knows; if it is one, name its format with --as, \
                       or its wall characters with --wall";
        return Err(ReadError::new(ReadErrorKind::Unrecognised, content.name, message));
    }
    let flags = either(candidates.iter().map(|format| format!("--as {}", format.name)));
    let message = format!("nothing in it says what its numbers mean; say so with {flags}");
    Err(ReadError::new(ReadErrorKind::Ambiguous, content.name, message).with_candidates(candidates))
}

fn open(format: &'static Format, content: &Content, options: &ReadOptions) -> Result<Opened, ParseError> {
    if options.wall.is_some() && ![&blocks::FORMAT, &costs::FORMAT].contains(&format) {
        return Err(ParseError::new(format!("{} has no wall characters to choose; leave out --wall", format.name)));
    }
    let mut draft = (format.read)(content)?;
    match (&mut draft.world, options.diagonal) {
        (World::Tiles(tiles), Some(diagonal)) if tiles.diagonal() != diagonal => tiles.set_diagonal(diagonal),
        (World::Tiles(_), _) | (_, None | Some(Diagonal::Never)) => {}
        (world, Some(_)) => {
            let noun = world.kind().noun();
            return Err(ParseError::new(format!(
                "a {noun} has no diagonal moves; use --diagonal only with a tile map"
            )));
        }
    }
    let (maze, reasons) = draft.settle(options.from.as_deref(), options.to.as_deref())?;
    Ok(Opened { maze, format, reasons })
}
