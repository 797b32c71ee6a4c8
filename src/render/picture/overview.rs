//! A grid too large to draw shape by shape, as pixels.

use image::{Rgb, RgbImage};

use super::Scene;
use super::drawing::{Drawing, LONGEST_SIDE};
use super::grid::CellGrid;
use super::palette::{self, Colour};
use crate::world::{Direction, Maze, Walls, World};

pub(super) fn draw(maze: &Maze, scene: &Scene) -> Drawing {
    let world = maze.world();
    let size = world.size().expect("a road map always has a drawing of its own");
    let (width, height) = (size.width(), size.height());
    let floor = |x, y| Colour::of(scene.zone(size.at(x, y)));
    let (mut drawing, pitch, omission) = match world {
        World::Walls(walls) if 2 * width.max(height) < LONGEST_SIDE => {
            let (drawing, pitch) = paint(2 * width + 1, 2 * height + 1, |x, y| lattice(walls, scene, x, y));
            (drawing, 2.0 * pitch, None)
        }
        World::Tiles(tiles) => {
            let tile = |x, y| Colour::of_tile(tiles, size.at(x, y), scene.zone(size.at(x, y)));
            let (drawing, pitch) = paint(width, height, tile);
            (drawing, pitch, (pitch < 1.0).then_some("single tiles"))
        }
        _ => {
            let (drawing, pitch) = paint(width, height, floor);
            (drawing, pitch, Some(if matches!(world, World::Walls(_)) { "the walls" } else { "the numbers" }))
        }
    };
    let cells = CellGrid { size, pitch };
    cells.frame(&mut drawing);
    cells.route(&mut drawing, maze, scene);
    Drawing { omission, ..drawing }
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
    if is_wall { palette::INK } else { Colour::of(scene.zone(walls.size().at(x / 2, y / 2))) }
}

/// Enlarges or averages a grid of colours to fit, and says how far apart they then lie.
fn paint(width: u32, height: u32, colour: impl Fn(u32, u32) -> Colour) -> (Drawing, f32) {
    let side = width.max(height);
    // Averages are noisy and compress badly, so there are fewer of them.
    let block = if side <= LONGEST_SIDE { 1 } else { side.div_ceil(LONGEST_SIDE / 2) };
    let zoom = LONGEST_SIDE / side.div_ceil(block);
    let image = RgbImage::from_fn(width.div_ceil(block), height.div_ceil(block), |column, row| {
        let (xs, ys) = (column * block..width.min((column + 1) * block), row * block..height.min((row + 1) * block));
        let (mut sums, count) = ([0; 3], xs.len() * ys.len());
        for Colour(channels) in ys.flat_map(|y| xs.clone().map(move |x| (x, y))).map(|(x, y)| colour(x, y)) {
            sums.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += usize::from(channel));
        }
        Rgb(sums.map(|sum| (sum / count) as u8))
    });
    (Drawing::of_pixels(image, zoom), zoom as f32 / block as f32)
}
