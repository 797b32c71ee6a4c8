//! JSON that lists each inner wall as the two cells that it parts.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::descriptor::{Fit, TOO_LONG};
use super::literal::{self, TokenKind};
use super::markers::Markers;
use super::{Claim, Content, Draft, Format, MAX_BYTES, ParseError, Writer, numbers, text};
use crate::world::{Direction, Endpoint, Kind, Maze, Size, Walls, World};

pub(super) static FORMAT: Format = Format {
    name: "wall-list",
    summary: "JSON with the size and each wall as two cells",
    takes: &[],
    recognise,
    read,
    writer: Some(Writer { extensions: &["json"], kinds: &[Kind::Walls], fit, write }),
};

/// Other JSON may call the rows of a grid its walls.
fn recognise(content: &Content) -> Claim {
    let Some(json) = objects(content.text) else { return Claim::No };
    let mut keys = literal::tokens(json).take(200).filter(|token| token.kind == TokenKind::Text);
    let is_own = |key: &str| ["walls", "maxrow", "maxrows", "maxcol", "maxcols"].contains(&text::folded(key).as_str());
    let walls = json.get(..1 << 12).unwrap_or(json).split_once("\"walls\"").map_or("", |(_, rest)| rest);
    let has_rows =
        walls.split(']').next().is_some_and(|first| first.matches(',').count() > 1 && first.matches('[').count() == 2);
    Claim::sure_if(keys.any(|key| is_own(key.value)) && !has_rows)
}

/// The text from the first line that opens an object with a key.
fn objects(text: &str) -> Option<&str> {
    let rest = &text[text::offset(text, text::head(text).take(20).find(|line| line.starts_with('{'))?)..];
    let mut tokens = rest[1..].split_inclusive([':', ',', '}']);
    tokens.next().is_some_and(|key| key.ends_with(':')).then(|| rest.trim_end().trim_end_matches('`'))
}

/// A cell's number or a side's length, which some programs write as `3.0` or `"3"`.
#[derive(Clone, Copy)]
struct Whole(u32);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(0))
    }
}

impl Visitor<'_> for Whole {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a whole number")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        Ok(Self(number.try_into().unwrap_or(u32::MAX)))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self, E> {
        let whole = (number >= 0.0 && number.fract() == 0.0).then_some(Self(number as u32));
        whole.ok_or_else(|| E::custom("expected a whole number"))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        self.visit_f64(text.trim().parse().unwrap_or(-1.0))
    }
}

/// What the objects of a file hold between them.
#[derive(Default)]
struct Fields {
    rows: Option<Whole>,
    columns: Option<Whole>,
    walls: Option<Vec<[Whole; 2]>>,
    start: Option<Whole>,
    end: Option<Whole>,
    /// The keys that mean nothing here.
    others: Vec<String>,
}

impl<'de> Visitor<'de> for &mut Fields {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let is_repeated = match text::folded(&key).as_str() {
                "maxrow" | "maxrows" | "rows" | "height" => fill(&mut self.rows, map.next_value()?),
                "maxcol" | "maxcols" | "cols" | "columns" | "width" => fill(&mut self.columns, map.next_value()?),
                "walls" => fill(&mut self.walls, map.next_value()?),
                "start" | "from" => fill(&mut self.start, map.next_value()?),
                "end" | "goal" | "finish" | "to" => fill(&mut self.end, map.next_value()?),
                _ => {
                    self.others.push(key);
                    map.next_value().map(|IgnoredAny| false)?
                }
            };
            if is_repeated {
                return Err(de::Error::custom("expected this key only once"));
            }
        }
        Ok(())
    }
}

/// Says whether the slot was already full.
fn fill<T>(slot: &mut Option<T>, value: Option<T>) -> bool {
    std::mem::replace(slot, value).is_some()
}

