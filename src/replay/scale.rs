//! The figure that explains a search, and its range over the whole of it. A node's shade is its place in that range.

use super::moment::Moment;
use super::record::Reached;
use super::search::Replay;
use crate::search::{Ranking, Report, Solver, Structure};
use crate::world::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Layer,
    Depth,
    G,
    F,
    H,
    /// The step that first expanded the node.
    Order,
}

impl Measure {
    pub(crate) fn of(solver: &Solver) -> Self {
        match solver.ranking {
            Ranking::Layer => Self::Layer,
            Ranking::LowestG => Self::G,
            Ranking::LowestF => Self::F,
            Ranking::LowestH => Self::H,
            Ranking::Unranked if solver.structure != Structure::Rounds => Self::Order,
            Ranking::Unranked if solver.uses_heuristic() => Self::F,
            Ranking::Unranked => Self::Depth,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Layer => "layer",
            Self::Depth => "depth",
            Self::G => "g",
            Self::F => "f",
            Self::H => "h",
            Self::Order => "step",
        }
    }

    pub(crate) fn is_cost(self) -> bool {
        matches!(self, Self::G | Self::F | Self::H)
    }

    #[inline]
    pub(crate) fn value(self, reached: Reached) -> f32 {
        match self {
            Self::Layer | Self::Depth | Self::G => reached.g,
            Self::F => reached.g + reached.h,
            Self::H => reached.h,
            Self::Order => reached.first_closed as f32,
        }
    }
}

/// It is fixed before the first step, so that a node keeps its shade and frames stay small.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    pub(crate) measure: Measure,
    /// The values at the two ends of the gradient. For h, which falls towards the goal, the first is the greater.
    pub(crate) ends: (f32, f32),
    /// About how much one move changes the value. Nodes within half of it count as tied.
    pub(crate) stride: f32,
}

impl Scale {
    pub(crate) fn of(replay: &Replay, report: &Report) -> Self {
        let known = replay.recorded().min(Moment::LOOKAHEAD);
        let measure = Measure::of(replay.at(0).solver);
        let taken =
            (1..=known).map(|step| replay.at(step)).filter_map(|moment| Some(moment.reached(moment.current()?)));
        let values = taken.map(|reached| measure.value(reached));
        let (mut low, mut high) = values.fold((f32::MAX, 0f32), |(low, high), value| (low.min(value), high.max(value)));
        let (moves, cost) = (report.moves().map(|moves| moves as f32), report.cost.map(|cost| cost as f32));
        let counts_moves = matches!(measure, Measure::Layer | Measure::Depth);
        // The end of a long search is not recorded yet, so its result has to tell.
        if known < report.steps {
            let sides = if replay.at(0).is_two_way() && measure != Measure::F { 2.0 } else { 1.0 };
            match (measure, if counts_moves { moves } else { cost }) {
                (Measure::Order, _) => high = report.steps as f32,
                (Measure::H, _) => low = 0.0,
                (_, Some(length)) => (low, high) = (low.min(length / sides), high.max(length / sides)),
                // A search that spreads over a plane gets about as far as the root of its steps.
                (_, None) => high = low + (high - low) * (report.steps as f32 / known.max(1) as f32).sqrt(),
            }
        }
        let low = low.min(high);
        let move_cost =
            cost.zip(moves).filter(|&(cost, moves)| cost > 0.0 && moves > 0.0).map(|(cost, moves)| cost / moves);
        let stride = if counts_moves { 1.0 } else { move_cost.unwrap_or((high - low) / 40.0) };
        Self { measure, ends: if measure == Measure::H { (high, low) } else { (low, high) }, stride }
    }

    /// Where a node that has been reached lies along the gradient, from 0 to 1.
    pub(crate) fn share(&self, moment: Moment<'_>, node: Node) -> f32 {
        self.share_of(self.measure.value(moment.reached(node)))
    }

    #[inline]
    pub(crate) fn share_of(&self, value: f32) -> f32 {
        let (first, last) = self.ends;
        // On open ground, A* keeps one f from end to end.
        if (last - first).abs() <= first.abs() * 1e-5 {
            0.5
        } else {
            ((value - first) / (last - first)).clamp(0.0, 1.0)
        }
    }
}
