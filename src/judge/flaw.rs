//! Searches with the subtler of the usual bugs. Few random mazes show these, so the suite breeds some that do.

use crate::world::{Maze, Node, Space};

#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    /// The estimate is too high.
    Overestimate,
    /// A node that waits is never given a cheaper parent.
    FirstParent,
    /// The search stops when it first sees the goal.
    EarlyGoal,
}

/// Which of equal nodes a model takes.
#[derive(Clone, Copy)]
enum TieRule {
    First,
    Last,
    Nearest,
    LowestNumber,
}

/// A best-first search by g + `weight` × the Manhattan distance.
#[derive(Clone, Copy)]
struct Model {
    flaw: Option<Flaw>,
    weight: f64,
    ties: TieRule,
}

impl Flaw {
    /// How many searches with this flaw the maze misleads. They differ in their ties or, for an overestimate, run from
    /// gross to slight, so that a maze can be made harder by degrees.
    pub(super) fn misled_by(self, maze: &Maze) -> usize {
        let Some(best) = (Model { flaw: None, weight: 0.0, ties: TieRule::First }).cost(maze) else { return 0 };
        let is_misled = |weight: f64, ties: TieRule| Model { flaw: Some(self), weight, ties }.cost(maze) != Some(best);
        match self {
            Self::Overestimate => {
                let weights = [100.0, 5.0, 3.0, 2.0, 1.7, 1.5, 1.4, 1.3, 1.2, 1.1].into_iter();
                let models = weights.flat_map(|weight| [(weight, TieRule::Last), (weight, TieRule::First)]);
                models.take_while(|&(weight, ties)| is_misled(weight, ties)).count()
            }
            _ => {
                let rules = [TieRule::First, TieRule::Last, TieRule::Nearest, TieRule::LowestNumber];
                rules.into_iter().filter(|&ties| is_misled(1.0, ties)).count()
            }
        }
    }
}

impl Model {
    /// The cost of the path that it finds. The mazes are tiny, so the open list is a plain list.
    fn cost(self, maze: &Maze) -> Option<f64> {
        let (world, goal) = (maze.world(), maze.goals()[0]);
        let h = |node: Node| world.size().map(|size| size.span(node, goal)).map_or(0.0, |(dx, dy)| f64::from(dx + dy));
        let (mut g, mut open) = (vec![f64::INFINITY; world.node_count()], vec![maze.start()]);
        let mut is_closed = vec![false; g.len()];
        g[maze.start() as usize] = 0.0;
        loop {
            let rank = |index: usize| {
                let node = open[index];
                let tie = [0.0, -(index as f64), h(node), node.into()][self.ties as usize];
                (g[node as usize] + self.weight * h(node), tie)
            };
            let next = (0..open.len()).reduce(|best, index| if rank(index) < rank(best) { index } else { best })?;
            let node = open.remove(next);
            is_closed[node as usize] = true;
            world.moves(node, |to, cost| {
                let (known, offered) = (g[to as usize], g[node as usize] + cost);
                let may_improve = !is_closed[to as usize] && !matches!(self.flaw, Some(Flaw::FirstParent));
                if known.is_infinite() || may_improve && offered < known {
                    open.extend(known.is_infinite().then_some(to));
                    g[to as usize] = offered;
                }
            });
            if node == goal || matches!(self.flaw, Some(Flaw::EarlyGoal)) && g[goal as usize].is_finite() {
                return Some(g[goal as usize]);
            }
        }
    }
}
