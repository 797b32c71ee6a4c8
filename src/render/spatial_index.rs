//! The roads of a large map, sorted so that a frame visits only those that it draws.
//!
//! Roads are grouped by rank, then by level, then by where they are. A road's level is the coarsest grid of powers of
//! two in which its ends fall in different squares. Seen from afar, a road of a low level lies inside one dot, which
//! its neighbours light anyway, so it can be passed over without leaving a gap.

use std::ops::Range;

use super::dots::length_in_view;
use super::ranks::Ranks;
use super::{Extent, Place, Viewport, place_of};
use crate::world::{Edge, Graph, Node, World};

/// A map with no more roads and nodes than this is drawn whole.
const SMALL: usize = 300;
/// The most roads that a frame draws, and the most of the others that it looks at.
const MOST_DRAWN: usize = 9_000;
const MOST_SAMPLED: usize = 6_000;
/// The share of the dots that roads may light before they run together.
const MOST_INK: f64 = 0.2;
const ROADS_IN_BLOCK: usize = 64;
/// The side of the finest grid.
const SQUARES: f64 = (1u32 << 30) as f64;

pub(crate) struct SpatialIndex {
    extent: Extent,
    /// Indices of `Graph::edges`, block by block.
    roads: Vec<u32>,
    /// In order of rank.
    blocks: Vec<Block>,
    main_ranks: u8,
    /// The last of the nodes that no road would bring into view.
    pub(super) strays: Vec<Node>,
}

/// Some roads of one rank and level that lie near each other.
struct Block {
    rank: u8,
    level: u8,
    /// The corners of the box around them.
    low: Place,
    high: Place,
    roads: Range<usize>,
    /// The sum of their lengths, each along its longer axis, as dots are counted.
    length: f64,
}

impl Block {
    fn is_within(&self, (low, high): (Place, Place)) -> bool {
        self.low.0 >= low.0 && self.low.1 >= low.1 && self.high.0 <= high.0 && self.high.1 <= high.1
    }
}

/// The roads in view, as indices of `Graph::edges`.
#[derive(Default)]
pub(super) struct RoadsInView {
    /// The main roads come first.
    pub(super) drawn: Vec<u32>,
    pub(super) main_count: usize,
    /// An even sample of the minor roads that gave way.
    pub(super) omitted: Vec<u32>,
}

impl RoadsInView {
    pub(super) fn all(count: usize) -> Self {
        Self { drawn: (0..count as u32).collect(), main_count: count, omitted: Vec::new() }
    }
}

impl SpatialIndex {
    /// None for a world that can be drawn whole.
    pub(crate) fn of(world: &World) -> Option<Self> {
        let World::Graph(graph) = world else { return None };
        if graph.edges().len().max(world.node_count()) <= SMALL {
            return None;
        }
        let (extent, ranks) = (Extent::of(world), Ranks::of(graph));
        let key = |(edge, index): (&Edge, u32)| {
            let [from, to] = ends(world, edge).map(|end| square(extent, end));
            let level = u32::BITS - ((from.0 ^ to.0) | (from.1 ^ to.1)).leading_zeros();
            let group = u32::from(ranks.of_road[index as usize]) << 5 | level;
            u64::from(group << 22 | z_order(from.0 >> 19, from.1 >> 19)) << 32 | u64::from(index)
        };
        let mut keys: Vec<u64> = graph.edges().iter().zip(0..).map(key).collect();
        keys.sort_unstable();
        let mut blocks: Vec<Block> = Vec::new();
        for keys in keys.chunk_by(|a, b| a >> 54 == b >> 54).flat_map(|group| group.chunks(ROADS_IN_BLOCK)) {
            let lines = lines_of(graph, keys.iter().map(|&key| key as u32));
            let length = lines.iter().map(|[from, to]| (to.0 - from.0).abs().max((to.1 - from.1).abs())).sum();
            let places = lines.into_iter().flatten();
            let (low, high) = places.fold(((f64::MAX, f64::MAX), (f64::MIN, f64::MIN)), |(low, high), (x, y)| {
                ((x.min(low.0), y.min(low.1)), (x.max(high.0), y.max(high.1)))
            });
            let (group, first) = (keys[0] >> 54, blocks.last().map_or(0, |block| block.roads.end));
            let (rank, level) = ((group >> 5) as u8, group as u8 & 31);
            blocks.push(Block { rank, level, low, high, roads: first..first + keys.len(), length });
        }
        let mut has_road = vec![false; world.node_count()];
        graph.edges().iter().flat_map(|edge| [edge.from, edge.to]).for_each(|end| has_road[end as usize] = true);
        let strays = (0..has_road.len() as Node).rev().filter(|&node| !has_road[node as usize]).take(MOST_SAMPLED);
        let roads = keys.iter().map(|&key| key as u32).collect();
        Some(Self { extent, roads, blocks, main_ranks: ranks.main, strays: strays.collect() })
    }

