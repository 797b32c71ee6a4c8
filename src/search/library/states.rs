//! A* over states that have no numbers: they are numbered as the search meets them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::marker::PhantomData;

use super::path::Path;
use super::spaces::shortest_path;
use crate::world::{Cost, Node, Space};

/// The cheapest way from `start` to any state that `is_goal`, by A*. The path's nodes are the states on it.
///
/// `successors` gives each state that one move reaches, with the cost of the move. `estimate` must never be more than
/// the true cost from a state to a goal; `|_| 0` will do. With no goal in an endless space, the search never ends.
///
/// ```
/// // From 1 to 100, by doubling or adding one.
/// let path = hedgerow::search_states(1, |&n| [(n * 2, 1), (n + 1, 1)], |_| 0, |&n| n == 100).unwrap();
/// assert_eq!((path.nodes, path.cost), (vec![1, 2, 3, 6, 12, 24, 25, 50, 100], 8));
/// ```
pub fn search_states<T, C, I>(
    start: T,
    successors: impl FnMut(&T) -> I,
    estimate: impl FnMut(&T) -> C,
    is_goal: impl FnMut(&T) -> bool,
) -> Option<Path<C, T>>
where
    T: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (T, C)>,
{
    let space = StateSpace {
        numbering: RefCell::new(Numbering { states: Vec::new(), nodes: HashMap::new() }),
        successors: RefCell::new(successors),
        estimate: RefCell::new(estimate),
        is_goal: RefCell::new(is_goal),
        cost: PhantomData,
    };
    let start = space.numbering.borrow_mut().node(start);
    let path = shortest_path(&space, start, END)?;
    let numbering = space.numbering.into_inner();
    let nodes = path.nodes[..path.moves()].iter().map(|&node| numbering.state(node).clone()).collect();
    Some(Path { nodes, cost: path.cost })
}

/// The one goal of the search, which each goal state leads to for nothing.
const END: Node = 0;

struct StateSpace<T, C, S, E, G> {
    numbering: RefCell<Numbering<T>>,
    successors: RefCell<S>,
    estimate: RefCell<E>,
    is_goal: RefCell<G>,
    cost: PhantomData<C>,
}

struct Numbering<T> {
    /// From node 1 on.
    states: Vec<T>,
    nodes: HashMap<T, Node>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn node(&mut self, state: T) -> Node {
        *self.nodes.entry(state).or_insert_with_key(|state| {
            self.states.push(state.clone());
            self.states.len() as Node
        })
    }

    fn state(&self, node: Node) -> &T {
        &self.states[node as usize - 1]
    }
}

impl<T, C, I, S, E, G> Space for StateSpace<T, C, S, E, G>
where
    T: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (T, C)>,
    S: FnMut(&T) -> I,
    E: FnMut(&T) -> C,
    G: FnMut(&T) -> bool,
{
    type Cost = C;

    fn node_count(&self) -> usize {
        usize::MAX
    }

    fn moves(&self, from: Node, mut visit: impl FnMut(Node, C)) {
        if self.is_goal.borrow_mut()(self.numbering.borrow().state(from)) {
            return visit(END, C::ZERO);
        }
        let successors = self.successors.borrow_mut()(self.numbering.borrow().state(from));
        for (state, cost) in successors {
            let node = self.numbering.borrow_mut().node(state);
            visit(node, cost);
        }
    }

    fn bound(&self, from: Node, _: Node) -> C {
        if from == END { C::ZERO } else { self.estimate.borrow_mut()(self.numbering.borrow().state(from)) }
    }
}
