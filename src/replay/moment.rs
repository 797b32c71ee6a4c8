//! A search as it stood after one of its steps.

use std::collections::HashSet;

use super::record::{Reached, Record, Visit, Zone};
use crate::collections::IndirectSort;
use crate::search::{Opening, Phase, Ranking, Relaxation, Solver, Step};
use crate::world::{Kind, Maze, Node, World};

#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub(crate) solver: &'static Solver,
    pub(super) record: &'a Record,
    pub(super) step: u32,
    /// Whether this step ended the search with a path.
    pub(super) has_found: bool,
}

impl<'a> Moment<'a> {
    /// How far past the step on show to record, so that the head of a vast search's queue is known.
    pub(super) const LOOKAHEAD: u64 = 4096;

    pub(crate) fn step(self) -> u64 {
        self.step.into()
    }

    #[inline]
    pub(crate) fn zone(self, node: Node) -> Zone {
        self.record.zone(node, self.step)
    }

    pub(crate) fn explored(self) -> usize {
        self.record.counts(self.step).explored
    }

    pub(crate) fn frontier(self) -> usize {
        self.record.counts(self.step).frontier
    }

    pub(crate) fn peak_frontier(self) -> usize {
        self.record.peak_by(self.step)
    }

    /// The node that the last step expanded.
    pub(crate) fn current(self) -> Option<Node> {
        self.record.expanded_in(self.step)
    }

    /// The way by which that node had been reached.
    pub(crate) fn taken(self) -> Option<Visit> {
        match self.record.log.taken_in(self.step) {
            Some(opening) => Some(visit_of(opening, self.step - 1)),
            None => self.record.visit(self.current()?, self.step - 1),
        }
    }

    /// The bound of the round that an iterative search is in.
    pub(crate) fn bound(self) -> Option<f64> {
        self.record.rounds_by(self.step).last().map(|round| round.1)
    }

