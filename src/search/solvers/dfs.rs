//! Depth-first search: expand the node on top of a stack.

use crate::search::algorithm::Algorithm;
use crate::search::driver::{boxed, boxed_hot};
use crate::search::event::{Observer, Opening, Phase, Relaxation, Status, stack_position};
use crate::search::expander::{Expander, GridSteps};
use crate::search::goals::Goals;
use crate::search::node_store::{Parent, Parents, refill};
use crate::search::options::{GoalTest, Setting};
use crate::search::rules::{Rules, Structure};
use crate::search::solver::Solver;
use crate::search::step::Step;
use crate::world::{Node, Space};

/// In place of the depth of a node that has been expanded.
const EXPLORED: u32 = u32::MAX;

struct DepthFirst<E, P> {
    expander: E,
    rules: Rules,
    parents: Parents<P>,
    depths: Vec<u32>,
    /// A node that moves to the top leaves a stale copy below.
    stack: Vec<Node>,
    open_count: usize,
    goals: Goals,
    found: Option<Node>,
}

impl<E, P: Parent> DepthFirst<E, P> {
    fn new(expander: E, rules: Rules) -> Self {
        let parents = Parents::new();
        let goals = Goals::default();
        Self { expander, rules, parents, depths: Vec::new(), stack: Vec::new(), open_count: 0, goals, found: None }
    }

    fn status(&self) -> Status {
        if self.found.is_some() { Status::Found } else { Status::with_frontier(self.open_count) }
    }
}

impl<S: Space, E: Expander<S>> Algorithm<S> for DepthFirst<E, E::Parent> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        let node_count = self.expander.begin(space, goals, true);
        self.parents.reset(node_count);
        refill(&mut self.depths, node_count, 0);
        self.parents.set(start, Parent::ROOT);
        self.stack = vec![start];
        self.open_count = 1;
        self.goals = Goals::new(goals);
        observer.opened(Opening::new(start, None, 0.0));
        self.found = (self.rules.goal_test == GoalTest::Generate && self.goals.contains(start)).then_some(start);
        self.status()
    }

    #[inline]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Self { expander, rules, parents, depths, stack, open_count, goals, found } = self;
        let top = std::iter::from_fn(|| stack.pop()).find(|&node| depths[node as usize] != EXPLORED);
        let Some(node) = top else { return Status::NoPath };
        let state = expander.state(node);
        let depth = std::mem::replace(&mut depths[node as usize], EXPLORED) + 1;
        *open_count -= 1;
        observer.expanded(state, Phase::Forward);
        if rules.goal_test == GoalTest::Expand && goals.contains(state) {
            *found = Some(node);
            return Status::Found;
        }

        let base = stack.len();
        expander.successors(space, node, Parent::ROOT, |next| {
            let relaxation = match parents.get(next.node) {
                _ if found.is_some() => return,
                known if known == Parent::UNREACHED => Relaxation::New,
                _ if depths[next.node as usize] == EXPLORED => Relaxation::Explored,
                // The same parent means a second road between the same nodes.
                known if known == next.parent || rules.keeps_first_way => Relaxation::Reached,
                _ => Relaxation::Renewed,
            };
            let opening = Opening { relaxation, ..Opening::new(next.state, Some(state), depth.into()) };
            if !relaxation.is_kept() {
                return observer.dropped(opening);
            }
            parents.set(next.node, next.parent);
            depths[next.node as usize] = depth;
            stack.push(next.node);
            *open_count += usize::from(relaxation.lengthens_frontier());
            observer.opened(Opening {
                position: stack_position(base, stack.len(), rules.takes_first_successor),
                ..opening
            });
            if goals.contains(next.state) && rules.goal_test == GoalTest::Generate {
                *found = Some(next.node);
            }
        });
        if rules.takes_first_successor {
            stack[base..].reverse();
        }
        self.status()
    }

    fn frontier_len(&self) -> usize {
        self.open_count
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.found.map_or_else(Vec::new, |goal| self.expander.path(space, goal, |node| self.parents.get(node)))
    }

    fn has_hit_limit(&self) -> bool {
        self.expander.has_hit_limit()
    }
}

fn explain(step: &Step<'_>) -> String {
    let is_stuck = step.opened + step.rerouted == 0 && !step.is_goal;
    let outcome = if is_stuck { "No way on, so it backs up.".to_owned() } else { step.outcome() };
    format!("DFS took {}, the newest on its stack, {} deep. {outcome}", step.place, step.g)
}

impl Solver {
    /// Depth-first search. Its path may be far from the shortest.
    pub const DFS: &Self = &Self {
        name: "dfs",
        label: "Depth-first",
        summary: "Follows one way to its end, then backs up to the last fork.",
        structure: Structure::Stack,
        takes: Setting::OF_UNINFORMED,
        start: |setup| match GridSteps::of(setup.world).filter(|_| !setup.follows_rules) {
            Some(steps) => boxed_hot(setup.world, DepthFirst::new(steps, setup.rules)),
            None => boxed(setup.world, DepthFirst::new(setup.moves(), setup.rules)),
        },
        explain,
        ..Self::DEFAULTS
    };
}
