//! Walking through a maze that cannot be seen: the parts that the explorers share.
//!
//! A `Walker` hands the `Sensor`'s readings to a `Robot`, and asks the solver's `Policy` where to go. The robot and the
//! policy never hold the real maze, so they cannot cheat.

mod explorer;
mod flood;
mod known_map;
mod planner;
mod robot;
mod sensor;
mod walker;

pub(crate) use explorer::{Decision, Explorer, Policy, Trip, WalkStep};
pub(crate) use flood::UNREACHED;
pub(crate) use known_map::Grid;
#[cfg(feature = "app")]
pub(crate) use known_map::{KnownMap, SensorReading};
pub(crate) use planner::{Planner, RepairScope, downhill, moves};
pub(crate) use robot::{Robot, WalkObserver};
pub(crate) use walker::Walker;
