//! A seed is a promise. If this fails, a change has altered mazes that people have noted down: undo the change.

use super::*;

const PINS: &[(&str, u64)] = &[
    ("kruskal", 0xbcb942953030cc2f),
    ("prim", 0x63bb8bc14bb85c2a),
    ("backtracker", 0xbf64e5d108049902),
    ("wilson", 0x808b301fa84c55df),
    ("aldous-broder", 0xd7c3c1cc75f38028),
    ("eller", 0x5fc6ca77cb8c6736),
    ("hunt-and-kill", 0x697aeb99b12ab231),
    ("division", 0xa20eb02743d3b2c6),
    ("sidewinder", 0xe903de5526fe5ae7),
    ("binary-tree", 0x57549237b684dd89),
    ("obstacles", 0xb1c6f9b4e8a8d045),
    ("caves", 0xc78925a483c7cd78),
    ("terrain", 0x2ef06b690b9bc78b),
    ("numbers", 0xfa6c43efa9895d20),
    ("town", 0x3256d8649d08b846),
];

/// All that a world holds, in an order that owes nothing to how it is stored.
fn contents(world: &World) -> Vec<u64> {
    let nodes = 0..world.node_count() as Node;
    match world {
        World::Walls(walls) => walls.pairs().flat_map(|(a, b)| [a.into(), b.into()]).collect(),
        World::Tiles(tiles) => nodes.map(|tile| tiles.cost(tile).map_or(0, f64::to_bits)).collect(),
        World::Jumps(jumps) => nodes.map(|cell| jumps.number(cell).into()).collect(),
        World::Shaped(shaped) => {
            let passages = shaped.each_cell().flat_map(|cell| {
                let mut later: Vec<Node> = world.neighbours(cell).into_iter().filter(|&to| to > cell).collect();
                later.sort_unstable();
                later.into_iter().flat_map(move |to| [cell.into(), to.into()])
            });
            passages.collect()
        }
        World::Graph(graph) => {
            let points = graph.positions().iter().flat_map(|point| [point.x, point.y].map(f64::to_bits));
            let roads = graph.edges().iter().flat_map(|road| [road.from.into(), road.to.into(), road.weight.to_bits()]);
            points.chain(roads).collect()
        }
    }
}

/// FNV-1a over mazes whose sizes reach each rule that depends on size.
fn fingerprint(name: &str) -> u64 {
    let mut recipes =
        vec![(1, 9, 0), (9, 1, 50), (2, 2, 0), (6, 6, 0), (26, 18, 0), (26, 18, 40), (90, 70, 0), (3, 200, 0)];
    if name == "prim" || of_kind(Kind::Tiles).any(|tiles| tiles == name) {
        recipes.push((500, 480, 0));
    }
    let mazes = (7..).zip(recipes).map(|(seed, (width, height, loops))| build(name, size(width, height), seed, loops));
    let bytes = mazes.flat_map(|maze| contents(maze.world())).flat_map(u64::to_le_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn every_generator_makes_what_it_always_has() {
    let found: Vec<_> = GENERATORS.iter().map(|generator| (generator.name, fingerprint(generator.name))).collect();
    assert_eq!(found, PINS);
}
