use super::{Run, SearchOptions, Solver, Status};
use crate::world::{Maze, Node};

/// Answers many queries on one world, reusing the solver's memory and preparation. Make one for each thread:
/// `Session::new(&maze, solver, &tuning)`, then `session.query(start, goal)` as often as needed.
pub(crate) struct Session<'a> {
    maze: &'a Maze,
    run: Box<dyn Run>,
}

/// The result of one query.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Answer {
    pub(crate) status: Status,
    /// In the user's units; none unless a path was found.
    pub(crate) cost: Option<f64>,
    pub(crate) expanded: u64,
}

impl<'a> Session<'a> {
    /// The solver must apply to the maze, whose own start and goals are ignored.
    pub(crate) fn new(maze: &'a Maze, solver: &Solver, tuning: &SearchOptions) -> Self {
        Self { maze, run: (solver.start)(maze, tuning) }
    }

    /// Searches between two nodes. There is no path from or to one that is blocked or outside the world.
    pub(crate) fn query(&mut self, start: Node, goal: Node) -> Answer {
        let world = self.maze.world();
        if ![start, goal].iter().all(|&node| (node as usize) < world.node_count() && world.is_open(node)) {
            return Answer { status: Status::NoPath, cost: None, expanded: 0 };
        }
        self.run.restart(self.maze, start, goal);
        let status = self.run.advance(self.maze, u64::MAX, None);
        Answer { status, cost: self.run.cost(self.maze), expanded: self.run.tally().expanded }
    }
}
