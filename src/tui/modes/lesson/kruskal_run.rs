//! A run of Kruskal's algorithm, and how it stands after any line of its pseudocode.

use std::collections::BTreeMap;

use crate::render::{Overlay, Role, Tone};
use crate::replay::{Construction, Sets};
use crate::tui::notice::Notice;
use crate::tui::panes::lesson::{MOST_SHOWN, QueueRow, QueueSection, SetSection};
use crate::words;
use crate::world::{Edge, Node, World};

/// With more nodes than this, only the two sets at hand are listed, since finding them all takes a pass over the maze.
const MOST_LISTED: usize = 5000;
const MEMBERS_NAMED: usize = 3;

/// The lines of the pseudocode, in order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum KruskalLine {
    Sort = 1,
    Next,
    Find,
    Skip,
    Join,
    Stop,
}

/// A wall or a road, in its turn.
#[derive(Clone, Copy)]
pub(super) struct SortedEdge {
    pub(super) ends: [Node; 2],
    pub(super) weight: f64,
}

pub(super) struct KruskalRun {
    /// Lightest first. Step `n` tries the `n`th, and the run may stop before the last.
    pub(super) candidates: Vec<SortedEdge>,
    pub(super) steps: usize,
    /// Of all that it takes.
    pub(super) weight: f64,
    pub(super) sets: Sets,
    /// The numbers that a mask leaves unused, which are no sets.
    pub(super) unused: usize,
    /// The carving stops before it has tried every wall, so not all are among the candidates.
    pub(super) edge_count: usize,
    /// For each road, the step that tries it.
    pub(super) road_steps: Vec<u32>,
    /// For a wall maze, its walls at any step.
    pub(super) construction: Option<Box<Construction>>,
}

impl KruskalRun {
    pub(super) fn new(world: &World, candidates: Vec<SortedEdge>) -> Self {
        let edge_count = match (world, world.size()) {
            (World::Shaped(shaped), _) => shaped.inner_wall_count(),
            (_, Some(size)) => 2 * size.cells() - (size.width() + size.height()) as usize,
            _ => candidates.len(),
        };
        let unused = world.node_count() - world.open_count();
        let (mut sets, mut steps, mut weight) = (Sets::new(world.node_count()), 0, 0.0);
        while steps < candidates.len() && sets.count(steps) > 1 + unused {
            steps += 1;
            sets.merge(candidates[steps - 1].ends, steps);
            weight += if sets.count(steps) < sets.count(steps - 1) { candidates[steps - 1].weight } else { 0.0 };
        }
        Self { candidates, steps, weight, sets, unused, edge_count, road_steps: Vec::new(), construction: None }
    }

    fn candidate(&self, step: usize) -> Option<SortedEdge> {
        self.candidates.get(step.checked_sub(1)?).copied()
    }

    fn set_count(&self, step: usize) -> usize {
        self.sets.count(step) - self.unused
    }

    fn merges_in(&self, step: usize) -> bool {
        self.sets.count(step) < self.sets.count(step - 1)
    }

    pub(super) fn lines(&self, step: usize) -> Vec<KruskalLine> {
        use KruskalLine::*;
        let mut lines =
            if step == 0 { vec![Sort] } else { vec![Next, Find, if self.merges_in(step) { Join } else { Skip }] };
        lines.extend((step >= self.steps && step > 0).then_some(Stop));
        lines
    }

    pub(super) fn at(&self, step: u64, line: usize) -> KruskalMoment<'_> {
        let step = (step as usize).min(self.steps);
        let lines = self.lines(step);
        let line = lines[line.min(lines.len() - 1)];
        let decided = if matches!(line, KruskalLine::Next | KruskalLine::Find) { step - 1 } else { step };
        let current = self.candidate(step).filter(|_| line != KruskalLine::Stop);
        KruskalMoment { run: self, step, line, decided, current }
    }
}

#[derive(Clone, Copy)]
pub(super) struct KruskalMoment<'a> {
    pub(super) run: &'a KruskalRun,
    step: usize,
    pub(super) line: KruskalLine,
    /// How many candidates have been taken or passed over.
    pub(super) decided: usize,
    current: Option<SortedEdge>,
}

