//! A generator's run, recorded so that any moment of it can be shown.

use crate::generate::Generator;
use crate::progress::{Cancelled, Progress};
use crate::world::{Node, Recipe, Size, World};

/// What a generator has made of a cell so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Untouched,
    /// Next in line: Prim's frontier, the row in hand, the room being divided.
    Candidate,
    /// On the backtracker's stack or a walk that may yet be erased.
    Trail,
    Done,
}

pub(crate) struct Construction {}

impl Construction {
    /// Whether a build of this size is small enough to record.
    pub(crate) fn is_watchable(_generator: &Generator, _size: Size) -> bool {
        todo!()
    }

    /// Runs the generator to its end, and stands at step 0.
    pub(crate) fn record(_generator: &Generator, _recipe: &Recipe, _progress: &Progress) -> Result<Self, Cancelled> {
        todo!()
    }

    pub(crate) fn steps(&self) -> u64 {
        todo!()
    }

    /// Goes to the moment after `step` steps, at a cost that follows the distance moved.
    pub(crate) fn seek(&mut self, _step: u64) {
        todo!()
    }

    /// The grid as it stands. A road map is always whole: see `is_road_built`.
    pub(crate) fn world(&self) -> &World {
        todo!()
    }

    pub(crate) fn mark(&self, _node: Node) -> Mark {
        todo!()
    }

    /// The disjoint set that a cell is in, unless it is alone or the generator keeps none.
    /// When two merge the larger keeps its name, so that few cells change colour.
    pub(crate) fn set_of(&self, _node: Node) -> Option<Node> {
        todo!()
    }

    /// The cells that the last step worked on.
    pub(crate) fn heads(&self) -> Vec<Node> {
        todo!()
    }

    /// Whether the road at this index of `Graph::edges` exists yet.
    pub(crate) fn is_road_built(&self, _edge: usize) -> bool {
        todo!()
    }

    /// The status line for the last step, or the generator's idea at step 0.
    pub(crate) fn explain(&self) -> String {
        todo!()
    }

    /// Rows for the Stats pane, such as `Sets` and `Walls removed`; labels of 13 characters at most.
    pub(crate) fn figures(&self) -> Vec<(&'static str, u64)> {
        todo!()
    }
}
