//! Wall mazes that give the four walls of each cell, and so every inner wall twice.

mod cells;
pub(super) mod digits;
pub(super) mod micromouse;
pub(super) mod objects;
pub(super) mod pyamaze;
