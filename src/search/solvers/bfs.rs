//! Breadth-first search: expand the node that has waited longest, and so layer by layer.

use crate::search::algorithm::Algorithm;
use crate::search::driver::{Search, boxed, boxed_hot};
use crate::search::event::{Observer, Opening, Phase, Position, Relaxation, Status};
use crate::search::expander::{Expander, GridMoves, GridSteps, Moves};
use crate::search::goals::Goals;
use crate::search::node_store::{Parent, Parents};
use crate::search::options::{GoalTest, Setting};
use crate::search::rules::Structure;
use crate::search::setup::Setup;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::world::{Node, Space, World};

/// The queue and the reached nodes of a breadth-first search in one direction.
#[derive(Clone, Debug)]
pub(in crate::search) struct LayerQueue<E, P> {
    expander: E,
    pub(super) phase: Phase,
    pub(in crate::search) parents: Parents<P>,
    /// The queue is what is left of `layer`, of which `popped` nodes have been expanded, and then `next_layer`.
    layer: Vec<Node>,
    popped: usize,
    next_layer: Vec<Node>,
    depth: u32,
}

impl<E, P: Parent> LayerQueue<E, P> {
    pub(in crate::search) fn new(expander: E, phase: Phase) -> Self {
        Self {
            expander,
            phase,
            parents: Parents::new(),
            layer: Vec::new(),
            popped: 0,
            next_layer: Vec::new(),
            depth: 0,
        }
    }

    pub(in crate::search) fn begin<S: Space>(&mut self, space: &S, roots: &[Node], observer: &mut impl Observer)
    where
        E: Expander<S, Parent = P>,
    {
        self.parents.reset(self.expander.begin(space, &[], observer.wants_every_successor()));
        self.next_layer.clear();
        self.layer = roots.to_vec();
        self.popped = 0;
        self.depth = 0;
        for (&root, position) in roots.iter().zip(0..) {
            self.parents.set(root, P::ROOT);
            observer.opened(Opening { phase: self.phase, position, ..Opening::new(root, None, 0.0) });
        }
    }

    /// Goes on from a node that has not been reached, once the queue is empty.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(in crate::search) fn add_root(&mut self, root: Node) {
        self.parents.set(root, P::ROOT);
        self.next_layer.push(root);
    }

    #[inline(always)]
    pub(in crate::search) fn len(&self) -> usize {
        self.layer.len() - self.popped + self.next_layer.len()
    }

    #[inline(always)]
    pub(in crate::search) fn has_finished_layer(&self) -> bool {
        self.popped == self.layer.len()
    }

    /// The oldest node of a queue that is not empty.
    #[inline(always)]
    pub(in crate::search) fn pop(&mut self) -> Node {
        if self.has_finished_layer() {
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            self.next_layer.clear();
            self.popped = 0;
            self.depth += 1;
        }
        self.popped += 1;
        self.layer[self.popped - 1]
    }

    /// Queues each successor that has not been reached. It stops at the first that `ends_search`, and gives that.
    #[inline(always)]
    pub(in crate::search) fn push_successors<S: Space>(
        &mut self,
        space: &S,
        node: Node,
        ends_search: impl Fn(Node) -> bool,
        observer: &mut impl Observer,
    ) -> Option<Node>
    where
        E: Expander<S, Parent = P>,
    {
        let Self { expander, parents, next_layer, .. } = self;
        let state = expander.state(node);
        let depth = self.depth + 1;
        let mut end = None;
        expander.successors(
            space,
            node,
            parents.get(node),
            #[inline(always)]
            |next| {
                let opening = Opening { phase: self.phase, ..Opening::new(next.state, Some(state), depth.into()) };
                if end.is_some() {
                    return;
                }
                if parents.has_reached(next.node) {
                    return observer.dropped(Opening { relaxation: Relaxation::Reached, ..opening });
                }
                parents.set(next.node, next.parent);
                next_layer.push(next.node);
                observer.opened(Opening {
                    position: Position::from(depth) << 64 | next_layer.len() as Position,
                    ..opening
                });
                if ends_search(next.state) {
                    end = Some(next.node);
                }
            },
        );
        end
    }

    /// From a root to a node that has been reached.
    pub(in crate::search) fn path<S: Space>(&self, space: &S, end: Node) -> Vec<Node>
    where
        E: Expander<S, Parent = P>,
    {
        self.expander.path(space, end, |node| self.parents.get(node))
    }
}