    /// The last step in full, unless it is too late in a vast search for that to have been kept.
    pub(crate) fn detail(self) -> Option<StepDetail<'a>> {
        let log = &self.record.log;
        let ends_round = self.record.rounds_by(self.step).last().is_some_and(|round| round.0 == self.step);
        log.covers(self.step).then(|| StepDetail {
            taken: log.taken_in(self.step),
            successors: log.events_in(self.step),
            next_bound: self.bound().filter(|_| ends_round),
        })
    }

    /// The whole frontier in the order that the solver holds it, the next to be taken first, as far as `detail` is
    /// kept. In a two-way search, the side whose turn it is comes first. In a tree search a node may be there twice.
    pub(crate) fn waiting(self) -> Option<Vec<&'a Opening>> {
        let log = &self.record.log;
        let next_phase = log.taken_in(self.step + 1).map_or(Phase::Forward, |opening| opening.phase);
        let mut waiting: Vec<_> = log.covers(self.step).then(|| log.waiting_after(self.step).collect())?;
        waiting.sort_indirect_by_key(|opening| (opening.phase != next_phase, opening.position));
        Some(waiting)
    }

    /// Every node opened so far, the latest last.
    pub(crate) fn opened(self) -> &'a [Node] {
        self.record.opened_by(self.step)
    }

    /// The node of each step so far, the latest last.
    pub(crate) fn expansions(self) -> &'a [Node] {
        &self.record.expansions()[..self.step as usize]
    }

    pub(crate) fn visit(self, node: Node) -> Option<Visit> {
        self.record.visit(node, self.step)
    }

    /// For a node that has been opened.
    #[inline]
    pub(crate) fn reached(self, node: Node) -> Reached {
        self.record.reached(node, self.step)
    }

    /// Whether the search began at the goals too.
    pub(crate) fn is_two_way(self) -> bool {
        self.record.opened_by(0).iter().take(2).any(|&node| self.record.reached(node, 0).phase == Phase::Backward)
    }

    /// The layer, g, f or h by which the solver chose the last step's node.
    pub(crate) fn rank(self) -> Option<f64> {
        self.rank_of(self.taken()?)
    }

    pub(crate) fn rank_of(self, visit: Visit) -> Option<f64> {
        match self.solver.ranking {
            Ranking::Layer | Ranking::LowestG => Some(visit.g.into()),
            Ranking::LowestF => Some(f64::from(visit.g) + f64::from(visit.h)),
            Ranking::LowestH => Some(visit.h.into()),
            Ranking::Unranked => None,
        }
    }

    /// The first few nodes of the frontier, each once, in the order that the solver holds them.
    pub(crate) fn queue(self, count: usize) -> Vec<(Node, Visit)> {
        let mut seen = HashSet::new();
        if let Some(waiting) = self.waiting() {
            let distinct = waiting.into_iter().filter(|opening| seen.insert(opening.node));
            return distinct.take(count).map(|opening| (opening.node, visit_of(opening, self.step))).collect();
        }
        // Past the log, the coming steps tell the order: nodes leave as they stood, until one is first given a new way.
        let coming =
            self.record.expansions()[self.step as usize..].iter().zip(self.step..).take(Self::LOOKAHEAD as usize);
        let waiting = coming.filter(|&(&node, _)| self.zone(node) == Zone::Frontier && seen.insert(node));
        let unchanged = |(&node, before): (&Node, u32)| {
            self.visit(node).filter(|&visit| Some(visit) == self.record.visit(node, before)).map(|visit| (node, visit))
        };
        waiting.map_while(unchanged).take(count).collect()
    }

    /// The way by which the search reached a node, from that node backwards, for at most `limit` nodes.
    pub(crate) fn way_back(self, world: &World, node: Node, limit: usize) -> Vec<Node> {
        let (mut way, mut visit) = (Vec::new(), self.visit(node));
        way.extend(visit.map(|_| node));
        while let Some(Visit { step, parent: Some(parent), .. }) = visit.filter(|_| way.len() < limit) {
            // A jump point's parent may be many tiles away, in a straight line.
            if let Some(size) = world.size().filter(|_| world.kind() == Kind::Tiles && !self.solver.is_any_angle()) {
                let towards = |&from: &Node| Some(size.shifted(from, size.heading(from, parent)?));
                way.extend(std::iter::successors(way.last().and_then(towards), towards));
            } else {
                way.push(parent);
            }
            // The parent as it was then, so that a walk which crosses itself cannot lead in a circle.
            visit = step.checked_sub(1).and_then(|before| self.record.visit(parent, before));
        }
        way
    }

    /// What the last step did, in the solver's own words.
    pub(crate) fn explain(self, maze: &Maze) -> Option<String> {
        let (world, node) = (maze.world(), self.current()?);
        let (before, visit) = (Self { step: self.step - 1, ..self }, self.taken()?);
        let (place, is_in_metres) = (brief_place(world, node), world.is_in_metres());
        if let Some(sentence) = self.in_distances(world, &place, visit).filter(|_| is_in_metres) {
            return Some(sentence);
        }
        let shown = |cost: f32| f64::from(if is_in_metres { cost.round() } else { cost });
        let ends_round = self.record.rounds_by(self.step).len() > self.record.rounds_by(before.step).len();
        let (opened, rerouted) = match self.detail() {
            Some(detail) => {
                let count = |kinds: [Relaxation; 2]| {
                    detail.successors.iter().filter(|it| kinds.contains(&it.relaxation)).count()
                };
                (count([Relaxation::New, Relaxation::Reopened]), count([Relaxation::Cheaper, Relaxation::Renewed]))
            }
            None => (self.opened().len() - before.opened().len(), self.record.reached_again_in(self.step)),
        };
        Some((self.solver.explain)(&Step {
            place: &place,
            g: shown(visit.g),
            h: shown(visit.h),
            phase: visit.phase,
            opened,
            rerouted,
            revisit: before.zone(node) == Zone::Explored,
            is_goal: self.has_found && maze.is_goal(node) && visit.phase == Phase::Forward && opened + rerouted == 0,
            saw_goal: self.has_found && opened > 0 && !maze.is_goal(node),
            bound: before.bound().map(|bound| (bound, self.bound().filter(|_| ends_round))),
        }))
    }

    /// A step as a traveller would put it, for a solver whose figures are lengths.
    fn in_distances(self, world: &World, place: &str, visit: Visit) -> Option<String> {
        let [g, h] = [visit.g, visit.h].map(|cost| world.cost_in_words(cost.into()));
        let (label, origin) = (self.solver.label, if visit.phase == Phase::Backward { "goal" } else { "start" });
        Some(match self.solver.ranking {
            _ if self.solver == Solver::CONTRACTION_HIERARCHY => format!("Climbed to {place}, {g} from the {origin}."),
            Ranking::LowestF if !self.is_two_way() => format!("{label} took {place}: {g} gone, about {h} to go."),
            Ranking::LowestF | Ranking::LowestG => format!("{label} took {place}, {g} from the {origin}."),
            Ranking::LowestH => format!("{label} took {place}, about {h} from the goal."),
            Ranking::Layer | Ranking::Unranked => return None,
        })
    }
}

/// All that one step did.
#[derive(Clone, Copy)]
pub(crate) struct StepDetail<'a> {
    /// The way to the node that it expanded; none for step 0.
    pub(crate) taken: Option<&'a Opening>,
    /// Each successor in order, kept or dropped. A node that begins a search or a round is here too, with no parent.
    pub(crate) successors: &'a [Opening],
    /// The bound of the round that began as it ended.
    pub(crate) next_bound: Option<f64>,
}

/// A node in words that leave a status line room for the rest: a corner of two long streets is given as one of them.
pub(crate) fn brief_place(world: &World, node: Node) -> String {
    const LONGEST: usize = 34;
    let place = world.describe(node);
    let is_long = place.chars().count() > LONGEST && place != world.place(node);
    place.split(" & ").next().filter(|_| is_long).unwrap_or(&place).to_owned()
}

fn visit_of(opening: &Opening, step: u32) -> Visit {
    Visit { step, parent: opening.parent, g: opening.g as f32, h: opening.h as f32, phase: opening.phase }
}
