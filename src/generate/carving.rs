//! The cells that a generator is working on, and the loop that steps the generator.

use std::ops::Range;

use super::observer::{BuildObserver, Mark, StepNote};
use super::rng::Rng;
use super::weave;
use crate::progress::{Cancelled, Progress};
use crate::world::{Direction, Node, Recipe, Shaped, Size, Space};

/// A generator, or one pass of one, as a state machine.
pub(super) trait Pass {
    /// Takes one step. Returns false, having done nothing, once the pass is over.
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool;

    /// How far it has got, in any unit: what is done, and what there is in all.
    fn progress(&self, size: Size) -> (usize, usize);
}

/// A maze under construction.
pub(super) struct Carving<W> {
    pub(super) size: Size,
    /// Which cells touch, unless they are a plain rectangle of squares. Its own walls all stand.
    pub(super) shaped: Option<Shaped>,
    pub(super) rng: Rng,
    /// A byte for each cell: its exits, its cost or its number. Only changes made through methods are observed.
    pub(super) cells: Vec<u8>,
    pub(super) observer: W,
    pub(super) progress: Progress,
    /// The percentage of dead ends to open.
    pub(super) loops: u8,
}

impl Carving<()> {
    pub(super) fn new(recipe: &Recipe, progress: &Progress) -> Self {
        let (Recipe { size, loops, shape, .. }, mut rng) = (recipe, Rng::new(recipe.seed));
        let shaped = (!shape.is_plain()).then(|| match shape.weave {
            0 => shape.lay_out(*size),
            percent => weave::add_crossings(shape.lay_out(*size), percent, &mut rng),
        });
        let cells = vec![0; shaped.as_ref().map_or(size.cells(), Shaped::node_count)];
        Self { size: *size, shaped, rng, cells, observer: (), progress: progress.clone(), loops: *loops }
    }

    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(super) fn watched_by<W>(self, observer: W) -> Carving<W> {
        let Self { size, shaped, rng, cells, observer: (), progress, loops } = self;
        Carving { size, shaped, rng, cells, observer, progress, loops }
    }
}

impl<W: BuildObserver> Carving<W> {
    const STEPS_BETWEEN_REPORTS: usize = 1024;

    /// Steps a pass to its end. `share` is the part of the progress bar that it fills, in percent.
    pub(super) fn run(&mut self, pass: &mut impl Pass, share: Range<u64>) -> Result<(), Cancelled> {
        loop {
            let running = (0..Self::STEPS_BETWEEN_REPORTS).all(|_| pass.step(self));
            report(&self.progress, &share, if running { pass.progress(self.size) } else { (1, 1) })?;
            if !running {
                return Ok(());
            }
        }
    }

    pub(super) fn carving_share(&self) -> Range<u64> {
        0..if self.loops == 0 { 100 } else { 85 }
    }

    /// Whether a number below `cells.len()` is that of a cell. A mask leaves some out.
    #[inline]
    pub(super) fn contains(&self, node: Node) -> bool {
        self.shaped.as_ref().is_none_or(|shaped| shaped.contains(node))
    }

    pub(super) fn cell_count(&self) -> usize {
        self.shaped.as_ref().map_or(self.cells.len(), Shaped::cell_count)
    }

    pub(super) fn first(&self) -> Node {
        self.shaped.as_ref().and_then(|shaped| shaped.each_cell().next()).unwrap_or(0)
    }

    pub(super) fn last(&self) -> Node {
        self.shaped.as_ref().and_then(|shaped| shaped.each_cell().next_back()).unwrap_or(self.size.last())
    }

    pub(super) fn middle(&self) -> Node {
        self.shaped.as_ref().map_or(self.size.at(self.size.width() / 2, self.size.height() / 2), Shaped::middle)
    }

    /// The cell beyond an inner side, and that cell's name for the side.
    #[inline]
    pub(super) fn across(&self, cell: Node, side: Direction) -> (Node, Direction) {
        match &self.shaped {
            None => (self.size.shifted(cell, side), side.opposite()),
            Some(shaped) => shaped.across(cell, side),
        }
    }

    #[inline]
    pub(super) fn beyond(&self, cell: Node, side: Direction) -> Node {
        self.across(cell, side).0
    }

    #[inline]
    pub(super) fn get(&self, cell: Node) -> u8 {
        self.cells[cell as usize]
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Node, value: u8) {
        self.observer.value(cell, [self.get(cell), value]);
        self.cells[cell as usize] = value;
    }

    /// Removes an inner wall that stands, or builds one that does not, and gives the cell beyond it.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: Node, side: Direction) -> Node {
        let (beyond, back) = self.across(cell, side);
        self.cells[cell as usize] ^= side.bit();
        self.cells[beyond as usize] ^= back.bit();
        self.observer.wall(cell, side, self.get(cell) & side.bit() != 0);
        beyond
    }

    /// Removes an inner wall, marks both its cells as done, and gives the one beyond it.
    #[inline]
    pub(super) fn join(&mut self, cell: Node, side: Direction) -> Node {
        let beyond = self.toggle(cell, side);
        self.mark(cell, Mark::Done);
        self.mark(beyond, Mark::Done);
        beyond
    }

    /// A `Direction::bit` for each side of `cell` that has a neighbour.
    #[inline]
    pub(super) fn sides(&self, cell: Node) -> u8 {
        if let Some(shaped) = &self.shaped {
            return shaped.sides(cell);
        }
        let (x, y) = self.size.position(cell);
        let inner = [y > 0, x + 1 < self.size.width(), y + 1 < self.size.height(), x > 0];
        Direction::STRAIGHT.iter().zip(inner).map(|(side, inner)| side.bit() * u8::from(inner)).sum()
    }

    /// A `Direction::bit` for each side of `cell` whose neighbour is `wanted`.
    #[inline]
    pub(super) fn sides_where(&self, cell: Node, wanted: impl Fn(Node) -> bool) -> u8 {
        if let Some(shaped) = &self.shaped {
            return shaped.beyond(cell, u8::MAX).map(|(beyond, side)| side.bit() * u8::from(wanted(beyond))).sum();
        }
        let sides = self.sides(cell);
        let inner = Direction::STRAIGHT.into_iter().filter(|side| sides & side.bit() != 0);
        inner.map(|side| side.bit() * u8::from(wanted(self.size.shifted(cell, side)))).sum()
    }

    #[inline]
    pub(super) fn mark(&mut self, node: Node, mark: Mark) {
        self.observer.mark(node, mark);
    }

    /// Tells the observer that a step is over, and why. Always true, so that `Pass::step` can return it.
    #[inline]
    pub(super) fn end_step(&mut self, text: &'static str, heads: [Node; 2], number: u32) -> bool {
        self.observer.step(StepNote { text, heads, number });
        true
    }
}

/// Reports that `done` of `total` is done, in work that makes up the given percentages of the whole.
pub(super) fn report(progress: &Progress, share: &Range<u64>, (done, total): (usize, usize)) -> Result<(), Cancelled> {
    const FINENESS: u64 = 100;
    let within = (share.end - share.start) * FINENESS * done as u64 / total.max(1) as u64;
    progress.report(share.start * FINENESS + within, 100 * FINENESS)
}
