//! What `--json` prints. Scripts rely on these shapes, so they are types of their own.

use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::format::Opened;
use crate::render::picture::centre_line;
use crate::search::{Report, Solver, Soundness, Status};
use crate::words;
use crate::world::{Leg, Maze, Node, World};

/// Whole numbers up to here are exact in every reader of JSON.
const EXACT: u64 = 1 << 53;

/// One value and a newline. Characters that a terminal would obey, or cannot show, are escaped.
pub(super) fn line(value: &impl Serialize, ascii: bool) -> serde_json::Result<String> {
    let text = serde_json::to_string(value)? + "\n";
    if text.is_ascii() {
        return Ok(text);
    }
    let spelled = |character: char| {
        let plain = character.to_string();
        if character.is_ascii() || !ascii && words::printable(&plain) == plain {
            plain
        } else {
            plain.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect()
        }
    };
    Ok(text.chars().map(spelled).collect())
}

/// A figure without the noise that adding fractions leaves, and without `.0` when it is whole.
pub(super) struct Number(pub(super) f64);

impl Number {
    pub(super) fn milliseconds(time: Duration) -> Self {
        Self(time.as_nanos() as f64 / 1e6)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_whole = |value: f64| value.fract() == 0.0 && value <= EXACT as f64;
        let value = if is_whole(self.0) { self.0 } else { format!("{:.12e}", self.0).parse().unwrap_or(self.0) };
        if is_whole(value) { serializer.serialize_u64(value as u64) } else { serializer.serialize_f64(value) }
    }
}

/// `[x, y]` on a grid, and a node's id or name on a graph.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Place {
    Cell(u32, u32),
    /// The lower cell of a crossing, as `[x, y, "under"]`.
    Under(u32, u32, &'static str),
    Id(u64),
    Name(String),
}

impl Place {
    pub(super) fn of(world: &World, node: Node) -> Self {
        if let World::Shaped(shaped) = world {
            let (x, y) = shaped.position(node);
            return if shaped.is_under(node) { Self::Under(x, y, "under") } else { Self::Cell(x, y) };
        }
        let World::Graph(graph) = world else {
            let (x, y) = world.size().map(|size| size.position(node)).unwrap_or_default();
            return Self::Cell(x, y);
        };
        let name = graph.name(node);
        // `007` stays a name: as a number it could not be given back to `--from`.
        let id = name.parse().ok().filter(|id: &u64| *id <= EXACT && id.to_string() == name);
        id.map_or(Self::Name(name), Self::Id)
    }
}

/// Turns nodes into places as they are written, so that a long path is not held twice.
struct PathJson<'a>(&'a World, &'a [Node]);

impl Serialize for PathJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&node| Place::of(self.0, node)))
    }
}

/// A stretch of a route along one street.
#[derive(Serialize)]
struct StreetLeg<'a> {
    street: Option<&'a str>,
    from: Place,
    to: Place,
    cost: Number,
}

impl<'a> StreetLeg<'a> {
    fn all(world: &'a World, path: &[Node]) -> Option<Vec<Self>> {
        let World::Graph(graph) = world else { return None };
        let leg = |Leg { street, from, to, cost }| Self {
            street,
            from: Place::of(world, from),
            to: Place::of(world, to),
            cost: Number(cost),
        };
        Some(graph.legs(path)?.into_iter().map(leg).collect())
    }
}

/// Finds the middle of the corridors only if it is written.
struct PixelsJson<'a>(&'a Maze, &'a [Node]);

impl Serialize for PixelsJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        centre_line(self.0, self.1).unwrap_or_default().pixels.serialize(serializer)
    }
}

/// One solver's result.
#[derive(Serialize)]
pub(super) struct Solution<'a> {
    kind: &'static str,
    format: &'static str,
    solver: &'static str,
    outcome: &'static str,
    found: bool,
    shortest: bool,
    moves: Option<usize>,
    cost: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<PathJson<'a>>,
    /// An explorer's.
    #[serde(skip_serializing_if = "Option::is_none")]
    walk: Option<PathJson<'a>>,
    /// The route on the picture that the maze was read from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pixels: Option<PixelsJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    legs: Option<Vec<StreetLeg<'a>>>,
    expanded: u64,
    peak_frontier: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bounds: Vec<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    admissible: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    consistent: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    preparation_ms: Option<Number>,
    search_ms: Number,
}

impl<'a> Solution<'a> {
    pub(super) fn new(opened: &'a Opened, solver: &Solver, report: &'a Report, soundness: Option<Soundness>) -> Self {
        let world = opened.maze.world();
        Self {
            kind: world.kind().name(),
            format: opened.format.name,
            solver: solver.name,
            outcome: outcome(report.status),
            found: report.status == Status::Found,
            shortest: report.is_shortest(),
            moves: report.moves(),
            cost: report.cost.map(Number),
            path: Some(PathJson(world, &report.path)),
            pixels: opened.maze.original().map(|_| PixelsJson(&opened.maze, &report.path)),
            walk: report.walk.as_ref().map(|walk| PathJson(world, walk)),
            legs: StreetLeg::all(world, &report.path),
            expanded: report.expanded,
            peak_frontier: report.peak_frontier,
            bounds: report.bounds.iter().copied().map(Number).collect(),
            admissible: soundness.map(|soundness| soundness.overestimate.is_none()),
            consistent: soundness.map(|soundness| soundness.inconsistency.is_none()),
            preparation_ms: report.preparation_time.map(Number::milliseconds),
            search_ms: Number::milliseconds(report.time),
        }
    }

    pub(super) fn without_path(self) -> Self {
        Self { path: None, walk: None, pixels: None, legs: None, ..self }
    }
}

/// A minimum spanning tree or forest.
#[derive(Serialize)]
pub(super) struct Tree {
    pub(super) weight: Number,
    pub(super) components: usize,
    pub(super) edges: Vec<(Place, Place, Number)>,
}

/// A scenario's totals.
#[derive(Serialize)]
pub(super) struct Checked {
    pub(super) queries: usize,
    pub(super) mismatches: usize,
    pub(super) expanded: u64,
    pub(super) search_ms: Number,
}

pub(super) fn outcome(status: Status) -> &'static str {
    match status {
        Status::Found => "found",
        Status::NoPath => "no-path",
        Status::Running | Status::GaveUp => "gave-up",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_whole_or_free_of_noise() {
        let numbers = [5.0, 0.0, 0.1 + 0.2, 0.7 + 0.2 + 0.1, 123_456_789_012_345.0, 1e-7].map(Number);
        assert_eq!(line(&numbers, false).unwrap(), "[5,0,0.3,1,123456789012345,1e-7]\n");
    }

    #[test]
    fn names_are_escaped_as_far_as_the_terminal_needs() {
        assert_eq!(line(&"Ås\x1b\u{9b}", false).unwrap(), "\"Ås\\u001b\\u009b\"\n");
        assert_eq!(line(&"Ås🌲", true).unwrap(), "\"\\u00c5s\\ud83c\\udf32\"\n");
    }
}
