//! Where a search ends up, in a byte a node. A `Replay` of the largest mazes would take gigabytes.

use crate::progress::{Cancelled, Progress};
use crate::replay::Zone;
use crate::search::{Observer, Opening, Phase, SearchOptions, Solver, Status};
use crate::world::{Maze, Node};

struct ZoneObserver(Vec<Zone>);

impl Observer for ZoneObserver {
    fn expanded(&mut self, node: Node, _: Phase) {
        self.0[node as usize] = Zone::Explored;
    }

    fn opened(&mut self, opening: Opening) {
        let zone = &mut self.0[opening.node as usize];
        if *zone == Zone::Unexplored {
            *zone = Zone::Frontier;
        }
    }

    fn restarted(&mut self, _bound: f64) {
        self.0.fill(Zone::Unexplored);
    }
}

/// Each node's zone once the search is over.
pub(super) fn final_zones(
    maze: &Maze,
    solver: &'static Solver,
    options: &SearchOptions,
    progress: &Progress,
) -> Result<Vec<Zone>, Cancelled> {
    const BATCH: u64 = 1 << 16;
    let mut zones = ZoneObserver(vec![Zone::Unexplored; maze.world().node_count()]);
    let (mut search, mut steps) = (solver.search(maze, options), 0);
    while search.advance(maze.world(), BATCH, Some(&mut zones)) == Status::Running {
        steps += BATCH;
        progress.report(steps, maze.world().open_count() as u64)?;
    }
    Ok(zones.0)
}
