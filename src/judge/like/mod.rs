//! Learning from one sample how an assignment writes its mazes.
//!
//! A format's reader says what maze the sample holds. Its text is then lined up with that maze, to make a template. The
//! template must write the sample again, or the sample is refused at the first line that differs.

mod alignment;
mod grid;
mod imitation;
mod margins;
mod roads;

use std::path::Path;

use super::input_format::{Layout, Writer};
use super::promises::{Material, Promises};
use crate::format::Opened;
use crate::world::{Diagonal, World};
use crate::{mark, words};
pub(super) use grid::GridTemplate;
use imitation::{Imitation, Refusal, first_difference};
pub(super) use roads::RoadTemplate;

impl Layout {
    /// With notes for the user. `is_told_ends` if the command is given the ends, so that the file need not show them.
    pub(crate) fn like(
        file: &Path,
        bytes: &[u8],
        sample: &Opened,
        is_told_ends: bool,
    ) -> Result<(Self, Vec<String>), String> {
        let (text, maze) = (mark::decode(bytes), &sample.maze);
        let newline = if bytes.windows(2).any(|two| two == b"\r\n") { "\r\n" } else { "\n" };
        let imitation = match maze.world() {
            _ if text.contains(['\0', '\u{fffd}']) => Err(Refusal { line: 1, cause: "it is not plain text".into() }),
            World::Graph(graph) => roads::imitate(&text, graph, newline).map(|it| it.map(Writer::Roads)),
            World::Shaped(_) => Err(Refusal { line: 1, cause: "no shaped mazes are made for judging".into() }),
            _ => grid::imitate(&text, maze, newline, is_told_ends)
                .map(|it| it.map(Writer::Grid))
                .or_else(|refusal| by_its_writer(&text, sample).ok_or(refusal)),
        };
        let Imitation { writer, promises, notes } = imitation.map_err(|Refusal { line, cause }| {
            let quoted: String = text.lines().nth(line - 1).unwrap_or_default().trim().chars().take(40).collect();
            format!("line {line}, \"{}\", cannot be imitated: {cause}", words::printable(&quoted))
        })?;
        let diagonal = if let World::Tiles(tiles) = maze.world() { tiles.diagonal() } else { Diagonal::Never };
        let extension = file.extension().unwrap_or_default().to_string_lossy().into_owned();
        Ok((Self { name: sample.format.name, extension, promises, writer, diagonal }, notes))
    }
}

/// For a wall maze that is just as its format's own writer would put it.
fn by_its_writer(text: &str, sample: &Opened) -> Option<Imitation<Writer>> {
    let (format, World::Walls(walls)) = (sample.format, sample.maze.world()) else { return None };
    let is_same = |ascii| {
        format.write(&sample.maze, ascii).is_ok_and(|own| first_difference(text, &mark::decode(&own)).is_none())
    };
    let ascii = [false, true].into_iter().find(|&ascii| is_same(ascii))?;
    // Some of these formats have no place for the ends.
    let sides = [sample.maze.start(), sample.maze.goals()[0]].map(|end| grid::sides(walls.size(), end, 0));
    let sides = if sides.iter().all(|sides| sides.len() == 2) { sides } else { Default::default() };
    let promises = Promises { sides, ..Promises::none(Material::Walls) };
    Some(Imitation { writer: Writer::Format { format, ascii }, promises, notes: Vec::new() })
}
