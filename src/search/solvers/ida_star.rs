//! Iterative deepening A*: rounds of depth-first search, each of which turns back where f = g + h passes a bound. The
//! next round's bound is the lowest f that was turned back.
//!
//! It remembers only the path that it is on, so it reaches a node again by every other way there.

use crate::search::algorithm::Algorithm;
use crate::search::driver::boxed;
use crate::search::event::{Observer, Opening, Phase, Relaxation, Status, stack_position};
use crate::search::expander::{AnyMoves, Expander};
use crate::search::goals::Goals;
use crate::search::heuristic::{Chosen, Estimator};
use crate::search::node_store::{Parent, refill};
use crate::search::options::Setting;
use crate::search::rules::{Rules, Structure};
use crate::search::solver::{Promise, Solver};
use crate::search::step::Step;
use crate::words;
use crate::world::{Node, World};

pub(super) struct IterativeDeepening {
    expander: AnyMoves,
    /// Without one, g counts moves and h is 0.
    heuristic: Option<Chosen>,
    rules: Rules,
    start: Node,
    goals: Goals,
    bound: f64,
    /// The lowest f past the bound in this round.
    next_bound: f64,
    stack: Vec<Waiting>,
    /// From the start to the node that was expanded last.
    path: Vec<Node>,
    is_on_path: Vec<bool>,
    generated: u32,
}

struct Waiting {
    node: Node,
    g: f64,
    /// How many nodes of the path lead to it.
    depth: usize,
}

fn estimate(heuristic: Option<&Chosen>, world: &World, node: Node) -> f64 {
    heuristic.map_or(0.0, |heuristic| Estimator::<_, f64>::estimate(heuristic, world, node))
}

impl IterativeDeepening {
    pub(super) fn new(expander: AnyMoves, heuristic: Option<Chosen>, rules: Rules) -> Self {
        Self {
            expander,
            heuristic,
            rules,
            start: 0,
            goals: Goals::default(),
            bound: 0.0,
            next_bound: 0.0,
            stack: Vec::new(),
            path: Vec::new(),
            is_on_path: Vec::new(),
            generated: 0,
        }
    }

    fn unit(&self, world: &World) -> f64 {
        if self.heuristic.is_some() { self.expander.unit(world) } else { 1.0 }
    }

    fn begin_round(&mut self, world: &World, bound: f64, observer: &mut impl Observer) -> Status {
        self.bound = bound;
        self.next_bound = f64::INFINITY;
        self.stack.push(Waiting { node: self.start, g: 0.0, depth: 0 });
        let h = estimate(self.heuristic.as_ref(), world, self.start);
        let unit = self.unit(world);
        observer.restarted(bound / unit);
        observer.opened(Opening { h: h / unit, ..Opening::new(self.start, None, 0.0) });
        Status::Running
    }
}

impl Algorithm<World> for IterativeDeepening {
    fn begin(&mut self, world: &World, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        refill(&mut self.is_on_path, self.expander.begin(world, goals, true), false);
        self.stack.clear();
        self.path.clear();
        self.start = start;
        self.goals = Goals::new(goals);
        self.generated = 0;
        if let Some(heuristic) = &mut self.heuristic {
            Estimator::<_, f64>::set_targets(heuristic, world, goals, Phase::Forward);
        }
        self.begin_round(world, estimate(self.heuristic.as_ref(), world, start), observer)
    }

    fn step(&mut self, world: &World, observer: &mut impl Observer) -> Status {
        let Some(Waiting { node, g: g_of_node, depth }) = self.stack.pop() else { return Status::NoPath };
        self.path.drain(depth..).for_each(|left| self.is_on_path[left as usize] = false);
        self.path.push(node);
        self.is_on_path[node as usize] = true;
        observer.expanded(node, Phase::Forward);
        if self.goals.contains(node) {
            return Status::Found;
        }

        let base = self.stack.len();
        let unit = self.unit(world);
        let first_on_top = self.rules.takes_first_successor;
        self.expander.successors(world, node, Parent::ROOT, |next| {
            let g = g_of_node + if self.heuristic.is_some() { next.cost } else { 1.0 };
            let h = estimate(self.heuristic.as_ref(), world, next.node);
            let opening = Opening { h: h / unit, ..Opening::new(next.node, Some(node), g / unit) };
            self.generated = self.generated.saturating_add(1);
            if self.is_on_path[next.node as usize] {
                observer.dropped(Opening { relaxation: Relaxation::Cycle, ..opening });
            } else if g + h > self.bound {
                self.next_bound = self.next_bound.min(g + h);
                observer.dropped(Opening { relaxation: Relaxation::PastBound, ..opening });
            } else {
                self.stack.push(Waiting { node: next.node, g, depth: depth + 1 });
                observer.opened(Opening { position: stack_position(base, self.stack.len(), first_on_top), ..opening });
            }
        });
        if first_on_top {
            self.stack[base..].reverse();
        }

        match self.stack.is_empty() {
            true if self.next_bound.is_infinite() => Status::NoPath,
            _ if self.generated > self.rules.limit => Status::GaveUp,
            true => self.begin_round(world, self.next_bound, observer),
            false => Status::Running,
        }
    }

    fn frontier_len(&self) -> usize {
        self.stack.len()
    }

    fn path(&self, _: &World) -> Vec<Node> {
        self.path.clone()
    }
}

/// The end of an iterative solver's explanation.
pub(super) fn outcome(step: &Step<'_>) -> String {
    match step.bound {
        Some((_, Some(next))) => format!("Round over: bound {} next.", words::decimal(next)),
        _ if step.opened == 0 && !step.is_goal => "It backs up.".to_owned(),
        _ => step.outcome(),
    }
}

impl Solver {
    /// Iterative deepening A*. It gives up at [`SearchOptions::limit`](crate::SearchOptions::limit).
    pub const IDA_STAR: &Self = &Self {
        name: "ida-star",
        label: "IDA*",
        summary: "Searches depth-first up to a bound on f, which it raises each round.",
        structure: Structure::Rounds,
        takes: &[Setting::Heuristic, Setting::Weight, Setting::Estimates, Setting::Order, Setting::Course],
        preprocesses: true,
        promise: Promise::LowestCost,
        start: |setup| {
            let (expander, heuristic) = setup.moves_and_heuristic_by_rules();
            boxed(setup.world, IterativeDeepening::new(expander, Some(heuristic), setup.rules))
        },
        explain: |step| {
            let bound = words::decimal(step.bound.map_or(0.0, |(bound, _)| bound));
            format!("IDA* took {}, f {}, bound {bound}. {}", step.place, step.sum(), outcome(step))
        },
        ..Self::DEFAULTS
    };
}
