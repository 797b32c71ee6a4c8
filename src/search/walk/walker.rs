//! The loop that every explorer shares: move, sense, repair, decide.

use super::explorer::{Decision, Explorer, Policy, WalkStep};
use super::known_map::{Grid, KnownMap};
use super::robot::{Robot, WalkObserver};
use super::sensor::Sensor;
use crate::world::{Node, World};

pub(crate) struct Walker {
    sensor: Sensor,
    robot: Robot,
    policy: Box<dyn Policy>,
    /// Every place that it has stood on, in order.
    walk: Vec<Node>,
    last: Option<WalkStep>,
    /// Whether the maze has changed since it last looked.
    is_disturbed: bool,
}

impl Walker {
    /// None unless the maze is a wall maze or a tile map.
    pub(crate) fn new(explorer: &Explorer, world: &World, start: Node, goals: &[Node], sight: u32) -> Option<Self> {
        let known = KnownMap::blank(world, explorer.is_optimistic)?;
        let sensor = Sensor::new(world, known.size(), sight);
        let reach = (explorer.reach)(known.size());
        let robot = Robot::new(known, start, goals.to_vec(), reach);
        Some(Self { sensor, robot, policy: (explorer.policy)(), walk: vec![start], last: None, is_disturbed: false })
    }

    pub(crate) fn robot(&self) -> &Robot {
        &self.robot
    }

    pub(crate) fn walk(&self) -> &[Node] {
        &self.walk
    }

    /// Its expansions and its moves, which is what a limit counts.
    pub(crate) fn work(&self) -> u64 {
        self.robot.expanded() + self.walk.len() as u64
    }

    /// Empty until it has arrived.
    pub(crate) fn path(&self) -> &[Node] {
        let has_arrived = self.last.is_some_and(|last| last.decision == Decision::Arrived);
        if has_arrived { self.policy.path(&self.walk) } else { &[] }
    }

    /// Says that the maze has changed, so that the next step looks again before it moves.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn disturb(&mut self) {
        self.is_disturbed = true;
        self.sensor.forget();
    }

    pub(crate) fn step(&mut self, world: &World, observer: &mut dyn WalkObserver) -> WalkStep {
        let robot = &mut self.robot;
        let last = self.last;
        if let (Some(Decision::Go(way)), false) =
            (last.map(|last| last.decision), std::mem::take(&mut self.is_disturbed))
        {
            robot.advance(way);
            self.walk.push(robot.at);
        }
        let exits = robot.known.exits(robot.at);
        let expected = robot.distance();
        let expanded = robot.expanded();
        let mut surprises = 0;
        self.sensor.read(world, robot.at, |reading| surprises += u32::from(robot.learn(reading, observer)));
        robot.repair(observer);
        let is_repair = last.is_some() && robot.expanded() > expanded;
        let decision = self.policy.decide(robot, observer);
        let step = WalkStep {
            at: robot.at,
            heading: robot.heading,
            decision,
            trip: self.policy.trip(),
            begins_trip: last.is_none_or(|last| last.trip != self.policy.trip()),
            surprises,
            closed: exits & !robot.known.exits(robot.at),
            opened: !exits & robot.known.exits(robot.at),
            expected,
            distance: robot.distance(),
            expanded: robot.expanded(),
            moves: self.walk.len() as u32 - 1,
            repairs: last.map_or(0, |last| last.repairs) + u32::from(is_repair),
        };
        self.last = Some(step);
        step
    }
}
