//! Marking a path, in whatever shape it was printed.

mod candidate;
mod drawing;
mod slip;
mod trail;
mod walk;

use std::ops::RangeInclusive;

use super::marker::{Marker, Marking};
use super::places::Target;
use super::printout::denial;
use super::verdict::Verdict;
use crate::words;
use crate::world::Node;
use candidate::{Medium, PathReading};
use walk::Halt;

impl Marker<'_> {
    /// The most bytes in an answer: enough for a path of a million places.
    pub(crate) const MAX_BYTES: usize = 16 << 20;

    pub(crate) fn mark(&self, text: &str) -> Marking {
        if text.len() > Self::MAX_BYTES {
            return Marking::new(Verdict::Unreadable, format!("it is past the limit of {} MiB", Self::MAX_BYTES >> 20));
        }
        match (candidate::likeliest(self.maze, self.names.as_ref(), text, self.axes), denial(text)) {
            (Some(candidate), None) => self.mark_path(candidate),
            (Some(candidate), Some(denial)) if candidate.outweighs(&denial, self.maze) => self.mark_path(candidate),
            (_, Some(denial)) => {
                let reading = Some(format!("\"no path\", {}", lines_in_words(&(denial.line..=denial.line))));
                Marking { reading, ..self.mark_denial(text.lines().nth(denial.line - 1).unwrap_or_default()) }
            }
            (None, None) => Marking::new(Verdict::Unreadable, self.what_is_missing(text)),
        }
    }

    fn mark_denial(&self, line: &str) -> Marking {
        match &self.best {
            None => Marking::new(Verdict::Right, "there is no path"),
            // A list of moves is empty when there is nowhere to go.
            Some(best) if best.moves() == 0 && line.contains("[]") => {
                Marking { cost: Some(0.0), ..Marking::new(Verdict::Right, "the start is a goal") }
            }
            Some(best) => {
                let length = self.length(&best.nodes, &words::decimal(best.cost));
                Marking::new(Verdict::Missed, format!("it says that there is no path, but there is one of {length}"))
            }
        }
    }

    fn mark_path(&self, candidate: PathReading) -> Marking {
        let (world, attempt) = (self.maze.world(), &candidate.attempt);
        let name = |target| candidate.convention.name(world, target);
        let marking = match attempt.halt {
            Some(Halt::Blocked(to)) => {
                let reason = attempt.explain_block(world, to, candidate.convention);
                Marking { step: Some(attempt.moves() + 1), ..Marking::new(Verdict::Illegal, reason) }
            }
            Some(Halt::Astray(first)) => {
                let (first, start) = (name(first), name(Target::Node(self.maze.start())));
                Marking::new(Verdict::Incomplete, format!("it begins at {first}, and the start is {start}"))
            }
            None if attempt.is_complete(self.maze) => self.weigh(&attempt.nodes, candidate.medium),
            None => {
                let (last, moves) =
                    (name(Target::Node(attempt.last())), words::counted(attempt.moves() as u64, "move"));
                let rest = match self.maze.goals() {
                    _ if self.best.is_none() => "and there is no path to the goal".to_owned(),
                    _ if attempt.nodes.iter().any(|&node| self.maze.is_goal(node)) => {
                        "having passed the goal".to_owned()
                    }
                    [goal] => format!("and the goal is {}", name(Target::Node(*goal))),
                    _ => "which is no goal".to_owned(),
                };
                Marking::new(Verdict::Incomplete, format!("it ends at {last} after {moves}, {rest}"))
            }
        };
        let reading = Some(format!("{}, {}", candidate.describe(), lines_in_words(&candidate.lines)));
        let rival =
            candidate.rival.as_ref().map(|lines| format!("; another path, on {}, disagrees", lines_in_words(lines)));
        Marking {
            reason: marking.reason + &rival.unwrap_or_default(),
            reading,
            proven_axes: candidate.proven_axes,
            convention: candidate.convention,
            path: candidate.attempt.nodes,
            ..marking
        }
    }

    /// Marks a whole, legal path.
    fn weigh(&self, path: &[Node], medium: Medium) -> Marking {
        let world = self.maze.world();
        let cost = world.path_cost(path).unwrap_or_default();
        let marking = match self.best.as_ref().filter(|best| world.compare_paths(path, &best.nodes).is_gt()) {
            None => Marking::new(
                Verdict::Right,
                format!("a shortest path, of {}", self.length(path, &words::decimal(cost))),
            ),
            Some(best) => {
                let how = if medium == (Medium::Drawing { branches: true }) { ", up each branch and back" } else { "" };
                let [cost, least] = words::apart(cost, best.cost);
                let (length, least) = (self.length(path, &cost), self.length(&best.nodes, &least));
                Marking::new(Verdict::Longer, format!("a legal path of {length}{how}, but the shortest has {least}"))
            }
        };
        Marking { cost: Some(cost), ..marking }
    }

    /// As in `9 moves`, or `3 moves and cost 6`.
    fn length(&self, path: &[Node], cost: &str) -> String {
        let moves = words::counted(path.len() as u64 - 1, "move");
        if self.maze.world().has_equal_moves() { moves } else { format!("{moves} and cost {cost}") }
    }

    fn what_is_missing(&self, text: &str) -> String {
        let wanted = if self.names.is_some() { "the names along the path" } else { "the path's places or moves" };
        let found = match text.trim() {
            "" => "it is empty",
            number if number.parse::<f64>().is_ok() => "it has a number, but no path",
            _ => "no answer was found in it",
        };
        format!("{found}; print {wanted}, or \"no path\"")
    }
}

fn lines_in_words(lines: &RangeInclusive<usize>) -> String {
    let (first, last) = (lines.start(), lines.end());
    if first == last { format!("line {first}") } else { format!("lines {first} to {last}") }
}
