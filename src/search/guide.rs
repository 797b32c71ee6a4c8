//! What orders the frontier of a best-first search.

use super::terrain::{Ground, Terrain};
use super::{Heuristic, SearchOptions};
use crate::world::{Arithmetic, Maze, Node, Point};

/// The most targets, or groups of them, that an estimate looks at.
const MAX_TARGETS: usize = 16;

/// A node's place in the queue: the lowest key comes first, then the lowest tie.
pub(super) struct Rank {
    pub(super) key: u64,
    pub(super) tie: u32,
    /// In the space's units.
    pub(super) h: f64,
}

pub(super) trait Guide<S: Terrain> {
    /// Sets the nodes that the search is heading for.
    fn aim(&mut self, space: &S, targets: &[Node]);

    fn rank(&self, space: &S, node: Node, g: S::Cost) -> Rank;

    /// The key of a target reached at this cost.
    fn key(&self, cost: S::Cost) -> u64 {
        cost.key()
    }

    /// The most that one move is likely to add to a key.
    fn reach(&self, space: &S) -> u64 {
        space.reach()
    }
}

/// f = g + the space's own bound, in the space's own arithmetic.
#[derive(Clone, Debug, Default)]
pub(super) struct Bound {
    /// Empty if there are too many to try each.
    targets: Vec<Node>,
}

impl Bound {
    /// Whether it gives what `Tuned` would, only faster.
    pub(super) fn suits(maze: &Maze, tuning: &SearchOptions) -> bool {
        *tuning == SearchOptions::default() && maze.goals().len() <= MAX_TARGETS
    }
}

impl<S: Terrain> Guide<S> for Bound {
    fn aim(&mut self, _: &S, targets: &[Node]) {
        self.targets.clear();
        self.targets.extend(if targets.len() <= MAX_TARGETS { targets } else { &[] });
    }

    #[inline(always)]
    fn rank(&self, space: &S, node: Node, g: S::Cost) -> Rank {
        let h = match self.targets[..] {
            [target] => space.bound(node, target),
            ref targets => nearest(space, node, targets),
        };
        Rank { key: g.plus(h).key(), tie: h.short_key(), h: h.to_f64() }
    }
}

#[inline(never)]
fn nearest<S: Terrain>(space: &S, node: Node, targets: &[Node]) -> S::Cost {
    let bounds = targets.iter().map(|&target| space.bound(node, target));
    bounds.reduce(|a, b| if b < a { b } else { a }).unwrap_or(S::Cost::ZERO)
}

/// f = g + weight × any heuristic, towards any number of targets.
#[derive(Clone, Debug)]
pub(super) struct Tuned {
    heuristic: Heuristic,
    weight: f64,
    /// Between them they hold every target, so the distance to the nearest is a bound.
    boxes: Vec<Rectangle>,
}

impl Tuned {
    pub(super) fn new(tuning: &SearchOptions) -> Self {
        Self { heuristic: tuning.heuristic, weight: tuning.weight, boxes: Vec::new() }
    }

    pub(super) fn estimate(&self, space: &impl Ground, node: Node) -> f64 {
        let point = space.point(node);
        let estimates = self.boxes.iter().map(|each| space.estimate(self.heuristic, each.gap(point)));
        // `max` turns the NaN of 0 × ∞ into 0.
        (self.weight * estimates.fold(f64::INFINITY, f64::min)).max(0.0).abs()
    }
}

impl<S: Ground> Guide<S> for Tuned {
    fn aim(&mut self, space: &S, targets: &[Node]) {
        self.boxes = cover(targets.iter().map(|&target| space.point(target)).collect());
    }

    #[inline]
    fn rank(&self, space: &S, node: Node, g: S::Cost) -> Rank {
        let h = self.estimate(space, node);
        Rank { key: (g.to_f64() + h).key(), tie: h.short_key(), h }
    }

    fn key(&self, cost: S::Cost) -> u64 {
        cost.to_f64().key()
    }

    fn reach(&self, _: &S) -> u64 {
        f64::REACH
    }
}

#[derive(Clone, Copy, Debug)]
struct Rectangle {
    low: Point,
    high: Point,
}

impl Rectangle {
    fn around(points: &[Point]) -> Self {
        let corner = |pick: fn(f64, f64) -> f64| {
            points.iter().copied().reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) }).unwrap_or_default()
        };
        Self { low: corner(f64::min), high: corner(f64::max) }
    }

    fn sides(&self) -> (f64, f64) {
        (self.high.x - self.low.x, self.high.y - self.low.y)
    }

    /// How far outside a point lies, across and down.
    #[inline]
    fn gap(&self, point: Point) -> (f64, f64) {
        let outside = |at: f64, low: f64, high: f64| (low - at).max(at - high).max(0.0);
        (outside(point.x, self.low.x, self.high.x), outside(point.y, self.low.y, self.high.y))
    }
}

/// Up to `MAX_TARGETS` rectangles that hold all the points, found by halving the largest again and again.
fn cover(points: Vec<Point>) -> Vec<Rectangle> {
    let mut groups = vec![(Rectangle::around(&points), points)];
    let girth = |rectangle: &Rectangle| rectangle.sides().0 + rectangle.sides().1;
    for _ in 1..MAX_TARGETS {
        groups.sort_by(|a, b| girth(&a.0).total_cmp(&girth(&b.0)));
        let Some((largest, points)) = groups.pop_if(|(largest, _)| girth(largest) > 0.0) else { break };
        let (width, height) = largest.sides();
        let is_low = |point: &Point| match width >= height {
            true => point.x - largest.low.x < width / 2.0,
            false => point.y - largest.low.y < height / 2.0,
        };
        let halves: [Vec<Point>; 2] = points.into_iter().partition(is_low).into();
        groups.extend(halves.into_iter().filter(|half| !half.is_empty()).map(|half| (Rectangle::around(&half), half)));
    }
    groups.into_iter().map(|(rectangle, _)| rectangle).collect()
}
