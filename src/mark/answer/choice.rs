//! Choosing the part of a printout that is its answer, by its words and its shape, and never by whether it is right.

use std::ops::{Range, RangeInclusive};

use super::drawing::{self, DrawnMaze};
use super::reading::Candidate;
use super::walk::Attempt;
use crate::collections::IndirectSort;
use crate::mark::marker::Marker;
use crate::mark::printout::{Denial, Evidence, LineTopic, Listing, Mention, Notation, listings};
use crate::mark::terms::Style;
use crate::world::{Direction, Maze};

pub(super) struct Choice<'a> {
    pub(super) answer: Candidate<'a>,
    /// The lines of another list that is called the path, and that would be marked otherwise.
    pub(super) rival: Option<RangeInclusive<usize>>,
}

/// A printout, and the indices of the lines in it that echo the input.
pub(super) struct Printout<'a> {
    pub(super) lines: &'a [&'a str],
    pub(super) echo: Range<usize>,
    /// The text with those lines left blank.
    pub(super) own_text: &'a str,
}

impl Marker<'_> {
    pub(super) fn choose<'a>(&self, printout: &Printout<'a>) -> Option<Choice<'a>> {
        let (maze, habits) = (self.maze, self.terms.habits);
        let drawings = drawing::find_all(printout.lines, maze, self.terms);
        let notations = Notation::of_places(self.names.as_ref(), habits);
        let places = notations.into_iter().flat_map(|notation| listings(printout.own_text, notation, |_| false));
        // A few rows of a drawing in digits may look like pairs.
        let is_in_a_drawing = |lines: &RangeInclusive<usize>| {
            let mut others = drawings.iter().filter(|drawing| !drawing.is_bare && drawing.lines != *lines);
            others.any(|drawing| drawing.lines.contains(lines.start()) && drawing.lines.contains(lines.end()))
        };
        let places = places.filter(|listing| !is_in_a_drawing(&listing.lines));
        let places = places.filter_map(|listing| Candidate::of_places(maze, &listing, printout.lines, habits));
        let drawn = drawings.iter().filter(|_| habits.allow(Style::Drawing)).filter_map(|drawing| {
            Candidate::of_drawing(maze, drawing, self.drawn_evidence(drawing, drawings.len(), printout)?)
        });
        let all = places.chain(self.moves(printout.own_text, &drawings)).chain(drawn);
        let mut all: Vec<Candidate> = all.filter(|candidate| self.is_credible(candidate)).collect();
        // Of equals, the first is the plainer reading.
        let mut answer = all.remove((0..all.len()).rev().max_by_key(|&index| all[index].rank())?);
        let twins: Vec<Candidate> = all.extract_if(.., |other| other.is_twin_of(&answer)).collect();
        answer.readings.extend(twins.into_iter().flat_map(|twin| twin.readings));
        let rival = all.into_iter().find(|other| other.contradicts(&answer, maze)).map(|other| other.lines);
        Some(Choice { answer, rival })
    }

    /// A maze with nothing drawn on it is an answer only if the printout says so: its path may have no inner cells.
    fn drawn_evidence(&self, drawing: &DrawnMaze, copies: usize, printout: &Printout) -> Option<Evidence> {
        let first = drawing.lines.start() - 1;
        if !drawing.is_bare {
            return (!printout.echo.contains(&first)).then_some(Evidence::Drawn);
        }
        let is_introduced = printout.lines[..first].iter().rev().take(12).any(|line| LineTopic::announces_path(line));
        (self.terms.habits.style.is_some() || copies > 1 || is_introduced).then_some(Evidence::Slight)
    }

    /// `D` is down, or the key for right. It is the key if it stands among `W`, `A` and `S`.
    fn moves<'a>(&self, text: &str, drawings: &[DrawnMaze]) -> Vec<Candidate<'a>> {
        let (maze, habits) = (self.maze, self.terms.habits);
        // The `S` of a drawing is no move south.
        let is_drawn = |line| drawings.iter().any(|drawing| drawing.lines.contains(&line));
        let find = |style, notation| match habits.allow(style) && maze.world().size().is_some() {
            true => listings(text, notation, is_drawn),
            false => Vec::new(),
        };
        let (usual, keys) = (find(Style::Moves, Notation::of_moves(maze.world())), find(Style::Keys, Notation::Keys));
        let mut usual: Vec<_> = usual.iter().map(|listing| Candidate::of_moves(maze, listing, Style::Moves)).collect();
        usual.sort_indirect_by_key(|candidate| *candidate.lines.start());
        let mut found = Vec::new();
        let mut are_keys = vec![false; usual.len()];
        for listing in &keys {
            let as_keys = Candidate::of_moves(maze, listing, Style::Keys);
            let reach = usual.partition_point(|candidate| candidate.lines.start() <= listing.lines.end());
            let overlaps = |&index: &usize| usual[index].lines.end() >= listing.lines.start();
            let shared: Vec<usize> = (0..reach).rev().take(64).filter(overlaps).collect();
            let length = |index: usize| usual[index].likeliest().attempt.length;
            if shared.iter().any(|&index| length(index) > listing.mentions.len()) {
                continue;
            }
            if habits.style.is_some() || can_only_be_keys(listing) {
                shared.into_iter().for_each(|index| are_keys[index] = true);
                found.push(as_keys);
            } else if let Some(&twin) = shared.iter().find(|&&index| length(index) == listing.mentions.len())
                && as_keys.likeliest().attempt.is_complete(maze)
                && !usual[twin].likeliest().attempt.is_complete(maze)
            {
                usual[twin].readings.extend(as_keys.readings);
            }
        }
        usual.into_iter().zip(are_keys).filter(|(_, are_keys)| !are_keys).map(|(it, _)| it).chain(found).collect()
    }

    /// Whether it is worth marking, and not a chance run of numbers or letters.
    fn is_credible(&self, candidate: &Candidate) -> bool {
        let reading = candidate.likeliest();
        let attempt @ &Attempt { names_start, names_goal, .. } = &reading.attempt;
        let (is_whole, is_likely) = (attempt.is_complete(self.maze), attempt.likeness() > 0);
        let (has_an_end, has_both_ends) = (names_start || names_goal, names_start && names_goal);
        let is_bare_numbers = reading.style == Style::Cells;
        let is_expected = self.terms.habits.style.is_some();
        match candidate.evidence {
            _ if is_bare_numbers && attempt.length <= 2 && !has_both_ends && !is_expected => false,
            // One or two places in a sentence are as likely to be the ends that the program was given.
            Evidence::Doubtful => is_whole && (attempt.length > 2 || is_expected),
            _ if is_whole => true,
            Evidence::Slight => match reading.style {
                Style::Drawing => false,
                Style::Moves | Style::Keys => true,
                Style::Cells => has_both_ends,
                _ => has_an_end,
            },
            Evidence::Scattered => is_likely,
            Evidence::Drawn => true,
            Evidence::Listed if is_bare_numbers => is_likely || has_both_ends,
            Evidence::Listed if matches!(reading.style, Style::Moves | Style::Keys) => true,
            Evidence::Listed => is_likely || has_an_end || candidate.if_mislabelled.is_some(),
            Evidence::Labelled => is_likely || has_an_end || !is_bare_numbers,
        }
    }
}

