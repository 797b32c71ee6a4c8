use super::traits::{Expander, Successor};
use crate::search::node_store::ByNumber;
use crate::search::options::Revisit;
use crate::search::order::Sorter;
use crate::search::rules::Rules;
use crate::world::{Arithmetic, Node, Space, World, with_space};

/// The moves of any maze in a chosen order, for a search by the book.
///
/// For a tree search it gives each successor a number of its own, so that no solver ever meets a node twice.
pub(in crate::search) struct Ordered {
    sorter: Sorter,
    /// Makes the decimals of the costs and of the estimate's weight whole, so that sums tie as they do on paper.
    scale: Option<f64>,
    moves: Vec<(Node, f64)>,
    tree: Option<SearchTree>,
}

struct SearchTree {
    /// The maze's own numbers stand for themselves. Those from here on stand for `states`.
    first: Node,
    states: Vec<Node>,
    limit: usize,
    is_full: bool,
}

impl Ordered {
    pub(in crate::search) fn new(world: &World, rules: &Rules, weight: f64) -> Self {
        let costs_scale = if world.size().is_some() { Some(1.0) } else { world.decimal_scale() };
        let weight_scale = [1.0, 10.0, 100.0, 1e3].into_iter().find(|scale| (weight * scale).round() / scale == weight);
        let (first, limit) = (world.node_count() as Node, rules.limit as usize);
        let tree = SearchTree { first, states: Vec::new(), limit, is_full: false };
        Self {
            sorter: Sorter::new(world, rules.order),
            scale: costs_scale.map(|scale| scale * weight_scale.unwrap_or(1.0)),
            moves: Vec::new(),
            tree: (rules.revisit == Revisit::Always).then_some(tree),
        }
    }

    /// What it multiplies the costs of the maze's own kind by.
    pub(in crate::search) fn scale(&self) -> Option<f64> {
        self.scale
    }
}

impl Expander<World> for Ordered {
    type Cost = f64;
    type Parent = Node;

    fn begin(&mut self, world: &World, _: &[Node], _: bool) -> usize {
        let Some(tree) = &mut self.tree else { return world.node_count() };
        tree.states.clear();
        tree.is_full = false;
        world.node_count() + tree.limit
    }

    fn successors(&mut self, world: &World, node: Node, _: Node, mut visit: impl FnMut(Successor<f64, Node>)) {
        let from = self.state(node);
        self.moves.clear();
        with_space!(world, space => space.moves(from, |to, cost| self.moves.push((to, cost.to_f64()))));
        self.sorter.sort(world, from, &mut self.moves);
        for &(state, cost) in &self.moves {
            let number = match &mut self.tree {
                None => state,
                Some(tree) if tree.states.len() == tree.limit => return tree.is_full = true,
                Some(tree) => {
                    tree.states.push(state);
                    tree.first + tree.states.len() as Node - 1
                }
            };
            let cost = self.scale.map_or(cost, |scale| (cost * scale).round());
            visit(Successor { node: number, state, cost, parent: Node::pointing_to(node) });
        }
    }

    fn parent(&self, _: &World, _: Node, parent: Node) -> Node {
        parent.number()
    }

    fn dearest_move(&self, _: &World, _: Node) -> f64 {
        1.0
    }

    fn unit(&self, world: &World) -> f64 {
        world.unit() * self.scale.unwrap_or(1.0)
    }

    fn state(&self, node: Node) -> Node {
        let stands_for = |tree: &SearchTree| Some(tree.states[node.checked_sub(tree.first)? as usize]);
        self.tree.as_ref().and_then(stands_for).unwrap_or(node)
    }

    fn has_hit_limit(&self) -> bool {
        self.tree.as_ref().is_some_and(|tree| tree.is_full)
    }
}