    /// Takes rank after rank, until one more would make the roads run together.
    pub(super) fn roads(&self, graph: &Graph, viewport: &Viewport) -> RoadsInView {
        let (low, high) = viewport.bounds();
        let dots_in_square = 2.0 * viewport.scale.0 * side(self.extent) / SQUARES;
        // Squares of this level are between half a dot and a dot wide.
        let finest = (-dots_in_square.log2()).floor().clamp(-1.0, 29.0);
        let least_ink = 0.75 * (dots_in_square * finest.exp2()).min(1.0);
        let ink_of = |block: &Block| (2.0 * viewport.scale.0 * block.length).max(least_ink * block.roads.len() as f64);
        let shows = |block: &&Block| {
            let meets =
                block.low.0 <= high.0 && block.high.0 >= low.0 && block.low.1 <= high.1 && block.high.1 >= low.1;
            meets && f64::from(block.level) > finest
        };
        let blocks: Vec<&Block> = self.blocks.iter().filter(shows).collect();
        let (mut found, mut ink, mut taken) = (RoadsInView::default(), self.room(viewport) * MOST_INK, 0);
        for rank in blocks.chunk_by(|a, b| a.rank == b.rank) {
            let before = found.drawn.len();
            // Blocks wholly in view are paid for first, since that needs no look at their roads.
            ink -= rank.iter().filter(|block| block.is_within((low, high))).map(|block| ink_of(block)).sum::<f64>();
            let fits = rank.iter().all(|block| {
                let roads = &self.roads[block.roads.clone()];
                if block.is_within((low, high)) {
                    found.drawn.extend(roads);
                } else {
                    for (&road, [from, to]) in roads.iter().zip(lines_of(graph, roads.iter().copied())) {
                        if let Some(length) = length_in_view(viewport, from, to) {
                            found.drawn.push(road);
                            ink -= length.max(least_ink);
                        }
                    }
                }
                (ink >= 0.0 || before == 0) && found.drawn.len() <= MOST_DRAWN
            });
            if !fits {
                found.drawn.truncate(before);
                // A part of the first rank is better than an empty screen.
                if before == 0 {
                    found.drawn = self.sample(rank);
                }
                break;
            }
            taken += rank.len();
            if rank[0].rank < self.main_ranks {
                found.main_count = found.drawn.len();
            }
        }
        RoadsInView { omitted: self.sample(&blocks[taken..]), ..found }
    }

    fn roads_of(&self, blocks: &[&Block]) -> impl Iterator<Item = u32> {
        blocks.iter().flat_map(|block| &self.roads[block.roads.clone()]).copied()
    }

    fn sample(&self, blocks: &[&Block]) -> Vec<u32> {
        let count: usize = blocks.iter().map(|block| block.roads.len()).sum();
        self.roads_of(blocks).step_by(count / MOST_SAMPLED + 1).collect()
    }

    /// How many dots the map covers on screen. A map that is all but a line still has a little width.
    fn room(&self, viewport: &Viewport) -> f64 {
        let across = (self.extent.size.0 * viewport.scale.0).max(4.0).min(viewport.area.width.into());
        let down = (self.extent.size.1 * viewport.scale.1).max(2.0).min(viewport.area.height.into());
        8.0 * across * down
    }
}

/// The ends of some roads. On a vast map nearly every look-up misses the cache, and short loops let the misses overlap.
pub(super) fn lines_of(graph: &Graph, roads: impl Iterator<Item = u32>) -> Vec<[Place; 2]> {
    let (edges, points) = (graph.edges(), graph.positions());
    let ends: Vec<(Node, Node)> = roads.map(|road| &edges[road as usize]).map(|edge| (edge.from, edge.to)).collect();
    let place = |node: Node| (points[node as usize].x, -points[node as usize].y);
    ends.into_iter().map(|(from, to)| [place(from), place(to)]).collect()
}

fn ends(world: &World, edge: &Edge) -> [Place; 2] {
    [edge.from, edge.to].map(|end| place_of(world, end))
}

fn side(extent: Extent) -> f64 {
    extent.size.0.max(extent.size.1)
}

/// Where a place is in the finest grid.
fn square(extent: Extent, (x, y): Place) -> (u32, u32) {
    let index = |offset: f64| (offset / side(extent) * SQUARES).min(SQUARES - 1.0) as u32;
    (index(x - extent.corner.0), index(y - extent.corner.1))
}

/// Interleaves two numbers of 11 bits, so that places near each other mostly sort near each other.
fn z_order(x: u32, y: u32) -> u32 {
    (0..11).map(|bit| (x >> bit & 1) << (2 * bit) | (y >> bit & 1) << (2 * bit + 1)).sum()
}
