//! The maps of the Moving AI benchmarks.

use super::decode::decode;
use super::descriptor::Fit;
use super::markers::Markers;
use super::tiling::{Tile, Tiling};
use super::{Claim, Content, Draft, Format, Notes, ParseError, ReadErrorKind, Source, Writer};
use super::{endpoints, numbers, scenario, text};
use crate::words;
use crate::world::{Diagonal, Endpoint, Kind, Maze, Node, Size, Tiles, World};

pub(super) static FORMAT: Format = Format {
    name: "movingai",
    summary: "a Moving AI benchmark map, with diagonal moves",
    takes: &[],
    recognise: |content| Claim::sure_if(signature(content.text).is_some() || scenario::is_scenario(content.text)),
    read,
    writer: Some(Writer { extensions: &["map"], kinds: &[Kind::Tiles, Kind::Walls], fit, write }),
};

fn signature(text: &str) -> Option<&str> {
    let is_signature = |line: &&str| {
        let (name, value) = text::first_word(line);
        name.eq_ignore_ascii_case("type") && value.get(..6).is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
    };
    text::head(text).take(20).find(is_signature)
}

/// The size, and the text of the rows.
fn header<'a>(text: &'a str, notes: &Notes) -> Result<(Size, &'a str), ParseError> {
    let Some(signature) = signature(text) else {
        return Err(ParseError::new(match scenario::is_scenario(text) {
            true => "it is a Moving AI scenario, not a map; run it with hedgerow scenario",
            false => "it does not begin with \"type octile\"; check the file and the format",
        }));
    };
    let kind = text::first_word(signature).1;
    if !kind.eq_ignore_ascii_case("octile") {
        let kind = text::quoted(kind);
        let message =
            format!("it is a Moving AI map of type {kind}, which hedgerow does not read; use one of type octile");
        return Err(ParseError::at(signature, message).of_kind(ReadErrorKind::Unrecognised));
    }
    notes.pass_over(text::lines_around(text, signature).0);
    let (mut width, mut height) = (None, None);
    for line in text::filled_lines(text::after(text, signature)) {
        let (name, value) = text::first_word(line);
        match (name.to_ascii_lowercase().as_str(), numbers::whole(value), width.zip(height)) {
            ("width", Some(number), _) if width.is_none() => width = Some((number, line)),
            ("height", Some(number), _) if height.is_none() => height = Some(number),
            ("map", _, Some(((width, place), height))) => {
                return Ok((numbers::size(width, height, place)?, text::after(text, line)));
            }
            _ if text::is_comment(line) => notes.pass_over(line),
            _ => {
                return Err(ParseError::about(
                    line,
                    "does not belong in the header; write height N, width N and then map",
                ));
            }
        }
    }
    Err(ParseError::new("it has no line \"map\"; check that the file is whole"))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Surface {
    Ground,
    /// It can be crossed, but not entered from the ground.
    Water,
    Blocked,
}

/// The floor is the ground, or the water if the start is on it.
fn read(content: &Content) -> Result<Draft, ParseError> {
    let (size, surfaces) = surfaces(content.text, &content.notes)?;
    let dry = tiles(size, &surfaces, Surface::Ground);
    if !surfaces.contains(&Surface::Water) {
        return Ok(Draft::new(dry, Markers::default()));
    }
    let wet = tiles(size, &surfaces, Surface::Water);
    let is_on = |world: &World, place: &Option<String>| {
        place.as_ref().map(|place| world.locate(Endpoint::Start, place).is_ok())
    };
    let (from, to) = (&content.options.from, &content.options.to);
    let is_afloat = is_on(&wet, from).or(is_on(&wet, to)).unwrap_or(dry.open_count() == 0);
    let (floor, other) = if is_afloat { (wet, dry) } else { (dry, wet) };
    if is_on(&floor, from) == Some(true) && is_on(&other, to) == Some(true) {
        let (start, goal) = if is_afloat { ("water", "ground") } else { ("ground", "water") };
        let message =
            format!("the start is on {start} and the goal on {goal}, and no move joins the two; choose both on one");
        return Err(ParseError::new(message).of_kind(ReadErrorKind::Endpoint));
    }
    if is_afloat {
        content.notes.add("the start is on water, so water is the floor and the ground is blocked");
    }
    Ok(Draft::new(floor, Markers::default()))
}

impl Source {
    /// A Moving AI map as a search sees it that starts on water; none if it has no water.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn water_map(&self) -> Option<Maze> {
        let text = decode(&self.name, &self.bytes).ok()?;
        let (size, surfaces) = surfaces(&text, &Notes::default()).ok()?;
        let first = surfaces.iter().position(|&surface| surface == Surface::Water)? as Node;
        Maze::new(tiles(size, &surfaces, Surface::Water), first, vec![first]).ok()
    }
}

