//! The pictures that hedgerow writes, which read back tile for tile.
//!
//! The start is a square of a colour of its own. Its side gives the scale, so nothing has to be cropped or guessed.

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, Rgba, RgbaImage};

use crate::format::Draft;
use crate::format::descriptor::Fit;
use crate::format::markers::{self, Markers};
use crate::format::tiling::{Tile, Tiling};
use crate::world::{Diagonal, Endpoint, Maze, Placement, Size, Tiles, World};

const WALL: [u8; 3] = [0, 0, 0];
const FLOOR: [u8; 3] = [255, 255, 255];
const GOAL: [u8; 3] = [255, 133, 91];
/// The longest side that small mazes are scaled up to, and the most pixels that a tile's side then takes.
const SIDE: u32 = 1024;
const MOST_SCALE: u32 = 16;

/// Three greens that look alike tell the three rules apart.
fn start_colour(diagonal: Diagonal) -> [u8; 3] {
    [61, 203, 131 + diagonal as u8]
}

pub(super) fn fit(maze: &Maze) -> Fit {
    match maze.world() {
        World::Tiles(_) => Tiling::lack(maze).or(markers::overlap(maze).map(Fit::Lacks)).unwrap_or(Fit::Whole),
        _ => Tiling::fit(maze),
    }
}

pub(super) fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let Some(tiling) = Tiling::new(maze) else { return Vec::new() };
    let (width, height) = (tiling.size.width(), tiling.size.height());
    let scale = (SIDE / width.max(height)).clamp(1, MOST_SCALE);
    let diagonal = if let World::Tiles(tiles) = maze.world() { tiles.diagonal() } else { Diagonal::Never };
    let colour = |x, y| match tiling.tile(x / scale, y / scale) {
        Tile::Wall => WALL,
        Tile::Floor => FLOOR,
        Tile::Endpoint(Endpoint::Start) => start_colour(diagonal),
        Tile::Endpoint(Endpoint::Goal) => GOAL,
    };
    let (width, height) = (width * scale, height * scale);
    let pixels: Vec<[u8; 3]> = (0..height).flat_map(|y| (0..width).map(move |x| colour(x, y))).collect();
    let mut png = Vec::new();
    let encoded = PngEncoder::new(&mut png).write_image(pixels.as_flattened(), width, height, ExtendedColorType::Rgb8);
    encoded.expect("a picture within the limits encodes to memory");
    png
}

/// None unless the picture is one of these, unchanged but for whole tiles.
pub(super) fn read(picture: &RgbaImage) -> Option<(Draft, Placement)> {
    let opaque = |[red, green, blue]: [u8; 3]| Rgba([red, green, blue, 255]);
    let rule = |pixel: &Rgba<u8>| Diagonal::ALL.into_iter().find(|&rule| *pixel == opaque(start_colour(rule)));
    let (x, y, diagonal) = picture.enumerate_pixels().find_map(|(x, y, pixel)| Some((x, y, rule(pixel)?)))?;
    let scale = (x..picture.width()).take_while(|&x| rule(picture.get_pixel(x, y)).is_some()).count() as u32;
    let is_squared = |(x, y, pixel): (u32, u32, &Rgba<u8>)| pixel == picture.get_pixel(x - x % scale, y - y % scale);
    let is_whole = picture.width().is_multiple_of(scale) && picture.height().is_multiple_of(scale);
    if !is_whole || scale > 1 && !picture.enumerate_pixels().all(is_squared) {
        return None;
    }
    let size = Size::new(picture.width() / scale, picture.height() / scale).ok()?;
    let (start, mut goals) = (size.at(x / scale, y / scale), Vec::new());
    let cost = |tile| {
        let (x, y) = size.position(tile);
        match *picture.get_pixel(x * scale, y * scale) {
            pixel if pixel == opaque(WALL) => return Some(Tiles::BLOCKED),
            pixel if pixel == opaque(GOAL) => goals.push(tile),
            pixel if pixel != opaque(FLOOR) && tile != start => return None,
            _ => {}
        }
        Some(1)
    };
    let costs = (0..=size.last()).map(cost).collect::<Option<_>>()?;
    let draft = Draft::new(World::Tiles(Tiles::new(size, costs, diagonal)), Markers::new(Some(start), goals));
    let edges = |count| (0..=count).map(|tile| tile * scale).collect();
    Some((draft, Placement::new(edges(size.width()), edges(size.height())).ok()?))
}
