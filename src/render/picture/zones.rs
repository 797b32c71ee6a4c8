//! Where a search ends up, in two bytes a node. A `Replay` of the largest mazes would take gigabytes.

use super::palette;
use super::scene::Scene;
use crate::progress::{Cancelled, Progress};
use crate::replay::{Measure, Scale, Zone};
use crate::search::{Observer, Opening, Phase, SearchOptions, Solver, Status};
use crate::world::{Maze, Node};

struct ZoneObserver {
    zones: Vec<Zone>,
    shades: Vec<u8>,
    scale: Scale,
    steps: u64,
}

impl ZoneObserver {
    fn shade(&mut self, node: Node, value: f64) {
        self.shades[node as usize] = palette::shade(self.scale.share_of(value as f32));
    }
}

impl Observer for ZoneObserver {
    fn expanded(&mut self, node: Node, _: Phase) {
        self.steps += 1;
        let former = std::mem::replace(&mut self.zones[node as usize], Zone::Explored);
        if self.scale.measure == Measure::Order && former != Zone::Explored {
            self.shade(node, self.steps as f64);
        }
    }

    fn opened(&mut self, Opening { node, g, h, .. }: Opening) {
        if self.zones[node as usize] == Zone::Unexplored {
            self.zones[node as usize] = Zone::Frontier;
        }
        match self.scale.measure {
            Measure::Layer | Measure::Depth | Measure::G => self.shade(node, g),
            Measure::F => self.shade(node, g + h),
            Measure::H => self.shade(node, h),
            Measure::Order => {}
        }
    }

    fn restarted(&mut self, _bound: f64) {
        self.zones.fill(Zone::Unexplored);
    }
}

/// Each node's zone and shade once the search is over.
pub(super) fn final_zones(
    maze: &Maze,
    (solver, options): (&'static Solver, &SearchOptions),
    scale: Scale,
    progress: &Progress,
) -> Result<Scene, Cancelled> {
    const BATCH: u64 = 1 << 16;
    let nodes = maze.world().node_count();
    let mut seen = ZoneObserver { zones: vec![Zone::Unexplored; nodes], shades: vec![0; nodes], scale, steps: 0 };
    let mut search = solver.search(maze, options);
    while search.advance(maze.world(), BATCH, Some(&mut seen)) == Status::Running {
        progress.report(seen.steps, maze.world().open_count() as u64)?;
    }
    Ok(Scene { zones: seen.zones, shades: seen.shades, scale: Some(scale), ..Scene::default() })
}
