//! A grid too large to draw shape by shape, as pixels.

use image::{Rgb, RgbImage};

use super::drawing::{Drawing, LONGEST_SIDE};
use super::grid::CellGrid;
use super::palette::{self, Colour};
use super::scene::Scene;
use crate::world::{Direction, Maze, Walls, World};

/// The most cells along a side, and in all, of a wall maze that is drawn alone.
const LONGEST_BARE: u32 = 4096;
const MOST_BARE: usize = 2048 * 2048;

pub(super) fn draw(world: &World, maze: &Maze, scene: &Scene) -> Drawing {
    let size = world.size().expect("a road map always has a drawing of its own");
    let (width, height) = (size.width(), size.height());
    let (mut drawing, pitch) = match world {
        // At the size of an animation, walls of one pixel would only darken the search.
        World::Walls(walls) if 2 * width.max(height) < LONGEST_SIDE && !scene.is_frame => {
            let (drawing, pitch) = paint(2 * width + 1, 2 * height + 1, scene, |x, y| lattice(walls, scene, x, y));
            (drawing, 2.0 * pitch)
        }
        // Without its walls a bare maze would be blank, so its picture grows.
        World::Walls(walls) if scene.is_bare() && width.max(height) <= LONGEST_BARE && size.cells() <= MOST_BARE => {
            let pixel = |x, y| Rgb(lattice(walls, scene, x, y).0);
            (Drawing::of_pixels(RgbImage::from_fn(2 * width + 1, 2 * height + 1, pixel), 1), 2.0)
        }
        World::Tiles(tiles) => {
            let (mut drawing, pitch) = paint(width, height, scene, |x, y| scene.tile_colour(tiles, size.at(x, y)));
            drawing.omission = (width.max(height) > most_pixels(scene)).then_some("single tiles");
            (drawing, pitch)
        }
        _ => {
            let (mut drawing, pitch) = paint(width, height, scene, |x, y| scene.colour(size.at(x, y)));
            drawing.omission = Some(if matches!(world, World::Walls(_)) { "the walls" } else { "the numbers" });
            drawing.is_blank = scene.is_bare();
            (drawing, pitch)
        }
    };
    let cells = CellGrid { size, pitch };
    cells.frame(&mut drawing);
    cells.route(&mut drawing, maze, scene);
    cells.annotate(&mut drawing, scene, |cell| scene.colour(cell));
    drawing
}

/// Along a side.
fn most_pixels(scene: &Scene) -> u32 {
    if scene.is_frame { LONGEST_SIDE / 2 } else { LONGEST_SIDE }
}

/// A wall maze with a pixel for each cell, wall and post.
fn lattice(walls: &Walls, scene: &Scene, x: u32, y: u32) -> Colour {
    let arms = walls.corner(x / 2, y / 2);
    let is_wall = match (x % 2, y % 2) {
        (0, 0) => arms != 0,
        (1, 0) => arms & Direction::East.bit() != 0,
        (0, _) => arms & Direction::South.bit() != 0,
        _ => false,
    };
    if is_wall { palette::INK } else { scene.colour(walls.size().at(x / 2, y / 2)) }
}

/// Enlarges or averages a grid of colours to fit, and says how far apart they then lie.
fn paint(width: u32, height: u32, scene: &Scene, colour: impl Fn(u32, u32) -> Colour) -> (Drawing, f32) {
    let (side, most) = (width.max(height), most_pixels(scene));
    // Averages are noisy and compress badly, so there are fewer of them.
    let block = if side <= most { 1 } else { side.div_ceil(most / 2) };
    let zoom = most / side.div_ceil(block) * (LONGEST_SIDE / most);
    // In an animation one cell stands for its block, since an average would change in every frame.
    let span = if scene.is_frame { 1 } else { block };
    let image = RgbImage::from_fn(width.div_ceil(block), height.div_ceil(block), |column, row| {
        let (xs, ys) = (column * block..width.min(column * block + span), row * block..height.min(row * block + span));
        let (mut sums, count) = ([0; 3], xs.len() * ys.len());
        for Colour(channels) in ys.flat_map(|y| xs.clone().map(move |x| (x, y))).map(|(x, y)| colour(x, y)) {
            sums.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += usize::from(channel));
        }
        Rgb(sums.map(|sum| (sum / count) as u8))
    });
    (Drawing::of_pixels(image, zoom), zoom as f32 / block as f32)
}
