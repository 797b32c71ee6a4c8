//! A*: expand the node with the lowest f = g + h, where g is the cost so far and h an estimate of the cost to come.
//!
//! ```text
//! open ← the start, with g = 0
//! while open is not empty:
//!     node ← pop the lowest priority from open, and close it
//!     if node is a goal: return the path to it
//!     for each successor of node:
//!         g ← g(node) + the cost of the move
//!         if the successor is new, or g is less than its best so far:
//!             record g, and node as its parent
//!             push it on open with the priority f = g + h(successor)
//! return no path
//! ```
//!
//! `AStarSearch::begin` is the first line, and `step` is one turn of the loop, which `driver.rs` repeats. A closed node
//! is opened again only where the node store is told to, as an inconsistent estimate needs. Dijkstra's algorithm is the
//! same with h = 0, greedy search with h for a priority, and jump point search with other successors. `tuning.rs`
//! chooses the parts, and `best_first.rs` has the rows for the table of solvers.

use crate::search::algorithm::Algorithm;
use crate::search::event::{Observer, Opening, Phase, Status};
use crate::search::expander::{Expander, Successor};
use crate::search::goals::Goals;
use crate::search::heuristic::Estimator;
use crate::search::node_store::{Closed, NodeStore, Parent};
use crate::search::open_list::{Entry, OpenList};
use crate::search::options::GoalTest;
use crate::world::{Arithmetic, Cost, Node, Space};

/// Its parts are an `Expander`, a `NodeStore`, an `OpenList`, a heuristic and a `Priority`.
#[derive(Clone, Debug)]
pub(in crate::search) struct AStarSearch<E, N: NodeStore, O, H, P = LowestF> {
    /// Gives a node's successors.
    expander: E,
    /// Each node's g and parent, and whether it is closed.
    nodes: N,
    /// The frontier.
    open: O,
    open_count: usize,
    heuristic: H,
    priority: P,
    goals: Goals,
    goal_test: GoalTest,
    /// The goal and its g, once one is found.
    pub(in crate::search) found: Option<(Node, N::Cost)>,
}

impl<S: Space, E, N, O, H, P> Algorithm<S> for AStarSearch<E, N, O, H, P>
where
    E: Expander<S>,
    N: NodeStore<Cost = E::Cost, Parent = E::Parent>,
    O: OpenList,
    H: Estimator<S, E::Cost>,
    P: Priority,
{
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.nodes.reset(self.expander.begin(space, goals, observer.wants_every_successor()));
        // The open list is fastest if it knows how far one move can raise f.
        self.open.clear(self.heuristic.rise(self.expander.dearest_move(space, start)));
        self.heuristic.set_targets(space, goals, Phase::Forward);
        self.goals = Goals::new(goals);

        let g = E::Cost::ZERO;
        let h = self.heuristic.estimate(space, start);
        let f = h;
        self.nodes.relax(start, Parent::ROOT, g);
        let position = self.open.push(self.priority.entry(start, f, g, h), start);
        self.open_count = 1;
        observer.opened(Opening {
            h: h.to_f64() / self.expander.unit(space),
            position,
            ..Opening::new(start, None, 0.0)
        });
        self.found = (self.goal_test == GoalTest::Generate && self.goals.contains(start)).then_some((start, g));
        if self.found.is_some() { Status::Found } else { Status::Running }
    }

    #[inline(always)]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Self { expander, nodes, open, open_count, heuristic, priority, goals, goal_test, found } = self;
        // Costs are scaled to whole numbers, and an observer is told them in the user's units.
        let unit = expander.unit(space);

        // Pop. An entry whose node is closed already was overtaken by a cheaper one, and is skipped.
        let popped = std::iter::from_fn(|| open.pop()).find_map(|entry| nodes.close(entry));
        let Some(Closed { node, g: g_of_node, parent }) = popped else { return Status::NoPath };
        // The state is the place in the maze. It is the node itself, except in a tree search.
        let state = expander.state(node);
        *open_count -= 1;
        observer.expanded(state, Phase::Forward);

        // Goal test.
        if goals.contains(state) {
            *found = Some((node, g_of_node));
            return Status::Found;
        }

        // Successors.
        expander.successors(
            space,
            node,
            parent,
            #[inline(always)]
            |next: Successor<E::Cost, E::Parent>| {
                // Only the early goal test, below, ends a search among the successors.
                if found.is_some() {
                    return;
                }

                // Relax: record this way to the successor if it is the first, or cheaper than the best so far.
                let g = g_of_node.plus(next.cost);
                let relaxation = nodes.relax(next.node, next.parent, g);
                let opening = Opening { relaxation, ..Opening::new(next.state, Some(state), g.to_f64() / unit) };
                if !relaxation.is_kept() {
                    return observer.dropped(opening);
                }

                // Push. An observer is told the entry's position in the frontier, so that it can show the true order.
                let h = heuristic.estimate(space, next.state);
                let f = H::as_value(g).plus(h);
                let position = open.push(priority.entry(next.node, f, g, h), next.state);
                *open_count += usize::from(relaxation.lengthens_frontier());
                observer.opened(Opening { h: h.to_f64() / unit, position, ..opening });

                // The early goal test, which is a choice so that a class can see it miss the shortest path.
                if *goal_test == GoalTest::Generate && goals.contains(next.state) {
                    *found = Some((next.node, g));
                }
            },
        );
        if found.is_some() { Status::Found } else { Status::with_frontier(*open_count) }
    }

    #[inline(always)]
    fn frontier_len(&self) -> usize {
        self.open_count
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.found.map_or_else(Vec::new, |(goal, _)| self.expander.path(space, goal, |node| self.nodes.parent(node)))
    }

    fn cost(&self, space: &S) -> Option<f64> {
        self.found.filter(|_| !self.expander.cuts_loops()).map(|(_, g)| g.to_f64() / self.expander.unit(space))
    }

    #[inline(always)]
    fn has_hit_limit(&self) -> bool {
        self.expander.has_hit_limit()
    }
}

/// What orders the open list.
pub(in crate::search) trait Priority: Send + 'static {
    fn entry<C: Cost, V: Cost>(&self, node: Node, f: V, g: C, h: V) -> Entry;
}

/// The lowest f, and of those the lowest h.
#[derive(Clone, Debug)]
pub(in crate::search) struct LowestF;

impl Priority for LowestF {
    #[inline(always)]
    fn entry<C: Cost, V: Cost>(&self, node: Node, f: V, _: C, h: V) -> Entry {
        Entry::new(f.key(), h.short_key(), node)
    }
}

/// That or greedy search's, so that the two can share one copy of the code.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) enum Lowest {
    F,
    /// The lowest h, and of those the lowest g.
    H,
}

impl Priority for Lowest {
    #[inline(always)]
    fn entry<C: Cost, V: Cost>(&self, node: Node, f: V, g: C, h: V) -> Entry {
        match self {
            Self::F => LowestF.entry(node, f, g, h),
            Self::H => Entry::new(h.key(), g.short_key(), node),
        }
    }
}

impl<E, N: NodeStore, O, H, P> AStarSearch<E, N, O, H, P> {
    pub(in crate::search) fn new(expander: E, nodes: N, open: O, heuristic: H, priority: P) -> Self {
        let goals = Goals::default();
        Self {
            expander,
            nodes,
            open,
            open_count: 0,
            heuristic,
            priority,
            goals,
            goal_test: GoalTest::Expand,
            found: None,
        }
    }

    pub(in crate::search) fn testing_goal(self, goal_test: GoalTest) -> Self {
        Self { goal_test, ..self }
    }
}
