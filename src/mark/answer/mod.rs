//! Marking a path, in whatever shape it was printed.
//!
//! First an echo of the input is set aside. Then `choice` finds the answer, and `reading` settles how it is written.
//! Only then is it walked and weighed. If the readings that are left earn different verdicts, it is unreadable.

mod choice;
mod drawing;
mod echo;
mod reading;
mod signs;
mod slip;
mod stated;
mod trail;
mod walk;

use std::ops::RangeInclusive;

use super::marker::{Marker, Marking};
use super::places::Target;
use super::printout::{Evidence, Figure, Measure, denial, figures};
use super::terms::{Accept, Habits, Style};
use super::verdict::Verdict;
use crate::words;
use crate::world::{Node, World};
use choice::{Choice, Printout};
use reading::PathReading;
use walk::Halt;

impl Marker<'_> {
    pub(crate) fn mark(&self, text: &str) -> Marking {
        self.examine(text).0
    }

    /// How the program prints, if this printout leaves no doubt of it.
    pub(crate) fn habits(&self, text: &str) -> Option<Habits> {
        self.examine(text).1
    }

    fn examine(&self, text: &str) -> (Marking, Option<Habits>) {
        let (lines, known): (Vec<&str>, _) = (text.lines().collect(), self.terms.habits);
        let echo = (known.echoes != Some(false)).then(|| echo::find(&lines, self.maze, self.terms.input)).flatten();
        let habits = |style| Habits { style: Some(style), echoes: Some(echo.is_some()), ..known };
        let echo = echo.clone().unwrap_or_default();
        let own_lines = (0..).zip(&lines).map(|(index, &line)| if echo.contains(&index) { "" } else { line });
        let own_text = &own_lines.collect::<Vec<_>>().join("\n");
        let (denial, figures) = (denial(own_text), figures(own_text));
        let length = (self.terms.accept == Accept::Cost).then(|| self.mark_length(&figures, &lines)).flatten();
        let has_length = length.as_ref().is_some_and(|length| length.verdict != Verdict::Unreadable);
        let choice = self.choose(&Printout { lines: &lines, echo, own_text }).filter(|Choice { answer, .. }| {
            // Beside a length, a table of every node's distance is no path.
            let is_a_path = matches!(answer.evidence, Evidence::Labelled | Evidence::Drawn)
                || answer.evidence == Evidence::Listed && answer.is_unbroken() && answer.lines.clone().count() == 1;
            (is_a_path || !has_length) && denial.as_ref().is_none_or(|denial| answer.outweighs(denial, self.maze))
        });
        let (marking, style) = match (choice, denial, length) {
            (Some(choice), ..) => self.mark_choice(choice, &figures),
            (None, Some(denial), _) => {
                let reading = Some(format!("\"no path\", line {}", denial.line));
                (Marking { reading, ..self.mark_denial(lines[denial.line - 1]) }, None)
            }
            (None, None, Some(length)) => (length, has_length.then_some(Style::Length)),
            (None, None, None) => {
                (Marking::new(Verdict::Unreadable, self.what_is_missing(text, own_text, &figures)), None)
            }
        };
        (marking, style.map(habits))
    }

    /// Marks a line that says that there is no path.
    pub(crate) fn mark_denial(&self, line: &str) -> Marking {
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

    /// With the style of the answer, if that is certain.
    fn mark_choice(&self, Choice { answer, rival }: Choice, figures: &[Figure]) -> (Marking, Option<Style>) {
        let (claims, lines) = (stated::claims(figures, &answer.lines), lines_in_words(&answer.lines));
        let mut readings: Vec<&PathReading> = answer.readings.iter().collect();
        // Where every reading is legal, the cost that it states may show which is meant.
        let is_as_stated = |it: &&PathReading| self.miscount(&claims, &it.attempt.nodes, it.style).is_none();
        if readings.iter().all(|it| it.attempt.is_complete(self.maze)) && readings.iter().any(is_as_stated) {
            readings.retain(is_as_stated);
        }
        let (first, mut marking) = (readings[0], self.mark_path(readings[0], &claims));
        // A path that misses an end is wrong in any reading.
        for other in readings[1..].iter().filter(|other| other.attempt.joins_the_ends()) {
            let verdict = self.mark_path(other, &claims).verdict;
            if verdict != marking.verdict {
                let [one, two] = [(first, marking.verdict), (other, verdict)].map(|(it, verdict)| {
                    format!("{} as {} (--places {})", verdict.name(), it.style.describe(), it.style.flag())
                });
                let reason = format!("it is {one}, but {two}; say which it is");
                return (Marking { reading: Some(lines), ..Marking::new(Verdict::Unreadable, reason) }, None);
            }
        }
        if let Some(style) = answer.if_mislabelled {
            marking.reason += &format!("; if its labels are swapped, give --places {}", style.flag());
        }
        if let Some(rival) = rival {
            marking.reason += &format!("; another path, on {}, disagrees", lines_in_words(&rival));
        }
        let is_certain = first.attempt.joins_the_ends() && readings.iter().all(|other| other.style == first.style);
        let shown = answer.if_mislabelled.or(is_certain.then_some(first.style));
        (Marking { reading: Some(format!("{}, {lines}", first.describe())), ..marking }, shown)
    }

    fn mark_path(&self, reading: &PathReading, claims: &[Figure]) -> Marking {
        let (world, PathReading { attempt, style, .. }) = (self.maze.world(), reading);
        let name = |node| style.name(world, Target::Node(node));
        let marking = match attempt.halt {
            Some(Halt::Blocked(to)) => {
                let reason = attempt.explain_block(world, to, *style) + &self.suggestion(to);
                Marking { step: Some(attempt.moves() + 1), ..Marking::new(Verdict::Illegal, reason) }
            }
            Some(Halt::Stray(cell)) => {
                let fault = if world.is_open(cell) { "no move along its path reaches" } else { "is a wall" };
                Marking::new(Verdict::Illegal, format!("it marks {}, which {fault}", name(cell)))
            }
            Some(Halt::Astray(first)) => {
                let (start, hint) = (name(self.maze.start()), self.suggestion(first));
                let reason = format!("it begins at {}, and the start is {start}{hint}", style.name(world, first));
                Marking::new(Verdict::Incomplete, reason)
            }
            None if attempt.is_complete(self.maze) => self.weigh(reading, claims),
            None => {
                let rest = match self.maze.goals() {
                    _ if self.best.is_none() => "and there is no path to the goal".to_owned(),
                    _ if attempt.nodes.iter().any(|&node| self.maze.is_goal(node)) => {
                        "having passed the goal".to_owned()
                    }
                    [goal] => format!("and the goal is {}", name(*goal)),
                    _ => "which is no goal".to_owned(),
                };
                let moves = words::counted(attempt.moves() as u64, "move");
                Marking::new(Verdict::Incomplete, format!("it ends at {} after {moves}, {rest}", name(attempt.last())))
            }
        };
        Marking { style: *style, path: attempt.nodes.clone(), ..marking }
    }

    /// Marks a whole, legal path.
    fn weigh(&self, reading: &PathReading, claims: &[Figure]) -> Marking {
        let (world, path) = (self.maze.world(), &reading.attempt.nodes[..]);
        let cost = world.path_cost(path).unwrap_or_default();
        let how = if reading.has_branches { ", up each branch and back" } else { "" };
        let cheaper = self.best.as_ref().filter(|best| world.compare_paths(path, &best.nodes).is_gt());
        let found = |cost: String| {
            format!(
                "a {} of {}{how}",
                if cheaper.is_some() { "legal path" } else { "shortest path," },
                self.length(path, &cost)
            )
        };
        // A drawing with branches does not show which cells were counted.
        let miscount = self.miscount(claims, path, reading.style).filter(|_| !reading.has_branches);
        let marking = match (cheaper.filter(|_| self.terms.accept != Accept::Legal), miscount) {
            (Some(best), _) => {
                let [cost, least] = words::apart(cost, best.cost);
                let least = self.length(&best.nodes, &least);
                Marking::new(Verdict::Longer, format!("{}, but the shortest has {least}", found(cost)))
            }
            (None, Some(Figure { line, value, .. })) => {
                let reason = format!("{}, but line {line} says {}", found(words::exact(cost)), words::exact(*value));
                Marking::new(Verdict::Miscounted, reason)
            }
            (None, None) => Marking::new(Verdict::Right, found(words::decimal(cost))),
        };
        Marking { cost: Some(cost), ..marking }
    }

    /// As in `9 moves`, or `3 moves and cost 6`.
    fn length(&self, path: &[Node], cost: &str) -> String {
        let moves = path.len() as u64 - 1;
        let is_plain = self.maze.world().has_equal_moves() && cost == moves.to_string();
        words::counted(moves, "move") + &if is_plain { String::new() } else { format!(" and cost {cost}") }
    }

    fn what_is_missing(&self, text: &str, own_text: &str, figures: &[Figure]) -> String {
        let wanted = match (self.terms.habits.style, self.maze.world()) {
            _ if self.terms.accept == Accept::Cost => "the length of the shortest path".to_owned(),
            (Some(style), _) => format!("the path as {}", style.describe()),
            (_, World::Graph(_)) => "the names along the path".to_owned(),
            (_, World::Shaped(_)) => {
                "the path's places, since moves and drawings are read only on a plain grid".to_owned()
            }
            _ => "the path's places or moves".to_owned(),
        };
        let found = match () {
            () if text.trim().is_empty() => "it is empty",
            () if own_text.trim().is_empty() => "it only repeats the maze",
            () if figures.iter().any(|figure| figure.measure != Measure::Unnamed) => {
                "it has a number, but no path, which only --accept cost allows"
            }
            () => "no answer was found in it",
        };
        format!("{found}; print {wanted}, or \"no path\"")
    }
}

fn lines_in_words(lines: &RangeInclusive<usize>) -> String {
    let (first, last) = (lines.start(), lines.end());
    if first == last { format!("line {first}") } else { format!("lines {first} to {last}") }
}
