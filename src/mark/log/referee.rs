//! A search that is told which node to take, and says whether its rule allows that.
//!
//! It shares no code with the solvers, which make one choice among ties where this must allow them all.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::search::{Observer, Opening, Phase, Relaxation, Revisit};
use crate::world::{Maze, Node, Space};

/// Sums of fractions that differ by less than this share are tied: programs round in different ways.
const ROUNDING: f64 = 1e-8;
/// More steps than any log has, so that a later step can be a lower key.
const LAST_STEP: f64 = 1e15;

/// What a search takes the lowest of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Criterion {
    Depth,
    /// The time since it was pushed.
    Age,
    G,
    H,
    F,
}

/// The rule of a search, short of its ties.
#[derive(Clone, Copy, Debug)]
pub(super) struct Discipline {
    pub(super) criterion: Criterion,
    pub(super) revisit: Revisit,
    /// Whether a node of the frontier takes a cheaper way or, on a stack, a newer one.
    pub(super) updates: bool,
    /// Whether a cheaper way waits beside the dearer one, which is expanded too in its turn.
    pub(super) keeps_overtaken: bool,
    /// Whether it goes on past the goal, until nothing waits.
    pub(super) settles_all: bool,
    pub(super) counts_costs: bool,
    /// Whether ties must go to the lowest h or, in greedy search, the lowest g.
    pub(super) breaks_ties: bool,
}

/// One way to a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub(super) node: Node,
    pub(super) g: f64,
    pub(super) h: f64,
    /// The step that opened it.
    pub(super) opened: u32,
    /// The step that took it, from 1.
    pub(super) taken: Option<u32>,
    /// Whether a better way has taken its place.
    is_replaced: bool,
    /// An index of `Referee::arrivals`.
    parent: Option<u32>,
}

/// An arrival's place in a queue: the bits of its key and of its tie-break, and its index.
type Ticket = Reverse<(u64, u64, u32)>;

pub(super) struct Referee<'a> {
    maze: &'a Maze,
    estimate: &'a dyn Fn(Node) -> f64,
    discipline: Discipline,
    arrivals: Vec<Arrival>,
    /// For each node, its latest arrival, counted from 1.
    latest: Vec<u32>,
    /// May hold arrivals that no longer wait.
    frontier: BinaryHeap<Ticket>,
    /// Where a node may wait more than once, all that waits at each.
    copies: HashMap<Node, BinaryHeap<Ticket>>,
    pub(super) steps: u32,
    /// The first goal to be opened.
    pub(super) goal_seen: Option<Arrival>,
}

impl Arrival {
    fn waits(&self) -> bool {
        self.taken.is_none() && !self.is_replaced
    }
}

impl Discipline {
    pub(super) fn key(&self, arrival: &Arrival) -> f64 {
        match self.criterion {
            Criterion::Depth | Criterion::G => arrival.g,
            Criterion::Age => LAST_STEP - f64::from(arrival.opened),
            Criterion::H => arrival.h,
            Criterion::F => arrival.g + arrival.h,
        }
    }

    pub(super) fn tie(&self, arrival: &Arrival) -> f64 {
        match self.criterion {
            _ if !self.breaks_ties => 0.0,
            Criterion::H => arrival.g,
            _ => arrival.h,
        }
    }

    /// Whether one arrival must wait for another.
    pub(super) fn is_behind(&self, one: &Arrival, other: &Arrival) -> bool {
        exceeds(self.key(one), self.key(other))
            || exceeds(self.tie(one), self.tie(other)) && !exceeds(self.key(other), self.key(one))
    }
}

/// Whole numbers are compared exactly.
pub(super) fn exceeds(a: f64, b: f64) -> bool {
    a > b && (a.fract() == 0.0 && b.fract() == 0.0 || a - b > a * ROUNDING)
}

