//! Places for the nodes of a graph that has no coordinates.
//!
//! Each component is projected from its distances to a few pivots, which takes linear time. In a small graph it is
//! then relaxed until distances on the page match the numbers of roads between nodes, and the smallest are
//! untangled. Only operations that every machine rounds alike are used.

mod untangle;

use super::point::move_to_origin;
use super::{Graph, Node, Point, Space};
use crate::collections::IndirectSort;

const PIVOTS: usize = 8;
/// Relaxing visits every pair of a component in each round; this many visits take a few hundredths of a second.
const RELAXING_BUDGET: usize = 8_000_000;
const ROUNDS: std::ops::RangeInclusive<usize> = 8..=300;
const MOST_UNTANGLED: usize = 64;
const UNSEEN: u32 = u32::MAX;

impl Graph {
    /// Where to draw each node: its coordinates, or a layout if there are none.
    pub(crate) fn positions(&self) -> &[Point] {
        self.coordinates().unwrap_or_else(|| self.layout.get_or_init(|| arrange(self)))
    }
}

fn arrange(graph: &Graph) -> Vec<Point> {
    let components = Component::all(graph);
    let pairs: usize = components.iter().map(|component| component.len().pow(2)).sum();
    let rounds = (RELAXING_BUDGET / pairs.max(1)).min(*ROUNDS.end());
    let shapes = components.iter().map(|component| {
        let mut points = component.project();
        if ROUNDS.contains(&rounds) {
            component.relax(&mut points, rounds);
        }
        if graph.node_count() <= MOST_UNTANGLED {
            untangle::untangle(&mut points, &component.roads());
        }
        points
    });
    let mut places = vec![Point::default(); graph.node_count()];
    for (component, points) in components.iter().zip(pack(shapes.collect())) {
        component.nodes.iter().zip(points).for_each(|(&node, point)| places[node as usize] = point);
    }
    places
}

/// Nodes that roads join, whichever way they run, numbered afresh from 0.
struct Component {
    nodes: Vec<Node>,
    /// Node `n`'s neighbours are `neighbours[starts[n]..starts[n + 1]]`.
    starts: Vec<usize>,
    neighbours: Vec<u32>,
}

impl Component {
    fn all(graph: &Graph) -> Vec<Self> {
        let has_one_way = graph.edges().iter().any(|edge| edge.one_way);
        let (mut numbers, mut components) = (vec![UNSEEN; graph.node_count()], Vec::new());
        for first in 0..graph.node_count() {
            if numbers[first] != UNSEEN {
                continue;
            }
            numbers[first] = 0;
            let mut found = Self { nodes: vec![first as Node], starts: vec![0], neighbours: Vec::new() };
            while let Some(&node) = found.nodes.get(found.starts.len() - 1) {
                let mut join = |other: Node| {
                    if numbers[other as usize] == UNSEEN {
                        numbers[other as usize] = found.nodes.len() as u32;
                        found.nodes.push(other);
                    }
                    found.neighbours.push(numbers[other as usize]);
                };
                graph.moves(node, |other, _| join(other));
                if has_one_way {
                    graph.arrivals(node).iter().for_each(|&(other, _)| join(other));
                }
                found.starts.push(found.neighbours.len());
            }
            components.push(found);
        }
        components
    }

    fn len(&self) -> usize {
        self.nodes.len()
    }

    fn around(&self, node: usize) -> impl Iterator<Item = usize> {
        self.neighbours[self.starts[node]..self.starts[node + 1]].iter().map(|&other| other as usize)
    }

    /// Each pair of neighbours, once.
    fn roads(&self) -> Vec<(usize, usize)> {
        let both_ways = (0..self.len()).flat_map(|node| self.around(node).map(move |other| (node, other)));
        let mut roads: Vec<_> = both_ways.filter(|(a, b)| a < b).collect();
        roads.sort_unstable();
        roads.dedup();
        roads
    }

    /// The fewest roads from one node to each.
    fn hops(&self, from: usize) -> Vec<u32> {
        let (mut hops, mut queue) = (vec![UNSEEN; self.len()], std::collections::VecDeque::from([from]));
        hops[from] = 0;
        while let Some(node) = queue.pop_front() {
            for other in self.around(node) {
                if hops[other] == UNSEEN {
                    hops[other] = hops[node] + 1;
                    queue.push_back(other);
                }
            }
        }
        hops
    }

