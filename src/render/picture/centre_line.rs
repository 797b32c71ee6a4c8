//! A path through a picture's tiles as a line down the middle of its corridors, in the picture's own pixels.

use crate::search::shortest_path;
use crate::world::{Direction, Maze, Node, Original, Placement, Space, Tiles, World};

type Point = (u32, u32);

#[derive(Default)]
pub(crate) struct CentreLine {
    /// The two ends and the bends between them.
    pub(crate) pixels: Vec<Point>,
    /// The usual width in pixels of the corridors that it runs down.
    pub(crate) corridor: u32,
}

/// None unless the maze was read from a picture.
pub(crate) fn centre_line(maze: &Maze, path: &[Node]) -> Option<CentreLine> {
    let (World::Tiles(tiles), Some(original)) = (maze.world(), maze.original()) else { return None };
    let (Some(&start), Some(&goal)) = (path.first(), path.last()) else { return Some(CentreLine::default()) };
    let [first, last] = [start, goal].map(|tile| original.pixel(tile));
    let on_fine_tiles = original.fine.as_deref().and_then(|(tiles, placement)| {
        let pixels = [first].into_iter().chain(path.iter().map(|&tile| original.placement.centre(tile))).chain([last]);
        let path: Vec<Node> = pixels.map(|pixel| placement.tile(pixel)).collect::<Option<_>>()?;
        Some(bends(Band::round(tiles, &path).middle(path[0], path[path.len() - 1])?, placement))
    });
    let mut line = on_fine_tiles.unwrap_or_else(|| {
        // A shortest path hugs the walls, unless the corridors are one tile wide and leave it no choice.
        let is_roomy = |&tile: &Node| Direction::ALL.into_iter().all(|way| open_neighbour(tiles, tile, way).is_some());
        let is_by_room = |&tile: &Node| neighbours(tiles, tile).any(|(next, _)| is_roomy(&next));
        let centred = path.iter().any(is_by_room).then(|| Band::round(tiles, path).middle(start, goal));
        bends(centred.flatten().unwrap_or_else(|| (path.to_vec(), 1)), &original.placement)
    });
    line.pixels.insert(0, first);
    line.pixels.push(last);
    line.pixels.dedup();
    Some(line)
}

fn bends((tiles_on_line, clearance): (Vec<Node>, u32), placement: &Placement) -> CentreLine {
    let size = placement.size();
    let step = |from, to| (size.heading(from, to), size.span(from, to));
    let is_bend = |&at: &usize| match tiles_on_line.get(at.wrapping_sub(1)).zip(tiles_on_line.get(at + 1)) {
        Some((&before, &after)) => step(before, tiles_on_line[at]) != step(tiles_on_line[at], after),
        None => true,
    };
    let bends = (0..tiles_on_line.len()).filter(is_bend).map(|at| placement.centre(tiles_on_line[at]));
    let mut pixels: Vec<Point> = bends.collect();
    let side = tiles_on_line.iter().map(|&tile| placement.side(tile)).max().unwrap_or(1);
    if clearance > 2 && pixels.len() > 2 {
        pixels = smoothed(&pixels, f64::from(side) * (f64::from(clearance) / 6.0).clamp(0.8, 2.0));
    }
    CentreLine { pixels, corridor: (2 * clearance - 1) * side }
}

/// Takes the stairs out of slanting lines, by Douglas and Peucker's method. It goes a stretch at a time, since the
/// time is quadratic at worst.
fn smoothed(points: &[Point], tolerance: f64) -> Vec<Point> {
    const STRETCH: usize = 256;
    let last = points.len() - 1;
    let (mut smooth, mut from) = (vec![points[0]], 0);
    let mut ends: Vec<usize> = (STRETCH..last).step_by(STRETCH).chain([last]).collect();
    ends.reverse();
    while let Some(&to) = ends.last() {
        let offset = |at: usize| {
            (f64::from(points[at].0) - f64::from(points[from].0), f64::from(points[at].1) - f64::from(points[from].1))
        };
        let (dx, dy) = offset(to);
        let stray = |at| (offset(at).0 * dy - offset(at).1 * dx).abs();
        let farthest = (from + 1..to).max_by(|&a, &b| stray(a).total_cmp(&stray(b)));
        if let Some(bend) = farthest.filter(|&at| stray(at) > tolerance * dx.hypot(dy)) {
            ends.push(bend);
        } else {
            smooth.push(points[to]);
            from = to;
            ends.pop();
        }
    }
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
        let walls: Vec<bool> = (0..=size.last()).map(|tile| !tiles.is_open(tile)).collect();
        let mut everywhere = Vec::with_capacity(walls.len());
        let mut round_up = |row: &[f32]| everywhere.extend(row.iter().map(|&distance| (distance + 0.999) as u8));
        Original::clearances(&walls, size.width() as usize, &mut round_up);
        drop(walls);
        // An any-angle path gives only its corners, and a reduced one the middles of its tiles.
        let (mut clearance, mut climbing) = (vec![0; everywhere.len()], path.to_vec());
        for pair in path.windows(2) {
            let (from, to) = (size.position(pair[0]), size.position(pair[1]));
            let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
            let mix = |a: u32, b: u32, step: u32| {
                ((u64::from(a) * u64::from(steps - step) + u64::from(b) * u64::from(step)) / u64::from(steps)) as u32
            };
            climbing.extend((1..steps).map(|step| size.at(mix(from.0, to.0, step), mix(from.1, to.1, step))));
        }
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
            visit(to, Tiles::length(way) as f64 / f64::from(self.clearance[to as usize]));
        }
    }
}
