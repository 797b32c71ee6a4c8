//! A breach of a search's rule, in words.

use super::audit::{Audit, Breach};
use super::referee::{Arrival, Criterion, exceeds};
use crate::mark::places::Target;
use crate::words;
use crate::world::World;

/// What follows `step 15`. `taken` is the place of that step, if the log has one, and `name` writes a place.
pub(super) fn explain(
    audit: &Audit,
    breach: Breach,
    taken: Option<Target>,
    world: &World,
    name: impl Fn(Target) -> String,
) -> String {
    let place = taken.map(&name).unwrap_or_default();
    let (discipline, name) = (audit.discipline, |node| name(Target::Node(node)));
    let contrast = |one: &Arrival, best: &Arrival| {
        let is_tie = !exceeds(discipline.key(one), discipline.key(best));
        let (label, figures) = match discipline.criterion {
            Criterion::Age => return [one, best].map(|arrival| format!("from step {}", arrival.opened)),
            Criterion::H if is_tie => ("with the same h, and g", [one.g, best.g]),
            _ if is_tie => ("with the same f, and h", [one.h, best.h]),
            Criterion::Depth => ("at depth", [one.g, best.g]),
            Criterion::G => ("with g", [one.g, best.g]),
            Criterion::H => ("with h", [one.h, best.h]),
            Criterion::F => ("with f", [one.g + one.h, best.g + best.h]),
        };
        if exceeds(figures[0], figures[1]) { words::apart(figures[0], figures[1]) } else { figures.map(words::decimal) }
            .map(|figure| format!("{label} {figure}"))
    };
    match breach {
        Breach::Nowhere if matches!(taken, Some(Target::Node(_))) => format!("took {place}, which is a wall"),
        Breach::Nowhere if !matches!(world, World::Graph(_)) => format!("took {place}, which is outside the maze"),
        Breach::Nowhere => format!("took {place}, which is not on the map"),
        Breach::Unreached if audit.kept == 0 => {
            format!("took {place}, but a search begins at the start, {}", name(audit.due[0]))
        }
        Breach::Unreached => format!("took {place}, which no move from an earlier step leads to"),
        Breach::Repeated(step) => format!("took {place} again, though step {step} had expanded it"),
        Breach::OutOfTurn { taken, best } => {
            let [own, other] = contrast(&taken, &best);
            format!("took {place} {own}, while {} waited {other}", name(best.node))
        }
        Breach::WrongTie(due) => {
            format!("took {place}, but by the rule for ties and successors {} came first", name(due))
        }
        Breach::PastGoal(step) => format!("took {place}, but the search had found the goal at step {step}"),
        Breach::Unfinished { best, goal: None } => {
            format!("is the last, but the goal has not been found and {} still waits", name(best.node))
        }
        Breach::Unfinished { best, goal: Some(goal) } => {
            let [own, other] = contrast(&goal, &best);
            format!("is the last, but the goal has only been seen: it waits {own}, behind {} {other}", name(best.node))
        }
    }
}
