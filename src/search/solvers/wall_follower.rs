//! The wall follower: walks with its left hand on a wall, and gives up when it has been all the way round.

use crate::search::algorithm::Algorithm;
use crate::search::driver::boxed;
use crate::search::event::{Observer, Opening, Phase, Relaxation, Status};
use crate::search::expander::Expander;
use crate::search::goals::Goals;
use crate::search::node_store::{ByDirection, Parent, Parents, refill};
use crate::search::searchable::Searchable;
use crate::search::solver::{Solver, Step};
use crate::world::{Kind, Node, World};

/// Sides are numbered clockwise from north, as in `Direction::STRAIGHT`.
type Side = usize;

struct Follower {
    /// How each cell was first reached, so that the path leaves out the detours.
    parents: Parents<u8>,
    depths: Vec<u32>,
    goals: Goals,
    /// None once it has given up.
    at: Option<Node>,
    facing: Side,
    /// Its first move with a hand on a wall. Only one move leads to each such move, so this one must come round again.
    lap: Option<(Node, Side)>,
}

impl Follower {
    fn new() -> Self {
        Self { parents: Parents::new(), depths: Vec::new(), goals: Goals::default(), at: None, facing: 0, lap: None }
    }

    /// The side to leave a cell by, unless it is shut in or about to repeat itself.
    fn choose(&mut self, cell: Node, is_open: [bool; 4]) -> Option<Side> {
        let first_open = |from: Side| (from..from + 4).map(|side| side % 4).find(|&side| is_open[side]);
        if self.lap.is_some() {
            return first_open(self.facing + 3).filter(|&side| self.lap != Some((cell, side)));
        }
        // In the open, it walks north until there is a wall to touch.
        let Some(wall) = is_open.iter().position(|open| !open) else { return Some(0) };
        let side = first_open(wall)?;
        self.lap = Some((cell, side));
        Some(side)
    }

    /// Steps into a cell by the move that `came` records.
    fn enter<S>(&mut self, space: &S, cell: Node, came: u8, observer: &mut impl Observer) -> Status
    where
        S: Searchable<Parent = u8>,
    {
        self.at = Some(cell);
        let relaxation = if self.parents.has_reached(cell) { Relaxation::Revisited } else { Relaxation::New };
        if relaxation == Relaxation::New {
            self.parents.set(cell, came);
        }
        let first_came = self.parents.get(cell);
        let parent = (first_came != u8::ROOT).then(|| space.forward().parent(space, cell, first_came));
        let depth = parent.map_or(0, |parent| self.depths[parent as usize] + 1);
        self.depths[cell as usize] = depth;
        observer.opened(Opening { relaxation, ..Opening::new(cell, parent, depth.into()) });
        if self.goals.contains(cell) { Status::Found } else { Status::Running }
    }
}

impl<S: Searchable<Parent = u8>> Algorithm<S> for Follower {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.parents.reset(space.node_count());
        refill(&mut self.depths, space.node_count(), 0);
        (self.goals, self.lap) = (Goals::new(goals), None);
        self.enter(space, start, u8::ROOT, observer)
    }

    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Some(cell) = self.at.take() else { return Status::GaveUp };
        observer.expanded(cell, Phase::Forward);
        let mut ways = [None; 8];
        space.forward().successors(space, cell, u8::ROOT, |next| ways[next.parent.direction() as Side] = Some(next));
        let side = self.choose(cell, std::array::from_fn(|side| ways[side].is_some()));
        let Some((side, next)) = side.and_then(|side| Some((side, ways[side]?))) else { return Status::GaveUp };
        self.facing = side;
        self.enter(space, next.node, next.parent, observer)
    }

    fn frontier_len(&self) -> usize {
        self.at.iter().len()
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.at.map_or_else(Vec::new, |goal| space.forward().path(space, goal, |cell| self.parents.get(cell)))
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
        applies: |world| if matches!(world.kind(), Kind::Walls | Kind::Tiles) { Ok(()) } else { Err(NEEDS) },
        start: |setup| match setup.world {
            World::Walls(walls) => boxed(walls, Follower::new()),
            World::Tiles(tiles) => boxed(tiles, Follower::new()),
            _ => unreachable!("the wall follower {NEEDS}"),
        },
        explain,
        ..Self::DEFAULTS
    };
}
