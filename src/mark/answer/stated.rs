//! Holding an answer to the cost or the length that it states.

use std::ops::RangeInclusive;

use crate::mark::marker::{Marker, Marking};
use crate::mark::printout::{Figure, Measure};
use crate::mark::terms::Style;
use crate::mark::verdict::Verdict;
use crate::words;
use crate::world::{Diagonal, Node, World};

/// A program may take 1.4 for the length of a diagonal.
const DIAGONAL_SLACK: f64 = 0.011;

/// The figures that speak of a path on these lines.
pub(super) fn claims(figures: &[Figure], path: &RangeInclusive<usize>) -> Vec<Figure> {
    // A figure that comes again and again, on the path's lines or off them, is one step's.
    let series = |figure: &Figure| 2 * figure.measure as usize + usize::from(path.contains(&figure.line));
    let mut counts = [0; 2 * (Measure::Bare as usize + 1)];
    figures.iter().filter(|figure| !figure.is_total).for_each(|figure| counts[series(figure)] += 1);
    let is_single = |figure: &Figure| figure.is_total || counts[series(figure)] == 1;
    let is_a_claim = |figure: &Figure| match figure.measure {
        Measure::Unnamed => false,
        Measure::Bare => figure.line + 1 == *path.start(),
        _ => true,
    };
    figures.iter().copied().filter(|figure| is_single(figure) && is_a_claim(figure)).collect()
}

impl Marker<'_> {
    fn slack(&self) -> f64 {
        let has_diagonals = matches!(self.maze.world(), World::Tiles(tiles) if tiles.diagonal() != Diagonal::Never);
        if has_diagonals { DIAGONAL_SLACK } else { 0.0 }
    }

    /// A claim that is untrue of a whole path, unless another of its kind is true: several searches may each state one.
    pub(super) fn miscount<'f>(&self, claims: &'f [Figure], path: &[Node], style: Style) -> Option<&'f Figure> {
        let (cost, moves) = (self.maze.world().path_cost(path).unwrap_or_default(), path.len() as f64 - 1.0);
        let is_true = |claim: &Figure| {
            let is_a_count = |counts: &[f64]| counts.contains(&claim.value);
            claim.is(cost, self.slack())
                || match claim.measure {
                    Measure::Cost => false,
                    Measure::Distance => is_a_count(&[moves]),
                    // The cells may be counted, and a drawing marks only the inner ones.
                    _ => is_a_count(&[moves, moves + 1.0]) || style == Style::Drawing && is_a_count(&[moves - 1.0]),
                }
        };
        let is_excused = |claim: &Figure| {
            let is_vague = claim.measure >= Measure::Steps && !claim.is_total;
            claims.iter().any(|other| (other.measure == claim.measure || is_vague) && is_true(other))
        };
        claims.iter().find(|claim| !is_excused(claim))
    }

    /// Marks a printout that gives only a length. None if it has no figure.
    pub(super) fn mark_length(&self, figures: &[Figure], lines: &[&str]) -> Option<Marking> {
        let world = self.maze.world();
        let goals: Vec<String> = self.maze.goals().iter().map(|&goal| world.place(goal)).collect();
        let names_goal = |figure: &Figure| {
            let (label, _) = lines[figure.line - 1].rsplit_once(|c: char| c.is_ascii_digit()).unwrap_or_default();
            let mut words = label.split(|c: char| !c.is_alphanumeric()).rev();
            self.names.is_some() && words.any(|word| goals.iter().any(|goal| goal == word))
        };
        let rank = |figure: &Figure| (figure.measure, !figure.is_total, !names_goal(figure));
        let least = figures.iter().map(rank).min()?;
        let mut likeliest = figures.iter().filter(|figure| rank(figure) == least);
        let figure = likeliest.next()?;
        let stated = words::exact(figure.value);
        let marking = match (likeliest.find(|other| other.value != figure.value), &self.best) {
            (Some(other), _) => {
                let other = words::exact(other.value);
                Marking::new(Verdict::Unreadable, format!("both {stated} and {other} could be its answer; print one"))
            }
            (None, None) => Marking::new(Verdict::Miscounted, format!("it says {stated}, but there is no path")),
            (None, Some(best)) if figure.is(best.cost, self.slack()) => {
                let reason = format!("the shortest path has {}", self.length(&best.nodes, &words::decimal(best.cost)));
                Marking { cost: Some(best.cost), ..Marking::new(Verdict::Right, reason) }
            }
            (None, Some(best)) => {
                let length = self.length(&best.nodes, &words::exact(best.cost));
                let is_cells = world.has_equal_moves() && figure.value == best.nodes.len() as f64;
                let hint = if is_cells { "; count the moves, and not the places" } else { "" };
                Marking::new(Verdict::Miscounted, format!("it says {stated}, but the shortest path has {length}{hint}"))
            }
        };
        Some(Marking { reading: Some(format!("a length, line {}", figure.line)), style: Style::Length, ..marking })
    }
}
