//! The moves of any maze, forwards, backwards or by a course's rules.
//!
//! It lists a node's moves before it gives them, so that a solver is compiled once for all kinds of maze.

use super::arrivals::Arrivals;
use super::moves::dearest_in_sample;
use super::traits::{Expander, Successor, TwoWay};
use crate::search::node_store::ByNumber;
use crate::search::options::Revisit;
use crate::search::order::Sorter;
use crate::search::rules::Rules;
use crate::world::{Adjacency, Node, Space, World};

/// Its costs are in the units of the world's own kind, times `scale`.
#[derive(Default)]
pub(in crate::search) struct AnyMoves {
    source: Source,
    sorter: Option<Sorter>,
    is_highest_first: bool,
    /// Makes the decimals of the costs and of the estimate's weight whole, so that sums tie as they do on paper.
    scale: Option<f64>,
    copies: Option<Copies>,
    moves: Vec<(Node, f64)>,
    /// The number that each of `moves` goes by, where there are copies.
    numbers: Vec<Node>,
}

#[derive(Default)]
enum Source {
    #[default]
    Outgoing,
    /// The moves into a node, where they are those out of it turned round.
    Reversed,
    Roads(Adjacency),
    Jumps(Arrivals),
}

/// Numbers for the ways to a place that are kept side by side, so that no solver ever meets a node twice.
struct Copies {
    /// The maze's own numbers stand for themselves. Those from here on stand for `states`.
    first: Node,
    states: Vec<Node>,
    limit: usize,
    is_full: bool,
    /// None in a tree search, where every successor is a copy.
    reached: Option<Reached>,
}

/// The table by which only a way that is cheaper than all before it is a new copy.
#[derive(Default)]
struct Reached {
    /// For each place, the number of the cheapest way to it.
    best: Vec<Option<Node>>,
    /// For each number.
    g: Vec<f64>,
}

impl AnyMoves {
    /// Its successors are the predecessors.
    pub(in crate::search) fn backward(world: &World) -> Self {
        let source = match world {
            World::Graph(graph) => Source::Roads(graph.reversed()),
            World::Jumps(jumps) => Source::Jumps(Arrivals::new(jumps)),
            _ => Source::Reversed,
        };
        Self { source, ..Self::default() }
    }

    /// Gives the successors in descending order of their numbers.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(in crate::search) fn highest_first(self) -> Self {
        Self { is_highest_first: true, ..self }
    }

    pub(in crate::search) fn by_rules(world: &World, rules: &Rules, weight: f64) -> Self {
        let costs_scale = match world {
            World::Graph(_) => world.decimal_scale(),
            World::Tiles(tiles) if tiles.is_rounded() => None,
            _ => Some(1.0),
        };
        let weight_scale = [1.0, 10.0, 100.0, 1e3].into_iter().find(|scale| (weight * scale).round() / scale == weight);
        let copies = Copies {
            first: world.node_count() as Node,
            states: Vec::new(),
            limit: rules.limit as usize + if rules.keeps_overtaken { 2 * world.node_count() } else { 0 },
            is_full: false,
            reached: rules.keeps_overtaken.then(Reached::default),
        };
        Self {
            sorter: Some(Sorter::new(world, rules.order)),
            scale: costs_scale.map(|scale| scale * weight_scale.unwrap_or(1.0)),
            copies: (rules.revisit == Revisit::Always || rules.keeps_overtaken).then_some(copies),
            ..Self::default()
        }
    }

    /// What it multiplies the costs of the maze's own kind by.
    pub(in crate::search) fn scale(&self) -> Option<f64> {
        self.scale
    }

    fn list(&mut self, world: &World, node: Node) {
        let from = self.state(node);
        let moves = &mut self.moves;
        moves.clear();
        match (&self.source, world) {
            (Source::Roads(arrivals), _) => moves.extend_from_slice(arrivals.of(from)),
            (Source::Jumps(arrivals), World::Jumps(jumps)) => arrivals.at(jumps, from, |to| moves.push((to, 1.0))),
            (source, World::Tiles(tiles)) => {
                for (near, way) in tiles.steps(from, u8::MAX) {
                    let entered = if matches!(source, Source::Reversed) { from } else { near };
                    moves.push((near, tiles.unrounded_cost_to_enter(entered, way)));
                }
            }
            _ => world.moves(from, |to, cost| moves.push((to, cost))),
        }
        if let Some(sorter) = &self.sorter {
            sorter.sort(world, from, moves);
        }
        if self.is_highest_first {
            moves.sort_unstable_by_key(|&(to, _)| std::cmp::Reverse(to));
        }
        if let Some(scale) = self.scale {
            moves.iter_mut().for_each(|(_, cost)| *cost = (*cost * scale).round());
        }
        if let Some(copies) = &mut self.copies {
            self.numbers.clear();
            self.numbers.extend(moves.iter().map_while(|&(state, cost)| copies.number(node, state, cost)));
            moves.truncate(self.numbers.len());
        }
    }
}