#[derive(Clone, Debug)]
pub(in crate::search) struct BreadthFirst<E, P> {
    pub(super) queue: LayerQueue<E, P>,
    pub(super) goals: Goals,
    goal_test: GoalTest,
    found: Option<Node>,
}

impl<E, P: Parent> BreadthFirst<E, P> {
    pub(in crate::search) fn new(expander: E, goal_test: GoalTest) -> Self {
        Self { queue: LayerQueue::new(expander, Phase::Forward), goals: Goals::default(), goal_test, found: None }
    }
}

impl<S: Space, E: Expander<S>> Algorithm<S> for BreadthFirst<E, E::Parent> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.goals = Goals::new(goals);
        self.queue.begin(space, &[start], observer);
        self.found = (self.goal_test == GoalTest::Generate && self.goals.contains(start)).then_some(start);
        if self.found.is_some() { Status::Found } else { Status::Running }
    }

    #[inline(always)]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Self { queue, goals, goal_test, .. } = self;
        let node = queue.pop();
        let state = queue.expander.state(node);
        observer.expanded(state, Phase::Forward);
        let found = match *goal_test == GoalTest::Expand && goals.contains(state) {
            true => Some(node),
            false => {
                let ends_search = |next: Node| goals.contains(next) && *goal_test == GoalTest::Generate;
                queue.push_successors(space, node, ends_search, observer)
            }
        };
        if found.is_some() {
            self.found = found;
            return Status::Found;
        }
        Status::with_frontier(queue.len())
    }

    #[inline(always)]
    fn frontier_len(&self) -> usize {
        self.queue.len()
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.found.map_or_else(Vec::new, |goal| self.queue.path(space, goal))
    }

    #[inline(always)]
    fn has_hit_limit(&self) -> bool {
        self.queue.expander.has_hit_limit()
    }
}

fn start(setup: &Setup<'_>) -> Box<dyn Search> {
    let goal_test = setup.rules.goal_test;
    match (setup.world, GridSteps::of(setup.world).filter(|_| !setup.follows_rules)) {
        (World::Walls(walls), Some(_)) => boxed_hot(walls, BreadthFirst::new(GridMoves::default(), goal_test)),
        (World::Tiles(tiles), Some(_)) => boxed_hot(tiles, BreadthFirst::new(GridMoves::default(), goal_test)),
        (world, Some(steps)) => boxed(world, BreadthFirst::new(steps, goal_test)),
        (World::Jumps(jumps), _) if !setup.follows_rules => boxed_hot(jumps, BreadthFirst::new(Moves, goal_test)),
        (world, _) => boxed(world, BreadthFirst::new(setup.moves(), goal_test)),
    }
}

impl Solver {
    /// Breadth-first search: the fewest moves, whatever they cost.
    pub const BFS: &Self = &Self {
        name: "bfs",
        label: "Breadth-first",
        summary: "Spreads out in layers, one move at a time, and ignores costs.",
        ranking: Ranking::Layer,
        structure: Structure::Queue,
        takes: Setting::OF_UNINFORMED,
        promise: Promise::FewestMoves,
        start,
        explain: |step| match step.saw_goal {
            true => format!("BFS took {}, in layer {}, and saw the goal.", step.place, step.g),
            false => format!("BFS took {}, next in the queue, in layer {}. {}", step.place, step.g, step.outcome()),
        },
        ..Self::DEFAULTS
    };
}