impl KruskalMoment<'_> {
    pub(super) fn has_walls(self) -> bool {
        self.run.construction.is_some()
    }

    fn set_of(self, node: Node) -> Node {
        self.run.sets.name(node, self.decided)
    }

    fn size_of(self, node: Node) -> usize {
        self.run.sets.size(node, self.decided)
    }

    pub(super) fn sorted(self, world: &World) -> QueueSection {
        let first = if self.current.is_some() { self.step - 1 } else { self.step };
        let row = |(index, candidate): (usize, &SortedEdge)| QueueRow {
            mark: (index == 0 && self.current.is_some()).then_some(('▸', Tone::Accent)),
            name: candidate.ends.map(|end| world.place(end)).join(" – "),
            figures: vec![if self.has_walls() {
                format!("{:.3}", candidate.weight)
            } else {
                words::decimal(candidate.weight)
            }],
        };
        let waiting = &self.run.candidates[first..];
        QueueSection {
            heading: if self.has_walls() { "Sorted walls" } else { "Sorted roads" }.into(),
            columns: vec!["weight".into()],
            rows: waiting.iter().enumerate().take(MOST_SHOWN).map(row).collect(),
            total: self.run.edge_count - first,
        }
    }

    /// Those of the current candidate, and then the largest.
    pub(super) fn sets(self, world: &World) -> SetSection {
        let ends = self.current.iter().flat_map(|candidate| candidate.ends);
        let all = 0..if world.node_count() <= MOST_LISTED { world.node_count() as Node } else { 0 };
        let mut members = BTreeMap::<Node, Vec<Node>>::new();
        for node in ends.clone().chain(all.filter(|&node| world.is_open(node))) {
            let named = members.entry(self.set_of(node)).or_default();
            if named.len() < MEMBERS_NAMED && !named.contains(&node) {
                named.push(node);
            }
        }
        let is_at_hand = |set: Node| ends.clone().any(|end| self.set_of(end) == set);
        let mut sets: Vec<_> = members.into_iter().collect();
        sets.sort_by_cached_key(|&(set, _)| (!is_at_hand(set), usize::MAX - self.size_of(set)));
        let item = |(set, named): (Node, Vec<Node>)| {
            let count = if self.size_of(set) > named.len() { 1 } else { named.len() };
            let names: Vec<String> = named[..count].iter().map(|&node| world.place(node)).collect();
            let (names, others) = (names.join(if self.has_walls() { " " } else { ", " }), self.size_of(set) - count);
            let text = if others > 0 { format!("{{{names} +{others}}}") } else { format!("{{{names}}}") };
            (text, if is_at_hand(set) { Tone::Accent } else { Tone::Normal })
        };
        let items = sets.into_iter().take(MOST_SHOWN).map(item).collect();
        SetSection { heading: "Sets".into(), items, total: self.run.set_count(self.decided), ..SetSection::default() }
    }

    pub(super) fn explain(self, world: &World) -> Notice {
        let (edge, node) = if self.has_walls() { ("wall", "cell") } else { ("road", "node") };
        let (sets, nodes) =
            (self.run.set_count(self.decided) as u64, |count: usize| words::counted(count as u64, node));
        let Some(SortedEdge { ends, .. }) = self.current else {
            return if self.step == 0 {
                Notice::plain(format!(
                    "The {edge}s are sorted by weight, and each {node} is a set of its own. → runs the next line."
                ))
            } else {
                Notice::new(Tone::Good, self.verdict())
            };
        };
        let ([a, b], [size_a, size_b]) = (ends.map(|end| world.place(end)), ends.map(|end| self.size_of(end)));
        Notice::plain(match (self.line, self.has_walls()) {
            (KruskalLine::Next, _) => format!("The lightest {edge} not yet tried is between {a} and {b}."),
            (KruskalLine::Find, _) if self.run.merges_in(self.step) => {
                format!("{a} is in a set of {}, and {b} in another, of {}.", nodes(size_a), nodes(size_b))
            }
            (KruskalLine::Find, _) => format!("{a} and {b} are in the same set, of {}.", nodes(size_a)),
            (KruskalLine::Skip, true) => {
                format!("Keep the wall: {a} and {b} are joined already, so a gap would make a loop.")
            }
            (KruskalLine::Skip, false) => {
                format!("Skip the road: {a} and {b} are joined already, so it would close a loop.")
            }
            (_, has_walls) => format!(
                "{} the {edge} between {a} and {b}. Their sets become one, of {}, which leaves {}.",
                if has_walls { "Remove" } else { "Take" },
                nodes(size_a),
                words::counted(sets, "set"),
            ),
        })
    }

    fn verdict(self) -> String {
        let weight = words::decimal(self.run.weight);
        match self.run.set_count(self.step) {
            _ if self.has_walls() => "One set is left: there is exactly one way between any two cells.".into(),
            1 => format!("One set is left. The minimum spanning tree weighs {weight}."),
            trees => format!("No road is left. The minimum spanning forest has {trees} trees and weighs {weight}."),
        }
    }
}

impl Overlay for KruskalMoment<'_> {
    fn role(&self, node: Node) -> Role {
        match self.current {
            Some(candidate) if candidate.ends.contains(&node) => Role::Current,
            _ if !self.run.sets.is_alone(node, self.decided) => Role::of_set(self.set_of(node)),
            _ if self.has_walls() => Role::Hidden,
            _ => Role::Plain,
        }
    }

    fn road(&self, index: usize, _edge: &Edge) -> Role {
        match self.run.road_steps[index] as usize {
            step if step == self.step && self.current.is_some() => Role::Current,
            step if step <= self.decided && self.run.merges_in(step) => Role::Path,
            _ => Role::Faint,
        }
    }

    fn highlights(&self) -> Vec<Node> {
        self.current.iter().flat_map(|candidate| candidate.ends).collect()
    }
}
