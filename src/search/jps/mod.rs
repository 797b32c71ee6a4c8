//! Jump point search: A* that skips along straight and diagonal lines to the tiles where a shortest path may turn.

mod lanes;
mod scanner;
mod turns;

use self::scanner::{Jump, Scanner};
use super::best_first::BestFirst;
use super::front::Way;
use super::guide::{Bound, Guide, Tuned};
use super::ledger::{Full, Ledger};
use super::run::{Machine, boxed};
use super::terrain::Link;
use super::{Observer, Ranking, Solver, Status, Step};
use crate::words;
use crate::world::{Diagonal, Maze, Node, Tiles, World};

const NEEDS: &str = "needs a tile map with diagonal moves and equal costs";

pub(super) static SOLVER: Solver = Solver {
    name: "jps",
    label: "Jump points",
    summary: "A* that leaps over open ground and stops only where a path may turn.",
    ranking: Ranking::LowestF,
    uses_heuristic: true,
    applies: |maze| uniform_tiles(maze).map(drop).ok_or(NEEDS),
    promises_shortest: |maze, tuning| !tuning.can_overestimate(maze),
    start: |maze, tuning| match uniform_tiles(maze) {
        Some(tiles) if Bound::suits(maze, tuning) => boxed(tiles, JumpPoints::new(tiles, Bound::default(), true)),
        Some(tiles) => boxed(tiles, JumpPoints::new(tiles, Tuned::new(tuning), !tuning.can_overestimate(maze))),
        None => unreachable!("jump point search {NEEDS}"),
    },
    explain,
};

fn uniform_tiles(maze: &Maze) -> Option<&Tiles> {
    let World::Tiles(tiles) = maze.world() else { return None };
    let (cheapest, dearest) = tiles.cost_range();
    (tiles.diagonal() != Diagonal::Never && cheapest == dearest && cheapest > 0).then_some(tiles)
}

fn explain(step: &Step<'_>) -> String {
    let found = match step.opened + step.rerouted {
        0 => "nothing new".to_owned(),
        count => words::counted(count as u64, "jump point"),
    };
    format!("JPS took {}, f {}. Its scans found {found}.", step.place, step.sum())
}

struct JumpPoints<G> {
    scanner: Scanner,
    /// A link is a packed `Jump`.
    search: BestFirst<Full<u64, u32>, G>,
    /// Whether a tile goes on only in the ways that suit how it was reached. That relies on its having been reached the
    /// cheapest way: with an estimate that overestimates, some tiles would never be reached at all.
    prunes: bool,
}

impl<G: Guide<Tiles>> JumpPoints<G> {
    fn new(tiles: &Tiles, guide: G, prunes: bool) -> Self {
        Self { scanner: Scanner::new(tiles), search: BestFirst::new(tiles, Full::new(), guide), prunes }
    }

    fn jump_to(&self, tile: Node) -> Option<Jump> {
        let link = self.search.front.ledger.link(tile);
        (link != u32::ROOT).then(|| Jump::unpack(link))
    }
}

impl<G: Guide<Tiles>> Machine<Tiles> for JumpPoints<G> {
    fn begin(&mut self, tiles: &Tiles, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.scanner.aim(tiles, goals);
        self.search.open_start(tiles, start, goals, observer);
        Status::Running
    }

    #[inline(always)]
    fn step(&mut self, tiles: &Tiles, observer: &mut impl Observer) -> Status {
        let (from, so_far) = match self.search.take(observer) {
            Ok(taken) => taken,
            Err(status) => return status,
        };
        let units = u64::from(tiles.cost_range().0);
        self.scanner.jumps(
            tiles,
            from,
            self.jump_to(from).filter(|_| self.prunes).map(|jump| jump.way),
            #[inline(always)]
            |node, jump| {
                let g = so_far + u64::from(jump.length) * Tiles::length(jump.way) * units;
                self.search.offer(tiles, Way { node, parent: Some(from), link: jump.pack(), g }, observer);
            },
        );
        Status::with_frontier(self.search.frontier)
    }

    fn frontier(&self) -> usize {
        self.search.frontier
    }

    fn path(&self, tiles: &Tiles) -> Vec<Node> {
        let mut tile = self.search.result.0;
        let mut path = vec![tile];
        while let Some(jump) = self.jump_to(tile) {
            for _ in 0..jump.length {
                tile = tiles.size().shifted(tile, jump.way.opposite());
                path.push(tile);
            }
        }
        path.reverse();
        path
    }

    fn cost(&self, tiles: &Tiles) -> Option<f64> {
        Some(self.search.result.1 as f64 / tiles.cost_of_one())
    }
}
