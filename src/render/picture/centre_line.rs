//! A path through a picture's tiles as a line down the middle of its corridors, in the picture's own pixels.

use image::GrayImage;
use imageproc::distance_transform::{Norm, distance_transform};
use imageproc::drawing::BresenhamLineIter;
use imageproc::geometry::approximate_polygon_dp;
use imageproc::point::Point;

use crate::search::shortest_path;
use crate::world::{Direction, Maze, Node, Space, Tiles, World};

/// Euclidean distances take eight bytes a tile, and city-block distances one.
const MOST_EUCLIDEAN_TILES: usize = 1 << 22;

#[derive(Default)]
pub(crate) struct CentreLine {
    /// The two ends and the bends between them.
    pub(crate) pixels: Vec<(u32, u32)>,
    /// The usual width in pixels of the corridors that it runs down.
    pub(crate) corridor: u32,
}

/// None unless the maze was read from a picture.
pub(crate) fn centre_line(maze: &Maze, path: &[Node]) -> Option<CentreLine> {
    let (World::Tiles(tiles), Some(original)) = (maze.world(), maze.original()) else { return None };
    let (size, placement) = (tiles.size(), &original.placement);
    let Some(&start) = path.first() else { return Some(CentreLine::default()) };
    // A shortest path hugs the walls, unless the corridors are one tile wide and leave it no choice.
    let is_roomy = |&tile: &Node| Direction::ALL.into_iter().all(|way| open_neighbour(tiles, tile, way).is_some());
    let is_by_room = |&tile: &Node| neighbours(tiles, tile).any(|(next, _)| is_roomy(&next));
    let centred = path.iter().any(is_by_room).then(|| Band::round(tiles, path).middle(start, path[path.len() - 1]));
    let (tiles_on_line, clearance) = centred.flatten().unwrap_or_else(|| (path.to_vec(), 1));

    let step = |from, to| (size.heading(from, to), size.span(from, to));
    let is_bend = |&at: &usize| match tiles_on_line.get(at.wrapping_sub(1)).zip(tiles_on_line.get(at + 1)) {
        Some((&before, &after)) => step(before, tiles_on_line[at]) != step(tiles_on_line[at], after),
        None => true,
    };
    let bends = (0..tiles_on_line.len()).filter(is_bend).map(|at| placement.centre(tiles_on_line[at]));
    let mut points: Vec<Point<u32>> = bends.map(|(x, y)| Point::new(x, y)).collect();
    let side = tiles_on_line.iter().map(|&tile| placement.side(tile)).max().unwrap_or(1);
    if clearance > 2 && points.len() > 2 {
        points = smoothed(&points, f64::from(side) * (f64::from(clearance) / 6.0).clamp(0.8, 2.0));
    }
    Some(CentreLine {
        pixels: points.iter().map(|point| (point.x, point.y)).collect(),
        corridor: (2 * clearance - 1) * side,
    })
}

/// Takes the stairs out of slanting lines, a stretch at a time, since the time is quadratic at worst.
fn smoothed(points: &[Point<u32>], tolerance: f64) -> Vec<Point<u32>> {
    const STRETCH: usize = 256;
    let stretches =
        (0..points.len() - 1).step_by(STRETCH).map(|first| &points[first..points.len().min(first + STRETCH + 1)]);
    let mut smooth: Vec<_> = stretches.flat_map(|stretch| approximate_polygon_dp(stretch, tolerance, false)).collect();
    smooth.dedup();
    smooth
}

fn open_neighbour(tiles: &Tiles, tile: Node, way: Direction) -> Option<Node> {
    tiles.size().neighbour(tile, way).filter(|&next| tiles.is_open(next))
}

/// The open tiles round one, and the way to each, without cutting a corner.
fn neighbours(tiles: &Tiles, tile: Node) -> impl Iterator<Item = (Node, Direction)> {
    let (size, (x, y)) = (tiles.size(), tiles.size().position(tile));
    Direction::ALL.into_iter().filter_map(move |way| {
        let next = open_neighbour(tiles, tile, way)?;
        let (next_x, next_y) = size.position(next);
        (tiles.is_open(size.at(x, next_y)) && tiles.is_open(size.at(next_x, y))).then_some((next, way))
    })
}

/// The floor between a path and the middle of its corridors. A move costs the more, the nearer it is to a wall.
struct Band<'a> {
    tiles: &'a Tiles,
    /// The distance to a wall, in tiles; 0 outside the band.
    clearance: Vec<u8>,
}

impl<'a> Band<'a> {
    fn round(tiles: &'a Tiles, path: &[Node]) -> Self {
        let size = tiles.size();
        let walls =
            GrayImage::from_fn(size.width(), size.height(), |x, y| [u8::from(!tiles.is_open(size.at(x, y)))].into());
        let norm = if size.cells() <= MOST_EUCLIDEAN_TILES { Norm::L2 } else { Norm::L1 };
        let everywhere = distance_transform(&walls, norm).into_raw();
        // An any-angle path gives only its corners.
        let point = |tile| (size.position(tile).0 as f32, size.position(tile).1 as f32);
        let between = path.windows(2).flat_map(|pair| BresenhamLineIter::new(point(pair[0]), point(pair[1])));
        let (mut clearance, mut climbing) = (vec![0; everywhere.len()], path.to_vec());
        climbing.extend(between.filter_map(|(x, y)| size.node(x.into(), y.into())));
        let mut has_climbed = vec![false; everywhere.len()];
        while let Some(tile) = climbing.pop() {
            if std::mem::replace(&mut has_climbed[tile as usize], true) {
                continue;
            }
            clearance[tile as usize] = everywhere[tile as usize];
            for (next, _) in neighbours(tiles, tile) {
                clearance[next as usize] = everywhere[next as usize];
                climbing.extend((everywhere[next as usize] > everywhere[tile as usize]).then_some(next));
            }
        }
        Self { tiles, clearance }
    }

    /// The cheapest path, and its median clearance.
    fn middle(&self, start: Node, goal: Node) -> Option<(Vec<Node>, u32)> {
        let nodes = shortest_path(self, start, goal)?.nodes;
        let mut clearances: Vec<u8> = nodes.iter().map(|&tile| self.clearance[tile as usize]).collect();
        let (_, &mut median, _) = clearances.select_nth_unstable(nodes.len() / 2);
        Some((nodes, median.into()))
    }
}

impl Space for Band<'_> {
    type Cost = f64;

    fn node_count(&self) -> usize {
        self.clearance.len()
    }

    fn moves(&self, from: Node, mut visit: impl FnMut(Node, f64)) {
        for (to, way) in neighbours(self.tiles, from).filter(|&(to, _)| self.clearance[to as usize] > 0) {
            visit(to, Tiles::length(way) as f64 / f64::from(self.clearance[to as usize]).powi(2));
        }
    }
}
