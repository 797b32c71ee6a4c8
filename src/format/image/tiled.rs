//! A picture as tiles, and its ends, which may be given in the picture's own pixels.

use std::sync::Arc;

use super::doubt::Doubt;
use crate::format::markers::Markers;
use crate::format::{Content, Draft, ParseError, ReadErrorKind};
use crate::words;
use crate::world::{Diagonal, Node, Original, Placement, Tiles, World};

const FLAGS: [&str; 2] = ["--from", "--to"];

/// What chose an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndRule {
    Given,
    Marker,
    Opening,
    Middle,
}

pub(super) struct TiledPicture {
    pub(super) costs: Vec<u32>,
    pub(super) placement: Placement,
    /// The pixels of the start and the goal. The usual rules for tiles choose one that is missing.
    pub(super) ends: [Option<((u32, u32), EndRule)>; 2],
    /// For a scan, whose walls are thicker than the ink: how many tiles an end may be moved to get clear of them.
    pub(super) padding: Option<u32>,
    pub(super) doubts: Vec<Doubt>,
}

fn pair(text: &str) -> Option<(u32, u32)> {
    let (x, y) = text.split_once(',')?;
    Some((x.trim().trim_end_matches("px").parse().ok()?, y.trim().parse().ok()?))
}

fn given<'a>(content: &Content<'a>) -> [Option<&'a str>; 2] {
    [content.options.from.as_deref(), content.options.to.as_deref()]
}

/// The start and the goal, where the user gives them as `X,Ypx`.
pub(super) fn given_pixels(content: &Content) -> [Option<(u32, u32)>; 2] {
    given(content).map(|place| pair(place?.trim().strip_suffix("px")?))
}

impl TiledPicture {
    pub(super) fn into_draft(self, content: &Content) -> Result<Draft, ParseError> {
        let Self { costs, placement, ends, padding, doubts } = self;
        let (tiles, given) = (Tiles::new(placement.size(), costs, Diagonal::Never), given(content));
        let reach = padding.unwrap_or(1);
        let found = |(pixel, rule)| match rule {
            EndRule::Given => None,
            EndRule::Marker if padding.is_none() => Some((placement.tile(pixel)?, "marker")),
            EndRule::Marker => Some((placement.floor_near(&tiles, pixel, reach)?, "marker")),
            EndRule::Opening => Some((placement.floor_near(&tiles, pixel, reach)?, "opening")),
            EndRule::Middle => Some((placement.floor_near(&tiles, pixel, tiles.size().width() / 2)?, "middle")),
        };
        let mut chosen = ends.map(|end| found(end?));
        for (role, place) in given.into_iter().enumerate() {
            let Some(place) = place else { continue };
            let tile = padding.and_then(|reach| scanned_tile(&tiles, &placement, FLAGS[role], place, reach, content));
            let tile = tile.transpose()?;
            // Whoever starts at the way out means to end at the way in.
            let is_taken = |(other, _): (Node, _)| {
                tile.is_some_and(|tile| matches!(tiles.size().span(tile, other), (x, y) if x.max(y) <= 2 * reach))
            };
            if given[1 - role].is_none() && chosen[1 - role].is_some_and(is_taken) {
                chosen.swap(0, 1);
            }
            chosen[role] = tile.map(|tile| (tile, FLAGS[role]));
        }
        let is_given = given.map(|place| place.is_some());
        let is_open =
            |doubt: &&Doubt| !doubt.is_settled_by(is_given) && (**doubt != Doubt::NoRoute || is_given != [true; 2]);
        doubts.iter().filter(is_open).for_each(|doubt| content.notes.add(doubt.to_string()));
        let draft = Draft { chosen, ..Draft::new(World::Tiles(tiles), Markers::default()) };
        place_within(draft, placement, reach, content)
    }
}

/// The tile of a scan that the user gives as `X,Y`, with a note if that could have been meant as a pixel.
fn scanned_tile(
    tiles: &Tiles,
    placement: &Placement,
    flag: &str,
    place: &str,
    reach: u32,
    content: &Content,
) -> Option<Result<Node, ParseError>> {
    let (x, y) = pair(place)?;
    let pixel = tiles.size().node(x.into(), y.into()).map(|tile| placement.centre(tile));
    let advice = format!("for a pixel of the picture, write {x},{y}px");
    let Some((pixel, tile)) = pixel.and_then(|pixel| Some((pixel, placement.floor_near(tiles, pixel, reach)?))) else {
        let message = format!("{flag} {x},{y} is no open tile of the {} that the maze has; {advice}", tiles.size());
        return Some(Err(ParseError::new(message).of_kind(ReadErrorKind::Endpoint)));
    };
    if pixel != (x, y) {
        content.notes.add(format!("{flag} {x},{y} is a tile, which is at pixel {},{}; {advice}", pixel.0, pixel.1));
    }
    Some(Ok(tile))
}

/// Ties a draft to its picture.
pub(super) fn place(draft: Draft, placement: Placement, content: &Content) -> Result<Draft, ParseError> {
    place_within(draft, placement, 1, content)
}

/// An end that is given as a pixel moves up to `reach` tiles to get onto the floor.
fn place_within(mut draft: Draft, placement: Placement, reach: u32, content: &Content) -> Result<Draft, ParseError> {
    for (role, pixel) in given_pixels(content).into_iter().enumerate() {
        let (Some(pixel), World::Tiles(tiles)) = (pixel, &draft.world) else { continue };
        let tile = placement.floor_near(tiles, pixel, reach).ok_or_else(|| {
            let (flag, place) = (FLAGS[role], words::printable(given(content)[role].unwrap_or_default()));
            let message = format!("{flag} {place} is in a wall or outside the maze; give a pixel in a corridor");
            ParseError::new(message).of_kind(ReadErrorKind::Endpoint)
        })?;
        draft.chosen[role] = Some((tile, FLAGS[role]));
    }
    Ok(Draft { original: Some(Original { bytes: Arc::from(content.bytes), placement }), ..draft })
}
