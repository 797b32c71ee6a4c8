//! The observer that records a build, so that it can be played forwards and backwards.

use super::observer::{BuildObserver, Mark, StepNote};
use crate::world::{Direction, Node};

/// One change, with enough to undo it. A pair holds what was there before, then after.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) enum BuildChange {
    Wall { cell: Node, side: Direction, open: bool },
    Value(Node, [u8; 2]),
    Mark(Node, [Mark; 2]),
    Road,
}

struct RecordedStep {
    text: &'static str,
    heads: [Node; 2],
    number: u32,
    /// How many changes have been made once this step is over.
    changes: u32,
}

pub(crate) struct Journal {
    steps: Vec<RecordedStep>,
    changes: Vec<BuildChange>,
    marks: Vec<Mark>,
    /// The steps to keep in full. Later steps of a random walk that change nothing are dropped, to bound memory.
    budget: usize,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Journal {
    const BUDGET: usize = 3_000_000;

    pub(super) fn new(node_count: usize) -> Self {
        let marks = vec![Mark::Untouched; node_count];
        Self { steps: Vec::new(), changes: Vec::new(), marks, budget: Self::BUDGET }
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps.len()
    }

    /// What the last of the first `steps` steps did.
    pub(crate) fn note(&self, steps: usize) -> Option<StepNote> {
        let RecordedStep { text, heads, number, .. } = self.steps[steps.checked_sub(1)?];
        Some(StepNote { text, heads, number })
    }

    /// The changes that lead from the moment after `from` steps to the one after `to`, which is no earlier.
    pub(crate) fn changes(&self, from: usize, to: usize) -> &[BuildChange] {
        &self.changes[self.changes_after(from)..self.changes_after(to)]
    }

    fn changes_after(&self, steps: usize) -> usize {
        steps.checked_sub(1).map_or(0, |last| self.steps[last].changes as usize)
    }

    fn is_over_budget(&self) -> bool {
        self.steps.len() >= self.budget
    }
}

impl BuildObserver for Journal {
    fn wall(&mut self, cell: Node, side: Direction, open: bool) {
        self.changes.push(BuildChange::Wall { cell, side, open });
    }

    fn value(&mut self, cell: Node, values: [u8; 2]) {
        if values[0] != values[1] {
            self.changes.push(BuildChange::Value(cell, values));
        }
    }

    fn mark(&mut self, node: Node, mark: Mark) {
        let before = self.marks[node as usize];
        if before != mark && !(mark == Mark::Trail && self.is_over_budget()) {
            self.marks[node as usize] = mark;
            self.changes.push(BuildChange::Mark(node, [before, mark]));
        }
    }

    fn road(&mut self) {
        self.changes.push(BuildChange::Road);
    }

    fn step(&mut self, StepNote { text, heads, number }: StepNote) {
        if !self.is_over_budget() || self.changes.len() > self.changes_after(self.steps.len()) {
            self.steps.push(RecordedStep { text, heads, number, changes: self.changes.len() as u32 });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::progress::Progress;
    use crate::world::Size;

    #[test]
    fn past_its_budget_a_walk_keeps_only_the_steps_that_build() {
        let (size, budget) = (Size::new(100, 3).unwrap(), 500);
        for name in ["wilson", "aldous-broder"] {
            let generator = Generator::named(name).unwrap();
            let recipe = generator.recipe(size, 1, 0);
            let short = |node_count| Journal { budget, ..Journal::new(node_count) };
            let (world, Journal { steps, changes, marks, .. }) =
                generator.observe(&recipe, &Progress::default(), short).unwrap();
            let (whole_world, whole) = generator.record(&recipe, &Progress::default()).unwrap();
            assert!(whole.steps() > 5 * budget, "{name}");
            assert!(steps.len() <= budget + 2 * size.cells() && changes.len() <= 2 * (budget + size.cells()), "{name}");
            assert_eq!(
                changes.iter().filter(|change| matches!(change, BuildChange::Wall { .. })).count(),
                size.cells() - 1
            );
            assert_eq!((world, marks), (whole_world, whole.marks));
        }
    }
}
