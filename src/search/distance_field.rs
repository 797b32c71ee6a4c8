use super::expander::Expander;
use super::flood::flood;
use super::node_store::Parent;
use super::open_list::BucketQueue;
use super::searchable::Searchable;
use crate::world::{Arithmetic, Node, Space, World, with_space};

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
    /// Infinite where there is no path.
    distances: Vec<f64>,
    /// A node is its own next step if it has none.
    next: Vec<Node>,
}

impl DistanceField {
    /// The cost of going from each node to the nearest source. A source that is blocked or outside the world is ignored.
    pub fn towards(world: &World, sources: &[Node]) -> Self {
        with_space!(world, space => Self::new(world, space, space.backward(), sources))
    }

    /// The cost of going from the nearest source to each node. It differs where a move is one-way or tiles have costs.
    pub fn away_from(world: &World, sources: &[Node]) -> Self {
        with_space!(world, space => Self::new(world, space, space.forward(), sources))
    }

    fn new<S: Space, E: Expander<S>>(world: &World, space: &S, mut expander: E, sources: &[Node]) -> Self {
        let sources: Vec<Node> = sources.iter().copied().filter(|&source| world.has_open(source)).collect();
        let queue = BucketQueue::for_distances(world.cheapest_move(), expander.dearest_move(space, 0));
        let flooded = flood(space, &mut expander, queue, &sources, E::Cost::FARTHEST, |cost| cost);
        let unit = expander.unit(space);
        let in_users_units =
            |cost: E::Cost| if cost < E::Cost::FARTHEST { cost.to_f64() / unit } else { f64::INFINITY };
        let step = |(parent, node): (E::Parent, Node)| match parent == Parent::ROOT || parent == Parent::UNREACHED {
            true => node,
            false => expander.parent(space, node, parent),
        };
        Self {
            distances: flooded.distances.into_iter().map(in_users_units).collect(),
            next: flooded.parents.into_iter().zip(0..).map(step).collect(),
        }
    }

    /// None where there is no path.
    pub fn distance(&self, node: Node) -> Option<f64> {
        self.distances.get(node as usize).copied().filter(|distance| distance.is_finite())
    }

    /// The neighbour on a cheapest path between a node and its nearest source; none at a source, or with no path.
    pub fn next_step(&self, node: Node) -> Option<Node> {
        self.next.get(node as usize).copied().filter(|&next| next != node)
    }
}
