//! Contraction hierarchies: the row in the table. The preparation and the query are in `hierarchy/`.

use crate::search::driver::boxed_hot;
use crate::search::hierarchy::Query;
use crate::search::preparation::Survey;
use crate::search::rules::Structure;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::search::step::Step;
use crate::words;
use crate::world::{Kind, World};

/// Preparing takes about 250 bytes a node.
const MOST_NODES: usize = 1 << 24;

fn applies(world: &World) -> Result<(), &'static str> {
    match world.kind() {
        Kind::Tiles | Kind::Jumps => Err("needs a road map or a wall maze"),
        _ if world.node_count() > MOST_NODES => Err("needs a maze of at most 16,777,216 nodes"),
        _ => Ok(()),
    }
}

fn explain(step: &Step<'_>) -> String {
    let outcome = if step.opened + step.rerouted == 0 { "No better way up.".to_owned() } else { step.outcome() };
    format!("The {}'s search climbed to {}, g {}. {outcome}", step.origin(), step.place, words::decimal(step.g))
}

impl Solver {
    /// Contraction hierarchies, for a road map or a wall maze that is asked for many routes. After a
    /// [`Preparation`](crate::Preparation) of the whole map, a query looks at a hundred nodes or so.
    pub const CONTRACTION_HIERARCHY: &Self = &Self {
        name: "ch",
        label: "Contraction",
        summary: "Shortcuts past minor nodes; then both ends climb until they meet.",
        ranking: Ranking::Unranked,
        structure: Structure::None,
        preprocesses: true,
        survey: Some(Survey::Hierarchy),
        applies,
        promise: Promise::LowestCost,
        start: |setup| {
            let hierarchy = setup.preparation.hierarchy.clone().expect("its row asks for the hierarchy");
            boxed_hot(setup.world, Query::new(hierarchy))
        },
        explain,
        ..Self::DEFAULTS
    };
}
