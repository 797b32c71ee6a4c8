//! Dijkstra's algorithm with no goal and nobody watching: the distance to every node, as fast as it can be had.

use super::expander::Expander;
use super::node_store::Parent;
use super::open_list::{BucketQueue, Entry};
use crate::progress::Cancelled;
use crate::world::{Cost, Node, Space};

pub(super) struct Flooded<D, P> {
    pub(super) distances: Vec<D>,
    pub(super) parents: Vec<P>,
}

/// Each move counts as `length` of its cost. A node that is `far` away or more keeps that distance, and no parent.
/// `check` is called every few milliseconds.
pub(super) fn flood<S: Space, E: Expander<S>, D: Cost>(
    space: &S,
    expander: &mut E,
    mut queue: BucketQueue<D>,
    sources: &[Node],
    far: D,
    length: impl Fn(E::Cost) -> D,
    check: &dyn Fn() -> Result<(), Cancelled>,
) -> Result<Flooded<D, E::Parent>, Cancelled> {
    let node_count = expander.begin(space, &[], false);
    let mut distances = vec![far; node_count];
    let mut parents = vec![E::Parent::UNREACHED; node_count];
    for &source in sources {
        distances[source as usize] = D::ZERO;
        parents[source as usize] = E::Parent::ROOT;
        queue.insert(Entry::new(0, 0, source));
    }
    let mut taken = 0u16;
    while let Some(entry) = queue.extract_min() {
        taken = taken.wrapping_add(1);
        if taken == 0 {
            check()?;
        }
        let node = entry.node();
        let so_far = distances[entry.node() as usize];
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
                    distances[next.node as usize] = distance;
                    parents[next.node as usize] = next.parent;
                    queue.insert(Entry::new(distance.key(), 0, next.node));
                }
            },
        );
    }
    Ok(Flooded { distances, parents })
}
