//! Breadth-first search: layer by layer, until it sees a goal.

use super::goals::Goals;
use super::run::{Machine, boxed};
use super::terrain::{Link, Terrain};
use super::tree::{Parents, Tree};
use super::{Observer, Opening, Phase, Ranking, Solver, Status};
use crate::world::{Node, with_space};

pub(super) static SOLVER: Solver = Solver {
    name: "bfs",
    label: "Breadth-first",
    summary: "Spreads out in layers, one move at a time, and ignores costs.",
    ranking: Ranking::Layer,
    uses_heuristic: false,
    applies: |_| Ok(()),
    promises_shortest: |maze, _| maze.world().has_equal_moves(),
    start: |maze, _| with_space!(maze.world(), space => boxed(space, BreadthFirst::new())),
    explain: |step| format!("BFS took {}, next in the queue, in layer {}. {}", step.place, step.g, step.outcome()),
};

/// The layers of a search in one direction.
#[derive(Clone, Debug)]
pub(super) struct Wave<L> {
    pub(super) tree: Tree<L>,
    phase: Phase,
    /// The layer being expanded, of which `taken` nodes have been.
    layer: Vec<Node>,
    taken: usize,
    depth: u32,
    next: Vec<Node>,
}

impl<L: Link> Wave<L> {
    pub(super) fn new(phase: Phase) -> Self {
        Self { tree: Tree::new(), phase, layer: Vec::new(), taken: 0, depth: 0, next: Vec::new() }
    }

    pub(super) fn begin(&mut self, node_count: usize, roots: &[Node], observer: &mut impl Observer) {
        self.tree.reset(node_count);
        self.next.clear();
        (self.layer, self.taken, self.depth) = (roots.to_vec(), 0, 0);
        for &root in roots {
            self.tree.attach(root, L::ROOT);
            observer.opened(Opening::after_moves(root, None, 0, self.phase));
        }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.layer.len() - self.taken + self.next.len()
    }

    #[inline(always)]
    pub(super) fn has_finished_layer(&self) -> bool {
        self.taken == self.layer.len()
    }

    /// Expands the oldest node of a frontier that is not empty.
    #[inline(always)]
    pub(super) fn take(&mut self, observer: &mut impl Observer) -> Node {
        if self.has_finished_layer() {
            std::mem::swap(&mut self.layer, &mut self.next);
            self.next.clear();
            (self.taken, self.depth) = (0, self.depth + 1);
        }
        let node = self.layer[self.taken];
        self.taken += 1;
        observer.expanded(node, self.phase);
        node
    }

    /// Opens a node unless it has been reached before, and says whether it did.
    #[inline(always)]
    pub(super) fn offer(&mut self, node: Node, parent: Node, link: L, observer: &mut impl Observer) -> bool {
        let is_new = !self.tree.has(node);
        if is_new {
            self.tree.attach(node, link);
            self.next.push(node);
            observer.opened(Opening::after_moves(node, Some(parent), self.depth + 1, self.phase));
        }
        is_new
    }
}

#[derive(Clone, Debug)]
pub(super) struct BreadthFirst<L> {
    wave: Wave<L>,
    goals: Goals,
    found: Option<Node>,
}

impl<L: Link> BreadthFirst<L> {
    pub(super) fn new() -> Self {
        Self { wave: Wave::new(Phase::Forward), goals: Goals::default(), found: None }
    }

    /// Keeps a search that has begun out of a node that it has not reached.
    pub(super) fn exclude(&mut self, node: Node) {
        self.wave.tree.attach(node, L::ROOT);
    }

    /// Whether a node has been reached or excluded.
    pub(super) fn has(&self, node: Node) -> bool {
        self.wave.tree.has(node)
    }

    pub(super) fn is_goal(&self, node: Node) -> bool {
        self.goals.contains(node)
    }
}

impl<S: Terrain> Machine<S> for BreadthFirst<S::Link> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.goals = Goals::new(goals);
        self.wave.begin(space.node_count(), &[start], observer);
        self.found = self.goals.contains(start).then_some(start);
        if self.found.is_some() { Status::Found } else { Status::Running }
    }

    #[inline(always)]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let from = self.wave.take(observer);
        let mut found = None;
        space.onward(from, self.wave.tree.link(from), |node, _, link| {
            if found.is_none() && self.wave.offer(node, from, link, observer) && self.goals.contains(node) {
                found = Some(node);
            }
        });
        if found.is_some() {
            self.found = found;
            return Status::Found;
        }
        Status::with_frontier(self.wave.len())
    }

    #[inline(always)]
    fn frontier(&self) -> usize {
        self.wave.len()
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.found.map_or_else(Vec::new, |goal| self.wave.tree.path(space, goal))
    }
}
