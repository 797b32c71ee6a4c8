//! From bytes to a maze: which format, then which endpoints.

use super::decode::decode;
use super::{Claim, Content, FORMATS, Format, MAX_BYTES, ParseError, ReadError, ReadErrorKind, ReadOptions};
use super::{Source, estimates, foreign, names, text};
use crate::words;
use crate::world::{Diagonal, Maze, Names, World};

/// All that one maze is read from.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub(crate) main: Source,
    /// The other file of a road map's pair.
    pub(crate) companion: Option<Source>,
}

pub(crate) struct Opened {
    pub(crate) maze: Maze,
    pub(crate) format: &'static Format,
    /// What was passed over, ignored or assumed: a printable line each, which names the file. None for a clean file.
    pub(crate) notes: Vec<String>,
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

/// Reads a maze from a file's bytes, in the format named or else the one that they look like.
///
/// The formats have the names that `hedgerow --as` takes, such as `native`, `lines`, `blocks`, `costs` and `edges`.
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
    read_maze_with_notes(bytes, format).map(|(maze, _)| maze)
}

/// Like [`read_maze`], with a note on each line, column or value that was passed over, and on whatever was assumed.
///
/// A clean file has no notes. They are for people to read, and their wording may change.
///
/// ```
/// let (maze, notes) = hedgerow::read_maze_with_notes(b"Exercise one\nS.#\n..G\n", None)?;
/// assert_eq!(maze.goals(), [5]);
/// assert_eq!(notes, ["line 1: passed over \"Exercise one\""]);
/// # Ok::<(), hedgerow::ReadError>(())
/// ```
pub fn read_maze_with_notes(bytes: &[u8], format: Option<&str>) -> Result<(Maze, Vec<String>), ReadError> {
    let unknown = |name| {
        let known = words::either(FORMATS.iter().map(|format| format.name));
        ReadError::new(ReadErrorKind::Unrecognised, "", format!("{} is not a format; use {known}", text::quoted(name)))
    };
    let format = format.map(|name| Format::named(name).ok_or_else(|| unknown(name))).transpose()?;
    let format = format.map(|format| format.name);
    let opened = read_bytes("", bytes, None, &ReadOptions { format, ..ReadOptions::default() })?;
    Ok((opened.maze, opened.notes))
}

pub(crate) fn read(input: &Input, options: &ReadOptions) -> Result<Opened, ReadError> {
    read_bytes(&input.main.name, &input.main.bytes, input.companion.as_ref(), options)
}

fn read_bytes(name: &str, bytes: &[u8], other: Option<&Source>, options: &ReadOptions) -> Result<Opened, ReadError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::too_many_bytes(name));
    }
    let decoded = decode(name, bytes);
    let text = decoded.as_deref().unwrap_or_default();
    let companion = other.map(|other| decode(&other.name, &other.bytes)).transpose()?;
    let content = Content::new(name, bytes, text, companion.as_deref(), options);
    if decoded.is_ok() && text.trim_start().is_empty() && other.is_none() {
        return Err(ReadError::new(ReadErrorKind::Unrecognised, name, "it is empty; give a file with a maze in it"));
    }
    let estimates = options.estimates.as_ref().map(|file| decode(&file.name, &file.bytes)).transpose()?;
    let others = [other.zip(companion.as_deref()), options.estimates.as_ref().zip(estimates.as_deref())];
    let placed = |error: ParseError| match others.into_iter().flatten().find(|(_, text)| error.points_into(text)) {
        Some((other, text)) => error.in_file(&other.name, text),
        None => error.in_file(name, text),
    };
    let format = match (&decoded, options.format.and_then(Format::named)) {
        // Only a format that knows these bytes by their signature can read them.
        (Err(error), named) => {
            let mut formats = FORMATS.iter().copied().filter(|&format| named.is_none_or(|named| named == format));
            formats.find(|format| (format.recognise)(&content) == Claim::Sure).ok_or_else(|| error.clone())
        }
        (Ok(_), Some(named)) => Ok(named),
        (Ok(_), None) => recognise(&content).map_err(|candidates| undecided(candidates, &content, placed)),
    };
    let opened = format.and_then(|format| Ok((format, open(format, &content, estimates.as_deref()).map_err(placed)?)));
    let (format, (maze, reasons)) = match (opened, foreign::text(text).filter(|_| options.format.is_none())) {
        (Err(error), Some((kind, remedy))) if error.kind() != ReadErrorKind::Endpoint => {
            let message = format!("it is {kind}, which hedgerow does not read; {remedy}");
            return Err(ReadError::new(ReadErrorKind::Unrecognised, name, message));
        }
        (Ok(opened), Some((kind, _))) => {
            content.notes.add(format!("it looks like {kind}, yet was read as {}", opened.0.name));
            opened
        }
        (opened, _) => opened?,
    };
    if let Some(other) = other.filter(|_| !format.takes.contains(&"--coords")) {
        content.notes.add(format!("{} takes no file of coordinates, so {} is ignored", format.name, other.name));
    }
    let notes = content.notes.into_list().map(|note| placed(note).to_string()).collect();
    Ok(Opened { maze, format, notes, reasons })
}

