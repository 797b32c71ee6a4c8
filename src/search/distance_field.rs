use super::event::Phase;
use super::expander::{AnyMoves, CheckedMoves, Expander, GridMoves, GridSteps, TwoWay};
use super::flood::{Flooded, flood};
use super::node_store::{ByDirection, ByNumber, Parent};
use super::open_list::BucketQueue;
use crate::world::{Arithmetic, Cost, Node, PlaceMap, Size, Space, World};

/// The cost between every node and the nearest of some sources, and the next step on the way. One field guides any
/// number of units to the same places.
///
/// ```
/// use hedgerow::DistanceField;
///
/// let maze = hedgerow::read_maze(b"S5G", Some("costs"))?.maze;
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

    /// As [`towards`](Self::towards), in a space of your own. It asks the space for the moves of every node.
    ///
    /// ```
    /// use hedgerow::{DistanceField, Node, Space};
    ///
    /// /// A river that only flows one way.
    /// struct River;
    ///
    /// impl Space for River {
    ///     type Cost = f32;
    ///
    ///     fn node_count(&self) -> usize {
    ///         4
    ///     }
    ///
    ///     fn moves(&self, from: Node, mut visit: impl FnMut(Node, f32)) {
    ///         visit(from + 1, 0.5);
    ///     }
    /// }
    ///
    /// let field = DistanceField::towards_in(&River, &[2]);
    /// assert_eq!((field.distance(0), field.next_step(0), field.distance(3)), (Some(1.0), Some(1), None));
    /// assert_eq!(DistanceField::away_from_in(&River, &[2]).distance(3), Some(0.5));
    /// ```
    pub fn towards_in(space: &impl Space, sources: &[Node]) -> Self {
        let Some((routes, places)) = space.restricted() else {
            return Self::away_from_in(&Reversed::of(space), sources);
        };
        Self::towards_in(&routes, &places.nodes_at(sources)).at_places(places, space.node_count())
    }

    /// As [`away_from`](Self::away_from), in a space of your own.
    pub fn away_from_in(space: &impl Space, sources: &[Node]) -> Self {
        let count = CheckedMoves::node_count(space);
        let nodes: Vec<Node> = sources.iter().copied().filter(|&source| source < count).collect();
        if let Some((routes, places)) = space.restricted() {
            return Self::away_from_in(&routes, &nodes).at_places(places, space.node_count());
        }
        let from = Sources { nodes, cheapest_move: 0.0 };
        Self::numbered(from.flood(space, CheckedMoves::default(), Arithmetic::to_f64), 1.0)
    }

    fn numbered(flooded: Flooded<f64, Node>, unit: f64) -> Self {
        Self { distances: Distances::Real(flooded.distances), unit, steps: NextSteps::Numbers(flooded.parents) }
    }

    /// From a field of a road map's legal routes: each of its `count` places is as near as the nearest of its nodes.
    fn at_places(mut self, places: &dyn PlaceMap, count: usize) -> Self {
        if let (Distances::Real(distances), NextSteps::Numbers(parents)) = (&mut self.distances, &mut self.steps) {
            for node in 0..distances.len() {
                let place = places.place(node as Node) as usize;
                if node == place || distances[node] < distances[place] {
                    let placed = led_to(parents, node as Node).map(|it| Node::pointing_to(places.place(it.number())));
                    distances[place] = distances[node];
                    parents[place] = placed.unwrap_or(parents[node]);
                }
            }
            distances.truncate(count);
            parents.truncate(count);
        }
        self
    }

    fn new(world: &World, sources: &[Node], phase: Phase) -> Self {
        let nodes: Vec<Node> = sources.iter().copied().filter(|&source| world.has_open(source)).collect();
        if let Some((routes, places)) = world.restricted() {
            let nodes = if phase == Phase::Backward { places.nodes_at(&nodes) } else { nodes };
            return Self::new(&routes, &nodes, phase).at_places(places, world.node_count());
        }
        let from = Sources { nodes, cheapest_move: world.cheapest_move() };
        let on_grid = |size, distances, parents| Self {
            distances,
            unit: world.unit(),
            steps: NextSteps::Directions(size, parents),
        };
        match (world, GridSteps::of_walls(world)) {
            (_, Some(steps)) => {
                let size = steps.size();
                let flooded = from.flood(world, steps, |cost| cost);
                on_grid(size, Distances::Short(flooded.distances), flooded.parents)
            }
            (World::Tiles(tiles), _) if !tiles.is_rounded() => {
                let [forward, backward] = GridMoves::both_ways(tiles);
                let moves = if phase == Phase::Backward { backward } else { forward };
                let short = from.flood(tiles, moves.clone(), |cost| cost.min(u32::MAX.into()) as u32);
                let farthest = short.distances.iter().map(|&distance| distance.wrapping_add(1)).max().unwrap_or(0);
                if u64::from(farthest) + tiles.dearest_move() < u32::MAX.into() {
                    return on_grid(tiles.size(), Distances::Short(short.distances), short.parents);
                }
                let long = from.flood(tiles, moves, |cost| cost);
                on_grid(tiles.size(), Distances::Long(long.distances), long.parents)
            }
            _ => {
                let moves = if phase == Phase::Backward { AnyMoves::backward(world) } else { AnyMoves::default() };
                Self::numbered(from.flood(world, moves, |cost| cost), world.unit())
            }
        }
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
    /// It cannot know how a node was approached, so with turn restrictions use a search for the whole route.
    pub fn next_step(&self, node: Node) -> Option<Node> {
        match &self.steps {
            NextSteps::Directions(size, ways) => Some(size.shifted(node, led_to(ways, node)?.direction().opposite())),
            NextSteps::Numbers(parents) => Some(led_to(parents, node)?.number()),
        }
    }
}

