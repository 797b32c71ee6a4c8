//! Whether one path costs more than another: the one place that decides what is shortest.

use std::cmp::Ordering;

use super::{Arithmetic, Node, World};

/// The lowest power of ten that makes all these figures whole, if they are decimals of up to nine places.
fn decimal_scale(figures: impl IntoIterator<Item = f64>) -> Option<f64> {
    // Up to 15 digits, a decimal is told apart from every other by its nearest `f64`.
    const MOST_DIGITS: f64 = 1e15;
    let mut scale = 1.0;
    let mut largest = 0.0f64;
    for figure in figures {
        largest = largest.max(figure);
        while figure < MOST_DIGITS && (figure * scale + 0.5) as i64 as f64 / scale != figure
            || figure >= MOST_DIGITS && figure.fract() != 0.0
        {
            scale *= 10.0;
            if scale > 1e9 {
                return None;
            }
        }
    }
    (largest * scale < if scale == 1.0 { u64::MAX as f64 } else { MOST_DIGITS }).then_some(scale)
}

/// The cost of each move of a legal path, in the units of the world's own kind.
fn move_costs(world: &World, path: &[Node]) -> Vec<f64> {
    let cost = |pair: &[Node]| match world {
        World::Tiles(tiles) if !tiles.is_rounded() => {
            Some(tiles.unrounded_cost_to_enter(pair[1], tiles.size().heading(pair[0], pair[1])?))
        }
        _ => world.move_cost(pair[0], pair[1]),
    };
    path.windows(2).filter_map(cost).collect()
}

impl World {
    /// What a road map's weights and estimates must be multiplied by to be whole. None for a grid, whose costs are
    /// whole already, and for weights that are not short decimals.
    pub(crate) fn decimal_scale(&self) -> Option<f64> {
        let Self::Graph(graph) = self else { return None };
        let weights = graph.edges().iter().map(|edge| edge.weight);
        decimal_scale(weights.chain(graph.estimates().unwrap_or_default().iter().copied()))
    }

    /// Compares the costs of two legal paths. It is exact for whole numbers and short decimals. Other weights were
    /// rounded when they were made, so there a difference within the rounding of the sums is none.
    pub(crate) fn compare_paths(&self, a: &[Node], b: &[Node]) -> Ordering {
        let costs = [a, b].map(|path| move_costs(self, path));
        let is_rounded = matches!(self, Self::Tiles(tiles) if tiles.is_rounded());
        if let Some(scale) = decimal_scale(costs.iter().flatten().copied()).filter(|_| !is_rounded) {
            let [a, b] = costs.map(|costs| costs.iter().map(|cost| (cost * scale).round() as u128).sum::<u128>());
            return a.cmp(&b);
        }
        let terms = a.len() + b.len();
        let [a, b] = costs.map(|costs| costs.iter().sum::<f64>());
        a.exceeds(b, terms).cmp(&b.exceeds(a, terms))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Edge, Graph, Names};

    /// One path of these weights, against a single road.
    fn compare(weights: &[f64], direct: f64) -> Ordering {
        let last = weights.len() as Node;
        let roads = (0..).zip(weights).map(|(from, &weight)| (from, from + 1, weight)).chain([(0, last, direct)]);
        let edges = roads.map(|(from, to, weight)| Edge { from, to, weight, one_way: true }).collect();
        let world = World::Graph(Graph::new(Names::Numbered { first: 0, count: last + 1 }, None, edges));
        world.compare_paths(&Vec::from_iter(0..=last), &[0, last])
    }

    #[test]
    fn whole_numbers_and_decimals_are_compared_exactly() {
        assert_eq!(compare(&[1e6; 99_998], 99_997_999_999.0), Ordering::Greater);
        assert_eq!(compare(&[9e15, 9e15, 1.0], 18e15), Ordering::Greater);
        assert_eq!(compare(&[0.1; 100_000], 10_000.0), Ordering::Equal);
        assert_eq!(compare(&[0.1; 100_000], 10_000.000_000_001), Ordering::Less);
    }

    #[test]
    fn rounding_in_other_weights_is_no_difference() {
        let root = 2f64.sqrt();
        assert_eq!(compare(&[root; 7], 98f64.sqrt()), Ordering::Equal);
        assert_eq!(compare(&[root; 7], 98.000_001f64.sqrt()), Ordering::Less);
    }
}
