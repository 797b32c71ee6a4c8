//! What is happening on the maze, as the drawing asks for it: node by node.

use super::Role;
use crate::replay::{Construction, Mark, Moment, Visit, WalkReplay, Zone};
use crate::search::{Phase, Ranking};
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
    /// How much g one shade covers. A cell's shade never changes, which keeps frames small.
    pub(crate) band: f32,
}

impl Overlay for SearchOverlay<'_> {
    fn role(&self, node: Node) -> Role {
        match self.moment.zone(node) {
            Zone::Unexplored => Role::Plain,
            _ if self.current == Some(node) => Role::Current,
            _ if self.choices.contains(&node) => Role::Choice,
            Zone::Frontier => Role::Frontier,
            Zone::Explored => {
                let (g, phase) = self.moment.first_reached(node);
                let has_waves = matches!(self.moment.solver.ranking, Ranking::Layer | Ranking::LowestG);
                let shade = has_waves.then(|| ((g / self.band) as u32 % u32::from(Role::SHADES)) as u8);
                match phase {
                    Phase::Forward => shade.map_or(Role::EXPLORED, Role::Explored),
                    Phase::Backward => Role::Backward(shade.unwrap_or(3)),
                    Phase::Filling => Role::Filled,
                }
            }
        }
    }

    fn notes(&self, node: Node) -> Option<(Visit, Ranking)> {
        let visit = self.moment.visit(node).filter(|visit| visit.phase != Phase::Filling)?;
        Some((visit, self.moment.solver.ranking))
    }

    fn road(&self, _index: usize, edge: &Edge) -> Role {
        let leads_to = |from: Node, to: Node| self.moment.visit(to).filter(|visit| visit.parent == Some(from));
        match leads_to(edge.from, edge.to).or_else(|| leads_to(edge.to, edge.from)) {
            Some(visit) if visit.phase == Phase::Backward => Role::Backward(3),
            Some(_) => Role::EXPLORED,
            None => Role::Faint,
        }
    }

    /// Finding a node's parent costs several times as much as finding its zone.
    fn road_from_afar(&self, _index: usize, edge: &Edge) -> Role {
        if self.moment.zone(edge.from) == Zone::Unexplored || self.moment.zone(edge.to) == Zone::Unexplored {
            return Role::Faint;
        }
        match self.moment.first_reached(edge.to).1 {
            Phase::Forward => Role::EXPLORED,
            Phase::Backward => Role::Backward(3),
            Phase::Filling => Role::Filled,
        }
    }

    fn highlights(&self) -> Vec<Node> {
        const LATEST: usize = 1500;
        let latest = self.moment.opened().iter().rev().take(LATEST).copied();
        latest.filter(|&node| self.moment.zone(node) == Zone::Frontier).chain(self.current).collect()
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
