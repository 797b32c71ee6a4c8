//! Tile costs that are not short decimals, such as 1/3.

use crate::world::Node;

/// The costs as they were given. The stored costs are then these, scaled and rounded down.
#[derive(Clone, Debug)]
pub(super) struct RealCosts {
    pub(super) units_in_one: f64,
    /// Empty while all cost the same, since 1 unit is then that cost.
    pub(super) costs: Vec<f64>,
    /// The cost of 1 unit.
    pub(super) unit: f64,
}

impl RealCosts {
    pub(super) fn units(&self, cost: f64) -> f64 {
        if cost == self.unit { 1.0 } else { (cost * self.units_in_one).floor() }
    }

    /// The editor changes only the stored cost, which then overrules the one that was given.
    #[inline]
    pub(super) fn cost(&self, tile: Node, units: u32) -> f64 {
        let given = self.costs.get(tile as usize).copied().filter(|&cost| self.units(cost) == f64::from(units));
        given.unwrap_or(f64::from(units) * self.unit)
    }
}
