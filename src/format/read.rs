//! From bytes to a maze: which format, then which endpoints.

use std::borrow::Cow;

use super::decode::decode;
use super::opened::Opened;
use super::readings::Trials;
use super::{Claim, Content, FORMATS, Flag, Format, MAX_BYTES, ParseError, ReadError, ReadErrorKind, ReadOptions};
use super::{Source, blocks, estimates, foreign, names, sections, stated_ends, text};
use crate::words;
use crate::world::{Diagonal, Maze, Names, World};

/// The formats that have no signature, and what a file is if it has each. Only these can be taken for one another.
const SHAPES: [(&str, &str); 9] = [
    ("lines", "walls drawn with lines"),
    ("blocks", "walls and floor"),
    ("jumps", "how far to jump"),
    ("costs", "what each tile costs"),
    ("edges", "a road a line"),
    ("matrix", "an adjacency matrix"),
    ("adjacency-list", "each node's neighbours"),
    ("hex-walls", "each cell's walls as a digit"),
    ("micromouse", "a cell's walls a line"),
];

/// All that one maze is read from.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub(crate) main: Source,
    /// The other file of a road map's pair.
    pub(crate) companion: Option<Source>,
}

impl Input {
    /// The lines of the main file; none if it is not text.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn text(&self) -> Option<Cow<'_, str>> {
        decode(&self.main.name, &self.main.bytes).ok()
    }
}

/// Reads a maze from a file's bytes, in the format named or else the one that they look like.
///
/// The formats have the names that `hedgerow --as` takes, such as `native`, `lines`, `blocks`, `costs` and `edges`.
///
/// ```
/// use hedgerow::{ReadErrorKind, read_maze};
///
/// let opened = read_maze(b"Exercise one\nS.#\n..G\n", None)?;
/// assert_eq!((opened.maze.start(), opened.maze.goals()), (0, &[5][..]));
/// assert_eq!(opened.notes, ["line 1: passed over \"Exercise one\""]);
///
/// // Bare digits could be jumps, costs or walls.
/// assert_eq!(read_maze(b"21\n13\n", None).unwrap_err().kind(), ReadErrorKind::Ambiguous);
/// assert!(read_maze(b"21\n13\n", Some("costs")).is_ok());
/// # Ok::<(), hedgerow::ReadError>(())
/// ```
pub fn read_maze(bytes: &[u8], format: Option<&str>) -> Result<Opened, ReadError> {
    let unknown = |name| {
        let known = words::either(FORMATS.iter().map(|format| format.name));
        ReadError::new(ReadErrorKind::Unrecognised, "", format!("{} is not a format; use {known}", text::quoted(name)))
    };
    let format = format.map(|name| Format::named(name).ok_or_else(|| unknown(name))).transpose()?;
    let format = format.map(|format| format.name);
    read_bytes("", bytes, None, &ReadOptions { format, ..ReadOptions::default() })
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn read(input: &Input, options: &ReadOptions) -> Result<Opened, ReadError> {
    read_bytes(&input.main.name, &input.main.bytes, input.companion.as_ref(), options)
}

fn read_bytes(name: &str, bytes: &[u8], other: Option<&Source>, options: &ReadOptions) -> Result<Opened, ReadError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::too_many_bytes(name));
    }
    let decoded = decode(name, bytes);
    let whole = decoded.as_deref().unwrap_or_default();
    let companion = other.map(|other| decode(&other.name, &other.bytes)).transpose()?;
    if decoded.is_ok() && whole.trim_start().is_empty() && other.is_none() {
        return Err(ReadError::new(ReadErrorKind::Unrecognised, name, "it is empty; give a file with a maze in it"));
    }
    let estimates = options.estimates.as_ref().map(|file| decode(&file.name, &file.bytes)).transpose()?;
    let others = [other.zip(companion.as_deref()), options.estimates.as_ref().zip(estimates.as_deref())];
    let placed = |error: ParseError| match others.into_iter().flatten().find(|(_, text)| error.points_into(text)) {
        Some((other, text)) => error.in_file(&other.name, text),
        None => error.in_file(name, whole),
    };
    let read_once = |options: &ReadOptions| {
        let text = match (options.lines, &decoded) {
            (None, _) => whole,
            (Some(_), Err(_)) => return Err(placed(ParseError::new("it is not text, so it has no lines to choose"))),
            (Some(range), Ok(_)) => range.cut(whole).ok_or_else(|| {
                placed(ParseError::new(format!("it has only {}", words::counted(whole.lines().count() as u64, "line"))))
            })?,
        };
        let bytes = if options.lines.is_some() { text.as_bytes() } else { bytes };
        let content = Content::new(name, bytes, [text, whole], companion.as_deref(), options);
        let format = match (&decoded, options.format.and_then(Format::named)) {
            // Only a format that knows these bytes by their signature can read them.
            (Err(error), named) => {
                let mut formats = FORMATS.iter().copied().filter(|&format| named.is_none_or(|named| named == format));
                formats.find(|format| (format.recognise)(&content) == Claim::Sure).ok_or_else(|| error.clone())?
            }
            (Ok(_), Some(named)) => named,
            (Ok(_), None) => recognise(&content).map_err(placed)?,
        };
        let (maze, reasons) =
            open(format, &content, estimates.as_deref()).map_err(|error| placed(explained(error, format, &content)))?;
        if let Some(other) = other.filter(|_| !format.takes.contains(&"--coords")) {
            content.notes.add(format!("{} takes no file of coordinates, so {} is ignored", format.name, other.name));
        }
        let notes = content.notes.into_list().map(|note| placed(note).cause()).collect();
        Ok(Opened { maze, format, notes, reasons })
    };
    // A picture is slow to read, so its reader vouches for what it offers.
    if decoded.is_ok() { Trials::new(&read_once, whole.len()).settle(options) } else { read_once(options) }
}

