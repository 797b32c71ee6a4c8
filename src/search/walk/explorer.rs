//! What sets one explorer apart from another, and the account that it gives of each step.

use super::planner::RepairScope;
use super::robot::{Robot, WalkObserver};
use crate::world::{Direction, Node, Size};

/// A solver that walks through a maze that it cannot see.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) struct Explorer {
    pub(crate) reach: fn(Size) -> RepairScope,
    /// Whether it supposes that an unseen tile costs what the cheapest does, if that is under 1. A proof needs that.
    pub(crate) is_optimistic: bool,
    pub(crate) policy: fn() -> Box<dyn Policy>,
    /// What it made of a step, for the status line. It is given the number of cells that the step touched, and a way
    /// to write a distance.
    pub(crate) explain: fn(&WalkStep, usize, &dyn Fn(u64) -> String) -> String,
    /// Its word for working its distances out again, in the plural.
    pub(crate) repairs: &'static str,
    /// Whether its work is worth setting beside that of A* from scratch.
    pub(crate) is_compared_with_astar: bool,
}

pub(crate) trait Policy: Send {
    /// Called when the robot has looked around and repaired its distances.
    fn decide(&mut self, robot: &mut Robot, observer: &mut dyn WalkObserver) -> Decision;

    fn trip(&self) -> Trip {
        Trip::Out
    }

    /// Its answer, once it has arrived.
    fn path<'a>(&'a self, walk: &'a [Node]) -> &'a [Node] {
        walk
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Go(Direction),
    Arrived,
    NoWay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trip {
    /// Towards a goal, exploring.
    Out,
    /// Towards the start, exploring.
    Back,
    /// Along a route that is proved shortest.
    Run,
}

/// What an explorer saw in one place, and what it decided there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WalkStep {
    pub(crate) at: Node,
    /// The way that it came in.
    pub(crate) heading: Direction,
    pub(crate) decision: Decision,
    pub(crate) trip: Trip,
    pub(crate) begins_trip: bool,
    /// How many cells were not as it had supposed.
    pub(crate) surprises: u32,
    /// A `Direction::bit` for each move from here that it has just found closed, and for each just found open.
    pub(crate) closed: u8,
    pub(crate) opened: u8,
    /// Its distance before it looked around, and after.
    pub(crate) expected: u64,
    pub(crate) distance: u64,
    /// In the whole walk so far.
    pub(crate) expanded: u64,
    pub(crate) moves: u32,
    pub(crate) repairs: u32,
}

impl WalkStep {
    /// Such as `Saw walls north and east`.
    pub(crate) fn sighting(&self) -> String {
        // A wall beside it closes diagonals too, which goes without saying.
        let names = |ways: u8| Direction::each_in(if ways & 15 == 0 { ways } else { ways & 15 }).map(Direction::name);
        match (&names(self.closed).collect::<Vec<_>>()[..], names(self.opened).next()) {
            (_, Some(way)) => format!("Saw a gap {way}"),
            ([way], _) => format!("Saw a wall {way}"),
            ([first, second], _) => format!("Saw walls {first} and {second}"),
            ([], _) if self.surprises == 0 => "Nothing new".to_owned(),
            ([], _) => format!("Corrected {} of its map", crate::words::counted(self.surprises.into(), "cell")),
            (ways, _) => format!("Saw walls on {} sides", ways.len()),
        }
    }

    /// Such as `turns east`.
    pub(crate) fn motion(&self) -> String {
        match self.decision {
            Decision::Go(way) if self.moves == 0 => format!("sets off {}", way.name()),
            Decision::Go(way) if way == self.heading => format!("goes on {}", way.name()),
            Decision::Go(way) if way == self.heading.opposite() => "turns back".to_owned(),
            Decision::Go(way) => format!("turns {}", way.name()),
            Decision::Arrived => "has arrived".to_owned(),
            Decision::NoWay => "has no way left".to_owned(),
        }
    }
}
