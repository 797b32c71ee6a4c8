//! The wall follower: walks with its left hand on a wall, and gives up when it has been all the way round.

use super::goals::Goals;
use super::run::{Machine, boxed};
use super::terrain::{Link, Terrain, heading};
use super::tree::{Parents, Tree, refill};
use super::{Observer, Opening, Phase, Ranking, Solver, Status, Step};
use crate::world::{Kind, Node, World};

const NEEDS: &str = "needs a wall maze or a tile map";

pub(super) static SOLVER: Solver = Solver {
    name: "wall-follower",
    label: "Wall follower",
    summary: "Walks with its left hand on a wall; an island can defeat it.",
    ranking: Ranking::Unranked,
    uses_heuristic: false,
    applies: |maze| if matches!(maze.world().kind(), Kind::Walls | Kind::Tiles) { Ok(()) } else { Err(NEEDS) },
    promises_shortest: |_, _| false,
    start: |maze, _| match maze.world() {
        World::Walls(walls) => boxed(walls, Follower::new()),
        World::Tiles(tiles) => boxed(tiles, Follower::new()),
        _ => unreachable!("the wall follower {NEEDS}"),
    },
    explain,
};

fn explain(step: &Step<'_>) -> String {
    let place = step.place;
    if step.revisit {
        format!("The follower is back at {place}, and keeps its left hand on the wall.")
    } else {
        format!("The follower came to {place}, and takes the leftmost way along the wall.")
    }
}

/// Sides are numbered clockwise from north, as in `Direction::STRAIGHT`.
type Side = usize;

struct Follower {
    /// How each cell was first reached, so that the path leaves out the detours.
    tree: Tree<u8>,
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
        Self { tree: Tree::new(), depths: Vec::new(), goals: Goals::default(), at: None, facing: 0, lap: None }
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

    fn enter(&mut self, space: &impl Terrain<Link = u8>, cell: Node, observer: &mut impl Observer) -> Status {
        self.at = Some(cell);
        let parent = self.tree.parent(space, cell);
        let depth = parent.map_or(0, |parent| self.depths[parent as usize] + 1);
        self.depths[cell as usize] = depth;
        observer.opened(Opening::after_moves(cell, parent, depth, Phase::Forward));
        if self.goals.contains(cell) { Status::Found } else { Status::Running }
    }
}

impl<S: Terrain<Link = u8>> Machine<S> for Follower {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.tree.reset(space.node_count());
        refill(&mut self.depths, space.node_count(), 0);
        (self.goals, self.lap) = (Goals::new(goals), None);
        self.tree.attach(start, u8::ROOT);
        self.enter(space, start, observer)
    }

    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Some(cell) = self.at.take() else { return Status::GaveUp };
        observer.expanded(cell, Phase::Forward);
        let mut ways = [None; 8];
        space.onward(cell, u8::ROOT, |to, _, link| ways[heading(link) as Side] = Some((to, link)));
        let side = self.choose(cell, std::array::from_fn(|side| ways[side].is_some()));
        let Some((side, (next, link))) = side.and_then(|side| Some((side, ways[side]?))) else { return Status::GaveUp };
        self.facing = side;
        if !self.tree.has(next) {
            self.tree.attach(next, link);
        }
        self.enter(space, next, observer)
    }

    fn frontier(&self) -> usize {
        self.at.iter().len()
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.at.map_or_else(Vec::new, |goal| self.tree.path(space, goal))
    }
}
