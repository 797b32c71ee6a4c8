//! What marking needs of a maze, and what it finds.

use super::places::Target;
use super::printout::NameIndex;
use super::terms::{Style, Terms};
use super::verdict::Verdict;
use crate::search::Path;
use crate::world::{Maze, Node, World};

/// What was found of one answer or log.
#[derive(Clone, Debug)]
pub(crate) struct Marking {
    pub(crate) verdict: Verdict,
    /// The move that cannot be made, or the line of a log's wrong step; from 1.
    pub(crate) step: Option<usize>,
    /// That of a whole, legal path.
    pub(crate) cost: Option<f64>,
    /// The path from the start, as far as it is legal; empty if there is none.
    pub(crate) path: Vec<Node>,
    /// What is right or wrong, as a clause that is safe to print.
    pub(crate) reason: String,
    /// How it was read, as in `moves, line 3`.
    pub(crate) reading: Option<String>,
    /// How it is written.
    pub(crate) style: Style,
}

impl Marking {
    pub(crate) fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self {
            verdict,
            step: None,
            cost: None,
            path: Vec::new(),
            reason: reason.into(),
            reading: None,
            style: Style::Names,
        }
    }

    /// As in `Illegal: move 4, from 3,0 to 4,0, enters a wall`.
    pub(crate) fn headline(&self) -> String {
        let name = self.verdict.name().replace('-', " ");
        format!("{}{}: {}", name[..1].to_uppercase(), &name[1..], self.reason)
    }
}

/// The first thing that a path or a log does wrong.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slip {
    /// How many of its places come before that.
    pub(crate) kept: usize,
    /// Where it went; none if it stopped, or went into a wall or out of the maze.
    pub(crate) taken: Option<Node>,
    /// Where it could have gone.
    pub(crate) due: Vec<Node>,
}

/// Marks any number of answers or logs for one maze.
pub(crate) struct Marker<'a> {
    pub(crate) maze: &'a Maze,
    /// A shortest path, if there is one.
    pub(crate) best: Option<Path>,
    pub(super) names: Option<NameIndex>,
    pub(super) terms: Terms<'a>,
}

impl<'a> Marker<'a> {
    pub(crate) fn new(maze: &'a Maze, terms: Terms<'a>) -> Self {
        let names = if let World::Graph(graph) = maze.world() { Some(NameIndex::new(graph)) } else { None };
        Self { maze, best: maze.shortest_path(), names, terms }
    }

    /// What to add to a message about a place, if it is a name that is nearly a node's.
    pub(super) fn suggestion(&self, target: Target) -> String {
        let Target::Unknown(name) = target else { return String::new() };
        let meant = self.names.as_ref().and_then(|names| names.near_miss(name));
        meant.map_or_else(String::new, |node| format!("; did you mean {}?", self.maze.world().place(node)))
    }
}
