//! Which roads matter most, so that the others can give way when a map is seen from afar.
//!
//! Roads that carry straight on through junctions are joined into strokes, as cartographers do. Strokes are ordered by
//! their class, where the map has classes, and then by length.

use crate::collections::DisjointSet;
use crate::world::{Graph, Point, RoadClass};

const RANKS: i32 = 16;
/// The ranks up to each hold this share of the length of the ranks up to the next.
const GROWTH: f64 = 0.72;
/// On a map without classes, the ranks of main roads: about a fifth of the length.
const MAIN_RANKS: u8 = 11;
/// The cosine of the sharpest bend that a stroke takes at a junction.
const STRAIGHT: f64 = 0.85;
/// Pairing the roads at a junction takes time as the square of their number.
const BUSIEST_JUNCTION: usize = 12;

pub(super) struct Ranks {
    /// For each of `Graph::edges`; 0 matters most, and none is over `RANKS`.
    pub(super) of_road: Vec<u8>,
    /// The ranks below this are main roads.
    pub(super) main: u8,
}

impl Ranks {
    pub(super) fn of(graph: &Graph) -> Self {
        let (points, count) = (graph.positions(), graph.edges().len() as u32);
        let (mut strokes, mut lengths) = (strokes(graph), vec![0f64; count as usize]);
        for (edge, road) in graph.edges().iter().zip(0..) {
            lengths[strokes.find(road) as usize] += points[edge.from as usize].distance(points[edge.to as usize]);
        }
        let mut order: Vec<u32> = (0..count).filter(|&road| strokes.find(road) == road).collect();
        order.sort_by_cached_key(|&stroke| {
            (class(graph, stroke).unwrap_or(RoadClass::Residential), !(lengths[stroke as usize] as f32).to_bits())
        });
        let (total, mut so_far): (f64, f64) = (lengths.iter().sum(), 0.0);
        let (mut of_road, mut main) = (vec![0; count as usize], 0);
        for stroke in order {
            so_far += lengths[stroke as usize];
            let rank =
                (f64::from(RANKS - 1) - (so_far / total).log(GROWTH).floor()).clamp(0.0, (RANKS - 1).into()) as u8;
            if class(graph, stroke).map_or(rank < MAIN_RANKS, |class| class <= RoadClass::Tertiary) {
                (of_road[stroke as usize], main) = (rank, rank + 1);
            } else {
                of_road[stroke as usize] = rank.max(main);
            }
        }
        (0..count).for_each(|road| of_road[road as usize] = of_road[strokes.find(road) as usize]);
        Self { of_road, main }
    }
}

fn class(graph: &Graph, road: u32) -> Option<RoadClass> {
    graph.road_class(road as usize)
}

fn strokes(graph: &Graph) -> DisjointSet {
    let ends = graph.edges().iter().zip(0..).flat_map(|(edge, road)| [(edge.from, road), (edge.to, road)]);
    let mut ends: Vec<u64> = ends.map(|(node, road): (u32, u32)| u64::from(node) << 32 | u64::from(road)).collect();
    ends.sort_unstable();
    let (mut strokes, mut ways) = (DisjointSet::new(graph.edges().len() as u32), Vec::new());
    for junction in ends.chunk_by(|a, b| a >> 32 == b >> 32).filter(|ends| ends.len() <= BUSIEST_JUNCTION) {
        ways.clear();
        ways.extend(junction.iter().map(|&end| (end as u32, heading(graph, (end >> 32) as u32, end as u32))));
        let cosine = |a: usize, b: usize| ways[a].1.x * ways[b].1.x + ways[a].1.y * ways[b].1.y;
        let straightest =
            |a: usize| (0..ways.len()).min_by(|&b, &c| cosine(a, b).total_cmp(&cosine(a, c))).unwrap_or(a);
        // Each must be the other's best, or a fork would join three strokes.
        for (a, b) in (0..ways.len()).map(|a| (a, straightest(a))).filter(|&(a, b)| a < b && straightest(b) == a) {
            let (road, other) = (ways[a].0, ways[b].0);
            if (ways.len() == 2 || cosine(a, b) < -STRAIGHT) && class(graph, road) == class(graph, other) {
                strokes.union(road, other);
            }
        }
    }
    strokes
}

/// The way that a road leaves one of its ends, at length 1.
fn heading(graph: &Graph, node: u32, road: u32) -> Point {
    let edge = &graph.edges()[road as usize];
    let [here, there] = [node, edge.from ^ edge.to ^ node].map(|end| graph.positions()[end as usize]);
    let length = here.distance(there).max(f64::MIN_POSITIVE);
    Point { x: (there.x - here.x) / length, y: (there.y - here.y) / length }
}