impl Copies {
    /// None once there is no room for another.
    fn number(&mut self, parent: Node, state: Node, cost: f64) -> Option<Node> {
        let next = self.first + self.states.len() as Node;
        if let Some(Reached { best, g }) = &mut self.reached {
            // Only the start is expanded without having been a successor.
            if parent < self.first {
                best[parent as usize].get_or_insert(parent);
            }
            let so_far = g[parent as usize] + cost;
            match best[state as usize] {
                Some(known) if g[known as usize] <= so_far * (1.0 + f64::EPSILON) => return Some(known),
                Some(_) => g.push(so_far),
                None => {
                    best[state as usize] = Some(state);
                    g[state as usize] = so_far;
                    return Some(state);
                }
            }
            best[state as usize] = Some(next);
        }
        self.is_full = self.states.len() == self.limit;
        (!self.is_full).then(|| {
            self.states.push(state);
            next
        })
    }
}

impl Expander<World> for AnyMoves {
    type Cost = f64;
    type Parent = Node;

    fn begin(&mut self, world: &World, _: &[Node], _: bool) -> usize {
        let count = world.node_count();
        let Some(copies) = &mut self.copies else { return count };
        copies.states.clear();
        copies.is_full = false;
        if let Some(reached) = &mut copies.reached {
            *reached = Reached { best: vec![None; count], g: vec![0.0; count] };
        }
        count + copies.limit
    }

    #[inline]
    fn successors(&mut self, world: &World, node: Node, _: Node, mut visit: impl FnMut(Successor<f64, Node>)) {
        self.list(world, node);
        for (index, &(state, cost)) in self.moves.iter().enumerate() {
            let number = self.numbers.get(index).copied().unwrap_or(state);
            visit(Successor { node: number, state, cost, parent: Node::pointing_to(node) });
        }
    }

    fn parent(&self, _: &World, _: Node, parent: Node) -> Node {
        parent.number()
    }

    fn dearest_move(&self, world: &World, _: Node) -> f64 {
        if let World::Tiles(tiles) = world { tiles.dearest_move() as f64 } else { dearest_in_sample(world) }
    }

    #[inline]
    fn unit(&self, world: &World) -> f64 {
        world.unit() * self.scale.unwrap_or(1.0)
    }

    #[inline]
    fn state(&self, node: Node) -> Node {
        let stands_for = |copies: &Copies| Some(copies.states[node.checked_sub(copies.first)? as usize]);
        self.copies.as_ref().and_then(stands_for).unwrap_or(node)
    }

    #[inline]
    fn has_hit_limit(&self) -> bool {
        self.copies.as_ref().is_some_and(|copies| copies.is_full)
    }
}

impl TwoWay<World> for AnyMoves {
    fn both_ways(world: &World) -> [Self; 2] {
        [Self::default(), Self::backward(world)]
    }
}
