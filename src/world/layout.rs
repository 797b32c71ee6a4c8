//! Places for the nodes of a graph that has no coordinates.

use std::f64::consts::TAU;

use super::{Graph, Point, Space};

pub(super) fn arrange(graph: &Graph) -> Vec<Point> {
    let count = graph.node_count();
    let angles = (0..count).map(|node| TAU * node as f64 / count as f64);
    angles.map(|angle| Point { x: -angle.cos(), y: angle.sin() }).collect()
}
