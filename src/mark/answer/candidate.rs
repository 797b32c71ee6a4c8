//! Choosing the answer among all that a printout could be taken to say.

use std::ops::RangeInclusive;

use super::drawing::{self, DrawnMaze};
use super::trail::trail;
use super::walk::Attempt;
use crate::mark::axes::Axes;
use crate::mark::places::{Convention, Target};
use crate::mark::printout::{Denial, Evidence, Listing, Mention, NameIndex, Notation, listings};
use crate::world::Maze;

/// The shape in which a path was printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    Places { backwards: bool },
    Moves,
    Drawing { branches: bool },
}

/// One reading of one part of a printout.
pub(super) struct PathReading<'a> {
    pub(super) attempt: Attempt<'a>,
    pub(super) medium: Medium,
    pub(super) convention: Convention,
    pub(super) lines: RangeInclusive<usize>,
    /// The order of its pairs, if no other order makes a whole path.
    pub(super) proven_axes: Option<Axes>,
    /// The lines of another list that is called the path, and that would be marked otherwise.
    pub(super) rival: Option<RangeInclusive<usize>>,
    evidence: Evidence,
    /// How many places or moves it has.
    length: usize,
}

/// The likeliest path in a printout.
pub(super) fn likeliest<'a>(
    maze: &Maze,
    names: Option<&NameIndex>,
    text: &'a str,
    axes: Option<Axes>,
) -> Option<PathReading<'a>> {
    let drawings = drawing::find_all(text, maze);
    let places = Notation::of_places(names, axes).into_iter().flat_map(|notation| listings(text, notation, |_| false));
    let places = places.filter_map(|listing| PathReading::of_places(maze, &listing, axes));
    // The `S` of a drawing is no move south.
    let is_drawn = |line| drawings.iter().any(|drawing| drawing.lines.contains(&line));
    let moves = Notation::of_moves(maze.world()).into_iter().flat_map(|notation| listings(text, notation, is_drawn));
    let moves = moves.filter_map(|listing| PathReading::of_moves(maze, &listing));
    let drawn = drawings.iter().filter_map(|drawing| PathReading::of_drawing(maze, drawing));
    let rank = |candidate: &PathReading| candidate.rank(maze);
    let credible = places.chain(moves).chain(drawn).filter(|candidate| candidate.is_credible(maze));
    let mut claims = Vec::new();
    let credible = credible.inspect(|candidate| {
        // Two places may be only the ends, as in `Path from S to G`.
        if candidate.evidence == Evidence::Labelled && candidate.length > 2 && candidate.attempt.names_goal {
            claims.push((candidate.lines.clone(), candidate.convention, candidate.cost(maze)));
        }
    });
    // The first of equals is the plainer reading.
    let best = credible.min_by_key(|candidate| std::cmp::Reverse(rank(candidate)))?;
    let cost = best.cost(maze);
    let rival = claims.into_iter().find(|(lines, convention, other)| {
        let is_apart = lines.end() < best.lines.start() || lines.start() > best.lines.end();
        let agrees = other.zip(cost).map_or(*other == cost, |(a, b)| (a - b).abs() <= a * 1e-9);
        is_apart && *convention == best.convention && !agrees
    });
    Some(PathReading { rival: rival.map(|(lines, ..)| lines), ..best })
}

impl<'a> PathReading<'a> {
    fn new(attempt: Attempt<'a>, medium: Medium, listing: &Listing) -> Self {
        let (lines, evidence, length) = (listing.lines.clone(), listing.evidence, listing.mentions.len());
        Self { attempt, medium, convention: Convention::Usual, lines, proven_axes: None, rival: None, evidence, length }
    }

    /// That of a whole, legal path.
    fn cost(&self, maze: &Maze) -> Option<f64> {
        self.attempt.is_complete(maze).then(|| maze.world().path_cost(&self.attempt.nodes)).flatten()
    }

