//! What a plot shows.

use super::axis::Axis;
use crate::collections::IndirectSort;

pub(crate) struct Plot {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) x_name: &'static str,
    pub(crate) y_name: &'static str,
    /// At least one.
    pub(crate) series: Vec<Series>,
}

pub(crate) struct Series {
    pub(crate) name: &'static str,
    /// At least one, from left to right.
    pub(crate) points: Vec<Spread>,
}

/// Several measurements at one `x`.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    pub(crate) x: f64,
    pub(crate) mean: f64,
    /// The sample's standard deviation.
    pub(crate) deviation: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Spread {
    /// Of one or more values, none negative.
    pub(crate) fn of(x: f64, values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.collect();
        let (count, each) = (values.len() as f64, values.iter().copied());
        let mean = each.clone().sum::<f64>() / count;
        let variance = each.clone().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let (low, high) = (each.clone().fold(f64::MAX, f64::min), each.fold(0.0, f64::max));
        Self { x, mean, deviation: variance.sqrt(), low, high }
    }
}

impl Plot {
    /// Both are logarithmic where `x` grows more than tenfold, since its small values would otherwise be lost.
    pub(super) fn axes(&self) -> [Axis; 2] {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let range = |low: fn(&Spread) -> f64, high: fn(&Spread) -> f64| {
            points().map(low).fold(f64::MAX, f64::min)..points().map(high).fold(0.0, f64::max)
        };
        let (x, y) = (range(|point| point.x, |point| point.x), range(|point| point.low, |point| point.high));
        if x.end > 10.0 * x.start {
            let sizes = self.series[0].points.iter().map(|point| point.x);
            [Axis::logarithmic_through(self.x_name, sizes), Axis::in_decades(self.y_name, y)]
        } else {
            [Axis::linear(self.x_name, x.end), Axis::linear(self.y_name, y.end)]
        }
    }

    /// Each series' index, and the height from 0 to 1 for its name: by its last point, but `gap` from the others.
    pub(super) fn name_heights(&self, axis: &Axis, gap: f64) -> Vec<(usize, f64)> {
        let ends = self.series.iter().map(|series| series.points.last().map_or(0.0, |last| axis.share(last.mean)));
        let mut heights: Vec<(usize, f64)> = ends.enumerate().collect();
        heights.sort_indirect_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)));
        let (mut floor, mut ceiling) = (0.0, 1.0);
        for (_, height) in &mut heights {
            *height = height.max(floor);
            floor = *height + gap;
        }
        for (_, height) in heights.iter_mut().rev() {
            *height = height.min(ceiling);
            ceiling = *height - gap;
        }
        heights
    }
}
