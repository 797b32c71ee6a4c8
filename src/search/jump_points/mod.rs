//! Where a shortest path over open ground may turn, worked out for a whole tile map.

mod lanes;
mod scanner;
mod turns;

pub(super) use scanner::{Jump, Scanner};