fn tiles(size: Size, surfaces: &[Surface], floor: Surface) -> World {
    let costs = surfaces.iter().map(|&surface| if surface == floor { 1 } else { Tiles::BLOCKED });
    World::Tiles(Tiles::new(size, costs.collect(), Diagonal::Clear))
}

fn surfaces(text: &str, notes: &Notes) -> Result<(Size, Vec<Surface>), ParseError> {
    let (size, body) = header(text, notes)?;
    let (mut rows, mut surfaces) = (text::filled_lines(body), Vec::new());
    for row in rows.by_ref().take(size.height() as usize) {
        if let Some((_, glyph)) = text::glyphs(row).find(|&(c, _)| surface(c).is_none()) {
            let complaint = "is not a Moving AI tile; write . G or S for ground, W for water, and @ O or T for blocked";
            return Err(ParseError::about(glyph, complaint));
        }
        if row.len() != size.width() as usize {
            let (found, width) = (words::counted(row.len() as u64, "tile"), size.width());
            return Err(ParseError::at(
                row,
                format!("this row has {found}, but the width is {width}; correct one of them"),
            ));
        }
        surfaces.extend(row.chars().filter_map(surface));
    }
    let mut found = surfaces.len() / size.width() as usize;
    for line in rows {
        if line.chars().all(|c| surface(c).is_some()) { found += 1 } else { notes.pass_over(line) }
    }
    if found != size.height() as usize {
        let (found, height) = (words::counted(found as u64, "row"), size.height());
        return Err(ParseError::new(format!(
            "the map has {found}, but the height is {height}; check that the file is whole"
        )));
    }
    Ok((size, surfaces))
}

#[inline]
fn surface(glyph: char) -> Option<Surface> {
    match glyph.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Surface::Ground),
        'W' => Some(Surface::Water),
        '@' | 'O' | 'T' => Some(Surface::Blocked),
        _ => None,
    }
}

fn fit(maze: &Maze) -> Fit {
    let World::Tiles(tiles) = maze.world() else {
        let loss = "makes each wall a tile, has no start or goal, and opens with diagonal moves";
        return Tiling::lack(maze).unwrap_or(Fit::Omits(loss));
    };
    match (Tiling::lack(maze), tiles.diagonal()) {
        (Some(refusal), _) => refusal,
        (_, Diagonal::Cut) => Fit::Lacks("diagonal moves that cut corners"),
        (_, Diagonal::Never) => {
            Fit::Omits("has no start or goal, and opens with diagonal moves unless given --diagonal never")
        }
        _ if endpoints::are_default(maze) => Fit::Whole,
        _ => Fit::Omits("has no start or goal; give them with --from and --to"),
    }
}

fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let Some(tiling) = Tiling::new(maze) else { return Vec::new() };
    let (width, height) = (tiling.size.width(), tiling.size.height());
    let mut text = format!("type octile\nheight {height}\nwidth {width}\nmap\n").into_bytes();
    tiling.push_rows(&mut text, |tile| if let Tile::Wall = tile { b'@' } else { b'.' });
    text
}
