//! Two-way A*: one search from the start and one from the goals, taking turns.
//!
//! The first meeting need not be on a shortest path, so it keeps the best meeting and goes on until either side's
//! lowest f is no less than that. A node that one side has expanded is closed to both.

use super::front::{Front, Way};
use super::guide::{Bound, Guide, Tuned};
use super::ledger::{Full, Ledger, Offer};
use super::run::{Machine, boxed};
use super::terrain::Ground;
use super::tree::Parents;
use super::{Observer, Phase, Ranking, Solver, Status};
use crate::world::{Arithmetic, Node, with_space};

pub(super) static SOLVER: Solver = Solver {
    name: "bi-astar",
    label: "Two-way A*",
    summary: "Runs A* from both ends, until no meeting could beat the best one.",
    ranking: Ranking::LowestF,
    uses_heuristic: true,
    applies: |_| Ok(()),
    promises_shortest: |maze, tuning| !tuning.can_overestimate(maze),
    start: |maze, tuning| {
        with_space!(maze.world(), space => match Bound::suits(maze, tuning) {
            true => boxed(space, TwoFronts::new(space, Bound::default())),
            false => boxed(space, TwoFronts::new(space, Tuned::new(tuning))),
        })
    },
    explain: |step| format!("The {}'s A* took {}, f {}. {}", step.origin(), step.place, step.sum(), step.outcome()),
};

struct TwoFronts<S: Ground, G> {
    reverse: S::Reverse,
    forward: Front<Full<S::Cost, S::Link>, G>,
    backward: Front<Full<S::Cost, S::Link>, G>,
    is_forward: bool,
    /// Counts once a node that is in both frontiers.
    frontier: usize,
    /// The cheapest meeting so far, and the cost of the path through it.
    best: Option<(Node, S::Cost)>,
}

impl<S: Ground, G: Guide<S> + Clone> TwoFronts<S, G> {
    fn new(space: &S, guide: G) -> Self {
        let forward = Front::new(space, Full::new(), guide.clone(), Phase::Forward);
        let backward = Front::new(space, Full::new(), guide, Phase::Backward);
        Self { reverse: space.reverse(), forward, backward, is_forward: true, frontier: 0, best: None }
    }
}

impl<S: Ground, G: Guide<S>> Machine<S> for TwoFronts<S, G> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.forward.begin(space, &[start], goals, observer);
        self.backward.begin(space, goals, &[start], observer);
        self.is_forward = true;
        self.best = self.backward.ledger.has_reached(start).then_some((start, S::Cost::ZERO));
        self.frontier = goals.len() + usize::from(self.best.is_none());
        if self.best.is_some() { Status::Found } else { Status::Running }
    }

    #[inline]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Self { forward, backward, best, frontier, .. } = self;
        let (front, other) = if self.is_forward { (forward, backward) } else { (backward, forward) };
        let can_improve = |key| best.is_none_or(|(_, cost)| key < other.guide.key(cost));
        let Some((entry, so_far)) = front.take().filter(|(entry, _)| can_improve(entry.key())) else {
            return if best.is_some() { Status::Found } else { Status::NoPath };
        };
        let from = entry.item();
        if other.ledger.has_reached(from) {
            other.ledger.close(from);
        }
        *frontier -= 1;
        observer.expanded(from, front.phase);

        let came = front.link(from);
        space.either_way(self.is_forward, &self.reverse, from, came, |node, cost, link| {
            if front.ledger.has_explored(node) || other.ledger.has_explored(node) {
                return;
            }
            let g = so_far.plus(cost);
            let offer = front.offer(space, Way { node, parent: Some(from), link, g }, observer);
            if !other.ledger.has_reached(node) {
                *frontier += usize::from(offer == Offer::Opened);
            } else if offer != Offer::Refused && best.is_none_or(|(_, least)| g.plus(other.ledger.g(node)) < least) {
                *best = Some((node, g.plus(other.ledger.g(node))));
            }
        });
        self.is_forward = !self.is_forward;
        Status::Running
    }

    fn frontier(&self) -> usize {
        self.frontier
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.best.map_or_else(Vec::new, |(node, _)| self.forward.path_through(space, node, &self.backward))
    }
}
