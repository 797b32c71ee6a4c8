//! Crossing unknown caves: D* Lite against planning afresh with a kept A* searcher.
//!
//! Both robots see the eight tiles around them, suppose that the rest is open, and pay for keeping their map.

use hedgerow::{DStarLite, Diagonal, Node, SearchOptions, Searcher, Size, Solver, Tiles, World};

use crate::report::{fastest, timed};

const SIDE: u32 = 512;
const SEEDS: u64 = 5;

/// Returns the moves and the expansions.
type Crossing = fn(&Caves) -> [u64; 2];

struct Caves {
    tiles: Tiles,
    /// What a robot begins by believing.
    blank: Tiles,
    start: Node,
    goal: Node,
}

impl Caves {
    fn new(seed: u64) -> Self {
        let size = Size::new(SIDE, SIDE).expect("a legal size");
        let mut maze =
            hedgerow::MazeBuilder::new(size, seed).generator(hedgerow::Generator::CAVES).build().expect("a maze");
        maze.set_diagonal(Diagonal::Clear);
        let (start, goal) = (maze.start(), maze.goals()[0]);
        let World::Tiles(tiles) = maze.into_world() else { unreachable!("caves are tile maps") };
        let blank = Tiles::from_fn(size, Diagonal::Clear, |_, _| Some(1.0)).expect("legal costs");
        Self { tiles, blank, start, goal }
    }

    /// Adds the walls around a tile to a robot's map, and returns those that are new.
    fn sense(&self, known: &mut Tiles, at: Node) -> Vec<Node> {
        let (x, y) = known.size().position(at);
        let around = (0..9)
            .filter_map(|near| self.tiles.size().node((x + near % 3).checked_sub(1)?, (y + near / 3).checked_sub(1)?));
        let walls: Vec<Node> = around.filter(|&tile| known.cost(tile) != self.tiles.cost(tile)).collect();
        walls.iter().for_each(|&wall| known.set_cost(wall, None).expect("a tile of the map"));
        walls
    }

    fn cross_repairing(&self) -> [u64; 2] {
        let (mut known, mut planner, mut at, mut moves) =
            (self.blank.clone(), DStarLite::new(self.goal), self.start, 0);
        while at != self.goal {
            self.sense(&mut known, at).into_iter().for_each(|wall| planner.tile_changed(wall));
            (at, moves) = (planner.next_step(&known, at).expect("a way"), moves + 1);
        }
        [moves, planner.expanded()]
    }

    /// With `is_lazy`, it plans again only when a new wall is in the way of its plan.
    fn cross_afresh(&self, is_lazy: bool) -> [u64; 2] {
        let mut known = World::Tiles(self.blank.clone());
        let mut astar = Searcher::new(&known, Solver::A_STAR, SearchOptions::default()).expect("A* applies");
        let (mut plan, mut at, mut moves, mut expanded) = (Vec::new(), self.start, 0, 0);
        while at != self.goal {
            let World::Tiles(tiles) = &mut known else { unreachable!("it was made a tile map") };
            let has_changed = !self.sense(tiles, at).is_empty();
            if plan.is_empty() || (has_changed && (!is_lazy || is_blocked(tiles, &plan))) {
                plan = astar.find(&known, at, self.goal).expect("a way").nodes;
                plan.reverse();
                expanded += astar.expanded();
            }
            plan.pop();
            (at, moves) = (plan[plan.len() - 1], moves + 1);
        }
        [moves, expanded]
    }
}

fn is_blocked(tiles: &Tiles, plan: &[Node]) -> bool {
    plan.windows(2).any(|pair| {
        let [(x, y), (to_x, to_y)] = [pair[0], pair[1]].map(|tile| tiles.size().position(tile));
        [(x, y), (x, to_y), (to_x, y)].iter().any(|&(x, y)| tiles.cost(y * SIDE + x).is_none())
    })
}

pub fn run() {
    let caves: Vec<Caves> = (1..=SEEDS).map(Caves::new).collect();
    let robots: [(&str, Crossing); 3] = [
        ("D* Lite", Caves::cross_repairing),
        ("A* afresh, at each new wall", |caves| caves.cross_afresh(false)),
        ("A* afresh, only when its plan is blocked", |caves| caves.cross_afresh(true)),
    ];
    println!("| Crossing {SEEDS} unknown {SIDE}x{SIDE} caves | Moves | Expanded | Time | Against D* Lite |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    let mut first = None;
    for (name, cross) in robots {
        let total = || caves.iter().map(cross).fold([0, 0], |sum, each| [sum[0] + each[0], sum[1] + each[1]]);
        let run = fastest(|| timed(total));
        let ([moves, expanded], time) = (run.answer, run.milliseconds);
        println!("| {name} | {moves} | {expanded} | {time:.1} ms | {:.1}x |", time / *first.get_or_insert(time));
    }
}
