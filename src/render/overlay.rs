//! What is happening on the maze, as the drawing asks for it: node by node.

use super::Role;
use crate::replay::{Construction, Mark, Measure, Moment, Scale, Visit, WalkReplay, Zone};
use crate::search::{Phase, Ranking, Solver};
use crate::world::{Edge, Node};

pub(crate) trait Overlay {
    fn role(&self, _node: Node) -> Role {
        Role::Plain
    }

    /// The figures to write in a node when there is room.
    fn notes(&self, _node: Node) -> Option<(Visit, Ranking)> {
        None
    }

    /// The role of the road at this index of `Graph::edges`; `Hidden` leaves it out.
    fn road(&self, _index: usize, _edge: &Edge) -> Role {
        Role::Faint
    }

    /// The same from afar, where thousands of roads are drawn and none can be told from its neighbours.
    fn road_from_afar(&self, index: usize, edge: &Edge) -> Role {
        self.road(index, edge)
    }

    /// The nodes that an overview must show even though its samples miss them.
    fn highlights(&self) -> Vec<Node> {
        Vec::new()
    }

    /// Straight lines between nodes that no road joins.
    fn shortcuts(&self) -> Vec<([Node; 2], Role)> {
        Vec::new()
    }

    /// The walk on show, if the maze is to be drawn as its explorer knows it.
    fn walk(&self) -> Option<&WalkReplay> {
        None
    }

    /// Whether `Hidden` cells keep their walls secret too.
    fn has_fog(&self) -> bool {
        false
    }
}

/// The maze alone.
impl Overlay for () {}

pub(crate) struct SearchOverlay<'a> {
    pub(crate) moment: Moment<'a>,
    /// The node to mark as just taken.
    pub(crate) current: Option<Node>,
    /// Where the current node's moves land, in a maze that does not make it plain.
    pub(crate) choices: Vec<Node>,
    pub(crate) scale: Scale,
    /// For the search from the start and that from the goal, the rank of the node that it took last. With none, its
    /// frontier is all one colour.
    pub(crate) ranks: [Option<f32>; 2],
    /// Whether the nodes explored at that rank stand out.
    pub(crate) shows_layer: bool,
}

impl<'a> SearchOverlay<'a> {
    /// Shades alone, each of which stays as it is once its node is explored.
    pub(crate) fn new(moment: Moment<'a>, scale: Scale) -> Self {
        Self { moment, current: None, choices: Vec::new(), scale, ranks: [None; 2], shows_layer: false }
    }

    /// Also shades the frontier by priority and, while the search `is_running`, marks the layer being expanded.
    pub(crate) fn ranked(mut self, is_running: bool) -> Self {
        /// How far back the other side of a two-way search is looked for.
        const RECENT_STEPS: usize = 1024;
        if self.moment.solver.ranking == Ranking::Unranked {
            return self;
        }
        let recent = if self.moment.is_two_way() { RECENT_STEPS } else { 1 };
        for &node in self.moment.expansions().iter().rev().take(recent) {
            let reached = self.moment.reached(node);
            self.ranks[usize::from(reached.phase == Phase::Backward)].get_or_insert(self.scale.measure.value(reached));
        }
        Self { shows_layer: is_running && matches!(self.scale.measure, Measure::Layer | Measure::G), ..self }
    }

    /// The shade of a node that has been reached.
    #[inline]
    fn shade(&self, node: Node) -> Role {
        let shade = Role::shade(self.scale.share(self.moment, node));
        match self.moment.reached(node).phase {
            Phase::Backward => Role::Backward(shade),
            Phase::Filling => Role::Filled(shade),
            _ => Role::Explored(shade),
        }
    }

    /// By about how many moves a node ranks behind the one that its side took last.
    fn lag(&self, node: Node) -> Option<f32> {
        let reached = self.moment.reached(node);
        let rank = self.ranks[usize::from(reached.phase == Phase::Backward)]?;
        Some((self.scale.measure.value(reached) - rank) / self.scale.stride)
    }
}