    /// For each of a few nodes far from one another, the squared hops to every node, centred both ways.
    fn pivot_columns(&self) -> Vec<Vec<f64>> {
        let (mut nearest, mut pivot, mut columns) = (vec![UNSEEN; self.len()], self.len() - 1, Vec::new());
        for _ in 0..PIVOTS.min(self.len()) {
            let hops = self.hops(pivot);
            nearest.iter_mut().zip(&hops).for_each(|(nearest, &hops)| *nearest = hops.min(*nearest));
            pivot = (0..self.len()).max_by_key(|&node| nearest[node]).unwrap_or(0);
            let squares = hops.iter().map(|&hops| f64::from(hops) * f64::from(hops));
            let mean = squares.clone().sum::<f64>() / self.len() as f64;
            columns.push(squares.map(|square| square - mean).collect::<Vec<_>>());
        }
        for node in 0..self.len() {
            let mean = columns.iter().map(|column| column[node]).sum::<f64>() / columns.len() as f64;
            columns.iter_mut().for_each(|column| column[node] -= mean);
        }
        columns
    }

    /// Pivot multidimensional scaling: widest along x, the first node to the left, and roads about 1 long.
    fn project(&self) -> Vec<Point> {
        let columns = self.pivot_columns();
        let mut products: Vec<Vec<f64>> = columns.iter().map(|a| columns.iter().map(|b| dot(a, b)).collect()).collect();
        let [xs, ys] = [(); 2].map(|()| {
            let (axis, strength) = take_strongest_axis(&mut products);
            let along =
                |node: usize| columns.iter().zip(&axis).map(|(column, share)| column[node] * share).sum::<f64>();
            let scale = 1.0 / strength.sqrt().sqrt().max(1e-3).copysign(-along(0));
            (0..self.len()).map(|node| along(node) * scale).collect::<Vec<_>>()
        });
        let at = |node: usize| Point { x: xs[node], y: -ys[node] };
        let roads = (0..self.len()).flat_map(|node| self.around(node).map(move |other| (node, other)));
        let length = roads.map(|(a, b)| at(a).distance(at(b))).sum::<f64>() / self.neighbours.len().max(1) as f64;
        // Nodes that the pivots cannot tell apart would coincide, so each is nudged by an evenly spread sequence.
        let placed = |value: f64, nudge: f64| value / length.max(1e-9) + 0.5 * nudge.fract();
        let place = |node: usize| Point {
            x: placed(at(node).x, node as f64 * 0.754_877_666),
            y: placed(at(node).y, node as f64 * 0.569_840_291),
        };
        (0..self.len()).map(place).collect()
    }

