//! The micromouse's flood fill. It numbers each cell with its distance from the goal, supposing that what it has not
//! seen is open, and walks downhill. It goes out and back until a route that it has seen is as short as that hope.

use std::collections::HashMap;

use crate::search::options::Setting;
use crate::search::solver::{Promise, Solver};
use crate::search::walk::{
    Decision, Explorer, Grid, Policy, RepairScope, Robot, Trip, UNREACHED, WalkObserver, WalkStep, moves,
};
use crate::search::walk_search;
use crate::words;
use crate::world::Node;

const EXPLORER: Explorer = Explorer {
    // A whole flood shows every number right. On a large maze, a wall mends only those that its walk needs.
    reach: |size| if size.cells() <= 64 * 64 { RepairScope::Everywhere } else { RepairScope::Start },
    is_optimistic: true,
    policy: || Box::new(FloodFill { trip: Trip::Out, route: Vec::new(), along: 0 }),
    explain,
    repairs: "Floods",
    is_compared_with_astar: false,
};

struct FloodFill {
    trip: Trip,
    /// The route of the final run, and how many moves of it are made.
    route: Vec<Node>,
    along: usize,
}

impl Policy for FloodFill {
    fn decide(&mut self, robot: &mut Robot, observer: &mut dyn WalkObserver) -> Decision {
        if self.trip == Trip::Run {
            self.along += usize::from(robot.at != self.route[self.along]);
            // Only a wall that is dropped during the run can block the route.
            if robot.is_surprised && robot.known.world().path_cost(&self.route[self.along..]).is_none() {
                self.trip = Trip::Out;
            }
        }
        if self.trip == Trip::Out && robot.distance() == 0 {
            self.trip = Trip::Back;
            robot.aim_at(&[robot.start], observer);
        }
        if self.trip == Trip::Back && robot.at == robot.start {
            robot.aim_at(&robot.goals.clone(), observer);
            self.route = proved_route(robot).unwrap_or_default();
            self.along = 0;
            self.trip = if self.route.is_empty() { Trip::Out } else { Trip::Run };
            observer.committed(&self.route);
        }
        match (self.trip, self.route.get(self.along + 1)) {
            (Trip::Run, None) => Decision::Arrived,
            (Trip::Run, Some(&next)) => {
                robot.known.size().heading(robot.at, next).map_or(Decision::NoWay, Decision::Go)
            }
            _ => robot.way_downhill().map_or(Decision::NoWay, Decision::Go),
        }
    }

    fn trip(&self) -> Trip {
        self.trip
    }

    fn path<'a>(&'a self, _walk: &'a [Node]) -> &'a [Node] {
        &self.route
    }
}

/// A way downhill all the way that rests on nothing unseen. Unseen walls could only make other routes longer, so it is
/// a shortest one.
fn proved_route(robot: &Robot) -> Option<Vec<Node>> {
    let known = &robot.known;
    let distances = robot.distances();
    let mut stack = vec![robot.at];
    let mut parents = HashMap::from([(robot.at, None)]);
    while let Some(cell) = stack.pop() {
        if distances[cell as usize] == 0 {
            let mut route: Vec<Node> = std::iter::successors(Some(cell), |cell| parents[cell]).collect();
            route.reverse();
            return Some(route);
        }
        let downhill = moves(known, distances, cell).filter(|&(_, total)| total == distances[cell as usize]);
        for (way, _) in downhill.filter(|&(way, total)| total != UNREACHED && known.is_sure_of(cell, way)) {
            parents.entry(known.size().shifted(cell, way)).or_insert_with_key(|&next| {
                stack.push(next);
                Some(cell)
            });
        }
    }
    None
}

fn explain(step: &WalkStep, touched: usize, write: &dyn Fn(u64) -> String) -> String {
    let saw = step.sighting();
    let motion = step.motion();
    let distance = write(step.distance);
    let cells = words::counted(touched as u64, "cell");
    match step.trip {
        Trip::Out if step.moves == 0 => {
            format!("It floods from the goal, hoping for no more walls: {distance} to go. It {motion}.")
        }
        Trip::Back if step.begins_trip => "At the goal. It floods from the start, and explores on its way back.".into(),
        Trip::Out if step.begins_trip && step.surprises == 0 => {
            format!("At the start. An unseen route may be as short as {distance}, so it goes to look.")
        }
        Trip::Run if step.begins_trip => {
            format!("It has seen a route of {distance}, and no unseen one can be shorter. It runs.")
        }
        Trip::Run => format!("Running the proved route: {distance} to go."),
        _ if step.distance != step.expected => {
            format!("{saw}. Flooded {cells}: {} becomes {distance}. It {motion}.", write(step.expected))
        }
        _ if touched > 0 => format!("{saw}. Flooded {cells}; still {distance} to go. It {motion}."),
        _ => format!("{saw}. It {motion}, downhill from {distance}."),
    }
}

impl Solver {
    /// The micromouse's: it explores a maze that it cannot see until a route is proved shortest, and then runs it.
    pub const FLOOD_FILL: &Self = &Self {
        name: "flood-fill",
        label: "Flood fill",
        summary: "Explores blind, walking downhill, until a route is proved shortest.",
        takes: &[Setting::Sight],
        applies: walk_search::applies,
        promise: Promise::WhereNoTileIsFree,
        explorer: Some(&EXPLORER),
        start: |setup| walk_search::search(&EXPLORER, setup),
        explain: |step| format!("The mouse is at {}, and walks downhill.", step.place),
        ..Self::DEFAULTS
    };
}
