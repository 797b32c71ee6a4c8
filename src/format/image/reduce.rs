//! A picture's maze on fewer tiles, so that a search through it can be watched.

use std::collections::{HashSet, VecDeque};

use super::blobs::{Adjacency, Blobs};
use super::raster::{Pixel, PixelBox, Raster, beside, pooled};
use crate::world::{Node, Original};

/// A maze with no side longer than this is left as it is.
const WATCHABLE: i32 = 160;
/// Nor is one reduced to fewer tiles along it than this, which could make the longer way round a loop the shorter.
const FEWEST: i32 = 48;

/// The floor on the coarsest tiles that keep its corridors open, their side in old tiles, and the ends on them.
/// A coarse tile is wall if any part of it is, so no wall can be lost.
pub(super) fn reduced(
    floor: &Raster<bool>,
    ends: [Option<Node>; 2],
) -> Option<(Raster<bool>, usize, [Option<Node>; 2])> {
    let bounds = floor.bounds;
    let widest =
        (bounds.long_side() > WATCHABLE).then(|| (usual_width(floor) * 2 / 3).min(bounds.long_side() / FEWEST));
    let widest = widest.filter(|&widest| widest >= 2)?;
    let fine = Topology::of(floor);
    let mut factors = std::iter::successors(Some(widest), |&factor| Some(factor * 7 / 8).filter(|&factor| factor >= 2));
    factors.find_map(|factor| {
        let coarse = pooled(bounds, factor, |square| square.pixels().all(|pixel| floor[pixel]));
        let coarse = fine.kept_by(&coarse, factor)?;
        let moved = |end: Option<Node>| {
            let Some(end) = end.map(|end| end as i32) else { return Some(None) };
            let from = Pixel::new(end % bounds.width(), end / bounds.width());
            nearest_open(floor, &coarse, factor, from).map(|to| Some((to.y * coarse.bounds.width() + to.x) as Node))
        };
        let ends = [moved(ends[0])?, moved(ends[1])?];
        Some((coarse, factor as usize, ends))
    })
}

/// The mean distance to a wall is about a quarter of a corridor's width.
fn usual_width(floor: &Raster<bool>) -> i32 {
    let (walls, mut sum) = (floor.map(|is_floor| !is_floor).values, 0.0);
    Original::clearances(&walls, floor.bounds.width() as usize, &mut |row| sum += f64::from(row.iter().sum::<f32>()));
    (4.0 * sum / walls.iter().filter(|&&is_wall| !is_wall).count() as f64 - 2.0).min(1e6) as i32
}

/// The separate floors and the separate walls of a maze.
struct Topology {
    floors: Blobs,
    walls: Blobs,
}

impl Topology {
    fn of(floor: &Raster<bool>) -> Self {
        // With a wall round it, the outer wall is one piece whether or not an opening reaches the border.
        let walls = Raster::from_fn(floor.bounds.grown(1), |pixel| !floor.get(pixel)).blobs(Adjacency::Eight);
        Self { floors: floor.blobs(Adjacency::Four), walls }
    }

    /// The coarse floor without its crumbs, unless a corridor has closed. That would part a floor or join two walls.
    fn kept_by(&self, coarse: &Raster<bool>, factor: i32) -> Option<Raster<bool>> {
        let Self { floors, walls } = Self::of(coarse);
        let (mut fine_floors, mut coarse_walls) = (HashSet::new(), HashSet::new());
        let mut kept_floors = floors.list.iter().filter(|floor| floor.area > 1);
        let mut long_walls = self.walls.list.iter().filter(|wall| wall.bounds.long_side() > 4 * factor);
        let keeps_floors = kept_floors.all(|floor| {
            let Pixel { x, y } = floor.edge[0];
            fine_floors.insert(self.floors.labels[Pixel::new(x * factor, y * factor)])
        });
        let keeps_walls = long_walls.all(|wall| coarse_walls.insert(walls.labels[coarse_pixel(wall.edge[0], factor)]));
        (keeps_floors && keeps_walls).then(|| floors.mask(coarse.bounds, |floor| floor.area > 1))
    }
}

fn coarse_pixel(Pixel { x, y }: Pixel, factor: i32) -> Pixel {
    Pixel::new(x.div_euclid(factor), y.div_euclid(factor))
}

/// The first open coarse tile that a short walk over the fine floor comes to.
fn nearest_open(floor: &Raster<bool>, coarse: &Raster<bool>, factor: i32, from: Pixel) -> Option<Pixel> {
    let mut seen = Raster::<bool>::blank(PixelBox::at(from).grown(3 * factor));
    let mut waiting = VecDeque::from([from]);
    while let Some(pixel) = waiting.pop_front() {
        if coarse.get(coarse_pixel(pixel, factor)) {
            return Some(coarse_pixel(pixel, factor));
        }
        for next in beside(pixel) {
            if seen.bounds.contains(next) && floor.get(next) && !std::mem::replace(&mut seen[next], true) {
                waiting.push_back(next);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{GrayImage, ImageFormat, Luma};

    use super::*;
    use crate::{Maze, MazeBuilder, Size, read_maze, write_maze};

    /// The drawn tiles that a maze's shortest path passes over.
    fn route(maze: &Maze, tile: impl Fn((u32, u32)) -> Option<Node>) -> Vec<Node> {
        let pixels =
            maze.shortest_path().unwrap().nodes.into_iter().map(|at| maze.original().unwrap().placement.centre(at));
        // A slanted edge is a staircase of pixels, so the path may clip a side passage and come straight back.
        let mut route: Vec<Node> = Vec::new();
        for tile in pixels.filter_map(tile) {
            route.truncate(route.iter().position(|&earlier| earlier == tile).unwrap_or(route.len()));
            route.push(tile);
        }
        route
    }

    #[test]
    fn a_reduced_picture_has_far_fewer_tiles_and_the_same_route() {
        for seed in 0..3 {
            let built = MazeBuilder::new(Size::new(6, 6).unwrap(), seed).build().unwrap();
            let drawn = read_maze(&write_maze(&built, "blocks").unwrap(), None).unwrap().maze;
            let (world, size) = (drawn.world(), drawn.world().size().unwrap());
            let slanted =
                |(x, y): (u32, u32)| size.node_at((i64::from(x) - i64::from(y) / 5).div_euclid(18), (y / 18).into());
            let doors = [size.at(1, 0), size.at(11, 12)];
            let is_wall = |x, y| slanted((x, y)).is_some_and(|tile| !world.is_open(tile) && !doors.contains(&tile));
            let mut png = Cursor::new(Vec::new());
            let picture = GrayImage::from_fn(290, 234, |x, y| Luma([if is_wall(x, y) { 0 } else { 255 }]));
            picture.write_to(&mut png, ImageFormat::Png).unwrap();

            let maze = read_maze(png.get_ref(), None).unwrap().maze;
            assert!(maze.world().node_count() * 16 <= picture.len());
            let inside = |pixel| slanted(pixel).filter(|tile| !doors.contains(tile));
            assert_eq!(route(&maze, inside), drawn.shortest_path().unwrap().nodes, "seed {seed}");
        }
    }
}