    /// Stress majorisation: each node moves to where the others would have it, the near ones counting most.
    fn relax(&self, points: &mut [Point], rounds: usize) {
        let hops: Vec<_> = (0..self.len()).map(|node| self.hops(node)).collect();
        for node in (0..rounds).flat_map(|_| 0..self.len()) {
            let (here, mut sum, mut total) = (points[node], Point::default(), 0.0);
            for (other, &hops) in points.iter().zip(&hops[node]).filter(|(_, hops)| **hops > 0) {
                let ideal = f64::from(hops);
                let (weight, stretch) = (1.0 / (ideal * ideal), ideal / here.distance(*other).max(1e-9));
                sum.x += weight * (other.x + (here.x - other.x) * stretch);
                sum.y += weight * (other.y + (here.y - other.y) * stretch);
                total += weight;
            }
            if total > 0.0 {
                points[node] = Point { x: sum.x / total, y: sum.y / total };
            }
        }
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The leading eigenvector and eigenvalue of a symmetric matrix, which is left without them.
fn take_strongest_axis(matrix: &mut [Vec<f64>]) -> (Vec<f64>, f64) {
    let mut axis: Vec<f64> = (0..matrix.len()).map(|row| 1.0 / (row + 1) as f64).collect();
    let (mut image, mut strength) = (axis.clone(), 0.0);
    for _ in 0..8 * matrix.len() {
        image.iter_mut().zip(&*matrix).for_each(|(value, row)| *value = dot(row, &axis));
        strength = dot(&image, &image).sqrt();
        axis.iter_mut().zip(&image).for_each(|(share, value)| *share = value / strength.max(1e-9));
    }
    for (row, a) in matrix.iter_mut().zip(&axis) {
        row.iter_mut().zip(&axis).for_each(|(value, b)| *value -= strength * a * b);
    }
    (axis, strength)
}

/// Moves shapes onto shelves, tallest first, to fill a landscape page with a road's length between them.
fn pack(mut shapes: Vec<Vec<Point>>) -> Vec<Vec<Point>> {
    let sizes: Vec<Point> = shapes.iter_mut().map(|points| move_to_origin(points)).collect();
    let area: f64 = sizes.iter().map(|size| (size.x + 1.0) * (size.y + 1.0)).sum();
    let width = sizes.iter().map(|size| size.x).fold((area * 1.6).sqrt(), f64::max);
    let mut order: Vec<usize> = (0..shapes.len()).collect();
    order.sort_indirect_by(|&a, &b| sizes[b].y.total_cmp(&sizes[a].y));
    let (mut left, mut top, mut shelf) = (0.0, 0.0, 0.0);
    for index in order {
        let size = sizes[index];
        if left + size.x > width {
            (left, top, shelf) = (0.0, top - shelf - 1.0, 0.0);
        }
        shapes[index].iter_mut().for_each(|point| *point = Point { x: point.x + left, y: point.y + top - size.y });
        (left, shelf) = (left + size.x + 1.0, size.y.max(shelf));
    }
    shapes
}

#[cfg(test)]
mod tests {
    use super::super::{Edge, Names};
    use super::*;

    fn arranged(count: u32, roads: impl IntoIterator<Item = (Node, Node)>) -> Vec<Point> {
        let edges = roads.into_iter().map(|(from, to)| Edge { from, to, weight: 1.0, one_way: from % 2 == 0 });
        arrange(&Graph::new(Names::Numbered { first: 0, count }, None, edges.collect()))
    }

    fn lattice(side: u32) -> impl Iterator<Item = (Node, Node)> {
        let across = (0..side * side).filter(move |node| node % side > 0).map(|node| (node - 1, node));
        across.chain((side..side * side).map(move |node| (node - side, node)))
    }

    #[test]
    fn no_two_nodes_of_a_small_graph_are_crowded() {
        let shapes: [(u32, Vec<_>); 7] = [
            (0, vec![]),
            (9, vec![(3, 3)]),
            (12, (1..12).map(|node| (0, node)).collect()),
            (12, (1..12).map(|node| (node - 1, node)).collect()),
            (31, (1..31).map(|node| ((node - 1) / 2, node)).collect()),
            (6, (0..6).flat_map(|a| (0..a).map(move |b| (a, b))).collect()),
            (30, lattice(4).chain([(20, 21), (21, 22), (22, 20), (25, 26)]).collect()),
        ];
        for (count, roads) in shapes {
            let points = arranged(count, roads.clone());
            assert_eq!(points.len(), count as usize);
            for (index, a) in points.iter().enumerate() {
                assert!(points[..index].iter().all(|b| a.distance(*b) > 0.4), "{roads:?} gave {points:?}");
            }
        }
    }

    #[test]
    fn small_trees_and_lattices_fill_a_landscape_page_without_crossings() {
        let tree: Vec<_> = (1..31).map(|node| ((node - 1) / 2, node)).collect();
        let ring_with_tails = (0..8).map(|node| (node, (node + 1) % 8)).chain((8..20).map(|node| (node - 4, node)));
        for (count, roads) in [(31, tree), (25, lattice(5).collect()), (20, ring_with_tails.collect())] {
            let mut points = arranged(count, roads.clone());
            let lines: Vec<_> = roads.iter().map(|&(a, b)| (points[a as usize], points[b as usize])).collect();
            assert!(lines.iter().all(|&a| lines.iter().all(|&b| !untangle::cross(a, b))), "{roads:?}");
            let size = move_to_origin(&mut points);
            assert!((1.2..1.7).contains(&(size.x / size.y)), "{size:?}");
        }
    }

    #[test]
    fn a_large_lattice_comes_out_square() {
        for side in [9, 60] {
            let points = arranged(side * side, lattice(side));
            let [a, b, c, d] = [0, side - 1, side * side - 1, side * (side - 1)].map(|node| points[node as usize]);
            for ratio in [a.distance(b) / b.distance(c), a.distance(c) / b.distance(d)] {
                assert!((0.75..1.33).contains(&ratio), "{side}: {ratio}");
            }
            assert!(lattice(side).all(|(a, b)| points[a as usize].distance(points[b as usize]) < 3.0));
        }
    }
}
