//! The maps of the Moving AI benchmarks.

use super::markers::Markers;
use super::tiling::{Tile, Tiling};
use super::write::Fit;
use super::{Claim, Content, Draft, Format, ParseError, Writer, endpoints, numbers, scenario, text};
use crate::words;
use crate::world::{Diagonal, Kind, Maze, Size, Tiles, World};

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
fn header(text: &str) -> Result<(Size, &str), ParseError> {
    let Some(signature) = signature(text) else {
        return Err(ParseError::new(match scenario::is_scenario(text) {
            true => "it is a Moving AI scenario, not a map; run it with hedgerow scenario",
            false => "it does not begin with \"type octile\"; check the file and the format",
        }));
    };
    let (mut width, mut height) = (None, None);
    for line in text::filled_lines(text::after(text, signature)) {
        let (name, value) = text::first_word(line);
        match (name.to_ascii_lowercase().as_str(), numbers::whole(value), width.zip(height)) {
            ("width", Some(number), _) => width = Some((number, line)),
            ("height", Some(number), _) => height = Some(number),
            ("map", _, Some(((width, place), height))) => {
                return Ok((numbers::size(width, height, place)?, text::after(text, line)));
            }
            _ if text::is_comment(line) => {}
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

fn read(content: &Content) -> Result<Draft, ParseError> {
    let (size, body) = header(content.text)?;
    let (mut rows, mut costs) = (text::filled_lines(body), Vec::new());
    for row in rows.by_ref().take(size.height() as usize) {
        if let Some((_, glyph)) = text::glyphs(row).find(|&(c, _)| tile(c).is_none()) {
            return Err(ParseError::about(
                glyph,
                "is not a Moving AI tile; write . G or S for open, and @ O T or W for blocked",
            ));
        }
        if row.len() != size.width() as usize {
            let found = words::counted(row.len() as u64, "tile");
            return Err(ParseError::at(
                row,
                format!("this row has {found}, but the width is {}; correct one of them", size.width()),
            ));
        }
        costs.extend(row.chars().filter_map(tile));
    }
    let found = costs.len() / size.width() as usize + rows.filter(|row| row.chars().all(|c| tile(c).is_some())).count();
    if found != size.height() as usize {
        let found = words::counted(found as u64, "row");
        return Err(ParseError::new(format!(
            "the map has {found}, but the height is {}; check that the file is whole",
            size.height()
        )));
    }
    Ok(Draft::new(World::Tiles(Tiles::new(size, costs, Diagonal::Clear)), Markers::default()))
}

#[inline]
fn tile(glyph: char) -> Option<u32> {
    match glyph.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(1),
        '@' | 'O' | 'T' | 'W' => Some(Tiles::BLOCKED),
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
