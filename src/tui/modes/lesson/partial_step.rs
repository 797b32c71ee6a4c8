//! A search in the middle of a step: after one line of its pseudocode, and before the next.

use std::collections::HashSet;

use super::pseudocode::{self, Statement};
use crate::collections::IndirectSort;
use crate::render::{Overlay, Role, SearchOverlay};
use crate::replay::{Moment, StepDetail, Visit, Zone};
use crate::search::{GoalTest, Opening, Phase, Ranking, Relaxation, Report, Rules, Status};
use crate::tui::workspace::Workspace;
use crate::world::{Edge, Node};

/// One line that a step runs.
#[derive(Clone, Copy)]
pub(super) struct LineRun<'a> {
    pub(super) statement: Statement,
    /// The successor that it is about.
    pub(super) successor: Option<&'a Opening>,
    /// How many of the step's events have happened once it has run.
    events: usize,
}

pub(super) struct PartialStep<'a> {
    pub(super) before: Moment<'a>,
    pub(super) after: Moment<'a>,
    pub(super) detail: StepDetail<'a>,
    pub(super) rules: Rules,
    pub(super) is_two_way: bool,
    /// If this is the search's last step.
    pub(super) result: Option<&'a Report>,
    pub(super) lines: Vec<LineRun<'a>>,
    line: usize,
}

impl<'a> PartialStep<'a> {
    /// None for a solver without pseudocode, and for a step that has not been kept in full.
    pub(super) fn at(step: u64, line: usize, workspace: &'a Workspace) -> Option<Self> {
        let (search, solver) = (&workspace.search, workspace.search.algorithm.solver());
        let after = search.moment(step).filter(|moment| moment.step() == step && pseudocode::is_loop(solver))?;
        let roots = search.moment(0)?.detail()?.successors;
        let mut this = Self {
            before: search.moment(step.saturating_sub(1))?,
            after,
            detail: after.detail()?,
            rules: solver.rules(workspace.maze().world(), &workspace.preferences.options),
            is_two_way: roots.iter().any(|root| root.phase == Phase::Backward),
            result: search.result(step),
            lines: Vec::new(),
            line,
        };
        this.lines = this.lines_run(|node| workspace.maze().is_goal(node));
        this.line = line.min(this.lines.len() - 1);
        Some(this)
    }

