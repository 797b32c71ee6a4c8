//! The last pass over a small layout: local search for a drawing that fills a landscape page and is easy to read.
//!
//! The energy follows Davidson and Harel: short roads, nodes apart from each other and from roads, and few crossings.

use crate::world::point::{Point, move_to_origin};

/// A round takes time as the square of this.
const MOST_ROADS: usize = 160;
/// The page's width over its height.
const ASPECT: f64 = 1.4;
/// Names are written across, so a gap beside a node is worth only this much of one above it.
const WORTH_OF_WIDTH: f64 = 0.7;
const CROSSING: f64 = 6.0;
const ROUNDS: u32 = 24;
/// Each round tries shorter moves than the last, by this factor.
const COOLING: f64 = 0.85;
const MOVES: [(f64, f64); 8] =
    [(1.0, 0.0), (0.7, 0.7), (0.0, 1.0), (-0.7, 0.7), (-1.0, 0.0), (-0.7, -0.7), (0.0, -1.0), (0.7, -0.7)];

/// Moves the nodes of a connected graph, unless it is too dense to be helped. Each road is listed once.
pub(super) fn untangle(points: &mut [Point], roads: &[(usize, usize)]) {
    if points.len() < 4 || roads.len() > MOST_ROADS {
        return;
    }
    // One and a half square units for each node keeps roads about 1 long.
    let height = (1.5 * points.len() as f64 / ASPECT).sqrt();
    let page = Point { x: height * ASPECT, y: height };
    let size = move_to_origin(points);
    for point in points.iter_mut() {
        *point = Point { x: point.x / size.x.max(1.0) * page.x, y: point.y / size.y.max(1.0) * page.y };
    }
    let mut stride = page.x / 3.0;
    for _ in 0..ROUNDS {
        for node in 0..points.len() {
            let (from, mut lowest) = (points[node], energy(points, roads, node));
            let mut best = from;
            for (dx, dy) in MOVES {
                let (x, y) = ((from.x + dx * stride).clamp(0.0, page.x), (from.y + dy * stride).clamp(0.0, page.y));
                points[node] = Point { x, y };
                let energy = energy(points, roads, node);
                if energy < lowest {
                    (best, lowest) = (points[node], energy);
                }
            }
            points[node] = best;
        }
        stride *= COOLING;
    }
}

/// The part of the drawing's energy that depends on where one node is.
fn energy(points: &[Point], roads: &[(usize, usize)], node: usize) -> f64 {
    let here = points[node];
    let others = || (0..points.len()).filter(move |&other| other != node);
    let crowding = |other: Point| {
        let (dx, dy) = ((here.x - other.x) * WORTH_OF_WIDTH, here.y - other.y);
        let square = (dx * dx + dy * dy).max(1e-6);
        0.5 / square + 0.3 / (square * square)
    };
    let mut energy: f64 = others().map(|other| crowding(points[other])).sum();
    for &(a, b) in roads {
        let road = (points[a], points[b]);
        if a != node && b != node {
            energy += closeness(here, road);
            continue;
        }
        energy += 0.35 * road.0.distance(road.1) * road.0.distance(road.1);
        let bystanders = others().filter(|&other| other != a && other != b);
        energy += bystanders.map(|other| closeness(points[other], road)).sum::<f64>();
        let apart = roads.iter().filter(|(c, d)| ![a, b].contains(c) && ![a, b].contains(d));
        energy += CROSSING * apart.filter(|&&(c, d)| cross(road, (points[c], points[d]))).count() as f64;
    }
    energy
}

/// The penalty for a node so near a road that it seems to lie on it.
fn closeness(point: Point, (from, to): (Point, Point)) -> f64 {
    const CLEARANCE: f64 = 0.7;
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let share = (((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
    let lack = (1.0 - point.distance(Point { x: from.x + dx * share, y: from.y + dy * share }) / CLEARANCE).max(0.0);
    2.0 * CROSSING * lack * lack
}

pub(super) fn cross(first: (Point, Point), second: (Point, Point)) -> bool {
    let side = |(a, b): (Point, Point), c: Point| (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    side(first, second.0) * side(first, second.1) < 0.0 && side(second, first.0) * side(second, first.1) < 0.0
}
