//! The first move of a path that is on no shortest path.

use crate::mark::marker::{Marker, Marking, Slip};
use crate::mark::places::Target;
use crate::mark::verdict::Verdict;
use crate::world::Node;

/// More ways on than this are not each searched from.
const MOST_WAYS: usize = 8;

impl Marker<'_> {
    /// Where a path that is not right goes wrong. It takes a few dozen searches.
    pub(crate) fn slip(&self, marking: &Marking) -> Option<Slip> {
        let (world, path) = (self.maze.world(), &marking.path);
        if matches!(marking.verdict, Verdict::Right | Verdict::Miscounted) || path.is_empty() {
            return None;
        }
        let mut onward = self.maze.clone();
        // The cheapest whole path that begins in this way.
        let mut completed = |beginning: &[Node]| {
            onward.set_start(*beginning.last()?).ok()?;
            Some([beginning, &onward.shortest_path()?.nodes[1..]].concat())
        };
        let is_as_cheap = |one: &[Node], other: &[Node]| world.compare_paths(one, other).is_le();
        let kept = match &self.best {
            // Once a path has left every shortest path, it cannot come back to one.
            Some(best) if marking.verdict == Verdict::Longer => {
                let lengths: Vec<usize> = (1..=path.len()).collect();
                lengths.partition_point(|&length| {
                    completed(&path[..length]).is_some_and(|whole| is_as_cheap(&whole, &best.nodes))
                })
            }
            _ => path.len(),
        };
        let (before, taken) = (&path[..kept.max(1)], path.get(kept.max(1)).copied());
        let Some(ideal) = completed(before) else { return Some(Slip { kept, taken, due: Vec::new() }) };
        let mut due = Vec::from_iter(ideal.get(before.len()).copied());
        for next in world.neighbours(before[before.len() - 1]).into_iter().take(MOST_WAYS) {
            if !due.contains(&next)
                && completed(&[before, &[next]].concat()).is_some_and(|whole| is_as_cheap(&whole, &ideal))
            {
                due.push(next);
            }
        }
        Some(Slip { kept: before.len(), taken, due })
    }

    /// For a longer path, as in `move 2, from 0,1 to 0,2; a shortest path goes on to 1,1`.
    pub(crate) fn explain_slip(&self, marking: &Marking, slip: &Slip) -> Option<String> {
        let name = |node: Node| marking.style.name(self.maze.world(), Target::Node(node));
        let (from, to) = (name(marking.path[slip.kept - 1]), name(slip.taken?));
        let instead = match slip.due.iter().map(|&node| name(node)).collect::<Vec<_>>().join(" or ") {
            due if due.is_empty() => "ends there".to_owned(),
            due => format!("goes to {due}"),
        };
        Some(format!("move {}, from {from} to {to}; a shortest path {instead}", slip.kept))
    }
}