fn parse(json: &str) -> Result<Fields, ParseError> {
    let (mut fields, mut parser) = (Fields::default(), serde_json::Deserializer::from_str(json));
    while parser.end().is_err() {
        parser.deserialize_map(&mut fields).map_err(|error| {
            let (place, cause) = text::json_error(json, &error);
            let remedy = if error.is_eof() { "; check that the file is whole" } else { "" };
            ParseError::at(
                place,
                format!("the JSON is not a list of walls between numbered cells here ({cause}){remedy}"),
            )
        })?;
    }
    Ok(fields)
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let json = objects(content.text).unwrap_or(content.text);
    let Fields { rows, columns, walls: pairs, start, end, others } = parse(json)?;
    content.notes.pass_over_around(content.text, json);
    others.iter().for_each(|key| content.notes.add(format!("ignored the key {}", text::quoted(key))));
    let missing = |key| ParseError::new(format!("the JSON has no \"{key}\", which a list of walls needs"));
    let (rows, columns) = (rows.ok_or_else(|| missing("maxRow"))?, columns.ok_or_else(|| missing("maxCol"))?);
    let size = Size::counted(columns.0.into(), rows.0.into())?;
    let pairs = pairs.ok_or_else(|| missing("walls"))?;
    let mut walls = Walls::open(size);
    for (index, [Whole(a), Whole(b)]) in pairs.into_iter().enumerate() {
        let (low, high) = (a.min(b), a.max(b));
        let parts = |&side: &Direction| high <= size.last() && size.neighbour(low, side) == Some(high);
        let Some(side) = [Direction::East, Direction::South].into_iter().find(parts) else {
            let place = json.find("\"walls\"").and_then(|key| json[key..].matches('[').nth(index + 1)).unwrap_or(json);
            let cause = format!("cells {a} and {b} are not neighbours in a maze of {size}");
            return Err(ParseError::at(
                place,
                format!("{cause}; number the cells row by row, from 0 to {}", size.last()),
            ));
        };
        walls.set_open(low, side, false);
    }
    let world = World::Walls(walls);
    let locate = |role, cell: Option<Whole>| cell.map(|cell| world.locate(role, &cell.0.to_string())).transpose();
    let mut markers = Markers::default();
    markers.start = locate(Endpoint::Start, start).map_err(ParseError::from);
    markers.goals = locate(Endpoint::Goal, end).map(Vec::from_iter).map_err(ParseError::from);
    Ok(Draft::new(world, markers))
}

fn fit(maze: &Maze) -> Fit {
    match maze.world() {
        _ if maze.goals().len() > 1 => Fit::Lacks("several goals"),
        World::Walls(walls) if least_bytes(walls) > MAX_BYTES => Fit::Exceeds(TOO_LONG),
        _ => Fit::Whole,
    }
}

/// A little under the length of the file, and far quicker to find.
fn least_bytes(walls: &Walls) -> u64 {
    let size = walls.size();
    let row_bytes = |y| {
        let (first, last) = (size.at(0, y), size.at(size.width() - 1, y));
        let standing = |side| (first..last).map(|cell| u32::from(!walls.is_open(cell, side))).sum::<u32>();
        let pair = "[, ], ".len() as u32 + 2 * (first.max(1).ilog10() + 1);
        u64::from(standing(Direction::East) + standing(Direction::South)) * u64::from(pair)
    };
    (0..size.height() - 1).map(row_bytes).sum()
}

fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let World::Walls(walls) = maze.world() else { return Vec::new() };
    let (rows, columns) = (walls.size().height(), walls.size().width());
    let mut text = format!(r#"{{"maxRow": {rows}, "maxCol": {columns}, "walls": ["#).into_bytes();
    for (index, (a, b)) in walls.pairs().enumerate() {
        text.extend(if index == 0 { &b"["[..] } else { b", [" });
        numbers::push(&mut text, a, 0);
        text.extend(b", ");
        numbers::push(&mut text, b, 0);
        text.push(b']');
    }
    let (start, end) = (maze.start(), maze.goals()[0]);
    text.extend(format!("], \"start\": {start}, \"end\": {end}}}\n").bytes());
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{WriteErrorKind, write_maze};

    fn closed(side: u64) -> Maze {
        Maze::new(World::Walls(Walls::closed(Size::counted(side, side).unwrap())), 0, vec![1]).unwrap()
    }

    #[test]
    fn the_length_is_foreseen_closely_and_never_overstated() {
        let maze = closed(300);
        let World::Walls(walls) = maze.world() else { unreachable!() };
        let length = write(&maze, false).len() as u64;
        assert!((length * 99 / 100..=length).contains(&least_bytes(walls)));
    }

    #[test]
    fn a_list_past_the_limit_is_neither_written_nor_suggested() {
        let maze = closed(5100);
        for format in ["wall-list", "blocks"] {
            let error = write_maze(&maze, format).unwrap_err();
            assert_eq!(error.kind(), WriteErrorKind::TooLarge);
            assert!(error.to_string().ends_with("; use native (.maze) or lines (.txt)"), "{error}");
        }
    }
}
