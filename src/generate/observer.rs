//! What a generator tells its observer.

use std::any::Any;

use crate::world::{Direction, Node};

/// Is told of each change that a step makes, and then of the step. `()` ignores them, at no cost.
pub(super) trait BuildObserver: Any {
    fn wall(&mut self, _cell: Node, _side: Direction, _open: bool) {}
    /// A tile's cost or a cell's number went from the first value to the second.
    fn value(&mut self, _cell: Node, _values: [u8; 2]) {}
    fn mark(&mut self, _node: Node, _mark: Mark) {}
    /// The next road of `Graph::edges` was built.
    fn road(&mut self) {}
    fn step(&mut self, _note: StepNote) {}
}

impl BuildObserver for () {}

impl BuildObserver for Box<dyn BuildObserver> {
    fn wall(&mut self, cell: Node, side: Direction, open: bool) {
        (**self).wall(cell, side, open);
    }

    fn value(&mut self, cell: Node, values: [u8; 2]) {
        (**self).value(cell, values);
    }

    fn mark(&mut self, node: Node, mark: Mark) {
        (**self).mark(node, mark);
    }

    fn road(&mut self) {
        (**self).road();
    }

    fn step(&mut self, note: StepNote) {
        (**self).step(note);
    }
}

/// What a generator has made of a cell so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Untouched,
    /// Next in line: Prim's frontier, Eller's current row, the room being divided.
    Candidate,
    /// On the backtracker's stack or a walk that may yet be erased.
    Trail,
    Done,
}

/// What a step did and why.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) struct StepNote {
    /// A sentence in which `{a}` and `{b}` stand for the heads, `{n}` for the number, and `{s}` for its plural.
    pub(crate) text: &'static str,
    /// The cells worked on, which may be the same.
    pub(crate) heads: [Node; 2],
    pub(crate) number: u32,
}

/// Something that can be counted at any moment of a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statistic {
    /// Groups of cells that are joined. A generator that lists this has its sets tinted.
    Sets,
    WallsRemoved,
    WallsBuilt,
    /// Steps that changed no wall.
    IdleSteps,
    Marked(Mark),
    OpenTiles,
    BlockedTiles,
    Roads,
    /// The number in the last step's note.
    Noted,
}
