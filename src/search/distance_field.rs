use super::event::Phase;
use super::expander::Expander;
use super::flood::{Flooded, flood};
use super::node_store::{ByDirection, ByNumber, Parent};
use super::open_list::BucketQueue;
use super::searchable::Searchable;
use crate::world::{Cost, Node, Size, World};

/// The cost between every node and the nearest of some sources, and the next step on the way. One field guides any
/// number of units to the same places.
///
/// ```
/// use hedgerow::DistanceField;
///
/// let maze = hedgerow::read_maze(b"S5G", Some("costs"))?;
/// let field = DistanceField::towards(maze.world(), maze.goals());
/// assert_eq!([0, 1, 2].map(|node| field.distance(node)), [Some(6.0), Some(1.0), Some(0.0)]);
/// assert_eq!([0, 1, 2].map(|node| field.next_step(node)), [Some(1), Some(2), None]);
/// assert_eq!(DistanceField::away_from(maze.world(), &[2]).distance(1), Some(5.0));
/// # Ok::<(), hedgerow::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct DistanceField {
    /// In the units of the world's own kind.
    distances: Distances,
    unit: f64,
    steps: NextSteps,
}

/// The highest value of each type means that there is no path.
#[derive(Clone, Debug)]
enum Distances {
    /// Half the memory, which a flood spends much of its time waiting for.
    Short(Vec<u32>),
    Long(Vec<u64>),
    Real(Vec<f64>),
}

/// The parents that the flood left.
#[derive(Clone, Debug)]
enum NextSteps {
    Directions(Size, Vec<u8>),
    Numbers(Vec<Node>),
}

impl DistanceField {
    /// The cost of going from each node to the nearest source. A source that is blocked or outside the world is ignored.
    pub fn towards(world: &World, sources: &[Node]) -> Self {
        Self::new(world, sources, Phase::Backward)
    }

    /// The cost of going from the nearest source to each node. It differs where a move is one-way or tiles have costs.
    pub fn away_from(world: &World, sources: &[Node]) -> Self {
        Self::new(world, sources, Phase::Forward)
    }

    fn new(world: &World, sources: &[Node], phase: Phase) -> Self {
        let sources: Vec<Node> = sources.iter().copied().filter(|&source| world.has_open(source)).collect();
        let from = Sources { nodes: &sources, phase, cheapest_move: world.cheapest_move() };
        let (distances, steps) = match world {
            World::Shaped(_) => todo!(),
            World::Walls(walls) => {
                let flooded = from.flood(walls, |cost| cost);
                (Distances::Short(flooded.distances), NextSteps::Directions(walls.size(), flooded.parents))
            }
            World::Tiles(tiles) => {
                let short = from.flood(tiles, |cost| cost.min(u32::MAX.into()) as u32);
                let farthest = short.distances.iter().map(|&distance| distance.wrapping_add(1)).max().unwrap_or(0);
                if u64::from(farthest) + tiles.dearest_move() < u32::MAX.into() {
                    (Distances::Short(short.distances), NextSteps::Directions(tiles.size(), short.parents))
                } else {
                    let long = from.flood(tiles, |cost| cost);
                    (Distances::Long(long.distances), NextSteps::Directions(tiles.size(), long.parents))
                }
            }
            World::Jumps(jumps) => {
                let flooded = from.flood(jumps, |cost| cost);
                (Distances::Short(flooded.distances), NextSteps::Numbers(flooded.parents))
            }
            World::Graph(graph) => {
                let flooded = from.flood(graph, |cost| cost);
                (Distances::Real(flooded.distances), NextSteps::Numbers(flooded.parents))
            }
        };
        Self { distances, unit: world.unit(), steps }
    }

    /// None where there is no path.
    pub fn distance(&self, node: Node) -> Option<f64> {
        fn reached<C: Cost>(distances: &[C], node: Node) -> Option<f64> {
            distances.get(node as usize).filter(|&&distance| distance < C::FARTHEST).map(|distance| distance.to_f64())
        }
        let distance = match &self.distances {
            Distances::Short(distances) => reached(distances, node),
            Distances::Long(distances) => reached(distances, node),
            Distances::Real(distances) => reached(distances, node),
        };
        distance.map(|distance| distance / self.unit)
    }

    /// The neighbour on a cheapest path between a node and its nearest source; none at a source, or with no path.
    pub fn next_step(&self, node: Node) -> Option<Node> {
        match &self.steps {
            NextSteps::Directions(size, ways) => Some(size.shifted(node, led_to(ways, node)?.direction().opposite())),
            NextSteps::Numbers(parents) => Some(led_to(parents, node)?.number()),
        }
    }
}

/// Where a flood begins, and which way it runs.
struct Sources<'a> {
    nodes: &'a [Node],
    phase: Phase,
    cheapest_move: f64,
}

impl Sources<'_> {
    fn flood<S: Searchable, D: Cost>(&self, space: &S, length: impl Fn(S::Cost) -> D) -> Flooded<D, S::Parent> {
        let queue = BucketQueue::for_distances(self.cheapest_move, space.forward().dearest_move(space, 0));
        match self.phase {
            Phase::Backward => flood(space, &mut space.backward(), queue, self.nodes, D::FARTHEST, length),
            _ => flood(space, &mut space.forward(), queue, self.nodes, D::FARTHEST, length),
        }
    }
}

/// The parent of a node that a move led to.
fn led_to<P: Parent>(parents: &[P], node: Node) -> Option<P> {
    parents.get(node as usize).copied().filter(|&parent| parent != P::ROOT && parent != P::UNREACHED)
}