    fn lines_run(&self, is_goal: impl Fn(Node) -> bool) -> Vec<LineRun<'a>> {
        use Statement::*;
        let events = self.detail.successors;
        let line = |statement, events| LineRun { statement, successor: None, events };
        let Some(taken) = self.detail.taken else { return vec![line(Begin, events.len())] };
        let tests = |when: GoalTest| !self.is_two_way && self.rules.goal_test == when;
        let mut lines = vec![line(Pop, 0)];
        if tests(GoalTest::Expand) {
            lines.push(line(Test, 0));
            if is_goal(taken.node) {
                return lines;
            }
        }
        lines.push(line(Each, 0));
        for (successor, done) in events.iter().zip(1..).filter(|(event, _)| event.parent.is_some()) {
            let is_kept = successor.relaxation.is_kept();
            let about = |statement| LineRun { statement, successor: Some(successor), events: done };
            lines.push(about(if is_kept { Keep } else { Drop }));
            lines.extend((is_kept && tests(GoalTest::Generate) && is_goal(successor.node)).then(|| about(Test)));
        }
        let ends_here = self.result.is_some_and(|result| self.is_two_way || result.status == Status::NoPath);
        lines.extend((ends_here || self.detail.next_bound.is_some()).then(|| line(End, events.len())));
        lines
    }

    pub(super) fn execution(&self) -> LineRun<'a> {
        self.lines[self.line]
    }

    /// Whether the step's last line has run.
    pub(super) fn is_whole(&self) -> bool {
        self.line + 1 == self.lines.len()
    }

    /// The ways that this step has put on the frontier so far.
    pub(super) fn pushed(&self) -> impl Iterator<Item = &'a Opening> + use<'a> {
        self.detail.successors[..self.execution().events].iter().filter(|event| event.relaxation.is_kept())
    }

    /// In the solver's own order, the next to be taken first.
    pub(super) fn frontier(&self) -> Vec<&'a Opening> {
        let Some(taken) = self.detail.taken.filter(|_| !self.is_whole()) else {
            return self.after.waiting().unwrap_or_default();
        };
        let mut waiting = self.before.waiting().unwrap_or_default();
        waiting.retain(|&way| !std::ptr::eq(way, taken));
        for way in self.pushed() {
            if matches!(way.relaxation, Relaxation::Cheaper | Relaxation::Renewed) {
                waiting.retain(|old| (old.node, old.phase) != (way.node, way.phase));
            }
            waiting.push(way);
        }
        waiting.sort_indirect_by_key(|way| (way.phase != taken.phase, way.position));
        waiting
    }

    /// At most `count` explored nodes, the latest first, and how many there are in all.
    pub(super) fn explored(&self, count: usize) -> (Vec<Node>, usize) {
        let Some(taken) = self.detail.taken.filter(|_| !self.is_whole()) else {
            return (latest_explored(self.after, count), self.after.explored());
        };
        let mut nodes = latest_explored(self.before, count);
        let reopened: Vec<Node> =
            self.pushed().filter(|way| way.relaxation == Relaxation::Reopened).map(|way| way.node).collect();
        nodes.retain(|node| *node != taken.node && !reopened.contains(node));
        nodes.insert(0, taken.node);
        let is_first_time = self.before.zone(taken.node) != Zone::Explored;
        (nodes, (self.before.explored() + usize::from(is_first_time)).saturating_sub(reopened.len()))
    }

    /// The maze as it stands after this line, given how it looks before the step and after it.
    pub(super) fn overlay(&self, before: SearchOverlay<'a>, after: SearchOverlay<'a>) -> PartialOverlay<'a> {
        let LineRun { successor, events, .. } = self.execution();
        // What follows the step's successors may be a new round, in which all that it did is forgotten.
        let has_restarted = self.detail.next_bound.is_some();
        PartialOverlay {
            before: SearchOverlay { current: None, choices: Vec::new(), ..before },
            after: SearchOverlay { current: None, choices: Vec::new(), ..after },
            taken: self.detail.taken.map(|way| way.node),
            considered: successor.map(|way| way.node),
            reached: self.detail.successors[..events].iter().filter(|_| !has_restarted).map(|way| way.node).collect(),
        }
    }
}

/// At most `count` explored nodes, the latest first.
pub(super) fn latest_explored(moment: Moment<'_>, count: usize) -> Vec<Node> {
    /// A tree search may expand the same few nodes for a long time.
    const MOST_STEPS: usize = 20_000;
    let (latest, mut seen) = (moment.expansions().iter().rev().take(MOST_STEPS).copied(), HashSet::new());
    latest.filter(|&node| moment.zone(node) == Zone::Explored && seen.insert(node)).take(count).collect()
}

pub(super) struct PartialOverlay<'a> {
    before: SearchOverlay<'a>,
    after: SearchOverlay<'a>,
    taken: Option<Node>,
    considered: Option<Node>,
    /// The successors that have had their turn.
    reached: HashSet<Node>,
}

impl PartialOverlay<'_> {
    fn for_node(&self, node: Node) -> &SearchOverlay<'_> {
        if self.reached.contains(&node) { &self.after } else { &self.before }
    }
}

impl Overlay for PartialOverlay<'_> {
    fn role(&self, node: Node) -> Role {
        match Some(node) {
            node if node == self.taken => Role::Current,
            node if node == self.considered => Role::Choice,
            _ => self.for_node(node).role(node),
        }
    }

    fn notes(&self, node: Node) -> Option<(Visit, Ranking)> {
        self.for_node(node).notes(node)
    }

    fn road(&self, index: usize, edge: &Edge) -> Role {
        let ends = [Some(edge.from), Some(edge.to)];
        match [edge.from, edge.to].into_iter().any(|end| self.reached.contains(&end)) {
            _ if ends == [self.taken, self.considered] || ends == [self.considered, self.taken] => Role::Current,
            true if ends.contains(&self.taken) => self.after.road(index, edge),
            // Unless this step has made it, or has undone it, a road is as it was.
            true => self.after.road(index, edge).min(self.before.road(index, edge)),
            false => self.before.road(index, edge),
        }
    }

    fn highlights(&self) -> Vec<Node> {
        self.before.highlights().into_iter().chain(self.reached.iter().copied()).chain(self.taken).collect()
    }
}
