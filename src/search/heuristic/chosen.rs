use std::sync::Arc;

use super::landmarks::{Landmarks, TargetRange};
use super::metric::{Geometry, Rectangle, cover, names_metric};
use super::traits::{Estimator, MAX_TARGETS};
use crate::search::event::Phase;
use crate::search::options::{Heuristic, SearchOptions};
use crate::world::{Cost, Node, World};

/// The table of estimates that these options search by, if any.
pub(crate) fn table_in_use<'a>(world: &'a World, options: &SearchOptions) -> Option<&'a [f64]> {
    let World::Graph(graph) = world else { return None };
    graph.estimates().filter(|_| options.heuristic == Heuristic::Auto)
}

/// Any heuristic that `SearchOptions` can choose, times its weight, towards any number of targets.
#[derive(Clone)]
pub(in crate::search) struct Chosen {
    heuristic: Heuristic,
    weight: f64,
    /// Between them they hold every target, so the distance to the nearest is a bound.
    rectangles: Vec<Rectangle>,
    /// In place of the rectangles, where the maze has a closer bound of its own to each.
    targets: Vec<Node>,
    landmarks: Option<(Arc<Landmarks>, TargetRange)>,
    /// Replaces all else. It has been multiplied by the weight.
    table: Option<Vec<f64>>,
}

impl Chosen {
    /// In the units of the world's own kind. It takes no notice of a table of estimates.
    pub(in crate::search) fn new(options: &SearchOptions, landmarks: Option<Arc<Landmarks>>) -> Self {
        let SearchOptions { heuristic, weight, .. } = *options;
        let landmarks = landmarks.map(|landmarks| (landmarks, TargetRange::default()));
        Self { heuristic, weight, rectangles: Vec::new(), targets: Vec::new(), landmarks, table: None }
    }

    /// With the table of estimates if there is one, for a search whose costs are multiplied by `scale` to be whole.
    pub(in crate::search) fn with_table(self, world: &World, options: &SearchOptions, scale: Option<f64>) -> Self {
        // 1.1 × 50 is not quite 55, and must be.
        let scaled = |figure: f64| {
            let product = figure * options.weight * scale.unwrap_or(1.0);
            if (product - product.round()).abs() <= 4.0 * f64::EPSILON * product { product.round() } else { product }
        };
        let table = table_in_use(world, options).map(|table| table.iter().copied().map(scaled).collect());
        Self { table, weight: scaled(1.0), ..self }
    }

    /// Whether some move lowers the weighted estimate by more than the move costs, or a goal's estimate is not 0.
    pub(in crate::search) fn can_overestimate(
        world: &World,
        table: Option<&[f64]>,
        goals: &[Node],
        options: &SearchOptions,
    ) -> bool {
        match table {
            Some(table) => {
                let inconsistency = super::admissibility::first_inconsistency(world, table, options.weight);
                inconsistency.is_some() || goals.iter().any(|&goal| table[goal as usize] * options.weight > 0.0)
            }
            None => options.weight * world.steepest_fall(options.heuristic) > 1.0,
        }
    }
}

impl<S: Geometry, C: Cost> Estimator<S, C> for Chosen {
    type Value = f64;

    fn set_targets(&mut self, space: &S, targets: &[Node], phase: Phase) {
        let has_closer_bound = targets.first().is_some_and(|&target| space.closer_bound(target, target).is_some());
        if has_closer_bound && targets.len() <= MAX_TARGETS && !names_metric(self.heuristic) {
            self.targets = targets.to_vec();
        } else {
            self.targets.clear();
            self.rectangles = cover(targets.iter().map(|&target| space.point(target)).collect());
        }
        if let Some((landmarks, range)) = &mut self.landmarks {
            *range = landmarks.range_of(targets, phase);
        }
    }

    #[inline]
    fn estimate(&self, space: &S, node: Node) -> f64 {
        if let Some(table) = &self.table {
            return table[node as usize];
        }
        let mut h = if self.targets.is_empty() {
            let point = space.point(node);
            let distances = self.rectangles.iter().map(|each| space.least_cost(self.heuristic, each.gap(point)));
            distances.fold(f64::INFINITY, f64::min)
        } else {
            self.targets.iter().filter_map(|&target| space.closer_bound(node, target)).fold(f64::INFINITY, f64::min)
        };
        if let Some((landmarks, range)) = &self.landmarks {
            h = h.max(landmarks.bound(node, range));
        }
        // `max` turns the NaN of 0 × ∞ into 0.
        (self.weight * h).max(0.0).abs()
    }

    #[inline(always)]
    fn as_value(g: C) -> f64 {
        g.to_f64()
    }

    fn rise(&self, cost: f64) -> f64 {
        cost * (1.0 + self.weight)
    }
}
