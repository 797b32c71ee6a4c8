//! Dijkstra's algorithm with no goal and nobody watching: the distance to every node, as fast as it can be had.

use super::expander::Expander;
use super::node_store::Parent;
use super::open_list::{BucketQueue, Entry};
use crate::world::{Cost, Node, Space};

pub(super) struct Flooded<D, P> {
    pub(super) distances: Vec<D>,
    pub(super) parents: Vec<P>,
}

/// Each move counts as `length` of its cost. A node that is `far` away or more keeps that distance, and no parent.
pub(super) fn flood<S: Space, E: Expander<S>, D: Cost>(
    space: &S,
    expander: &mut E,
    mut queue: BucketQueue<D>,
    sources: &[Node],
    far: D,
    length: impl Fn(E::Cost) -> D,
) -> Flooded<D, E::Parent> {
    let node_count = expander.begin(space, &[], false);
    let (mut distances, mut parents) = (vec![far; node_count], vec![E::Parent::UNREACHED; node_count]);
    for &source in sources {
        (distances[source as usize], parents[source as usize]) = (D::ZERO, E::Parent::ROOT);
        queue.insert(Entry::new(0, 0, source));
    }
    while let Some(entry) = queue.extract_min() {
        let (node, so_far) = (entry.node(), distances[entry.node() as usize]);
        if so_far.key() != entry.key() {
            continue;
        }
        expander.successors(
            space,
            node,
            parents[node as usize],
            #[inline(always)]
            |next| {
                let distance = so_far.plus(length(next.cost));
                if distance < distances[next.node as usize] {
                    (distances[next.node as usize], parents[next.node as usize]) = (distance, next.parent);
                    queue.insert(Entry::new(distance.key(), 0, next.node));
                }
            },
        );
    }
    Flooded { distances, parents }
}
