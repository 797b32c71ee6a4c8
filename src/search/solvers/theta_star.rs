//! Theta*: A* in which a tile takes its neighbour's parent for its own, if it can see that parent. So paths run at any
//! angle, from the middle of one tile to the middle of another, and bend only beside walls.

use crate::collections::MinHeap;
use crate::search::algorithm::Algorithm;
use crate::search::driver::boxed;
use crate::search::event::{Observer, Opening, Phase, Relaxation, Status};
use crate::search::goals::Goals;
use crate::search::node_store::refill;
use crate::search::open_list::Entry;
use crate::search::rules::Structure;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::world::{Arithmetic, Diagonal, Node, Size, Space, Tiles, World};

/// Lengths that differ by less than this are the same but for rounding.
const ROUNDING: f64 = 1e-9;
/// Looking along this many tiles takes about as long as an expansion.
const TILES_IN_EXPANSION: u64 = 32;
/// With more goals than this, the estimate is the distance to the box around them.
const MOST_GOALS: usize = 16;

#[derive(Default)]
struct ThetaStar {
    /// In tiles, whatever a tile costs.
    g: Vec<f64>,
    /// The start is its own.
    parents: Vec<Node>,
    is_closed: Vec<bool>,
    open: MinHeap<Entry>,
    open_count: usize,
    goals: Goals,
    /// The corners of the boxes that the goals lie in.
    targets: Vec<[(u32, u32); 2]>,
    found: Option<Node>,
    work: u64,
    work_limit: u64,
}

impl Algorithm<Tiles> for ThetaStar {
    fn begin(&mut self, tiles: &Tiles, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        refill(&mut self.g, tiles.node_count(), f64::INFINITY);
        refill(&mut self.parents, tiles.node_count(), 0);
        refill(&mut self.is_closed, tiles.node_count(), false);
        self.open.clear();
        self.goals = Goals::new(goals);
        self.targets = targets(tiles.size(), goals);
        self.open_count = 0;
        self.found = None;
        self.work = 0;
        self.push(tiles, start, start, 0.0, observer);
        Status::Running
    }

    fn step(&mut self, tiles: &Tiles, observer: &mut impl Observer) -> Status {
        let mut popped = std::iter::from_fn(|| self.open.extract_min()).map(Entry::node);
        let Some(tile) = popped.find(|&tile| !self.is_closed[tile as usize]) else { return Status::NoPath };
        self.is_closed[tile as usize] = true;
        self.open_count -= 1;
        self.work += TILES_IN_EXPANSION;
        observer.expanded(tile, Phase::Forward);
        if self.goals.contains(tile) {
            self.found = Some(tile);
            return Status::Found;
        }
        let size = tiles.size();
        let parent = self.parents[tile as usize];
        tiles.steps(tile, u8::MAX).for_each(|(next, _)| {
            let through = |from: Node| self.g[from as usize] + size.distance(from, next);
            let is_better = |g: f64| !self.is_closed[next as usize] && g < self.g[next as usize] - ROUNDING;
            // The straight line is never the longer way, so if it is no better, there is no need to look along it.
            if is_better(through(parent)) {
                let is_straight_on = is_straight_on(size, [parent, tile, next]);
                let from = if is_straight_on || tiles.has_line_of_sight(parent, next) { parent } else { tile };
                let g = through(from);
                if is_better(g) {
                    self.push(tiles, next, from, g, observer);
                }
                self.work += if is_straight_on { 0 } else { size.distance(parent, next) as u64 };
            }
        });
        Status::with_frontier(self.open_count)
    }

    fn frontier_len(&self) -> usize {
        self.open_count
    }

    /// The waypoints, without any that lies on the line between its neighbours.
    fn path(&self, tiles: &Tiles) -> Vec<Node> {
        let size = tiles.size();
        let mut waypoints = Vec::new();
        let parent = |&tile: &Node| Some(self.parents[tile as usize]).filter(|&parent| parent != tile);
        for tile in std::iter::successors(self.found, parent) {
            if let [.., before, last] = waypoints[..]
                && is_straight_on(size, [before, last, tile])
            {
                waypoints.pop();
            }
            waypoints.push(tile);
        }
        waypoints.reverse();
        waypoints
    }

