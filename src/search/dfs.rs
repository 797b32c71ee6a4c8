//! Depth-first search: always goes on from the newest node, until it sees a goal.

use super::goals::Goals;
use super::run::{Machine, boxed};
use super::terrain::{Link, Terrain};
use super::tree::{Parents, Tree, refill};
use super::{Observer, Opening, Phase, Ranking, Solver, Status, Step};
use crate::world::{Node, with_space};

pub(super) static SOLVER: Solver = Solver {
    name: "dfs",
    label: "Depth-first",
    summary: "Follows one way to its end, then backs up to the last fork.",
    ranking: Ranking::Unranked,
    uses_heuristic: false,
    applies: |_| Ok(()),
    promises_shortest: |_, _| false,
    start: |maze, _| with_space!(maze.world(), space => boxed(space, DepthFirst::new())),
    explain,
};

fn explain(step: &Step<'_>) -> String {
    let outcome =
        if step.opened + step.rerouted == 0 { "No way on, so it backs up.".to_owned() } else { step.outcome() };
    format!("DFS took {}, the newest on its stack, {} deep. {outcome}", step.place, step.g)
}

/// In place of the depth of a node that has been expanded.
const EXPLORED: u32 = u32::MAX;

struct DepthFirst<L> {
    tree: Tree<L>,
    depths: Vec<u32>,
    /// A node that is seen again moves to the top, and leaves a stale copy below.
    stack: Vec<Node>,
    frontier: usize,
    goals: Goals,
    found: Option<Node>,
}

impl<L: Link> DepthFirst<L> {
    fn new() -> Self {
        Self {
            tree: Tree::new(),
            depths: Vec::new(),
            stack: Vec::new(),
            frontier: 0,
            goals: Goals::default(),
            found: None,
        }
    }

    #[inline(always)]
    fn open(&mut self, opening: Opening, link: L, observer: &mut impl Observer) {
        let node = opening.node;
        self.frontier += usize::from(!self.tree.has(node));
        self.tree.attach(node, link);
        self.depths[node as usize] = opening.g as u32;
        self.stack.push(node);
        observer.opened(opening);
        self.found = self.goals.contains(node).then_some(node);
    }

    fn status(&self) -> Status {
        if self.found.is_some() { Status::Found } else { Status::with_frontier(self.frontier) }
    }
}

impl<S: Terrain> Machine<S> for DepthFirst<S::Link> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.tree.reset(space.node_count());
        refill(&mut self.depths, space.node_count(), 0);
        self.stack.clear();
        (self.frontier, self.goals) = (0, Goals::new(goals));
        self.open(Opening::after_moves(start, None, 0, Phase::Forward), S::Link::ROOT, observer);
        self.status()
    }

    #[inline]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let newest = std::iter::from_fn(|| self.stack.pop()).find(|&node| self.depths[node as usize] != EXPLORED);
        let Some(from) = newest else { return Status::NoPath };
        let depth = std::mem::replace(&mut self.depths[from as usize], EXPLORED);
        self.frontier -= 1;
        observer.expanded(from, Phase::Forward);
        space.onward(from, S::Link::ROOT, |node, _, link| {
            // The same link means a second road between the same nodes.
            if self.found.is_none() && self.depths[node as usize] != EXPLORED && self.tree.link(node) != link {
                self.open(Opening::after_moves(node, Some(from), depth + 1, Phase::Forward), link, observer);
            }
        });
        self.status()
    }

    fn frontier(&self) -> usize {
        self.frontier
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.found.map_or_else(Vec::new, |goal| self.tree.path(space, goal))
    }
}
