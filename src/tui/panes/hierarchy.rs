//! What Stats and the status line say while a hierarchy is built, and while its route unfolds.

use super::stats::{Stat, StatsPane};
use crate::render::Role;
use crate::replay::{Contraction, HierarchyReplay, Stage, brief_place};
use crate::words;
use crate::world::World;

pub(crate) fn fill(pane: &mut StatsPane, contraction: Contraction<'_>) {
    pane.scale("", ["minor", "major"].map(String::from), &|share| Role::Explored(Role::shade(share as f32)));
    pane.stats([
        Stat::count("Nodes left", contraction.left.len() as u64).signed(Role::Explored(Role::SHADES / 2)),
        Stat::count("Taken out", contraction.gone() as u64),
        Stat::count("Shortcuts", contraction.made as u64).signed(Role::SHORTCUT),
        Stat::count("Just added", contraction.just_made as u64).signed(Role::Frontier),
    ]);
    pane.note(
        "Preparing",
        "A shortcut stands in for a shortest way through a node that has gone, so no distance changes.",
    );
}

/// None where the search's own step says more.
pub(crate) fn explain(replay: &HierarchyReplay, stage: Stage, world: &World) -> Option<String> {
    let links = |level: usize| words::counted(replay.route(level).len() as u64 - 1, "link");
    Some(match stage {
        Stage::Contracting(0) => "To prepare, it takes out every node in turn, the least important first.".to_owned(),
        Stage::Contracting(step) => {
            let Contraction { just_gone, just_made, .. } = replay.contraction(step);
            let gone = match just_gone {
                [node] => brief_place(world, *node),
                nodes => format!("the {} least important nodes", words::grouped(nodes.len() as u64)),
            };
            match just_made {
                0 => format!("Took out {gone}. No shortcut was needed."),
                count => format!("Took out {gone}, and added {}.", words::counted(count as u64, "shortcut")),
            }
        }
        Stage::Searching(0) => "Now a search from each end goes only up, to more important nodes.".to_owned(),
        Stage::Searching(_) => return None,
        Stage::Unfolding(0) => {
            format!("They met at {}. The route is {}.", brief_place(world, replay.summit()?), links(0))
        }
        Stage::Unfolding(level) => {
            format!("Each shortcut unfolds into the two links that it stood for: {}.", links(level))
        }
    })
}
