//! The mazes that `u` and `U` go back and forth through.

use std::collections::VecDeque;

use super::document::Document;

const MOST_MAZES: usize = 100;
/// Beyond the last maze, which is always kept.
const MOST_NODES: usize = 1 << 24;

#[derive(Default)]
pub(super) struct History {
    earlier: VecDeque<Document>,
    later: Vec<Document>,
}

impl History {
    /// Keeps a maze that a new one has replaced.
    pub(super) fn push(&mut self, document: Document) {
        self.later.clear();
        self.earlier.push_back(document);
        let nodes = |mazes: &VecDeque<Document>| mazes.iter().map(|each| each.maze.world().node_count()).sum::<usize>();
        while self.earlier.len() > MOST_MAZES || (self.earlier.len() > 1 && nodes(&self.earlier) > MOST_NODES) {
            self.earlier.pop_front();
        }
    }

    pub(super) fn has(&self, backwards: bool) -> bool {
        if backwards { !self.earlier.is_empty() } else { !self.later.is_empty() }
    }

    /// Hands the maze before or after this one to `swap`, which gives back the one that it replaces.
    pub(super) fn travel(&mut self, backwards: bool, swap: impl FnOnce(Document) -> Document) {
        if backwards {
            self.later.extend(self.earlier.pop_back().map(swap));
        } else {
            self.earlier.extend(self.later.pop().map(swap));
        }
    }
}
