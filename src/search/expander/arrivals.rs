//! The moves into the cells of a number maze, which are not those out of them reversed.

use crate::world::{Direction, Jumps, Node, Space};

/// The jumps that land on each cell of a number maze.
///
/// A jump is stored as its length and direction, seven bits a byte, which takes a quarter to a half of the memory that
/// the number of its cell would.
#[derive(Clone, Debug)]
pub(super) struct Arrivals {
    /// Where each cell's bytes begin; they end where the next cell's do.
    starts: Vec<u32>,
    bytes: Vec<u8>,
}

const MORE: u8 = 0x80;

impl Arrivals {
    pub(super) fn new(jumps: &Jumps) -> Self {
        let mut starts = vec![0; jumps.node_count() + 1];
        each_jump(jumps, |to, code| starts[to as usize] += code.ilog2() / 7 + 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Filling each cell from its end leaves `starts` at the beginnings.
        let mut bytes = vec![0; total as usize];
        each_jump(jumps, |to, code| {
            for group in 0..=code.ilog2() / 7 {
                starts[to as usize] -= 1;
                bytes[starts[to as usize] as usize] =
                    (code >> (7 * group)) as u8 & !MORE | if group > 0 { MORE } else { 0 };
            }
        });
        Self { starts, bytes }
    }

    /// Calls `visit` with each cell that has a jump to this one.
    #[inline]
    pub(super) fn at(&self, jumps: &Jumps, cell: Node, mut visit: impl FnMut(Node)) {
        let mut code = 0;
        for &byte in &self.bytes[self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize] {
            code = code << 7 | u32::from(byte & !MORE);
            if byte & MORE == 0 {
                let way = Direction::STRAIGHT[code as usize % 4];
                let length = code / 4;
                visit(cell.wrapping_sub(jumps.size().shifted(0, way).wrapping_mul(length)));
                code = 0;
            }
        }
    }
}

/// Calls `visit` with the landing and the code of every jump.
fn each_jump(jumps: &Jumps, mut visit: impl FnMut(Node, u32)) {
    for from in 0..=jumps.size().last() {
        jumps.leaps(from, |to, way| visit(to, jumps.number(from) * 4 + way as u32));
    }
}