impl<'a> Referee<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        estimate: &'a dyn Fn(Node) -> f64,
        discipline: Discipline,
        observer: &mut dyn Observer,
    ) -> Self {
        let (arrivals, latest, frontier, copies) =
            (Vec::new(), vec![0; maze.world().node_count()], BinaryHeap::new(), HashMap::new());
        let mut referee =
            Self { maze, estimate, discipline, arrivals, latest, frontier, copies, steps: 0, goal_seen: None };
        referee.open(maze.start(), None, 0.0, Relaxation::New, observer);
        referee
    }

    /// An arrival that may be taken next; none if the frontier is empty.
    pub(super) fn best(&mut self) -> Option<Arrival> {
        loop {
            let arrival = self.arrivals[self.frontier.peek()?.0.2 as usize];
            if arrival.waits() {
                return Some(arrival);
            }
            self.frontier.pop();
        }
    }

    /// Every node that may be taken next, ascending.
    pub(super) fn due(&mut self) -> Vec<Node> {
        let Some(best) = self.best() else { return Vec::new() };
        let waiting =
            self.frontier.iter().map(|ticket| &self.arrivals[ticket.0.2 as usize]).filter(|arrival| arrival.waits());
        let mut due: Vec<Node> =
            waiting.filter(|arrival| !self.discipline.is_behind(arrival, &best)).map(|arrival| arrival.node).collect();
        due.sort_unstable();
        due.dedup();
        due
    }

    /// The best way by which a node waits, or else the last by which it was taken.
    pub(super) fn arrival(&self, node: Node) -> Option<Arrival> {
        self.index(node).map(|index| self.arrivals[index as usize])
    }

    fn index(&self, node: Node) -> Option<u32> {
        let copy = self.copies.get(&node).and_then(BinaryHeap::peek).map(|ticket| ticket.0.2);
        copy.or(self.latest[node as usize].checked_sub(1))
    }

    /// From the start to an arrival.
    pub(super) fn path(&self, end: Arrival) -> Vec<Node> {
        let back = std::iter::successors(Some(end), |arrival| Some(self.arrivals[arrival.parent? as usize]));
        let mut path: Vec<Node> = back.map(|arrival| arrival.node).collect();
        path.reverse();
        path
    }

    /// Expands a node, whether or not it was due.
    pub(super) fn take(&mut self, node: Node, observer: &mut dyn Observer) {
        let index = self.index(node).unwrap_or_else(|| self.open(node, None, 0.0, Relaxation::New, observer));
        self.copies.get_mut(&node).map(BinaryHeap::pop);
        self.steps += 1;
        self.arrivals[index as usize].taken = Some(self.steps);
        observer.expanded(node, Phase::Forward);
        if self.maze.is_goal(node) && !self.discipline.settles_all {
            return;
        }
        let (maze, so_far) = (self.maze, self.arrivals[index as usize].g);
        maze.world().moves(node, |to, cost| {
            let g = so_far + if self.discipline.counts_costs { cost } else { 1.0 };
            match self.relaxation(to, g) {
                relaxation if relaxation.is_kept() => drop(self.open(to, Some(index), g, relaxation, observer)),
                relaxation => observer.dropped(Opening { relaxation, ..Opening::new(to, Some(node), g) }),
            }
        });
    }

    fn relaxation(&self, node: Node, g: f64) -> Relaxation {
        let Discipline { criterion, revisit, updates, .. } = self.discipline;
        let latest = self.latest[node as usize].checked_sub(1).filter(|_| revisit != Revisit::Always);
        let Some(known) = latest.map(|index| self.arrivals[index as usize]) else { return Relaxation::New };
        match known.taken {
            Some(_) if revisit == Revisit::Cheaper && exceeds(known.g, g) => Relaxation::Reopened,
            Some(_) => Relaxation::Explored,
            None if !updates => Relaxation::Reached,
            None if criterion == Criterion::Age => Relaxation::Renewed,
            None if exceeds(known.g, g) => Relaxation::Cheaper,
            None => Relaxation::NoCheaper,
        }
    }

    fn open(
        &mut self,
        node: Node,
        parent: Option<u32>,
        g: f64,
        relaxation: Relaxation,
        observer: &mut dyn Observer,
    ) -> u32 {
        let index = self.arrivals.len() as u32;
        let arrival =
            Arrival { node, g, h: (self.estimate)(node), opened: self.steps, taken: None, is_replaced: false, parent };
        let (key, tie) = (self.discipline.key(&arrival).to_bits(), self.discipline.tie(&arrival).to_bits());
        let earlier = std::mem::replace(&mut self.latest[node as usize], index + 1).checked_sub(1);
        if self.discipline.revisit == Revisit::Always || self.discipline.keeps_overtaken {
            self.copies.entry(node).or_default().push(Reverse((key, tie, index)));
        } else if let Some(earlier) = earlier {
            self.arrivals[earlier as usize].is_replaced = true;
        }
        self.arrivals.push(arrival);
        self.frontier.push(Reverse((key, tie, index)));
        self.goal_seen = self.goal_seen.or(self.maze.is_goal(node).then_some(arrival));
        let (parent, position) =
            (parent.map(|parent| self.arrivals[parent as usize].node), u128::from(key) << 32 | u128::from(index));
        observer.opened(Opening { h: arrival.h, relaxation, position, ..Opening::new(node, parent, g) });
        index
    }
}