/// Where a flood begins.
struct Sources {
    nodes: Vec<Node>,
    cheapest_move: f64,
}

impl Sources {
    fn flood<S: Space, E: Expander<S>, D: Cost>(
        &self,
        space: &S,
        mut expander: E,
        length: impl Fn(E::Cost) -> D,
    ) -> Flooded<D, E::Parent> {
        expander.begin(space, &[], false);
        let dearest = self.nodes.first().map_or(1.0, |&source| expander.dearest_move(space, source));
        let queue = BucketQueue::for_distances(self.cheapest_move, dearest);
        flood(space, &mut expander, queue, &self.nodes, D::FARTHEST, length, &|| Ok(())).expect("nothing calls it off")
    }
}

/// A user's space with every move turned round.
struct Reversed<C> {
    /// Where each node's moves begin.
    starts: Vec<usize>,
    moves: Vec<(Node, C)>,
}

impl<C: Cost> Reversed<C> {
    fn of(space: &impl Space<Cost = C>) -> Self {
        let mut expander = CheckedMoves::default();
        let count = expander.begin(space, &[], true);
        // The space is asked only once, in case it does not answer the same twice.
        let mut all = Vec::new();
        let mut starts = vec![0; count + 1];
        for from in 0..count as Node {
            expander.successors(space, from, Parent::ROOT, |next| {
                all.push((from, next.node, next.cost));
                starts[next.node as usize] += 1;
            });
        }
        (0..count).for_each(|node| starts[node + 1] += starts[node]);
        let mut moves = vec![(0, C::ZERO); all.len()];
        for (from, to, cost) in all {
            starts[to as usize] -= 1;
            moves[starts[to as usize]] = (from, cost);
        }
        Self { starts, moves }
    }
}

impl<C: Cost> Space for Reversed<C> {
    type Cost = C;

    fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    fn moves(&self, from: Node, mut visit: impl FnMut(Node, C)) {
        let moves = &self.moves[self.starts[from as usize]..self.starts[from as usize + 1]];
        moves.iter().for_each(|&(to, cost)| visit(to, cost));
    }
}

/// The parent of a node that a move led to.
fn led_to<P: Parent>(parents: &[P], node: Node) -> Option<P> {
    parents.get(node as usize).copied().filter(|&parent| parent != P::ROOT && parent != P::UNREACHED)
}
