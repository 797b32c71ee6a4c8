//! Distances on the page, scaled to the least that they can cost in a maze.

use std::f64::consts::SQRT_2;

use super::traits::MAX_TARGETS;
use crate::collections::IndirectSort;
use crate::search::options::Heuristic;
use crate::world::{Diagonal, Edge, Graph, Jumps, Node, Point, Shaped, Size, Space, Tiles, Walls, World, with_space};

/// The cost of going `dx` across and `dy` down, given that of a straight and of a diagonal unit step. `closest` is the
/// metric for a heuristic that names none.
#[inline]
fn length(heuristic: Heuristic, closest: Heuristic, (dx, dy): (f64, f64), straight: f64, diagonal: f64) -> f64 {
    let (long, short) = (dx.max(dy), dx.min(dy));
    match if names_metric(heuristic) { heuristic } else { closest } {
        Heuristic::Manhattan => (dx + dy) * straight,
        Heuristic::Octile => (long - short) * straight + short * diagonal,
        Heuristic::Chebyshev => long * straight,
        Heuristic::Zero => 0.0,
        Heuristic::Euclidean | Heuristic::Auto | Heuristic::Landmarks => (dx * dx + dy * dy).sqrt() * straight,
    }
}

#[inline]
pub(super) fn names_metric(heuristic: Heuristic) -> bool {
    !matches!(heuristic, Heuristic::Auto | Heuristic::Landmarks)
}

/// A maze whose nodes lie on a plane.
pub(in crate::search) trait Geometry {
    fn point(&self, node: Node) -> Point;

    /// What a heuristic makes of a gap across and down, in the kind's own units of cost.
    fn least_cost(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64;

    /// A bound between two nodes that is closer than any distance on the page, if the maze has one.
    #[inline]
    fn closer_bound(&self, _from: Node, _to: Node) -> Option<f64> {
        None
    }

    /// The most that a move lowers that estimate, as a share of its cost. Up to 1, it never overestimates.
    fn steepest_fall(&self, heuristic: Heuristic) -> f64 {
        // Along the axes, all the metrics agree.
        f64::from(heuristic != Heuristic::Zero)
    }
}

#[inline]
fn grid_point(size: Size, node: Node) -> Point {
    let (x, y) = size.position(node);
    Point { x: x.into(), y: y.into() }
}

impl Geometry for Walls {
    #[inline]
    fn point(&self, node: Node) -> Point {
        grid_point(self.size(), node)
    }

    #[inline]
    fn least_cost(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64 {
        length(heuristic, Heuristic::Manhattan, gap, 1.0, SQRT_2)
    }
}

impl Geometry for Tiles {
    #[inline]
    fn point(&self, node: Node) -> Point {
        grid_point(self.size(), node)
    }

    #[inline]
    fn least_cost(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64 {
        let closest = if self.diagonal() == Diagonal::Never { Heuristic::Manhattan } else { Heuristic::Octile };
        length(heuristic, closest, gap, Self::STRAIGHT as f64, Self::DIAGONAL as f64) * f64::from(self.cost_range().0)
    }

    fn steepest_fall(&self, heuristic: Heuristic) -> f64 {
        match heuristic {
            Heuristic::Landmarks => 1.0,
            _ if self.cost_range().0 == 0 => 0.0,
            Heuristic::Manhattan if self.diagonal() != Diagonal::Never => {
                2.0 * Self::STRAIGHT as f64 / Self::DIAGONAL as f64
            }
            _ => f64::from(heuristic != Heuristic::Zero),
        }
    }
}

impl Geometry for Jumps {
    #[inline]
    fn point(&self, node: Node) -> Point {
        grid_point(self.size(), node)
    }

    #[inline]
    fn least_cost(&self, heuristic: Heuristic, (dx, dy): (f64, f64)) -> f64 {
        let longest = f64::from(self.longest());
        match names_metric(heuristic) {
            true => length(heuristic, heuristic, (dx, dy), 1.0, SQRT_2) / longest,
            false => (dx / longest).ceil() + (dy / longest).ceil(),
        }
    }
}

impl Geometry for Graph {
    #[inline]
    fn point(&self, node: Node) -> Point {
        self.coordinates().map_or_else(Point::default, |points| points[node as usize])
    }

    #[inline]
    fn least_cost(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64 {
        let rate = self.cost_of_distance();
        if rate > 0.0 { length(heuristic, Heuristic::Euclidean, gap, 1.0, SQRT_2) * rate } else { 0.0 }
    }

    fn steepest_fall(&self, heuristic: Heuristic) -> f64 {
        let fall = |edge: &Edge| {
            let (a, b) = (self.point(edge.from), self.point(edge.to));
            self.least_cost(heuristic, ((a.x - b.x).abs(), (a.y - b.y).abs())) / edge.weight
        };
        match heuristic {
            Heuristic::Landmarks => 1.0,
            _ if self.cost_of_distance() == 0.0 => 0.0,
            Heuristic::Auto | Heuristic::Euclidean => 1.0,
            _ => self.edges().iter().map(fall).fold(0.0, f64::max),
        }
    }
}

impl Geometry for Shaped {
    fn point(&self, node: Node) -> Point {
        let (x, y) = self.centre(node);
        Point { x, y }
    }

    fn least_cost(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64 {
        length(heuristic, Heuristic::Euclidean, gap, 1.0, SQRT_2) / self.longest_step()
    }

    fn steepest_fall(&self, heuristic: Heuristic) -> f64 {
        if matches!(heuristic, Heuristic::Manhattan | Heuristic::Octile) {
            SQRT_2
        } else {
            f64::from(heuristic != Heuristic::Zero)
        }
    }
}

impl Geometry for World {
    #[inline]
    fn closer_bound(&self, from: Node, to: Node) -> Option<f64> {
        if let World::Shaped(shaped) = self { Some(shaped.bound(from, to).into()) } else { None }
    }

    #[inline]
    fn point(&self, node: Node) -> Point {
        with_space!(self, space => Geometry::point(space, node))
    }

    #[inline]
    fn least_cost(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64 {
        with_space!(self, space => space.least_cost(heuristic, gap))
    }

    fn steepest_fall(&self, heuristic: Heuristic) -> f64 {
        with_space!(self, space => space.steepest_fall(heuristic))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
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
    pub(super) fn gap(&self, point: Point) -> (f64, f64) {
        let outside = |at: f64, low: f64, high: f64| (low - at).max(at - high).max(0.0);
        (outside(point.x, self.low.x, self.high.x), outside(point.y, self.low.y, self.high.y))
    }
}

/// Up to `MAX_TARGETS` rectangles that hold all the points, found by halving the largest again and again.
pub(super) fn cover(points: Vec<Point>) -> Vec<Rectangle> {
    let mut groups = vec![(Rectangle::around(&points), points)];
    let girth = |rectangle: &Rectangle| rectangle.sides().0 + rectangle.sides().1;
    for _ in 1..MAX_TARGETS {
        groups.sort_indirect_by(|a, b| girth(&a.0).total_cmp(&girth(&b.0)));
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
