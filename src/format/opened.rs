//! A maze that has been read, and how.

use std::fmt;

use super::Format;
use crate::words;
use crate::world::Maze;

/// What [`read_maze`](crate::read_maze) gives: a maze, and what its reader should be told.
pub struct Opened {
    /// The maze, with its start and its goals.
    pub maze: Maze,
    pub(crate) format: &'static Format,
    /// A printable line on each thing that was passed over. A clean file has none, and their wording may change.
    pub notes: Vec<String>,
    /// The rules that chose the start and the goal.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(super) reasons: [&'static str; 2],
}

impl Opened {
    /// The format and the endpoints taken, as in `blocks 21x9, from 1,0 (marker) to 19,8 (last opening)`.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn describe(&self) -> String {
        let (world, [start_reason, goal_reason]) = (self.maze.world(), self.reasons);
        let goal = match self.maze.goals() {
            [goal] => format!("{} ({goal_reason})", world.describe(*goal)),
            goals => format!("the nearest of {}", words::counted(goals.len() as u64, "goal")),
        };
        let (of, start) = (if world.size().is_some() { "" } else { "of " }, world.describe(self.maze.start()));
        format!("{} {of}{}, from {start} ({start_reason}) to {goal}", self.format.name, self.extent())
    }

    /// `21x9`, or `6 nodes`.
    pub(super) fn extent(&self) -> String {
        let world = self.maze.world();
        world.size().map_or_else(|| words::counted(world.node_count() as u64, "node"), |size| size.to_string())
    }
}

impl fmt::Debug for Opened {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Opened").field("maze", &self.maze).field("notes", &self.notes).finish_non_exhaustive()
    }
}
