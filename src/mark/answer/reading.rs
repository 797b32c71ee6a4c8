//! The ways to read one part of a printout as a path. Its labels and its two ends choose among them; its walls do not.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::drawing::DrawnMaze;
use super::trail::trail;
use super::walk::{Attempt, Halt};
use crate::collections::IndirectSort;
use crate::mark::places::Target;
use crate::mark::printout::{Evidence, Label, Listing, Mention, Move, Pair, counts, stated_axes};
use crate::mark::terms::{Axes, Habits, Style};
use crate::world::Maze;

/// A reading that has this many more impossible moves than another was not meant. Fewer may come by chance.
const ABSURD: usize = 4;

pub(super) struct PathReading<'a> {
    pub(super) attempt: Attempt<'a>,
    pub(super) style: Style,
    pub(super) is_backwards: bool,
    /// Whether it is drawn with branches, each of which is walked there and back.
    pub(super) has_branches: bool,
}

/// A part of a printout that could be its answer.
pub(super) struct Candidate<'a> {
    /// The readings that nothing tells apart; the one that gets furthest is first. Not empty.
    pub(super) readings: Vec<PathReading<'a>>,
    /// The style in which it would be a whole path, if it is none in the order that it gives for its pairs.
    pub(super) if_mislabelled: Option<Style>,
    /// Counted from 1.
    pub(super) lines: RangeInclusive<usize>,
    pub(super) evidence: Evidence,
}

impl<'a> PathReading<'a> {
    fn new(attempt: Attempt<'a>, style: Style) -> Self {
        Self { attempt, style, is_backwards: false, has_branches: false }
    }

    /// As in `(row, column) pairs, from the goal back`.
    pub(super) fn describe(&self) -> String {
        self.style.describe() + if self.is_backwards { ", from the goal back" } else { "" }
    }

    fn has_axes(&self, wanted: Axes) -> bool {
        matches!(self.style, Style::Pairs { axes, .. } if axes == wanted)
    }
}

impl<'a> Candidate<'a> {
    pub(super) fn likeliest(&self) -> &PathReading<'a> {
        &self.readings[0]
    }

    fn new(reading: PathReading<'a>, lines: &RangeInclusive<usize>, evidence: Evidence) -> Self {
        Self { readings: vec![reading], if_mislabelled: None, lines: lines.clone(), evidence }
    }

    /// `lines` are those of the whole printout.
    pub(super) fn of_places(maze: &Maze, listing: &Listing<'a>, lines: &[&str], habits: Habits) -> Option<Self> {
        let mut readings = Vec::new();
        for style in Style::of_place(listing.mentions[0], habits) {
            let mut targets = targets(maze, listing, style);
            for is_backwards in [false, true] {
                let attempt = Attempt::through(maze, &targets);
                // Only its two ends can show that a list counts from 1.
                let may_count_so = !style.counts_from_one() || habits.style.is_some() || attempt.joins_the_ends();
                if may_count_so && (!is_backwards || attempt.names_start || attempt.names_goal) {
                    readings.push(PathReading { is_backwards, ..PathReading::new(attempt, style) });
                }
                targets.reverse();
            }
        }
        let mut if_mislabelled = None;
        let said = said_axes(listing, lines).filter(|_| habits.style.is_none());
        if let Some(axes) = said.filter(|&axes| readings.iter().any(|reading| reading.has_axes(axes))) {
            let whole = readings.iter().filter(|reading| reading.attempt.is_complete(maze));
            if_mislabelled =
                whole.min_by_key(|it| !it.has_axes(axes)).filter(|it| !it.has_axes(axes)).map(|it| it.style);
            readings.retain(|reading| reading.has_axes(axes));
        }
        let fit = readings.iter().map(|reading| reading.attempt.fit()).max()?;
        readings.retain(|reading| reading.attempt.fit() == fit);
        let fewest = readings.iter().map(|reading| reading.attempt.illegal).min()?;
        readings.retain(|reading| reading.attempt.illegal < fewest + ABSURD);
        readings.sort_indirect_by_key(|it| (Reverse(it.attempt.nodes.len()), it.attempt.illegal));
        Some(Self { readings, if_mislabelled, lines: listing.lines.clone(), evidence: listing.evidence })
    }

    pub(super) fn of_moves(maze: &Maze, listing: &Listing, style: Style) -> Self {
        let step = |mention: &Mention| if let Mention::Move(step) = *mention { Some(step) } else { None };
        let moves: Vec<Move> = listing.mentions.iter().filter_map(step).collect();
        let counts = counts(&moves, listing.lines.start() == listing.lines.end(), maze.world());
        let attempt = Attempt::by_moves(maze, &moves.iter().map(|step| step.way).zip(counts).collect::<Vec<_>>());
        Self::new(PathReading::new(attempt, style), &listing.lines, listing.evidence)
    }

    /// Where there are several signs, the path's is one that makes a line from end to end, through walls or not.
    pub(super) fn of_drawing(maze: &Maze, drawing: &DrawnMaze, evidence: Evidence) -> Option<Self> {
        let readings = drawing.signs.iter().map(|marks| {
            let trail = trail(maze, &marks.cells);
            let targets: Vec<Target> = trail.nodes.into_iter().map(Target::Node).collect();
            let mut attempt = Attempt::through(maze, &targets);
            let is_line = attempt.names_goal && !trail.branches && trail.stray.is_none();
            if attempt.is_complete(maze) {
                attempt.halt = trail.stray.map(Halt::Stray);
            }
            let rank = (is_line, marks.is_usual, attempt.names_goal, attempt.length);
            (rank, PathReading { has_branches: trail.branches, ..PathReading::new(attempt, Style::Drawing) })
        });
        readings.max_by_key(|(rank, _)| *rank).map(|(_, reading)| Self::new(reading, &drawing.lines, evidence))
    }
}

fn targets<'a>(maze: &Maze, listing: &Listing<'a>, style: Style) -> Vec<Target<'a>> {
    let world = maze.world();
    let mut targets: Vec<Target> = listing.mentions.iter().map(|&mention| style.target(world, mention)).collect();
    // The maze's size may stand on a line above the start.
    if let (Mention::Pair(Pair { numbers: (a, b), .. }), Some(size)) = (listing.mentions[0], world.size())
        && [(a, b), (b, a)].contains(&(size.width().into(), size.height().into()))
        && listing.lines.start() < listing.lines.end()
        && targets.get(1) == Some(&Target::Node(maze.start()))
        // Counted from 1 it is also a corner, which a path could leave for the start.
        && targets[0].node().is_none_or(|corner| world.move_cost(corner, maze.start()).is_none())
    {
        targets.remove(0);
    }
    targets
}

/// The order that `x` and `y` give to a listing's pairs, or a heading on its first line or just above.
fn said_axes(listing: &Listing, lines: &[&str]) -> Option<Axes> {
    let Mention::Pair(Pair { label, .. }) = listing.mentions[0] else { return None };
    let first = *listing.lines.start();
    let heading = || lines[first.saturating_sub(2)..first].iter().rev().find_map(|line| stated_axes(line));
    label.map(Label::axes).or_else(heading)
}
