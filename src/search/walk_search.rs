//! An explorer as one more solver. A step is one place on its walk, which it reports as a node expanded.

use super::algorithm::Algorithm;
use super::driver::{Search, boxed};
use super::event::{Observer, Opening, Phase, Relaxation, Status};
use super::setup::Setup;
use super::walk::{Decision, Explorer, Grid, Walker};
use crate::world::{Kind, Node, World};

pub(super) fn applies(world: &World) -> Result<(), &'static str> {
    match world.kind() {
        Kind::Walls | Kind::Tiles => Ok(()),
        Kind::Shaped => Err("senses and steers by rows and columns, so it needs a plain square maze or a tile map"),
        _ => Err("needs a wall maze or a tile map"),
    }
}

pub(super) fn search(explorer: &'static Explorer, setup: &Setup<'_>) -> Box<dyn Search> {
    let sight = setup.options.sight;
    let work_limit = setup.options.work_limit;
    boxed(
        setup.world,
        WalkSearch { explorer, sight, work_limit, walker: None, has_reached: Vec::new(), is_over: false },
    )
}

struct WalkSearch {
    explorer: &'static Explorer,
    sight: u32,
    work_limit: u64,
    /// None on a maze with more cells than its limit.
    walker: Option<Walker>,
    has_reached: Vec<bool>,
    is_over: bool,
}

impl Algorithm<World> for WalkSearch {
    fn begin(&mut self, world: &World, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        observer.opened(Opening::new(start, None, 0.0));
        let fits = world.node_count() as u64 <= self.work_limit;
        self.walker = fits.then(|| Walker::new(self.explorer, world, start, goals, self.sight)).flatten();
        self.has_reached = vec![false; world.node_count()];
        self.is_over = false;
        self.has_reached[start as usize] = true;
        if self.walker.is_some() { Status::Running } else { Status::GaveUp }
    }

    fn step(&mut self, world: &World, observer: &mut impl Observer) -> Status {
        let Some(walker) = &mut self.walker else { return Status::GaveUp };
        let step = walker.step(world, &mut ());
        observer.expanded(step.at, Phase::Forward);
        let Decision::Go(way) = step.decision else {
            self.is_over = true;
            return if step.decision == Decision::Arrived { Status::Found } else { Status::NoPath };
        };
        let next = walker.robot().known.size().shifted(step.at, way);
        let is_back = std::mem::replace(&mut self.has_reached[next as usize], true);
        let relaxation = if is_back { Relaxation::Revisited } else { Relaxation::New };
        observer.opened(Opening { relaxation, ..Opening::new(next, Some(step.at), (step.moves + 1).into()) });
        Status::Running
    }

    fn frontier_len(&self) -> usize {
        usize::from(!self.is_over)
    }

    fn path(&self, _world: &World) -> Vec<Node> {
        self.walker.as_ref().map_or_else(Vec::new, |walker| walker.path().to_vec())
    }

    fn has_hit_limit(&self) -> bool {
        !self.is_over && self.walker.as_ref().is_none_or(|walker| walker.work() > self.work_limit)
    }

    fn walker(&self) -> Option<&Walker> {
        self.walker.as_ref()
    }
}
