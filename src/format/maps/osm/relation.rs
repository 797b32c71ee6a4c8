//! From a turn restriction's members to the nodes that it is about.

use crate::format::edges::direction::RoadDirection;
use crate::world::{Node, RestrictionKind};

/// Stands for a node that the file lacks, or that no road uses.
pub(super) const ABSENT: Node = Node::MAX;

/// Real restrictions have a few ways, and pass a few dozen nodes. One past these counts as broken.
const MOST_MEMBERS: usize = 64;
const MOST_VIA_NODES: usize = 500;

/// The ids of a relation's members, by their roles.
#[derive(Default)]
pub(super) struct Members {
    from: Vec<i64>,
    via_nodes: Vec<i64>,
    via_ways: Vec<i64>,
    to: Vec<i64>,
}

impl Members {
    pub(super) fn add(&mut self, kind: &str, role: &str, id: i64) {
        match (kind, role) {
            ("way", "from") => self.from.push(id),
            ("node", "via") => self.via_nodes.push(id),
            ("way", "via") => self.via_ways.push(id),
            ("way", "to") => self.to.push(id),
            _ => {}
        }
    }
}

/// A way that is a road of the map.
#[derive(Clone, Copy)]
pub(super) struct Road<'a> {
    pub(super) nodes: &'a [Node],
    pub(super) direction: RoadDirection,
}

impl Road<'_> {
    fn ends(&self) -> Vec<Node> {
        let mut ends: Vec<Node> = self.nodes.first().into_iter().chain(self.nodes.last()).copied().collect();
        ends.dedup();
        ends
    }

    /// The nodes that it leads to from `node` or, if `backwards`, that it leads to `node` from.
    fn beside(&self, node: Node, backwards: bool) -> Vec<Node> {
        let mut found = Vec::new();
        for step in self.nodes.windows(2).filter(|step| step[0] != step[1] && !step.contains(&ABSENT)) {
            let (from, to, one_way) = self.direction.direct(step[0], step[1]);
            let (near, far) = if backwards { (to, from) } else { (from, to) };
            found.extend((near == node).then_some(far).or((far == node && !one_way).then_some(near)));
        }
        found
    }
}

/// Its members do not lead from one to the next in just one way.
pub(super) struct Broken;

pub(super) struct TurnRestriction {
    pub(super) kind: RestrictionKind,
    pub(super) is_u_turn: bool,
    pub(super) members: Members,
}

impl TurnRestriction {
    /// The runs of nodes that it forbids or commands. There are none if no route could come upon it.
    pub(super) fn runs<'a>(
        &self,
        node: &dyn Fn(i64) -> Option<Node>,
        road: &dyn Fn(i64) -> Option<Road<'a>>,
    ) -> Result<Vec<Vec<Node>>, Broken> {
        let Members { from, via_nodes, via_ways, to } = &self.members;
        let is_only = self.kind == RestrictionKind::Only;
        let has_one_via = via_nodes.len() + usize::from(!via_ways.is_empty()) == 1;
        let count = from.len() * to.len() + via_ways.len();
        if !has_one_via || from.is_empty() || is_only && to.len() != 1 || count > MOST_MEMBERS {
            return Err(Broken);
        }
        let Some(via_ways) = via_ways.iter().map(|&id| road(id)).collect::<Option<Vec<_>>>() else {
            return if is_only && from.iter().any(|&id| road(id).is_some()) { Err(Broken) } else { Ok(Vec::new()) };
        };
        let mut runs = Vec::new();
        for (from_id, from) in from.iter().filter_map(|&id| Some((id, road(id)?))) {
            let vias: Vec<Vec<Node>> = match via_nodes.first() {
                Some(&id) => match node(id) {
                    Some(node) => vec![vec![node]],
                    None => continue,
                },
                None => from.ends().into_iter().filter_map(|end| chain(end, via_ways.clone())).collect(),
            };
            for &to_id in to {
                let to = road(to_id);
                let leads_on = |via: &&Vec<Node>| to.is_none_or(|to| to.nodes.contains(&via[via.len() - 1]));
                let via = vias.iter().filter(|via| from.nodes.contains(&via[0])).find(leads_on).ok_or(Broken)?;
                let (entries, last) = (from.beside(via[0], true), via[via.len() - 1]);
                let exits = to.map_or(Vec::new(), |to| to.beside(last, false));
                let run = |entry: Node, exit: Node| [&[entry], &via[..], &[exit]].concat();
                match (&entries[..], &exits[..]) {
                    _ if self.is_u_turn && from_id == to_id && via.len() == 1 => {
                        runs.extend(entries.iter().map(|&entry| run(entry, entry)));
                    }
                    ([], _) => {}
                    (_, []) if !is_only => {}
                    // The one way on is closed or off the map. No road leads from a node to itself.
                    (&[entry], []) if to.is_none_or(|to| to.nodes.contains(&ABSENT)) => runs.push(run(entry, last)),
                    (&[entry], &[exit]) => runs.push(run(entry, exit)),
                    _ => return Err(Broken),
                }
            }
        }
        runs.retain(|run| !run.contains(&ABSENT));
        Ok(runs)
    }
}

/// The nodes of ways that follow one another from `start`, in whatever order and direction they are given.
fn chain(start: Node, mut ways: Vec<Road>) -> Option<Vec<Node>> {
    let mut nodes = vec![start];
    while !ways.is_empty() {
        let end = nodes.pop()?;
        let way = ways.remove(ways.iter().position(|way| way.ends().contains(&end))?).nodes;
        if nodes.len() + way.len() > MOST_VIA_NODES {
            return None;
        }
        if way[0] == end { nodes.extend(way) } else { nodes.extend(way.iter().rev()) }
    }
    nodes.dedup();
    Some(nodes)
}
