//! An axis of a plot: where values lie along it, and which are marked.

use std::ops::Range;

use crate::words;

const MOST_TICKS: usize = 8;

pub(super) struct Axis {
    pub(super) title: String,
    /// Ascending, from one end of the axis to the other.
    pub(super) ticks: Vec<f64>,
    is_logarithmic: bool,
    /// The share of its length that is left free at each end.
    padding: f64,
}

impl Axis {
    /// From 0 to a round number that is at least `highest`, in whole steps.
    pub(super) fn linear(name: &str, highest: f64) -> Self {
        let mut steps = (0..19).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
        let step = steps.find(|step| highest / step <= MOST_TICKS as f64).unwrap_or(highest);
        let ticks = (0..=(highest / step).ceil().max(1.0) as u32).map(|index| f64::from(index) * step);
        Self { title: name.to_owned(), ticks: ticks.collect(), is_logarithmic: false, padding: 0.0 }
    }

    /// Between the powers of ten that enclose a range.
    pub(super) fn in_decades(name: &str, range: Range<f64>) -> Self {
        let low = range.start.max(1.0).log10().floor() as i32;
        let high = (range.end.max(1.0).log10().ceil() as i32).max(low + 1);
        Self::logarithmic(name, (low..=high).map(|power| 10f64.powi(power)).collect())
    }

    /// Marked at these ascending values, but for those that would crowd their neighbours.
    pub(super) fn logarithmic_through(name: &str, values: impl Iterator<Item = f64>) -> Self {
        let whole = Self::logarithmic(name, values.collect());
        let (mut ticks, gap) = (vec![whole.range().start], 0.8 / MOST_TICKS as f64);
        for &value in &whole.ticks {
            let share = whole.share(value);
            if share - whole.share(ticks[ticks.len() - 1]) >= gap && share <= 1.0 - gap {
                ticks.push(value);
            }
        }
        ticks.push(whole.range().end);
        Self { ticks, padding: 0.04, ..whole }
    }

    fn logarithmic(name: &str, ticks: Vec<f64>) -> Self {
        Self { title: format!("{name} (log scale)"), ticks, is_logarithmic: true, padding: 0.0 }
    }

    /// How far along a value lies, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        let scaled = |value: f64| if self.is_logarithmic { value.max(1.0).ln() } else { value };
        let (low, high) = (scaled(self.range().start), scaled(self.range().end));
        self.padding + ((scaled(value) - low) / (high - low)).clamp(0.0, 1.0) * (1.0 - 2.0 * self.padding)
    }

    pub(super) fn label(value: f64) -> String {
        words::grouped(value as u64)
    }

    pub(super) fn range(&self) -> Range<f64> {
        self.ticks[0]..self.ticks[self.ticks.len() - 1]
    }
}