    /// The reading that gets furthest.
    fn of_places(maze: &Maze, listing: &Listing<'a>, axes: Option<Axes>) -> Option<Self> {
        let mut readings = Vec::new();
        let size = maze.world().size().map(|size| (i64::from(size.width()), i64::from(size.height())));
        let has_size =
            size.is_some_and(|(a, b)| [Mention::Pair(a, b), Mention::Pair(b, a)].contains(&listing.mentions[0]));
        for convention in Convention::choices(listing.mentions[0], axes) {
            let mut targets: Vec<Target> =
                listing.mentions.iter().map(|&mention| convention.target(maze.world(), mention)).collect();
            // The maze's size may stand on a line above the start.
            if has_size
                && listing.lines.start() < listing.lines.end()
                && targets.get(1) == Some(&Target::Node(maze.start()))
            {
                // Counted from 1 it is also a corner, which a path could leave for the start.
                let is_move = |corner| maze.world().move_cost(corner, maze.start()).is_some();
                targets.drain(..usize::from(!targets[0].node().is_some_and(is_move)));
            }
            for backwards in [false, true] {
                let attempt = Attempt::through(maze, &targets);
                // Only its two ends can show that a list counts from 1.
                let is_likely = !convention.counts_from_one() || attempt.names_start && attempt.names_goal;
                if is_likely && (!backwards || attempt.names_start || attempt.names_goal) {
                    readings.push(Self { convention, ..Self::new(attempt, Medium::Places { backwards }, listing) });
                }
                targets.reverse();
            }
        }
        let whole = || {
            readings.iter().filter(|reading| reading.attempt.is_complete(maze)).map(|reading| reading.convention.axes())
        };
        let proven_axes = whole().next().filter(|&first| whole().all(|axes| axes == first)).flatten();
        let progress = |reading: &Self| {
            let Attempt { nodes, names_start, names_goal, likeness, .. } = &reading.attempt;
            let cheapness = reading.cost(maze).map(|cost| std::cmp::Reverse(cost.to_bits()));
            (cheapness, nodes.len(), u8::from(*names_start) + u8::from(*names_goal), *likeness)
        };
        readings.into_iter().rev().max_by_key(progress).map(|best| Self { proven_axes, ..best })
    }

    fn of_moves(maze: &Maze, listing: &Listing) -> Option<Self> {
        let attempt = Attempt::by_moves(maze, &listing.mentions);
        // `1 right 2 down` more often numbers the moves than counts them.
        let has_counts = listing.mentions.iter().any(|mention| !matches!(mention, Mention::Move(_, 1)));
        (!has_counts || attempt.is_complete(maze)).then(|| Self::new(attempt, Medium::Moves, listing))
    }

    /// Where there are several sorts of mark, the path is the one with the fewest cells that reach the goal.
    fn of_drawing(maze: &Maze, drawing: &DrawnMaze) -> Option<Self> {
        let reading = |marks: &Vec<_>| {
            let trail = trail(maze, marks);
            let targets: Vec<Target> = trail.nodes.into_iter().map(Target::Node).collect();
            let evidence = if marks.is_empty() { Evidence::Doubtful } else { Evidence::Drawn };
            let listing = Listing { mentions: Vec::new(), lines: drawing.lines.clone(), evidence };
            Self::new(Attempt::through(maze, &targets), Medium::Drawing { branches: trail.branches }, &listing)
        };
        drawing.markings.iter().map(reading).max_by_key(|reading| {
            let is_one_line = reading.medium == Medium::Drawing { branches: false };
            (reading.attempt.names_goal, is_one_line, reading.attempt.is_complete(maze), reading.attempt.moves())
        })
    }

    /// Whether it is worth marking, and not a chance run of numbers or letters.
    fn is_credible(&self, maze: &Maze) -> bool {
        let Attempt { names_start, names_goal, likeness, .. } = self.attempt;
        let has_an_end = names_start || names_goal;
        let is_bare_numbers = self.convention == Convention::CellNumbers;
        self.attempt.is_complete(maze)
            || match self.evidence {
                Evidence::Doubtful => false,
                Evidence::Slight if is_bare_numbers => names_start && names_goal,
                Evidence::Slight => has_an_end || self.medium == Medium::Moves,
                Evidence::Scattered => likeness > 0,
                Evidence::Drawn => true,
                Evidence::Listed if is_bare_numbers => likeness > 0 || names_start && names_goal,
                Evidence::Listed => likeness > 0 || has_an_end,
                Evidence::Labelled => likeness > 0 || has_an_end || !is_bare_numbers,
            }
    }

    /// A label outweighs being right, lest the order of expansions pass for the path. The last whole path counts.
    fn rank(&self, maze: &Maze) -> impl Ord + use<> {
        let class = match self.evidence {
            Evidence::Drawn | Evidence::Listed => Evidence::Scattered,
            evidence => evidence,
        };
        let whole = self.attempt.is_complete(maze).then_some((self.evidence, *self.lines.end(), self.length));
        (class, whole, self.attempt.likeness, self.evidence, *self.lines.end())
    }

    /// Whether it is the answer although the printout also says that there is no path.
    pub(super) fn outweighs(&self, denial: &Denial, maze: &Maze) -> bool {
        let is_whole = self.attempt.is_complete(maze);
        match self.evidence {
            Evidence::Doubtful => false,
            Evidence::Labelled if is_whole || !denial.is_explicit => true,
            Evidence::Slight => is_whole && !denial.is_explicit,
            _ => self.attempt.names_goal && (!denial.is_explicit || *self.lines.start() > denial.line),
        }
    }

    /// As in `(row, column) pairs, from the goal back`.
    pub(super) fn describe(&self) -> String {
        match self.medium {
            Medium::Places { backwards: false } => self.convention.describe(),
            Medium::Places { backwards: true } => format!("{}, from the goal back", self.convention.describe()),
            Medium::Moves => "moves".to_owned(),
            Medium::Drawing { .. } => "a drawing".to_owned(),
        }
    }
}
