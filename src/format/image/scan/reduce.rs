//! A picture's maze on fewer tiles, so that a search through it can be watched.

use std::collections::{HashSet, VecDeque};

use imageproc::distance_transform::{Norm, distance_transform};
use imageproc::region_labelling::Connectivity;

use super::raster::{Blobs, Pixel, PixelBox, Raster, beside, pooled};
use crate::world::{Maze, Node, Original, Tiles, World};

/// A maze with no side longer than this is left as it is.
const WATCHABLE: u32 = 160;

/// The maze on the coarsest tiles that keep its corridors open; none if it is not from a picture or has no room to
/// shrink. A coarse tile is wall if any part of it is, so no wall can be lost.
pub(crate) fn reduce_picture(maze: &Maze) -> Option<Maze> {
    let (World::Tiles(tiles), Some(original)) = (maze.world(), maze.original()) else { return None };
    let size = tiles.size();
    let bounds = PixelBox::of_size(size.width(), size.height());
    if size.width().max(size.height()) <= WATCHABLE {
        return None;
    }
    let floor = Raster::from_fn(bounds, |Pixel { x, y }| tiles.is_open(size.at(x as u32, y as u32)));
    let widest = usual_width(&floor) * 2 / 3;
    if widest < 2 {
        return None;
    }
    let fine = Topology::of(&floor);
    let pixel = |(x, y): (u32, u32)| Pixel::new(x as i32, y as i32);
    let factors = std::iter::successors(Some(widest), |&factor| Some(factor * 7 / 8).filter(|&factor| factor >= 2));
    factors.into_iter().find_map(|factor| {
        let coarse = pooled(bounds, factor, |square| square.pixels().all(|pixel| floor[pixel]));
        let coarse = fine.kept_by(&coarse, factor)?;
        let placement = original.placement.coarsened(factor as usize);
        let tile = |end: Node| {
            let Pixel { x, y } = nearest_open(&floor, &coarse, factor, pixel(size.position(end)))?;
            Some(placement.size().at(x as u32, y as u32))
        };
        let (start, goals) = (tile(maze.start())?, maze.goals().iter().map(|&goal| tile(goal)).collect::<Option<_>>()?);
        let costs = coarse.map(|is_floor| if is_floor { 1 } else { Tiles::BLOCKED }).values;
        let world = World::Tiles(Tiles::new(placement.size(), costs, tiles.diagonal()));
        Some(
            Maze::new(world, start, goals)
                .ok()?
                .with_original(Some(Original { bytes: original.bytes.clone(), placement })),
        )
    })
}

/// The mean distance to a wall is about a quarter of a corridor's width.
fn usual_width(floor: &Raster<bool>) -> i32 {
    let clearance = distance_transform(&floor.map(|is_floor| !is_floor).to_image(), Norm::LInf);
    let open = clearance.iter().filter(|&&clearance| clearance > 0);
    let (sum, count) = open.fold((0u64, 0u64), |(sum, count), &clearance| (sum + u64::from(clearance), count + 1));
    (4 * sum / count.max(1)) as i32 - 2
}

/// The separate floors and the separate walls of a maze.
struct Topology {
    floors: Blobs,
    walls: Blobs,
}

impl Topology {
    fn of(floor: &Raster<bool>) -> Self {
        // With a wall round it, the outer wall is one piece whether or not an opening reaches the border.
        let walls = Raster::from_fn(floor.bounds.grown(1), |pixel| !floor.get(pixel)).blobs(Connectivity::Eight);
        Self { floors: floor.blobs(Connectivity::Four), walls }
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
    use crate::{MazeBuilder, Size, read_maze, write_maze};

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
            let drawn = read_maze(&write_maze(&built, "blocks").unwrap(), None).unwrap();
            let (world, size) = (drawn.world(), drawn.world().size().unwrap());
            let slanted =
                |(x, y): (u32, u32)| size.node((i64::from(x) - i64::from(y) / 5).div_euclid(18), (y / 18).into());
            let doors = [size.at(1, 0), size.at(11, 12)];
            let is_wall = |x, y| slanted((x, y)).is_some_and(|tile| !world.is_open(tile) && !doors.contains(&tile));
            let mut png = Cursor::new(Vec::new());
            let picture = GrayImage::from_fn(290, 234, |x, y| Luma([if is_wall(x, y) { 0 } else { 255 }]));
            picture.write_to(&mut png, ImageFormat::Png).unwrap();

            let fine = read_maze(png.get_ref(), None).unwrap();
            let coarse = reduce_picture(&fine).unwrap();
            assert!(coarse.world().node_count() * 16 <= fine.world().node_count());
            let inside = |pixel| slanted(pixel).filter(|tile| !doors.contains(tile));
            for maze in [coarse, fine] {
                assert_eq!(route(&maze, inside), drawn.shortest_path().unwrap().nodes, "seed {seed}");
            }
        }
    }
}