fn shape_of(format: &Format) -> Option<&'static str> {
    SHAPES.iter().find(|(name, _)| *name == format.name).map(|(_, meaning)| *meaning)
}

/// How strongly each format claims a text, of those that the user's flags leave.
fn claims<'a>(content: &'a Content) -> impl Iterator<Item = (&'static Format, Claim)> + 'a {
    let is_other_json = || foreign::is_json(content.text) && !content.is_program();
    let is_left = move |format: &Format| {
        let mut telling = content.options.flags().filter(|flag| ["--wall", "--columns"].contains(flag));
        shape_of(format).is_none() || telling.all(|flag| format.takes.contains(&flag)) && !is_other_json()
    };
    FORMATS.iter().filter(move |format| is_left(format)).map(|&format| (format, (format.recognise)(content)))
}

/// The format of a text, or else the question of which it has.
fn recognise(content: &Content) -> Result<&'static Format, ParseError> {
    let mut claimants = Vec::new();
    for (format, claim) in claims(content).filter(|(_, claim)| *claim != Claim::No) {
        claimants.push((format, claim));
        if claim == Claim::Sure {
            break;
        }
    }
    let strongest =
        [Claim::Sure, Claim::Likely].iter().find_map(|wanted| claimants.iter().find(|(_, claim)| claim == wanted));
    if strongest.is_none_or(|(format, _)| shape_of(format).is_some()) && foreign::text(content.text).is_none() {
        content.array().map_or(Ok(()), |grid| grid.check_alone(content))?;
    }
    let formats = claimants.iter().map(|&(format, _)| format);
    match (strongest, foreign::text(content.text)) {
        (Some(&(format, _)), kind) if kind.is_none() || shape_of(format).is_none() => Ok(format),
        (Some(&(format, _)), Some(refusal)) => Err(offer_formats(refusal, &[format], content)),
        (_, Some(refusal)) => Err(refusal),
        _ if claimants.is_empty() => {
            let error = ParseError::new(foreign::unknown(content.text)).of_kind(ReadErrorKind::Unrecognised);
            Err(sections::offer(blocks::offer_walls(error, &blocks::likely_walls(content)), content))
        }
        _ => {
            let question =
                ParseError::new("nothing in it says what its numbers mean").of_kind(ReadErrorKind::Ambiguous);
            let question = offer_formats(question, &formats.collect::<Vec<_>>(), content);
            // A part is worth offering only if the whole is no table of numbers.
            let is_table = content.grid().is_ok_and(|grid| grid.is_even());
            Err(if is_table { question } else { sections::offer(question, content) })
        }
    }
}

