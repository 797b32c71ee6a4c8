//! A maze that has been read, and how.

use super::Format;
use crate::words;
use crate::world::Maze;

pub(crate) struct Opened {
    pub(crate) maze: Maze,
    pub(crate) format: &'static Format,
    /// What was passed over or ignored: a printable line each, which names the file. None for a clean file.
    pub(crate) notes: Vec<String>,
    /// The rules that chose the start and the goal.
    pub(super) reasons: [&'static str; 2],
}

impl Opened {
    /// The format and the endpoints taken, as in `blocks 21x9, from 1,0 (marker) to 19,8 (last opening)`.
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
