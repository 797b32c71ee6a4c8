//! The moves into a node, where they are not those out of it reversed.

use super::traits::{Expander, Successor};
use crate::search::node_store::ByNumber;
use crate::world::{Adjacency, Direction, Graph, Jumps, Node, Space};

/// The roads into each node of a road map.
impl Expander<Graph> for Adjacency {
    type Cost = f64;
    type Parent = Node;

    #[inline(always)]
    fn successors(&mut self, _: &Graph, node: Node, _: Node, mut visit: impl FnMut(Successor<f64, Node>)) {
        self.of(node).iter().for_each(|&(from, cost)| visit(Successor::new(from, cost, Node::pointing_to(node))));
    }

    fn dearest_move(&self, graph: &Graph, _: Node) -> f64 {
        super::moves::dearest_in_sample(graph)
    }

    fn parent(&self, _: &Graph, _: Node, parent: Node) -> Node {
        parent.number()
    }
}

/// The jumps that land on each cell of a number maze.
///
/// A jump is stored as its length and direction, seven bits a byte, which takes a quarter to a half of the memory that
/// the number of its cell would.
#[derive(Clone, Debug)]
pub(in crate::search) struct Arrivals {
    /// Where each cell's bytes begin; they end where the next cell's do.
    starts: Vec<u32>,
    bytes: Vec<u8>,
}

const MORE: u8 = 0x80;

impl Arrivals {
    pub(in crate::search) fn new(jumps: &Jumps) -> Self {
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

    /// Calls `visit` with the direction and length of each jump that lands on a cell.
    #[inline]
    fn at(&self, cell: Node, mut visit: impl FnMut(Direction, u32)) {
        let mut code = 0;
        for &byte in &self.bytes[self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize] {
            code = code << 7 | u32::from(byte & !MORE);
            if byte & MORE == 0 {
                visit(Direction::STRAIGHT[code as usize % 4], code / 4);
                code = 0;
            }
        }
    }
}

impl Expander<Jumps> for Arrivals {
    type Cost = u32;
    type Parent = Node;

    #[inline(always)]
    fn successors(&mut self, jumps: &Jumps, node: Node, _: Node, mut visit: impl FnMut(Successor<u32, Node>)) {
        self.at(node, |way, length| {
            let from = node.wrapping_sub(jumps.size().shifted(0, way).wrapping_mul(length));
            visit(Successor::new(from, 1, Node::pointing_to(node)));
        });
    }

    fn dearest_move(&self, _: &Jumps, _: Node) -> f64 {
        1.0
    }

    fn parent(&self, _: &Jumps, _: Node, parent: Node) -> Node {
        parent.number()
    }
}

/// Calls `visit` with the landing and the code of every jump.
fn each_jump(jumps: &Jumps, mut visit: impl FnMut(Node, u32)) {
    for from in 0..=jumps.size().last() {
        jumps.leaps(from, |to, way| visit(to, jumps.number(from) * 4 + way as u32));
    }
}