/// A reader's complaint, with the offers that need no knowledge of its format.
fn explained(error: ParseError, format: &Format, content: &Content) -> ParseError {
    let is_guessed = content.options.format.is_none();
    if error.has_offers() {
        error
    } else if error.kind() != ReadErrorKind::Malformed {
        let may_be_inverted = error.kind() == ReadErrorKind::Endpoint && format.name == "blocks" && has_bits(content);
        if may_be_inverted { error.offer("0 is a wall", [Flag::Wall("0".into())]) } else { error }
    } else if let Some(refusal) = foreign::text(content.text).filter(|_| is_guessed) {
        refusal
    } else if shape_of(format).is_none() {
        error
    } else {
        let rivals = claims(content)
            .take_while(|_| is_guessed && format.name != "lines")
            .filter(|&(other, claim)| other != format && claim != Claim::No);
        sections::offer(offer_formats(error, &rivals.map(|(other, _)| other).collect::<Vec<_>>(), content), content)
    }
}

/// Whether it is a matrix of 0 and 1, and the user has not said which is the wall.
fn has_bits(content: &Content) -> bool {
    content.wall().is_none() && content.grid().is_ok_and(|grid| grid.has_only_bits())
}

fn offer_formats(mut error: ParseError, formats: &[&'static Format], content: &Content) -> ParseError {
    let walls = if formats.contains(&&blocks::FORMAT) { blocks::likely_walls(content) } else { Vec::new() };
    let has_zero = || content.wall().is_none() && content.grid().is_ok_and(|grid| grid.has_cell(|cell| cell == "0"));
    for (name, meaning) in SHAPES.into_iter().filter(|(name, _)| formats.iter().any(|format| format.name == *name)) {
        error = match name {
            "blocks" if !walls.is_empty() => blocks::offer_walls(error, &walls),
            // Nobody means a matrix of bits as these.
            "jumps" | "costs" | "edges" if has_bits(content) && !walls.is_empty() => error,
            "costs" if has_zero() => error
                .offer(meaning, [Flag::As(name)])
                .offer("costs, and 0 is a wall", [Flag::As(name), Flag::Wall("0".into())]),
            _ => error.offer(meaning, [Flag::As(name)]),
        };
    }
    error
}

/// The maze, and the rules that chose its start and its goal.
fn open(format: &Format, content: &Content, estimates: Option<&str>) -> Result<(Maze, [&'static str; 2]), ParseError> {
    let options = content.options;
    for flag in options.flags().filter(|flag| !format.takes.contains(flag)) {
        if let Some(noun) = [("--wall", "wall characters"), ("--columns", "columns")].iter().find(|own| own.0 == flag) {
            return Err(ParseError::new(format!("{} has no {} to choose", format.name, noun.1))
                .of_kind(ReadErrorKind::Unrecognised));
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
            let message = format!("a {noun} has no diagonal moves; only a tile map has");
            return Err(ParseError::new(message).of_kind(ReadErrorKind::Unrecognised));
        }
    }
    let aside = content.notes.aside();
    if !aside.is_empty() {
        stated_ends::heed(&aside, content.text, &draft.world, content.notes.is_program.get(), &mut draft.markers);
    }
    let (mut maze, reasons) = draft.into_maze(options, &content.notes)?;
    let moved = options.move_ends_apart(&mut maze);
    Ok((maze, [0, 1].map(|end| if moved[end] { "farthest" } else { reasons[end] })))
}
