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
//! same with h = 0, greedy search with h for a priority, and jump point search with other successors.

use std::marker::PhantomData;

use crate::search::algorithm::Algorithm;
use crate::search::driver::{Search, boxed};
use crate::search::event::{Observer, Opening, Phase, Status};
use crate::search::expander::{Expander, Successor};
use crate::search::goals::Goals;
use crate::search::heuristic::{Bound, Estimator};
use crate::search::node_store::{Closed, Dense, NodeStore, Paged, Parent};
use crate::search::open_list::{BucketQueue, Entry, OpenList, TieHeap};
use crate::search::options::{GoalTest, Setting};
use crate::search::rules::Structure;
use crate::search::searchable::Searchable;
use crate::search::solver::{Promise, Queries, Ranking, Setup, Solver};
use crate::world::{Arithmetic, Cost, Node, Space, World, with_space};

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
    priority: PhantomData<P>,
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

        let (g, h) = (E::Cost::ZERO, self.heuristic.estimate(space, start));
        let f = h;
        self.nodes.relax(start, Parent::ROOT, g);
        let position = self.open.push(P::entry(start, f, g, h), start);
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
        let Self { expander, nodes, open, open_count, heuristic, goals, goal_test, found, .. } = self;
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
                let position = open.push(P::entry(next.node, f, g, h), next.state);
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
        self.found.map(|(_, g)| g.to_f64() / self.expander.unit(space))
    }

    #[inline(always)]
    fn has_hit_limit(&self) -> bool {
        self.expander.has_hit_limit()
    }
}

/// What orders the open list.
pub(in crate::search) trait Priority: Send + 'static {
    fn entry<C: Cost, V: Cost>(node: Node, f: V, g: C, h: V) -> Entry;
}

/// The lowest f, and of those the lowest h.
#[derive(Clone, Debug)]
pub(in crate::search) struct LowestF;

impl Priority for LowestF {
    #[inline(always)]
    fn entry<C: Cost, V: Cost>(node: Node, f: V, _: C, h: V) -> Entry {
        Entry::new(f.key(), h.short_key(), node)
    }
}

impl<E, N: NodeStore, V: Cost, H, P> AStarSearch<E, N, BucketQueue<V>, H, P> {
    /// With the open list that is fastest.
    pub(in crate::search) fn new(expander: E, nodes: N, heuristic: H) -> Self {
        Self::with_open_list(expander, nodes, BucketQueue::new(), heuristic, GoalTest::Expand)
    }
}

impl<E, N: NodeStore, O, H, P> AStarSearch<E, N, O, H, P> {
    fn with_open_list(expander: E, nodes: N, open: O, heuristic: H, goal_test: GoalTest) -> Self {
        let (priority, goals) = (PhantomData, Goals::default());
        Self { expander, nodes, open, open_count: 0, heuristic, priority, goals, goal_test, found: None }
    }
}

/// The search with a priority `P`, on any maze and under any options.
pub(super) fn best_first<P: Priority>(setup: &Setup<'_>) -> Box<dyn Search> {
    let Setup { world, rules, .. } = *setup;
    if setup.is_by_the_book {
        let (expander, heuristic) = setup.ordered_with_heuristic();
        let (nodes, open) = (Dense::new(rules.on_cheaper()), TieHeap::new(world, rules.ties));
        let search = AStarSearch::<_, _, _, _, P>::with_open_list(expander, nodes, open, heuristic, rules.goal_test);
        return boxed(world, search);
    }
    with_space!(world, space => {
        boxed(space, AStarSearch::<_, _, BucketQueue<f64>, _, P>::new(space.forward(), Dense::default(), setup.heuristic()))
    })
}

/// The search with the leanest node store that a kind has, which needs a heuristic in the kind's own type of cost.
pub(in crate::search) fn lean<S: Searchable, H>(space: &S, heuristic: H) -> Box<dyn Search>
where
    H: Estimator<S, S::Cost, Value = S::Cost> + Send + 'static,
{
    boxed(space, AStarSearch::<_, _, BucketQueue<S::Cost>, _>::new(space.forward(), S::Store::default(), heuristic))
}

fn start(setup: &Setup<'_>) -> Box<dyn Search> {
    // On a larger map, a short query spends most of its time waiting for the arrays of a dense store.
    const CACHED_TILES: usize = 1 << 20;
    match setup.world {
        _ if setup.is_by_the_book || !setup.bound_serves() => best_first::<LowestF>(setup),
        World::Tiles(tiles) if setup.queries == Queries::Many && tiles.node_count() > CACHED_TILES => {
            boxed(tiles, AStarSearch::<_, _, BucketQueue<u64>, _>::new(tiles.forward(), Paged::new(), Bound::default()))
        }
        world => with_space!(world, space => lean(space, Bound::default())),
    }
}

impl Solver {
    /// A*: the lowest cost so far plus an estimate of the cost to come.
    pub const A_STAR: &Self = &Self {
        name: "astar",
        label: "A*",
        summary: "Takes the lowest cost so far plus an estimate of the cost to come.",
        ranking: Ranking::LowestF,
        structure: Structure::ByCost,
        takes: Setting::OF_BEST_FIRST,
        promise: Promise::LowestCost,
        start,
        explain: |step| format!("A* took {}, the lowest f: {}. {}", step.place, step.sum(), step.outcome()),
        ..Self::DEFAULTS
    };
}
