//! The right answers. It works out the legal moves for itself, from walls, costs, numbers and roads, and leaves the
//! searching to the `pathfinding` crate.

use std::f64::consts::SQRT_2;
use std::time::Duration;

use crate::progress::Progress;
use crate::search::{Report, SearchOptions, Solver};
use crate::world::{Diagonal, Maze, Node, Size, World};

/// Fine enough that rounding each move hides no real difference.
const SCALE: f64 = 1e15;
/// North, east, south and west, and then the diagonals clockwise from north-east.
const OFFSETS: [(i64, i64); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

/// Each node's moves and their costs, in the order of `OFFSETS` or of the roads.
pub(super) struct Oracle(pub(super) Vec<Vec<(Node, f64)>>);

fn grid(size: Size, step: impl Fn(Node, [i64; 2], (i64, i64)) -> Option<(Node, f64)>) -> Oracle {
    let width = size.width();
    let from = |node: Node| {
        OFFSETS.iter().filter_map(|&way| step(node, [node % width, node / width].map(i64::from), way)).collect()
    };
    Oracle((0..size.cells() as Node).map(from).collect())
}

impl Oracle {
    pub(super) fn of(world: &World) -> Self {
        match world {
            World::Shaped(shaped) => {
                let nodes = || 0..world.node_count() as Node;
                let open = |from| nodes().filter(move |&to| shaped.has_wall(from, to) == Some(false));
                Self(nodes().map(|from| open(from).map(|to| (to, 1.0)).collect()).collect())
            }
            World::Walls(walls) => {
                let pairs: Vec<_> = walls.pairs().collect();
                grid(walls.size(), |from, [x, y], (dx, dy)| {
                    let to = walls.size().node_at(x + dx, y + dy).filter(|_| dx * dy == 0)?;
                    pairs.binary_search(&(from.min(to), from.max(to))).is_err().then_some((to, 1.0))
                })
            }
            World::Tiles(tiles) => grid(tiles.size(), |from, [x, y], (dx, dy)| {
                let cost = |x, y| tiles.cost(tiles.size().node_at(x, y)?);
                let open_sides = [cost(x + dx, y), cost(x, y + dy)].iter().flatten().count();
                let length = match tiles.diagonal() {
                    _ if dx * dy == 0 => 1.0,
                    Diagonal::Clear if open_sides == 2 => SQRT_2,
                    Diagonal::Cut if open_sides >= 1 => SQRT_2,
                    _ => return None,
                };
                tiles
                    .cost(from)
                    .and(tiles.size().node_at(x + dx, y + dy))
                    .zip(cost(x + dx, y + dy).map(|cost| cost * length))
            }),
            World::Jumps(jumps) => grid(jumps.size(), |from, [x, y], (dx, dy)| {
                let length = i64::from(jumps.number(from));
                Some((
                    jumps.size().node_at(x + dx * length, y + dy * length).filter(|_| length > 0 && dx * dy == 0)?,
                    1.0,
                ))
            }),
            World::Graph(graph) => {
                let mut moves = vec![Vec::new(); graph.names().count()];
                for edge in graph.edges() {
                    moves[edge.from as usize].push((edge.to, edge.weight));
                    moves[edge.to as usize].extend((!edge.one_way).then_some((edge.from, edge.weight)));
                }
                Self(moves)
            }
        }
    }

    /// The cost of the cheapest single move, if there is one.
    pub(super) fn move_cost(&self, from: Node, to: Node) -> Option<f64> {
        self.0[from as usize].iter().filter(|each| each.0 == to).map(|each| each.1).reduce(f64::min)
    }

    /// None if a move is not legal.
    pub(super) fn path_cost(&self, path: &[Node]) -> Option<f64> {
        path.windows(2).try_fold(0.0, |sum, pair| Some(sum + self.move_cost(pair[0], pair[1])?))
    }

    /// The cost of the cheapest path from a node to one of the goals.
    pub(super) fn least_cost(&self, from: Node, goals: &[Node]) -> Option<f64> {
        let moves = |&from: &Node| self.0[from as usize].iter().map(|&(to, cost)| (to, (cost * SCALE) as u128));
        pathfinding::prelude::dijkstra(&from, moves, |node| goals.contains(node)).map(|(_, cost)| cost as f64 / SCALE)
    }

    pub(super) fn fewest_moves(&self, from: Node, goals: &[Node]) -> Option<usize> {
        let moves = |&from: &Node| self.0[from as usize].iter().map(|&(to, _)| to);
        pathfinding::prelude::bfs(&from, moves, |node| goals.contains(node)).map(|path| path.len() - 1)
    }
}

pub(super) fn is_close(a: f64, b: f64, tolerance: f64) -> bool {
    (a - b).abs() <= tolerance * a.max(b)
}

pub(super) fn report(maze: &Maze, solver: &Solver, options: &SearchOptions) -> Report {
    Report::run(maze, solver, options, &Progress::default(), &|| Duration::ZERO).unwrap()
}