    fn cost(&self, tiles: &Tiles) -> Option<f64> {
        self.found.map(|_| tiles.cost_of_lines(&self.path(tiles)))
    }

    fn has_hit_limit(&self) -> bool {
        self.open_count > 0 && self.work / TILES_IN_EXPANSION > self.work_limit
    }
}

impl ThetaStar {
    fn push(&mut self, tiles: &Tiles, tile: Node, parent: Node, g: f64, observer: &mut impl Observer) {
        let is_new = self.g[tile as usize].is_infinite();
        self.g[tile as usize] = g;
        self.parents[tile as usize] = parent;
        let h = self.estimate(tiles.size().position(tile));
        let entry = Entry::new((g + h).key(), h.short_key(), tile);
        self.open.insert(entry);
        self.open_count += usize::from(is_new);
        let cost = tiles.cost(tile).unwrap_or(1.0);
        let parent = Some(parent).filter(|&parent| parent != tile);
        let relaxation = if is_new { Relaxation::New } else { Relaxation::Cheaper };
        observer.opened(Opening {
            h: h * cost,
            relaxation,
            position: entry.bits(),
            ..Opening::new(tile, parent, g * cost)
        });
    }

    fn estimate(&self, (x, y): (u32, u32)) -> f64 {
        let gap = |at: u32, low: u32, high: u32| f64::from(at.abs_diff(at.clamp(low, high)));
        let squares =
            self.targets.iter().map(|[low, high]| gap(x, low.0, high.0).powi(2) + gap(y, low.1, high.1).powi(2));
        squares.fold(f64::INFINITY, f64::min).sqrt()
    }
}

/// Whether three tiles lie on one line in this order, so that the first sees the last if the middle one sees both.
fn is_straight_on(size: Size, tiles: [Node; 3]) -> bool {
    let [a, b, c] = tiles.map(|tile| size.position(tile)).map(|(x, y)| (i64::from(x), i64::from(y)));
    let (first, second) = ((b.0 - a.0, b.1 - a.1), (c.0 - b.0, c.1 - b.1));
    first.0 * second.1 == first.1 * second.0 && first.0 * second.0 + first.1 * second.1 > 0
}

fn targets(size: Size, goals: &[Node]) -> Vec<[(u32, u32); 2]> {
    let boxes = goals.iter().map(|&goal| [size.position(goal); 2]);
    let around =
        |[a, b]: [(u32, u32); 2], [c, d]: [(u32, u32); 2]| [(a.0.min(c.0), a.1.min(c.1)), (b.0.max(d.0), b.1.max(d.1))];
    if goals.len() <= MOST_GOALS { boxes.collect() } else { boxes.reduce(around).into_iter().collect() }
}

const NEEDS: &str = "needs a tile map with diagonal moves and equal costs";

impl Solver {
    /// Any-angle paths. The path is its waypoints, each in sight of the next, and the cost is that of the straight
    /// lines between them. It is not always the shortest there is.
    pub const THETA_STAR: &Self = &Self {
        name: "theta-star",
        label: "Theta*",
        summary: "A* at any angle: it cuts straight to the farthest tile that it sees.",
        ranking: Ranking::LowestF,
        structure: Structure::ByCost,
        applies: |world| match world {
            World::Tiles(tiles) if tiles.diagonal() != Diagonal::Never && tiles.has_one_cost() => Ok(()),
            _ => Err(NEEDS),
        },
        promise: Promise::AnyAngle,
        start: |setup| match setup.world {
            World::Tiles(tiles) => {
                boxed(tiles, ThetaStar { work_limit: setup.options.work_limit, ..ThetaStar::default() })
            }
            _ => unreachable!("Theta* {NEEDS}"),
        },
        explain: |step| format!("Theta* took {}, the lowest f: {}. {}", step.place, step.sum(), step.outcome()),
        ..Self::DEFAULTS
    };
}
