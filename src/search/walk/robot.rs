//! What an explorer has to think with. It holds nothing of the real maze but what it has been told.

use super::known_map::{Grid, KnownMap, SensorReading};
use super::planner::{Planner, RepairScope, downhill};
use crate::world::{Direction, Node};

/// Hears all that an explorer learns and works out.
pub(crate) trait WalkObserver {
    /// A cell is seen for the first time, or is not as it was.
    fn sensed(&mut self, _reading: SensorReading) {}

    /// A cell has a new distance.
    fn valued(&mut self, _cell: Node, _distance: u64) {}

    /// Every cell has a new distance.
    fn flooded(&mut self, distances: &[u64]) {
        (0..).zip(distances).for_each(|(cell, &distance)| self.valued(cell, distance));
    }

    /// It will follow this route, and not the distances.
    fn committed(&mut self, _route: &[Node]) {}
}

impl WalkObserver for () {
    fn flooded(&mut self, _: &[u64]) {}
}

pub(crate) struct Robot {
    pub(crate) known: KnownMap,
    pub(crate) start: Node,
    /// Ascending.
    pub(crate) goals: Vec<Node>,
    pub(crate) at: Node,
    pub(crate) heading: Direction,
    /// Whether it has seen anything here that it did not expect.
    pub(crate) is_surprised: bool,
    planner: Planner,
    needs_repair: bool,
}

impl Robot {
    /// The map must be blank.
    pub(super) fn new(known: KnownMap, start: Node, goals: Vec<Node>, reach: RepairScope) -> Self {
        let planner = match (reach, &goals[..]) {
            (RepairScope::Start, &[goal]) => Planner::on_open_ground(&known, start, goal),
            _ => Planner::new(&known, start, &goals, reach),
        };
        Self {
            known,
            start,
            goals,
            at: start,
            heading: Direction::North,
            is_surprised: false,
            planner,
            needs_repair: true,
        }
    }

    pub(crate) fn expanded(&self) -> u64 {
        self.planner.expanded()
    }

    pub(crate) fn distances(&self) -> &[u64] {
        self.planner.distances()
    }

    /// To where it is going, on the map as it knows it.
    pub(crate) fn distance(&self) -> u64 {
        self.distances()[self.at as usize]
    }

    /// None if it has arrived, or knows that it cannot.
    pub(crate) fn way_downhill(&self) -> Option<Direction> {
        downhill(&self.known, self.distances(), self.at, self.heading).next().map(|(way, _)| way)
    }

    /// Works out distances to other cells from now on.
    pub(crate) fn aim_at(&mut self, targets: &[Node], observer: &mut dyn WalkObserver) {
        self.planner.flood(&self.known, targets);
        observer.flooded(self.planner.distances());
    }

    pub(super) fn advance(&mut self, way: Direction) {
        self.at = self.known.size().shifted(self.at, way);
        self.heading = way;
        self.is_surprised = false;
        self.planner.move_start(&self.known, self.at);
    }

    /// Takes in a reading, and says whether it was a surprise.
    pub(super) fn learn(&mut self, reading: SensorReading, observer: &mut dyn WalkObserver) -> bool {
        let is_surprise = self.known.belief(reading.cell) != reading;
        if is_surprise || !self.known.has_seen(reading.cell) {
            self.known.set(reading, true);
            observer.sensed(reading);
        }
        if is_surprise {
            self.planner.cell_changed(&self.known, reading.cell);
            self.is_surprised = true;
            self.needs_repair = true;
        }
        is_surprise
    }

    pub(super) fn repair(&mut self, observer: &mut dyn WalkObserver) {
        if std::mem::take(&mut self.needs_repair) {
            self.planner.repair(&self.known, |cell, distance| observer.valued(cell, distance));
        }
    }
}
