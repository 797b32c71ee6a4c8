mod answers;
mod logs;

use crate::format::read_maze;
use crate::world::Maze;

fn maze(format: &str, text: &str) -> Maze {
    read_maze(text.as_bytes(), Some(format)).unwrap()
}