/// The format of a text, or else those that it might have.
fn recognise(content: &Content) -> Result<&'static Format, Vec<&'static Format>> {
    let (mut candidates, mut likely) = (Vec::new(), None);
    for &format in FORMATS {
        match (format.recognise)(content) {
            Claim::Sure => return Ok(format),
            Claim::Likely => likely = likely.or(Some(format)),
            Claim::Possible => candidates.push(format),
            Claim::No => {}
        }
    }
    likely.ok_or(candidates)
}

/// Asks the user to name the format. Each candidate is tried first, so that only those which work are offered.
fn undecided(
    candidates: Vec<&'static Format>,
    content: &Content,
    placed: impl Fn(ParseError) -> ReadError,
) -> ReadError {
    let (mut working, mut errors) = (Vec::new(), Vec::new());
    for format in candidates.into_iter().filter(|format| content.wall().is_none() || format.takes.contains(&"--wall")) {
        match open(format, content, None).map_err(&placed) {
            Err(error) if error.kind() != ReadErrorKind::Endpoint => errors.push(error),
            _ => working.push(format.name),
        }
    }
    if working.is_empty() {
        let message = "it looks like no maze that hedgerow knows; if it is one, name its format with --as, \
                       or its wall characters with --wall";
        // The reader that got furthest was the likeliest to be right.
        let furthest = errors.into_iter().max_by_key(|error| (error.line(), error.column()));
        return furthest.unwrap_or_else(|| ReadError::new(ReadErrorKind::Unrecognised, content.name, message));
    }
    let flags = words::either(working.iter().map(|name| format!("--as {name}")));
    let message = format!("nothing in it says what its numbers mean; say so with {flags}");
    ReadError::new(ReadErrorKind::Ambiguous, content.name, message).with_candidates(working)
}

/// The maze, and the rules that chose its start and its goal.
fn open(format: &Format, content: &Content, estimates: Option<&str>) -> Result<(Maze, [&'static str; 2]), ParseError> {
    let options = content.options;
    for flag in options.flags().filter(|flag| !format.takes.contains(flag)) {
        if flag == "--wall" {
            return Err(ParseError::new(format!("{} has no wall characters to choose; leave out --wall", format.name)));
        }
        content.notes.add(format!("{flag} means nothing to {}, and is ignored", format.name));
    }
    let mut draft = (format.read)(content)?;
    estimates.map(|text| estimates::apply(text, &mut draft.world, &content.notes)).transpose()?;
    if let World::Graph(graph) = &draft.world
        && let Names::Listed(listed) = graph.names()
    {
        names::note_lookalikes(listed, &content.notes);
    }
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
    let (mut maze, reasons) = draft.into_maze(options, &content.notes)?;
    let moved = options.move_ends_apart(&mut maze);
    Ok((maze, [0, 1].map(|end| if moved[end] { "farthest" } else { reasons[end] })))
}