impl Overlay for SearchOverlay<'_> {
    fn role(&self, node: Node) -> Role {
        match self.moment.zone(node) {
            Zone::Unexplored => Role::Plain,
            _ if self.current == Some(node) => Role::Current,
            _ if self.choices.contains(&node) => Role::Choice,
            // A queue holds two layers at most, and the second is the front of the wave.
            Zone::Frontier if self.scale.measure == Measure::Layer => Role::Frontier,
            Zone::Frontier => match self.lag(node) {
                Some(4.5..) => Role::Waiting(0),
                Some(1.5..) => Role::Waiting(1),
                _ => Role::Frontier,
            },
            Zone::Explored if self.shows_layer && self.lag(node).is_some_and(|lag| lag > -0.5) => Role::Layer,
            Zone::Explored => self.shade(node),
        }
    }

    fn notes(&self, node: Node) -> Option<(Visit, Ranking)> {
        let visit = self.moment.visit(node).filter(|visit| visit.phase != Phase::Filling)?;
        Some((visit, self.moment.solver.ranking))
    }

    fn road(&self, _index: usize, edge: &Edge) -> Role {
        let leads_to = |from: Node, to: Node| self.moment.visit(to).is_some_and(|visit| visit.parent == Some(from));
        match () {
            () if leads_to(edge.from, edge.to) => self.shade(edge.to),
            () if leads_to(edge.to, edge.from) => self.shade(edge.from),
            () => Role::Faint,
        }
    }

    /// Finding a node's parent costs several times as much as finding its zone.
    fn road_from_afar(&self, _index: usize, edge: &Edge) -> Role {
        if self.moment.zone(edge.from) == Zone::Unexplored || self.moment.zone(edge.to) == Zone::Unexplored {
            return Role::Faint;
        }
        self.shade(edge.to)
    }

    fn highlights(&self) -> Vec<Node> {
        const LATEST: usize = 1500;
        let latest = self.moment.opened().iter().rev().take(LATEST).copied();
        latest.filter(|&node| self.moment.zone(node) == Zone::Frontier).chain(self.current).collect()
    }

    /// While a hierarchy's two searches climb, the link by which each node was reached.
    fn shortcuts(&self) -> Vec<([Node; 2], Role)> {
        const LATEST: usize = 2000;
        let is_climbing = self.moment.solver == Solver::CONTRACTION_HIERARCHY && self.current.is_some();
        let link = |&node: &Node| Some(([self.moment.visit(node)?.parent?, node], self.shade(node)));
        self.moment.opened().iter().rev().take(if is_climbing { LATEST } else { 0 }).filter_map(link).collect()
    }
}

pub(crate) struct BuildOverlay<'a> {
    construction: &'a Construction,
    heads: Vec<Node>,
}

impl<'a> BuildOverlay<'a> {
    pub(crate) fn new(construction: &'a Construction) -> Self {
        let mut heads = construction.heads();
        heads.sort_unstable();
        Self { construction, heads }
    }
}

impl Overlay for BuildOverlay<'_> {
    fn role(&self, node: Node) -> Role {
        if self.heads.binary_search(&node).is_ok() {
            return Role::Current;
        }
        match (self.construction.set_of(node), self.construction.mark(node)) {
            (Some(set), _) => Role::of_set(set),
            (_, Mark::Untouched) => Role::Hidden,
            (_, Mark::Candidate) => Role::Frontier,
            (_, Mark::Trail) => Role::EXPLORED,
            (_, Mark::Done) => Role::Plain,
        }
    }

    fn road(&self, index: usize, _edge: &Edge) -> Role {
        if self.construction.is_road_built(index) { Role::EXPLORED } else { Role::Hidden }
    }

    fn highlights(&self) -> Vec<Node> {
        self.heads.clone()
    }
}
