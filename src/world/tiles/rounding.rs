//! Giving a tile map costs that its whole units only round.

use super::real_costs::RealCosts;
use super::{Diagonal, Tiles};
use crate::world::{Node, Size};

impl Tiles {
    /// Each cost, row by row, is finite and not negative, or none for a wall. They are kept as they are.
    pub(in crate::world) fn with_real_costs(size: Size, costs: &[Option<f64>], diagonal: Diagonal) -> Self {
        // Leaves room for dearer tiles to be added without a pass over the map.
        const DEAREST_UNITS: f64 = 1e6;
        const SMALLEST_UNIT: f64 = 1e-300;
        let dearest = costs.iter().flatten().copied().fold(0.0, f64::max);
        let is_uniform = dearest >= SMALLEST_UNIT && costs.iter().flatten().all(|&cost| cost == dearest);
        let unit = if is_uniform { dearest } else { (dearest / DEAREST_UNITS).max(SMALLEST_UNIT) };
        let given = if is_uniform { Vec::new() } else { costs.iter().map(|cost| cost.unwrap_or(0.0)).collect() };
        let real = RealCosts { units_in_one: 1.0 / unit, costs: given, unit };
        let units = costs.iter().map(|cost| cost.map_or(Self::BLOCKED, |cost| real.units(cost) as u32)).collect();
        Self { real: Some(real), ..Self::new(size, units, diagonal) }
    }

    /// Sets the cost of a tile of a map that `has_real_costs`, unless that calls for another scale.
    pub(in crate::world) fn try_real_cost(&mut self, tile: Node, cost: f64) -> bool {
        let Some(real) = &mut self.real else { return false };
        let units = real.units(cost);
        match real.costs.get_mut(tile as usize) {
            Some(given) if units <= Self::MAX_COST.into() => *given = cost,
            None if cost == real.unit => {}
            _ => return false,
        }
        self.set_units(tile, units as u32);
        true
    }

    /// Whether its costs are not short decimals, so that only `cost` tells them and `decimals` means nothing.
    pub(crate) fn has_real_costs(&self) -> bool {
        self.real.is_some()
    }

    /// Whether its stored costs are only near the real ones, so that an exact search must add floats.
    #[inline(always)]
    pub(crate) fn is_rounded(&self) -> bool {
        self.real.as_ref().is_some_and(|real| !real.costs.is_empty())
    }

    /// A map of the same size, rules and scale, on which every tile has this stored cost.
    pub(crate) fn open_ground(&self, units: u32) -> Self {
        let real = self.real.as_ref().map(|real| RealCosts { costs: Vec::new(), ..*real });
        Self { decimals: self.decimals, real, ..Self::new(self.size, vec![units; self.size.cells()], self.diagonal) }
    }
}
