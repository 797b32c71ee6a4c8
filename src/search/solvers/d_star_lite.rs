//! D* Lite: walk the shortest way on the map as it is known, and repair that plan when the map turns out otherwise.
//!
//! The repair itself is in `walk/planner.rs`, since flood fill and the library's `DStarLite` use it too.

use crate::search::options::Setting;
use crate::search::solver::Solver;
use crate::search::walk::{Decision, Explorer, Policy, RepairScope, Robot, WalkObserver, WalkStep};
use crate::search::walk_search;
use crate::words;

const EXPLORER: Explorer = Explorer {
    reach: |_| RepairScope::Start,
    is_optimistic: false,
    policy: || Box::new(StraightToGoal),
    explain,
    repairs: "Repairs",
    is_compared_with_astar: true,
};

struct StraightToGoal;

impl Policy for StraightToGoal {
    fn decide(&mut self, robot: &mut Robot, _observer: &mut dyn WalkObserver) -> Decision {
        match robot.way_downhill() {
            Some(way) => Decision::Go(way),
            None if robot.distance() == 0 => Decision::Arrived,
            None => Decision::NoWay,
        }
    }
}

fn explain(step: &WalkStep, touched: usize, write: &dyn Fn(u64) -> String) -> String {
    let saw = step.sighting();
    let motion = step.motion();
    let distance = write(step.distance);
    let cells = words::counted(touched as u64, "cell");
    match touched {
        _ if step.moves == 0 => format!("It plans as if all unseen were open: {distance} to go. It {motion}."),
        0 => format!("{saw}. Its plan holds, {distance} to go. It {motion}."),
        _ if step.distance == step.expected => format!("{saw}. Repaired {cells}; still {distance} to go. It {motion}."),
        _ => format!("{saw}. Repaired {cells}: {} becomes {distance}. It {motion}.", write(step.expected)),
    }
}

impl Solver {
    /// Walks through a maze that it cannot see, and repairs its plan as it learns. Its path is its whole walk. To
    /// plan on a map that you change yourself, use [`DStarLite`](crate::DStarLite).
    pub const D_STAR_LITE: &Self = &Self {
        name: "d-star-lite",
        label: "D* Lite",
        summary: "Walks blind to the goal, and repairs its plan as it learns.",
        takes: &[Setting::Sight],
        applies: walk_search::applies,
        explorer: Some(&EXPLORER),
        start: |setup| walk_search::search(&EXPLORER, setup),
        explain: |step| format!("D* Lite is at {}, and follows its plan.", step.place),
        ..Self::DEFAULTS
    };
}