fn can_only_be_keys(listing: &Listing) -> bool {
    let has = |way| listing.mentions.iter().any(|mention| matches!(mention, Mention::Move(step) if step.way == way));
    has(Direction::West) || has(Direction::East) && (has(Direction::North) || has(Direction::South))
}

impl Candidate<'_> {
    /// A list that is called the path comes first, even if it is wrong: the order of expansions may be a path by chance.
    /// Then comes the last that runs from end to end without a leap, and then the one that is most like a path.
    fn rank(&self) -> impl Ord + use<> {
        let class = match self.evidence {
            Evidence::Drawn | Evidence::Listed => Evidence::Scattered,
            evidence => evidence,
        };
        let (attempt, last) = (&self.likeliest().attempt, *self.lines.end());
        let unbroken = self.is_unbroken().then_some((self.evidence, last, attempt.length));
        (class, unbroken, attempt.likeness(), self.evidence, last)
    }

    pub(super) fn is_unbroken(&self) -> bool {
        self.readings.iter().any(|reading| reading.attempt.joins_the_ends() && reading.attempt.leaps == 0)
    }

    /// Whether it is the same numbers as the answer, which are a drawing to one and places to the other.
    fn is_twin_of(&self, answer: &Self) -> bool {
        let [is_drawn, is_answer_drawn] = [self, answer].map(|it| it.likeliest().style == Style::Drawing);
        is_drawn != is_answer_drawn
            && self.lines == answer.lines
            && self.evidence >= Evidence::Drawn
            && self.is_unbroken()
    }

    /// Whether both are called the path, and one would be marked otherwise than the other.
    fn contradicts(&self, answer: &Self, maze: &Maze) -> bool {
        let (own, other) = (self.likeliest(), answer.likeliest());
        // Two places may be only the ends.
        let is_a_claim = self.evidence == Evidence::Labelled && own.attempt.length > 2 && own.attempt.names_goal;
        let is_apart = self.lines.end() < answer.lines.start() || self.lines.start() > answer.lines.end();
        let agrees = match [own, other].map(|reading| reading.attempt.is_complete(maze)) {
            [true, true] => maze.world().compare_paths(&own.attempt.nodes, &other.attempt.nodes).is_eq(),
            [one, other] => one == other,
        };
        is_a_claim && is_apart && own.style == other.style && !agrees
    }

    /// Whether it is the answer although the printout also says that there is no path.
    pub(super) fn outweighs(&self, denial: &Denial, maze: &Maze) -> bool {
        let reading = self.likeliest();
        let is_whole = reading.attempt.is_complete(maze);
        match self.evidence {
            Evidence::Doubtful => false,
            Evidence::Labelled if is_whole || !denial.is_explicit => true,
            Evidence::Slight => is_whole && !denial.is_explicit && reading.style != Style::Drawing,
            _ => reading.attempt.names_goal && (!denial.is_explicit || *self.lines.start() > denial.line),
        }
    }
}
