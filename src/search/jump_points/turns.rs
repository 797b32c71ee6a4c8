//! Which ways a shortest path may need to go on, given the way that it came.
//!
//! Of paths that are equally short, only the one that takes its diagonal moves first is followed.

use crate::world::{Diagonal, Direction, Node, Tiles};

/// The `Direction::bit`s of the turns from one direction, to the left and to the right.
#[derive(Clone, Copy)]
struct Turns {
    slight: [u8; 2],
    square: [u8; 2],
    sharp: [u8; 2],
}

static TURNS: [Turns; 8] = {
    const fn turned(way: usize, eighths: usize) -> u8 {
        let angle = (way % 4 * 2 + way / 4 + eighths) % 8;
        Direction::ALL[angle / 2 + angle % 2 * 4].bit()
    }
    let mut table = [Turns { slight: [0; 2], square: [0; 2], sharp: [0; 2] }; 8];
    let mut way = 0;
    while way < 8 {
        let (slight, square) = ([turned(way, 7), turned(way, 1)], [turned(way, 6), turned(way, 2)]);
        table[way] = Turns { slight, square, sharp: [turned(way, 5), turned(way, 3)] };
        way += 1;
    }
    table
};

/// The ways on over open ground: straight ahead, and after a diagonal move its two parts.
#[inline(always)]
pub(super) fn natural(came: Direction) -> u8 {
    let [left, right] = TURNS[came as usize].slight;
    came.bit() | ((left | right) * u8::from(came.is_diagonal()))
}

/// The further ways on that an obstacle beside the last move leaves to this path alone.
#[inline(always)]
pub(super) fn forced(tiles: &Tiles, tile: Node, came: Direction) -> u8 {
    let Turns { slight, square, sharp } = TURNS[came as usize];
    let exits = tiles.exits(tile);
    // On each side: if `blocked` is not among `seen`, then `ways` are forced.
    let (seen, blocked, ways) = match (tiles.diagonal(), came.is_diagonal()) {
        (Diagonal::Cut, false) => (exits, square, slight),
        (Diagonal::Cut, true) => (exits, sharp, square),
        (_, is_diagonal) => {
            let behind = tiles.exits(tiles.size().shifted(tile, came.opposite()));
            (if is_diagonal { u8::MAX } else { behind }, square, [slight[0] | square[0], slight[1] | square[1]])
        }
    };
    exits & ((ways[0] * u8::from(seen & blocked[0] == 0)) | (ways[1] * u8::from(seen & blocked[1] == 0)))
}
