//! A generator's run, recorded so that any moment of it can be shown.

mod sets;

pub(crate) use crate::generate::Mark;
use crate::generate::{BuildChange, Generator, Journal, Statistic, tile_units};
use crate::progress::{Cancelled, Progress};
use crate::words;
use crate::world::{Node, Recipe, Size, World};
pub(crate) use sets::Sets;

pub(crate) struct Construction {
    summary: &'static str,
    figures: &'static [(&'static str, Statistic)],
    journal: Journal,
    sets: Option<Sets>,
    /// How many steps have been taken at the moment shown.
    step: usize,
    world: World,
    marks: Vec<Mark>,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    /// Walls built, then walls removed.
    walls: [usize; 2],
    marked: [usize; 4],
    roads: usize,
}

impl Construction {
    /// Whether a build of this size is small enough to record.
    pub(crate) fn is_watchable(generator: &Generator, size: Size) -> bool {
        (generator.is_watchable)(size)
    }

    /// Runs the generator to its end, and stands at step 0.
    pub(crate) fn record(generator: &Generator, recipe: &Recipe, progress: &Progress) -> Result<Self, Cancelled> {
        let (mut world, journal) = generator.record(recipe, progress)?;
        let Generator { summary, figures, .. } = *generator;
        let keeps_sets = figures.iter().any(|&(_, figure)| figure == Statistic::Sets);
        let sets = keeps_sets.then(|| Sets::of(&journal, &world, progress)).transpose()?;
        reshape(&mut world, journal.changes(0, journal.steps()).iter().rev(), false);
        let marks = vec![Mark::Untouched; world.node_count()];
        let unused = unused_numbers(&world);
        let tally = Tally { marked: [marks.len() - unused, 0, 0, 0], ..Tally::default() };
        Ok(Self { summary, figures, journal, sets, step: 0, world, marks, tally })
    }

    pub(crate) fn steps(&self) -> u64 {
        self.journal.steps() as u64
    }

    /// Goes to the moment after `step` steps, or to the end, at a cost that follows the distance moved.
    pub(crate) fn seek(&mut self, step: u64) {
        let step = step.min(self.steps()) as usize;
        let changes = self.journal.changes(step.min(self.step), step.max(self.step)).iter();
        if step > self.step {
            reshape(&mut self.world, changes.clone(), true);
            changes.for_each(|&change| self.tally.apply(change, &mut self.marks, true));
        } else if step < self.step {
            reshape(&mut self.world, changes.clone().rev(), false);
            changes.rev().for_each(|&change| self.tally.apply(change, &mut self.marks, false));
        }
        self.step = step;
    }

    /// The grid as it stands. A road map is always whole: see `is_road_built`.
    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn mark(&self, node: Node) -> Mark {
        self.marks[node as usize]
    }

    /// The disjoint set that a cell is in, unless it is alone or the generator keeps none.
    /// When two merge the larger keeps its name, so that few cells change colour.
    pub(crate) fn set_of(&self, node: Node) -> Option<Node> {
        self.sets.as_ref().filter(|sets| !sets.is_alone(node, self.step)).map(|sets| sets.name(node, self.step))
    }

    /// The cells that the last step worked on.
    pub(crate) fn heads(&self) -> Vec<Node> {
        let mut heads = self.journal.note(self.step).map_or(Vec::new(), |note| note.heads.to_vec());
        heads.dedup();
        heads
    }

    /// For Kruskal's algorithm: the cells on the two sides of each step's wall, and its weight, from 0 to 1.
    pub(crate) fn walls_tried(&self) -> impl Iterator<Item = ([Node; 2], f64)> {
        let notes = (1..=self.journal.steps()).filter_map(|step| self.journal.note(step));
        notes.map(|note| (note.heads, f64::from(note.number) / f64::from(u32::MAX)))
    }

    /// Whether the road at this index of `Graph::edges` exists yet.
    pub(crate) fn is_road_built(&self, edge: usize) -> bool {
        edge < self.tally.roads
    }

    /// The status line for the last step, or the generator's idea at step 0.
    pub(crate) fn explain(&self) -> String {
        let Some(note) = self.journal.note(self.step) else { return self.summary.to_owned() };
        let [a, b] = note.heads.map(|head| self.world.place(head));
        fill_in(note.text, [&a, &b], note.number)
    }

    /// Rows for the Stats pane, such as `Sets` and `Walls removed`; labels of 13 characters at most.
    pub(crate) fn figures(&self) -> Vec<(&'static str, u64)> {
        self.figures.iter().map(|&(label, figure)| (label, self.count(figure) as u64)).collect()
    }

    fn count(&self, figure: Statistic) -> usize {
        let Tally { walls: [built, removed], marked, roads } = self.tally;
        match figure {
            Statistic::Sets => self.sets.as_ref().map_or(0, |sets| sets.count(self.step) - unused_numbers(&self.world)),
            Statistic::WallsRemoved => removed,
            Statistic::WallsBuilt => built,
            Statistic::IdleSteps => self.step.saturating_sub(built + removed),
            Statistic::Marked(mark) => marked[mark as usize],
            Statistic::OpenTiles => self.world.open_count(),
            Statistic::BlockedTiles => self.world.node_count() - self.world.open_count(),
            Statistic::Roads => roads,
            Statistic::Noted => self.journal.note(self.step).map_or(0, |note| note.number as usize),
        }
    }
}

impl Tally {
    fn apply(&mut self, change: BuildChange, marks: &mut [Mark], forward: bool) {
        let count = |count: &mut usize| *count = if forward { *count + 1 } else { *count - 1 };
        match change {
            BuildChange::Wall { open, .. } => count(&mut self.walls[usize::from(open)]),
            BuildChange::Road => count(&mut self.roads),
            BuildChange::Mark(node, pair) => {
                let mark = pair[usize::from(forward)];
                self.marked[marks[node as usize] as usize] -= 1;
                self.marked[mark as usize] += 1;
                marks[node as usize] = mark;
            }
            BuildChange::Value(..) => {}
        }
    }
}

/// How many nodes a mask has left out.
fn unused_numbers(world: &World) -> usize {
    if let World::Shaped(shaped) = world { world.node_count() - shaped.cell_count() } else { 0 }
}

fn fill_in(text: &str, [a, b]: [&str; 2], number: u32) -> String {
    let text = text.replace("{a}", a).replace("{b}", b).replace("{n}", &words::grouped(number.into()));
    text.replace("{s}", if number == 1 { "" } else { "s" })
}

/// Makes the changes to the ground, or undoes them.
fn reshape<'a>(world: &mut World, changes: impl Iterator<Item = &'a BuildChange>, forward: bool) {
    let value = |change: &BuildChange| match *change {
        BuildChange::Value(cell, pair) => Some((cell, pair[usize::from(forward)])),
        _ => None,
    };
    match world {
        World::Walls(walls) => changes.for_each(|&change| {
            if let BuildChange::Wall { cell, side, open } = change {
                walls.set_open(cell, side, open == forward);
            }
        }),
        World::Tiles(tiles) => {
            tiles.repaint(&Vec::from_iter(changes.filter_map(value).map(|(tile, value)| (tile, tile_units(value)))));
        }
        World::Jumps(jumps) => jumps.renumber(changes.filter_map(value).map(|(cell, number)| (cell, number.into()))),
        World::Shaped(shaped) => changes.for_each(|&change| {
            if let BuildChange::Wall { cell, side, open } = change {
                shaped.set_open(cell, side, open == forward);
            }
        }),
        World::Graph(_) => {}
    }
}

#[cfg(test)]
mod tests;
