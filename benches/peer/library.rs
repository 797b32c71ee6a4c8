//! The calls that a Rust program makes: short queries, a kept searcher, a road map and a distance field.

use hedgerow::{AStar, Diagonal, DistanceField, GraphBuilder, Maze, MazeBuilder, Node, SearchOptions, Searcher, Size};
use hedgerow::{Solver, Space, World, shortest_path};
use pathfinding::prelude::{astar, dijkstra, dijkstra_all};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::flat::{Flat, STRAIGHT};
use crate::report::{Timed, contest, timed};

/// How far a goal may be from its start, across and down.
const NEAR: u32 = 25;

pub fn compare() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |limit: u32| (random.next_u64() % u64::from(limit)) as u32;
    for side in [128, 2048] {
        short_queries(side, &mut below);
    }
    town(400, &mut below);
    distance_field(512);
}

fn generated(generator: &str, side: u32) -> Maze {
    let size = Size::new(side, side).expect("a legal size");
    let mut maze = MazeBuilder::new(size, 1)
        .generator(hedgerow::Generator::named(generator).expect("a generator"))
        .build()
        .expect("a maze");
    maze.set_diagonal(Diagonal::Clear);
    maze
}

/// Times a search for each pair of endpoints. The answer is each path's length in tenths of a move.
fn each(pairs: &[[Node; 2]], mut search: impl FnMut(Node, Node) -> Option<f64>) -> Timed<Vec<Option<u64>>> {
    timed(|| pairs.iter().map(|&[start, goal]| search(start, goal).map(|cost| (cost * 10.0).round() as u64)).collect())
}

fn in_moves(cost: u32) -> f64 {
    f64::from(cost) / f64::from(STRAIGHT)
}

fn short_queries(side: u32, below: &mut impl FnMut(u32) -> u32) {
    let maze = generated("caves", side);
    let (world, flat) = (maze.world(), Flat::of(&maze));
    let joined = DistanceField::towards(world, &[maze.start()]);
    let pair = || {
        let (x, y) = (below(side), below(side));
        let [near_x, near_y] = [x, y].map(|at| (at + below(2 * NEAR + 1)).saturating_sub(NEAR).min(side - 1));
        [y * side + x, near_y * side + near_x]
    };
    let pairs = std::iter::repeat_with(pair).filter(|pair| pair.iter().all(|&tile| joined.distance(tile).is_some()));
    let pairs: Vec<[Node; 2]> = pairs.take(2000).collect();

    let peer = || {
        each(&pairs, |start, goal| {
            let found = astar(&start, |&from| flat.successors(from), |&from| flat.octile(from, goal), |&at| at == goal);
            found.map(|(_, cost)| in_moves(cost))
        })
    };
    let work = |how: &str| format!("{how}, 2000 near goals, caves {side}x{side}");
    let alone = || each(&pairs, |start, goal| shortest_path(&flat, start, goal).map(|path| in_moves(path.cost)));
    contest(&work("shortest_path"), alone, peer);
    let mut kept = AStar::default();
    let again = || each(&pairs, |start, goal| kept.find(&flat, start, goal).map(|path| in_moves(path.cost)));
    contest(&work("Kept AStar"), again, peer);
    let mut searcher = Searcher::new(world, Solver::A_STAR, SearchOptions::default()).expect("A* applies");
    let on_world = || each(&pairs, |start, goal| searcher.find(world, start, goal).map(|path| path.cost));
    contest(&work("Kept Searcher"), on_world, peer);
}

fn town(side: u32, below: &mut impl FnMut(u32) -> u32) {
    let World::Graph(town) = generated("town", side).into_world() else { unreachable!("a town is a road map") };
    let mut builder = GraphBuilder::new();
    let mut roads = vec![Vec::new(); town.node_count()];
    for node in 0..town.node_count() as Node {
        builder.add_node(&town.name(node));
        town.moves(node, |to, weight| roads[node as usize].push((to, weight as u32)));
    }
    for edge in town.edges() {
        let add = if edge.one_way { GraphBuilder::add_one_way_edge } else { GraphBuilder::add_edge };
        add(&mut builder, edge.from, edge.to, edge.weight).expect("a road");
    }
    let mut maze = Maze::new(World::Graph(builder.build().expect("a road map")), 0, vec![0]).expect("endpoints");
    let pairs: Vec<[Node; 2]> = (0..40).map(|_| [(); 2].map(|()| below(roads.len() as u32))).collect();
    let ours = || {
        each(&pairs, |start, goal| {
            maze.set_start(start).and(maze.set_goals([goal])).expect("endpoints");
            maze.shortest_path().map(|path| path.cost)
        })
    };
    let onward = |&from: &Node| roads[from as usize].iter().copied();
    let peer = || each(&pairs, |start, goal| dijkstra(&start, onward, |&at| at == goal).map(|(_, cost)| cost.into()));
    contest(&format!("Maze::shortest_path, 40 pairs, town {side}x{side}"), ours, peer);
}

/// The answer is how many tiles are reached, and the distance to the maze's goal.
fn distance_field(side: u32) {
    let maze = generated("caves", side);
    let (flat, start, goal) = (Flat::of(&maze), maze.start(), maze.goals()[0]);
    let ours = || {
        let Timed { answer: field, milliseconds } = timed(|| DistanceField::away_from(maze.world(), &[start]));
        let reached = (0..side * side).filter_map(|tile| field.distance(tile)).count();
        Timed { answer: (reached, field.distance(goal).map(f64::round)), milliseconds }
    };
    let peer = || {
        let Timed { answer: all, milliseconds } = timed(|| dijkstra_all(&start, |&from| flat.successors(from)));
        Timed { answer: (all.len() + 1, all.get(&goal).map(|&(_, cost)| in_moves(cost).round())), milliseconds }
    };
    contest(&format!("A distance field, caves {side}x{side}"), ours, peer);
}
