//! Contraction hierarchies beside the `fast_paths` crate: the preparation, and queries with their whole paths.

use std::path::Path;

use fast_paths::InputGraph;
use hedgerow::{
    Generator, GraphBuilder, MazeBuilder, Node, Preparation, SearchOptions, Searcher, Size, Solver, Space, World,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::report::{Timed, contest, fastest, heading, row, timed};

const CH: &Solver = Solver::CONTRACTION_HIERARCHY;
const QUERIES: usize = 2000;

pub fn compare_files(files: &[&Path]) {
    heading("fast_paths");
    for file in files {
        let maze = hedgerow::read_maze(&std::fs::read(file).expect("a file"), None).expect("a road map").maze;
        compare(&file.file_name().unwrap_or_default().to_string_lossy(), &with_whole_weights(maze.world()));
    }
}

pub fn compare_generated() {
    heading("fast_paths");
    compare("town 200x200", &generated(Generator::TOWN, 200));
    compare("Kruskal 1000x1000", &generated(Generator::KRUSKAL, 1000));
    println!("\n| Preparing | 316x316 | 1000x1000 | Growth |\n| --- | ---: | ---: | ---: |");
    for (name, generator) in [("town", Generator::TOWN), ("Kruskal", Generator::KRUSKAL)] {
        let worlds = [316, 1000].map(|side| generated(generator, side));
        let [small, large] = worlds.map(|world| fastest(|| timed(|| prepare(&world))).milliseconds);
        println!("| {name} | {small:.0} ms | {large:.0} ms | {:.1}x |", large / small);
    }
}

fn generated(generator: &'static Generator, side: u32) -> World {
    let size = Size::new(side, side).expect("a legal size");
    MazeBuilder::new(size, 1).generator(generator).build().expect("a maze").into_world()
}

fn prepare(world: &World) -> Preparation {
    Preparation::new(world, CH, SearchOptions::default()).expect("a road map or a wall maze")
}

/// The peer takes only whole weights above 0, so both are given those.
fn with_whole_weights(world: &World) -> World {
    let World::Graph(graph) = world else { panic!("a .gr file is a road map") };
    let mut builder = GraphBuilder::new();
    (0..graph.node_count() as Node).for_each(|node| _ = builder.add_node(&graph.name(node)));
    for edge in graph.edges() {
        let add = if edge.one_way { GraphBuilder::add_one_way_edge } else { GraphBuilder::add_edge };
        add(&mut builder, edge.from, edge.to, edge.weight.round().max(1.0)).expect("a road");
    }
    World::Graph(builder.build().expect("a road map"))
}

fn peer_input(world: &World) -> InputGraph {
    let mut input = InputGraph::new();
    for from in 0..world.node_count() as Node {
        world.moves(from, |to, weight| {
            if from != to {
                input.add_edge(from as usize, to as usize, weight as usize);
            }
        });
    }
    input.freeze();
    input
}

fn compare(name: &str, world: &World) {
    let input = peer_input(world);
    let Timed { answer: preparation, milliseconds: ours } = fastest(|| timed(|| prepare(world)));
    let Timed { answer: graph, milliseconds: peer } = fastest(|| timed(|| fast_paths::prepare(&input)));
    let [ours, peer] = [ours, peer].map(|milliseconds| Timed { answer: (), milliseconds });
    row(&format!("Preparing, {name}"), &ours, &peer);

    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut node = || (random.next_u64() % input.get_num_nodes() as u64) as Node;
    let pairs: Vec<[Node; 2]> = (0..QUERIES).map(|_| [node(), node()]).collect();
    // The answer is each path's cost and last node. Of equally short paths, the two may find different ones.
    let each = |search: &mut dyn FnMut(Node, Node) -> Option<(usize, usize)>| {
        timed(|| Vec::from_iter(pairs.iter().map(|&[start, goal]| search(start, goal))))
    };
    let mut searcher = Searcher::with_preparation(world, CH, SearchOptions::default(), &preparation).expect("its own");
    let mut ours = |start, goal| {
        searcher.find(world, start, goal).map(|path| (path.cost as usize, path.nodes[path.moves()] as usize))
    };
    let mut calculator = fast_paths::create_calculator(&graph);
    let mut peer = |start, goal| {
        let path = calculator.calc_path(&graph, start as usize, goal as usize)?;
        Some((path.get_weight(), *path.get_nodes().last()?))
    };
    contest(&format!("{QUERIES} whole paths, {name}"), || each(&mut ours), || each(&mut peer));
}
