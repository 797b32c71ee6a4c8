mod answers;
mod logs;
mod styles;

use crate::format::read_maze;
use crate::mark::{Axes, Habits, Terms};
use crate::world::Maze;

fn maze(format: &str, text: &str) -> Maze {
    read_maze(text.as_bytes(), Some(format)).unwrap().maze
}

fn with_axes(axes: Axes) -> Terms<'static> {
    Terms { habits: Habits { axes: Some(axes), ..Habits::default() }, ..Terms::default() }
}
