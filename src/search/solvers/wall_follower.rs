//! The wall follower: walks with its left hand on a wall, and gives up when it has been all the way round.

use std::borrow::Cow;

use crate::search::algorithm::Algorithm;
use crate::search::driver::boxed;
use crate::search::event::{Observer, Opening, Phase, Relaxation, Status};
use crate::search::expander::GridSteps;
use crate::search::goals::Goals;
use crate::search::node_store::{ByDirection, Parent, Parents, refill};
use crate::search::solver::Solver;
use crate::search::step::Step;
use crate::world::{Direction, Kind, Node, World};

struct Follower {
    /// The side by which each cell was first entered, so that the path leaves out the detours.
    parents: Parents<u8>,
    depths: Vec<u32>,
    goals: Goals,
    /// None once it has given up.
    at: Option<Node>,
    /// The side of its cell that it came in by.
    behind: Direction,
    /// Its first move with a hand on a wall. Only one move leads to each such move, so this one must come round again.
    lap: Option<(Node, Direction)>,
}

/// A cell's sides, clockwise.
#[inline]
fn sides(world: &World, cell: Node) -> Cow<'static, [Direction]> {
    if let World::Shaped(shaped) = world { shaped.clockwise(cell).into() } else { Cow::Borrowed(&Direction::STRAIGHT) }
}

/// The cell beyond an open side, and that cell's name for the same side.
#[inline]
fn across(world: &World, cell: Node, side: Direction) -> (Node, Direction) {
    match world {
        World::Walls(walls) => (walls.size().shifted(cell, side), side.opposite()),
        World::Tiles(tiles) => (tiles.size().shifted(cell, side), side.opposite()),
        World::Shaped(shaped) => shaped.across(cell, side),
        _ => unreachable!("the wall follower {NEEDS}"),
    }
}

impl Follower {
    fn new() -> Self {
        let behind = Direction::South;
        Self { parents: Parents::new(), depths: Vec::new(), goals: Goals::default(), at: None, behind, lap: None }
    }

    /// The side to leave a cell by, unless it is shut in or about to repeat itself.
    fn choose(&mut self, world: &World, cell: Node) -> Option<Direction> {
        let sides = sides(world, cell);
        let exits = GridSteps::exits(world, cell);
        let is_open = |side: &Direction| exits & side.bit() != 0;
        let first_open = |from: usize| sides[from..].iter().chain(&sides[..from]).copied().find(is_open);
        if self.lap.is_some() {
            let behind = sides.iter().position(|&side| side == self.behind)?;
            return first_open(behind + 1).filter(|&side| self.lap != Some((cell, side)));
        }
        let wall = sides.iter().position(|side| !is_open(side));
        if let Some(side) = wall.is_none().then(|| northward(world, cell, &sides)).flatten() {
            return Some(side);
        }
        let side = first_open(wall.unwrap_or(0))?;
        self.lap = Some((cell, side));
        Some(side)
    }

    fn parent(&self, world: &World, cell: Node) -> Option<Node> {
        Some(self.parents.get(cell))
            .filter(|&side| side != u8::ROOT)
            .map(|side| across(world, cell, side.direction()).0)
    }

    /// Steps into a cell by the side that `entrance` records.
    fn enter(&mut self, world: &World, cell: Node, entrance: u8, observer: &mut impl Observer) -> Status {
        self.at = Some(cell);
        let relaxation = if self.parents.has_reached(cell) { Relaxation::Revisited } else { Relaxation::New };
        if relaxation == Relaxation::New {
            self.parents.set(cell, entrance);
        }
        let parent = self.parent(world, cell);
        let depth = parent.map_or(0, |parent| self.depths[parent as usize] + 1);
        self.depths[cell as usize] = depth;
        observer.opened(Opening { relaxation, ..Opening::new(cell, parent, depth.into()) });
        if self.goals.contains(cell) { Status::Found } else { Status::Running }
    }
}

/// In the open, it walks up the page until there is a wall to touch.
fn northward(world: &World, cell: Node, sides: &[Direction]) -> Option<Direction> {
    let World::Shaped(shaped) = world else { return Some(Direction::North) };
    let rise = |side: Direction| shaped.centre(cell).1 - shaped.centre(shaped.across(cell, side).0).1;
    sides.iter().copied().max_by(|&a, &b| rise(a).total_cmp(&rise(b))).filter(|&side| rise(side) > 0.0)
}

impl Algorithm<World> for Follower {
    fn begin(&mut self, world: &World, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.parents.reset(world.node_count());
        refill(&mut self.depths, world.node_count(), 0);
        self.goals = Goals::new(goals);
        self.lap = None;
        self.enter(world, start, u8::ROOT, observer)
    }

    fn step(&mut self, world: &World, observer: &mut impl Observer) -> Status {
        let Some(cell) = self.at.take() else { return Status::GaveUp };
        observer.expanded(cell, Phase::Forward);
        let Some(side) = self.choose(world, cell) else { return Status::GaveUp };
        let (next, behind) = across(world, cell, side);
        self.behind = behind;
        self.enter(world, next, u8::after(behind), observer)
    }

    fn frontier_len(&self) -> usize {
        self.at.iter().len()
    }

    fn path(&self, world: &World) -> Vec<Node> {
        let mut path: Vec<Node> = std::iter::successors(self.at, |&cell| self.parent(world, cell)).collect();
        path.reverse();
        path
    }
}

fn explain(step: &Step<'_>) -> String {
    let place = step.place;
    if step.revisit {
        format!("The follower is back at {place}, and keeps its left hand on the wall.")
    } else {
        format!("The follower came to {place}, and takes the leftmost way along the wall.")
    }
}

const NEEDS: &str = "needs a wall maze or a tile map";

impl Solver {
    /// Walks with its left hand on a wall. It gives up where the goal is not beside that wall.
    pub const WALL_FOLLOWER: &Self = &Self {
        name: "wall-follower",
        label: "Wall follower",
        summary: "Walks with its left hand on a wall; an island can defeat it.",
        applies: |world| {
            if matches!(world.kind(), Kind::Walls | Kind::Tiles | Kind::Shaped) { Ok(()) } else { Err(NEEDS) }
        },
        start: |setup| boxed(setup.world, Follower::new()),
        explain,
        ..Self::DEFAULTS
    };
}
